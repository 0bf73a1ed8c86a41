//! A line of the grammar: a command, and the options of every command.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::extras::*;
use super::help::{examples, with_short_help};
use super::lists::ListArgs;
use crate::engine::*;

pub const AT_THE_PROMPT: &str = "With no command, wordpath opens a prompt, or runs one command a line from a pipe. At the \
    prompt, two bare words mean `ladder` and a bare board means `grid`. Tab completes, Ctrl-C cancels, and Ctrl-D leaves.";

/// Word ladders and letter grids, solved at once
#[derive(Debug, Parser)]
#[command(name = "wordpath", version, propagate_version = true, max_term_width = 110)]
#[command(after_help = examples(&["ladder cold warm", "grid tdg/aey/sil", "ladder -h"]) + "\n\n" + AT_THE_PROMPT)]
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

    pub fn read(grammar: &mut clap::Command, words: &[OsString]) -> Result<Self, clap::Error> {
        let mut matches = grammar.try_get_matches_from_mut(words).or_else(|refusal| match refusal.kind() {
            ErrorKind::DisplayHelp => with_short_help(grammar.clone()).try_get_matches_from(words),
            _ => Err(refusal),
        })?;
        Self::from_arg_matches_mut(&mut matches)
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
    pub color: Option<ColorChoice>,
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
        #[arg(allow_hyphen_values = true)]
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
#[derive(Clone, Debug, Subcommand)]
pub enum Query {
    /// Find a ladder from one word to another, a letter at a time
    #[command(after_help = examples(&["ladder cold warm", "ladder sail ruin --all", "ladder sail ruin --length 6 --count", "ladder cat horse --moves change,add,remove"]))]
    Ladder(With<LadderRequest, Watch>),
    /// Find the words on a board of letters
    #[command(after_help = examples(&["grid tdg/aey/sil --ways 4", "grid oatr/ihps/htnr/enei --game word-hunt", "grid perslatgsineters --paths --sort stem --limit 20", "grid tdg/aey/sil --hint --avoid @found.txt", "grid 'sn?t/oiel/e[qu]tt' --show quiet", "grid --file puzzle.txt --straight --find 'pluto,milky way'"]))]
    Grid(With<GridRequest, With<BoardInput, Watch>>),
    /// Answer many puzzles, one a line
    #[command(subcommand, after_help = examples(&["batch ladder pairs.txt", "batch grid boards.txt --list"]))]
    Batch(Batch),
    /// List the words that are one move from a word
    #[command(after_help = examples(&["neighbors cold", "neighbors tea --moves add,anagram", "neighbors --letters 5 --format dot"]))]
    #[command(mut_arg("word", optional))]
    Neighbors(With<NeighborsRequest, WholeGraph>),
    /// Find the longest of all shortest ladders
    #[command(after_help = examples(&["longest --letters 5", "longest --from cold --vocabulary common"]))]
    Longest(LongestRequest),
    /// Judge a player's answer
    #[command(subcommand, after_help = examples(&["check ladder cold cord card ward warm", "check grid --board tdg/aey/sil easily tail"]))]
    Check(Check),
    /// Set puzzles
    #[command(subcommand, after_help = examples(&["generate ladder --letters 5 --steps 6 --puzzles 7", "generate ladder --letters 4 --difficulty mixed --puzzles 20 --format html", "generate ladder --theme food --puzzles 30 --clues --format html", "generate grid --size 5x5 --contains ghost,witch,pumpkin", "generate grid --straight --contains ghost,witch,pumpkin"]))]
    Generate(Generate),
    /// Search for the highest-scoring board
    #[command(after_help = examples(&["optimize --size 3x3 --seconds 1"]))]
    Optimize(OptimizeRequest),
    /// Prove which boards of a size are the best: seconds for a 3x3, months for a 4x4
    #[command(mut_args = hide_if_unprovable)]
    #[command(after_help = examples(&["prove --size 2x3", "prove --size 3x3 --min-score 500", "prove --size 3x4 --min-score 1500 --part 3/100"]))]
    Prove(ProveRequest),
    /// Time the classroom methods beside the indexed ones
    #[command(subcommand, after_help = examples(&["compare ladder stone money", "compare grid tdg/aey/sil --ways 4"]))]
    Compare(Compare),
    /// Play a game
    #[command(subcommand, after_help = examples(&["play ladder --daily", "play grid --solo", "play grid --strength hard --dice big"]))]
    Play(Play),
    /// List or search the words of the dictionary
    #[command(after_help = examples(&["words --match 'c?l*'", "words --vocabulary common --output common.txt"]))]
    Words(WordsRequest),
    /// List the themes that puzzles can have
    #[command(after_help = examples(&["themes", "words --theme food"]))]
    Themes,
    /// Say what words mean
    #[command(after_help = examples(&["define pean wast", "define cat --meanings class.csv"]))]
    Define(With<DefineRequest, MeaningsFile>),
    /// Verify the index and describe it
    #[command(after_help = examples(&["info", "info --index german.idx --format json"]))]
    Info,
}

#[derive(Clone, Debug, Subcommand)]
pub enum Batch {
    /// A ladder for each pair of words
    Ladder(With<BatchLadderRequest, With<BatchInput, With<MeaningsFile, Page>>>),
    /// The number of words and the score of each board
    Grid(With<BatchGridRequest, With<BatchInput, Page>>),
    /// A verdict on each answer
    Check(With<BatchCheckRequest, BatchInput>),
}

#[derive(Clone, Debug, Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a line has only one")]
pub enum Check {
    /// Whether some words form a ladder
    Ladder(With<CheckLadderRequest, WordsInput>),
    /// Which of some words are on a board
    Grid(With<CheckGridRequest, With<Table, WordsInput>>),
}

#[derive(Clone, Debug, Subcommand)]
pub enum Generate {
    /// Pairs whose shortest ladder has only common words
    Ladder(With<GenerateLadderRequest, With<MeaningsFile, Page>>),
    /// Distinct boards
    Grid(With<GenerateGridRequest, With<DiceFile, With<MeaningsFile, Page>>>),
}

#[derive(Clone, Debug, Subcommand)]
pub enum Compare {
    /// A queue of stacks, against one-way and two-way search of the graph
    #[command(mut_arg("from", optional), mut_arg("to", optional))]
    Ladder(With<CompareLadderRequest, WordsInput>),
    /// Unpruned recursion over four dictionaries, against the trie
    Grid(With<CompareGridRequest, BoardInput>),
}

#[derive(Clone, Debug, Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a line has only one")]
pub enum Play {
    /// Climb from one word to another in as few steps as you can
    Ladder(With<PlayLadderRequest, Clock>),
    /// Find words on a board, alone or in turn with the computer
    Grid(With<PlayGridRequest, With<BoardInput, With<DiceFile, Clock>>>),
}

impl Query {
    pub fn may_take_several_lines(&self) -> bool {
        match self {
            Self::Ladder(ladder) => ladder.main.question.is_listing(),
            Self::Neighbors(neighbors) => neighbors.more.letters.is_some(),
            Self::Batch(_)
            | Self::Generate(_)
            | Self::Compare(_)
            | Self::Prove(_)
            | Self::Words(_)
            | Self::Themes
            | Self::Define(_) => true,
            Self::Grid(_) | Self::Longest(_) | Self::Check(_) | Self::Optimize(_) | Self::Play(_) | Self::Info => false,
        }
    }
}

/// For a word that a flag can stand in for.
fn optional(arg: Arg) -> Arg {
    arg.required(false).default_value("").hide_default_value(true)
}

/// `prove` reads these options only to say why it cannot use them.
fn hide_if_unprovable(arg: Arg) -> Arg {
    let is_unprovable = ["straight", "forward", "through", "values", "bonus"].contains(&arg.get_id().as_str());
    arg.hide(is_unprovable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        Line::grammar().debug_assert();
    }

    #[test]
    fn every_short_help_fits_a_screen() {
        let mut commands = vec![with_short_help(Line::grammar().term_width(80))];
        while let Some(mut command) = commands.pop() {
            let help = command.render_help().to_string();
            assert!(help.lines().count() <= 40, "{help}");
            commands.extend(command.get_subcommands().cloned());
        }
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
