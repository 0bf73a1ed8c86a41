//! The file of the lines that were entered. rustyline rewrites a history in place, so it is only ever given a copy.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use crate::Replacement;
use etcetera::BaseStrategy;
use rustyline::history::History;
use tempfile::NamedTempFile;

use crate::cli::signals;

pub struct HistoryFile {
    folder: PathBuf,
    file: PathBuf,
}

impl HistoryFile {
    pub fn of_user() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        let folder = base.state_dir().unwrap_or_else(|| base.data_dir()).join("wordpath");
        fs::create_dir_all(&folder).ok()?;
        Some(Self { file: folder.join("history"), folder })
    }

    pub fn load(&self, history: &mut impl History) -> rustyline::Result<()> {
        history.load(&self.file).or_else(|_| {
            history.clear()?;
            signals::undisturbed(|| history.load(self.copy()?.path()))
        })
    }

    /// Adds the lines that are new. If that fails, the file stays as it was.
    pub fn append(&self, history: &mut impl History) -> Result<(), Box<dyn Error>> {
        // Two prompts take turns, where the system can lock a folder.
        let _turn = File::open(&self.folder).and_then(|folder| folder.lock().map(|()| folder));
        signals::undisturbed(|| {
            let copy = self.copy()?;
            history.append(copy.path())?;
            let mut next = Replacement::create(&self.file)?;
            if let Some(path) = next.temporary_path() {
                // Like the copy, it is for its owner alone.
                fs::set_permissions(path, copy.as_file().metadata()?.permissions())?;
            }
            next.write_all(&fs::read(copy.path())?)?;
            Ok(next.commit()?)
        })
    }

    /// rustyline neither loads nor adds to a history that has one bad byte, so such bytes are replaced.
    fn copy(&self) -> io::Result<NamedTempFile> {
        let bytes = if self.file.exists() { fs::read(&self.file)? } else { Vec::new() };
        let mut copy = NamedTempFile::new_in(&self.folder)?;
        copy.write_all(String::from_utf8_lossy(&bytes).as_bytes())?;
        Ok(copy)
    }
}
