//! Made word searches, as the plain solver reads them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::plain::Plain;
use super::straight_rules;
use crate::grid::generate::boards::generate;
use crate::grid::generate::order::{Made, Wanted};
use crate::grid::{BoardOptions, Cell, Rules, find};
use crate::testing::seeded;
use crate::{Index, Notice, Remedy, Setting, Vocabulary};

fn make(
    theme: &[String],
    rules: &Rules,
    size: Option<(usize, usize)>,
    wanted: Wanted,
    seed: u64,
) -> (Vec<Made>, Option<Notice>) {
    let index = Index::from_words(["abc", "cab", "bad", "dace", "fed", "face", "gag", "sat"]).unwrap();
    let shape = BoardOptions { size, ..BoardOptions::default() };
    let mut made = Vec::new();
    let shortfall =
        generate(&index, rules, &shape, (&Wanted { contains: theme.to_vec(), ..wanted }, false), seed, |board| {
            made.push(board);
            Ok(ControlFlow::Continue(()))
        });
    (made, shortfall.unwrap())
}

/// Each theme word lies on a line of its own, and no theme word or banned word is anywhere else, in any direction.
fn assert_sound(Made { board, paths }: &Made, theme: &[String], rules: &Rules) {
    let every_way = Rules { straight: true, ..Rules::default() };
    let is_within = |path: &[Cell], other: &[Cell]| path.iter().all(|cell| other.contains(cell));
    assert_eq!(paths.len(), theme.len());
    for (word, path) in theme.iter().zip(paths) {
        assert!(Plain::new(board, rules).paths(word).contains(path), "{word} on {board}");
        assert_eq!(paths.iter().filter(|other| is_within(path, other)).count(), 1, "{word} on {board}");
    }
    for word in theme.iter().chain(&rules.avoid).map(String::as_str).chain(["ass", "fag"]) {
        for path in Plain::new(board, &every_way).paths(word) {
            assert!(paths.iter().any(|own| is_within(&path, own)), "a stray {word} on {board}");
        }
    }
}

/// Words of few letters, so that many are palindromes, reverses or parts of others.
fn themes() -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[abs]{2,5}|[a-g]{3,7}|c|(a|x\u{301}){3}", 1..9).prop_map(Vec::from_iter)
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn each_word_lies_once_and_nothing_strays(theme in themes(), rules in straight_rules(), seed: u64) {
        let rules = Rules { avoid: vec!["et".into()], ..rules };
        let (made, shortfall) = make(&theme, &rules, None, Wanted { puzzles: Some(2), ..Wanted::default() }, seed);
        prop_assert_eq!((made.len(), shortfall), (2, None));
        made.iter().for_each(|made| assert_sound(made, &theme, &rules));
    }

    #[test]
    fn what_is_hidden_is_found_in_every_place(theme in themes(), rules in straight_rules(), seed: u64) {
        let Made { board, paths } = &make(&theme, &rules, None, Wanted::default(), seed).0[0];
        let words: Vec<&str> = theme.iter().map(String::as_str).chain(["a", "es", "zzz"]).collect();
        let undirected = |path: &Vec<Cell>| path.clone().min(path.iter().rev().copied().collect());
        let found = find::places(board, &words, &rules).unwrap();
        for (word, places) in words.iter().zip(&found) {
            let plain = BTreeSet::from_iter(Plain::new(board, &rules).paths(word).iter().map(undirected));
            prop_assert_eq!(places.len(), plain.len(), "{} on {}", word, board);
            prop_assert_eq!(BTreeSet::from_iter(places.iter().map(undirected)), plain);
        }
        prop_assert!(paths.iter().zip(&found).all(|(path, places)| places.iter().any(|place| undirected(place) == undirected(path))));
    }

    #[test]
    fn enriching_the_filler_keeps_that_so(theme in themes(), rules in straight_rules(), seed: u64) {
        let rules = Rules { min_letters: 3, vocabulary: Vocabulary::All, ..rules };
        let (made, _) = make(&theme, &rules, Some((10, 11)), Wanted { min_words: Some(6), ..Wanted::default() }, seed);
        assert_sound(&made[0], &theme, &rules);
    }

    #[test]
    fn the_size_that_is_named_works(mut theme in themes(), rules in straight_rules(), seed: u64) {
        theme.push("tested".into());
        let (_, shortfall) = make(&theme, &rules, Some((3, 5)), Wanted::default(), seed);
        let Remedy::Set(Setting::Size, size) = &shortfall.unwrap().remedies[0] else { panic!("no size is named") };
        let size = size.split_once('x').map(|(rows, columns)| (rows.parse().unwrap(), columns.parse().unwrap()));
        assert_sound(&make(&theme, &rules, size, Wanted::default(), seed).0[0], &theme, &rules);
    }
}

#[test]
fn words_cross_and_are_spread_over_the_directions_and_the_board() {
    let theme = "because friend people wednesday school thought laugh island answer minute february library";
    let theme: Vec<String> = theme.split(' ').map(String::from).collect();
    for (forward, ways, size) in [(false, 8, None), (true, 4, None), (false, 8, Some((24, 24)))] {
        let rules = Rules { straight: true, forward, ..Rules::default() };
        let (made, _) = make(&theme, &rules, size, Wanted { puzzles: Some(10), ..Wanted::default() }, 1);
        assert_eq!(made.len(), 10);
        for Made { board, paths } in made {
            let directions =
                BTreeSet::from_iter(paths.iter().map(|path| (path[0].0.cmp(&path[1].0), path[0].1.cmp(&path[1].1))));
            let cells = BTreeSet::from_iter(paths.concat());
            let quarters =
                BTreeSet::from_iter(cells.iter().map(|cell| (2 * cell.0 / board.rows(), 2 * cell.1 / board.columns())));
            assert_eq!(directions.len(), ways, "{board}");
            assert!(cells.len() + 3 <= theme.concat().len(), "{board}");
            assert_eq!(quarters.len(), 4, "{board}");
        }
    }
}
