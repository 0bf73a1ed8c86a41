//! Ladders for a teacher's own pairs: in words that a class knows, and with clues if they are wanted.

use std::collections::BTreeSet;

use crate::engine::Engine;
use crate::engine::reply::{Ladder, LadderAnswer, Reply};
use crate::engine::request::{BatchLadderRequest, LadderSetup, Question};
use crate::engine::words::clues::{ClueKind, Clues};
use crate::ladder::{NoLadder, Options};
use crate::lexicon::filter::WordFilter;
use crate::text::{count_letters, listed, quoted};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Tier, Vocabulary};

type Answers = Vec<LadderAnswer<'static>>;

impl Engine {
    /// The ladders of a worksheet. They are fit to print, and unless a vocabulary was chosen, in the best known words that
    /// join each pair.
    pub(crate) fn ladders_for_a_sheet(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<Reply<Answers>> {
        let LadderSetup { options, mut notices } = self.setup_of_pairs(request, budget)?;
        let (clean, chosen) = (Options { clean: true, ..options }, request.options.vocabulary);
        let vocabularies =
            chosen.map_or(vec![Vocabulary::Common, Vocabulary::Standard, Vocabulary::All], |one| vec![one]);
        let for_print = |vocabulary| Options { vocabulary, is_for_print: true, ..clean.clone() };
        let choices: Vec<_> = vocabularies.into_iter().map(for_print).chain([clean.clone()]).collect();
        let (answers, unclued) = self.keys(request, &choices, self.clues(&request.cluing)?, &mut notices)?;
        if let Some(first) = unclued.into_iter().next() {
            return Err(ErrorKind::BadPair.because(first));
        }
        for answer in &answers {
            if let LadderAnswer::Ladder(ladder) = answer {
                let is_unfit = |word: &str| Ok(self.index().blocklist().is_unfit(word));
                let is_uncommon = |word: &str| Ok(chosen.is_none() && self.index().tier(word)? != Some(Tier::Common));
                notices.extend(warn_of_rungs(ladder, "words that suit a class", is_unfit)?);
                notices.extend(warn_of_rungs(ladder, "common words", is_uncommon)?);
            }
        }
        Ok(Reply::new(answers, notices))
    }

    pub(super) fn ladders_with_clues(
        &self,
        request: &BatchLadderRequest,
        options: &Options,
        clues: Clues<'_>,
        notices: &mut Vec<Notice>,
    ) -> Result<Answers> {
        let (answers, unclued) = self.keys(request, std::slice::from_ref(options), Some(clues), notices)?;
        notices.extend(unclued);
        Ok(answers)
    }

    /// Each pair's ladder under the first of the `choices` that has one. The last must allow all that the others do.
    /// It also gives a notice for each pair that has no ladder only for want of clues.
    fn keys(
        &self,
        BatchLadderRequest { pairs, question, .. }: &BatchLadderRequest,
        choices: &[Options],
        clues: Option<Clues<'_>>,
        notices: &mut Vec<Notice>,
    ) -> Result<(Answers, Vec<Notice>)> {
        if clues.is_some() && (question.count || question.hint) {
            let setting = if question.count { Setting::Count } else { Setting::Hint };
            return Err(ErrorKind::BadOptions.error("only a whole ladder has clues").remedy(Remedy::Drop(setting)));
        }
        let mut answers = self.answers_to(pairs, question, &choices[choices.len() - 1])?;
        let mut waiting: Vec<usize> =
            (0..answers.len()).filter(|&at| matches!(answers[at], LadderAnswer::Ladder(_))).collect();
        for options in choices {
            let pairs: Vec<_> = waiting.iter().map(|&at| pairs[at].clone()).collect();
            let found = match &clues {
                Some(clues) => self.best_clued(&pairs, question, options.clone(), clues)?,
                None => self.answers_to(&pairs, question, options)?.into_iter().map(ladder_of).collect(),
            };
            for (at, ladder) in std::mem::take(&mut waiting).into_iter().zip(found) {
                let Some(mut ladder) = ladder else {
                    waiting.push(at);
                    continue;
                };
                clues.iter().for_each(|clues| clues.add_to(&mut ladder, notices));
                answers[at] = LadderAnswer::Ladder(ladder);
            }
        }

        let mut unclued = Vec::new();
        for (at, clues) in waiting.into_iter().filter_map(|at| Some((at, clues.as_ref()?))) {
            let [from, to] = &pairs[at];
            answers[at] = LadderAnswer::None(self.missing(question, Some(from), Some(to), NoLadder::NoMatch));
            unclued.push(want_of_clues(from, to, clues));
        }
        Ok((answers, unclued))
    }

    /// Of ladders that are as short, one with the user's clues is best, and then one with a child's. In basic words, a
    /// child's clues are worth a longer ladder.
    fn best_clued(
        &self,
        pairs: &[[String; 2]],
        question: &Question,
        mut options: Options,
        clues: &Clues<'_>,
    ) -> Result<Vec<Option<Ladder<'static>>>> {
        let mut best: Vec<Option<Ladder<'_>>> = vec![None; pairs.len()];
        let rungs = self.possible_rungs(pairs, &options)?;
        for kind in [ClueKind::Any, ClueKind::ForAChild, ClueKind::Own] {
            options.only_as_ends.clear();
            for &word in &rungs {
                options.budget.check()?;
                options.only_as_ends.extend((!clues.has(word, kind)).then(|| word.to_owned()));
            }
            let may_be_longer = ClueKind::suiting(options.vocabulary).contains(&kind);
            for (best, found) in best.iter_mut().zip(self.answers_to(pairs, question, &options)?) {
                let Some(found) = ladder_of(found).filter(|found| clues.has(&found.to, ClueKind::Any)) else {
                    continue;
                };
                if may_be_longer || best.as_ref().is_some_and(|best| found.steps <= best.steps) {
                    *best = Some(found);
                }
            }
        }
        Ok(best)
    }

    /// Looking up a clue is slow, so it is done only for the words that the pairs' ladders could hold.
    fn possible_rungs(&self, pairs: &[[String; 2]], options: &Options) -> Result<Vec<&str>> {
        let folding = self.index().folding();
        let filter = WordFilter::new(self.index(), options.vocabulary, false)?;
        let lengths: BTreeSet<usize> = pairs.iter().map(|[from, _]| count_letters(&folding.fold(from))).collect();
        let may_vary = !options.moves.keep_length() && !lengths.is_empty();
        let fits = |word| may_vary || lengths.contains(&count_letters(word));
        let words = self.index().words()?.filter(|&(word, tier)| fits(word) && filter.is_in_vocabulary(word, tier));
        Ok(words.map(|(word, _)| word).collect())
    }

    fn answers_to(&self, pairs: &[[String; 2]], question: &Question, options: &Options) -> Result<Answers> {
        let mut answers = Vec::new();
        self.solve_pairs(pairs, question, options, |part| {
            answers.extend(part.into_iter().map(LadderAnswer::into_owned))
        })?;
        Ok(answers)
    }
}

fn ladder_of(answer: LadderAnswer<'_>) -> Option<Ladder<'_>> {
    if let LadderAnswer::Ladder(ladder) = answer { Some(ladder) } else { None }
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
