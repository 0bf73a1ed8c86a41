//! The console examples of the docs, and the JSON of every command as it was released.

use crate::sandbox::Sandbox;

/// Each page's examples run in a shell, in order, in a folder of their own.
#[cfg(unix)]
#[test]
fn the_console_examples_are_true() {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_wordpath")).parent().unwrap();
    let search_path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let pages = [
        include_str!("../../docs/guide.md"),
        include_str!("../../docs/commands.md"),
        include_str!("../../docs/recipes.md"),
        include_str!("../../docs/languages.md"),
        include_str!("../../docs/proofs.md"),
    ];
    for page in pages {
        let sandbox = Sandbox::english();
        let blocks = page.split("```console").skip(1).map(|rest| &rest[..rest.find("\n```").unwrap()]);
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(examples.len() > 1);
        for example in examples {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", line]).current_dir(sandbox.path(".")).env_clear();
            let output =
                shell.env("PATH", &search_path).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).output().unwrap();
            assert!(output.status.success(), "{line}: {output:?}");
            assert_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown, "{line}");
        }
    }
}

/// Each line of the fixture is a command, what it is piped, and the objects that it printed. Keys may only be added.
#[test]
fn released_json_keeps_its_keys_and_values() {
    let sandbox = Sandbox::small();
    for line in include_str!("../fixtures/released.jsonl").lines() {
        let (command, input, released): (String, String, Vec<serde_json::Value>) = serde_json::from_str(line).unwrap();
        let objects = sandbox.pipe(input, &format!("{command} --format json")).objects();
        assert_eq!(objects.len(), released.len(), "{command}");
        for (object, released) in objects.iter().zip(&released) {
            for (key, value) in released.as_object().unwrap() {
                let may_vary = ["seconds", "bytes", "format_version", "found_after", "error", "reason"]
                    .contains(&key.as_str())
                    || command.starts_with("optimize");
                assert!(object.get(key).is_some_and(|now| may_vary || now == value), "{command}: {key} of {object}");
            }
        }
    }
}
