//! Exploring, checking, setting and comparing.

use std::collections::HashSet;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn neighbors_and_longest() {
    let sandbox = Sandbox::small();
    assert_eq!(sandbox.json("neighbors CAT"), json!({"word": "cat", "neighbors": ["cot", "cut", "eat"]}));
    sandbox.run("neighbors cat --moves remove,anagram --avoid cot").answers("act\nat\n");
    sandbox.run("neighbors emu").status(1).prints("");
    sandbox.run("longest --from eat").answers("eat cat cot cog dog\n");
    assert_has(&sandbox.json("longest --letters 3"), json!({"steps": 4}));
    sandbox.run("longest --letters 9").status(1).says("no allowed word of 9 letters");
}

#[test]
fn the_whole_graph_has_each_word_and_each_edge() {
    let sandbox = Sandbox::with("cat cot cog emu at");
    sandbox.run("neighbors --letters 3").answers("cat cot\ncog cot\ncot cat cog\nemu\n");
    sandbox.run("neighbors --letters 3 --avoid cog,emu --moves change,remove").answers("cat at cot\ncot cat\n");
    assert_eq!(sandbox.run("neighbors --letters 3 --format json").objects()[2], sandbox.json("neighbors cot"));
    let dot = sandbox.run("neighbors --letters 3 --moves change,remove --format dot").status(0).out;
    let edges = Vec::from_iter(dot.lines().filter(|line| line.contains("--")).map(|line| line.replace(['"', ' '], "")));
    assert_eq!(edges, ["cat--at;", "cat--cot;", "cog--cot;"]);
    assert!(dot.starts_with("graph ") && dot.contains("\"emu\";"));
    sandbox.run("neighbors --letters 9").status(1).says("no allowed word of 9 letters");
}

#[test]
fn a_proof_lists_its_boards_or_says_that_there_are_none() {
    let sandbox = Sandbox::with("tea eat seat quest");
    sandbox.run("prove --size 2x2").answers("ae/st: 3\nae/ts: 3\nas/te: 3\n");
    assert_has(&sandbox.run("prove --size 1x4 --qu --format json").objects()[0], json!({"count": 1, "score": 2}));
    sandbox.run("prove --size 2x2 --min-score 4").status(1).prints("").says("no board reaches 4 points");
    sandbox.run("prove --size 2x3 --min 7").status(1).prints("").says("no board reaches 1 point");
    for (line, remedy) in [
        ("", "give --size"),
        ("--size 3x6", "--size 3x3"),
        ("--size 2x2 --part 1/2", "give --min-score"),
        ("--size 2x2 --min-score 1 --part 3/2", "from 1/N to N/N"),
        ("--size 2x2 --values scrabble", "--values"),
        ("--size 2x2 --bonus 1,1=dw", "drop --bonus"),
    ] {
        sandbox.run(&format!("prove {line}")).fails(remedy);
    }
}

#[test]
fn a_ladder_is_judged_by_its_first_fault() {
    let sandbox = Sandbox::small();
    assert_eq!(sandbox.json("check ladder cat cut cot"), json!({"valid": true, "length": 3, "shortest": 2}));
    sandbox.write("easy.txt", "cot\n");
    sandbox.run("index words.txt --common easy.txt").status(0);
    for (ladder, word, code) in [
        ("cat cax dog", "cax", "unknown_word"),
        ("cat cog dog", "cog", "not_a_step"),
        ("cat cot cat", "cat", "repeated_word"),
        ("cat cot --from cut", "cat", "wrong_start"),
        ("cat cot --to dog", "cot", "wrong_end"),
        ("cat cot cog --avoid cot", "cot", "avoided_word"),
        ("cat cut cot --vocabulary common", "cut", "outside_vocabulary"),
    ] {
        sandbox.run(&format!("check ladder {ladder}")).status(1);
        assert_has(
            &sandbox.json(&format!("check ladder {ladder}")),
            json!({"valid": false, "word": word, "code": code}),
        );
    }
}

#[test]
fn a_players_words_are_judged() {
    let sandbox = Sandbox::small();
    sandbox.run("check grid --board tdg/aey/sil eat EAT daily").answers("valid: 3 points; 3 words missing\n");
    let verdict = sandbox.json("check grid --board tdg/aey/sil --max 5 daily at dog easily xyz");
    let (missing, extra) = (["eat", "tail", "tea"], ["at", "dog", "easily", "xyz"]);
    assert_has(&verdict, json!({"valid": false, "score": 2, "missing": missing, "extra": extra}));
    let codes = Vec::from_iter(verdict["faults"].as_array().unwrap().iter().map(|fault| fault["code"].clone()));
    assert_eq!(codes, ["too_short", "not_on_board", "too_long", "unknown_word"]);
}

