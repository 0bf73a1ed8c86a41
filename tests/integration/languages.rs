//! `--language`, and the lists that are named for a language.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

/// One whose default index holds `words`, in the language of `code`.
fn in_language(code: &str, words: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("words.txt", words.replace(' ', "\n"));
    sandbox.run(&format!("index words.txt --language {code}")).status(0);
    sandbox
}

#[test]
fn a_language_gives_tiers_unless_other_options_do() {
    let sandbox = in_language("es", "ababol Niño árbol");
    sandbox.run("words --vocabulary common").answers("arbol\nniño\n");
    assert!(sandbox.run("info").out.contains("--language es"));
    sandbox.write("easy.txt", "ababol\n");
    for option in ["--common easy.txt", "--top 1"] {
        sandbox.run(&format!("words --vocabulary common --dict words.txt --language es {option}")).answers("ababol\n");
    }
}

#[test]
fn a_list_is_cached_apart_for_each_language() {
    let sandbox = Sandbox::with("für");
    for (code, word) in [("de", "fuer\n"), ("fr", "fur\n"), ("ru", "für\n")] {
        sandbox.run(&format!("words --dict words.txt --language {code}")).answers(word);
    }
    sandbox.run("words --dict words.txt --language xx").fails("es (Spanish)");
}

#[test]
fn what_is_offensive_or_basic_depends_on_the_language() {
    let sandbox = in_language("de", "dick Hure");
    sandbox.run("words --clean").answers("dick\n");
    sandbox.run("words --clean --dict words.txt").status(1).prints("");
    sandbox.run("words --clean --dict words.txt --language en").answers("hure\n");
    sandbox.run("words --vocabulary basic").fails("another language");
}

#[test]
fn the_name_of_a_language_is_its_dictionary_without_names_and_abbreviations() {
    let sandbox = Sandbox::empty().setting("DICPATH", ".");
    sandbox.write("fr_FR.aff", "SET UTF-8\nKEEPCASE K\nSFX S Y 1\nSFX S 0 s .\n");
    sandbox.write("fr_FR.dic", "6\nécole/S\nParis\nkat/K\netc\nmm\nkWh\n");
    sandbox.run("words --dict french").answers("ecole\necoles\n");
    assert_eq!(sandbox.json("info --dict french")["options"]["language"], "fr");
    assert_has(&sandbox.json("info --dict fr_FR --language fr"), json!({"words": 7}));
    sandbox.run("index french english").fails("--language");

    sandbox.write("french", "Mine\n");
    sandbox.run("words --dict french").answers("mine\n");
}

#[test]
fn french_boards_have_no_bare_q() {
    let boards = in_language("fr", "que qui quoi coq").run("generate grid --puzzles 20 --seed 1").status(0).out;
    assert!(boards.contains("[qu]") && !boards.replace("[qu]", "").contains('q'), "{boards}");
}

#[test]
fn a_worksheet_is_in_the_language_if_that_has_phrases() {
    for (code, lang, title) in
        [("es", "es", "Escaleras de palabras: soluciones"), ("ca", "en", "Word ladders: answers")]
    {
        let sheet = in_language(code, "casa cosa").pipe("casa cosa", "batch ladder --format html").status(0).out;
        assert!(sheet.contains(&format!("<html lang=\"{lang}\">")) && sheet.contains(title), "{sheet}");
    }
    let sheet = in_language("fr", "eau").pipe("ea/ux", "batch grid --format html").status(0).out;
    assert!(sheet.contains("mots de 3 lettres ou plus") && sheet.contains("<small>1 mot</small>"), "{sheet}");
}

#[test]
fn a_list_that_needs_a_language_draws_a_warning_until_it_has_the_rules() {
    for (words, code, by_hand) in [
        ("BİR\nKIZ\n", "tr", "--locale tr"),
        ("νερό\nκαλό\n", "el", "--respell ό=ο"),
        ("מים\nילד\n", "he", "--respell ם=מ"),
        ("ёжик\nкот\n", "ru", "--respell ё=е"),
    ] {
        let sandbox = Sandbox::empty();
        sandbox.pipe(words, "index -").status(0).says(&format!("--language {code}"));
        for option in [&format!("--language {code}"), by_hand] {
            assert!(!sandbox.pipe(words, &format!("index - {option}")).status(0).err.contains("warning"));
        }
    }
}

#[test]
fn a_list_without_tiers_is_pointed_to_its_language() {
    let sandbox = Sandbox::with("casa cosa niño árbol comer escuela perro gato agua libro mesa ababol");
    sandbox.run("words --vocabulary common").says("--language es");
    Sandbox::small().run("words --vocabulary common").says("--common LIST");
}
