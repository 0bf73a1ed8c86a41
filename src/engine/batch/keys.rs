//! Ladders for a teacher's own pairs: in words that a class knows, and with clues if they are wanted.

use std::collections::BTreeSet;

use crate::engine::Engine;
use crate::engine::reply::{Ladder, LadderAnswer, Reply};
use crate::engine::request::BatchLadderRequest;
use crate::engine::words::clues::{ClueKind, Clues};
use crate::ladder::{NoLadder, Options};
use crate::lexicon::filter::WordFilter;
use crate::text::{count_letters, listed, quoted};
use crate::{Budget, ErrorKind, Glossary, Notice, Remedy, Result, Setting, Tier, Vocabulary};

/// The answer for each pair, and a notice for each that has no ladder only for want of clues.
struct Keys {
    reply: Reply<Vec<LadderAnswer<'static>>>,
    unclued: Vec<Notice>,
}

impl Engine {
    /// The ladders of a worksheet. They are fit to print, and unless a vocabulary was chosen, in the best known words that
    /// join each pair.
    pub(crate) fn ladders_for_a_sheet(
        &self,
        request: &BatchLadderRequest,
        budget: &Budget,
    ) -> Result<Reply<Vec<LadderAnswer<'static>>>> {
        let mut request = request.clone();
        request.options.clean = true;
        let is_chosen = request.vocabulary_is_chosen || request.options.vocabulary != Vocabulary::All;
        let (chosen, widening) =
            ([request.options.vocabulary], [Vocabulary::Common, Vocabulary::Standard, Vocabulary::All]);
        let vocabularies: &[_] = if is_chosen { &chosen } else { &widening };
        let for_print = |&vocabulary| Options { vocabulary, is_for_print: true, ..request.options.clone() };
        let choices: Vec<_> = vocabularies.iter().map(for_print).chain([request.options.clone()]).collect();
        let Keys { mut reply, unclued } = self.keys(&request, &choices, budget)?;
        if let Some(first) = unclued.into_iter().next() {
            return Err(ErrorKind::BadPair.because(first));
        }
        for answer in &reply.answer {
            if let LadderAnswer::Ladder(ladder) = answer {
                let is_unfit = |word: &str| Ok(self.index().blocklist().is_unfit(word));
                let is_uncommon = |word: &str| Ok(!is_chosen && self.index().tier(word)? != Some(Tier::Common));
                reply.notices.extend(warn_of_rungs(ladder, "words that suit a class", is_unfit)?);
                reply.notices.extend(warn_of_rungs(ladder, "common words", is_uncommon)?);
            }
        }
        Ok(reply)
    }

    /// The answers of a batch that asks for clues.
    pub(super) fn ladders_with_clues(
        &self,
        request: &BatchLadderRequest,
        budget: &Budget,
    ) -> Result<Reply<Vec<LadderAnswer<'static>>>> {
        let Keys { mut reply, unclued } = self.keys(request, std::slice::from_ref(&request.options), budget)?;
        reply.notices.extend(unclued);
        Ok(reply)
    }

    /// Each pair's ladder is under the first of the `choices` that has one.
    fn keys(&self, request: &BatchLadderRequest, choices: &[Options], budget: &Budget) -> Result<Keys> {
        let clues = self.clues(request.clues, &request.meanings)?;
        if request.clues && (request.question.count || request.question.hint) {
            let setting = if request.question.count { Setting::Count } else { Setting::Hint };
            return Err(ErrorKind::BadOptions.error("only a whole ladder has clues").remedy(Remedy::Drop(setting)));
        }
        let plain = BatchLadderRequest { clues: false, meanings: Glossary::default(), ..request.clone() };
        let Reply { answer: exact, mut notices } = self.batch_ladder(&plain, budget)?;
        let mut answers: Vec<_> = exact.into_iter().map(LadderAnswer::into_owned).collect();

        let mut waiting: Vec<usize> =
            (0..answers.len()).filter(|&at| matches!(answers[at], LadderAnswer::Ladder(_))).collect();
        for options in choices {
            let pairs = waiting.iter().map(|&at| plain.pairs[at].clone()).collect();
            let narrowed = BatchLadderRequest { pairs, options: options.clone(), ..plain.clone() };
            let found = match &clues {
                Some(clues) => self.best_clued(narrowed, clues, budget)?,
                None => self.ladders_of(&narrowed, budget)?,
            };
            for (at, ladder) in std::mem::take(&mut waiting).into_iter().zip(found) {
                let Some(mut ladder) = ladder else {
                    waiting.push(at);
                    continue;
                };
                clues.iter().for_each(|clues| clues.add_to(&mut ladder, &mut notices));
                answers[at] = LadderAnswer::Ladder(ladder);
            }
        }

        let mut unclued = Vec::new();
        if let Some(clues) = &clues {
            for at in waiting {
                let [from, to] = &plain.pairs[at];
                answers[at] =
                    LadderAnswer::None(self.missing(&plain.question, Some(from), Some(to), NoLadder::NoMatch));
                unclued.push(want_of_clues(from, to, clues));
            }
        }
        Ok(Keys { reply: Reply::new(answers, notices), unclued })
    }

    /// Of ladders that are as short, one with the user's clues is best, and then one with a child's. In basic words, a
    /// child's clues are worth a longer ladder.
    fn best_clued(
        &self,
        mut request: BatchLadderRequest,
        clues: &Clues<'_>,
        budget: &Budget,
    ) -> Result<Vec<Option<Ladder<'static>>>> {
        let mut best: Vec<Option<Ladder<'_>>> = vec![None; request.pairs.len()];
        let rungs = self.possible_rungs(&request)?;
        for kind in [ClueKind::Any, ClueKind::ForAChild, ClueKind::Own] {
            request.options.only_as_ends.clear();
            for &word in &rungs {
                budget.check()?;
                request.options.only_as_ends.extend((!clues.has(word, kind)).then(|| word.to_owned()));
            }
            let may_be_longer = ClueKind::suiting(request.options.vocabulary).contains(&kind);
            for (best, found) in best.iter_mut().zip(self.ladders_of(&request, budget)?) {
                let Some(found) = found.filter(|found| clues.has(&found.to, ClueKind::Any)) else { continue };
                if may_be_longer || best.as_ref().is_some_and(|best| found.steps <= best.steps) {
                    *best = Some(found);
                }
            }
        }
        Ok(best)
    }

    /// Looking up a clue is slow, so it is done only for the words that the pairs' ladders could hold.
    fn possible_rungs(&self, request: &BatchLadderRequest) -> Result<Vec<&str>> {
        let folding = self.index().folding();
        let filter = WordFilter::new(self.index(), request.options.vocabulary, false)?;
        let lengths: BTreeSet<usize> =
            request.pairs.iter().map(|[from, _]| count_letters(&folding.fold(from))).collect();
        let may_vary = !request.options.moves.keep_length() && !lengths.is_empty();
        let fits = |word| may_vary || lengths.contains(&count_letters(word));
        let words = self.index().words()?.filter(|&(word, tier)| fits(word) && filter.is_in_vocabulary(word, tier));
        Ok(words.map(|(word, _)| word).collect())
    }

    fn ladders_of(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<Vec<Option<Ladder<'static>>>> {
        let answers = self.batch_ladder(request, budget)?.answer.into_iter().map(LadderAnswer::into_owned);
        Ok(answers.map(|answer| if let LadderAnswer::Ladder(ladder) = answer { Some(ladder) } else { None }).collect())
    }
}

/// A warning, if a key could not keep to words of some `kind`.
fn warn_of_rungs(ladder: &Ladder<'_>, kind: &str, is_outside: impl Fn(&str) -> Result<bool>) -> Result<Option<Notice>> {
    let mut outside = Vec::new();
    for word in ladder.words().into_iter().take(ladder.steps).skip(1) {
        if is_outside(word)? {
            outside.push(word);
        }
    }
    let (from, to, words) = (&ladder.from, &ladder.to, listed(&outside, "and"));
    let cause = format!("no ladder from {from} to {to} can keep to {kind}, so its key has {words}");
    Ok((!outside.is_empty()).then(|| Notice::new(cause)))
}

fn want_of_clues(from: &str, to: &str, clues: &Clues<'_>) -> Notice {
    let cause = if clues.has(to, ClueKind::Any) {
        format!("every ladder from {} to {} has a word with no clue", quoted(from), quoted(to))
    } else {
        format!("{} has no clue", quoted(to))
    };
    Notice { remedies: clues.remedies(), ..Notice::new(cause) }
}
