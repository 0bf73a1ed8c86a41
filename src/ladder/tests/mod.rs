//! Every ladder search against the plain solver, on seeded random lists.

mod plain;

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index as Pick, subsequence};

use self::plain::{Ladder, Plain, letters};
use super::batch::{self, Finder};
use super::{Answer, Moves, Options, Solver, Wanted, Which};
use crate::testing::{List, MIXED_WORDS, index_of, lists, seeded, vocabularies};
use crate::{Budget, ErrorKind, Index, Tier, Vocabulary};

/// Few letters make a dense graph. One is two bytes, and one is two code points and begins like another.
const SHORT_WORDS: &str = "(a|é|x|x\u{301}){3}|(a|é|x){1,4}";

#[derive(Debug)]
struct Case {
    list: List,
    options: Options,
    pairs: Vec<(String, String)>,
}

fn cases(pattern: &'static str, words: Range<usize>, pairs: usize) -> impl Strategy<Value = Case> {
    let any_moves = subsequence(&[Moves::CHANGE, Moves::ADD, Moves::REMOVE, Moves::ANAGRAM], 1..=4);
    let moves = prop_oneof![Just(Moves::CHANGE), any_moves.prop_map(|some| some.iter().fold(some[0], |a, &b| a | b))];
    let (avoided, pairs) =
        (prop::collection::vec(any::<Pick>(), 0..3), prop::collection::vec(any::<[Pick; 2]>(), pairs));
    (lists(pattern, words), moves, vocabularies(), avoided, pairs).prop_map(
        |(list, moves, vocabulary, avoided, pairs)| {
            let words: Vec<String> = list.keys().cloned().collect();
            let word = |pick: &Pick| pick.get(&words).clone();
            let options =
                Options { vocabulary, moves, avoid: avoided.iter().map(word).collect(), ..Options::default() };
            Case { list, options, pairs: pairs.iter().map(|[from, to]| (word(from), word(to))).collect() }
        },
    )
}

fn listed<'a>(solver: &mut Solver<'a>, from: &str, to: &str, which: Which) -> Answer<Vec<Ladder<'a>>> {
    let mut ladders = solver.list(from, to, which).unwrap()?;
    Ok(std::iter::from_fn(|| ladders.next_ladder().unwrap().map(<[_]>::to_vec)).collect())
}

