//! Lists the folders of `index/languages` for `src/lexicon/language.rs`, so that a new language needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=index/languages");
    let mut folders = Vec::new();
    for entry in fs::read_dir("index/languages")? {
        folders.push(entry?.path());
    }
    folders.retain(|folder| folder.join("language.json").is_file());
    folders.sort();

    let (mut descriptions, mut words) = (String::new(), String::new());
    for folder in &folders {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        descriptions += &format!("({code:?}, {:?}),\n", fs::read_to_string(folder.join("language.json"))?);
        let lists = ["common", "standard", "accented", "conjugated"]
            .map(|file| format!("{file}: {}", text_of(&format!("languages/{code}/{file}.txt"))));
        // The files of English are beside the built-in list.
        let home = if code == "en" { "english".into() } else { format!("languages/{code}") };
        let blocked = ["offensive", "sensitive", "rude"]
            .map(|file| format!("{file}: Blocked::new({})", text_of(&format!("{home}/{file}.txt"))));
        words += &format!("Words {{ {}, {} }},\n", lists.join(", "), blocked.join(", "));
    }
    let source = format!(
        "const COUNT: usize = {};\n\
         static DESCRIPTIONS: [(&str, &str); COUNT] = [{descriptions}];\n\
         static WORDS: [Words; COUNT] = [{words}];\n",
        folders.len()
    );
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("languages.rs"), source)
}

/// Rust for the text of a language's file. One that is missing is empty.
fn text_of(path: &str) -> String {
    let is_there = Path::new("index").join(path).is_file();
    if is_there { format!("data::text!({path:?})") } else { "data::Text::new(|| \"\")".into() }
}
