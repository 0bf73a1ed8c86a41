//! Writes the TypeScript and Python types of requests and answers, when `make types` asks. Only tests compile this.
//!
//! schemars describes the Rust types as JSON Schema, `model` reads that, and `typescript` and `python` print it.

mod forms;
mod model;
mod python;
mod typescript;

use std::path::Path;
use std::{env, fs};

use schemars::generate::SchemaSettings;

pub(crate) use self::forms::{Board, Code, Glossary, MoveFault, Pair, Seed, WordFaultCode, Words};
use self::model::{Declaration, Model, Role};
use crate::engine::{AnyAnswer, Request};
use crate::{ErrorKind, ListOptions, Remedy, picture};

const HEADING: &str = "The types of options and answers. `make types` writes this file from the Rust types.";

/// The keys of a request that the packages' methods declare for themselves. Every other key is an option.
fn arguments(command: &str) -> &'static [&'static str] {
    match command {
        // The last three decide the type of the answer.
        "ladder" | "watch_ladder" => &["from", "to", "all", "length", "count"],
        "check_ladder" | "compare_ladder" | "trace_ladder" | "longest" | "play_ladder" => &["from", "to", "ladder"],
        "graph" => &["letters"],
        _ => &["word", "pairs", "board", "boards", "words", "players", "answers"],
    }
}

fn declarations() -> Vec<Declaration> {
    let mut model = Model::default();

    let mut requests = SchemaSettings::default().for_deserialize().into_generator();
    let (request, reading) = (requests.root_schema_for::<Request>(), requests.root_schema_for::<ListOptions>());
    requests.subschema_for::<picture::Kind>();
    model.begin(Role::Given, requests.take_definitions(true));
    for variant in request.as_value()["oneOf"].as_array().expect("a request is one of several") {
        let command = variant["properties"]["command"]["const"].as_str().expect("each has a command");
        let name = format!("{}Options", model::capitalized(command));
        model.declare_options(&name, variant, &[&["command"], arguments(command)].concat());
    }
    model.declare_options("Reading", reading.as_value(), &[]);
    model.declare("Picture");

    let mut answers = SchemaSettings::default().for_serialize().into_generator();
    answers.root_schema_for::<AnyAnswer<'_>>();
    answers.subschema_for::<Code<ErrorKind>>();
    answers.subschema_for::<Remedy>();
    let definitions = answers.take_definitions(true);
    model.begin(Role::Answered, definitions.clone());
    definitions.keys().for_each(|name| model.declare(name));
    model.declarations
}

#[test]
fn the_types_of_the_packages_are_those_of_the_engine() {
    let declarations = declarations();
    let files = [
        ("bindings/web/package/generated.ts", typescript::file(&declarations)),
        ("bindings/python/python/wordpath/types.py", python::file(&declarations)),
    ];
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if env::var_os("WORDPATH_WRITE_TYPES").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(&path).is_ok_and(|kept| kept == text), "{name} is stale; run `make types`");
    }
}
