//! A player's options: paths, the swiping order, hints, points and a table of players.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

fn sandbox() -> Sandbox {
    Sandbox::with("eat tea teal teals ale late")
}

#[test]
fn stems_stand_together_and_the_best_come_first() {
    let listed = "The following 3 of 6 words were found:\n\n\
        \tteal\t1,1 1,2 2,1 2,2\n\tteals\t1,1 1,2 2,1 2,2 2,3\n\tale\t2,1 2,2 1,2\n";
    sandbox().run("grid tex/als --paths --sort stem --limit 3").answers(listed);
}

#[test]
fn a_pattern_and_found_words_change_the_count() {
    assert_has(&sandbox().json("grid tex/als --match 'te*' --avoid tea"), json!({"count": 2, "score": 3}));
}

#[test]
fn a_hint_counts_by_length_and_tile_and_names_no_word() {
    let hint = sandbox().json("grid tex/als --hint --match 'te*'");
    let wanted =
        json!({"lengths": {"3": 1, "4": 1, "5": 1}, "starts": [[3, 0, 0], [0, 0, 0]], "uses": [[3, 3, 0], [3, 2, 1]]});
    assert_has(&hint, wanted);
    assert!(!hint.to_string().contains("tea"));
}

#[test]
fn points_come_from_a_table_or_from_letters_and_bonuses() {
    let sandbox = sandbox();
    assert_has(&sandbox.json("grid tex/als --match teals --scoring 0,0,1,+3"), json!({"score": 7}));
    let valued = sandbox.json("grid te/at --match tea --values t=2,e=1 --bonus 2,2=tl --bonus 1,2=dw --scoring 0,0,5");
    assert_eq!(valued["words"][0], json!({"word": "tea", "score": 19, "path": [[2, 2], [1, 2], [2, 1]]}));
    sandbox.run("grid te/at --values scrabble --bonus 3,1=dl").fails("outside");
    sandbox.run("grid te/at --bonus 1,1=dl").fails("--values");
}

#[test]
fn a_word_that_two_players_found_scores_for_neither() {
    let sandbox = sandbox();
    sandbox.write("a", "tea teals emu");
    sandbox.write("b", "TEA\nale\n");
    let players = json!([
      {"name": "A", "score": 2, "words": ["teals"], "shared": ["tea"], "extra": ["emu"]},
      {"name": "B", "score": 1, "words": ["ale"], "shared": ["tea"], "extra": []},
    ]);
    assert_eq!(
        sandbox.json("check grid --board tex/als --player A=a --player B=b"),
        json!({"players": players, "missing": ["eat", "late", "teal"]})
    );
}

#[test]
fn small_questions_that_once_had_no_end_are_answered() {
    let sandbox = Sandbox::english();
    assert_eq!(sandbox.run("ladder able ugly --length 20 --limit 1").status(0).out.split(' ').count(), 20);
    assert!(sandbox.json("grid ????/????/????/..../???? --limit 1")["count"].as_u64() > Some(100_000));
}

#[test]
fn a_board_has_a_difficulty_only_if_its_command_gives_one() {
    let sandbox = Sandbox::english();
    let board = |options: &str| sandbox.run(&format!("generate grid --seed 1 {options}")).status(0).out;
    assert_eq!(board("--difficulty hard"), board("--vocabulary common --min-words 16 --max-words 48"));
    sandbox.pipe("set difficulty mixed\ngenerate grid --seed 1\n", "").answers(&board(""));
}

#[test]
fn a_game_warns_of_an_entry_that_cannot_be_avoided() {
    for game in ["ladder teal teal", "grid tex/als"] {
        sandbox().pipe("", &format!("play {game} --avoid c4t")).status(0).says("avoiding it changes nothing");
    }
}
