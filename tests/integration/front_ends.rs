//! The command line and JSON fill the same request, so they must give the same answers, warnings and errors.

use serde_json::{Value, json};
use wordpath::engine::{Engine, Request};
use wordpath::{Budget, Index};

use crate::sandbox::{Sandbox, WORDS};

/// Each case is a command, what it is about, and its options, which are turned into flags for the command line.
fn cases() -> Vec<(&'static str, Value, Vec<Value>)> {
    let pair = json!({"from": "cat", "to": "dog"});
    let of_ladders = vec![
        json!({}),
        json!({"all": true, "limit": 1}),
        json!({"all": true, "limit": 0}),
        json!({"length": 0}),
        json!({"all": true, "length": 4}),
        json!({"hint": true, "count": true}),
        json!({"via": "hut", "avoid": "cog, dot"}),
        json!({"moves": "change,add", "vocabulary": "common"}),
        json!({"moves": "hop"}),
    ];
    let of_boards = vec![
        json!({"size": "1x16"}),
        json!({"size": "1x16", "max": 15}),
        json!({"size": "1x16", "game": "word-hunt"}),
        json!({"size": "1x16", "game": "ruzzle", "bonus": "1,1=dw", "limit": 0}),
        json!({"game": "chess"}),
        json!({"size": "0x4"}),
        json!({"min": 5, "max": 4}),
        json!({"through": "9,9"}),
        json!({"hint": true, "paths": true}),
    ];
    let of_puzzles = vec![
        json!({"letters": 3, "steps": "2-3", "puzzles": 9, "seed": "monday"}),
        json!({"letters": 3, "puzzles": 0, "seed": 1}),
        json!({"from": "cat, hut", "letters": 3, "seed": 1}),
        json!({"daily": "2027-01-31", "seed": 1}),
        json!({"seed": 1}),
    ];
    vec![
        ("ladder cat dog", pair, of_ladders),
        ("grid responsibilities", json!({"board": "responsibilities"}), of_boards),
        ("generate ladder", json!({}), of_puzzles),
        (
            "generate grid",
            json!({}),
            vec![json!({"seed": 1, "game": "big_boggle"}), json!({"difficulty": "easy", "min_words": 1})],
        ),
        ("longest", json!({}), vec![json!({}), json!({"letters": 3}), json!({"letters": 3, "from": "cat"})]),
    ]
}

fn flag((key, value): (&String, &Value)) -> String {
    let key = key.replace('_', "-");
    if *value == true { format!(" --{key}") } else { format!(" --{key} {value}") }
}

#[test]
fn flags_and_json_agree() {
    let sandbox = Sandbox::with(&format!("{WORDS} responsibilities"));
    let engine = Engine::new(Index::open(sandbox.path("index/words.idx")).unwrap());
    for (command, subject, option_sets) in cases() {
        for options in option_sets {
            let line = command.to_owned() + &options.as_object().unwrap().iter().map(flag).collect::<String>();
            let run = sandbox.pipe(&line, "--format json");
            let shown: Vec<Value> = run.objects().into_iter().filter(|object| object.get("end").is_none()).collect();

            let mut request = options.as_object().unwrap().clone();
            request.extend(subject.as_object().unwrap().clone());
            let name = if subject == json!({}) { command } else { command.split(' ').next().unwrap() };
            request.insert("command".into(), name.replace(' ', "_").into());
            let request = Request::from_json(&Value::from(request).to_string());
            match request.and_then(|request| engine.ask(&request, &Budget::default())) {
                Err(error) => assert_eq!(shown[0]["code"], error.kind().code(), "{line}"),
                Ok(reply) => {
                    let answer = json!(reply.answer);
                    assert_eq!(shown, answer.as_array().cloned().unwrap_or(vec![answer]), "{line}");
                    assert_eq!(run.err.matches("warning:").count(), reply.notices.len(), "{line}: {}", run.err);
                }
            }
        }
    }
}

#[test]
fn a_game_is_a_layer_under_the_options_that_are_given() {
    let (sandbox, board) = (Sandbox::english(), "oatr/ihps/htnr/qnei");
    let solved = |options: &str| sandbox.json(&format!("grid {board} {options}"));
    assert_eq!(solved("--game Big_Boggle"), solved("--qu --min 4 --vocabulary standard"));
    assert_eq!(solved("--game wordhunt --vocabulary all"), solved("--scoring wordhunt"));
    let kept = sandbox.pipe(format!("set game squaredle\ngrid {board} --min 3"), "--format json");
    assert_eq!(kept.objects(), [solved("--scoring letters --vocabulary common")]);
    // A judge accepts a rare word, which the game's own answer leaves out.
    sandbox.run("check grid --game boggle --board tdg/aey/sil tailyes").status(0);
    sandbox.run("grid --game boggle tdg/aey/sil --show tailyes").status(1);
    assert_eq!(sandbox.json("generate grid --game big-boggle --seed 1")["rows"].as_array().unwrap().len(), 5);
}
