//! Input that could be taken for something else is read rightly, or with a message.

use std::io::Write;

use serde_json::json;

use crate::sandbox::{Sandbox, as_people_save, assert_has};

#[test]
fn a_list_in_any_dress_gives_just_its_words() {
    let sandbox = Sandbox::empty();
    for list in [
        "import x from 'lodash';\n// the words\nexport const WORDS: string[] = [\n  \"cat\", /* pet */ 'cot',\n  `dog`,\n];\n",
        "export default [\n{ word: 'cat', definition: 'a pet' },\n{ word: 'cot', definition: 'bed' },\n{ word: 'dog', definition: 'pet' }]\n",
        "\"\"\"Words.\"\"\"\nimport random\n\nWORDS = [\n    'cat',  # a pet\n    'cot',\n    'dog',\n]\n",
        "```json\n['cat', 'cot', 'dog',]\n```\n",
        "word,meaning\ncat,small;furry;pet\ncot,bed|crib\ndog,\"loyal, loud; pet\"\n",
        "word;meaning\ncat;\"one, two\nthree\"\ncot;bed\ndog;pet\n",
        "cat*2,2,3\ncot+1\ndog 4,,1\n",
        "cat%\ncot\ndog=\n",
        "cat N: cats\n+cot N: cots\n-ing N: x\ndog N: dogs\n",
        "cat\t\"a pet\ncot\ta bed\ndog\t3\"\n",
        "1 cat\n2 cot\n3 dog\n\nMany thanks\n",
        "1 cat\n2 cot\nWeek two\n3 dog\n",
        "1\tcat\n2\t\"\n3\tcot\n4\t\"\"\n5\tdog\nThanks\n",
        "{cat: 1, cot: 2, dog: 3}\n",
        "const all = {cat: 1, cot: 2, dog: 3};\n",
        "public class W {\n  static List<String> w = Arrays.asList(\n\"cat\", \"cot\",\n\"dog\"\n);\n}\n",
        "String[] w = new String[] {\"cat\", \"cot\", \"dog\"};\n",
        "val w = listOf<String>(\"cat\", \"cot\") + setOf(\"dog\")\nprintln(\"all\", \"done\")\n",
        "package main\n\nimport (\n\t\"fmt\"\n)\n\nvar w = []string{\n\t\"cat\", \"cot\", \"dog\",\n}\n",
        "<?php\n$w = array('cat', 'cot', 'dog');\n",
        "<?php\nreturn ['cat' => 1, 'cot' => 2, 'dog' => 3];\n",
    ] {
        for bytes in as_people_save(list) {
            sandbox.pipe(bytes, "index -").status(0);
            assert_eq!(sandbox.run("words").out, "cat\ncot\ndog\n", "{list}");
        }
    }
}

#[test]
fn a_signed_diceware_list_gives_its_words() {
    let words: Vec<String> = ('a'..='z').map(|letter| format!("b{letter}d\n")).collect();
    let entries = words.iter().map(|word| word.trim()).chain(["a's", "1st", "\"", "\"\"", "#", "(", ";", "=", "@"]);
    let rows: String = (11111..).zip(entries).map(|(roll, entry)| format!("{roll}\t{entry}\n")).collect();
    let signature =
        "-----BEGIN PGP SIGNATURE-----\nCharset: noconv\n\niQCVAwUB/n7X\nbgRyfB\n=c65y\n-----END PGP SIGNATURE-----";
    let list = format!("-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n{rows}\n{signature}\n");
    for list in [list.replace('\t', " "), list] {
        Sandbox::empty().pipe(list, "words --dict -").answers(&words.concat());
    }
}

#[test]
fn a_guess_that_leaves_words_unexplained_is_refused_with_a_remedy() {
    let sandbox = Sandbox::empty();
    for (list, option, value) in [
        ("1 cat\n2 cot\nemu\n3 dog\n4 dog\n5 cat\n", "--column", "2"),
        ("1 cat\n2 cat\ncot\n3 dog\n4 dog\n5 cat\n", "--layout", "inline"),
        ("cat,1\ncot,2\ncat,3\n\nDog\n", "--layout", "table"),
        ("[cat, cot, dog]\n", "--layout", "inline"),
        ("cat: 1, cot: 2,\ndog: 3, cat: 4\n", "--layout", "inline"),
        ("cat: 1, cot: 2, dog: 3\n", "--layout", "inline"),
    ] {
        sandbox.pipe(list, "words --dict -").fails(option).says(value);
        sandbox.pipe(list, &format!("words --dict - {option} {value}")).answers("cat\ncot\ndog\n");
    }
    sandbox.write("W.java", "w.add(\"cat\");\nw.add(\"cot\");\n");
    sandbox.run("words --dict W.java").fails("inline");
    sandbox.run("words --dict W.java --layout inline").answers("cat\ncot\n");
    sandbox.pipe("cat,\"a pet\ncot,a \"bed\ndog,a pet\n", "words --dict -").fails("quote on line 1");
}

