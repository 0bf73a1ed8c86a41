//! The ladder game, replayed.

use serde::Serialize;

use super::ladder_game::Game;
use super::{Move, RefusedMove, seed_of_puzzle};
use crate::engine::reply::{Reply, answers};
use crate::engine::request::{LadderSetup, refuse_zeros};
use crate::engine::{Engine, GenerateLadderRequest, PlayLadderRequest};
use crate::ladder::{Options, Wanted};
use crate::meanings::{Audience, Meanings};
use crate::text::letters;
use crate::{Budget, ErrorKind, Glossary, Notice, Remedy, Result, Setting};

answers! {
    /// A ladder game after its last move.
    pub struct LadderGame<'a> {
        pub from: String,
        pub to: &'a str,
        /// The seed of a puzzle that was set.
        pub seed: Option<u64>,
        /// The theme of a daily puzzle.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub theme: Option<&'static str>,
        /// The steps of the shortest ladder in common words, or else of the shortest of all.
        pub par: usize,
        /// The steps of the shortest ladder of all, which may be under par.
        pub shortest: usize,
        /// The player's words, beginning with `from`.
        pub ladder: Vec<String>,
        pub steps: usize,
        /// How many hints were asked for.
        pub hints: usize,
        pub over: bool,
        pub won: bool,
        /// Once the game is over, a ladder on par, unless the player's own was as short.
        pub solution: Option<Vec<&'a str>>,
        /// What came of the last move, if there was one.
        pub last: Option<LadderOutcome<'a>>,
    }

    /// What came of a move in a ladder game.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum LadderOutcome<'a> {
        /// The word is now the last of the ladder.
        Climbed,
        Refused(RefusedMove),
        /// A next word, and the steps to the goal by way of it.
        #[non_exhaustive]
        Hint { word: &'a str, steps: usize },
        /// The place of the first letter that a next word changes, counted from 1, and that word's clue if it has one.
        #[non_exhaustive]
        Clue {
            position: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            clue: Option<String>,
            steps: usize,
        },
        /// The player's ladder has cut off every way to the goal.
        NoHint,
        Undone,
        Quit,
    }
}

impl Engine {
    /// A ladder game after the moves so far. If there is no game to be had, the shortfall says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
    /// let mut request = PlayLadderRequest::default();
    /// (request.from, request.to) = (Some("cat".into()), Some("cog".into()));
    /// request.history = vec![Move::Word("cot".into()), Move::Word("cog".into())];
    /// let game = engine.play_ladder(&request, &Budget::default())?.answer;
    /// assert!(game.is_some_and(|game| game.won && game.steps == game.par));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn play_ladder(&self, request: &PlayLadderRequest, budget: &Budget) -> Result<Reply<Option<LadderGame<'_>>>> {
        refuse_zeros(&[(request.letters, Setting::Letters)])?;
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let is_set = request.from.is_none() && request.to.is_none() && request.daily.is_none();
        let seed = is_set.then(|| seed_of_puzzle(request.seed, &request.history)).transpose()?;
        let (begun, theme) = match request.daily {
            Some(_) => self.begin_daily(request, &options)?,
            None => (self.begin_ladder(request, &options, seed)?, None),
        };
        let mut game = match begun {
            Ok(game) => game,
            Err(why) => return Ok(Reply::new(None, notices).short_because(Some(why))),
        };

        let mut has_quit = false;
        let mut last = None;
        let (mut hints, mut hints_here) = (0, 0);
        for (number, made) in (1..).zip(&request.history) {
            options.budget.check()?;
            let is_hint = usize::from(*made == Move::Hint && !has_quit && !game.is_won());
            (hints, hints_here) = (hints + is_hint, hints_here + is_hint);
            last = Some(match made {
                _ if has_quit || game.is_won() => LadderOutcome::Refused(RefusedMove::game_over()),
                Move::Word(word) => self.climb(&mut game, word)?,
                // A hint takes a search, and only that of the last move is shown.
                Move::Hint if number < request.history.len() => continue,
                Move::Hint => {
                    self.hint(&game, (request.clues && hints_here == 1).then(|| options.vocabulary.into()))?
                }
                Move::Undo if game.undo() => LadderOutcome::Undone,
                Move::Undo => LadderOutcome::Refused(RefusedMove::nothing_to_undo()),
                Move::Pass | Move::Quit => {
                    has_quit = true;
                    LadderOutcome::Quit
                }
            });
            if matches!(last, Some(LadderOutcome::Climbed | LadderOutcome::Undone)) {
                hints_here = 0;
            }
        }

