#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wordpath_fuzz::index(data));
