//! Ladders for a class: clues, puzzles from a spelling list, and keys in common words.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// Two ladders lead from `gato` to `pata`.
fn spanish() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("es.txt", "gato\ngata\npato\npata\n");
    sandbox.write("own.txt", "gato: maúlla\npato: nada y <vuela>\npata: la pierna de un animal\n");
    sandbox.run("index es.txt --language es --common es.txt").status(0);
    sandbox
}

#[test]
fn basic_rungs_have_a_childs_clue() {
    let written = include_str!("../../index/english/clues.txt");
    let clues: Vec<&str> = written.lines().filter_map(|line| Some(line.split_once(": ")?.1)).collect();
    for letters in 3..=5 {
        let line = format!("generate ladder --letters {letters} --vocabulary basic --clues --puzzles 40 --seed 1");
        for puzzle in Sandbox::english().run(&format!("{line} --format json")).status(0).objects() {
            let (rungs, given) = (&texts(&puzzle["ladder"])[1..], texts(&puzzle["clues"]));
            assert_eq!(rungs.len(), given.len());
            for (word, clue) in rungs.iter().zip(given) {
                assert!(clues.contains(&clue), "{word}: {clue}");
                assert!(!clue.split(|c: char| !c.is_alphabetic()).any(|part| part == *word), "{word}: {clue}");
            }
        }
    }
}

#[test]
fn another_language_takes_its_clues_from_the_user() {
    let sandbox = spanish();
    let line = "generate ladder --to pata --steps 2 --clues --seed 1";
    sandbox.run(line).fails("give --meanings FILE");
    let clues = ["nada y <vuela>", "la pierna de un animal"];
    let puzzle = sandbox.json(&format!("{line} --meanings own.txt"));
    assert_has(&puzzle, json!({"ladder": ["gato", "pato", "pata"], "clues": clues, "solutions": "2"}));

    let text = sandbox.run(&format!("{line} --meanings own.txt")).status(0).out;
    assert_eq!(text, "gato pata\n# 1. nada y <vuela>\n# 2. la pierna de un animal\n");
    sandbox.pipe(text, "batch ladder").answers("gato gata pata\n");

    sandbox.write("few.txt", "pata: la pierna de un animal\n");
    sandbox.run(&format!("{line} --meanings few.txt")).status(1).says("have a clue; change --meanings");
}

#[test]
fn own_meanings_come_first_unless_they_give_the_word_away() {
    let sandbox = Sandbox::with("cat cot cog");
    sandbox.write("own.txt", "cot: where our baby sleeps\ncog: a cog in a clock\n");
    let line = "generate ladder --to cog --steps 2 --seed 1 --meanings own.txt";
    let puzzles =
        sandbox.run(&format!("{line} --clues --format json")).status(0).says("\"cog\" gives it away").objects();
    let clues = texts(&puzzles[0]["clues"]);
    assert!(clues[0] == "where our baby sleeps" && !clues[1].contains("cog"), "{clues:?}");

    sandbox.run(line).fails("--clues");
    sandbox.run(&format!("{line} --clues --output own.txt")).status(2);
    sandbox.pipe("set meanings own.txt\ngenerate ladder --to cog --steps 2 --seed 1\n", "").answers("cat cog\n");
}

#[test]
fn each_word_of_a_list_starts_a_puzzle_in_order() {
    let sandbox = Sandbox::english();
    sandbox.write("week.txt", "1. Shore\n2. cat\n3. because\n4. pean\n5. cat\n6. qqq\n");
    let run =
        sandbox.run("generate ladder --from @week.txt --vocabulary basic --clues --seed 1 --format json").status(1);
    let puzzles = run.says("found 4 of 6").says("\"because\" (no allowed word").says("\"qqq\" (not in").objects();
    assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| &puzzle["from"])), ["shore", "cat", "pean", "cat"]);
    assert_ne!(puzzles[1]["to"], puzzles[3]["to"]);
    assert!(puzzles.iter().all(|puzzle| puzzle["steps"] == texts(&puzzle["clues"]).len()));

    let mixed =
        sandbox.run("generate ladder --from rain,cat,shore --difficulty mixed --format json").status(0).objects();
    assert_eq!(Vec::from_iter(mixed.iter().map(|puzzle| &puzzle["difficulty"])), ["easy", "medium", "hard"]);

    sandbox.write("empty.txt", "# none yet\n");
    sandbox.run("generate ladder --from @empty.txt").fails("holds no words");
    sandbox.run("generate ladder --from cat --puzzles 2").fails("--puzzles");
}

#[test]
fn a_first_word_needs_no_clue() {
    let sandbox = spanish();
    sandbox.write("rungs.txt", "pato: nada y vuela\npata: la pierna de un animal\n");
    let puzzle = sandbox.json("generate ladder --from gato --steps 2 --clues --meanings rungs.txt");
    assert_has(&puzzle, json!({"ladder": ["gato", "pato", "pata"]}));
}

/// The text of a worksheet's puzzles and of its key, with no markup and no spaces.
fn printed(page: &str) -> [String; 2] {
    let (puzzles, key) = page.split_once("</style>").unwrap().1.split_once("id=\"answers\"").unwrap();
    let text = |html: &str| String::from_iter(html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)));
    [puzzles, key].map(|html| text(html).to_lowercase().replace(char::is_whitespace, ""))
}

