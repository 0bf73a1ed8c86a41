//! The one step between parsing and asking. A query already holds its request, and lacks only the text of its files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cli::context::{Context, Mode};
use crate::cli::failure::{Failure, Result, note};
use crate::cli::grammar::*;
use crate::cli::input;
use crate::engine::{GraphRequest, GridRules, LadderRequest, Order, Request, new_seed};
use crate::grid::Board;
use crate::lexicon::entries;
use crate::text::quoted;
use crate::{Glossary, Tier};

pub struct Job {
    pub request: Request,
    /// The file of its puzzles.
    pub file: Option<PathBuf>,
    pub watch: bool,
    pub page: Page,
    /// The time for a game.
    pub seconds: Option<Duration>,
}

impl Job {
    fn new(request: Request) -> Self {
        Self { request, file: None, watch: false, page: Page::default(), seconds: None }
    }

    pub fn of(query: Query, context: &Context<'_, '_>) -> Result<Self> {
        let mut job = match query {
            Query::Ladder(With { main, more: Watch { watch } }) => {
                if watch && main.question.free_ends {
                    return Err(Failure::options("only words of the list can be watched; drop --watch or --free-ends"));
                }
                let rival = context.out.is_terminal_text();
                Self { watch, ..Self::new(Request::Ladder(LadderRequest { rival, ..main })) }
            }
            Query::Grid(With { mut main, more: With { main: input, more: Watch { watch } } }) => {
                if watch && main.hint {
                    return Err(Failure::options("watching would spoil the words; drop --watch or --hint"));
                }
                // On a terminal words are grouped by score, so a limit keeps the best.
                main.listing.sort = main.listing.sort.or(context.out.is_terminal_text().then_some(Order::Score));
                if watch && !main.find.is_empty() {
                    return Err(Failure::options("only the whole search can be watched; drop --watch or --find"));
                }
                context.swap_files(&mut main.find)?;
                let file;
                (main.board, file) = context.board(input, context.pipe(), &mut main.rules)?;
                Self { file, watch, ..Self::new(Request::Grid(main)) }
            }
            Query::Batch(Batch::Ladder(With { mut main, more: With { main: BatchInput { file }, more } })) => {
                main.cluing.meanings = context.glossary(more.main)?;
                Self { file, page: more.more, ..Self::new(Request::BatchLadder(main)) }
            }
            Query::Batch(Batch::Grid(With { main, more: With { main: BatchInput { file }, more: page } })) => {
                Self { file, page, ..Self::new(Request::BatchGrid(main)) }
            }
            Query::Batch(Batch::Check(With { main, more })) => {
                Self { file: more.file, ..Self::new(Request::BatchCheck(main)) }
            }
            Query::Neighbors(With { main, more }) => Self::new(match more.letters {
                Some(letters) => Request::Graph(GraphRequest { letters, options: main.options }),
                None => Request::Neighbors(main),
            }),
            Query::Longest(request) => Self::new(Request::Longest(request)),
            Query::Check(Check::Ladder(With { mut main, more })) => {
                context.fill(&mut main.ladder, more.file.as_deref())?;
                if main.ladder.is_empty() {
                    return Err(Failure::options("there is no ladder to check; give its words, or --file FILE"));
                }
                Self::new(Request::CheckLadder(main))
            }
            Query::Check(Check::Grid(With { mut main, more: With { main: Table { board, player }, more } })) => {
                if board.is_none() && context.last_board.is_none() {
                    return Err(Failure::options("there is no board; give one, as in --board tdg/aey/sil"));
                }
                let typed = BoardInput { board: Vec::from_iter(board), file: None };
                main.board = context.board(typed, None, &mut main.rules)?.0;
                for (name, file) in player {
                    main.players.push((name, vec![context.read(&file)?]));
                }
                if main.players.is_empty() {
                    context.fill(&mut main.words, more.file.as_deref())?;
                }
                Self::new(Request::CheckGrid(main))
            }
            Query::Generate(Generate::Ladder(With { mut main, more })) => {
                context.swap_files(&mut main.wanted.from)?;
                context.swap_files(&mut main.wanted.theme)?;
                main.cluing.meanings = context.glossary(more.main)?;
                main.seed = main.seed.or_else(|| main.wanted.daily.is_none().then(shown_seed));
                Self { page: more.more, ..Self::new(Request::GenerateLadder(main)) }
            }
            Query::Generate(Generate::Grid(With { mut main, more: With { main: DiceFile { dice }, more } })) => {
                context.swap_files(&mut main.wanted.contains)?;
                context.swap_files(&mut main.theme)?;
                main.cluing.meanings = context.glossary(more.main)?;
                main.wanted.dice = context.dice(dice.as_deref())?;
                main.seed = main.seed.or_else(|| Some(shown_seed()));
                Self { page: more.more, ..Self::new(Request::GenerateGrid(main)) }
            }
            Query::Optimize(request) => Self::new(Request::Optimize(request)),
            Query::Prove(request) => Self::new(Request::Prove(request)),
            Query::Compare(Compare::Ladder(With { main, more })) => {
                Self { file: more.file, ..Self::new(Request::CompareLadder(main)) }
            }
            Query::Compare(Compare::Grid(With { mut main, more })) => {
                let file;
                (main.board, file) = context.board(more, context.pipe(), &mut main.rules)?;
                Self { file, ..Self::new(Request::CompareGrid(main)) }
            }
            Query::Play(Play::Ladder(With { main, more })) => {
                Self { seconds: more.seconds, ..Self::new(Request::PlayLadder(main)) }
            }
            Query::Play(Play::Grid(With { mut main, more: With { main: input, more } })) => {
                if !input.board.is_empty() || input.file.is_some() {
                    main.board = Some(context.board(input, None, &mut main.rules)?.0);
                }
                main.dice = context.dice(more.main.dice.as_deref())?;
                Self { seconds: more.more.seconds, ..Self::new(Request::PlayGrid(main)) }
            }
            Query::Words(mut request) => {
                context.swap_files(&mut request.theme)?;
                Self::new(Request::Words(request))
            }
            Query::Themes => Self::new(Request::Themes),
            Query::Define(With { mut main, more }) => {
                main.meanings = context.glossary(more)?;
                context.fill(&mut main.words, None)?;
                if main.words.is_empty() && context.mode != Mode::Shell {
                    main.words = context.uncommon_words()?;
                }
                Self::new(Request::Define(main))
            }
            Query::Info => Self::new(Request::Info),
        };
        job.request.avoided().map_or(Ok(()), |avoid| context.swap_files(avoid))?;
        Ok(job)
    }
}

