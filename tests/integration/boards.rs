//! Boards as people type and save them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, as_people_save};

fn rows(tiles: &str) -> Value {
    json!(Vec::from_iter(tiles.split('/').map(|row| Vec::from_iter(row.split(' ')))))
}

#[test]
fn typed_boards() {
    let sandbox = Sandbox::small();
    for (typed, tiles) in [
        ("te/as", "t e/a s"),
        ("TE-AS", "t e/a s"),
        ("te,as", "t e/a s"),
        ("te as", "t e/a s"),
        ("teas", "t e/a s"),
        ("t e a s", "t e/a s"),
        ("'t e' 'a s'", "t e/a s"),
        ("teas --size 1x4", "t e a s"),
        ("'t[he]/*_'", "t he/? ."),
        ("qu i t s", "qu i/t s"),
        ("quits", "qu i/t s"),
        ("quit", "q u/i t"),
        ("quit --qu", "qu u/i t"),
        ("qui/ts", "qu i/t s"),
        ("qui/tsa", "q u i/t s a"),
        ("e\u{301}ж/漢ß", "é ж/漢 ß"),
    ] {
        assert_eq!(sandbox.json(&format!("grid {typed}"))["rows"], rows(tiles), "{typed}");
    }
}

#[test]
fn saved_boards() {
    let sandbox = Sandbox::small();
    for text in [
        "É Qu T\nA S ?\n",
        "2 3\né[qu]t\nas*\n",
        "# Monday\n\né,qu,t\na,s,?\n,,\n",
        "\"é\";\"qu\";\"t\"\n\"a\";\"s\";\"?\"\n",
        "é\tqu\tt\na\ts\t?\n",
        "```\n| é | qu | t |\n|---|---|---|\n| a | s | ? |\n```\n",
        "[\n[\"é\", \"qu\", \"t\"],\n[\"a\", \"s\", \"?\"]\n]\n",
        "545 équt/as?\n",
        "{\"id\": 7, \"level\": \"easy\", \"clue\": \"A walk\", \"start\": [\"ÉQUT\", \"AS?\"]}\n",
        "{\"tags\": [\"new\"], \"tiles\": \"é[qu]t/as?\"}\n",
        "{\"rows\": [\"équt\", \"as?\"]}\n",
    ] {
        for bytes in as_people_save(text) {
            sandbox.write("board", &bytes);
            assert_eq!(sandbox.json("grid --file board")["rows"], rows("é qu t/a s ?"), "{bytes:?}");
        }
    }
    sandbox.pipe("ct\n.a\n", "grid --limit 1").answers("The following 1 of 2 words were found:\n\n\tact\n");
}

#[test]
fn a_fault_names_its_row() {
    let sandbox = Sandbox::small();
    for (text, message) in [
        ("abc\nde\nfgh", "row 2 (\"de\") has 2 tiles, but row 1 has 3"),
        ("ab\ncde\nfgh", "row 1 (\"ab\") has 2 tiles, but row 2 has 3"),
        ("ab\nc1", "row 2 (\"c1\") has \"1\", which is no tile"),
        ("a,b,c\nd,,f", "row 2 (\"d,,f\") has an empty cell"),
        ("a[b\ncd", "row 1 (\"a[b\") has a [ with no ]"),
        ("abcde", "5 tiles do not make a square"),
        ("3 2\nab\ncd", "a 3x2 board has 3 rows, but there are 2"),
        ("9999 9999\nab", "past the limit"),
        (r#"{"tiles": "te/ax", "found": ["tea", "eat"]}"#, "both \"tiles\" and \"found\" could be the board"),
        ("te/ax to/ax", "looks like several boards"),
        ("", "the board is empty"),
    ] {
        sandbox.write("board.txt", text);
        sandbox.run("grid --file board.txt").fails(message).says("board.txt");
    }
}
