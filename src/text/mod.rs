//! Text in and out, for front ends: bytes as lines, and words and numbers fit to show.
//!
//! ```
//! use wordpath::text::{counted, printable, read_text};
//!
//! let text = read_text("pairs.txt", &b"\xFF\xFEh\0i\0\r\0\n\0"[..], None, 100)?;
//! assert_eq!(text.lines, "hi\n");
//! assert_eq!(printable("a\x1b[2J"), r"a\u{1b}[2J");
//! assert_eq!(counted(1200, "word"), "1,200 words");
//! # Ok::<(), wordpath::Error>(())
//! ```

pub(crate) mod decode;
mod json;
pub(crate) mod keywords;
pub(crate) mod letters;
mod lines;
mod reader;
pub(crate) mod typed;
mod zip;

pub(crate) use self::decode::Encoding;
pub(crate) use self::json::{opens_as_json, parse_json, read_options, too_deep};
pub(crate) use self::letters::plain_letters;
pub use self::letters::{count_letters, letters};
pub use self::lines::content;
pub(crate) use self::lines::{is_blank, is_invisible, is_ruling};
pub use self::reader::{Text, TextReader, read_text};
pub use self::typed::{typed_list, typed_words};
pub(crate) use self::zip::unzipped;
pub use crate::phrases::{counted, grouped, listed, printable, quoted};
