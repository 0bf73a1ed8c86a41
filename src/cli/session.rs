//! What lasts from one command to the next, and what surrounds every command: its dictionary, output and threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use crate::ErrorKind;
use crate::grid::Board;
use same_file::Handle;

use crate::cli::context::{Context, Editor, Mode};
use crate::cli::dictionary::{self, Dictionary, Origin};
use crate::cli::failure::{Failure, Outcome, Result, Status, note, warn};
use crate::cli::grammar::{Command, Format, Globals, Line, Query};
use crate::cli::input::Input;
use crate::cli::last_words::LastWords;
use crate::cli::output::{self, Output, Sink};
use crate::cli::render::look::duration;
use crate::cli::settings::Settings;
use crate::cli::{attempt, commands, lists, signals};

const OUTPUT_IS_INPUT: &str = "output_is_input";

pub struct Session {
    pub mode: Mode,
    pub settings: Settings,
    pub last_board: Option<Board>,
    /// A script's own lines, which its commands may read on from.
    pub script: Option<Input>,
    last_words: LastWords,
    /// The options that it was started with.
    start: Globals,
    origin: Option<Origin>,
    dictionary: Option<Arc<Dictionary>>,
    sink: Sink,
    /// Set once a command has tried to read the file that `sink` would replace.
    sink_is_an_input: bool,
}

impl Session {
    pub fn new(mode: Mode, start: &Globals) -> Result<Self> {
        let origin = Origin::named(start)?;
        let script = (mode == Mode::Script).then(Input::standard).transpose()?;
        let mut inputs = origin.as_ref().map(Origin::files).unwrap_or_default();
        inputs.extend(script.as_ref().map(|_| "-".into()));
        refuse_to_replace(start.output.as_deref(), &inputs)?;
        warn_of_the_format(start);
        let sink = Sink::open(start.output.as_deref())?;
        let settings = Settings::default();
        Ok(Self {
            mode,
            settings,
            last_board: None,
            last_words: LastWords::default(),
            script,
            start: start.clone(),
            origin,
            dictionary: None,
            sink,
            sink_is_an_input: false,
        })
    }

    /// The dictionary of commands that name none. It is opened once.
    pub fn dictionary(&mut self) -> Result<Arc<Dictionary>> {
        if let Some(dictionary) = &self.dictionary {
            return Ok(dictionary.clone());
        }
        self.switch_to(self.origin.clone().unwrap_or_else(Origin::by_default), false)
    }

