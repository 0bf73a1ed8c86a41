//! Text in and out: bytes as lines, and words and numbers fit to show.

pub(crate) mod decode;
mod json;
pub(crate) mod letters;
mod lines;
pub(crate) mod outline;
mod reader;
pub(crate) mod table;
pub(crate) mod typed;
mod zip;

pub(crate) use self::decode::Encoding;
pub(crate) use self::json::{opens_as_json, parse_json, read_options, too_deep};
pub(crate) use self::letters::plain_letters;
pub use self::letters::{count_letters, letters};
pub use self::lines::content;
pub(crate) use self::lines::{is_blank, is_invisible, is_ruling};
pub use self::reader::{TextReader, read_text};
pub use self::typed::{typed_words, words_of};
pub(crate) use self::zip::unzipped;
pub use crate::phrases::{a_size, counted, grouped, listed, printable, quoted};
