//! Setting ladder puzzles.

use std::collections::HashMap;
use std::iter;

use crate::engine::request::{LadderSetup, refuse_zeros};
use crate::engine::words::clues::Clues;
use crate::engine::{Engine, GenerateLadderRequest, Ladder, LadderPuzzle, Reply, new_seed};
use crate::ladder::generate::Generated;
use crate::ladder::{self, Answer, Day, Difficulty, Wanted};
use crate::lexicon::entries;
use crate::lexicon::theme::Theme;
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

impl Engine {
    /// Fair ladder puzzles, the easiest first. If they are too few, the shortfall says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog", "dog"])?);
    /// let mut request = GenerateLadderRequest::default();
    /// request.wanted.to = Some("dog".into());
    /// let puzzles = engine.generate_ladder(&request, &Budget::default())?.answer;
    /// assert_eq!((puzzles[0].to_string().as_str(), puzzles[0].detour), ("cat dog", 0));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn generate_ladder(
        &self,
        request: &GenerateLadderRequest,
        budget: &Budget,
    ) -> Result<Reply<Vec<LadderPuzzle<'_>>>> {
        if request.wanted.daily.is_some() && request.seed.is_some() {
            let error = ErrorKind::BadOptions.error("the date alone decides a daily puzzle");
            return Err(error.remedy(Remedy::Drop(Setting::Seed)));
        }
        let seed = request.seed.unwrap_or_else(new_seed);
        refuse_zeros(&[(request.wanted.letters, Setting::Letters), (request.wanted.puzzles, Setting::Puzzles)])?;
        let mut wanted = Wanted { from: entries(&request.wanted.from)?, ..request.wanted.clone() };
        // No ladder starts from a phrase, so two words alone are two first words.
        if let [only] = &wanted.from[..] {
            wanted.from = only.split(' ').map(String::from).collect();
        }
        let theme = Theme::read(&request.wanted.theme, self.index().folding())?;
        wanted.theme = theme.iter().flat_map(|theme| theme.folded(self.index().folding())).collect();
        wanted.to = wanted.to.map(|goal| self.index().folding().fold(&goal));
        if wanted.from.is_empty() != request.wanted.from.is_empty() {
            return Err(ErrorKind::BadOptions
                .error("the list of first words holds no words")
                .remedy(Remedy::Change(Setting::From)));
        }
        let LadderSetup { options, mut notices } = self.ladder_setup(&request.options, budget)?;
        if options.vocabulary != Vocabulary::Basic {
            self.warn_if_tierless("its puzzles may need obscure words", &mut notices)?;
        }
        let mut solver = ladder::Solver::new(self.index(), &options)?;
        let clues = self.clues(&request.cluing, options.vocabulary)?;
        notices.extend(request.cluing.meanings.warning());
        let generated = match &clues {
            Some(clues) => generate_with_clues(&mut solver, clues, &wanted, seed)?,
            None => solver.generate(&wanted, seed)?,
        };
        let generated = match generated {
            Ok(generated) => generated,
            Err(reason) => {
                return Ok(Reply::new(Vec::new(), notices).short_because(Some(Notice::new(self.advise(&reason)?))));
            }
        };
        notices.extend(warn_of_shared_goal(&generated, &wanted));
        notices.extend(warn_if_uneven(&generated, &wanted));
        let days = request.wanted.daily.into_iter().flat_map(Day::onwards).map(Some).chain(iter::repeat(None));
        let puzzles = generated.puzzles.into_iter().zip(days).map(|(set, daily)| LadderPuzzle {
            solution: Ladder::of(&set.ladder),
            seed: daily.map_or(seed, Day::number),
            daily,
            theme: set.theme.or(theme.as_ref().and_then(|theme| theme.name)),
            detour: set.detour,
            difficulty: Difficulty::of(set.detour),
            solutions: set.solutions.to_string(),
        });
        let mut puzzles: Vec<_> = puzzles.collect();
        if let Some(clues) = clues {
            puzzles.iter_mut().for_each(|puzzle| clues.add_to(&mut puzzle.solution));
            notices.extend(clues.warnings());
        }
        let shortfall = generated.shortfall.map(|why| why.after_finding(puzzles.len(), wanted.count()));
        Ok(Reply::new(puzzles, notices).short_because(shortfall))
    }
}

fn generate_with_clues<'a>(
    solver: &mut ladder::Solver<'a>,
    clues: &Clues<'_>,
    wanted: &Wanted,
    seed: u64,
) -> Result<Answer<Generated<'a>>> {
    let is_named = |word: &str| wanted.to.as_deref() == Some(word) && clues.has_any(word);
    let mut generated = solver.generate_among(&|word| clues.written(word).is_some() || is_named(word), wanted, seed)?;
    // The clues are blamed only if there are enough puzzles without them.
    if let Ok(Generated { shortfall: Some(shortfall), .. }) = &mut generated
        && solver.generate(wanted, seed)?.is_ok_and(|without_clues| without_clues.shortfall.is_none())
    {
        shortfall.cause = match &wanted.to {
            _ if !wanted.from.is_empty() => format!("too few words have a clue, so {}", shortfall.cause),
            Some(goal) if !clues.has_any(goal) => "the goal has no clue".into(),
            _ => "too few of the words have a clue".into(),
        };
        // A change of the letters or the ends is a guess, made for want of a better remedy.
        shortfall.remedies.retain(|remedy| !matches!(remedy, Remedy::Change(_)));
        shortfall.remedies.extend(clues.remedies());
    }
    Ok(generated)
}

/// Words that rhyme, such as `light` and `night`, may have only one fair ladder between them.
fn warn_of_shared_goal(generated: &Generated<'_>, wanted: &Wanted) -> Option<Notice> {
    if wanted.from.is_empty() || wanted.reuse_ends {
        return None;
    }
    let mut starts = HashMap::new();
    generated.puzzles.iter().find_map(|set| {
        let (start, goal) = (set.ladder.first()?, set.ladder.last()?);
        let other = starts.insert(goal, start)?;
        let cause = format!("the ladders from {other} and {start} both end at {goal}, for want of another goal");
        Some(Notice::new(cause).remedy(Remedy::Change(Setting::From)))
    })
}

/// Each first word gets its puzzle, even one that starts ladders of only one difficulty.
fn warn_if_uneven(generated: &Generated<'_>, wanted: &Wanted) -> Option<Notice> {
    let count = |grade| generated.puzzles.iter().filter(|set| Difficulty::of(set.detour) == grade).count();
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(count);
    let is_uneven = easy.max(medium).max(hard) > easy.min(medium).min(hard) + 1;
    let cause = format!("these first words give no even mix: {easy} easy, {medium} medium and {hard} hard");
    (is_uneven && wanted.difficulty == Some(Difficulty::Mixed))
        .then(|| Notice::new(cause).remedy(Remedy::Change(Setting::From)))
}
