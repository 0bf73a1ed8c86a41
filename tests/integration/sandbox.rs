//! A folder of its own for each test, and the program run inside it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Two ways from cat to dog, a long way round, an island, and the words of `tdg/aey/sil`.
pub const WORDS: &str = "cat cot cog dog dot cut hut hot hog emu at act coat eat tea tail tails daily easily quit";

pub struct Sandbox {
    folder: TempDir,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Sandbox {
    /// One that has no index yet.
    pub fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let variables = ["HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"].map(|name| (name, folder.path().join("home")));
        Self { folder, variables: variables.into() }
    }

    /// One whose default index holds `words`, which are also in `words.txt`.
    pub fn with(words: &str) -> Self {
        let sandbox = Self::empty();
        sandbox.write("words.txt", words.replace(' ', "\n"));
        sandbox.run("index words.txt").status(0);
        sandbox
    }

    pub fn small() -> Self {
        Self::with(WORDS)
    }

    /// One that uses the built-in list, from a cache that tests share.
    pub fn english() -> Self {
        Self::empty().setting("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
    }

    pub fn setting(mut self, variable: &'static str, value: impl Into<PathBuf>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// The program with the arguments of `line`, and none of the user's own settings.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordpath"));
        command.args(shlex::split(line).unwrap()).current_dir(self.folder.path()).env_clear();
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn start(&self, line: &str) -> Child {
        self.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        let mut child = self.start(line);
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        std::thread::scope(|scope| {
            // The program may rightly stop reading early.
            scope.spawn(move || pipe.write_all(input).ok());
            Run::of(child, line)
        })
    }

    /// The one JSON object that `line` answers.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --format json"));
        serde_json::from_str(&run.out).unwrap_or_else(|error| panic!("{error}: {run:?}"))
    }
}

#[derive(Debug)]
pub struct Run {
    line: String,
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(child: Child, line: &str) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { line: line.into(), code: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn status(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:?}");
        self
    }

    #[track_caller]
    pub fn prints(self, out: &str) -> Self {
        assert_eq!(self.out, out, "{}: {}", self.line, self.err);
        self
    }

    /// Standard error has `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    pub fn answers(self, out: &str) -> Self {
        self.prints(out).status(0)
    }

    #[track_caller]
    pub fn fails(self, message: &str) -> Self {
        self.status(2).prints("").says(message)
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// `object` has the members of `wanted`, and maybe more.
#[track_caller]
pub fn assert_has(object: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(object.get(key), Some(value), "{key} of {object}");
    }
}

/// `text` in each encoding, line end and wrapping that needs no option.
pub fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    let mut forms: Vec<Vec<u8>> =
        vec![utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), gzipped(text.as_bytes())];
    forms.extend([text, text.trim_end(), &windows, &marked, &text.replace('\n', "\r")].map(Vec::from));
    forms
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