    /// An answer that is no command's own, in the session's format unless it has another.
    pub fn output(&mut self, format: Option<Format>) -> Output<'_> {
        Output::new(&mut self.sink, format.or(self.settings.format()).or(self.start.format).unwrap_or_default())
    }

    pub fn finish(self) -> Result<()> {
        if self.sink_is_an_input { Ok(()) } else { self.sink.finish() }
    }

    pub fn run(&mut self, Line { globals: own, command }: Line, editor: Option<&mut dyn Editor>) -> Outcome {
        let Some(command) = command else { return Err(Failure::options("options need a command; `help` lists them")) };
        let globals = own.or(&self.start);
        output::set_color(globals.color);
        let began = Instant::now();
        // A game has no use for threads, and its timer must interrupt this one.
        let outcome = match globals.threads.filter(|_| !matches!(command, Command::Query(Query::Play(_)))) {
            None => self.dispatch(&command, &own, &globals, editor),
            Some(threads) => pool_of(threads.into())?.install(|| self.dispatch(&command, &own, &globals, editor)),
        };
        // A Ctrl-C that came too late to stop anything must still show in the exit status.
        let outcome = outcome.and_then(|status| Ok(signals::budget().check().map(|()| status)?));
        if globals.time && outcome.is_ok() {
            note(format_args!("time: {}", duration(began.elapsed())));
        }
        outcome
    }

    fn dispatch(
        &mut self,
        command: &Command,
        own: &Globals,
        globals: &Globals,
        editor: Option<&mut dyn Editor>,
    ) -> Outcome {
        let format = globals.format.unwrap_or_default();
        match command {
            Command::Query(query) => {
                warn_of_the_format(globals);
                self.ask(query, own, format, editor)
            }
            Command::Index { lists: names } => {
                let target = own.output.clone().or(own.index.clone()).unwrap_or_else(dictionary::default_index_file);
                let by_default = [own.dict.clone().unwrap_or_else(|| lists::BY_DEFAULT.into())];
                let names = if names.is_empty() { &by_default } else { &names[..] };
                let inputs = lists::files(names.iter().map(PathBuf::as_path).chain(own.list.side_lists()));
                refuse_to_replace(Some(&target), &inputs)?;
                self.guard_own_output(&inputs)?;
                self.refuse_standard_input(&inputs)?;
                commands::index::build(names, &own.list, &target, &mut Output::new(&mut self.sink, format))
            }
            Command::Completions { shell } => self.write(own, format, |out| commands::shell::completions(*shell, out)),
            Command::Man => self.write(own, format, commands::shell::man),
            Command::Licenses => self.write(own, format, commands::shell::licenses),
            _ if self.mode == Mode::Shell => {
                Err(Failure::options("that command belongs to the REPL; run `wordpath` alone to open it"))
            }
            Command::Use { file } => {
                let origin = Origin::of_file(file, &own.list)?;
                self.guard_own_output(&origin.files())?;
                self.refuse_standard_input(&origin.files())?;
                let dictionary = self.switch_to(origin, false)?;
                if self.mode == Mode::Prompt {
                    note(dictionary.describe());
                }
                Ok(Status::Answered)
            }
            Command::Set { option: Some(option), value } => self.settings.set(option, value.as_deref()),
            Command::Set { option: None, .. } => self.settings.show(&mut Output::new(&mut self.sink, format)),
            Command::Unset { option } => self.settings.unset(option),
            Command::Quit => Ok(Status::Answered),
        }
    }

    fn ask(&mut self, query: &Query, own: &Globals, format: Format, mut editor: Option<&mut dyn Editor>) -> Outcome {
        let encoding = own.list.encoding.or(self.start.list.encoding);
        let named = Origin::named(own)?;
        let mut dictionary = match &named {
            Some(origin) => Arc::new(Dictionary::open(origin.clone(), false)?),
            None => self.dictionary()?,
        };
        let inputs = Vec::from_iter(dictionary.origin.files().into_iter().chain(dictionary.cached.clone()));
        refuse_to_replace(own.output.as_deref(), &inputs)?;
        self.guard_own_output(&inputs)?;

        let mut own_sink = own.output.as_deref().map(|path| Sink::open(Some(path))).transpose()?;
        let mut may_rebuild = dictionary.cached.is_some() && !dictionary.origin.is_read_once();
        let status = loop {
            let mut out = Output::new(own_sink.as_mut().unwrap_or(&mut self.sink), format);
            let mut context = Context {
                engine: &dictionary.engine,
                out: &mut out,
                mode: self.mode,
                outputs: [own.output.as_deref(), self.start.output.as_deref()],
                encoding,
                script: self.script.as_mut(),
                editor: editor.as_mut().map(|editor| &mut **editor as &mut dyn Editor),
                last_board: &mut self.last_board,
                last_words: &self.last_words,
                answer_words: LastWords::default(),
            };
            let mut command = || commands::run(query.clone(), &dictionary, &mut context);
            let (outcome, may_run_again) = if may_rebuild {
                let cached = dictionary.clone();
                attempt::run(move || Ok(cached.engine.index().verify_checksums()?), command)
            } else {
                (command(), false)
            };
            match outcome {
                Err(failure) if failure.is(ErrorKind::DamagedIndex) && may_rebuild => may_rebuild = false,
                Err(failure) => {
                    self.sink_is_an_input |= failure.code == OUTPUT_IS_INPUT && own.output.is_none();
                    return out.flush().and(Err(failure));
                }
                Ok(status) => {
                    if !matches!(query, Query::Define(_)) {
                        self.last_words = context.answer_words;
                    }
                    if self.mode == Mode::Script && format == Format::Json && query.may_take_several_lines() {
                        out.line(r#"{"end":true}"#);
                    }
                    out.flush()?;
                    let is_unnamed = named.is_none() && !matches!(dictionary.origin, Origin::BuiltIn);
                    let is_a_search = !matches!(query, Query::Check(_) | Query::Play(_) | Query::Define(_));
                    if status == Status::NoAnswer && is_unnamed && is_a_search {
                        note(format_args!("searched {}", dictionary.describe()));
                    }
                    break status;
                }
            }
            let origin = dictionary.origin.clone();
            dictionary =
                if named.is_some() { Arc::new(Dictionary::open(origin, true)?) } else { self.switch_to(origin, true)? };
            if !may_run_again {
                let message =
                    "the cache was damaged and has been built again; run the command again for a whole answer";
                return Err(Failure::new(ErrorKind::DamagedIndex.code(), message));
            }
        };
        own_sink.map_or(Ok(()), Sink::finish).map(|()| status)
    }

    fn write(&mut self, own: &Globals, format: Format, answer: impl FnOnce(&mut Output<'_>) -> Outcome) -> Outcome {
        let mut own_sink = own.output.as_deref().map(|path| Sink::open(Some(path))).transpose()?;
        let mut out = Output::new(own_sink.as_mut().unwrap_or(&mut self.sink), format);
        let status = answer(&mut out)?;
        out.flush()?;
        own_sink.map_or(Ok(()), Sink::finish).map(|()| status)
    }

    fn switch_to(&mut self, origin: Origin, distrust: bool) -> Result<Arc<Dictionary>> {
        Ok(self.dictionary.insert(Arc::new(Dictionary::open(origin, distrust)?)).clone())
    }

    fn guard_own_output(&mut self, inputs: &[PathBuf]) -> Result<()> {
        refuse_to_replace(self.start.output.as_deref(), inputs).inspect_err(|_| self.sink_is_an_input = true)
    }

    fn refuse_standard_input(&self, inputs: &[PathBuf]) -> Result<()> {
        if self.mode != Mode::Shell && inputs.iter().any(|input| input == Path::new("-")) {
            return Err(Failure::options("standard input holds the commands here; name a file"));
        }
        Ok(())
    }
}

/// Threads far past the number of cores only get in each other's way.
fn pool_of(threads: usize) -> Result<rayon::ThreadPool> {
    const ALWAYS_ALLOWED: usize = 8;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads > ALWAYS_ALLOWED { threads.min(cores().max(ALWAYS_ALLOWED)) } else { threads };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|cause| Failure::options(format_args!("cannot start {threads} threads: {cause}")))
}