#[test]
fn a_zip_of_one_list_is_that_list() {
    let zipped = |names: &[&str]| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for name in names {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(b"cat\ncot\n").unwrap();
        }
        archive.finish().unwrap().into_inner()
    };
    let sandbox = Sandbox::empty();
    sandbox.pipe(zipped(&["words.txt"]), "words --dict -").answers("cat\ncot\n");
    sandbox.pipe(zipped(&["one.txt", "two.txt"]), "words --dict -").fails("two.txt");
}

#[test]
fn a_reading_that_drops_most_of_a_list_warns_every_time() {
    let sandbox = Sandbox::empty();
    sandbox.write("list.txt", "cat\ncot\nx-ray\nit's\nb2b\nc3po\nr2d2\n");
    for _ in 0..2 {
        sandbox.run("words --dict list.txt --layout lines").answers("cat\ncot\n").says("warning");
    }
}

#[test]
fn pairs_may_have_numbers_names_and_a_title() {
    let sandbox = Sandbox::small();
    for pairs in [
        "cat,cot,2\n",
        r#"{"end": "cot", "start": "cat"}"#,
        r#"{"a": "cat", "b": "cot"}"#,
        "from,goal\ncat,cot\n",
        "To;From\ncot;cat\n",
        "Weekly puzzles\n\nid,from,to\n1,cat,cot\n",
        r#"{"puzzles": [["cat", "cot"]]}"#,
    ] {
        sandbox.pipe(pairs, "batch ladder").answers("cat cot\n");
    }
    sandbox.pipe("Weekly puzzles\ncat cot\n", "batch ladder").says("#");
}

#[test]
fn a_board_may_have_a_score_a_title_or_gaps() {
    let sandbox = Sandbox::small();
    sandbox.pipe("tdgaeysil: 120\n", "batch grid").answers(&sandbox.pipe("tdgaeysil\n", "batch grid").out);
    sandbox.write("titled.txt", "Puzzle of the week\n\nte\nax\n");
    assert_has(&sandbox.json("grid --file titled.txt"), json!({"rows": [["t", "e"], ["a", "x"]]}));
    sandbox.write("gaps.txt", " AT \nSERN\n");
    assert_eq!(sandbox.json("grid --file gaps.txt")["rows"][0], json!([".", "a", "t", "."]));
}

#[test]
fn a_json_board_is_one_board_wherever_it_stands() {
    let board = "[[\"qu\",\"it\"],[\"te\",\"ax\"]]\n";
    Sandbox::small().pipe(board.repeat(2), "batch grid --list").answers(&"1\t1\tquit\n".repeat(2));
}

#[test]
fn the_words_of_a_check_may_be_piped_or_joined_by_arrows() {
    let sandbox = Sandbox::small();
    sandbox.run("check ladder cat → cot '->' cog").status(0);
    sandbox.run(r#"check ladder '["cat", "cot"]'"#).status(0);
    sandbox.pipe("tea\nemu\n", "check grid --board te/ax").status(1);
    sandbox.run("check grid --board pers latg sine ters rate").says("rows");
    sandbox.run("ladder cat dog --via cot --via dot").fails("--via");
}

#[test]
fn a_batch_says_once_that_it_hid_a_long_word() {
    let run = Sandbox::with("abcdefghijklmnop").pipe("abcd/hgfe/ijkl/ponm\n".repeat(3), "batch grid").status(0);
    assert_eq!(run.err.matches("--max").count(), 1, "{run:?}");
}

#[test]
fn a_few_english_words_do_not_make_a_list_english() {
    let sandbox = Sandbox::with("with know the and żółw łąka źdźbło żółć łódź");
    assert!(!sandbox.run("generate grid --seed 1 --min-words 0").out.is_ascii());
}
