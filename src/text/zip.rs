//! The one list in a zip archive.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::phrases::quoted;
use crate::{Error, ErrorKind, Result};

const MAGIC: &[u8] = b"PK\x03\x04";

/// The name and the bytes of the file in `source` if that is a zip archive, and otherwise its own.
pub(crate) fn unzipped<'a>(
    name: &str,
    mut source: impl Read + Send + 'a,
    limit: usize,
) -> Result<(String, Box<dyn Read + Send + 'a>)> {
    let unreadable = |cause| Error::io(format_args!("read {name}"), cause);
    let mut bytes = Vec::new();
    source.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes != MAGIC {
        return Ok((name.to_owned(), Box::new(Cursor::new(bytes).chain(source))));
    }
    source.take(limit as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    let (file_name, contents) = only_file(&bytes, limit).map_err(|why| ErrorKind::BadText.error(why).within(name))?;
    Ok((file_name, Box::new(Cursor::new(contents))))
}

fn only_file(bytes: &[u8], limit: usize) -> Result<(String, Vec<u8>), String> {
    let unreadable =
        |cause: &dyn std::fmt::Display| format!("this zip archive cannot be read ({cause}); unpack it first");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| unreadable(&cause))?;
    let names: Vec<String> =
        archive.file_names().flatten().map(String::from).filter(|name| !is_packing(name)).collect();
    let name = match &names[..] {
        _ if names.iter().any(|name| name == "[Content_Types].xml" || name == "mimetype") => {
            return Err("this is a spreadsheet or document; save it as CSV or plain text".into());
        }
        [] => return Err("this zip archive holds no list".into()),
        [only] => only,
        [first, second, ..] => {
            let first = quoted(first);
            let second = quoted(second);
            return Err(format!("this zip archive holds several files, such as {first} and {second}; unpack it first"));
        }
    };
    let file = archive.by_name(name).map_err(|cause| unreadable(&cause))?;
    let mut contents = Vec::new();
    // One byte more than the limit is enough for the text reader to refuse it.
    file.take(limit as u64 + 1).read_to_end(&mut contents).map_err(|cause| unreadable(&cause))?;
    Ok((name.clone(), contents))
}

/// Folders, the notes that come with a list, and what macOS adds.
fn is_packing(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    name.is_empty() || [".", "readme", "licen", "copying"].iter().any(|start| name.starts_with(start))
}
