//! Many pairs, as a list or as a stream.

use super::pieces::{Piece, read_all};
use super::sheets::Printer;
use super::team::{Shared, Team};
use crate::engine::Engine;
use crate::engine::reply::{LadderAnswer, Reply};
use crate::engine::request::{BatchLadderRequest, LadderSetup, Question};
use crate::ladder::pairs::Top;
use crate::ladder::{Options, pairs};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting};

impl Engine {
    /// The pairs of a text that has one on each line, or is a JSON array of them.
    pub(crate) fn pairs_in(&self, text: &str) -> Result<Vec<[String; 2]>> {
        let (mut top, mut found) = (Top::default(), Vec::new());
        read_all(text, pairs::in_json, |number, line| {
            top.see(number, line);
            Ok(())
        })?;
        read_all(text, pairs::in_json, |number, line| {
            found.extend(top.pair(number, line).transpose()?.map(|pair| pair.map(String::from)));
            Ok(())
        })?;
        Ok(found)
    }

    /// The answer for each pair. Pairs share their searches, so many cost far less each than one.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
    /// let mut request = BatchLadderRequest::default();
    /// request.pairs = vec![["cat", "cog"].map(String::from), ["cog", "cot"].map(String::from)];
    /// assert_eq!(engine.batch_ladder(&request, &Budget::default())?.answer[1].to_string(), "cog cot");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn batch_ladder(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<Reply<Vec<LadderAnswer<'_>>>> {
        let mut answers = Vec::with_capacity(request.pairs.len());
        let reply = self.batch_ladder_in_parts(request, budget, |part| answers.extend(part))?;
        Ok(reply.map(|()| answers))
    }

    /// The same answers, handed to `take` a few thousand at a time, so that millions need not be held at once.
    pub fn batch_ladder_in_parts<'a>(
        &'a self,
        request: &BatchLadderRequest,
        budget: &Budget,
        mut take: impl FnMut(Vec<LadderAnswer<'a>>),
    ) -> Result<Reply<()>> {
        let LadderSetup { options, mut notices } = self.setup_of_pairs(request, budget)?;
        match self.clues(&request.cluing, options.vocabulary)? {
            Some(_) => take(self.keys(&request.pairs, request, &options, &mut notices)?),
            None => self.solve_pairs(&request.pairs, &request.question, &options, take)?,
        }
        Ok(Reply::new((), notices))
    }

    pub(super) fn solve_pairs<'a>(
        &'a self,
        pairs: &[[String; 2]],
        question: &Question,
        options: &Options,
        mut take: impl FnMut(Vec<LadderAnswer<'a>>),
    ) -> Result<()> {
        let mut options = options.clone();
        let Some(index) = self.with_free_ends(question, &mut options, pairs.iter().flatten().map(String::as_str))?
        else {
            return Team::new(self, self.index(), question, &options)?.answer_all(pairs, &options.budget, take);
        };
        let take_owned = |part: Vec<LadderAnswer<'_>>| take(part.into_iter().map(LadderAnswer::into_owned).collect());
        Team::new(self, &index, question, &options)?.answer_all(pairs, &options.budget, take_owned)
    }

    pub(super) fn setup_of_pairs(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<LadderSetup> {
        if request.question.is_listing() {
            let error = ErrorKind::BadOptions.error("a batch gives one line a pair, so it cannot list ladders");
            return Err(error.remedy(Remedy::Give(Setting::Count)));
        }
        let mut setup = self.setup_for(&request.question, &request.options, budget)?;
        setup.notices.extend(request.cluing.meanings.warning());
        Ok(setup)
    }
}

pub(super) struct Ladders<'a> {
    team: Team<'a, 'a>,
    request: &'a BatchLadderRequest,
    options: Options,
}

impl<'a> Ladders<'a> {
    pub fn new(engine: &'a Engine, request: &'a BatchLadderRequest, budget: &Budget) -> Result<Reply<Self>> {
        let LadderSetup { options, notices } = engine.setup_of_pairs(request, budget)?;
        // Options that clash are an error even if no pair comes.
        if request.cluing.clues || !request.cluing.meanings.is_empty() {
            engine.keys(&[], request, &options, &mut Vec::new())?;
        }
        let team = Team::new(engine, engine.index(), &request.question, &options)?;
        Ok(Reply::new(Self { team, request, options }, notices))
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        self.read_the_start(pieces, printer)?;
        if self.request.cluing.clues {
            return self.answer_with_clues(pieces, printer);
        }
        let Shared { engine, question, ref top, .. } = self.team.shared;
        let mut ends = Vec::new();
        for piece in pieces.iter().filter(|_| question.free_ends) {
            piece.for_each(pairs::in_json, |place, line| {
                ends.extend(top.pair(place.line, &line).into_iter().flatten().flatten().map(String::from));
                Ok(())
            })?;
        }
        let mut options = self.options.clone();
        let Some(index) = engine.with_free_ends(question, &mut options, ends.iter().map(String::as_str))? else {
            return self.team.answer(pieces, printer);
        };
        let mut team = Team::new(engine, &index, question, &options)?;
        team.shared.top = top.clone();
        team.answer(pieces, printer)
    }

    fn answer_with_clues(&self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let Shared { engine, ref top, .. } = self.team.shared;
        let (mut lines, mut notices) = (Vec::new(), Vec::new());
        for piece in pieces {
            piece.for_each(pairs::in_json, |place, line| {
                lines.extend(top.pair(place.line, &line).map(|pair| (place, pair.map(|pair| pair.map(String::from)))));
                Ok(())
            })?;
        }
        let pairs: Vec<_> = lines.iter().filter_map(|(_, pair)| pair.clone().ok()).collect();
        let answers = engine.keys(&pairs, self.request, &self.options, &mut notices)?;
        printer.print(1, &mut [answers.iter()], |answers, _, sheet| {
            for (place, pair) in &lines {
                match pair {
                    Ok(_) => printer.form.write(sheet.room()?, answers.next().expect("each pair has an answer")),
                    Err(error) => sheet.reject(*place, error.clone())?,
                }
            }
            Ok(())
        })?;
        notices.iter().try_for_each(|notice| printer.warn(notice))
    }

    /// Looks for a header, and warns of a first line that may be a title with none under it.
    fn read_the_start(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let top = &mut self.team.shared.top;
        for piece in pieces {
            if !top.is_known() {
                piece.for_each(pairs::in_json, |place, line| {
                    top.see(place.line, &line);
                    Ok(())
                })?;
            }
        }
        let cause = "looks like a title, and is answered like any pair; start it with # to skip it";
        top.title_line.take().map_or(Ok(()), |line| printer.warn(&Notice::new(format_args!("line {line} {cause}"))))
    }
}
