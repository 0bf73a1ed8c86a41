//! Proofs, against the score of every board.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::grid::{Solver, Ways};
use crate::testing::seeded;

type Rows = Vec<Vec<String>>;

fn first_form(rows: Rows) -> Rows {
    let flipped = |rows: &Rows| Vec::from_iter(rows.iter().rev().cloned());
    let turned =
        |rows: &Rows| (0..rows[0].len()).map(|at| rows.iter().rev().map(|row| row[at].clone()).collect()).collect();
    let turns = std::iter::successors(Some(rows.clone()), |rows| Some(turned(rows))).take(4);
    turns.filter(|turn: &Rows| turn.len() == rows.len()).flat_map(|turn| [flipped(&turn), turn]).min().unwrap()
}

fn rows_of(board: &Board) -> Rows {
    (0..board.rows()).map(|row| (0..board.columns()).flat_map(|column| board.tile((row, column))).collect()).collect()
}

/// One board of each family, the best first, with its score.
fn every_board(index: &Index, rules: &Rules, claim: &Claim) -> Vec<(u64, Rows)> {
    let faces = boards::faces(index, claim.always_qu).unwrap();
    let mut solver = Solver::new(index, rules).unwrap();
    let mut board = Board::empty(claim.size);
    let tiles: Vec<_> = faces.iter().map(|face| board.tile_of(face)).collect();
    let mut scored = BTreeSet::new();
    for number in 0..tiles.len().pow(board.tiles.len() as u32) {
        board.tiles.iter_mut().fold(number, |rest, tile| {
            *tile = tiles[rest % tiles.len()];
            rest / tiles.len()
        });
        scored.insert((std::cmp::Reverse(solver.solve(&board).unwrap().score), first_form(rows_of(&board))));
    }
    scored.into_iter().map(|(score, rows)| (score.0, rows)).collect()
}

fn proven(index: &Index, rules: &Rules, claim: &Claim) -> Vec<(u64, Rows)> {
    prove(index, rules, claim, &|| Ok(0), &|_| {})
        .unwrap()
        .iter()
        .map(|(board, tally)| (tally.score, rows_of(board)))
        .collect()
}

/// A size, and words of few enough letters for every board of it to be scored.
fn puzzles() -> impl Strategy<Value = ((usize, usize), Vec<String>)> {
    let kinds =
        [((1, 1), "[ab]{1,2}"), ((1, 4), "[a-fé]{1,4}"), ((2, 2), "(qu|[aqustσ]){1,4}"), ((3, 2), "[aest]{2,6}")];
    let kinds = [&kinds[..], &[((2, 3), "(qu|[aus]){2,6}"), ((3, 3), "[ab]{3,9}"), ((3, 4), "[ab]{5,9}")]].concat();
    let most_words = prop_oneof![1 => Just(handful::MOST_WORDS), 2 => Just(200)];
    (prop::sample::select(kinds), most_words)
        .prop_flat_map(|((size, word), most)| (Just(size), prop::collection::vec(word, 1..most)))
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn a_proof_lists_what_brute_force_does(
        (size, words) in puzzles(), always_qu: bool, is_four_way: bool, rank in 0..60_usize, parts in 1..40,
        points in prop::sample::select(&["boggle", "letters", "3,0,100000,+100000"][..]),
    ) {
        let index = Index::from_words(&words).unwrap();
        let ways = if is_four_way { Ways::Four } else { Ways::Eight };
        let rules = Rules { ways, min_letters: 1 + rank % 3, points: points.parse().ok(), ..Rules::default() };
        let mut claim = Claim { size, always_qu, floor: 0, only_best: true, part: None };
        let all = every_board(&index, &rules, &claim);
        let from = |floor: u64| Vec::from_iter(all.iter().filter(|board| board.0 >= floor).cloned());
        prop_assert_eq!(proven(&index, &rules, &claim), from(all[0].0));

        (claim.floor, claim.only_best) = (all[rank % all.len()].0, false);
        prop_assert_eq!(proven(&index, &rules, &claim), from(claim.floor));
        let mut together = Vec::new();
        for number in 1..=parts {
            claim.part = format!("{number}/{parts}").parse().ok();
            together.extend(proven(&index, &rules, &claim));
        }
        together.sort_by_key(|(score, rows)| (std::cmp::Reverse(*score), rows.clone()));
        prop_assert_eq!(together, from(claim.floor));
    }
}

#[test]
fn a_board_too_large_for_narrow_keys_and_more_anagrams_than_a_tag_holds_are_proven() {
    let word = "abcdefghijklmnop";
    let others = "qrstuvwxyz".chars().map(|letter| letter.to_string().repeat(15));
    let index = Index::from_words(others.chain([word.into()])).unwrap();
    let rules = Rules { ways: Ways::Four, max_letters: 16, points: "letters".parse().ok(), ..Rules::default() };
    let claim = Claim { size: (1, 16), always_qu: false, floor: 16, only_best: false, part: None };
    assert_eq!(proven(&index, &rules, &claim), [(16, vec![word.chars().map(String::from).collect()])]);

    let runs = (0..1024).map(|number| String::from_iter((0..5).map(|at| ['a', 'b', 'c', 'd'][number >> (2 * at) & 3])));
    let index = Index::from_words(runs).unwrap();
    let claim = Claim { size: (2, 3), floor: 0, only_best: true, ..claim };
    let all = every_board(&index, &Rules::default(), &claim);
    let claim = Claim { floor: all[0].0, ..claim };
    assert_eq!(
        proven(&index, &Rules::default(), &claim),
        Vec::from_iter(all.into_iter().filter(|board| board.0 == claim.floor))
    );
}

#[test]
fn a_handful_of_words_is_proven_on_the_largest_board() {
    let claim = |floor| Claim { size: (4, 4), always_qu: false, floor, only_best: false, part: None };
    let index = Index::from_words(["elephant", "giraffe", "monkey", "zebra", "tiger"]).unwrap();
    assert_eq!(proven(&index, &Rules::default(), &claim(23)), []);
    let error = prove(&index, &Rules::default(), &claim(2), &|| Ok(0), &|_| {}).unwrap_err();
    assert!(error.to_string().contains("too many to list"), "{error}");
}

#[test]
fn a_handful_of_words_that_share_their_letters_is_proven() {
    let index = Index::from_words(["tea", "eat", "ate", "seat", "east", "teas", "sea", "set"]).unwrap();
    let claim = Claim { size: (3, 3), always_qu: false, floor: 0, only_best: true, part: None };
    let all = every_board(&index, &Rules::default(), &claim);
    let best = Vec::from_iter(all.iter().filter(|board| board.0 == all[0].0).cloned());
    assert_eq!(proven(&index, &Rules::default(), &claim), best);
}
