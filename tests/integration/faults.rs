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
    bytes[8] = 99;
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

#[cfg(unix)]
#[test]
fn damage_in_the_cache_costs_no_piped_input() {
    let sandbox = Sandbox::small();
    let list = String::from_utf8(sandbox.read("words.txt")).unwrap();
    for (input, line) in [
        ("tea zzq\n", "check grid --board te/ax --dict words.txt"),
        ("cat cot\n", "check ladder --dict words.txt"),
        ("cat dog\n", "batch ladder --format html --dict words.txt"),
        ("cog\n", "ladder cat dog --avoid @/dev/stdin --dict words.txt"),
        ("batch ladder --format html\ncat dog\n", "--dict words.txt"),
        (&list, "ladder cat dog --dict -"),
    ] {
        let _ = std::fs::remove_dir_all(sandbox.path("home"));
        let wanted = sandbox.pipe(input, line).out;
        assert_ne!(wanted, "", "{line}");
        let cached = sandbox.files_in("home/wordpath").remove(0);
        let whole = sandbox.read(&cached);
        let mut damaged = whole.clone();
        damaged[whole.windows(3).rposition(|bytes| bytes == b"emu").unwrap()] = b'x';
        sandbox.write(&cached, damaged);
        sandbox.pipe(input, line).prints(&wanted);
        assert_eq!(sandbox.read(&cached), whole, "{line}");
    }
}

#[test]
fn four_first_runs_at_once() {
    let (sandbox, line) = (Sandbox::small(), "ladder cat cot --dict words.txt");
    for child in [(); 4].map(|()| sandbox.start(line)) {
        Run::of(child, line).answers("cat cot\n");
    }
    assert_eq!(sandbox.files_in("home/wordpath").len(), 1);
}

/// The system kills the build at its first write past a small size, which is in the middle of the new index.
#[cfg(unix)]
#[test]
fn a_killed_build_leaves_the_old_index() {
    use std::os::unix::process::ExitStatusExt;

    let sandbox = Sandbox::small();
    let before = sandbox.read(INDEX);
    let mut build = std::process::Command::new("sh");
    build.args(["-c", "ulimit -c 0; ulimit -f 64; exec \"$0\" index english", env!("CARGO_BIN_EXE_wordpath")]);
    let outcome = build.current_dir(sandbox.path(".")).env_remove("WORDPATH_INDEX").output().unwrap();
    let was_stopped_writing =
        outcome.status.signal().is_some() || String::from_utf8_lossy(&outcome.stderr).contains("too large");
    assert!(was_stopped_writing, "{outcome:?}");
    assert_eq!(sandbox.read(INDEX), before);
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

#[test]
fn an_index_never_replaces_a_word_list() {
    let sandbox = Sandbox::small();
    sandbox.write("mine.txt", "precious\n");
    for option in ["--index", "--output"] {
        sandbox.run(&format!("index words.txt {option} mine.txt")).fails("mine.txt");
    }
    let sandbox = sandbox.setting("WORDPATH_INDEX", "mine.txt");
    sandbox.run("index words.txt").fails("mine.txt");
    assert_eq!(sandbox.read("mine.txt"), b"precious\n");
}

#[test]
fn a_command_with_nothing_to_write_leaves_its_output() {
    let sandbox = Sandbox::small();
    sandbox.write("puzzles.txt", "kept");
    sandbox.run("generate ladder --letters 3 --steps 30 --output puzzles.txt").status(1);
    assert_eq!(sandbox.read("puzzles.txt"), b"kept");
    sandbox.run("ladder cat dog --output ladder.svg").status(0).says("--format");
}

#[cfg(unix)]
#[test]
fn an_output_is_written_through_a_descriptor_or_a_dangling_link() {
    let sandbox = Sandbox::small();
    sandbox.write("log", "earlier\n");
    let log = std::fs::File::options().append(true).open(sandbox.path("log")).unwrap();
    assert!(sandbox.command("ladder cat cot --output /dev/stderr").stderr(log).status().unwrap().success());
    assert_eq!(sandbox.read("log"), b"earlier\ncat cot\n");

    std::os::unix::fs::symlink("target.txt", sandbox.path("link")).unwrap();
    sandbox.run("ladder cat cot --output link").status(0);
    assert_eq!(sandbox.read("target.txt"), b"cat cot\n");
}

#[cfg(unix)]
#[test]
fn an_output_keeps_its_protection_and_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let sandbox = Sandbox::small();
    let set_mode = |name, mode| std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(mode)).unwrap();
    sandbox.write("kept", "precious\n");
    set_mode("kept", 0o444);
    let line = "ladder cat cot --output kept";
    let mut command = sandbox.command(line);
    if rustix::process::geteuid().is_root() {
        chown(sandbox.path("kept"), Some(NOBODY), Some(NOBODY)).unwrap();
        sandbox.run(line).status(0);
        let kept = sandbox.path("kept").metadata().unwrap();
        assert_eq!((kept.uid(), kept.gid(), kept.mode() & 0o777), (NOBODY, NOBODY, 0o444));
        // Root may write anything, so another user tries, with a copy of the program that is within reach.
        sandbox.write("kept", "precious\n");
        set_mode(".", 0o777);
        let copied = std::process::Command::new("cp").arg(command.get_program()).arg(sandbox.path("program")).status();
        assert!(copied.unwrap().success());
        command = std::process::Command::new(sandbox.path("program"));
        command.args(line.split(' ')).current_dir(sandbox.path(".")).env_clear().uid(NOBODY);
    }
    let refusal = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(refusal.contains("cannot write kept: Permission denied"), "{refusal}");
    assert_eq!(sandbox.read("kept"), b"precious\n");
}

