//! Vectors of 32-bit lanes, in whichever instruction set the processor has.
//!
//! A search is written once against [`Vector`] and handed to [`InstructionSet::run`] as a [`Job`]. The types that
//! implement [`Vector`] cannot be named outside this module, so no code can use one before its instructions have been
//! detected. That is what makes their safe methods sound.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(all(target_arch = "aarch64", target_endian = "little"), target_feature = "simd128"))]
mod four_lanes;
mod lanes;
mod portable;

use std::sync::LazyLock;

pub(crate) use self::lanes::{CellLetters, Job, LANE_NUMBERS, LaneSet, MOST_LANES, NO_LETTER, Vector};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Plain code with as many lanes as AVX-512, so that any machine can test searches at that width.
    #[cfg(test)]
    WidePortable,
    Portable,
    /// NEON or simd128, which a program either is built for or is not.
    #[cfg(any(all(target_arch = "aarch64", target_endian = "little"), target_feature = "simd128"))]
    FourLanes,
    Avx2,
    Avx512,
}

impl InstructionSet {
    /// All that can run here, the fastest last.
    pub fn available() -> Vec<Self> {
        let mut kinds = Vec::new();
        #[cfg(test)]
        kinds.push(Kind::WidePortable);
        kinds.extend([Kind::Portable]);
        #[cfg(any(all(target_arch = "aarch64", target_endian = "little"), target_feature = "simd128"))]
        kinds.push(Kind::FourLanes);
        #[cfg(target_arch = "x86_64")]
        kinds.extend(
            [avx2::is_detected().then_some(Kind::Avx2), avx512::is_detected().then_some(Kind::Avx512)].iter().flatten(),
        );
        kinds.into_iter().map(Self).collect()
    }

    /// The fastest that can run here and that `WORDPATH_SIMD` allows.
    pub fn best() -> Self {
        static BEST: LazyLock<InstructionSet> = LazyLock::new(|| {
            let cap = match std::env::var("WORDPATH_SIMD").as_deref() {
                Ok("scalar") => Kind::Portable,
                Ok("avx2") => Kind::Avx2,
                _ => Kind::Avx512,
            };
            InstructionSet::available().into_iter().rfind(|set| set.0 <= cap).unwrap_or(InstructionSet(Kind::Portable))
        });
        *BEST
    }

    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            // SAFETY: an `InstructionSet` of this kind is only made once its features have been detected.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::run(job) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(job) },
            #[cfg(any(all(target_arch = "aarch64", target_endian = "little"), target_feature = "simd128"))]
            Kind::FourLanes => run_apart::<four_lanes::FourLanes, J>(job),
            #[cfg(test)]
            Kind::WidePortable => run_apart::<portable::Portable<MOST_LANES>, J>(job),
            // Plain code would add to every page's download, and a browser has no variable to ask for it.
            _ if cfg!(all(target_feature = "simd128", target_os = "unknown")) => unreachable!("simd128 is the best"),
            _ => run_apart::<portable::Portable<1>, J>(job),
        }
    }
}

/// Inlined, a job's large stack frame would be set up by every caller, whichever instruction set it took.
#[inline(never)]
fn run_apart<V: Vector, J: Job>(job: J) -> J::Output {
    job.run::<V>()
}

/// Runs plain code, which must be `#[inline(always)]`, compiled for the best instruction set.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    struct Plain<F>(F);

    impl<T, F: FnOnce() -> T> Job for Plain<F> {
        type Output = T;

        #[inline(always)]
        fn run<V: Vector>(self) -> T {
            (self.0)()
        }
    }

    InstructionSet::best().run(Plain(work))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::trie::Node;
    use crate::random::Random;

    /// Every operation on the same random lanes.
    struct Exercise(u64);

    impl Job for Exercise {
        type Output = Vec<Vec<u32>>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Self::Output {
            let mut random = Random::new(self.0);
            let mut lanes = |make: fn(&mut Random) -> u32| [(); MOST_LANES].map(|()| make(&mut random));
            let bits = lanes(|random| random.bits() as u32 * u32::from(random.below(4) > 0));
            let (small, cells) =
                (lanes(|random| random.below(40) as u32), lanes(|random| (random.below(352) as i32 - 160) as u32));
            let single = lanes(|random| 1 << random.below(32));
            let nodes: Vec<Node> = (0..30).map(|at| Node { mask: at.into(), link: (!at).into() }).collect();
            let letters: CellLetters =
                std::array::from_fn(|_| if random.below(5) == 0 { NO_LETTER } else { random.below(32) as u8 });
            let narrow: CellLetters = std::array::from_fn(|cell| if cell % 8 < 4 { letters[cell] } else { NO_LETTER });
            let (tables, narrow_tables) = (V::tables::<8>(&letters), V::tables::<4>(&narrow));

            let mut results = vec![Vec::new(); 18];
            for at in (0..MOST_LANES).step_by(V::LANES) {
                let [a, b, cells, single] = [&bits, &small, &cells, &single].map(|lanes| V::load(&lanes[at..]));
                let (masks, links) = b.nodes(&nodes);
                let holding = [a.cells_holding::<8>(&tables), a.cells_holding::<4>(&narrow_tables)];
                let logic = [a.and(b), a.or(b), a.without(b), a.plus(b), a.minus(b), a.shift_left(b), a.shift_right(b)];
                let rest = [single.bit_number(), a.ones_if_zero(), masks, links, a.nodes(&nodes).0];
                let filled = a.nonzero(V::ALL);
                let last = [cells.letter(&tables), V::splat(7), b.only(filled), b.compress(filled)];
                for (number, vector) in holding.into_iter().chain(logic).chain(rest).chain(last).enumerate() {
                    let mut stored = [0; MOST_LANES];
                    vector.store(&mut stored);
                    let meant = if number == 17 { filled.count_ones() as usize } else { V::LANES };
                    results[number].extend(&stored[..meant]);
                }
            }
            results
        }
    }

    #[test]
    fn every_instruction_set_agrees_with_plain_code() {
        for seed in 0..300 {
            for set in InstructionSet::available() {
                assert_eq!(set.run(Exercise(seed)), InstructionSet(Kind::Portable).run(Exercise(seed)), "{set:?}");
            }
        }
    }
}
