//! The fuzzers' checks, on seeded input that is close to the real forms.

#[path = "../fuzz/checks.rs"]
mod checks;

use wordpath::internal::Random;

/// Runs `check` on `cases` strings of `pieces`, each after two random bytes.
fn on_jumbles(cases: usize, pieces: &str, check: impl Fn(&[u8])) {
    let (mut random, pieces) = (Random::new(1), Vec::from_iter(pieces.split('¦')));
    for _ in 0..cases {
        let mut data = random.bits().to_le_bytes()[..2].to_vec();
        for _ in 0..random.below(24) {
            data.extend(random.pick(&pieces).unwrap().bytes());
        }
        check(&data);
    }
}

#[test]
fn any_list_is_indexed_or_refused() {
    let pieces = "cat¦Word¦ΟΣ¦e\u{301}¦İ¦ß¦12¦\n¦\n¦\r¦,¦;¦\t¦ ¦\"¦[¦]¦{¦}¦:¦/¦#¦\u{feff}¦\u{200d}¦\x1b¦Total";
    on_jumbles(3000, pieces, checks::list);
}

#[test]
fn any_board_is_solved_or_refused() {
    let pieces = "c¦a¦t¦O¦g¦qu¦[qu]¦?¦.¦/¦\n¦ ¦,¦|¦-¦[¦]¦\"¦2¦e\u{301}¦Σ¦æ";
    on_jumbles(5000, pieces, |data| checks::board(&data[1..]));
}

#[test]
fn nonsense_under_good_checksums_is_survived() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let mut data = vec![random.bits() as u8];
        for _ in 0..=random.below(3) {
            let [part, low, high, value, ..] = random.bits().to_le_bytes();
            data.extend([part, low, high, value >> random.below(8)]);
        }
        checks::index(&data);
    }
}
