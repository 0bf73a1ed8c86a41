//! A line of the grammar: a command, and the options of every command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, CommandFactory, Parser, Subcommand};

use super::define::DefineArgs;
use super::grid::*;
use super::ladder::*;
use super::lists::{ListArgs, WordsArgs};
use super::values::{Color, Format};
use crate::cli::failure::{Failure, Outcome, Result, Status};

pub const AT_THE_PROMPT: &str = "With no command, wordpath opens a prompt, or runs one command a line from a pipe. At the \
    prompt, two bare words mean `ladder` and a bare board means `grid`. Tab completes, Ctrl-C cancels, and Ctrl-D leaves.";

/// Word ladders and letter grids, solved at once
#[derive(Debug, Parser)]
#[command(name = "wordpath", version, propagate_version = true, max_term_width = 110)]
#[command(after_help = examples(&["ladder cold warm", "grid tdg/aey/sil", "play grid", "help ladder"]) + "\n\n" + AT_THE_PROMPT)]
pub struct Line {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub globals: Globals,
}

impl Line {
    /// An option that is given twice takes its later value, unless that would drop a word or a file unread.
    pub fn grammar() -> clap::Command {
        fn forgiving(command: clap::Command) -> clap::Command {
            let forgive = |arg: Arg| {
                let holds_words = ["via", "from", "to", "show", "board", "match", "file", "meanings"]
                    .map(Some)
                    .contains(&arg.get_long());
                let id = arg.get_id().clone();
                if holds_words || matches!(arg.get_action(), ArgAction::Append) { arg } else { arg.overrides_with(id) }
            };
            command.mut_args(forgive).mut_subcommands(forgiving)
        }
        forgiving(Self::command())
    }
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Globals {
    /// Use this index
    #[arg(long, global = true, value_name = "FILE")]
    pub index: Option<PathBuf>,
    /// Use this word list, english, spanish, french, german, or a Hunspell dictionary such as it_IT; indexed on first use and cached
    #[arg(long, global = true, value_name = "LIST")]
    pub dict: Option<PathBuf>,
    /// JSON is one object a line; dot and svg are pictures; html is a page to print
    #[arg(long, global = true)]
    pub format: Option<Format>,
    /// Write the answer, or the index, to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Report the time taken
    #[arg(long, global = true)]
    pub time: bool,
    /// Use this many threads [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// When to use colour; NO_COLOR is honoured
    #[arg(long, global = true, value_name = "WHEN")]
    pub color: Option<Color>,
    #[command(flatten)]
    pub list: ListArgs,
}

impl Globals {
    /// These options, with the gaps in how to answer filled from `start`.
    pub fn or(&self, start: &Self) -> Self {
        Self {
            format: self.format.or(start.format),
            time: self.time || start.time,
            threads: self.threads.or(start.threads),
            color: self.color.or(start.color),
            ..self.clone()
        }
    }
}

#[derive(Debug, Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Command {
    #[command(flatten)]
    Query(Query),
    /// Build an index from word lists
    #[command(after_help = examples(&["index words.txt", "index counts.csv --column 2 --output counts.idx", "index english extra.txt", "index spanish", "index el_GR --language el"]))]
    Index {
        /// Files, -, http(s) addresses, english, spanish, french, german, or Hunspell dictionaries such as it_IT [default: english]
        #[arg(value_name = "LIST")]
        lists: Vec<PathBuf>,
    },
    /// Print completions for a shell
    #[command(after_help = examples(&["completions bash"]))]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = examples(&["man --output wordpath.1"]))]
    Man,
    /// Print the notices of the data and the crates in this program
    #[command(after_help = examples(&["licenses --output NOTICES.txt"]))]
    Licenses,
    /// In the REPL: change to another index or word list
    #[command(after_help = examples(&["use german.idx", "use words.txt"]))]
    Use { file: PathBuf },
    /// In the REPL: keep an option for later commands, or show those that are kept
    #[command(after_help = examples(&["set ways 4", "set vocabulary common", "set"]))]
    Set {
        option: Option<String>,
        #[arg(allow_hyphen_values = true)]
        value: Option<String>,
    },
    /// In the REPL: forget an option that was set
    #[command(after_help = examples(&["unset ways"]))]
    Unset { option: String },
    /// In the REPL: leave
    #[command(alias = "exit")]
    Quit,
}

