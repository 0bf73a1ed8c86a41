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
fn a_watched_search_passes_over_offensive_words() {
    let engine = Engine::new(Index::from_words(WORDS.split(' ')).unwrap());
    let watch = |request: serde_json::Value| {
        json!(engine.ask(&Request::from_json(&request.to_string()).unwrap(), &Budget::default()).unwrap().answer)
    };
    let ladder = watch(json!({"command": "watch_ladder", "from": "sit", "to": "tip"})).to_string();
    assert!(ladder.contains("sap") && !ladder.contains("tit"), "{ladder}");

    let (mut path, mut traced) = (String::new(), Vec::new());
    for event in watch(json!({"command": "watch_grid", "board": "ti/ts"})).as_array().unwrap() {
        match event["event"].as_str().unwrap() {
            "enter" => path += event["letters"].as_str().unwrap(),
            "leave" => _ = path.pop().unwrap(),
            _ => {}
        }
        traced.push(path.clone());
    }
    assert!(traced.contains(&"sit".into()) && !traced.iter().any(|path| path.starts_with("tit")), "{traced:?}");
    assert_eq!(path, "");
}

#[test]
fn a_sensitive_word_is_never_set_but_may_be_named_or_played() {
    let sandbox = Sandbox::with("deal dead read real seal");
    let set = sandbox.run("generate ladder --letters 4 --steps 1-3 --reuse-ends --puzzles 99 --format json").status(1);
    assert!(set.out.contains("read") && !set.out.contains("dead"), "{set:?}");
    assert_eq!(sandbox.json("generate ladder --from dead --steps 1")["from"], "dead");
    assert_eq!(sandbox.json("generate ladder --to dead --steps 1")["to"], "dead");
    sandbox.run("ladder deal read --clean").answers("deal dead read\n");
    sandbox.run("check ladder deal dead read --clean").status(0);
    assert!(sandbox.pipe(":hint", "play ladder deal read").out.contains("Try real"));
    assert!(sandbox.pipe("deal read", "batch ladder --format html").status(0).out.contains("<b>r</b>eal"));
}

#[test]
fn a_dictionary_that_is_named_for_a_language_has_its_filter_and_keeps_its_accents() {
    let sandbox = Sandbox::empty();
    for name in ["fr_FR", "xx"] {
        sandbox.write(format!("{name}.dic"), "3\nbite\nenculé\nété\n");
        sandbox.write(format!("{name}.aff"), "SET UTF-8\n");
    }
    sandbox.run("words --clean --dict fr_FR.dic").answers("été\n");
    sandbox.run("words --clean --dict xx.dic").answers("bite\nété\n");
}

#[test]
fn filler_spells_no_rude_word_of_any_language() {
    let sandbox = Sandbox::with("kkkk kkkkk pütä tütä papä");
    let boards = sandbox.run("generate grid --straight --contains papä --size 12 --puzzles 20 --seed 1").status(0).out;
    assert!(boards.contains("kk") && !boards.contains("kkk") && !boards.contains("pütä"), "{boards}");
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

#[test]
fn a_key_that_cannot_avoid_a_sensitive_word_names_it() {
    let sheet = |words| Sandbox::with(words).pipe("hill kiln\n", "batch ladder --format html").status(0);
    sheet("hill kill kiln").says("can keep to words that suit a class, so its key has kill");
    assert_eq!(sheet("hill kill kiln hilt kilt").err, "");
}
