//! `index` and `info`, the choice of an index, and the promise that old ones open.

use serde_json::json;
use wordpath::{Index, Tier};

use crate::sandbox::{Sandbox, assert_has};

/// Written by the first release. It must never be made again.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.idx");

/// The first with a respelling. It must never be made again either.
const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.idx");
/// The first with a language.
const FORMAT_3: &[u8] = include_bytes!("../fixtures/format-3.idx");
/// The words of [`FORMAT_1`], with a graph and a trie in a layout that no version reads.
const OTHER_LAYOUT: &[u8] = include_bytes!("../fixtures/other-layout.idx");

#[test]
fn info_describes_the_graph() {
    let sandbox = Sandbox::with("cat cot cut dog emu at");
    let three = json!({"letters": 3, "words": 5, "edges": 3, "components": 3, "isolated": 2, "largest": 3});
    let info = sandbox.json("info");
    assert_has(&info, json!({"format_version": 4, "words": 6, "edges": 3, "sources": ["words.txt"]}));
    assert_eq!(info["lengths"][1], three);
    assert!(sandbox.run("info").out.contains(info["fingerprint"].as_str().unwrap()));
}

#[test]
fn an_index_depends_on_its_words_and_not_on_their_order_or_the_threads() {
    let (one, other) = (Sandbox::with("cat cot dog"), Sandbox::with("DOG cot cat cot"));
    other.run("index words.txt --threads 1").status(0);
    assert_eq!(one.read("index/words.idx"), other.read("index/words.idx"));
}

#[test]
fn options_come_before_the_variable_and_that_before_the_local_index() {
    let sandbox = Sandbox::with("local");
    sandbox.write("list.txt", "listed\n");
    sandbox.pipe("named\n", "index - --output named.idx").status(0);
    sandbox.run("ladder local local").status(0);

    let sandbox = sandbox.setting("WORDPATH_INDEX", "set.idx");
    sandbox.run("info").fails("set.idx").says("`wordpath index` builds one");
    sandbox.pipe("set\n", "index -").status(0);
    for line in ["set set", "named named --index named.idx", "listed listed --dict list.txt"] {
        sandbox.run(&format!("ladder {line}")).status(0);
    }
    sandbox.run("info --index named.idx --dict list.txt").fails("only one");
}

#[test]
fn a_list_is_cached_by_its_content() {
    let sandbox = Sandbox::empty();
    for (name, words, count, cached) in [("a", "cat\ncot\n", 2, 1), ("b", "cat\ncot\n", 2, 1), ("a", "cat\n", 1, 2)] {
        sandbox.write(name, words);
        assert_has(&sandbox.json(&format!("info --dict {name}")), json!({"words": count, "sources": [name]}));
        assert_eq!(sandbox.files_in("home/wordpath").len(), cached);
    }
}

#[test]
fn an_index_of_format_1_opens_whole() {
    let index = Index::from_bytes(FORMAT_1.into()).unwrap();
    let (common, rare) = (Tier::Common, Tier::Rare);
    let words = [("at", rare), ("cat", common), ("cog", rare), ("cot", common), ("dog", common), ("dot", common)];
    let foreign = [("kır", rare), ("φως", rare), ("cafe", rare)];
    assert_eq!(Vec::from_iter(index.words().unwrap()), [&words[..], &foreign].concat());

    let sandbox = Sandbox::empty().setting("WORDPATH_INDEX", "old.idx");
    sandbox.write("old.idx", FORMAT_1);
    let (sources, options) = (["all.txt", "common words from easy.txt"], json!({"fold_accents": true, "locale": "tr"}));
    assert_has(&sandbox.json("info"), json!({"edges": 5, "sources": sources, "options": options}));
    sandbox.run("ladder CAT dog").answers("cat cot dot dog\n");
    sandbox.pipe("CAFÉ\nKIRx\n", "batch grid --list").answers("1\t1\tcafe\n1\t1\tkır\n");
}

#[test]
fn an_index_of_format_2_opens_whole() {
    let sandbox = Sandbox::empty().setting("WORDPATH_INDEX", "old.idx");
    sandbox.write("old.idx", FORMAT_2);
    let options = json!({"fold_accents": true, "locale": null, "respell": "ß=ss,ñ=ñ"});
    assert_has(&sandbox.json("info"), json!({"format_version": 2, "options": options}));
    sandbox.run("words").answers("ano\naño\ncafe\nmasse\n");
    sandbox.run("ladder Maße MASSE").answers("masse\n");
    sandbox.pipe("añ/.o\n", "batch grid --list").answers("1\t1\taño\n");
}

#[test]
fn an_index_of_format_3_opens_whole() {
    let sandbox = Sandbox::empty().setting("WORDPATH_INDEX", "old.idx");
    sandbox.write("old.idx", FORMAT_3);
    let options = json!({"fold_accents": true, "locale": null, "respell": "ñ=ñ", "language": "es"});
    assert_has(&sandbox.json("info"), json!({"format_version": 3, "options": options}));
    sandbox.run("words").answers(
        "ababol
arbol
año
",
    );
    sandbox.run("words --vocabulary common").answers(
        "arbol
año
",
    );
    sandbox.run("ladder ÁRBOL árbol").answers(
        "arbol
",
    );
}

#[test]
fn another_layout_is_rebuilt_into_the_cache_and_the_file_left_alone() {
    let sandbox = Sandbox::empty();
    sandbox.write("other.idx", OTHER_LAYOUT);
    sandbox.run("ladder cat dog --index other.idx").answers("cat cot dot dog\n");
    assert_eq!((&sandbox.read("other.idx")[..], sandbox.files_in("home/wordpath").len()), (OTHER_LAYOUT, 1));
}

#[test]
fn joiners_are_dropped_from_format_4_on_and_kept_before() {
    let sandbox = Sandbox::empty().setting("WORDPATH_INDEX", "old.idx");
    for (file, word) in [
        (&include_bytes!("../fixtures/format-1-joiners.idx")[..], "می\u{200C}رود\n"),
        (include_bytes!("../fixtures/format-4.idx"), "میرود\n"),
    ] {
        sandbox.write("old.idx", file);
        sandbox.run("ladder می\u{200C}رود می\u{200C}رود").answers(word);
    }
}