/// The commands that use a dictionary.
#[derive(Debug, Subcommand)]
pub enum Query {
    /// Find a ladder from one word to another, a letter at a time
    #[command(after_help = examples(&["ladder cold warm", "ladder sail ruin --all", "ladder sail ruin --length 6 --count", "ladder cat horse --moves change,add,remove"]))]
    Ladder(LadderArgs),
    /// Find the words on a board of letters
    #[command(after_help = examples(&["grid tdg/aey/sil --ways 4", "grid perslatgsineters --paths --sort stem --limit 20", "grid tdg/aey/sil --hint --avoid @found.txt", "grid 'sn?t/oiel/e[qu]tt' --show quiet", "grid --file board.csv"]))]
    Grid(GridArgs),
    /// Answer many puzzles, one a line
    #[command(subcommand, after_help = examples(&["batch ladder pairs.txt", "batch grid boards.txt --list"]))]
    Batch(Batch),
    /// List the words that are one move from a word
    #[command(after_help = examples(&["neighbors cold", "neighbors tea --moves add,anagram", "neighbors --letters 5 --format dot"]))]
    Neighbors(NeighborsArgs),
    /// Find the longest of all shortest ladders
    #[command(after_help = examples(&["longest --letters 5", "longest --from cold --vocabulary common"]))]
    Longest(LongestArgs),
    /// Judge a player's answer
    #[command(subcommand, after_help = examples(&["check ladder cold cord card ward warm", "check grid --board tdg/aey/sil easily tail"]))]
    Check(Check),
    /// Set puzzles
    #[command(subcommand, after_help = examples(&["generate ladder --letters 5 --steps 6 --puzzles 7", "generate ladder --letters 4 --difficulty mixed --puzzles 20 --format html", "generate ladder --from rain,cat,shore --vocabulary basic --clues", "generate grid --size 5x5 --contains ghost,witch,pumpkin", "generate grid --straight --contains ghost,witch,pumpkin"]))]
    Generate(Generate),
    /// Search for the highest-scoring board
    #[command(after_help = examples(&["optimize --size 3x3 --seconds 1"]))]
    Optimize(OptimizeArgs),
    /// Prove which boards of a size are the best: seconds for a 3x3, months for a 4x4
    #[command(mut_args = hide_if_unprovable)]
    #[command(after_help = examples(&["prove --size 2x3", "prove --size 3x3 --min-score 500", "prove --size 3x4 --min-score 1500 --part 3/100"]))]
    Prove(ProveArgs),
    /// Time the classroom methods beside the indexed ones
    #[command(subcommand, after_help = examples(&["compare ladder stone money", "compare grid tdg/aey/sil --ways 4"]))]
    Compare(Compare),
    /// Play a game
    #[command(subcommand, after_help = examples(&["play ladder --daily", "play grid --solo", "play grid --strength hard --dice big"]))]
    Play(Play),
    /// List or search the words of the dictionary
    #[command(after_help = examples(&["words --match 'c?l*'", "words --vocabulary common --output common.txt"]))]
    Words(WordsArgs),
    /// Say what words mean
    #[command(after_help = examples(&["define pean wast", "define cat --meanings class.csv"]))]
    Define(DefineArgs),
    /// Verify the index and describe it
    #[command(after_help = examples(&["info", "info --index german.idx --format json"]))]
    Info,
}

#[derive(Debug, Subcommand)]
pub enum Batch {
    /// A ladder for each pair of words
    Ladder(BatchLadderArgs),
    /// The number of words and the score of each board
    Grid(BatchGridArgs),
    /// A verdict on each answer
    Check(BatchCheckArgs),
}

