//! Damage, races and failures. Each ends in the right answer or a clear error, and loses nothing.

use std::io::{BufRead, BufReader, Write};

use wordpath::{ErrorKind, Index};

use crate::sandbox::{Run, Sandbox};

const INDEX: &str = "index/words.idx";
const ENDLESS_LISTING: &str = "ladder sail ruin --length 30";

#[test]
fn every_cut_and_every_flipped_byte_is_noticed() {
    let whole = Sandbox::small().read(INDEX);
    let fault = |bytes| Index::from_bytes(bytes).and_then(|index| index.verify()).err().map(|error| error.kind());
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << (at % 8);
        for kind in [fault(flipped), fault(whole[..at].into())] {
            assert!(
                matches!(kind, Some(ErrorKind::DamagedIndex | ErrorKind::NotAnIndex | ErrorKind::NewerIndex)),
                "{at}"
            );
        }
    }
}

#[test]
fn a_bad_index_is_named_with_its_remedy() {
    let sandbox = Sandbox::small();
    let mut bytes = sandbox.read(INDEX);
    sandbox.write("cut.idx", &bytes[..bytes.len() / 2]);
    bytes[8] = 2;
    sandbox.write("later.idx", bytes);
    for (file, remedy) in
        [("cut.idx", "build it again"), ("later.idx", "upgrade"), ("words.txt", "--dict"), ("index", "a folder")]
    {
        sandbox.run(&format!("ladder cat dog --index {file}")).fails(file).says(remedy);
    }
    sandbox.run("ladder cat dog --dict index/words.idx").fails("open it with --index");
}

#[test]
fn a_damaged_or_unwritable_cache_changes_no_answer() {
    let sandbox = Sandbox::small();
    let ask =
        |sandbox: &Sandbox| sandbox.pipe("cat dog\n", "batch ladder --dict words.txt").answers("cat cot cog dog\n");
    ask(&sandbox);
    let cached = sandbox.files_in("home/wordpath").remove(0);
    let whole = sandbox.read(&cached);
    for at in [0, 30, whole.windows(3).rposition(|bytes| bytes == b"emu").unwrap()] {
        sandbox.write(&cached, [&whole[..at], b"x", &whole[at + 1..]].concat());
        ask(&sandbox);
        assert_eq!(sandbox.read(&cached), whole);
    }
    let blocked = sandbox.path("words.txt/cache");
    ask(&sandbox.setting("XDG_CACHE_HOME", blocked));
}

#[test]
fn four_first_runs_at_once() {
    let (sandbox, line) = (Sandbox::small(), "ladder cat cot --dict words.txt");
    for child in [(); 4].map(|()| sandbox.start(line)) {
        Run::of(child, line).answers("cat cot\n");
    }
    assert_eq!(sandbox.files_in("home/wordpath").len(), 1);
}

#[test]
fn a_killed_build_leaves_the_old_index() {
    let sandbox = Sandbox::small();
    let mut build = sandbox.start("index -");
    build.stdin.as_mut().unwrap().write_all("word\n".repeat(100_000).as_bytes()).unwrap();
    build.kill().unwrap();
    build.wait().unwrap();
    sandbox.run("ladder cat cot").answers("cat cot\n");
}

#[cfg(unix)]
#[test]
fn a_reader_keeps_its_index_while_it_is_rebuilt() {
    let sandbox = Sandbox::small();
    let mut reader = sandbox.start("batch ladder");
    let mut answers = BufReader::new(reader.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(reader.stdin.as_mut().unwrap(), "cat dog").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "cat cot cog dog");
        sandbox.pipe("other\n", "index -").status(0);
    }
    assert!(reader.wait().unwrap().success());
}

#[test]
fn an_output_that_is_also_an_input_is_refused() {
    let sandbox = Sandbox::small();
    let before = [sandbox.read("words.txt"), sandbox.read(INDEX)];
    for line in [
        "index words.txt --output ./words.txt",
        "batch ladder words.txt --output index/../words.txt",
        "grid --file words.txt --output words.txt",
        "ladder cat dog --avoid @words.txt --output words.txt",
        "ladder cat dog --dict words.txt --output words.txt",
        "ladder cat dog --output index/words.idx",
    ] {
        sandbox.run(line).fails("also read by this command");
    }
    sandbox.run("grid ab/c --output words.txt").fails("row 2");
    assert_eq!([sandbox.read("words.txt"), sandbox.read(INDEX)], before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::small();
    for line in ["ladder cat dog", "index words.txt"] {
        sandbox.run(&format!("{line} --output /dev/full")).fails("No space left");
    }
}

#[test]
fn a_closed_pipe_ends_it_silently() {
    let sandbox = Sandbox::english();
    let mut child = sandbox.start(ENDLESS_LISTING);
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().starts_with("sail "));
    assert_eq!(Run::of(child, ENDLESS_LISTING).status(0).err, "");
}

#[cfg(unix)]
#[test]
fn an_interrupt_exits_with_130() {
    let sandbox = Sandbox::english();
    let mut child = sandbox.start(ENDLESS_LISTING);
    let mut ladders = BufReader::new(child.stdout.take().unwrap()).lines();
    ladders.next().unwrap().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT).unwrap();
    Run::of(child, ENDLESS_LISTING).status(130);
}
