//! A setter's options: grades, themes, clean boards, worksheets and judging in bulk.

use std::collections::HashSet;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn mixed_ladders_are_spread_evenly_and_the_easiest_first() {
    let puzzles = Sandbox::english()
        .run("generate ladder --letters 4 --difficulty mixed --puzzles 6 --seed 1 --format json")
        .objects();
    let grades: Vec<_> = puzzles.iter().map(|puzzle| puzzle["difficulty"].as_str().unwrap()).collect();
    assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard"]);
    for puzzle in puzzles {
        let [from, to] = ["from", "to"].map(|end| puzzle[end].as_str().unwrap().chars());
        let differences = from.zip(to).filter(|(a, b)| a != b).count() as u64;
        assert_eq!(puzzle["detour"], puzzle["steps"].as_u64().unwrap() - differences);
    }
}

#[test]
fn reused_ends_give_distinct_pairs_in_either_order() {
    let run = Sandbox::english()
        .run("generate ladder --letters 4 --steps 4 --puzzles 3000 --reuse-ends")
        .status(0)
        .says("--seed");
    let pairs = run.out.lines().map(|line| line.split(' ').collect::<std::collections::BTreeSet<_>>());
    assert_eq!(pairs.collect::<HashSet<_>>().len(), 3000);
}

#[test]
fn a_board_spells_its_theme_and_nothing_offensive() {
    let sandbox = Sandbox::english();
    let boards = sandbox
        .run("generate grid --size 5 --contains Zeus,Hera --contains Apollo --avoid the --puzzles 40 --seed 1")
        .status(0)
        .out;
    sandbox.write("theme.txt", "zeus\nhera\napollo\nthe\n");
    sandbox.pipe(&boards, "batch grid --list --dict theme.txt").answers(&"3\t5\tapollo hera zeus\n".repeat(40));
    sandbox.pipe(&boards, "batch grid --list --clean").answers(&sandbox.pipe(&boards, "batch grid --list").out);
}

#[test]
fn a_theme_that_cannot_be_laid_says_why() {
    let sandbox = Sandbox::english();
    sandbox.run("generate grid --size 2 --contains planet").status(1).says("--size");
    sandbox.run("generate grid --contains r2d2").fails("letters");
    sandbox.run("generate grid --min-words 9 --max-words 3").fails("--max-words");
}

#[test]
fn every_tile_can_be_put_to_use() {
    let sandbox = Sandbox::english();
    let board = sandbox.run("generate grid --use-all --max-words 40 --seed 1").status(0).out;
    let hint = sandbox.json(&format!("grid {} --hint", board.trim()));
    assert!(hint["count"].as_u64() <= Some(40));
    assert!(hint["uses"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()).all(|words| words != 0));
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_key_and_its_title_as_text() {
    let page = Sandbox::small().pipe("cat dog\n", "batch ladder --format html --title '<b>&'").status(0).out;
    let (puzzles, key) = page.split_once("<section id=\"answers\">").unwrap();
    let letters = |html: &str| {
        String::from_iter(html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1))).to_lowercase()
    };
    assert!(letters(key).contains("cog") && !letters(puzzles).contains("cog"));
    assert!(puzzles.contains("&lt;b&gt;&amp;"));
}

#[test]
fn answers_are_judged_in_bulk() {
    let sandbox = Sandbox::small();
    let answers = r#"{"from": "cat", "to": "cog", "ladder": "cat -> cog"}
{"board": "te/ax", "words": ["tea"]}
"#;
    let verdicts = sandbox.pipe(answers, "batch check --format json").status(0).objects();
    assert_has(&verdicts[0], json!({"valid": false, "code": "not_a_step"}));
    assert_eq!(verdicts[1], sandbox.json("check grid --board te/ax tea"));
    sandbox.pipe("nonsense\n", "batch check").status(2);
}

#[test]
fn a_mixed_set_is_even_or_says_that_it_is_not() {
    let sandbox = Sandbox::english();
    let line = "generate ladder --letters 3 --difficulty mixed --puzzles 900 --seed 1 --format json";
    let puzzles = sandbox.run(line).status(1).says("no hard puzzle is left").objects();
    let counts =
        ["easy", "medium", "hard"].map(|grade| puzzles.iter().filter(|set| set["difficulty"] == grade).count());
    assert!(counts[2] > 0 && counts.iter().all(|count| count - counts[2] <= 1), "{counts:?}");
    let long = sandbox.run("generate ladder --from cat,dog,hen,pig --steps 4 --difficulty mixed --seed 1");
    long.status(0).says("no even mix: 0 easy");
}

#[test]
fn the_size_that_is_named_has_as_many_words_for_each_tile() {
    let line = "generate grid --difficulty medium --contains because,friend,people,school,island,minute --seed 1";
    let run = Sandbox::english().run(line).status(1).says("--size ");
    let size = run.err.split("--size ").nth(1).unwrap().split(',').next().unwrap();
    Sandbox::english().run(&format!("{line} --size {size}")).status(0);
}