#[derive(Debug, Subcommand)]
pub enum Check {
    /// Whether some words form a ladder
    Ladder(CheckLadderArgs),
    /// Which of some words are on a board
    Grid(CheckGridArgs),
}

#[derive(Debug, Subcommand)]
pub enum Generate {
    /// Pairs whose shortest ladder has only common words
    Ladder(GenerateLadderArgs),
    /// Distinct boards
    Grid(GenerateGridArgs),
}

#[derive(Debug, Subcommand)]
pub enum Compare {
    /// A queue of stacks, against one-way and two-way search of the graph
    Ladder(CompareLadderArgs),
    /// Unpruned recursion over four dictionaries, against the trie
    Grid(CompareGridArgs),
}

#[derive(Debug, Subcommand)]
pub enum Play {
    /// Climb from one word to another in as few steps as you can
    Ladder(PlayLadderArgs),
    /// Find words on a board, alone or in turn with the computer
    Grid(PlayGridArgs),
}

impl Query {
    /// The files that it reads, besides its dictionary. `-` is standard input.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let or_standard = |file: &Option<PathBuf>| vec![file.clone().unwrap_or_else(|| "-".into())];
        let (mut files, lists): (Vec<PathBuf>, Vec<&[String]>) = match self {
            Self::Grid(GridArgs { file, rules, .. })
            | Self::Batch(
                Batch::Grid(BatchGridArgs { file, rules, .. }) | Batch::Check(BatchCheckArgs { file, rules, .. }),
            )
            | Self::Compare(Compare::Grid(CompareGridArgs { file, rules, .. })) => {
                (or_standard(file), vec![&rules.avoid])
            }
            Self::Batch(Batch::Ladder(BatchLadderArgs { file, rules, clues, .. })) => {
                (or_standard(file).into_iter().chain(clues.file().map(PathBuf::from)).collect(), vec![&rules.avoid])
            }
            Self::Check(Check::Ladder(CheckLadderArgs { file, rules, .. }))
            | Self::Compare(Compare::Ladder(CompareLadderArgs { file, rules, .. })) => {
                (or_standard(file), vec![&rules.avoid])
            }
            Self::Check(Check::Grid(args)) => {
                let players = args.player.iter().map(|(_, file)| file.clone());
                (players.chain(or_standard(&args.file)).collect(), vec![&args.rules.avoid])
            }
            Self::Play(Play::Ladder(args)) => (or_standard(&None), vec![&args.rules.avoid]),
            Self::Play(Play::Grid(args)) => {
                (args.dice.iter().cloned().chain(or_standard(&None)).collect(), vec![&args.rules.avoid])
            }
            Self::Ladder(LadderArgs { rules, .. })
            | Self::Neighbors(NeighborsArgs { rules, .. })
            | Self::Longest(LongestArgs { rules, .. }) => (Vec::new(), vec![&rules.avoid]),
            Self::Generate(Generate::Ladder(args)) => {
                (Vec::from_iter(args.clues.file().map(PathBuf::from)), vec![&args.rules.avoid, &args.from])
            }
            Self::Generate(Generate::Grid(args)) => {
                let files = args.clues.file().map(PathBuf::from).into_iter().chain(args.dice.clone());
                (files.collect(), vec![&args.rules.avoid, &args.contains])
            }
            Self::Optimize(OptimizeArgs { rules, .. }) | Self::Prove(ProveArgs { rules, .. }) => {
                (Vec::new(), vec![&rules.avoid])
            }
            Self::Define(DefineArgs { words, meanings }) => {
                (meanings.iter().cloned().chain(words.is_empty().then(|| "-".into())).collect(), Vec::new())
            }
            Self::Words(_) | Self::Info => return Vec::new(),
        };
        files.extend(lists.concat().iter().filter_map(|value| value.strip_prefix('@')).map(PathBuf::from));
        files
    }

    /// Whether `--encoding` speaks of its puzzles even when there is a `--dict`.
    pub fn claims_the_encoding(&self) -> bool {
        matches!(self, Self::Grid(_) | Self::Batch(_))
    }

    pub fn may_take_several_lines(&self) -> bool {
        match self {
            Self::Ladder(args) => args.is_listing(),
            Self::Neighbors(args) => args.letters.is_some(),
            Self::Prove(_) => true,
            _ => {
                matches!(self, Self::Batch(_) | Self::Generate(_) | Self::Compare(_) | Self::Words(_) | Self::Define(_))
            }
        }
    }

    pub fn check_format(&self, format: Format) -> Result<()> {
        let draws_ladders = matches!(self, Self::Longest(_))
            || matches!(self, Self::Ladder(args) if !args.question.count && !args.question.hint);
        let draws_a_board = matches!(self, Self::Grid(GridArgs { hint: false, .. }) | Self::Optimize(_));
        let page = match self {
            Self::Batch(Batch::Ladder(args)) if !args.question.count && !args.question.hint => Some(&args.page),
            Self::Batch(Batch::Grid(BatchGridArgs { page, .. }))
            | Self::Generate(
                Generate::Ladder(GenerateLadderArgs { page, .. }) | Generate::Grid(GenerateGridArgs { page, .. }),
            ) => Some(page),
            _ => None,
        };
        match format {
            Format::Html if page.is_none() => Err(Failure::options(
                "--format html prints only the puzzles of generate and batch; use text or json here",
            )),
            _ if format != Format::Html && page.is_some_and(|page| page.title.is_some()) => {
                Err(Failure::options("--title heads a page; give --format html"))
            }
            Format::Json if matches!(self, Self::Play(_)) => {
                Err(Failure::options("games are played in text; give --format text"))
            }
            Format::Dot
                if !draws_ladders && !matches!(self, Self::Neighbors(NeighborsArgs { letters: Some(_), .. })) =>
            {
                Err(Failure::options("--format dot draws only ladders and neighbors --letters; use text or json here"))
            }
            Format::Svg if !draws_ladders && !draws_a_board => {
                Err(Failure::options("--format svg draws only ladders and single boards; use text or json here"))
            }
            _ => Ok(()),
        }
    }
}

