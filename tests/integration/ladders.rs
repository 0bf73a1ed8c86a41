//! `ladder`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn the_built_in_list_answers_with_no_index_built() {
    Sandbox::english().run("ladder COLD warm").answers("cold cord card ward warm\n");
}

#[test]
fn each_question_has_its_text_and_its_json() {
    let sandbox = Sandbox::small();
    for (question, text, object) in [
        ("cat dog", "cat cot cog dog\n", json!({"from": "cat", "to": "dog", "steps": 3})),
        ("cat cat", "cat\n", json!({"ladder": ["cat"], "steps": 0})),
        ("cat dog --all --limit 1", "cat cot cog dog\n", json!({"ladder": ["cat", "cot", "cog", "dog"]})),
        ("cat dog --count", "2\n", json!({"ladders": "2"})),
        ("cat dog --length 5 --count", "5\n", json!({"ladders": "5"})),
        ("cat dog --hint", "cot\n", json!({"next": "cot", "steps": 3})),
        ("cat cat --hint", "cat\n", json!({"next": "cat", "steps": 0})),
        ("cat dog --avoid cog", "cat cot dot dog\n", json!({"steps": 3})),
        ("cat cog --via cut", "cat cut cot cog\n", json!({"steps": 3})),
        ("at coat --moves add", "at cat coat\n", json!({"steps": 2})),
        ("coat tea --moves change,remove,anagram", "coat cat eat tea\n", json!({"steps": 3})),
    ] {
        sandbox.run(&format!("ladder {question}")).answers(text);
        assert_has(&sandbox.json(&format!("ladder {question}")), object);
    }
    sandbox.run("ladder cat dog --all").answers("cat cot cog dog\ncat cot dot dog\n");
    sandbox.run("ladder cat cot --length 3").answers("cat cut cot\n");
}

#[test]
fn no_ladder_comes_with_the_first_reason_that_applies() {
    let sandbox = Sandbox::small();
    for (ends, options, code) in [
        ("cat dgos", "", "unknown_word"),
        ("cat coat", "--avoid cat", "different_lengths"),
        ("cat emu", "--avoid cot", "not_connected"),
        ("cat dog", "--avoid cot,cut", "no_match"),
        ("cat dog", "--avoid dog", "no_match"),
        ("cat dog", "--length 3", "no_match"),
    ] {
        let line = format!("ladder {ends} {options}");
        sandbox
            .run(&line)
            .status(1)
            .prints(&format!("There is no word ladder between {}\n", ends.replace(' ', " and ")));
        sandbox.run(&format!("{line} --count")).status(1).prints("0\n");
        assert_has(&sandbox.json(&line), json!({"ladder": null, "code": code}));
        assert_has(&sandbox.json(&format!("{line} --count")), json!({"ladders": "0", "code": code}));
    }
    assert_has(&sandbox.json("ladder cat dgo"), json!({"word": "dgo"}));
    sandbox.run("ladder cat dgo").says("words.txt").says("did you mean dog");
    sandbox.run("ladder cat coat").says("different lengths");
}

#[test]
fn tiers_break_ties_and_limit_the_words_between() {
    let sandbox = Sandbox::small();
    sandbox.run("ladder cat dog --vocabulary common").status(0).says("has no tiers");
    sandbox.write("easy.txt", "cot\ndot\ncut\n");
    sandbox.run("index words.txt --common easy.txt").status(0);
    sandbox.run("ladder cat dog").answers("cat cot dot dog\n");
    sandbox.pipe("cat dog\n", "batch ladder").answers("cat cot dot dog\n");
    sandbox.run("ladder cat dog --all --vocabulary standard").answers("cat cot dot dog\n");
}

#[test]
fn words_to_avoid_can_come_from_a_file() {
    let sandbox = Sandbox::small();
    for (list, ladder) in [("COG\r\n", "cat cot dot dog\n"), ("", "cat cot cog dog\n")] {
        sandbox.write("used.txt", list);
        sandbox.run("ladder cat dog --avoid @used.txt").answers(ladder);
    }
    sandbox.run("ladder cat dog --avoid @gone.txt").fails("gone.txt");
}

#[test]
fn options_that_cannot_both_hold_are_refused() {
    let sandbox = Sandbox::small();
    for one in ["--via cot", "--hint"] {
        for many in ["--all", "--length 4", "--count"] {
            sandbox.run(&format!("ladder cat dog {one} {many}")).fails("two different questions; drop");
        }
    }
}

#[test]
fn profanity_is_never_suggested() {
    let run = Sandbox::with("shit shot ship").run("ladder shut shot").says("did you mean shot?");
    assert!(!run.err.contains("shit"));
}

#[test]
fn control_characters_are_never_echoed() {
    let sandbox = Sandbox::small();
    for line in
        ["ladder cat '\x1b[2J'", "grid 'ab/c\x1b'", "info --index '\x1b[2J'", "'\x1b[2J'", "check ladder '\x1b'"]
    {
        let run = sandbox.run(line);
        assert!(!(run.out + &run.err).contains('\x1b'), "{line:?}");
    }
}

#[test]
fn shared_options_stand_before_or_after_the_command() {
    let sandbox = Sandbox::small();
    sandbox.run("--output answer.txt --threads 1 ladder cat cot --time").answers("").says("time: ");
    assert_eq!(sandbox.read("answer.txt"), b"cat cot\n");
    assert!(sandbox.run("--color always ladder cat cot").out.contains('\x1b'));
    sandbox.run("--version").answers(concat!("wordpath ", env!("CARGO_PKG_VERSION"), "\n"));
}
