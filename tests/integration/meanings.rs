//! `define`, and the user's own meanings.

use serde_json::json;

use crate::sandbox::{Sandbox, as_people_save, assert_has};

#[test]
fn a_word_has_up_to_three_meanings_and_a_base() {
    let sandbox = Sandbox::small();
    let run = sandbox.run("define bank").status(0);
    assert_eq!(run.out.lines().filter(|line| line.starts_with("bank\t")).count(), 3);
    assert_has(&sandbox.json("define CATS"), json!({"word": "cats", "base": "cat"}));
    assert!(sandbox.pipe("pean\n", "define").status(0).out.contains("praise"));
}

#[test]
fn a_word_with_no_meaning_is_named() {
    let sandbox = Sandbox::small();
    sandbox.run("define zzqq").status(1).prints("").says("zzqq");
    let objects = sandbox.run("define zzqq cat --format json").status(1).objects();
    assert_eq!(
        objects[0],
        json!({"word": "zzqq", "base": "zzqq", "meanings": [], "link": "https://en.wiktionary.org/wiki/zzqq#English"})
    );
    assert_eq!(objects[1]["word"], "cat");
    sandbox.pipe("", "define").fails("no word to define");
}

#[test]
fn the_words_with_no_meaning_share_one_line() {
    let run = Sandbox::small().run("define zzqq cat qqzz").status(1);
    assert_eq!(
        run.err,
        "no meaning is known for \"zzqq\", \"qqzz\"; for the first, try https://en.wiktionary.org/wiki/zzqq#English\n"
    );
}

#[test]
fn a_file_in_another_encoding_gets_a_remedy_that_reaches_it() {
    let sandbox = Sandbox::small();
    sandbox.write("list.txt", "cat\ncot\n");
    sandbox.write("own.txt", b"cat: \xCB\xCF\xD4\n");
    sandbox.run("define cat --meanings own.txt").fails("give --encoding");
    assert_eq!(sandbox.json("define cat --meanings own.txt --encoding koi8-r")["meanings"][0], "кот");

    sandbox.run("define cat --dict list.txt --meanings own.txt").fails("save it as UTF-8");
    assert_eq!(sandbox.json("define cat --dict list.txt --meanings own.txt --encoding koi8-r")["meanings"][0], "кот");
    sandbox.write("own.txt", b"\xFF\xFEc\0:\0\0\xD8x\0\n\0");
    sandbox.run("define cat --dict list.txt --meanings own.txt").fails("; save it as UTF-8");
    sandbox.run("check ladder --dict list.txt --file own.txt").fails("; save it as UTF-8");
    sandbox.write("own.txt", "cat: кот\n");
    assert_eq!(sandbox.json("define cat --dict list.txt --meanings own.txt")["meanings"][0], "кот");
}

#[test]
fn the_users_meanings_come_first_however_they_are_saved() {
    let sandbox = Sandbox::small();
    for bytes in as_people_save("word,meaning\nCat,\"our Tom, of the café\"\n") {
        sandbox.write("own.csv", bytes);
        assert_eq!(sandbox.json("define cat --meanings own.csv")["meanings"][0], "our Tom, of the café");
    }
    sandbox.write("own.txt", "zzqq: a \x1b[2J noise\nice cream: a treat\n");
    sandbox
        .pipe("set meanings own.txt\ndefine zzqq 'Ice cream'\n", "")
        .answers("zzqq\ta \\u{1b}[2J noise\nice cream\ta treat\n");
    sandbox.run("define zzqq --meanings own.txt --output own.txt").fails("also read");
    sandbox.write("own.txt", "word,meaning\ncat,\n");
    sandbox.run("define cat --meanings own.txt").fails("no meanings");
    sandbox.write("own.txt", "cat: a pet\ndog\n");
    sandbox.run("define cat --meanings own.txt").fails("own.txt: line 2");
}

#[test]
fn define_alone_explains_the_clean_uncommon_words_of_the_last_answer() {
    let sandbox = Sandbox::empty();
    sandbox.write("words.txt", "peat\npean\nbean\ntit\ntie\n");
    sandbox.run("index words.txt --common english").status(0);
    let defined = |script: &str| {
        let run = sandbox.pipe(format!("{script}\ndefine\n"), "--format json");
        let definitions = run.objects().into_iter().filter(|object| object.get("meanings").is_some());
        definitions.map(|object| object["word"].as_str().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
    };
    for command in ["ladder pean bean", "ladder pean bean --all", "neighbors bean", "grid pe/na", "words --match *n"] {
        assert_eq!(defined(command), "pean", "{command}");
    }
    assert_eq!(defined("ladder pean bean\ndefine tie\nladder --slip"), "tie pean");
    assert_eq!(defined("ladder pean bean\nneighbors tie"), "");
    sandbox.pipe("define\n", "").answers("").says("no uncommon word");
}
