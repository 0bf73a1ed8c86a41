//! The word lists and meanings, which JavaScript hands over. The library takes each when it first needs it.

use std::collections::BTreeMap;
use std::sync::Mutex;

use wasm_bindgen::prelude::*;

static FILES: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// `path` is the file's place under `index/`.
#[wasm_bindgen]
pub fn supply(path: String, bytes: Vec<u8>) {
    wordpath::fetch_data_with(|path| FILES.lock().expect("there is one thread").remove(path).unwrap_or_default());
    FILES.lock().expect("there is one thread").insert(path, bytes);
}