/// `prove` reads these options only to say why it cannot use them.
fn hide_if_unprovable(arg: Arg) -> Arg {
    let is_unprovable = ["straight", "forward", "through", "values", "bonus"].contains(&arg.get_id().as_str());
    arg.hide(is_unprovable)
}

fn examples(lines: &[&str]) -> String {
    let heading = anstyle::Style::new().bold().underline();
    lines.iter().fold(format!("{heading}Examples:{heading:#}"), |text, line| format!("{text}\n  {line}"))
}

/// Prints the help or the version that clap has in place of a command, or else passes on its complaint.
pub fn explain(refusal: &clap::Error) -> Outcome {
    if matches!(refusal.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let printed = refusal.print().and_then(|()| io::stdout().flush());
        return printed.map(|()| Status::Answered).map_err(|cause| Failure::writing("standard output", &cause));
    }
    let code = if refusal.kind() == ErrorKind::InvalidSubcommand { "unknown_command" } else { "bad_options" };
    let text = refusal.render().to_string();
    Err(match text.strip_prefix("error: ") {
        Some(complaint) => Failure::with_lines(code, &complaint.replace("\n\n", "\n")),
        None => Failure::with_lines(code, &format!("this command needs `ladder` or `grid` after it\n\n{text}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        Line::grammar().debug_assert();
    }

    #[test]
    fn every_example_parses() {
        let mut examples = 0;
        for help in Line::command().get_subcommands().filter_map(clap::Command::get_after_help) {
            for example in help.to_string().lines().skip(1) {
                let words = shlex::split(&format!("wordpath {example}")).unwrap();
                assert!(Line::grammar().try_get_matches_from(words).is_ok(), "{example}");
                examples += 1;
            }
        }
        assert!(examples > 20);
    }
}
