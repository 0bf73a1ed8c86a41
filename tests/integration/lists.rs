//! Word lists in every layout, encoding and alphabet.

use serde_json::json;
use wordpath::Index;

use crate::sandbox::{Run, Sandbox, as_people_save, assert_has, gzipped};

const CLEAN: &str = "café card cold cord ward";

/// Indexes `list`, and returns the words that it gave.
#[track_caller]
fn read(list: impl AsRef<[u8]>, options: &str) -> (String, Run) {
    let sandbox = Sandbox::empty();
    let run = sandbox.pipe(list, &format!("index - {options}")).status(0);
    let index = Index::open(sandbox.path("index/words.idx")).unwrap();
    (Vec::from_iter(index.words().unwrap().map(|(word, _)| word)).join(" "), run)
}

#[test]
fn every_layout_gives_the_clean_list() {
    for (layout, list) in [
        ("one word a line", "My own words\n# a comment\n\ncold\n Cord \nCAFÉ\ncard # note\nward\ncold\n"),
        ("a table, column 1", "cold 120\ncord 33\ncafé 1,500\ncard 7\nward 0.5\n"),
        ("a table, column 2", "1. cold\n2. cord\n3. café\n4. card\n5. ward\n"),
        ("a table, column 2", "Rank,Word,Count\n1,cold,9\n2,cord,8\n3,café,7\n4,card,6\n5,ward,5\n"),
        ("a table, column 1", "word;count\ncold;9\ncord;8\ncafé;7\ncard;6\nward;5\nTotal;35\n"),
        ("a table, column 1", "cold\tn/a\ncord\t8\ncafé\t7\ncard\t6\nward\t5\n"),
        ("a table, column 1", "cold,\"low, in\nheat\"\ncord,a rope\ncafé,a bar\ncard,stiff paper\nward,a room\n"),
        (
            "a table, column 1",
            "Words of 2026\n\nCOLD not hot\nCORD a rope, thin\nCAFÉ a bar\nCARD paper\nWARD a room\n",
        ),
        ("a table, column 1", "cold: not hot\ncord: a rope\ncafé: a bar\ncard: stiff paper\nward: a room\n"),
        ("words side by side", "cold cord café card ward\n"),
        ("words side by side", "cold, cord, café, ice cream, card, ward\n"),
        ("JSON", "[\"cold\", \"cord\", \"caf\\u00e9\", \"card\", \"ward\", null]\n"),
        ("JSON", "{\"cold\": 1, \"cord\": 1, \"café\": 1, \"card\": 1, \"ward\": 1}\n"),
        ("JSON", "{\"name\": \"mine\", \"words\": [\"cold\", \"cord\", \"café\", \"card\", \"ward\"]}\n"),
    ] {
        for bytes in as_people_save(list) {
            let (words, run) = read(&bytes, "");
            assert_eq!(words, CLEAN, "{list:?} as {bytes:?}");
            run.says(&format!("read as {layout}"));
        }
    }
}

#[test]
fn an_ambiguous_list_names_the_options_that_settle_it() {
    let list = "dog,hund\ncat,katze\nbird,vogel\n";
    Sandbox::empty().pipe(list, "index -").fails("--column").says("--layout");
    assert_eq!(read(list, "--column 2").0, "hund katze vogel");
    assert_eq!(read(list, "--layout inline").0, "cat dog bird hund katze vogel");
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let sandbox = Sandbox::empty();
    let (deep, cut) = ("[".repeat(500), gzipped("cold\n".repeat(99).as_bytes()));
    for (bytes, cause) in [
        (&b""[..], "no usable word"),
        (b"12\n34\n", "no usable word"),
        (b"<!DOCTYPE html>\n<p>cold</p>\n", "web page"),
        (b"PK\x03\x04cold", "zip archive"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\x01\x02\x03\x04", "binary data"),
        (b"[\"cold\", \"co", "not valid JSON"),
        (b"a,1\n\"b,2\nc,3\n", "quote on line 2"),
        (deep.as_bytes(), "limit of 128 levels"),
        (&cut[..cut.len() - 6], "cut short"),
    ] {
        sandbox.pipe(bytes, "index -").fails(cause);
    }
    sandbox.run("index .").fails("it is a folder");
    assert!(!sandbox.path("index").exists());
}

#[test]
fn skipped_entries_are_reported() {
    let list = format!("cold\nit's\nx-ray\nr2d2\nParis\n{}\nwarm\n", "a".repeat(256));
    let (words, run) = read(list, "--skip-capitalized");
    assert_eq!(words, "cold warm");
    run.says("3 entries with more than letters").says("1 entry with capitals").says("limit of 255 letters");
}

#[test]
fn a_legacy_encoding_is_refused_unless_it_is_named() {
    Sandbox::empty().pipe(b"caf\xE9\n", "index -").fails("save it as UTF-8, or give --encoding");
    assert_eq!(read(b"\xEA\xEE\xF2\n", "--encoding windows-1251").0, "кот");
    Sandbox::empty().pipe(b"cold\ncaf\xE9\n", "index - --encoding utf-8").fails("line 2");
}

#[test]
fn lists_are_merged_excluded_and_ranked() {
    let sandbox = Sandbox::empty();
    for (name, words) in [("a", "cat\ncot\n"), ("b", "COT\ndog\ncog\n"), ("out", "cog\n"), ("easy", "cat\nemu\n")] {
        sandbox.write(name, words);
    }
    sandbox.run("index a b --exclude out --common easy").status(0);
    assert_has(&sandbox.json("info"), json!({"words": 3, "tiers": {"common": 1, "standard": 0, "rare": 2}}));
}

#[test]
fn queries_are_folded_as_the_index_was() {
    let sandbox = Sandbox::with("ΦΩΣ πως maße masse café cafe\u{301}s cafe किम कम KIR kir łódź");
    sandbox.run("ladder φωσ ΠΩΣ").answers("φως πως\n");
    sandbox.run("ladder CAFE\u{301} cafe").answers("café cafe\n");
    sandbox.run("ladder किम कम").answers("किम कम\n");
    sandbox.run("ladder MAẞE masse").status(1).says("different lengths");
    sandbox.run("grid ΦΩ/Σ.").answers("The following 1 words were found:\n\n\tφως\n");

    sandbox.run("index words.txt --fold-accents --locale tr").status(0);
    sandbox.run("ladder KIR KİR").answers("kır kir\n");
    sandbox.run("ladder ŁÓDŹ lodz").answers("lodz\n");
}