/// A file's name does not choose the format, though people may expect it to.
fn warn_of_the_format(globals: &Globals) {
    let ending = globals.output.as_ref().and_then(|file| file.extension()?.to_str()).map(str::to_lowercase);
    if let Some(ending @ ("svg" | "dot" | "html" | "json")) = ending.as_deref().filter(|_| globals.format.is_none()) {
        warn(format_args!("--output ends in .{ending}, but gets text; give --format {ending}"));
    }
    if ending.is_some_and(|ending| ending == "pdf") {
        warn(
            "--output ends in .pdf, but gets no PDF; write an .html file with --format html, and print it from a browser",
        );
    }
}

/// Fails if `output` is one of the `inputs` under any name. `-` among those is standard input.
pub fn refuse_to_replace(output: Option<&Path>, inputs: &[PathBuf]) -> Result<()> {
    let Some((output, target)) =
        output.filter(|path| path.is_file()).and_then(|path| Some((path, Handle::from_path(path).ok()?)))
    else {
        return Ok(());
    };
    let handle = |input: &PathBuf| match input.to_str() {
        Some("-") => Handle::stdin().ok(),
        _ => input.is_file().then(|| Handle::from_path(input).ok()).flatten(),
    };
    if inputs.iter().filter_map(handle).any(|input| input == target) {
        let message = format!("{} is also read by this command; choose another --output", output.display());
        return Err(Failure::new(OUTPUT_IS_INPUT, message));
    }
    Ok(())
}