/// A seed that was not given is shown, so that a good run can be had again.
fn shown_seed() -> u64 {
    let seed = new_seed();
    note(format_args!("repeat this with --seed {seed}"));
    seed
}

impl Context<'_, '_> {
    /// The text of a board and the file that it is from: the arguments, else a file, else the last board, else a pipe.
    fn board(
        &self,
        input: BoardInput,
        pipe: Option<&Path>,
        rules: &mut GridRules,
    ) -> Result<(String, Option<PathBuf>)> {
        match (input.file.as_deref(), &self.last_board, pipe) {
            _ if !input.board.is_empty() => Ok((Board::join_arguments(&input.board), None)),
            (Some(file), ..) | (None, None, Some(file)) => Ok((self.read(file)?, Some(file.into()))),
            (None, Some(last), _) => {
                rules.size = None;
                Ok((last.to_string(), None))
            }
            (None, None, None) => {
                Err(Failure::new("bad_board", "there is no board; give one, such as tdg/aey/sil, or a --file"))
            }
        }
    }

    /// Adds the words of a file to those that were typed. If there are neither, they come from a pipe.
    fn fill(&self, words: &mut Vec<String>, file: Option<&Path>) -> Result<()> {
        let file = file.or(self.pipe().filter(|_| words.is_empty()));
        words.extend(file.map(|file| self.read(file)).transpose()?);
        Ok(())
    }

    /// Puts the text of each `@FILE` in its place.
    fn swap_files(&self, values: &mut [String]) -> Result<()> {
        for value in values {
            if let Some(file) = value.strip_prefix('@').map(Path::new) {
                let text = self.read(file)?;
                // The engine reads it again, but cannot name the file.
                entries(std::slice::from_ref(&text))
                    .map_err(|error| Failure::from(error).within(&input::name_of(file)))?;
                *value = text;
            } else if Path::new(value).extension().is_some() && Path::new(value).is_file() {
                return Err(Failure::options(format_args!(
                    "{} is a file; for its words, put @ before its name",
                    quoted(value)
                )));
            }
        }
        Ok(())
    }

    fn glossary(&self, MeaningsFile { meanings }: MeaningsFile) -> Result<Glossary> {
        let Some(file) = meanings else { return Ok(Glossary::default()) };
        let name = input::name_of(&file);
        let glossary: Glossary = self.read(&file)?.parse().map_err(|error| Failure::from(error).within(&name))?;
        if glossary.is_empty() {
            let why = format!("{name} holds no meanings; write lines like \"cat: a pet\"");
            return Err(Failure::new("bad_list", why));
        }
        Ok(glossary)
    }

    /// Those of the last answer. Nobody named them, so the offensive ones are left out.
    fn uncommon_words(&self) -> Result<Vec<String>> {
        let index = self.engine.index();
        let mut words = Vec::new();
        for word in self.last_words.distinct() {
            if index.tier(word)? != Some(Tier::Common) && !index.is_offensive(word) {
                words.push(word.to_owned());
            }
        }
        Ok(words)
    }
}
