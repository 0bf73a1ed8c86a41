//! `--clean`, what the program volunteers, and `--vocabulary basic`.

use serde_json::json;
use wordpath::engine::{Engine, Request};
use wordpath::{Budget, Index};

use crate::sandbox::{Sandbox, assert_has};

/// The short way from sit to tip is through a rude word.
const WORDS: &str = "sit tit tip sat sap tap tits";

#[test]
fn answers_are_exact_unless_asked_to_be_clean() {
    let sandbox = Sandbox::with(WORDS);
    sandbox.run("ladder sit tip").answers("sit tit tip\n");
    sandbox.run("ladder sit tip --clean").answers("sit sat sap tap tip\n");
    sandbox.pipe("sit tip\ntit tap\n", "batch ladder --clean").answers("sit sat sap tap tip\ntit tip tap\n");
    sandbox.run("neighbors sit --clean").answers("sat\n");
    sandbox.run("longest --letters 3 --clean").answers("sit sat sap tap tip\n");
    sandbox.run("words --match t* --clean").answers("tap\ntip\n");
    sandbox.pipe("ti/ts", "batch grid --list").answers("3\t3\tsit tit tits\n");
    sandbox.pipe("ti/ts", "batch grid --list --clean").answers("1\t1\tsit\n");
    assert_has(&sandbox.json("check ladder sit tit tip --clean"), json!({"code": "avoided_word", "shortest": 5}));
}

#[test]
fn ladder_hints_and_keys_are_always_clean() {
    let sandbox = Sandbox::with(WORDS);
    sandbox.run("ladder sit tip --hint").answers("sat\n");
    sandbox.pipe("sit tip", "batch ladder --hint").answers("sat\n");
    sandbox.run("ladder sit tip --hint --avoid sat").status(1);
    assert!(sandbox.pipe("sit tip", "batch ladder --format html").status(0).out.contains("sa<b>p</b>"));
}

#[test]
fn a_hint_for_a_board_names_no_word_so_its_counts_are_exact() {
    let sandbox = Sandbox::with(WORDS);
    assert_eq!(sandbox.json("grid ti/ts --hint")["count"], 3);
    assert_eq!(sandbox.json("grid ti/ts --hint --clean")["count"], 1);
}

#[test]
fn a_watched_search_stars_offensive_words() {
    let engine = Engine::new(Index::from_words(WORDS.split(' ')).unwrap());
    let watch = |request: serde_json::Value| {
        json!(engine.ask(&Request::from_json(&request.to_string()).unwrap(), &Budget::default()).unwrap().answer)
    };
    let ladder = watch(json!({"command": "watch_ladder", "from": "sit", "to": "tip"})).to_string();
    let board = watch(json!({"command": "watch_grid", "board": "ti/ts"})).to_string();
    assert!(ladder.contains("\"***\"") && !ladder.contains("tit"), "{ladder}");
    assert!(board.contains(r#""letters":"*""#) && board.contains("\"****\"") && !board.contains("tit"), "{board}");
}

#[test]
fn basic_words_go_by_spelling_in_any_list() {
    let sandbox = Sandbox::empty();
    sandbox.write("words.txt", "cat\ncit\nsit\nsat\nsot\n");
    sandbox.write("known.txt", "cit\n");
    sandbox.run("index words.txt --common known.txt").status(0);
    sandbox.run("words --vocabulary basic").answers("cat\nsat\nsit\n");
    sandbox.run("ladder cat sit --vocabulary basic").answers("cat sat sit\n");
    assert_eq!(sandbox.json("generate ladder --letters 3 --steps 2 --vocabulary basic")["ladder"][1], "sat");
    assert_eq!(
        sandbox.json("check grid --board so/ta --vocabulary basic sot")["faults"][0]["code"],
        "outside_vocabulary"
    );
}
