//! Solving a word search from its list.

use crate::sandbox::Sandbox;

const ROWS: &str = "BEARX\nXLIKE\nOTTER\n";
const SPACED: &str = "B E A R X\nX L I K E\nO T T E R\n";

#[test]
fn entries_are_found_in_the_order_given_and_the_missing_are_named() {
    let sandbox = Sandbox::small();
    let run = sandbox.run("grid plutox/xaxxxo/hotdog/xxxxxx/otulpx --straight --find 'Pluto, hot dog, zebra, é'");
    run.status(1).prints("Pluto\t1,1-1,5 5,5-5,1\nhot dog\t3,1-3,6\nzebra\tnot found\né\tnot found\n");
    sandbox.run("grid zq/xj --find zxjq").answers("zxjq\t1,1-1,2\n");
    sandbox.run("grid cafe/xxxx --straight --find café").answers("café\t1,1-1,4\n");
    sandbox.write("wrapped.txt", "zq, xj,\nqz, jx\n");
    let run = sandbox.run("grid zq/xj --straight --find @wrapped.txt");
    run.answers("zq\t1,1-1,2\nxj\t2,1-2,2\nqz\t1,2-1,1\njx\t2,2-2,1\n");
    sandbox.run("grid zq/xj --find r2d2").fails("change --find");
}

#[test]
fn a_puzzle_is_read_with_its_list() {
    let sandbox = Sandbox::small();
    for text in [
        format!("{ROWS}\notter\ntiger\nbear\n"),
        format!("{ROWS}otter\ntiger\nbear\n"),
        format!("{SPACED}otter, tiger, bear\n"),
        format!("Animals\n\notter\ntiger\nbear\n\n{SPACED}"),
        format!("otter,tiger,bear\n{}", SPACED.replace(' ', ",")),
        format!("In the wild\nFind them all.\n\n{SPACED}\nWords to find:\n1. otter   2. tiger\n3. bear\n"),
        format!("{}\nWORD LIST\notter    tiger\nbear\n\n", SPACED.replace('\n', "\n\n")),
        format!("{SPACED}\n☐ otter\n☐ tiger\n☐ bear\n"),
        format!("{SPACED}\notter\ntiger\nbear\n\nAnswers on page 12.\n"),
        format!("{SPACED}\notter,\ntiger and bear.\n"),
        format!("{SPACED}\notter • tiger • bear\n"),
        format!("{SPACED}\notter / tiger / bear\n"),
        format!("{SPACED}\notter (5)\ntiger (5)\nbear (4)\n"),
        "B E A R X   otter\nX L I K E   tiger\nO T T E R   bear\n".into(),
        "B,E,A,R,X,,otter\nX,L,I,K,E,,tiger\nO,T,T,E,R,,bear\n".into(),
        "B\tE\tA\tR\tX\totter\ttiger\nX\tL\tI\tK\tE\tbear\nO\tT\tT\tE\tR\n".into(),
        format!("3 5\n{ROWS}\nWords: otter tiger bear\n"),
    ] {
        let run = sandbox.pipe(&text, "grid --straight");
        assert_eq!(run.out, "otter\t3,1-3,5\ntiger\tnot found\nbear\t1,1-1,4\n", "{text}{}", run.err);
    }
}

#[test]
fn rows_are_not_taken_for_a_list() {
    let sandbox = Sandbox::small();
    let rows =
        |text: &str| sandbox.pipe(text, "grid --straight --format json").objects()[0]["rows"].as_array().unwrap().len();
    assert_eq!(rows(&format!("{ROWS}\nQWERT\nASDFG\n")), 5);
    assert_eq!(rows(&format!("{ROWS}\nOTTER\nTIGER\n")), 3);
    assert_eq!(rows(&format!("My bear\n\n{ROWS}")), 3);
    sandbox.pipe("BEARX\nXLIK\nOTTER\nQWERT\n\notter\n", "grid --straight").fails("row 2");
}

#[test]
fn a_straight_word_may_be_long() {
    let sandbox = Sandbox::with("responsibilities\n");
    sandbox.run("check grid --straight --board responsibilities/ responsibilities").status(0);
}

#[test]
fn filler_hides_the_letters_of_its_theme() {
    let sandbox = Sandbox::english();
    let grid = |theme: &str, seed| {
        let run = sandbox.run(&format!("generate grid --straight --contains {theme} --seed {seed}")).status(0);
        run.out.lines().next().unwrap().replace('/', "")
    };
    for seed in 0..5 {
        assert!(!grid("кот,дом,мир", seed).contains(|c: char| c.is_ascii()));
        assert!(!grid("ねこ", seed).contains(|c: char| c.is_ascii()));
        assert!(grid("Dvořák,Bach,Mozart,Chopin", seed).matches('ř').count() > 1);
    }
}

#[test]
fn a_word_that_another_spells_is_warned_of() {
    let sandbox = Sandbox::small();
    let run = sandbox.run("generate grid --straight --contains rain,rainbow,stop,pots --seed 1").status(0);
    run.says("\"rain\" is on two lines, since \"rainbow\" spells it").says("\"stop\" spells it backwards");
}

#[test]
fn pictures_ring_the_words_and_keep_text_as_text() {
    let sandbox = Sandbox::small();
    for format in ["svg", "html"] {
        let run = sandbox.pipe(ROWS, &format!("grid --straight --find \"otter,it's\" --format {format}")).status(1);
        assert_eq!(run.out.matches("class=\"ring\"").count(), 1);
        assert!(run.out.contains("s (not found)"), "{}", run.out);
    }
    let made = sandbox.run("generate grid --straight --contains rain --format svg --lowercase --seed 1").status(0).out;
    let picture = roxmltree::Document::parse(&made).unwrap();
    let texts: Vec<_> =
        picture.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text()).collect();
    assert!(
        texts.contains(&"rain") && texts.contains(&"r") && !texts.contains(&"R") && !made.contains("class=\"ring\"")
    );
}

#[test]
fn a_bare_sheet_has_only_its_title_and_its_puzzles() {
    let sandbox = Sandbox::english();
    let sheet = |options| sandbox.pipe("cold warm\n", &format!("batch ladder --clues --format html {options}")).out;
    for mark in ["<span>Date", "Start at the top", "class=\"changes\"", "<span>C</span>"] {
        assert!(sheet("").contains(mark) && !sheet("--bare --lowercase").contains(mark), "{mark}");
    }
    sandbox.run("generate grid --bare").fails("--format html");
}
