//! Ladders for a teacher's own pairs: in words that a class knows, and with clues if they are wanted.

use std::collections::BTreeSet;

use crate::engine::Engine;
use crate::engine::reply::{Ladder, LadderAnswer, Reply};
use crate::engine::request::{BatchLadderRequest, LadderSetup, Question};
use crate::engine::words::clues::Clues;
use crate::ladder::{NoLadder, Options};
use crate::lexicon::filter::WordFilter;
use crate::text::{count_letters, listed, quoted};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Tier, Vocabulary};

type Answers = Vec<LadderAnswer<'static>>;

impl Engine {
    /// The ladders of a worksheet. A pair that has none is left off, and named in the shortfall.
    pub(crate) fn ladders_for_a_sheet(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<Reply<Answers>> {
        let LadderSetup { options, mut notices } = self.setup_of_pairs(request, budget)?;
        let mut answers = self.keys(&request.pairs, request, &options, &mut notices)?;
        let (mut causes, mut remedies) = (Vec::new(), Vec::new());
        answers.retain(|answer| {
            let LadderAnswer::None(missing) = answer else { return true };
            let ends = [&missing.from, &missing.to].map(|end| end.as_deref().unwrap_or_default());
            causes.push(format!("{} to {} ({})", ends[0], ends[1], missing.why.reason));
            let about_it = notices.extract_if(.., |notice| notice.cause == missing.why.reason);
            about_it.for_each(|notice| remedies = notice.remedies);
            false
        });
        let shortfall = Notice { remedies, ..Notice::new(format_args!("left off: {}", causes.join(", "))) };
        Ok(Reply::new(answers, notices).short_because((!causes.is_empty()).then_some(shortfall)))
    }

    /// A ladder for each pair that is fit to print, with clues if they are wanted. Unless a vocabulary was chosen, it is
    /// in the best known words that join the pair.
    pub(super) fn keys(
        &self,
        pairs: &[[String; 2]],
        BatchLadderRequest { question, cluing, options: given, .. }: &BatchLadderRequest,
        options: &Options,
        notices: &mut Vec<Notice>,
    ) -> Result<Answers> {
        let clues = self.clues(cluing, options.vocabulary)?;
        if clues.is_some() && (question.count || question.hint) {
            let setting = if question.count { Setting::Count } else { Setting::Hint };
            return Err(ErrorKind::BadOptions.error("only a whole ladder has clues").remedy(Remedy::Drop(setting)));
        }
        let clean = Options { clean: true, ..options.clone() };
        let vocabularies =
            given.vocabulary.map_or(vec![Vocabulary::Common, Vocabulary::Standard, Vocabulary::All], |one| vec![one]);
        let for_print = |vocabulary| Options { vocabulary, is_for_print: true, ..clean.clone() };

        let mut answers = self.answers_to(pairs, question, &clean)?;
        let mut waiting =
            Vec::from_iter((0..answers.len()).filter(|&at| matches!(answers[at], LadderAnswer::Ladder(_))));
        for options in vocabularies.into_iter().map(for_print).chain([clean.clone()]) {
            let pairs: Vec<_> = waiting.iter().map(|&at| pairs[at].clone()).collect();
            let found = match &clues {
                Some(clues) => self.best_clued(&pairs, question, options, clues)?,
                None => self.answers_to(&pairs, question, &options)?.into_iter().map(ladder_of).collect(),
            };
            for (at, ladder) in std::mem::take(&mut waiting).into_iter().zip(found) {
                let Some(mut ladder) = ladder else {
                    waiting.push(at);
                    continue;
                };
                let is_unfit = |word: &str| Ok(self.index().blocklist().is_unfit(word));
                let is_uncommon =
                    |word: &str| Ok(given.vocabulary.is_none() && self.index().tier(word)? != Some(Tier::Common));
                notices.extend(warn_of_rungs(&ladder, "words that suit a class", is_unfit)?);
                notices.extend(warn_of_rungs(&ladder, "common words", is_uncommon)?);
                clues.iter().for_each(|clues| clues.add_to(&mut ladder));
                answers[at] = LadderAnswer::Ladder(ladder);
            }
        }

        let Some(clues) = clues else { return Ok(answers) };
        for at in waiting {
            let [from, to] = &pairs[at];
            let mut missing = self.missing(question, Some(from), Some(to), NoLadder::NoMatch);
            let notice = want_of_clues(from, to, &clues);
            missing.why.reason.clone_from(&notice.cause);
            answers[at] = LadderAnswer::None(missing);
            notices.push(notice);
        }
        notices.extend(clues.warnings());
        Ok(answers)
    }

    /// Every rung has a written clue. Of ladders that are as short, one with the user's own is best.
    fn best_clued(
        &self,
        pairs: &[[String; 2]],
        question: &Question,
        mut options: Options,
        clues: &Clues<'_>,
    ) -> Result<Vec<Option<Ladder<'static>>>> {
        let rungs = self.possible_rungs(pairs, &options)?;
        let mut solve_with = |has_a_clue: &dyn Fn(&str) -> bool| -> Result<Vec<_>> {
            let is_named =
                |word: &str| question.via.as_ref().is_some_and(|via| self.echo(via) == word && clues.has_any(word));
            options.only_as_ends =
                rungs.iter().filter(|word| !has_a_clue(word) && !is_named(word)).map(|&word| word.into()).collect();
            let answers = self.answers_to(pairs, question, &options)?.into_iter();
            Ok(answers.map(|answer| ladder_of(answer).filter(|found| clues.has_any(&found.to))).collect())
        };
        let written = solve_with(&|word| clues.written(word).is_some())?;
        if !clues.has_own {
            return Ok(written);
        }
        let own = solve_with(&|word| clues.meanings.own_clue(word).is_some())?;
        let steps = |ladder: &Option<Ladder<'_>>| ladder.as_ref().map(|ladder| ladder.steps);
        Ok(written.into_iter().zip(own).map(|(any, own)| if steps(&own) == steps(&any) { own } else { any }).collect())
    }

    /// The words that the pairs' ladders could hold.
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
    let cause = if clues.has_any(to) {
        format!("every ladder from {} to {} has a word with no clue", quoted(from), quoted(to))
    } else {
        format!("{} has no clue", quoted(to))
    };
    Notice { remedies: clues.remedies(), ..Notice::new(cause) }
}
