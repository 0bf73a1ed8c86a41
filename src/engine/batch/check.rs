//! Judging many answers.

use rayon::prelude::*;
use serde_json::Value;

use super::pieces::Piece;
use super::sheets::Printer;
use crate::engine::Engine;
use crate::engine::reply::{Form, GridVerdict, LadderVerdict, Reply, Verdict};
use crate::engine::request::{Attempt, BatchCheckRequest, GridSetup, Purpose};
use crate::text::{TextReader, quoted};
use crate::{Budget, ErrorKind, Result, grid, ladder};

const FORMS: &str = r#"write {"from":…,"to":…,"ladder":…} or {"board":…,"words":…}"#;

#[derive(Clone)]
struct Judge<'a> {
    engine: &'a Engine,
    shape: grid::BoardOptions,
    ladders: ladder::Solver<'a>,
    grids: grid::Solver<'a>,
}

impl<'a> Judge<'a> {
    fn new(engine: &'a Engine, request: &BatchCheckRequest, budget: &Budget) -> Result<Reply<Self>> {
        let GridSetup { rules, shape, notices, .. } = engine.grid_setup(&request.rules, Purpose::Judging, budget)?;
        let options = ladder::Options {
            vocabulary: rules.vocabulary,
            clean: rules.clean,
            avoid: rules.avoid.clone(),
            moves: ladder::Moves::all_of(&request.moves),
            budget: rules.budget.clone(),
            ..ladder::Options::default()
        };
        let ladders = ladder::Solver::new(engine.index(), &options)?;
        Ok(Reply::new(Self { engine, shape, ladders, grids: grid::Solver::new(engine.index(), &rules)? }, notices))
    }

    fn judge(&mut self, Attempt { id, from, to, ladder, board, words }: &Attempt) -> Result<Verdict<'a>> {
        let has_ladder = ladder.as_ref().is_some_and(|ladder| !ladder.is_empty());
        let mut verdict = match (ladder, words) {
            (Some(ladder), _) if board.is_empty() => {
                self.engine.judge_ladder(&mut self.ladders, ladder, from.as_deref(), to.as_deref())?
            }
            (_, Some(words)) if !board.is_empty() && !has_ladder => {
                self.engine.judge_words(&mut self.grids, &grid::Board::parse(board, &self.shape)?, words)?
            }
            _ => {
                return Err(ErrorKind::BadText.error(format_args!("an answer is a ladder or a board's words; {FORMS}")));
            }
        };
        if let Verdict::Ladder(LadderVerdict { id: own, .. }) | Verdict::Grid(GridVerdict { id: own, .. }) =
            &mut verdict
        {
            own.clone_from(id);
        }
        Ok(verdict)
    }

    fn judge_line(&mut self, line: &str) -> Result<Verdict<'a>> {
        TextReader::check_line(line)?;
        let bad =
            |why: &dyn std::fmt::Display| ErrorKind::BadText.error(format_args!("{} {why}; {FORMS}", quoted(line)));
        if !line.starts_with('{') {
            return Err(bad(&"is not a JSON object"));
        }
        self.judge(&serde_json::from_str(line).map_err(|error| bad(&format_args!("is not an answer ({error})")))?)
    }
}

impl Engine {
    /// The verdict on each answer.
    pub fn batch_check(&self, request: &BatchCheckRequest, budget: &Budget) -> Result<Reply<Vec<Verdict<'_>>>> {
        let Reply { answer: judge, notices, .. } = Judge::new(self, request, budget)?;
        let verdicts = request.answers.par_iter().enumerate().map_with(judge, |judge, (at, attempt)| {
            judge.judge(attempt).map_err(|error| error.within(format_args!("answer {}", at + 1)))
        });
        Ok(Reply::new(verdicts.collect::<Result<_>>()?, notices))
    }
}

pub(super) struct Checks<'a>(Vec<Judge<'a>>);

impl<'a> Checks<'a> {
    pub fn new(engine: &'a Engine, request: &BatchCheckRequest, budget: &Budget) -> Result<Reply<Self>> {
        Ok(Judge::new(engine, request, budget)?.map(|judge| Self(vec![judge; rayon::current_num_threads()])))
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        printer.print(pieces.len(), &mut self.0, |judge, number, sheet| {
            pieces[number].for_each(answers_in, |place, line| {
                match judge.judge_line(&line) {
                    Ok(verdict) if printer.form == Form::Json => Form::Json.write(sheet.room()?, &verdict),
                    // The reasons that follow a board's verdict stay on its line, each after its tab.
                    Ok(verdict) => Form::Text.write(sheet.room()?, &verdict.to_string().replace('\n', "")),
                    Err(error) => sheet.reject(place, error)?,
                }
                Ok(())
            })
        })
    }
}

fn answers_in(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) if items.iter().all(Value::is_object) => items.iter().map(Value::to_string).collect(),
        _ => vec![value.to_string()],
    }
}
