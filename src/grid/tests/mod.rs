//! The depth-first search and every kernel against the plain solver, on seeded random lists and boards.

mod plain;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use self::plain::Plain;
use super::kernel::{GROUP, Kernel, Layout};
use super::scorer::{score_each, scorer_with};
use super::search::Search;
use super::setting::generate::{Generator, Request};
use super::setting::optimize;
use super::{Board, Rules, Scoring, Solver, Ways};
use crate::index::trie::Ending;
use crate::testing::{List, index_of, lists, seeded, vocabularies};
use crate::vector::InstructionSet;
use crate::{Error, ErrorKind, Index, Tier};

/// Boards of one size whose tiles match the regular expression `tile`.
fn boards(tile: &'static str, sides: RangeInclusive<usize>, most: usize) -> impl Strategy<Value = Vec<Board>> {
    (sides.clone(), sides).prop_flat_map(move |(rows, columns)| {
        let board = prop::collection::vec(prop::collection::vec(tile, columns), rows);
        prop::collection::vec(board.prop_map(|rows| serde_json::json!(rows).to_string().parse().unwrap()), 1..=most)
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let scorings = select(&[Scoring::Boggle, Scoring::WordHunt, Scoring::Letters]);
    (select(&[Ways::Four, Ways::Eight]), 0..5usize, select(&[4, 6, 15, usize::MAX]), scorings, vocabularies()).prop_map(
        |(ways, min_letters, max_letters, scoring, vocabulary)| Rules {
            ways,
            min_letters,
            max_letters,
            scoring,
            vocabulary,
            ..Rules::default()
        },
    )
}

/// Compares the solver, and the scorer under each instruction set, with the plain solver.
fn check(list: &List, boards: &[Board], rules: &Rules) -> Result<(), TestCaseError> {
    let index = index_of(list);
    let (mut solver, words) = (Solver::new(&index, rules)?, index.all_words()?);
    let mut wanted = Vec::new();
    for board in boards {
        let (plain, solution) = (Plain::new(board, rules), solver.solve(board)?);
        let found: Vec<_> = solution.words.iter().map(|found| (found.word, found.score)).collect();
        prop_assert_eq!(&found, &plain.words(list), "{}", board);
        prop_assert!(solution.words.iter().all(|found| plain.spells(&found.path, found.word)), "{}", board);
        wanted.push((found.len(), solution.score, Vec::from_iter(found.iter().map(|found| found.0))));
    }
    for instructions in InstructionSet::available() {
        let (mut scorer, mut listed) = (scorer_with(&index, rules, instructions)?, Vec::new());
        score_each::<Error>(&mut scorer, boards, Some(&words), |tally, ids| {
            tally.map(|tally| listed.push((tally.words, tally.score, ids.iter().map(|&id| words.text(id)).collect())))
        })?;
        prop_assert_eq!(&listed, &wanted, "{:?}", instructions);
        for (tally, wanted) in scorer.score(boards)?.into_iter().zip(&wanted) {
            prop_assert_eq!((tally.words, tally.score), (wanted.0, wanted.1), "{:?}", instructions);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn letters_on_every_shape(list in lists("[a-e]{1,7}", 1..150), boards in boards("[a-f]", 1..=11, GROUP + 2), rules in rules()) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn long_tiles_and_holes(
        list in lists("(a|b|qu|u|é|x|x\u{301}){1,5}", 1..200),
        boards in boards("a|b|q|u|qu|ab|éba|é|x|x\u{301}|z|zb|az|\\.", 1..=7, GROUP + 2),
        rules in rules(),
    ) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn blanks_and_a_tile_to_pass_through(
        list in lists("(a|b|c|x\u{301}){1,7}", 1..150),
        boards in boards("[abc?.]|ab", 2..=4, 3),
        rules in rules(),
        through in prop::option::of((0..2usize, 0..2usize)),
    ) {
        check(&list, &boards, &Rules { through, ..rules })?;
    }

    #[test]
    fn more_letters_than_a_mask_holds(
        list in lists("[a-dа-я]{1,3}|[ab一-丟]{1,3}", 300..600),
        boards in prop_oneof![boards("[a-dа-я]", 2..=4, 4), boards("[ab一-丟?]|a丁", 2..=4, 4), boards("[a-d]|a丁", 2..=4, 4)],
        rules in rules(),
    ) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn words_too_long_for_a_node_to_tell(list in lists("a{15,30}b?", 1..12), row in "a{18,32}b", max_letters in 19..32usize) {
        let rules = Rules { max_letters, scoring: Scoring::Letters, ..Rules::default() };
        check(&list, &[format!("{row}/").parse()?], &rules)?;
    }

    #[test]
    fn a_board_is_read_back_from_its_line(boards in boards("[a-cqué?.]|qu|ab|x\u{301}", 1..=4, 1)) {
        let read: Board = boards[0].to_string().parse()?;
        prop_assert_eq!((read.size(), read.to_string()), (boards[0].size(), boards[0].to_string()));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn boards_that_fill_the_work_lists(list in lists("[ab]{3,9}", 20..300), boards in boards("[ab]|[a-d]", 3..=8, GROUP), rules in rules()) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn the_classroom_methods_agree(list in lists("[abc]{1,5}", 1..40), boards in boards("[abc.]|ab|[abc?]", 1..=2, 1), rules in rules()) {
        let mut results = Vec::new();
        crate::compare::grid::compare(&index_of(&list), &rules, &boards[0], Duration::MAX, |trial| results.push(trial.progress.result))?;
        prop_assert_eq!(results, [Plain::new(&boards[0], &rules).words(&list).len(); 5]);
    }

    #[test]
    fn generated_boards_meet_the_request(mut list in lists("[a-f]{3,4}", 300..400), through in prop::option::of((0..3usize, 0..4usize)), seed: u64) {
        list.insert("faced".into(), Tier::Common);
        let (index, rules) = (index_of(&list), Rules { through, ..Rules::default() });
        let request = Request { size: (3, 4), min_words: 30, contains: Some("Faced".into()), qu: false, seed };
        let (mut generator, mut made) = (Generator::new(&index, &rules, &request)?, HashSet::new());
        for _ in 0..3 {
            let board = generator.next_board()?.unwrap();
            let words = Plain::new(&board, &rules).words(&list);
            prop_assert!(words.len() >= 30 && words.contains(&("faced", 2)) && made.insert(board.to_string()), "{}", board);
        }
    }
}

/// Otherwise the tests above could pass on the depth-first search alone.
#[test]
fn the_kernel_takes_ordinary_boards_and_declines_those_that_overflow() {
    let index = Index::from_words(["aaaaaa", "abc"]).unwrap();
    let boards = ["abc./..../..../....", "aaaaaaaaaaaaaaaa", "abc?/..../..../....", "cba./.b../..../...."];
    let (boards, layout) = (boards.map(|board| board.parse().unwrap()), Layout::new((4, 4), Ways::Eight).unwrap());
    for instructions in InstructionSet::available() {
        let mut kernel =
            Kernel::new(index.trie().unwrap(), index.alphabet().unwrap(), Ending::new(3, Tier::Common), instructions)
                .unwrap();
        kernel.search(&boards, &layout);
        let words = |board| {
            kernel.hits(board).map(|hits| hits.iter().flatten().filter(|hit| hit.ending() != Ending::NONE).count())
        };
        assert_eq!([0, 1, 2, 3].map(words), [Some(1), None, None, Some(2)]);
    }
}

#[test]
fn stamps_of_earlier_boards_never_come_back() {
    let index = Index::from_words(["cat", "dog"]).unwrap();
    let mut boards: Vec<Board> = vec!["dog/".parse().unwrap(); usize::from(u16::MAX) + 2];
    let cat: Board = "cat/".parse().unwrap();
    boards.iter_mut().step_by(usize::from(u16::MAX)).for_each(|board| board.clone_from(&cat));
    let tallies = super::Scorer::new(&index, &Rules::default()).unwrap().score(&boards).unwrap();
    assert!(tallies.iter().all(|tally| tally.words == 1));
}

#[test]
fn a_word_that_the_letters_cannot_spell_is_ruled_out() {
    let index = Index::from_words(["aaaaaaaaaaaaaab", "aaa"]).unwrap();
    let solution = Solver::new(&index, &Rules::default()).unwrap().solve(&"a".repeat(64).parse().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(solution.words.iter().map(|found| found.word)), ["aaa"]);
}

#[test]
fn a_hopeless_search_meets_the_limit_on_work() {
    let index = Index::from_words(["aaaaaaaaaaaaaab"]).unwrap();
    let board = format!("{}......../.......b", "aaaaaaaa/".repeat(6)).parse().unwrap();
    let error = Search::new(&index, &Rules::default()).unwrap().run(&board, 1 << 20, &mut ()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
}

#[test]
fn optimize_finds_the_best_of_all_small_boards() {
    let list = List::from_iter(["abc", "cab", "abba", "baa", "cca", "cabb"].map(|word| (word.into(), Tier::Common)));
    let (index, flag) = (index_of(&list), std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)));
    let rules = Rules { budget: crate::Budget::default().with_cancel_flag(flag.clone()), ..Rules::default() };
    let score = |board: &Board| Plain::new(board, &rules).words(&list).iter().map(|word| word.1).sum::<u64>();
    let board = |number: usize| String::from_iter([1, 3, 9, 27].map(|place| ['a', 'b', 'c'][number / place % 3]));
    let highest = (0..81).map(|number| score(&board(number).parse().unwrap())).max().unwrap();

    let request = optimize::Request { size: (2, 2), qu: false, time: Duration::from_secs(60), seed: 1 };
    let stop_at_highest =
        |best: &optimize::Best| flag.store(best.score >= highest, std::sync::atomic::Ordering::SeqCst);
    let best = optimize::optimize(&index, &rules, &request, stop_at_highest).unwrap();
    assert_eq!((best.score, score(&best.board)), (highest, highest));
}