        let over = has_quit || game.is_won();
        let answer = LadderGame {
            from: game.ladder[0].clone(),
            to: game.goal,
            seed,
            theme,
            par: game.par()?,
            shortest: game.shortest,
            ladder: game.ladder.clone(),
            steps: game.steps(),
            hints,
            over,
            won: game.is_won(),
            solution: if over { game.solution()? } else { None },
            last,
        };
        Ok(Reply::new(Some(answer), notices))
    }

    /// The game before its first move, or why there is none. Only a puzzle that is to be set has a `seed`.
    fn begin_ladder(
        &self,
        request: &PlayLadderRequest,
        options: &Options,
        seed: Option<u64>,
    ) -> Result<Result<Game<'_>, Notice>> {
        let given = [request.letters.map(|_| Setting::Letters), request.steps.map(|_| Setting::Steps)];
        let mut given = given.into_iter().flatten();
        if let Some(seed) = seed {
            let game = Game::set(self.index(), options, request.letters, request.steps, seed)?;
            return Ok(
                game.ok_or_else(|| given.map(Remedy::Change).fold(Notice::new("found no fair puzzle"), Notice::remedy))
            );
        }
        let (Some(from), Some(to)) = (&request.from, &request.to) else {
            return Err(ErrorKind::BadOptions.error("give both ends of the ladder, or neither to have a puzzle set"));
        };
        if let Some(setting) = given.next() {
            let error = ErrorKind::BadOptions.error("the two words already decide the puzzle's letters and steps");
            return Err(error.remedy(Remedy::Drop(setting)));
        }
        Ok(match Game::new(self.index(), options, from, to)? {
            Ok(game) => Ok(game),
            Err(reason) => Err(Notice::new(self.advise(&reason)?)),
        })
    }

    /// The same, with the day's theme.
    fn begin_daily(
        &self,
        request: &PlayLadderRequest,
        options: &Options,
    ) -> Result<(Result<Game<'_>, Notice>, Option<&'static str>)> {
        let wanted = Wanted {
            daily: request.daily,
            letters: request.letters,
            steps: request.steps.map(|steps| steps..=steps),
            from: Vec::from_iter(request.from.clone()),
            to: request.to.clone(),
            ..Wanted::default()
        };
        let asked = GenerateLadderRequest {
            wanted,
            seed: request.seed,
            options: request.options.clone(),
            ..Default::default()
        };
        let Reply { answer, shortfall, .. } = self.generate_ladder(&asked, &options.budget)?;
        let ends = answer.first().map(|puzzle| (&puzzle.solution.from, &puzzle.solution.to));
        let game = ends.map(|(from, to)| Game::new(self.index(), options, from, to)).transpose()?;
        let game = game.and_then(Result::ok).ok_or_else(|| shortfall.expect("a set with no puzzle has fallen short"));
        Ok((game, answer.first().and_then(|puzzle| puzzle.theme)))
    }

    /// With an `audience` it is a clue for them, and otherwise the word.
    fn hint<'a>(&self, game: &Game<'a>, audience: Option<Audience>) -> Result<LadderOutcome<'a>> {
        let Some((word, steps)) = game.hint()? else { return Ok(LadderOutcome::NoHint) };
        let Some(audience) = audience else { return Ok(LadderOutcome::Hint { word, steps }) };
        let kept = letters(word).zip(letters(&game.ladder[game.steps()])).take_while(|(new, old)| new == old).count();
        let clue =
            Meanings::new(self.index().folding(), &Glossary::default()).written_clue(word, audience).map(String::from);
        Ok(LadderOutcome::Clue { position: kept + 1, clue, steps })
    }

    fn climb(&self, game: &mut Game<'_>, word: &str) -> Result<LadderOutcome<'static>> {
        let Some(fault) = game.climb(word)? else { return Ok(LadderOutcome::Climbed) };
        Ok(LadderOutcome::Refused(RefusedMove { reason: self.explain_fault(&fault), code: fault.kind.code() }))
    }
}
