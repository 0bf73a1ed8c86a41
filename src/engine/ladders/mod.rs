//! Questions about ladders.

mod check;
mod generate;
mod watch;

use std::ops::ControlFlow;
use std::time::Duration;

use crate::compare::{self, Trial};
use crate::engine::Engine;
use crate::engine::reply::{
    Ladder, LadderAnswer, LadderCount, LadderHint, MissingLadder, Neighbors, Nothing, Reply, Why,
};
use crate::engine::request::{
    CompareLadderRequest, GraphRequest, LadderRequest, LadderRules, LadderSetup, LongestRequest, NeighborsRequest,
    Question, refuse_zeros,
};
use crate::ladder::{NoLadder, Options, Solver, Which};
use crate::text::{count_letters, counted, printable};
use crate::{Budget, ErrorKind, Index, Lexicon, Notice, Remedy, Result, Setting, Tier, Vocabulary};

pub(crate) const TIME_TO_COMPARE: Duration = Duration::from_secs(5);

impl Question {
    fn which(&self) -> Which {
        self.length.map_or(Which::Shortest, Which::Length)
    }

    /// Whether it is answered by a list of ladders.
    pub fn is_listing(&self) -> bool {
        (self.all || self.length.is_some()) && !self.count
    }

    fn validate(&self) -> Result<()> {
        refuse_zeros(&[(self.length, Setting::Length), (self.limit, Setting::Limit)])?;
        let setting = match self {
            Self { all: true, length: Some(_), .. } => Setting::Length,
            Self { hint: true, .. } if self.count || self.is_listing() => Setting::Hint,
            Self { via: Some(_), .. } if self.count || self.is_listing() => Setting::Via,
            _ => return Ok(()),
        };
        Err(ErrorKind::BadOptions.error("the options ask two different questions").remedy(Remedy::Drop(setting)))
    }
}

impl Engine {
    /// The rules to answer a question under. A hint is the program's own suggestion, so it is always clean.
    pub(crate) fn setup_for(&self, question: &Question, rules: &LadderRules, budget: &Budget) -> Result<LadderSetup> {
        question.validate()?;
        let mut setup = self.ladder_setup(rules, budget)?;
        setup.options.clean |= question.hint;
        Ok(setup)
    }