#[test]
fn an_output_must_end_in_the_name_of_a_file() {
    let sandbox = Sandbox::small();
    for name in ["new/", "new/.", "words.txt/"] {
        sandbox.run(&format!("ladder cat cot --output {name}")).fails("names a folder");
    }
    assert!(!sandbox.path("new").exists());
}

#[test]
fn a_panic_in_the_callback_of_a_batch_reaches_its_caller() {
    use wordpath::engine::{Engine, Form, Request};

    let engine = Engine::new(Index::from_words(["tea", "eat"]).unwrap());
    let request = Request::BatchGrid(Default::default());
    let mut batch = engine.batch(&request, Form::Text, &Default::default()).unwrap();
    let feed = || batch.feed(&"te/ax\n".repeat(100_000), |_| panic!("no room"));
    let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(feed)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"no room"));
}

#[cfg(target_os = "linux")]
mod signals {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    use crate::sandbox::Sandbox;

    /// Sends `signal` once the command has begun on a file in `out`.
    fn signal_when_writing(sandbox: &Sandbox, child: &mut Child, signal: Signal) {
        while !sandbox.path("out").exists() || sandbox.files_in("out").is_empty() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(child), signal).unwrap();
    }

    /// A batch that waits for its input, with a hang-up handled as `env` is told to.
    fn batch(sandbox: &Sandbox, option: &str) -> Child {
        let mut command = Command::new("env");
        command.args([option, env!("CARGO_BIN_EXE_wordpath"), "batch", "ladder", "--output", "out/answers"]);
        command.current_dir(sandbox.path(".")).env_remove("WORDPATH_INDEX").stdin(Stdio::piped()).spawn().unwrap()
    }

    #[test]
    fn a_terminated_command_leaves_no_temporary_file() {
        let sandbox = Sandbox::small();
        for signal in [Signal::TERM, Signal::HUP] {
            let mut batch = batch(&sandbox, "--default-signal=HUP");
            let _stays_open = batch.stdin.take();
            signal_when_writing(&sandbox, &mut batch, signal);
            assert_eq!(batch.wait().unwrap().signal(), Some(signal.as_raw()));
            assert_eq!(sandbox.files_in("out").len(), 0);
        }
    }

    #[test]
    fn a_hang_up_that_is_ignored_stays_so() {
        let sandbox = Sandbox::small();
        let mut batch = batch(&sandbox, "--ignore-signal=HUP");
        signal_when_writing(&sandbox, &mut batch, Signal::HUP);
        writeln!(batch.stdin.take().unwrap(), "cat cot").unwrap();
        assert!(batch.wait().unwrap().success());
        assert_eq!(sandbox.read("out/answers"), b"cat cot\n");
    }

    #[test]
    fn waiting_for_a_named_pipe_heeds_signals() {
        let sandbox = Sandbox::small();
        assert!(Command::new("mkfifo").arg(sandbox.path("fifo")).status().unwrap().success());
        for (signal, status) in [(Signal::INT, Some(130)), (Signal::TERM, None)] {
            // A script with a file to write has put off Ctrl-C, as the prompt does.
            for line in ["batch ladder fifo", "ladder cat dog --output fifo", "index words.txt --output fifo"] {
                let mut script = sandbox.start("--output out/answers");
                writeln!(script.stdin.as_mut().unwrap(), "{line}").unwrap();
                // Nothing shows when it has reached the pipe. A signal that comes sooner must end it too.
                std::thread::sleep(std::time::Duration::from_millis(200));
                signal_when_writing(&sandbox, &mut script, signal);
                assert_eq!(script.wait().unwrap().code(), status, "{line}");
                assert_eq!(sandbox.files_in("out").len(), 0);
            }
        }
    }
}
