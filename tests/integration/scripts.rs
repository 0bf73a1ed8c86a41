//! Commands and games from a pipe.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn a_script_goes_on_after_an_error_and_says_so_at_the_end() {
    let sandbox = Sandbox::small();
    sandbox.pipe("# note\n\nladder cat emu --count\nladder cat cot\nquit\nnonsense\n", "").answers("0\ncat cot\n");
    sandbox.pipe("ladr cat cot\ncat cot\nladder cat cot\n", "").status(2).prints("cat cot\n").says("'ladder'");
}

#[test]
fn in_json_errors_are_objects_and_long_answers_have_an_end() {
    let script = "ladder cat dog --all\nnonsense\ngrid ab/c\nladder cat cot\n";
    let answers = Sandbox::small().pipe(script, "--format json").status(2).objects();
    let wanted = [
        json!({"steps": 3}),
        json!({"steps": 3}),
        json!({"end": true}),
        json!({"code": "unknown_command"}),
        json!({"code": "bad_board"}),
        json!({"steps": 1}),
    ];
    assert_eq!(answers.len(), wanted.len());
    answers.iter().zip(wanted).for_each(|(answer, wanted)| assert_has(answer, wanted));
}

#[test]
fn settings_the_last_board_and_the_dictionary_are_kept() {
    let sandbox = Sandbox::small();
    sandbox.write("other.txt", "gel\nget\nled\n");
    let script = "set ways 4\ngrid tdg/aey/sil\ngrid --ways 8\nunset ways\nuse other.txt\ngrid --min 3\ngrid\nge\nlx\n";
    let answers = sandbox.pipe(script, "--format json").status(0).objects();
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer["count"].clone())), [2, 5, 3, 1]);
    sandbox
        .pipe("set ways 5\nset wyas 4\nuse gone\nladder cat cot\n", "")
        .prints("cat cot\n")
        .says("did you mean ways");
}

#[test]
fn help_completions_and_the_manual_come_from_the_grammar() {
    let sandbox = Sandbox::empty();
    let help = sandbox.pipe("help grid\n", "").status(0).out;
    assert!(help.contains("--through") && help.contains("Examples:"), "{help}");
    for line in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = sandbox.run(line).status(0).out;
        assert!(text.contains("neighbors") && text.contains("vocabulary"), "{line}");
    }
}

#[test]
fn watching_needs_a_terminal() {
    for line in ["ladder cat dog --watch", "grid teax --watch"] {
        Sandbox::small().run(line).fails("needs a terminal");
    }
}

#[test]
fn a_seed_repeats_a_game() {
    let sandbox = Sandbox::english();
    for game in ["ladder", "grid"] {
        let play = |seed| sandbox.pipe(":hint\n:pass\n:quit\n", &format!("play {game} --seed {seed}")).status(0).out;
        assert!(play(1) == play(1) && play(1) != play(2), "{game}");
    }
}

#[test]
fn the_computer_plays_by_its_strength_and_never_profanity() {
    let sandbox = Sandbox::with("shit this hits shift");
    for (strength, plays_long_words) in [("easy", false), ("hard", true)] {
        let game = sandbox.pipe(":pass\n", &format!("play grid shi/.tf --strength {strength}")).status(0).out;
        assert_eq!((game.contains("plays shift"), game.contains("shit")), (plays_long_words, false), "{game}");
    }
}
