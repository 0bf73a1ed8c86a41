//! `--format svg`, `dot` and `html`.

use crate::ErrorKind;
use crate::engine::{AnyAnswer, Request};
use crate::picture::{self, Kind};

use crate::cli::context::{Context, after_warnings};
use crate::cli::failure::{Failure, Result, complain};
use crate::cli::grammar::Format;
use crate::cli::progress::spinning;
use crate::cli::signals;

impl<'c> Context<'c, '_> {
    /// The kind of picture that the format asks for, if it asks for one.
    pub fn picture(&self, title: Option<&String>) -> Option<Kind> {
        match self.out.format {
            Format::Svg => Some(Kind::Svg),
            Format::Dot => Some(Kind::Dot),
            Format::Html => Some(Kind::Html { title: title.cloned() }),
            Format::Text | Format::Json => None,
        }
    }

    /// Writes the picture of a request, unless it is a page with no puzzle, and returns what it shows.
    pub fn draw(&mut self, request: &Request, kind: &Kind) -> Result<AnyAnswer<'c>> {
        let picture = match spinning("drawing", || picture::draw(self.engine, request, kind, &signals::budget())) {
            // Its exit status is that of too few puzzles, in any format.
            Err(error) if error.kind() == ErrorKind::NoPuzzles => {
                complain(Failure::from(error));
                return Ok(AnyAnswer::Ladders(Vec::new()));
            }
            drawn => after_warnings(drawn?),
        };
        self.out.line(&picture.text);
        Ok(picture.of)
    }
}

pub fn puzzles_in(answer: &AnyAnswer<'_>) -> Option<usize> {
    match answer {
        AnyAnswer::Ladders(ladders) => Some(ladders.len()),
        AnyAnswer::LadderPuzzles(puzzles) => Some(puzzles.len()),
        AnyAnswer::Boards(boards) => Some(boards.len()),
        _ => None,
    }
}