fn counted(solver: &mut Solver<'_>, from: &str, to: &str, which: Which) -> Answer<usize> {
    solver.count(from, to, which).unwrap().map(|count| count.to_u128().unwrap() as usize)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn clean_and_basic_ladders(Case { list, options, pairs } in cases(MIXED_WORDS, 10..40, 6), is_basic in any::<bool>()) {
        let vocabulary = if is_basic { Vocabulary::Basic } else { options.vocabulary };
        let options = Options { vocabulary, clean: true, ..options };
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let mut solver = Solver::new(&index, &options)?;
        for (from, to) in &pairs {
            prop_assert_eq!(solver.shortest(from, to)?, plain.answer(from, to, plain.default_ladder(from, to)));
        }
    }

    #[test]
    fn shortest_ladders(Case { list, options, pairs } in cases(SHORT_WORDS, 1..90, 12)) {
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let mut solver = Solver::new(&index, &options)?;
        for (from, to) in &pairs {
            prop_assert_eq!(solver.shortest(from, to)?, plain.answer(from, to, plain.default_ladder(from, to)));
            let all = plain.answer(from, to, Some(plain.shortest(from, to)).filter(|all| !all.is_empty()));
            prop_assert_eq!(&listed(&mut solver, from, to, Which::Shortest), &all);
            prop_assert_eq!(counted(&mut solver, from, to, Which::Shortest), all.map(|all| all.len()));
            prop_assert_eq!(solver.neighbors(from)?, Ok(plain.next(from, "").collect()));
        }
    }

    #[test]
    fn ladders_through_a_word(Case { list, options, pairs } in cases("[abc]{2}|[ab]{3}|[ab]", 3..15, 4)) {
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let mut solver = Solver::new(&index, &options)?;
        for (from, to) in &pairs {
            let all = plain.ladders(from, to, list.len());
            for via in list.keys() {
                let shortest = all.iter().filter(|ladder| ladder.contains(&via.as_str())).map(Vec::len).min();
                let found = solver.shortest_via(from, via, to)?;
                prop_assert_eq!(found.clone().map(|ladder| ladder.len()), plain.answer(from, to, shortest));
                prop_assert!(found.iter().all(|ladder| all.contains(ladder) && ladder.contains(&via.as_str())));
            }
        }
    }

    #[test]
    fn verdicts(Case { list, options, pairs } in cases("[abc]{2}|[ab]", 3..20, 1), picks in any::<[[Pick; 5]; 40]>()) {
        let (index, plain, words) = (index_of(&list), Plain::new(&list, &options), Vec::from_iter(list.keys()));
        let (mut solver, (from, to)) = (Solver::new(&index, &options)?, &pairs[0]);
        let valid = plain.ladders(from, to, 5);
        for [length, picks @ ..] in picks {
            let between = picks[..length.index(4)].iter().map(|pick| *pick.get(&words));
            let ladder: Ladder<'_> = [from].into_iter().chain(between).chain([to]).map(String::as_str).collect();
            let verdict = solver.check(&ladder, Some(from), Some(to))?;
            prop_assert_eq!(verdict.fault.is_none(), valid.contains(&ladder), "{:?}", ladder);
            prop_assert_eq!(verdict.shortest, plain.default_ladder(from, to).map(|ladder| ladder.len()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn ladders_of_a_length(Case { list, options, pairs } in cases("[abc]{3}|[ab]{2}", 5..60, 3)) {
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let mut solver = Solver::new(&index, &options)?;
        for (from, to) in &pairs {
            let all = plain.ladders(from, to, 8);
            for length in 0..=8 {
                let wanted: Vec<_> = all.iter().filter(|ladder| ladder.len() == length).cloned().collect();
                let wanted = plain.answer(from, to, Some(wanted).filter(|wanted| !wanted.is_empty()));
                prop_assert_eq!(&listed(&mut solver, from, to, Which::Length(length)), &wanted);
                prop_assert_eq!(counted(&mut solver, from, to, Which::Length(length)), wanted.map(|all| all.len()));
            }
        }
    }

    #[test]
    fn longest_ladders(Case { list, options, pairs } in cases(SHORT_WORDS, 1..50, 1)) {
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let (mut solver, from) = (Solver::new(&index, &options)?, &pairs[0].0);
        let length = |from, to| plain.default_ladder(from, to).map(|ladder| ladder.len());
        let ends = || list.keys().filter(|word| plain.is_open(word) && letters(word).len() == 3);
        let of_length = ends().flat_map(|from| ends().filter_map(|to| length(from, to))).max();
        let from_word = list.keys().filter(|&to| plain.is_open(to) || to == from).filter_map(|to| length(from, to)).max();
        let found = [solver.longest_of_length(3)?.ok(), solver.longest_from(from)?.ok()];
        prop_assert_eq!(found.each_ref().map(|ladder| ladder.as_ref().map(Vec::len)), [of_length, from_word]);
        for ladder in found.into_iter().flatten() {
            prop_assert_eq!(plain.default_ladder(ladder[0], ladder[ladder.len() - 1]), Some(ladder));
        }
    }

    #[test]
    fn generated_puzzles_are_fair(Case { list, options, pairs } in cases("[a-d]{3}|[ab]{2}", 20..90, 1), steps in 1..4u32, unique: bool, has_goal: bool) {
        let options = Options { vocabulary: Vocabulary::All, ..options };
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let to = Some(pairs[0].1.clone()).filter(|to| has_goal && to.len() == 3);
        let request = Wanted { letters: Some(3), steps: Some(steps..=steps), to, unique, puzzles: Some(usize::MAX), ..Wanted::default() };
        let puzzles = Solver::new(&index, &options)?.generate(&request, 7)??.puzzles;

        let whole = plain.unrestricted();
        let is_fair = |ladder: &Ladder<'_>| ladder.iter().all(|&word| list[word] == Tier::Common && plain.is_open(word));
        let solutions = |from, to| {
            let rivals = whole.shortest(from, to);
            let fits = |ladder: &&Ladder<'_>| ladder.len() == steps as usize + 1 && (!unique || rivals.len() == 1);
            rivals.iter().filter(fits).filter(|ladder| is_fair(ladder)).cloned().collect::<Vec<_>>()
        };
        let mut used = HashSet::new();
        for ladder in puzzles.iter().map(|puzzle| &puzzle.ladder) {
            let (from, to) = (ladder[0], ladder[ladder.len() - 1]);
            prop_assert!(solutions(from, to).contains(ladder), "{:?}", ladder);
            prop_assert!(used.insert(from) && request.to.as_ref().map_or_else(|| used.insert(to), |goal| goal == to));
        }
        let unused = || list.keys().filter(|word| word.len() == 3 && !used.contains(word.as_str()));
        let goals: Vec<_> = unused().filter(|&word| request.to.as_ref().is_none_or(|goal| goal == word)).collect();
        prop_assert!(unused().all(|from| goals.iter().all(|to| solutions(from, to).is_empty())), "a puzzle was missed");
    }

    #[test]
    fn each_given_word_starts_a_fair_puzzle_if_it_can(Case { list, options, pairs } in cases("[a-d]{3}|[ab]{2}", 20..90, 6), steps in 1..4u32, unique: bool) {
        let options = Options { vocabulary: Vocabulary::All, ..options };
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        let from: Vec<String> = pairs.iter().map(|pair| pair.0.clone()).collect();
        let request = Wanted { from: from.clone(), steps: Some(steps..=steps), unique, ..Wanted::default() };
        let generated = Solver::new(&index, &options)?.generate(&request, 7)??;

        let whole = plain.unrestricted();
        let is_fair = |ladder: &Ladder<'_>| ladder[1..].iter().all(|&word| list[word] == Tier::Common && plain.is_open(word));
        let solutions = |from, to| {
            let rivals = whole.shortest(from, to);
            let fits = |ladder: &&Ladder<'_>| ladder.len() == steps as usize + 1 && (!unique || rivals.len() == 1);
            rivals.iter().filter(fits).filter(|ladder| is_fair(ladder)).cloned().collect::<Vec<_>>()
        };
        let mut puzzles = generated.puzzles.iter().map(|puzzle| &puzzle.ladder);
        for start in &from {
            let mut goals = list.keys().filter(|goal| goal.len() == start.len());
            if !options.avoid.contains(start) && goals.any(|goal| !solutions(start, goal).is_empty()) {
                let ladder = puzzles.next();
                prop_assert!(ladder.is_some_and(|ladder| solutions(start, ladder[steps as usize]).contains(ladder)), "{}: {:?}", start, ladder);
            } else {
                prop_assert!(generated.shortfall.as_ref().is_some_and(|why| why.cause.contains(&crate::text::quoted(start))));
            }
        }
        prop_assert_eq!(puzzles.next(), None);
    }

    #[test]
    fn small_batches(case in cases(SHORT_WORDS, 1..90, 60)) {
        check_batch(&case)?;
    }

    #[test]
    fn the_classroom_method_agrees(Case { list, options, pairs } in cases(SHORT_WORDS, 1..90, 4)) {
        prop_assume!(!options.moves.contains(Moves::ANAGRAM));
        let (index, plain) = (index_of(&list), Plain::new(&list, &options));
        for (from, to) in &pairs {
            let mut results = Vec::new();
            crate::compare::ladder::compare(&index, &options, [from, to], Duration::MAX, |trial| results.push(trial.result))?;
            prop_assert_eq!(results, [plain.default_ladder(from, to).map_or(0, |ladder| ladder.len()); 3]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn batches_with_more_goals_than_one_flood_takes(case in cases("[a-f]{4}", 450..550, 600)) {
        check_batch(&case)?;
    }
}

fn check_batch(Case { list, options, pairs }: &Case) -> Result<(), TestCaseError> {
    let (index, plain) = (index_of(list), Plain::new(list, options));
    let (finder, words) = (Finder::new(&index)?, index.all_words()?);
    let ids: Vec<_> = pairs.iter().map(|(from, to)| [finder.find(from, 0), finder.find(to, usize::MAX)]).collect();
    let ids: Vec<_> = ids.into_iter().map(|ends| ends.map(Option::unwrap)).collect();
    let wanted: Vec<_> = pairs.iter().map(|(from, to)| plain.default_ladder(from, to)).collect();
    for strategy in [batch::Strategy::Fastest, batch::Strategy::Shared] {
        let solve = |wanted| batch::solve(&mut Solver::new(&index, options)?, &ids, wanted, strategy, usize::MAX);
        let (answers, counts) = (solve(batch::Wanted::Ladders)?.unwrap(), solve(batch::Wanted::Counts)?.unwrap());
        for (position, wanted) in wanted.iter().enumerate() {
            let ladder = answers.get(position).map(|ladder| ladder.iter().map(|&word| words.text(word)).collect());
            prop_assert_eq!(&ladder, wanted, "{:?}", strategy);
            let (from, to) = &pairs[position];
            let is_flooded = strategy == batch::Strategy::Shared && options.moves == options.moves.reversed();
            let has_open_ends = options.avoid.is_empty() && options.vocabulary == Vocabulary::All;
            if counts.count(position).is_some() || (is_flooded && has_open_ends) {
                let ladders = wanted.as_ref().map(|_| plain.shortest(from, to).len() as u64);
                prop_assert_eq!(counts.count(position), ladders);
            }
        }
    }
    Ok(())
}

/// Every word of `length` letters over `a` and `b`.
fn hypercube(length: usize) -> Index {
    let word = |bits: u32| (0..length).map(|at| if bits >> at & 1 == 0 { 'a' } else { 'b' }).collect::<String>();
    Index::from_words((0..1 << length).map(word)).unwrap()
}

#[test]
fn a_batch_that_outgrows_its_memory_gives_nothing() {
    let (index, pairs) = (hypercube(8), vec![[0, 255]; 2000]);
    let fits = |most_words| {
        let mut solver = Solver::new(&index, &Options::default()).unwrap();
        batch::solve(&mut solver, &pairs, batch::Wanted::Ladders, batch::Strategy::Shared, most_words)
            .unwrap()
            .is_some()
    };
    assert_eq!([fits(10_000), fits(20_000)], [false, true]);
}

#[test]
fn counts_outgrow_any_integer() {
    // Letters turn from a to b three at a time, in any of six orders.
    const GROUPS: usize = 60;
    let word = |done: usize, group: &str| format!("{:a<1$}", "bbb".repeat(done) + group, 3 * GROUPS);
    let groups = ["aaa", "aab", "aba", "abb", "baa", "bab", "bba", "bbb"];
    let index = Index::from_words((0..GROUPS).flat_map(|done| groups.map(|group| word(done, group)))).unwrap();
    let mut solver = Solver::new(&index, &Options::default()).unwrap();
    let count = solver.count(&word(0, ""), &word(GROUPS, ""), Which::Shortest).unwrap().unwrap();
    assert_eq!((count.to_u128(), count.0), (None, num_bigint::BigUint::from(6u8).pow(GROUPS as u32)));

    let pairs = [24, 25].map(|groups| [0, groups].map(|done| solver.id(&word(done, "")).unwrap().unwrap()));
    let counts = batch::solve(&mut solver, &pairs, batch::Wanted::Counts, batch::Strategy::Shared, usize::MAX);
    let counts = counts.unwrap().unwrap();
    assert_eq!([counts.count(0), counts.count(1)], [Some(6u64.pow(24)), None]);
}

#[test]
fn an_endless_count_stops_at_its_deadline() {
    let (index, budget) = (hypercube(8), Budget::default().with_timeout(Duration::from_millis(20)));
    let mut solver = Solver::new(&index, &Options { budget, ..Options::default() }).unwrap();
    assert_eq!(solver.count("aaaaaaaa", "bbbbbbbb", Which::Length(61)).unwrap_err().kind(), ErrorKind::TimedOut);
}
