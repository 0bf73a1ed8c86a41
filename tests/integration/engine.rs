//! The engine, as a Rust program calls it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde_json::json;
use wordpath::engine::{Engine, Request};
use wordpath::{Budget, ErrorKind, Index};

use crate::sandbox::WORDS;

fn engine() -> Engine {
    Engine::new(Index::from_words(WORDS.split(' ')).unwrap())
}

fn request(json: serde_json::Value) -> Request {
    Request::from_json(&json.to_string()).unwrap()
}

#[test]
fn a_ladder_by_way_of_a_word_is_watched_as_two_searches() {
    let engine = engine();
    let request = request(json!({"command": "watch_ladder", "from": "cat", "via": "hut", "to": "dog"}));
    let events = json!(engine.ask(&request, &Budget::default()).unwrap().answer);
    let ends = events.as_array().unwrap().iter().filter(|event| event["depth"] == 0);
    assert_eq!(Vec::from_iter(ends.map(|event| &event["word"])), ["cat", "hut", "hut", "dog"]);
}

#[test]
fn a_trace_visits_only_what_it_has_reached_and_holds_every_event_of_a_watch() {
    let engine = engine();
    let ask = |command| {
        let request = request(json!({"command": command, "from": "cat", "to": "dog"}));
        json!(engine.ask(&request, &Budget::default()).unwrap().answer).as_array().unwrap().clone()
    };
    let mut reached = Vec::new();
    for step in ask("trace_ladder") {
        match step["step"].as_str().unwrap() {
            "reached" => reached.push(step["word"].clone()),
            "visit" | "known" => assert!(reached.contains(&step["word"]), "{step}"),
            _ => {}
        }
    }
    let watched = ask("watch_ladder").into_iter().filter(|event| event["event"] == "reached");
    assert_eq!(reached, Vec::from_iter(watched.map(|event| event["word"].clone())));
}

#[test]
fn tiers_and_the_values_of_tiles_come_when_they_are_asked_for() {
    let engine = engine();
    let ask = |json| json!(engine.ask(&request(json), &Budget::default()).unwrap().answer);
    assert_eq!(ask(json!({"command": "grid", "board": "te/ax", "tiers": true}))["words"][0]["tier"], "common");
    assert_eq!(ask(json!({"command": "grid", "board": "te/ax"}))["words"][0].get("tier"), None);
    let read = ask(json!({"command": "read_board", "board": "qu e/? x", "values": "scrabble,x=9"}));
    assert_eq!(read["values"], json!([[11, 1], [0, 9]]));
}

#[test]
fn a_spent_budget_stops_any_request() {
    let engine = engine();
    let expired = Budget::default().with_timeout(Duration::ZERO);
    let cancelled = Budget::default().with_cancel_flag(Arc::new(AtomicBool::new(true)));
    for (spent, kind) in [(expired, ErrorKind::TimedOut), (cancelled, ErrorKind::Cancelled)] {
        for json in [
            json!({"command": "ladder", "from": "cat", "to": "dog"}),
            json!({"command": "batch_ladder", "pairs": [["cat", "dog"]]}),
            json!({"command": "grid", "board": "te/ax"}),
            json!({"command": "score_boards", "boards": ["te/ax"]}),
            json!({"command": "generate_grid"}),
        ] {
            assert_eq!(engine.ask(&request(json), &spent).unwrap_err().kind(), kind);
        }
    }
}

#[test]
fn a_batch_in_memory_gives_the_warnings_of_a_stream() {
    let engine = Engine::new(Index::from_words(["abcdhgfeijklponm"]).unwrap());
    for command in ["batch_grid", "score_boards"] {
        let request = request(json!({"command": command, "boards": ["te/ax", "ab cd\nef gh", "abcd/efgh/ijkl/mnop"]}));
        let notices = engine.ask(&request, &Budget::default()).unwrap().notices;
        assert!(notices[0].cause.starts_with("board 2: spaces were taken"), "{notices:?}");
        assert!(notices[1].cause.ends_with("words of more than 15 letters"), "{notices:?}");
    }
}
