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
        let [description, common, standard, offensive] =
            ["language.json", "common.txt", "standard.txt", "offensive.txt"].map(|file| text_of(&code, file));
        descriptions += &format!("({code:?}, {description}),\n");
        words += &format!("Words {{ common: {common}, standard: {standard}, offensive: {offensive} }},\n");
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
fn text_of(code: &str, file: &str) -> String {
    let path = format!("index/languages/{code}/{file}");
    if Path::new(&path).is_file() {
        format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))")
    } else {
        "\"\"".into()
    }
}