#[test]
fn a_year_of_ladders_is_fair() {
    let sandbox = Sandbox::english();
    let puzzles = sandbox.run("generate ladder --letters 5 --steps 5 --puzzles 365 --seed 1").status(0).out;
    assert_eq!(puzzles.split_whitespace().collect::<HashSet<_>>().len(), 2 * 365);
    for vocabulary in ["all", "common"] {
        let ladders =
            sandbox.pipe(&puzzles, &format!("batch ladder --vocabulary {vocabulary} --format json")).objects();
        assert!(ladders.len() == 365 && ladders.iter().all(|ladder| ladder["steps"] == 5));
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    let sandbox = Sandbox::english();
    for threads in [1, 3] {
        sandbox
            .run(&format!("generate ladder --letters 4 --steps 4 --seed 3 --threads {threads}"))
            .answers("tuck peer\n");
        sandbox
            .run(&format!("generate grid --min-words 300 --seed 3 --threads {threads}"))
            .answers("erce/etus/rcop/atso\n");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_relax() {
    let sandbox = Sandbox::small();
    sandbox.run("generate ladder --letters 3 --steps 9").status(1).says("lower --steps");
    sandbox.run("generate ladder --steps 4 --to dog --unique").status(1).says("drop --unique");
    sandbox.run("generate ladder --steps 4 --to dog --puzzles 2").status(1).prints("eat dog\n").says("found 1 of 2");
    sandbox.run("generate grid --size 2x2 --min-words 99").status(1).says("lower --min-words");
    sandbox.run("generate grid --size 2x2 --contains easily").status(1).says("--size");
}

#[test]
fn optimize_reports_its_board_as_grid_would() {
    let sandbox = Sandbox::small();
    let best = sandbox.json("optimize --size 2x3 --seconds 0.2 --seed 1");
    sandbox.write("best.json", best.to_string());
    assert_has(&best, sandbox.json("grid --file best.json"));
    assert!(best["found_after"].is_f64() && best["rows"][1][2].is_string());
}

#[test]
fn compared_methods_agree_or_say_how_far_they_got() {
    let sandbox = Sandbox::small();
    for (line, methods, result) in [("ladder cat dog", 3, 4), ("grid tdg/aey/sil", 5, 5)] {
        let trials = sandbox.run(&format!("compare {line} --seconds 600 --format json")).status(0).objects();
        assert_eq!(trials.len(), methods);
        trials.iter().for_each(|trial| assert_has(trial, json!({"finished": true, "result": result})));
        let lookups: Vec<u64> = trials.iter().map(|trial| trial["lookups"].as_u64().unwrap()).collect();
        assert!(lookups.is_sorted_by(|slower, faster| slower >= faster && *faster > 0), "{lookups:?}");
    }
    let table = sandbox.run("compare grid tdgxxx/aeyxxx/silxxx/xxxxxx/xxxxxx --seconds 0.01").status(0).out;
    assert_eq!(table.matches("out of time after").count(), 4, "{table}");
}

#[test]
fn a_list_s_numbers_bullets_and_bold_type_are_no_words() {
    let sandbox = Sandbox::small();
    sandbox.pipe("1. **cat**\n2. cot\n3. cog\n", "check ladder").answers("valid: 3 words; no ladder is shorter\n");
    sandbox.write("found.txt", "- tail\n- tea; easily\n");
    assert_eq!(sandbox.json("check grid --board tdg/aey/sil --file found.txt")["score"], 5);
    assert_eq!(sandbox.json("check grid --board tdg/aey/sil --player ann=found.txt")["players"][0]["score"], 5);
    assert_eq!(sandbox.json("grid tdg/aey/sil --avoid @found.txt")["count"], 2);
    sandbox.run("ladder cat dog --avoid 'cog;dot'").answers("cat cot hot hog dog\n");
}

#[test]
fn an_entry_to_avoid_that_is_no_word_draws_a_warning() {
    let sandbox = Sandbox::small();
    sandbox.write("banned.txt", "cog\ndot\nx-ray\n");
    sandbox.run("ladder cat dog --avoid @banned.txt").says("x-ray").answers("cat cot hot hog dog\n");
    for command in
        ["ladder cat dog", "neighbors cat", "grid te/ax", "batch ladder", "batch grid", "generate ladder --to dog"]
    {
        sandbox.run(&format!("{command} --avoid cog,@more")).says("\"@more\" holds something other than letters");
    }
}

#[test]
fn a_word_that_misses_the_required_tile_is_told_so() {
    let run = Sandbox::small().run("check grid --board tdg/aey/sil --through 1,3 eat").status(1);
    assert!(run.out.contains("\"eat\" cannot be traced through the tile 1,3"), "{run:?}");
}

#[test]
fn a_proof_that_finds_no_board_empties_its_file() {
    let sandbox = Sandbox::small();
    sandbox.write("boards.txt", "an earlier proof");
    sandbox.run("prove --size 2x2 --min-score 999 --output boards.txt").status(1);
    assert_eq!(sandbox.read("boards.txt"), b"");
}

#[test]
fn a_proof_over_too_many_letters_has_a_remedy_that_works() {
    let sandbox = Sandbox::with("abcdefghijklm nopqrstuvwxyz café àâäèêëîïô tea");
    sandbox.run("prove --size 1x3").fails("index it with --fold-accents");
    sandbox.run("prove --size 1x3 --dict words.txt --fold-accents").answers("aet/: 1\n");
}

#[test]
fn an_empty_answer_names_an_index_that_the_command_did_not() {
    let sandbox = Sandbox::small();
    sandbox.run("grid zz/zz").status(1).says("searched index/words.idx");
    assert!(!sandbox.run("grid zz/zz --index index/words.idx").status(1).err.contains("searched"));
}

#[test]
fn the_program_carries_the_notices_of_its_data_and_crates() {
    let notices = Sandbox::empty().run("licenses").status(0).out;
    for name in ["Princeton University", "Kevin Atkinson", "creativecommons.org/licenses/by/4.0", "The crate petgraph"]
    {
        assert!(notices.contains(name), "{name}");
    }
}
