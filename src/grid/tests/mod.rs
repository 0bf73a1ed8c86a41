//! The depth-first search and every kernel against the plain solver, on seeded random lists and boards.

mod plain;
mod word_searches;

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use self::plain::Plain;
use super::bulk::kernel::{CellBits, CellRules, GROUP, Kernel};
use super::bulk::scorer::Scorer;
use super::dfs::Dfs;
use super::generate::boards::generate;
use super::generate::optimize;
use super::generate::order::{Made, Wanted};
use super::{Board, BoardOptions, Points, Rules, Solver, Ways};
use crate::engine::{BatchGridRequest, BatchOutput, Engine, Form, GridRules, Order, Request};
use crate::index::trie::Ending;
use crate::testing::{List, MIXED_WORDS, index_of, lists, seeded, vocabularies};
use crate::vector::InstructionSet;
use crate::{Budget, ErrorKind, Index, Tier, Vocabulary};

/// Boards of one size whose tiles match the regular expression `tile`.
fn boards(tile: &'static str, sides: RangeInclusive<usize>, most: usize) -> impl Strategy<Value = Vec<Board>> {
    (sides.clone(), sides).prop_flat_map(move |(rows, columns)| {
        let board = prop::collection::vec(prop::collection::vec(tile, columns), rows);
        prop::collection::vec(board.prop_map(|rows| serde_json::json!(rows).to_string().parse().unwrap()), 1..=most)
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let scorings = select(vec![None, Some(Points::WORD_HUNT), Some(Points::LETTERS)]);
    (select(&[Ways::Four, Ways::Eight]), 0..5usize, select(&[4, 6, 15, usize::MAX]), scorings, vocabularies()).prop_map(
        |(ways, min_letters, max_letters, points, vocabulary)| Rules {
            ways,
            min_letters,
            max_letters,
            points,
            vocabulary,
            ..Rules::default()
        },
    )
}

fn straight_rules() -> impl Strategy<Value = Rules> {
    (rules(), select(&[(true, false), (true, true), (false, true)])).prop_map(|(rules, (straight, forward))| Rules {
        straight,
        forward,
        ..rules
    })
}

/// Compares the solver, and the scorer under each instruction set, with the plain solver.
fn check(list: &List, boards: &[Board], rules: &Rules) -> Result<(), TestCaseError> {
    let index = index_of(list);
    let mut solver = Solver::new(&index, rules)?;
    for board in boards {
        let (plain, solution) = (Plain::new(board, rules), solver.solve(board)?);
        let found: Vec<_> = solution.words.iter().map(|found| (found.word, found.score)).collect();
        prop_assert_eq!(&found, &plain.words(list), "{}", board);
        prop_assert!(solution.words.iter().all(|found| plain.spells(&found.path, found.word)), "{}", board);
    }
    check_batches(list, boards, rules)
}

/// Batches against the depth-first search, on every instruction set.
fn check_batches(list: &List, boards: &[Board], rules: &Rules) -> Result<(), TestCaseError> {
    let index = index_of(list);
    let mut solver = Solver::new(&index, rules)?;
    let tally = |board| solver.solve(board).map(|solution| (solution.words.len(), solution.score));
    let wanted = boards.iter().map(tally).collect::<Result<Vec<_>, _>>()?;
    for instructions in InstructionSet::available() {
        let tallies = Scorer::with_instructions(&index, rules, instructions)?.score(boards)?;
        let tallies: Vec<_> = tallies.iter().map(|tally| (tally.words, tally.score)).collect();
        prop_assert_eq!(&tallies, &wanted, "{:?}", instructions);
    }
    for sort in [Order::Word, Order::Score, Order::Length, Order::Stem] {
        check_stream(list, boards, rules, sort)?;
    }
    Ok(())
}

/// A batch lists the kernel's hits and traces them, and a stream writes the bytes itself. They must be the solver's.
fn check_stream(list: &List, boards: &[Board], rules: &Rules, sort: Order) -> Result<(), TestCaseError> {
    let engine = Engine::new(index_of(list));
    let boards: Vec<String> = boards.iter().map(Board::to_string).collect();
    let given = GridRules {
        ways: Some(rules.ways),
        straight: rules.straight,
        forward: rules.forward,
        min: Some(rules.min_letters),
        max: Some(rules.max_letters),
        vocabulary: Some(rules.vocabulary),
        clean: rules.clean,
        through: rules.through,
        pattern: rules.pattern.clone(),
        avoid: rules.avoid.clone(),
        scoring: rules.points.clone(),
        values: rules.values.clone(),
        bonus: rules.bonuses.clone(),
        ..GridRules::default()
    };
    let mut request = BatchGridRequest { boards, rules: given, list: true, ..Default::default() };
    request.listing.sort = Some(sort);
    request.listing.limit = [None, Some(1), Some(5)][(list.len() + sort as usize) % 3];
    let solved = engine.batch_grid(&request, &Budget::default())?.answer;
    let mut solver = Solver::new(engine.index(), rules)?;
    for answer in &solved {
        let mut words = solver.solve(&answer.board)?.words;
        prop_assert_eq!(answer.count, words.len());
        request.listing.arrange(&mut words);
        prop_assert_eq!(&answer.words, &words);
    }
    let input = request.boards.join("\n") + "\n";
    let request = Request::BatchGrid(request);
    for form in [Form::Json, Form::Text] {
        let mut stream = engine.batch(&request, form, &Budget::default())?;
        let mut written = Vec::new();
        for chunk in [&input, ""] {
            stream.feed(chunk, |output| {
                if let BatchOutput::Answers(lines) = output {
                    written.extend_from_slice(lines);
                }
                ControlFlow::Continue(())
            })?;
        }
        let line = |board: &crate::engine::SolvedBoard<'_>| {
            let words: Vec<&str> = board.words.iter().map(|found| found.word).collect();
            if form == Form::Json {
                serde_json::to_string(board).unwrap()
            } else {
                format!("{}\t{}\t{}", board.count, board.score, words.join(" "))
            }
        };
        let written = String::from_utf8(written)?;
        prop_assert_eq!(Vec::from_iter(written.lines()), Vec::from_iter(solved.iter().map(line)));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn letters_on_every_shape(list in lists("[a-e]{1,7}", 1..150), boards in boards("[a-f]", 1..=14, GROUP + 2), rules in rules()) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn clean_and_basic_words(list in lists(MIXED_WORDS, 10..40), boards in boards("[stbfaig?]", 2..=4, 3), rules in rules(), clean in any::<bool>()) {
        check(&list, &boards, &Rules { clean: true, ..rules.clone() })?;
        check(&list, &boards, &Rules { clean, vocabulary: Vocabulary::Basic, ..rules })?;
    }

    #[test]
    fn avoided_words_patterns_and_values(
        list in lists("[abc]{1,6}", 1..150),
        boards in boards("[abc]|[abc]|[abc]|[a-d?.]|ab", 2..=4, GROUP + 2),
        rules in rules(),
        avoid in prop::collection::vec("[abc]{2,4}", 0..9),
        pattern in prop::option::of("[*?ab]{1,3}\\*"),
        values in prop::option::of(select(&["scrabble", "a=0,b=7", "a=1,b=2,ab=9"])),
    ) {
        let rules = Rules { avoid, pattern, values: values.map(str::parse).transpose()?, ..rules };
        check_batches(&list, &boards, &rules)?;
    }

    #[test]
    fn bonuses_and_a_tile_to_pass_through_on_every_shape(
        list in lists("[a-e]{1,5}", 1..150),
        boards in prop_oneof![boards("[a-h]", 2..=13, GROUP + 2), boards("[a-e]|[a-e]|[a-h?.]|ab", 2..=6, 3)],
        rules in rules(),
        places in any::<[prop::sample::Index; 5]>(),
        values in select(&["scrabble", "a=100000,b=7,ab=9"]),
    ) {
        let cells = Vec::from_iter(boards[0].cells());
        let boards = Vec::from_iter(boards.iter().filter(|board| board.size() == boards[0].size()).cloned());
        let through = Some(*places[4].get(&cells));
        check(&list, &boards, &Rules { through, ..rules.clone() })?;
        let kinds = BTreeMap::from_iter(places.iter().map(|place| place.get(&cells)).zip(["dl", "tl", "dw", "tw"]));
        let bonuses = kinds.iter().map(|((row, column), kind)| format!("{},{}={kind}", row + 1, column + 1).parse());
        let rules = Rules { values: Some(values.parse()?), bonuses: bonuses.collect::<Result<_, _>>()?, ..rules };
        check_batches(&list, &boards, &Rules { through: through.filter(|_| list.len() % 2 == 0), ..rules })?;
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
    fn a_few_blanks_on_every_shape(list in lists("[a-e]{1,5}", 1..100), boards in boards("[a-h]|[a-h]|[a-h]|[a-z?]", 2..=13, 3), rules in rules()) {
        check(&list, &boards, &rules)?;
    }

    #[test]
    fn straight_lines(
        list in lists("[a-d]{1,6}", 1..200),
        boards in prop_oneof![boards("[a-d]|[a-e?.]|ab", 2..=9, 3), boards("[?]|[?a.]", 3..=5, 1)],
        rules in straight_rules(),
        through in prop::option::of((0..2usize, 0..2usize)),
    ) {
        check(&list, &boards, &Rules { through, ..rules })?;
    }

    #[test]
    fn best_paths_and_hints(
        list in lists("[abc]{1,5}", 1..60),
        boards in boards("[abc]|[abc?.]|ab", 2..=3, 1),
        rules in prop_oneof![rules(), straight_rules()],
        through in prop::option::of((0..2usize, 0..2usize)),
    ) {
        let bonuses = vec!["1,1=tl".parse()?, "2,2=dw".parse()?];
        let rules = Rules { values: Some("a=1,b=5".parse()?), points: None, bonuses, through, ..rules };
        let (index, board) = (index_of(&list), &boards[0]);
        let (solution, counts) = Solver::new(&index, &rules)?.count_by_tile(board)?;
        let plain = Plain::new(board, &rules);
        let worth = |path: &Vec<(usize, usize)>| {
            let value = |&cell: &(usize, usize)| {
                let tile = board.tile(cell).unwrap();
                (tile.matches('a').count() + 5 * tile.matches('b').count()) * if cell == (0, 0) { 3 } else { 1 }
            };
            path.iter().map(value).sum::<usize>() as u64 * if path.contains(&(1, 1)) { 2 } else { 1 }
        };
        let paths: Vec<_> = plain.words(&list).iter().map(|(word, _)| plain.paths(word)).collect();
        prop_assert_eq!(solution.words.len(), paths.len());
        for (found, paths) in solution.words.iter().zip(&paths) {
            prop_assert_eq!(Some(found.score), paths.iter().map(worth).max());
            prop_assert!(paths.contains(&found.path) && worth(&found.path) == found.score);
        }
        check_batches(&list, &boards, &rules)?;
        for (tile, cell) in board.cells().enumerate() {
            let starts = paths.iter().filter(|paths| paths.iter().any(|path| path[0] == cell)).count();
            let uses = paths.iter().filter(|paths| paths.iter().any(|path| path.contains(&cell))).count();
            prop_assert_eq!((counts.starts[tile], counts.uses[tile]), (starts, uses));
        }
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
    fn straight_lines_of_letters_beyond_the_mask(list in lists("[一-乀]{3}", 30..60), rules in straight_rules()) {
        let rows: Vec<&str> = list.keys().map(String::as_str).collect();
        check(&list, &[rows.join("/").parse()?], &rules)?;
    }

    #[test]
    fn words_too_long_for_a_node_to_tell(list in lists("a{15,30}b?", 1..12), row in "a{18,32}b", max_letters in 19..32usize) {
        let rules = Rules { max_letters, points: Some(Points::LETTERS), ..Rules::default() };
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

    /// These are hard enough, at the thresholds of tests, to be helped by `rule_out` and then traced word by word.
    #[test]
    fn boards_of_mostly_blanks(
        list in lists("[a-d]{3,8}", 100..300),
        boards in boards("[?]|[?ab.]|[?c]|ab", 3..=3, 1),
        rules in rules(),
        through in prop::option::of((0..3usize, 0..3usize)),
    ) {
        check(&list, &boards, &Rules { through, ..rules })?;
    }

    #[test]
    fn the_classroom_methods_agree(list in lists("[abc]{1,5}", 1..40), boards in boards("[abc.]|ab|[abc?]", 1..=2, 1), rules in prop_oneof![rules(), straight_rules()]) {
        let mut results = Vec::new();
        crate::compare::grid::compare(&index_of(&list), &rules, &boards[0], Duration::MAX, |trial| results.push(trial.result))?;
        prop_assert_eq!(results, [Plain::new(&boards[0], &rules).words(&list).len(); 5]);
    }

    #[test]
    fn generated_boards_meet_the_request(mut list in lists("[a-f]{3,4}", 300..400), through in prop::option::of((0..3usize, 0..4usize)), seed: u64) {
        list.insert("faced".into(), Tier::Common);
        let (index, rules) = (index_of(&list), Rules { through, ..Rules::default() });
        let shape = BoardOptions { size: Some((3, 4)), ..BoardOptions::default() };
        let wanted = Wanted { min_words: Some(30), contains: vec!["Faced".into()], puzzles: Some(3), ..Wanted::default() };
        let mut made = HashSet::new();
        generate(&index, &rules, &shape, (&wanted, false), seed, |Made { board, paths }| {
            assert!(Plain::new(&board, &rules).spells(&paths[0], "faced"), "{board}");
            let words = Plain::new(&board, &rules).words(&list);
            assert!(words.len() >= 30 && words.contains(&("faced", 2)), "{board}");
            made.insert(board.to_string());
            Ok(ControlFlow::Continue(()))
        })?;
        prop_assert_eq!(made.len(), 3);
    }
}

/// Otherwise the tests above could pass on the depth-first search alone.
#[test]
fn the_kernel_takes_ordinary_boards_and_declines_those_that_overflow() {
    let index = Index::from_words(["aaaaaa", "abc"]).unwrap();
    let boards = [
        "abc./..../..../....",
        "aaaaaaaaaaaaaaaa",
        "ab?./..../..../....",
        "a???/..../..../....",
        "cba./.b../..../....",
    ];
    let (boards, layout) = (boards.map(|board| board.parse().unwrap()), CellBits::new((4, 4), Ways::Eight).unwrap());
    for instructions in InstructionSet::available() {
        let mut kernel =
            Kernel::new(index.trie().unwrap(), index.alphabet().unwrap(), Ending::new(3, Tier::Common), instructions)
                .unwrap();
        kernel.search(&boards, &layout, CellRules { through: None, are_noted: false });
        let words = |board| {
            kernel.hits(board).map(|hits| hits.iter().flatten().filter(|hit| hit.ending() != Ending::NONE).count())
        };
        assert_eq!([0, 1, 2, 3, 4].map(words), [Some(1), None, Some(1), None, Some(2)]);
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
    // It is too large to trace word by word.
    let board = format!("{}............/...........b", "aaaaaaaaaaaa/".repeat(10)).parse().unwrap();
    let error = Dfs::new(&index, &Rules::default()).unwrap().search(&board, 1 << 20, &mut ()).unwrap_err();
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

#[test]
fn a_kept_solver_takes_a_new_budget() {
    let index = Index::from_words(["tea"]).unwrap();
    let rules = Rules { budget: Budget::default().with_timeout(Duration::ZERO), ..Rules::default() };
    let (mut scorer, boards) = (Scorer::new(&index, &rules).unwrap(), ["te/ax".parse().unwrap()]);
    assert_eq!(scorer.score(&boards).unwrap_err().kind(), ErrorKind::TimedOut);
    scorer.set_budget(&Budget::default());
    assert_eq!(scorer.score(&boards).unwrap()[0].words, 1);
}
