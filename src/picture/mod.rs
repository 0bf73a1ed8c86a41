//! Answers as pictures and pages: SVG, Graphviz's DOT, and worksheets in HTML. Users' text stays text in all of them.
//!
//! ```
//! use wordpath::engine::{Engine, Request};
//! use wordpath::picture::{self, Kind};
//! use wordpath::{Budget, Index};
//!
//! let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
//! let request = Request::from_json(r#"{"command": "ladder", "from": "cat", "to": "cog"}"#)?;
//! let svg = picture::draw(&engine, &request, &Kind::Svg, &Budget::default())?.answer;
//! assert!(svg.text.contains("<title>1 ladder from cat to cog</title>"));
//! # Ok::<(), wordpath::Error>(())
//! ```

mod change;
mod dot;
mod draw;
mod markup;
mod svg;
mod tiles;
mod worksheet;

pub use self::change::Change;
pub(crate) use self::dot::Graph;
pub(crate) use self::draw::check_kind;
pub use self::draw::{Kind, Picture, draw};
pub use self::svg::board;