    /// One ladder, a hint or a count. For a listing it gives the first, and [`each_ladder`](Self::each_ladder) all.
    pub fn ladder(&self, request: &LadderRequest, budget: &Budget) -> Result<Reply<LadderAnswer<'_>>> {
        let LadderRequest { from, to, question, .. } = request;
        let LadderSetup { mut options, notices } = self.setup_for(question, &request.options, budget)?;
        let extended = self.with_free_ends(question, &mut options, [from.as_str(), to])?;
        let index = extended.as_ref().unwrap_or(self.index());
        let mut answer = self.answer_pair(&mut Solver::new(index, &options)?, question, from, to)?;
        if let LadderAnswer::Ladder(ladder) = &mut answer
            && request.rival
            && question.via.is_none()
        {
            ladder.common = common_rival(index, options, &ladder.words())?;
        }
        Ok(Reply::new(answer.into_owned(), notices))
    }

    /// Hands `take` each ladder of a listing, in code point order. The answer is the reason if there are none.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog", "dot", "dog"])?);
    /// let mut request = LadderRequest::default();
    /// (request.from, request.to) = ("cat".into(), "dog".into());
    /// let mut lines = Vec::new();
    /// engine.each_ladder(&request, &Budget::default(), |ladder| {
    ///     lines.push(ladder.join(" "));
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(lines, ["cat cot cog dog", "cat cot dot dog"]);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn each_ladder(
        &self,
        request: &LadderRequest,
        budget: &Budget,
        mut take: impl FnMut(&[&str]) -> ControlFlow<()>,
    ) -> Result<Reply<Option<Box<MissingLadder>>>> {
        let LadderRequest { from, to, question, .. } = request;
        let LadderSetup { mut options, notices } = self.setup_for(question, &request.options, budget)?;
        let extended = self.with_free_ends(question, &mut options, [from.as_str(), to])?;
        let mut solver = Solver::new(extended.as_ref().unwrap_or(self.index()), &options)?;
        let mut ladders = match solver.list(from, to, question.which())? {
            Ok(ladders) => ladders,
            Err(reason) => return Ok(Reply::new(Some(self.missing(question, Some(from), Some(to), reason)), notices)),
        };
        for _ in 0..question.limit.unwrap_or(usize::MAX) {
            if ladders.next_ladder()?.is_none_or(|ladder| take(ladder).is_break()) {
                break;
            }
        }
        Ok(Reply::new(None, notices))
    }

    /// The words that are one move from a word.
    pub fn neighbors(&self, request: &NeighborsRequest, budget: &Budget) -> Result<Reply<Neighbors<'_>>> {
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let (neighbors, why) = match Solver::new(self.index(), &options)?.neighbors(&request.word)? {
            Ok(neighbors) => (neighbors, None),
            Err(reason) => (Vec::new(), Some(self.why(reason))),
        };
        Ok(Reply::new(Neighbors { word: self.echo(&request.word), neighbors, why }, notices))
    }

    /// The whole graph of one length: each word in code point order, with its neighbours.
    pub fn graph(&self, request: &GraphRequest, budget: &Budget) -> Result<Reply<Vec<Neighbors<'_>>>> {
        refuse_zeros(&[(Some(request.letters), Setting::Letters)])?;
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let graph = Solver::new(self.index(), &options)?.graph(request.letters)?;
        let cause = format!("{} has no allowed word of {}", self.name(), counted(request.letters, "letter"));
        let shortfall = graph.is_empty().then(|| Notice::new(cause).remedy(Remedy::Change(Setting::Letters)));
        let answer = |(word, neighbors): (&str, _)| Neighbors { word: word.into(), neighbors, why: None };
        Ok(Reply::new(graph.into_iter().map(answer).collect(), notices).short_because(shortfall))
    }

    /// The longest of all shortest ladders, exactly. The ends that it picks follow the vocabulary too.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog", "dog"])?);
    /// let mut request = LongestRequest::default();
    /// request.letters = Some(3);
    /// assert_eq!(engine.longest(&request, &Budget::default())?.answer.to_string(), "cat cot cog dog");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn longest(&self, request: &LongestRequest, budget: &Budget) -> Result<Reply<LadderAnswer<'_>>> {
        refuse_zeros(&[(request.letters, Setting::Letters)])?;
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let mut solver = Solver::new(self.index(), &options)?;
        let found = match (&request.from, request.letters) {
            (Some(word), None) => solver.longest_from(word)?,
            (None, Some(letters)) => solver.longest_of_length(letters)?,
            _ => {
                let error =
                    ErrorKind::BadOptions.error("it takes either the letters of the ends, or a word to start from");
                let remedy = if request.from.is_some() { Remedy::Drop } else { Remedy::Give };
                return Err(error.remedy(remedy(Setting::Letters)).remedy(remedy(Setting::From)));
            }
        };
        let answer = found.map(|ladder| LadderAnswer::Ladder(Ladder::of(&ladder))).unwrap_or_else(|reason| {
            let mut missing = self.missing(&Question::default(), request.from.as_deref(), None, reason);
            if let Some(letters) = request.letters {
                missing.why.reason = format!("{} has no allowed word of {letters} letters", self.name());
            }
            LadderAnswer::None(missing)
        });
        Ok(Reply::new(answer, notices))
    }

    /// Hands `report` each method's run. If a slip in the words leaves nothing to compare, the answer says which.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
    /// let mut request = CompareLadderRequest::default();
    /// (request.from, request.to) = ("cat".into(), "cog".into());
    /// let mut results = Vec::new();
    /// engine.compare_ladder(&request, &Budget::default(), |trial| results.push(trial.result))?;
    /// assert_eq!(results, [3, 3, 3]);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn compare_ladder(
        &self,
        request: &CompareLadderRequest,
        budget: &Budget,
        report: impl FnMut(Trial),
    ) -> Result<Reply<Option<Why>>> {
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let slip = match Solver::new(self.index(), &options)?.shortest(&request.from, &request.to)? {
            Err(slip @ (NoLadder::UnknownWord(_) | NoLadder::DifferentLengths)) => Some(self.why(slip)),
            _ => None,
        };
        if slip.is_none() {
            let allowed = request.seconds.unwrap_or(TIME_TO_COMPARE);
            compare::ladder::compare(self.index(), &options, [&request.from, &request.to], allowed, report)?;
        }
        let shortfall = slip.as_ref().map(|why| self.advise(&why.kind)).transpose()?;
        Ok(Reply::new(slip, notices).short_because(shortfall.map(Notice::new)))
    }

    /// Answers any question that takes one line.
    pub(crate) fn answer_pair<'a>(
        &self,
        solver: &mut Solver<'a>,
        question: &Question,
        from: &str,
        to: &str,
    ) -> Result<LadderAnswer<'a>> {
        let answer = match &question.via {
            _ if question.count => solver.count(from, to, question.which())?.map(|count| {
                LadderAnswer::Count(LadderCount {
                    from: self.echo(from),
                    to: self.echo(to),
                    ladders: count.to_string(),
                })
            }),
            _ if question.is_listing() => match solver.list(from, to, question.which())? {
                Ok(mut ladders) => {
                    ladders.next_ladder()?.map(|first| as_asked(question, first)).ok_or(NoLadder::NoMatch)
                }
                Err(reason) => Err(reason),
            },
            Some(via) => solver.shortest_via(from, via, to)?.map(|ladder| as_asked(question, &ladder)),
            None => solver.shortest(from, to)?.map(|ladder| as_asked(question, &ladder)),
        };
        Ok(answer.unwrap_or_else(|reason| LadderAnswer::None(self.missing(question, Some(from), Some(to), reason))))
    }

    pub(crate) fn missing(
        &self,
        question: &Question,
        from: Option<&str>,
        to: Option<&str>,
        reason: NoLadder,
    ) -> Box<MissingLadder> {
        let nothing = match question {
            Question { count: true, .. } => Nothing::Count { ladders: "0" },
            Question { hint: true, .. } => Nothing::Hint { ladder: (), next: () },
            _ => Nothing::Ladder { ladder: () },
        };
        let word = if let NoLadder::UnknownWord(word) = &reason { Some(printable(word).into_owned()) } else { None };
        let [from, to] = [from, to].map(|end| end.map(|end| self.echo(end)));
        Box::new(MissingLadder { from, to, nothing, why: self.why(reason), word })
    }

    /// If ends are free and some are unknown, an index that has them too, and `options` that keep them to the ends.
    /// It has only the lengths that the ladders can use, which makes it quick to build.
    pub(crate) fn with_free_ends<'w>(
        &self,
        question: &'w Question,
        options: &mut Options,
        ends: impl IntoIterator<Item = &'w str>,
    ) -> Result<Option<Index>> {
        if !question.free_ends {
            return Ok(None);
        }
        let folding = self.index().folding();
        let mut lexicon = Lexicon::new(folding);
        // They tell its language, and so its offensive words.
        self.index().sources().iter().for_each(|source| lexicon.name_source(source));
        let mut lengths =
            std::collections::BTreeSet::from_iter(question.via.iter().map(|via| count_letters(&folding.fold(via))));
        for end in ends.into_iter().map(|end| folding.fold(end)) {
            lengths.insert(count_letters(&end));
            if !self.index().contains(&end)? && lexicon.add_word(&end, Tier::Common) {
                options.only_as_ends.push(end);
            }
        }
        if options.only_as_ends.is_empty() {
            return Ok(None);
        }
        let is_of_use = |word: &str| !options.moves.keep_length() || lengths.contains(&count_letters(word));
        for (word, tier) in self.index().words()?.filter(|(word, _)| is_of_use(word)) {
            lexicon.add_word(word, tier);
        }
        Index::build_within(lexicon, &options.budget).map(Some)
    }
}

pub(crate) fn as_asked<'a>(question: &Question, ladder: &[&'a str]) -> LadderAnswer<'a> {
    let steps = ladder.len() - 1;
    if question.hint {
        let [from, to, next] = [0, steps, steps.min(1)].map(|at| ladder[at].to_owned());
        return LadderAnswer::Hint(LadderHint { from, to, next, steps });
    }
    LadderAnswer::Ladder(Ladder::of(ladder))
}

/// The shortest ladder of common words, if `ladder` uses others and there is one.
fn common_rival(index: &Index, options: Options, ladder: &[&str]) -> Result<Option<Vec<String>>> {
    let [from, between @ .., to] = ladder else { return Ok(None) };
    let tiers = between.iter().map(|word| index.tier(word)).collect::<Result<Vec<_>>>()?;
    if options.vocabulary == Vocabulary::Basic || tiers.iter().all(|&tier| tier == Some(Tier::Common)) {
        return Ok(None);
    }
    let common = Options { vocabulary: Vocabulary::Common, clean: true, ..options };
    let rival = Solver::new(index, &common)?.shortest(from, to)?;
    Ok(rival.ok().map(|rival| rival.into_iter().map(String::from).collect()))
}
