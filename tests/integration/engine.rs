//! The engine, as a Rust program calls it.

use serde_json::json;
use wordpath::engine::{Engine, Request};
use wordpath::{Budget, Index};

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
