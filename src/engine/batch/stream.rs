//! A batch as a stream of lines.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::check::Checks;
use super::grid::Grids;
use super::ladder::Ladders;
use super::pieces::{count_lines, cut, on_one_line, opens_document};
use super::sheets::{BatchOutput, Printer};
use crate::engine::Engine;
use crate::engine::reply::{Form, Reply};
use crate::engine::request::Request;
use crate::text::content;
use crate::{Budget, ErrorKind, Notice, Result, limits};

/// One puzzle a line in, one answer a line out, in order. A bad line is answered with its error, and the rest go on.
///
/// ```
/// use std::ops::ControlFlow;
/// use wordpath::engine::{BatchOutput, Engine, Form, Request};
/// use wordpath::{Budget, Index};
///
/// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
/// let request = Request::BatchLadder(Default::default());
/// let mut batch = engine.batch(&request, Form::Text, &Budget::default())?;
/// let mut answers = Vec::new();
/// for chunk in ["cat cog\n", "cog,cot\n", ""] {
///     batch.feed(chunk, |output| {
///         if let BatchOutput::Answers(lines) = output {
///             answers.extend_from_slice(lines);
///         }
///         ControlFlow::Continue(())
///     })?;
/// }
/// assert_eq!(answers, b"cat cot cog\ncog cot\n");
/// # Ok::<(), wordpath::Error>(())
/// ```
pub struct Batch<'a> {
    engine: &'a Engine,
    kind: Kind<'a>,
    form: Form,
    budget: Budget,
    lines_read: usize,
    has_begun: bool,
    /// The warnings about the request, until they have been handed over.
    notices: Vec<Notice>,
    /// What has come so far of an input that is one JSON document.
    document: Option<String>,
}

enum Kind<'a> {
    Ladders(Ladders<'a>),
    Grids(Grids<'a>),
    Checks(Checks<'a>),
}

impl Engine {
    /// Starts a stream that answers as `request` would, which must be one of the three kinds of batch.
    pub fn batch<'a>(&'a self, request: &'a Request, form: Form, budget: &Budget) -> Result<Batch<'a>> {
        self.index().verify_checksums()?;
        let Reply { answer: kind, notices, .. } = match request {
            Request::BatchLadder(request) => Ladders::new(self, request, budget)?.map(Kind::Ladders),
            Request::BatchGrid(request) => Grids::new(self, request, budget)?.map(Kind::Grids),
            Request::BatchCheck(request) => Checks::new(self, request, budget)?.map(Kind::Checks),
            _ => return Err(ErrorKind::BadOptions.error("that request is not a batch")),
        };
        let budget = budget.clone();
        Ok(Batch { engine: self, kind, form, budget, lines_read: 0, has_begun: false, notices, document: None })
    }
}

impl Batch<'_> {
    /// About how much input it works best on at once. Ladders share more searches the more of them there are.
    pub(crate) fn chunk_bytes(&self) -> usize {
        if matches!(self.kind, Kind::Ladders(_)) { 16 << 20 } else { 2 << 20 }
    }

    /// The lines that it has been fed.
    pub(crate) fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Answers whole lines. An empty `chunk` is the end of the input. If `take` breaks, the batch is cancelled.
    /// If it panics, the workers stop and the panic goes on in the caller's thread.
    pub fn feed(&mut self, chunk: &str, mut take: impl FnMut(BatchOutput<'_>) -> ControlFlow<()> + Send) -> Result<()> {
        if !chunk.is_empty() && !chunk.ends_with('\n') {
            return self.feed(&format!("{chunk}\n"), take);
        }
        // A worker that unwound would leave the others waiting for their turn.
        let mut panic = None;
        let outcome = self.answer(chunk, |output| {
            catch_unwind(AssertUnwindSafe(|| take(output))).unwrap_or_else(|payload| {
                panic = Some(payload);
                ControlFlow::Break(())
            })
        });
        panic.map_or(outcome, |payload| resume_unwind(payload))
    }

    fn answer(&mut self, chunk: &str, mut take: impl FnMut(BatchOutput<'_>) -> ControlFlow<()> + Send) -> Result<()> {
        let first_line = self.lines_read + 1;
        self.lines_read += count_lines(chunk);
        if !self.has_begun
            && let Some(first) = chunk.lines().find_map(content)
        {
            self.has_begun = true;
            self.document = opens_document(first).then(String::new);
        }
        let printer = Printer::new(&mut take, self.form, self.engine.wording, &self.budget);
        self.notices.drain(..).try_for_each(|notice| printer.warn(&notice))?;
        let Some(document) = &mut self.document else { return self.kind.answer(chunk, first_line, &printer) };
        document.push_str(chunk);
        if document.len() > limits::LINE_BYTES {
            let limit = limits::LINE_BYTES >> 20;
            let why = format!("one JSON document is past the limit of {limit} MiB; put one puzzle on each line");
            return Err(ErrorKind::LimitExceeded.error(why));
        }
        if chunk.is_empty() { self.kind.answer(&on_one_line(&std::mem::take(document)), 1, &printer) } else { Ok(()) }
    }
}

impl Kind<'_> {
    fn answer(&mut self, chunk: &str, first_line: usize, printer: &Printer<'_>) -> Result<()> {
        match self {
            _ if chunk.is_empty() => Ok(()),
            Self::Ladders(ladders) => ladders.answer(&cut(chunk, first_line, 16 << 10), printer),
            Self::Grids(grids) => grids.answer(&cut(chunk, first_line, 8 << 10), printer),
            Self::Checks(checks) => checks.answer(&cut(chunk, first_line, 32 << 10), printer),
        }
    }
}

impl std::fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("lines_read", &self.lines_read).finish_non_exhaustive()
    }
}
