//! Writing a file so that a failure, or a reader that has it mapped, never meets half of it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use crate::{Error, ErrorKind, Result};

const PREFIX: &str = ".wordpath-";
const SUFFIX: &str = ".tmp";

/// The next contents of a file. They take its place on commit, and vanish if they are dropped first.
#[derive(Debug)]
pub struct Replacement {
    file: File,
    /// None for a device or a pipe, which is written to directly.
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl Replacement {
    /// Starts on a replacement for `path`, making its folder if need be. A link is followed, not replaced.
    ///
    /// A file that the user may not write is refused. Any other keeps its permissions and, where the system lets the
    /// user give a file away, its owner and group.
    pub fn create(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Err(ErrorKind::Io.error(format_args!("cannot write {}: it is a folder", path.display())));
        }
        if !ends_in_a_name(path) {
            let why = format!("cannot write {}: that names a folder; add a file's name", path.display());
            return Err(ErrorKind::Io.error(why));
        }
        Self::start(path).map_err(|cause| Error::io(format_args!("write {}", path.display()), cause))
    }

    fn start(path: &Path) -> io::Result<Self> {
        let existing = path.metadata().ok();
        let target = follow_links(path)?;
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) || is_descriptor(&target) {
            return Ok(Self { file: File::options().append(true).open(path)?, temporary: None, target: path.into() });
        }
        if existing.is_some() {
            // Renaming over a file asks only for leave to write its folder.
            File::options().write(true).open(&target)?;
        }
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        remove_abandoned(folder);
        // tempfile's own way of creating the file would keep it from other users.
        let made =
            tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = made.into_parts();
        // The lock tells other runs that the file is not abandoned. Not every file system has locks.
        let _ = file.try_lock();
        if let Some(existing) = existing {
            #[cfg(unix)]
            keep_owner(&file, &existing);
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { file, temporary: Some(temporary), target })
    }

    /// Where the contents are until they are committed. A device, a pipe or an open descriptor has no such place.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.temporary.as_deref()
    }

    /// Puts the new contents in place.
    pub fn commit(self) -> Result<()> {
        let moved = self.temporary.map_or(Ok(()), |temporary| temporary.persist(&self.target));
        moved.map_err(|failure| Error::io(format_args!("replace {}", self.target.display()), failure.error))
    }

    /// Waits until the contents are on the disk, so that after a commit a power cut too leaves the old file or the new.
    pub fn sync(&self) -> Result<()> {
        let synced = if self.temporary.is_some() { self.file.sync_all() } else { Ok(()) };
        synced.map_err(|cause| Error::io(format_args!("write {}", self.target.display()), cause))
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// `Path` overlooks a final `/` or `/.`, so this compares the text.
fn ends_in_a_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()))
}

/// Only root may give a file to another user, but anyone may give it to a group of their own.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(file, None, Some(old.gid())));
}

/// The file that `path` leads to, even if it is yet to be made. A descriptor is followed no further.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let file = folder.join(name);
        match file.read_link() {
            Ok(next) if !is_descriptor(&file) => path = folder.join(next),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether a path with no links in its folder names a file that a process has open, as `/dev/stderr` leads to.
fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd")
        || (path.starts_with("/proc") && path.parent().is_some_and(|folder| folder.ends_with("fd")))
}

/// Removes what killed runs left in `folder`.
fn remove_abandoned(folder: &Path) {
    const GRACE: Duration = Duration::from_secs(60);
    let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)) {
        let age = entry.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
        if age > Some(GRACE) && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
