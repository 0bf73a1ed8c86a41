//! What the pupil and the teacher each see on a printed sheet.

use crate::sandbox::Sandbox;

/// The HTML of the pupil's pages, and that of the key.
fn printed(sandbox: &Sandbox, input: &str, command: &str) -> (String, String) {
    let html = sandbox.pipe(input, &format!("{command} --format html")).status(0).out;
    let (sheet, key) = html.split_once("<body").unwrap().1.split_once("id=\"answers\"").unwrap();
    (sheet.into(), key.into())
}

#[test]
fn a_ladder_with_clues_marks_the_box_that_changes_and_keeps_its_last_word_back() {
    let sandbox = Sandbox::small();
    sandbox.write("clues.txt", "cot: a <small> bed\ncut: a wound\nhut: a shed\n");
    let (sheet, key) = printed(&sandbox, "cat hut", "batch ladder --clues --meanings clues.txt");
    let boxes = sheet.replace("<span class=\"changes\"></span>", "#").replace("<span></span>", "_");
    assert!(boxes.contains("_#_</div><p dir=\"auto\">a wound<") && boxes.contains("#__</div><p dir=\"auto\">a shed<"));
    assert!(sheet.contains("<span>C</span>") && !sheet.contains("<span>H</span>"), "{sheet}");
    assert!(key.contains("cat – c<b>u</b>t – <b>h</b>ut"), "{key}");

    let (sheet, _) = printed(&sandbox, "coat cot", "batch ladder --moves change,remove --clues --meanings clues.txt");
    assert!(sheet.contains("a &lt;small&gt; bed <small>(remove a letter)") && !sheet.contains("changes"), "{sheet}");
}

#[test]
fn a_key_says_whether_its_words_are_common() {
    let sandbox = Sandbox::english();
    assert!(printed(&sandbox, "head tail", "batch ladder").1.contains("keeps to common words. "));
    let (_, key) = printed(&sandbox, "head tail", "batch ladder --vocabulary all");
    assert!(key.contains("t<b>a</b>al*") && key.contains("except those with a star"), "{key}");
    assert!(printed(&sandbox, "te/ax", "batch grid --vocabulary common").1.contains("only common words"));
    assert!(!printed(&sandbox, "te/ax", "batch grid").1.contains("common"));
}

#[test]
fn each_word_search_is_a_handout_that_lists_its_words_and_has_them_ringed_in_the_key() {
    let command = "generate grid --straight --contains 'Ice cream,cake,tea' --puzzles 2 --seed 1";
    let (sheet, key) = printed(&Sandbox::small(), "", command);
    assert_eq!([sheet.matches("<header>").count(), sheet.matches(">Ice cream</li>").count()], [2, 2]);
    assert_eq!([sheet.matches("\"ring\"").count(), key.matches("\"ring\"").count()], [0, 6]);
}

#[test]
fn a_board_with_a_theme_lists_clues_and_draws_each_path() {
    let sandbox = Sandbox::small();
    sandbox.write("clues.txt", "zorp: our class robot\n");
    let command = "generate grid --contains zorp,cat --seed 1 --clues";
    let (sheet, key) = printed(&sandbox, "", &format!("{command} --meanings clues.txt"));
    assert!(sheet.contains(">our class robot (4)</li>") && !sheet.contains("zorp"), "{sheet}");
    assert!(key.matches("<polyline").count() == 2 && key.contains("zorp</figcaption>"), "{key}");

    sandbox.run(&format!("{command} --format html")).fails("no clue is known for zorp").says("--meanings");
    sandbox.run("generate grid --clues").fails("--contains");
    let hidden = &sandbox.json(&format!("{command} --meanings clues.txt"))["hidden"];
    assert!(hidden.as_array().unwrap().iter().any(|entry| entry["clue"] == "our class robot"), "{hidden}");
}

#[test]
fn a_theme_from_a_file_keeps_its_capitals() {
    let sandbox = Sandbox::small();
    sandbox.write("week.txt", "Monday\nrain\n");
    let (sheet, _) = printed(&sandbox, "", "generate grid --size 5 --contains @week.txt --seed 1");
    assert!(sheet.contains(">Monday</li>"), "{sheet}");
}

#[test]
fn a_phrase_in_a_spelling_list_stays_one_entry() {
    let sandbox = Sandbox::english();
    sandbox.write("week.txt", "rain\npost office\ncat\n");
    sandbox.run("generate ladder --from @week.txt --seed 1").status(1).says("found 2 of 3").says("post office");
    sandbox.run("generate ladder --from 'rain cat' --seed 1").status(0);

    sandbox.write("clues.txt", "post office: where stamps are sold\n");
    let (sheet, _) =
        printed(&sandbox, "", "generate grid --straight --contains @week.txt --clues --meanings clues.txt");
    assert!(sheet.contains("where stamps are sold (4, 6)"), "{sheet}");
}

#[test]
fn slips_with_the_names_of_files_are_pointed_out() {
    let sandbox = Sandbox::small();
    sandbox.write("week.txt", "cat\n");
    for command in ["generate grid --straight --contains", "generate grid --contains", "generate ladder --from"] {
        sandbox.run(&format!("{command} week.txt")).fails("put @ before its name");
    }
    sandbox.run("generate grid --straight --contains @week.txt --format html --output week.pdf").says("gets no PDF");
}

#[test]
fn two_ladders_that_must_end_alike_get_a_warning() {
    let run = Sandbox::english().run("generate ladder --from light,night --vocabulary basic --seed 1");
    run.status(0).says("from light and night both end at signs");
}
