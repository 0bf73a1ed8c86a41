//! Files and standard input, read so that a wait can be cancelled and a pause can be noticed.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::text::TextReader;
use crate::{Budget, Encoding};

use crate::cli::failure::{Failure, Result};
use crate::cli::{attempt, download, signals};

/// What messages call a source.
pub fn name_of(source: &Path) -> String {
    match source.to_str() {
        Some("-") => "standard input".into(),
        Some(url) if download::is_url(url) => download::without_secrets(url),
        _ => source.display().to_string(),
    }
}

/// Whether a second reading might not give the same bytes, as with standard input, a pipe or a download.
pub fn is_read_once(source: &Path) -> bool {
    source.to_str().is_some_and(|name| name == "-" || download::is_url(name))
        || source.starts_with("/dev")
        || source.metadata().is_ok_and(|metadata| !metadata.is_file())
}

/// Opens a file, `-` or a URL.
pub fn open(source: &Path) -> Result<Box<dyn Read + Send>> {
    if is_read_once(source) {
        attempt::commit()?;
    }
    match source.to_str().filter(|source| download::is_url(source)) {
        Some(url) => Ok(Box::new(download::open(url)?)),
        None => Ok(Box::new(Stream::open(source)?)),
    }
}

#[derive(Clone)]
struct Stream {
    file: Arc<File>,
    /// A regular file never makes its reader wait.
    is_regular: bool,
    budget: Arc<Mutex<Budget>>,
}

impl Stream {
    fn open(source: &Path) -> Result<Self> {
        let unreadable = |cause| Failure::io(format_args!("read {}", name_of(source)), cause);
        let path = source.to_owned();
        // Opening a named pipe waits for its writer.
        let file = if source == Path::new("-") { standard_input() } else { signals::wait_for(|| File::open(path)) };
        let file = file.map_err(unreadable)?;
        let metadata = file.metadata().ok();
        if metadata.as_ref().is_some_and(|metadata| metadata.is_dir()) {
            return Err(unreadable(io::Error::other("it is a folder; name a file in it")));
        }
        let is_regular = metadata.is_some_and(|metadata| metadata.is_file());
        Ok(Self { file: Arc::new(file), is_regular, budget: Arc::new(Mutex::new(signals::budget())) })
    }

    /// Whether a read would return within `wait`, if that can be known.
    fn is_ready(&self, wait: Duration) -> Option<bool> {
        if self.is_regular {
            return Some(true);
        }
        #[cfg(unix)]
        {
            use rustix::event::{PollFd, PollFlags, poll};
            let mut watched = [PollFd::new(&*self.file, PollFlags::IN)];
            Some(poll(&mut watched, wait.try_into().ok().as_ref()).is_ok_and(|ready| ready > 0))
        }
        #[cfg(not(unix))]
        {
            let _ = wait;
            None
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            self.budget.lock().map_or(Ok(()), |budget| budget.check()).map_err(io::Error::other)?;
            if self.is_ready(Duration::from_millis(50)) != Some(false) {
                // Read as a file, Windows' console gives bytes of its code page. The standard library asks it for Unicode.
                let is_console = cfg!(windows) && self.file.is_terminal();
                return if is_console { io::stdin().read(buffer) } else { self.file.read(buffer) };
            }
        }
    }
}

/// Standard input with no buffer of its own, which would hide from `poll` what has arrived.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from);
    #[cfg(windows)]
    return std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from);
}

/// Lines of text from a file or a pipe.
pub struct Input {
    pub name: String,
    /// None for a download.
    stream: Option<Stream>,
    reader: TextReader<'static>,
    /// Whole lines, of which the first `taken` bytes have been handed out.
    lines: String,
    taken: usize,
    last_read: usize,
}

impl Input {
    pub fn open(source: &Path, encoding: Option<Encoding>) -> Result<Self> {
        attempt::commit()?;
        let name = name_of(source);
        let is_download = source.to_str().is_some_and(download::is_url);
        let stream = (!is_download).then(|| Stream::open(source)).transpose()?;
        let bytes = stream.clone().map_or_else(|| open(source), |stream| Ok(Box::new(stream)))?;
        let reader = TextReader::new(&name, bytes, encoding);
        Ok(Self { name, stream, reader, lines: String::new(), taken: 0, last_read: 0 })
    }

    pub fn standard() -> Result<Self> {
        Self::open(Path::new("-"), None)
    }

    /// Makes waiting for input end with `budget`.
    pub fn wait_within(&self, budget: Budget) {
        if let Some(mut own) = self.stream.as_ref().and_then(|stream| stream.budget.lock().ok()) {
            *own = budget;
        }
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        // A script is already open when one of its commands reads on from it.
        attempt::commit()?;
        while self.taken == self.lines.len() {
            self.lines.clear();
            self.taken = 0;
            if !self.read_more()? && self.lines.is_empty() {
                return Ok(None);
            }
        }
        let line = self.lines[self.taken..].split('\n').next().unwrap_or_default();
        self.taken += line.len() + 1;
        Ok(Some(line.to_owned()))
    }

    /// Fills `chunk` with lines until it has about `most_bytes` or the input pauses. It is left empty only at the end.
    pub fn next_chunk(&mut self, chunk: &mut String, most_bytes: usize) -> Result<()> {
        const LONGEST_GATHERING: Duration = Duration::from_millis(250);
        attempt::commit()?;
        self.lines.drain(..std::mem::take(&mut self.taken));
        let began = Instant::now();
        while self.lines.is_empty()
            || (self.lines.len() < most_bytes && began.elapsed() < LONGEST_GATHERING && self.is_flowing())
        {
            if !self.read_more()? {
                break;
            }
        }
        chunk.clear();
        std::mem::swap(chunk, &mut self.lines);
        Ok(())
    }

    /// A writer that has just filled the pipe gets a moment to go on. One that has sent a single puzzle is waiting.
    fn is_flowing(&self) -> bool {
        let grace = Duration::from_millis(if self.last_read >= 4096 { 5 } else { 0 });
        self.stream.as_ref().is_none_or(|stream| stream.is_ready(grace) == Some(true))
    }

    fn read_more(&mut self) -> Result<bool> {
        self.last_read = self.reader.read_lines(&mut self.lines)?;
        Ok(self.last_read > 0)
    }
}
