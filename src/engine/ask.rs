//! Any question by one method, for front ends that pass requests on without looking into them.

use std::ops::ControlFlow;

use super::Engine;
use super::reply::{AnyAnswer, Ladder, LadderAnswer, Reply};
use super::request::{LadderRequest, Request};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, limits};

impl Engine {
    /// Answers any request. What the command line gives on several lines comes as a list.
    pub fn ask(&self, request: &Request, budget: &Budget) -> Result<Reply<AnyAnswer<'_>>> {
        let plain = |answer| Reply::new(answer, Vec::new());
        let mut trials = Vec::new();
        Ok(match request {
            Request::Ladder(request) if request.question.is_listing() => {
                self.list(request, budget)?.map(AnyAnswer::Ladders)
            }
            Request::Ladder(request) => self.ladder(request, budget)?.map(AnyAnswer::Ladder),
            Request::Neighbors(request) => self.neighbors(request, budget)?.map(AnyAnswer::Neighbors),
            Request::Graph(request) => self.graph(request, budget)?.map(AnyAnswer::Graph),
            Request::Longest(request) => self.longest(request, budget)?.map(AnyAnswer::Ladder),
            Request::CheckLadder(request) => self.check_ladder(request, budget)?.map(AnyAnswer::Verdict),
            Request::GenerateLadder(request) => self.generate_ladder(request, budget)?.map(AnyAnswer::LadderPuzzles),
            Request::CompareLadder(request) => {
                self.compare_ladder(request, budget, |trial| trials.push(trial))?.map(|_| AnyAnswer::Trials(trials))
            }
            Request::WatchLadder(request) => self.watch_ladder(request, budget)?.map(AnyAnswer::LadderEvents),
            Request::TraceLadder(request) => self.trace_ladder(request, budget)?.map(AnyAnswer::LadderSteps),
            Request::BatchLadder(request) => self.batch_ladder(request, budget)?.map(AnyAnswer::Ladders),
            Request::Grid(request) => self.grid(request, budget)?.map(AnyAnswer::Grid),
            Request::CheckGrid(request) => self.check_grid(request, budget)?.map(AnyAnswer::Verdict),
            Request::GenerateGrid(request) => self.generate_grid(request, budget)?.map(AnyAnswer::Boards),
            Request::Optimize(request) => self
                .optimize(request, budget, |_, _, _| {})?
                .map(|best| AnyAnswer::Grid(super::reply::GridAnswer::Words(best))),
            Request::Prove(request) => self.prove(request, budget, |_| {})?.map(AnyAnswer::ProvenBoards),
            Request::CompareGrid(request) => {
                self.compare_grid(request, budget, |trial| trials.push(trial))?.map(|()| AnyAnswer::Trials(trials))
            }
            Request::WatchGrid(request) => self.watch_grid(request, budget)?.map(AnyAnswer::GridEvents),
            Request::BatchGrid(request) => self.batch_grid(request, budget)?.map(AnyAnswer::Boards),
            Request::ScoreBoards(request) => self.score_boards(request, budget)?.map(AnyAnswer::Tallies),
            Request::BatchCheck(request) => self.batch_check(request, budget)?.map(AnyAnswer::Verdicts),
            Request::Words(request) => self.words(request)?.map(AnyAnswer::Words),
            Request::Define(request) => self.define(request, budget)?.map(AnyAnswer::Definitions),
            Request::Suggest(request) => {
                plain(AnyAnswer::Suggestions(self.suggest_beside(&request.word, request.other_end.as_deref())?))
            }
            Request::Info => plain(AnyAnswer::Summary(self.index().summary()?)),
            Request::PlayLadder(request) => self.play_ladder(request, budget)?.map(AnyAnswer::LadderGame),
            Request::PlayGrid(request) => self.play_grid(request, budget)?.map(AnyAnswer::GridGame),
            Request::ReadBoard(request) => self.read_board(request)?.map(AnyAnswer::BoardRead),
            Request::GradeGrid(request) => self.grade_grid(request, budget)?.map(AnyAnswer::GridGrade),
            Request::Themes => plain(AnyAnswer::Themes(Self::themes())),
            Request::NamedGames => plain(AnyAnswer::NamedGames(Self::named_games())),
        })
    }

    /// A listing's ladders, or the one answer that says why there are none.
    fn list(&self, request: &LadderRequest, budget: &Budget) -> Result<Reply<Vec<LadderAnswer<'static>>>> {
        let mut ladders = Vec::new();
        let mut words = 0;
        let reply = self.each_ladder(request, budget, |ladder| {
            words += ladder.len();
            ladders.push(LadderAnswer::Ladder(Ladder::of(ladder)).into_owned());
            if words > limits::LISTED_WORDS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if words > limits::LISTED_WORDS {
            let error = ErrorKind::LimitExceeded.error("there are too many ladders to hold at once");
            return Err(error.remedy(Remedy::Give(Setting::Limit)).remedy(Remedy::Give(Setting::Count)));
        }
        Ok(reply.map(|missing| missing.map_or(ladders, |missing| vec![LadderAnswer::None(missing)])))
    }
}

impl<Event> Reply<Vec<Event>> {
    pub(super) fn record(&mut self, event: Event) {
        if self.answer.len() < limits::RECORDED_EVENTS {
            self.answer.push(event);
            if self.answer.len() == limits::RECORDED_EVENTS {
                self.notices.push(Notice::new("the search is long, and only its beginning was recorded"));
            }
        }
    }
}
