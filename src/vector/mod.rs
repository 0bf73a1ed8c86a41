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
mod portable;

use std::sync::LazyLock;

use crate::index::trie::Node;

/// No vector has more lanes than this.
pub(crate) const MOST_LANES: usize = 16;
pub(crate) const LANE_NUMBERS: [u32; MOST_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// One bit for each lane of a vector, the first lane lowest.
pub(crate) type LaneSet = u32;

/// The letter on each of 32 cells: a code below 32, or [`NO_LETTER`].
pub(crate) type CellLetters = [u8; 32];
pub(crate) const NO_LETTER: u8 = 0x80;

/// Operations work on each lane by itself, unless they say otherwise. Arithmetic wraps.
pub(crate) trait Vector: Copy {
    const LANES: usize;
    const ALL: LaneSet = (1 << Self::LANES) - 1;
    /// [`CellLetters`] in the form that this instruction set looks them up in.
    type Tables: Copy;

    fn splat(value: u32) -> Self;
    fn load(lanes: &[u32]) -> Self;
    fn store(self, lanes: &mut [u32]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// A shift by 32 or more gives 0.
    fn shift_left(self, by: Self) -> Self;
    /// A shift by 32 or more gives 0.
    fn shift_right(self, by: Self) -> Self;

    /// The number of the only bit that is set. Any other lane gives some number.
    fn bit_number(self) -> Self;
    /// All ones where the lane is 0, and otherwise 0.
    fn ones_if_zero(self) -> Self;

    /// Those of `lanes` that are not 0.
    fn nonzero(self, lanes: LaneSet) -> LaneSet;
    #[inline(always)]
    fn count(lanes: LaneSet) -> u32 {
        if Self::LANES == 1 { lanes } else { lanes.count_ones() }
    }

    /// Moves the lanes in `kept` to the front. What follows them is unspecified.
    fn compress(self, kept: LaneSet) -> Self;

    /// The masks and the links of the nodes with these numbers. A number past the end reads the last node.
    fn nodes(self, nodes: &[Node]) -> (Self, Self);

    /// Only the first `COLUMNS` of every eight cells may have a letter.
    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Self::Tables;
    /// From a set of letters to the set of cells that hold them.
    fn cells_holding<const COLUMNS: usize>(self, tables: &Self::Tables) -> Self;
    /// From a cell's number, from -96 to 127, to its letter, or 32 if it has none. One outside the 32 gives 0.
    fn letter(self, tables: &Self::Tables) -> Self;
}

/// Work that is generic over the instruction set. `run`, and what it calls with `V`, must be `#[inline(always)]`: only
/// code that is inlined is compiled for the instructions.
pub(crate) trait Job {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Plain code with as many lanes as AVX-512, so that any machine can test searches at that width.
    #[cfg(test)]
    WidePortable,
    Portable,
    Avx2,
    Avx512,
}

impl InstructionSet {
    /// All that can run here, the fastest last.
    pub fn available() -> Vec<Self> {
        let mut kinds = vec![Kind::Portable];
        #[cfg(test)]
        kinds.insert(0, Kind::WidePortable);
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

    /// Its name, as `WORDPATH_SIMD` has it.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Avx512 => "avx512",
            Kind::Avx2 => "avx2",
            _ => "scalar",
        }
    }

    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            // SAFETY: an `InstructionSet` of this kind is only made once its features have been detected.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::run(job) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(job) },
            #[cfg(test)]
            Kind::WidePortable => job.run::<portable::Portable<MOST_LANES>>(),
            _ => job.run::<portable::Portable<1>>(),
        }
    }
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
                (lanes(|random| random.below(40) as u32), lanes(|random| (random.below(224) as i32 - 96) as u32));
            let single = lanes(|random| 1 << random.below(32));
            let nodes: Vec<Node> = (0..30).map(|at| Node { mask: at.into(), link: (!at).into() }).collect();
            let letters: CellLetters =
                std::array::from_fn(|_| if random.below(5) == 0 { NO_LETTER } else { random.below(32) as u8 });
            let narrow: CellLetters = std::array::from_fn(|cell| if cell % 8 < 4 { letters[cell] } else { NO_LETTER });
            let (tables, narrow_tables) = (V::tables::<8>(&letters), V::tables::<4>(&narrow));

            let mut results = vec![Vec::new(); 17];
            for at in (0..MOST_LANES).step_by(V::LANES) {
                let [a, b, cells, single] = [&bits, &small, &cells, &single].map(|lanes| V::load(&lanes[at..]));
                let (masks, links) = b.nodes(&nodes);
                let holding = [a.cells_holding::<8>(&tables), a.cells_holding::<4>(&narrow_tables)];
                let logic = [a.and(b), a.or(b), a.without(b), a.plus(b), a.minus(b), a.shift_left(b), a.shift_right(b)];
                let rest = [single.bit_number(), a.ones_if_zero(), masks, links, a.nodes(&nodes).0];
                let last = [cells.letter(&tables), V::splat(7), b.compress(a.nonzero(V::ALL))];
                for (number, vector) in holding.into_iter().chain(logic).chain(rest).chain(last).enumerate() {
                    let mut stored = [0; MOST_LANES];
                    vector.store(&mut stored);
                    let meant = if number == 16 { a.nonzero(V::ALL).count_ones() as usize } else { V::LANES };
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
