//! `batch`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::sandbox::{Sandbox, as_people_save, assert_has};

#[test]
fn pairs_as_people_save_them() {
    let sandbox = Sandbox::with("café cafe care core");
    for text in [
        "café care\ncore cafe\n",
        "# Monday\n\nCAFÉ\tcare\n  core;cafe  \n",
        "\"café\",\"care\"\ncore, cafe\n,\n",
        "| café | care |\n|---|---|\n| core | cafe |\n",
        "[\"café\", \"care\"]\n{\"from\": \"core\", \"to\": \"cafe\"}\n",
        "1. café -> care\n2) **core** => cafe\n",
        "1,café,care,2\n2,core,cafe,2\n",
        "```text\ncafé care\ncore cafe\n```\n",
        "id,note,To word,From word\n1,\"easy, short\",care,café\n2,,cafe,core\n",
        "| start | end | level |\n|---|---|---|\n| café | care | very easy |\n| core | cafe | hard |\n",
        "from\tto\tlevel\ncafé\tcare\teasy\ncore\tcafe\n",
        "[\n[\"café\", \"care\"],\n[\"core\", \"cafe\"]\n]\n",
    ] {
        for bytes in as_people_save(text) {
            sandbox.pipe(bytes, "batch ladder").answers("café cafe care\ncore care cafe\n");
        }
    }
}

#[test]
fn a_row_that_does_not_fit_its_header_is_an_error() {
    let sandbox = Sandbox::small();
    let table = "level,from,to\neasy,cat,cot\nhot,cat,cot,cog\n";
    let run = sandbox.pipe(table, "batch ladder").status(2).says("line 3").says("column 2");
    assert!(run.out.starts_with("cat cot\nerror: "), "{run:?}");
    sandbox.pipe(table, "batch ladder --format html").fails("line 3");
    sandbox.pipe("id,from,to\n1,cax,cot\n", "batch ladder --free-ends").answers("cax cat cot\n");
}

#[test]
fn boards_are_counted_and_listed() {
    let sandbox = Sandbox::small();
    sandbox.write("boards.txt", "tdg/aey/sil\n\nxxxx\n?a/te\n");
    sandbox.run("batch grid boards.txt --min 4").answers("3\t6\n0\t0\n0\t0\n");
    sandbox.run("batch grid boards.txt --list --limit 2").answers("5\t8\tdaily easily\n0\t0\t\n4\t4\tact cat\n");
    sandbox.pipe("tdgaeysil", "batch grid --list --sort length --limit 2").answers("5\t8\teasily daily\n");
}

#[test]
fn answers_are_those_of_the_single_commands() {
    let sandbox = Sandbox::small();
    let pairs = ["cat dog", "hut hut", "cat emu", "cat coat", "cat xyz"];
    let ladders = ["", "--hint", "--count", "--count --length 6", "--via hot", "--avoid cot", "--moves change,add"];
    let grids = ["", "--through 1,1", "--sort score --limit 2", "--ways 4 --scoring letters"];
    let boards = ["tdg/aey/sil", "c?/ot"];
    for (command, puzzles, options) in [("ladder", &pairs[..], &ladders[..]), ("grid", &boards, &grids)] {
        for options in options {
            let single = |puzzle| sandbox.run(&format!("{command} {puzzle} {options} --format json")).out;
            let batch = sandbox.pipe(puzzles.join("\n"), &format!("batch {command} {options} --format json"));
            batch.answers(&puzzles.iter().map(single).collect::<String>());
        }
    }
    sandbox.run("batch ladder --length 5").fails("give --count");
}

#[test]
fn a_bad_line_is_named_and_stops_nothing() {
    let sandbox = Sandbox::small();
    let run = sandbox.pipe("cat cot\n\ncat\ncot cog\n", "batch ladder").status(2).says("line 3");
    assert!(run.out.starts_with("cat cot\nerror: ") && run.out.ends_with("\ncot cog\n"), "{run:?}");
    let answers = sandbox.pipe("teax\nte/a\nteax\n", "batch grid --format json").status(2).says("line 2").objects();
    assert_has(&answers[1], json!({"line": 2, "code": "bad_board"}));
    assert_eq!((answers.len(), &answers[0]), (3, &answers[2]));
}

#[test]
fn many_puzzles_keep_their_order_on_any_threads_and_instructions() {
    let sandbox = Sandbox::english();
    for (kind, request, list) in [("ladder", "--letters 4 --steps 4", ""), ("grid", "--size 4x5", "--list")] {
        let puzzles = sandbox.run(&format!("generate {kind} {request} --puzzles 300 --seed 1")).status(0).out;
        let once = sandbox.pipe(&puzzles, &format!("batch {kind} {list} --threads 1")).status(0).out;
        assert_eq!(once.lines().count(), 300);
        for instructions in ["scalar", "avx2", "avx512"] {
            let capped = Sandbox::english().setting("WORDPATH_SIMD", instructions);
            capped.pipe(puzzles.repeat(20), &format!("batch {kind} {list} --threads 5")).answers(&once.repeat(20));
        }
    }
}

#[test]
fn it_answers_whenever_input_pauses() {
    let sandbox = Sandbox::small();
    for (line, question, answer) in
        [("batch ladder", "cat cot", "cat cot"), ("batch grid", "teax", "2\t2"), ("", "ladder cat cot", "cat cot")]
    {
        let mut child = sandbox.start(line);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_data_set_keeps_its_ids_and_an_empty_answer_is_wrong() {
    let lines = [
        json!({"id": "a7", "from": "cat ", "to": " cot", "ladder": "cat cot"}),
        json!({"id": 8, "from": "cat", "to": "cot", "ladder": ""}),
        json!({"id": [9], "from": "cat", "to": "cot", "ladder": null}),
        json!({"id": 10, "board": "te/ax", "words": []}),
    ];
    let sandbox = Sandbox::small();
    let verdicts = sandbox.pipe(lines.each_ref().map(|line| format!("{line}\n")).concat(), "batch check --format json");
    for (at, verdict) in verdicts.status(0).objects().iter().enumerate() {
        assert_has(verdict, json!({"id": lines[at]["id"], "valid": at == 0}));
    }
    sandbox.pipe(r#"{"from":"cat","to":"cot","answer":"cat cot"}"#, "batch check").status(2);
}
