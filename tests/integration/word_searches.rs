//! Straight lines as a rule, and word searches from a spelling list.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

fn each(board: &Value, key: &str) -> Value {
    board["hidden"].as_array().unwrap().iter().map(|word| word[key].clone()).collect()
}

/// What the path of each theme word spells.
fn spelled(board: &Value) -> Value {
    let tile = |cell: &Value| {
        let [row, column] = [0, 1].map(|at| cell[at].as_u64().unwrap() as usize - 1);
        board["rows"][row][column].as_str().unwrap()
    };
    let paths = each(board, "path");
    paths.as_array().unwrap().iter().map(|path| String::from_iter(path.as_array().unwrap().iter().map(tile))).collect()
}

#[test]
fn a_word_that_bends_or_goes_backwards_does_not_count() {
    let sandbox = Sandbox::with("cat tac tea ate");
    sandbox.pipe("cat/xxe/xxa\n", "batch grid --straight --list").answers("3\t3\tcat tac tea\n");
    sandbox.pipe("cat/xxe/xxa\n", "batch grid --forward --list").answers("2\t2\tcat tea\n");
    for (options, reason) in [
        ("--straight ate", "\"ate\" cannot be traced in a straight line"),
        ("--forward tac", "\"tac\" cannot be traced forward in a straight line"),
        ("--straight --through 1,1 tea", "\"tea\" cannot be traced in a straight line through the tile 1,1"),
    ] {
        let verdict =
            &sandbox.run(&format!("check grid --board cat/xxe/xxa --format json {options}")).status(1).objects()[0];
        assert_has(&verdict["faults"][0], json!({"code": "not_on_board", "reason": reason}));
    }
}

#[test]
fn entries_are_hidden_as_letters_and_shown_as_typed() {
    let sandbox = Sandbox::english();
    sandbox.write("week.txt", "# Week 3\n1. Ice cream\n2. its, it's\n3. Queen\nqueen\nzorp\n");
    let line = "generate grid --straight --contains @week.txt --contains x-ray --seed 1";
    let board = sandbox.json(line);
    assert_eq!(each(&board, "shown"), json!(["Ice cream", "its / it's", "Queen", "zorp", "x-ray"]));
    assert_eq!(each(&board, "word"), json!(["icecream", "its", "queen", "zorp", "xray"]));
    assert_eq!(spelled(&board), each(&board, "word"));

    let text = sandbox.run(line).status(0).out;
    assert!(text.ends_with("\n# Ice cream\n# its / it's\n# Queen\n# zorp\n# x-ray\n"), "{text}");
    sandbox.pipe(&text, "batch grid --straight").answers(&format!("{}\t{}\n", board["count"], board["score"]));
    assert_eq!(sandbox.pipe(&text, "grid --straight --format json").objects()[0]["rows"], board["rows"]);
}

#[test]
fn a_language_folds_the_entries_and_has_no_qu_tile() {
    let sandbox = Sandbox::empty();
    sandbox.write("mots.txt", "quai\nqui\nque\ncoq\n");
    let board =
        sandbox.json("--dict mots.txt --language fr generate grid --straight --contains Pâques,aujourd’hui --seed 1");
    assert_eq!(spelled(&board), json!(["paques", "aujourdhui"]));
    assert!(!board["rows"].to_string().contains("qu"), "{board}");
}

#[test]
fn a_theme_that_fills_the_board_need_not_be_in_the_list() {
    let board = Sandbox::small().json("generate grid --forward --contains zorp --size 1x4 --seed 1");
    assert_eq!(board["rows"], json!([["z", "o", "r", "p"]]));
}

#[test]
fn a_board_whose_words_bend_says_where_they_lie() {
    let board = Sandbox::english().json("generate grid --contains Planet,comet --seed 1");
    assert_eq!((each(&board, "shown"), spelled(&board)), (json!(["Planet", "comet"]), json!(["planet", "comet"])));
}

#[test]
fn clues_are_the_users_own_or_else_built_in() {
    let sandbox = Sandbox::english();
    sandbox.write("clues.txt", "ice cream: Cold and sweet\nzorp: Our robot\ncat: A cat\nblip blop: Says blip blop\n");
    let line = "generate grid --straight --clues --meanings clues.txt --seed 1 --contains";
    let run = sandbox.run(&format!("{line} ice-cream,Zorp,cat --format json")).status(0).says("\"cat\" gives it away");
    assert_eq!(each(&run.objects()[0], "clue"), json!(["Cold and sweet", "Our robot", "Pet that purrs"]));
    assert!(sandbox.run(&format!("{line} zorp")).out.ends_with("\n# Our robot (4)\n"));
    sandbox.run(&format!("{line} blip-blop")).fails("your meaning of \"blip-blop\" gives it away");
    sandbox
        .run("generate grid --straight --clues --contains cat,zorp,we’ll")
        .fails("no clue is known for zorp or we’ll; give --meanings");
}