#[test]
fn a_key_keeps_to_common_words_unless_a_vocabulary_is_chosen() {
    let sandbox = Sandbox::empty();
    sandbox.write("common.txt", "cat\ncan\ncon\ncog\n");
    sandbox.write("words.txt", "cat\ncan\ncon\ncog\ncag\nzag\n");
    sandbox.run("index words.txt --common common.txt").status(0);
    let key = |run: crate::sandbox::Run| printed(&run.status(0).out)[1].clone();

    let common = key(sandbox.pipe("cat cog\n", "batch ladder --format html"));
    assert!(common.contains("can") && !common.contains("cag"), "{common}");
    assert!(key(sandbox.pipe("cat cog\n", "batch ladder --format html --vocabulary all")).contains("cag"));
    assert!(key(sandbox.pipe("cat zag\n", "batch ladder --format html").says("its key has cag")).contains("cag"));
}

#[test]
fn a_request_in_json_chooses_a_vocabulary_by_naming_it() {
    use wordpath::engine::{Engine, Request};
    use wordpath::{Budget, Index, Lexicon, Tier, picture};

    let mut lexicon = Lexicon::new(Default::default());
    for word in ["cat", "can", "con", "cog", "cag"] {
        lexicon.add_word(word, if word == "cag" { Tier::Rare } else { Tier::Common });
    }
    let engine = Engine::new(Index::build(lexicon).unwrap());
    for (more, has_rare_word) in [("", false), (r#", "vocabulary": "all""#, true)] {
        let request = Request::from_json(&format!(r#"{{"command": "batch_ladder", "pairs": [["cat", "cog"]]{more}}}"#));
        let sheet = picture::draw(&engine, &request.unwrap(), &picture::Kind::Html { title: None }, &Budget::default());
        assert_eq!(printed(&sheet.unwrap().answer.text)[1].contains("cag"), has_rare_word);
    }
}

#[test]
fn a_teachers_pairs_go_by_way_of_the_teachers_clues() {
    let sandbox = Sandbox::with("cat cot cog dot dog zzz zzq");
    sandbox.write("own.txt", "cot: a bed\ndot: a spot\n");
    let line = "batch ladder --format html --clues";
    let [_, key] = printed(&sandbox.pipe("cat dog\n", &format!("{line} --meanings own.txt")).status(0).out);
    assert!(key.contains("dot") && !key.contains("cog"), "{key}");

    let run = sandbox.pipe("cat dog\nzzz zzq\ncat zzz\n", line).status(1);
    let run = run.says("left off: zzz to zzq (\"zzq\" has no clue), cat to zzz (").says("give --meanings FILE");
    assert_eq!(run.out.matches("<article style").count(), 1);
    let run = sandbox.pipe("cat cot\nnonsense\n", "batch ladder --clues --meanings own.txt").status(2);
    assert!(run.out.starts_with("cat cot\n# 1. a bed\nerror: "), "{}", run.out);

    let sandbox = spanish();
    let [_, key] = printed(&sandbox.pipe("gato pata\n", &format!("{line} --meanings own.txt")).status(0).out);
    assert!(key.contains("pato") && !key.contains("gata"), "{key}");
    sandbox.write("few.txt", "pata: la pierna de un animal\n");
    sandbox
        .pipe("gato pata\n", &format!("{line} --meanings few.txt"))
        .status(1)
        .says("a word with no clue); change --meanings");
}

#[test]
fn a_sheet_with_no_puzzle_is_not_written() {
    let sandbox = Sandbox::small();
    sandbox.write("sheet.html", "last week");
    for (line, remedy) in [
        ("generate ladder --letters 9", "change --letters"),
        ("generate ladder --from zzz", "change --from"),
        ("batch ladder", "such as cold warm"),
        ("batch grid", "such as tdg/aey/sil"),
        ("generate grid --size 2 --contains elephant", "--size"),
    ] {
        let run = sandbox.pipe("# no pairs\n", &format!("{line} --format html --output sheet.html"));
        run.status(1).says("error: the worksheet would be empty").says(remedy);
        assert_eq!(sandbox.read("sheet.html"), b"last week");
    }
}

#[test]
fn only_a_word_that_the_user_named_gets_a_dictionarys_text() {
    let sandbox = Sandbox::english();
    let line = "generate grid --straight --contains rain,aardvark --clues --seed 1 --format json";
    let [adults, childrens] = ["", " --vocabulary basic"].map(|more| {
        let run = sandbox.run(&format!("{line}{more}")).status(0).says("no clue was written for \"aardvark\",");
        run.objects()[0]["hidden"][0]["clue"].as_str().unwrap().to_owned()
    });
    assert!(include_str!("../../index/english/adult_clues.txt").contains(&format!("\nrain: {adults}\n")));
    assert!(include_str!("../../index/english/clues.txt").contains(&format!("\nrain: {childrens}\n")));
}

#[test]
fn a_clue_that_matches_no_word_is_named() {
    let sandbox = Sandbox::english();
    sandbox.write("own.txt", "acident: a crash\nzorp: our robot\nsnow: white stuff\n");
    let run = sandbox.run("generate grid --straight --contains accident,Zorp --clues --meanings own.txt --seed 1");
    run.status(0).says("your meaning of \"acident\" matches no word");
}
