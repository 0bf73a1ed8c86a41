//! `grid`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

fn words(sandbox: &Sandbox, options: &str) -> String {
    let answer = sandbox.json(&format!("grid {options}"));
    Vec::from_iter(answer["words"].as_array().unwrap().iter().map(|found| found["word"].as_str().unwrap())).join(" ")
}

#[test]
fn a_board_has_its_text_and_its_json() {
    let sandbox = Sandbox::small();
    sandbox.run("grid tdg/aey/sil --ways 4").answers("The following 2 words were found:\n\n\teasily\n\teat\n");
    sandbox.run("grid tdg/aey/sil --limit 1").answers("The following 1 of 5 words were found:\n\n\tdaily\n");
    sandbox.run("grid xx/xx").status(1).prints("The following 0 words were found:\n\n");
    let eat = json!({"word": "eat", "score": 1, "path": [[1, 2], [2, 1], [1, 1]]});
    assert_eq!(
        sandbox.json("grid TE/A_ --limit 1"),
        json!({"rows": [["t", "e"], ["a", "."]], "count": 2, "score": 2, "words": [eat]})
    );
}

#[test]
fn rules_and_orders() {
    let sandbox = Sandbox::small();
    for (options, wanted) in [
        ("", "daily easily eat tail tea"),
        ("--min 2 --max 3", "at eat tea"),
        ("--sort length", "easily daily tail eat tea"),
        ("--sort score", "easily daily eat tail tea"),
        ("--through 2,3", "daily easily"),
    ] {
        assert_eq!(words(&sandbox, &format!("tdg/aey/sil {options}")), wanted, "{options}");
    }
    for (scoring, score) in [("boggle", 8), ("wordhunt", 2800), ("letters", 21)] {
        assert_has(&sandbox.json(&format!("grid tdg/aey/sil --scoring {scoring}")), json!({"score": score}));
    }
    assert_eq!(
        [words(&sandbox, "qi/t."), words(&sandbox, "qi/t. --qu"), words(&sandbox, "*i/tq")],
        ["", "quit", "quit"]
    );
    sandbox.run("grid tdg/aey/sil --min 5 --max 4").fails("give --min 4, or give --max 5");
    sandbox.run("grid tdg/aey/sil --through 4,1").fails("outside the 3x3 board");
}

#[test]
fn show_draws_the_path_or_says_why_not() {
    let sandbox = Sandbox::small();
    let drawn = sandbox.run("grid tdg/aey/sil --show EASILY").status(0).out;
    assert!(drawn.ends_with("easily:\nt   d   g\n\nA ← E   Y\n↓       ↑\nS → I → L\n"), "{drawn}");
    sandbox.run("grid tdg/aey/sil --show dog").status(1).says("cannot be traced");
}

#[test]
fn words_hidden_by_the_default_length_are_mentioned() {
    let sandbox = Sandbox::with("abcdefghijklmnop abc");
    sandbox.run("grid abcdefghijklmnop/").says("give --max 255");
    assert_eq!(sandbox.run("grid abcdefghijklmnop/ --max 15").err, "");
    assert_eq!(words(&sandbox, "abcdefghijklmnop/ --max 16"), "abc abcdefghijklmnop");
}

#[test]
fn sixteen_blanks_find_every_word_that_fits() {
    let sandbox = Sandbox::english();
    let lengths = sandbox.json("info")["lengths"].as_array().unwrap()[2..15].to_vec();
    let fitting: u64 = lengths.iter().map(|length| length["words"].as_u64().unwrap()).sum();
    assert_has(&sandbox.json("grid ???????????????? --limit 0"), json!({"count": fitting}));
}
