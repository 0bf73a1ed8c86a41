//! Puzzles on a theme.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::Sandbox;

fn objects(line: &str) -> Vec<Value> {
    Sandbox::english().run(&format!("{line} --format json")).status(0).objects()
}

fn words_of(theme: &str) -> BTreeSet<String> {
    let words = Sandbox::english().run(&format!("words --theme {theme} --vocabulary common --clean")).status(0).out;
    words.lines().map(String::from).collect()
}

fn ends(puzzle: &Value) -> BTreeSet<String> {
    ["from", "to"].map(|end| puzzle[end].as_str().unwrap().to_owned()).into()
}

#[test]
fn one_command_makes_a_chapter() {
    let food = words_of("food");
    let puzzles = objects("generate ladder --theme food --puzzles 30 --clues --seed 1");
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(ends)).len(), 30);
    assert!(puzzles.iter().all(|puzzle| ends(puzzle).is_subset(&food) && puzzle["theme"] == "food"));
    let mixed = objects("generate ladder --theme animals --puzzles 9 --difficulty mixed --seed 1");
    assert_eq!(mixed.iter().filter(|puzzle| puzzle["difficulty"] == "hard").count(), 3);
}

#[test]
fn a_theme_is_a_name_or_the_users_words() {
    let sandbox = Sandbox::english();
    assert_eq!(ends(&objects("generate ladder --theme Cold,warm,zebra")[0]), ["cold", "warm"].map(String::from).into());
    sandbox.run("generate ladder --theme cold,warm --puzzles 2").status(1).says("found 1 of 2");
    sandbox.run("generate ladder --theme fod").fails("the nearest are food");
}

#[test]
fn each_board_hides_another_choice() {
    let animals = words_of("animals");
    for (options, counts) in
        [("--straight --clues", 12..=12), ("--straight --size 6 --vocabulary basic", 3..=7), ("", 2..=4)]
    {
        let hidden = |board: &Value| {
            let words = board["hidden"].as_array().unwrap().iter();
            BTreeSet::from_iter(words.map(|hidden| hidden["word"].as_str().unwrap().to_owned()))
        };
        let boards = objects(format!("generate grid --theme animals --puzzles 3 --seed 1 {options}").trim_end());
        let choices = BTreeSet::from_iter(boards.iter().map(hidden));
        assert_eq!(choices.len(), 3);
        assert!(choices.iter().all(|words| words.is_subset(&animals) && counts.contains(&words.len())), "{choices:?}");
    }
}

#[test]
fn every_theme_takes_its_turns_at_the_daily_ladder() {
    let days = objects("generate ladder --daily 2027-01-01 --puzzles 1000");
    assert!(days.windows(2).all(|pair| pair[0]["theme"] != pair[1]["theme"]));
    assert_eq!(days.iter().filter(|day| day["theme"].is_null()).count(), 0);
    assert_eq!(BTreeSet::from_iter(days.iter().map(ends)).len(), 1000);
    let themes = objects("themes");
    assert!(themes.len() >= 40);
    for entry in themes {
        let words = words_of(entry["theme"].as_str().unwrap());
        assert!(words.len() >= 60 && entry["words"] == words.len(), "{entry}");
        assert!(days.iter().filter(|day| day["theme"] == entry["theme"]).all(|day| ends(day).is_subset(&words)));
    }
}
