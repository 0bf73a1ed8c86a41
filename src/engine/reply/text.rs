//! Answers as the text that goes to a pipe, with no line end after the last line.

use std::fmt::{self, Display};

use super::json::{
    Definition, ErrorAnswer, GridAnswer, GridHint, Hidden, Ladder, LadderAnswer, LadderPuzzle, MissingLadder,
    Neighbors, Nothing, SolvedBoard, Sought, TableVerdict, ThemeEntry, Verdict, WordEntry,
};
use crate::grid::Cell;
use crate::text::{count_letters, counted, printable};

pub(crate) fn no_ladder(from: &str, to: &str) -> String {
    ["There is no word ladder between ", from, " and ", to].concat()
}

impl Display for LadderAnswer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ladder(ladder) => f.write_str(&ladder.ladder.join(" ")).and_then(|()| write_clues(ladder, f)),
            Self::Hint(hint) => f.write_str(&hint.next),
            Self::Count(count) => f.write_str(&count.ladders),
            Self::None(missing) => missing.fmt(f),
        }
    }
}

impl Display for MissingLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.nothing, &self.from, &self.to) {
            (Nothing::Count { ladders }, ..) => f.write_str(ladders),
            (_, Some(from), Some(to)) => f.write_str(&no_ladder(from, to)),
            _ => f.write_str(&self.why.reason),
        }
    }
}

impl Display for LadderPuzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.solution.from, self.solution.to)?;
        write_clues(&self.solution, f)
    }
}

/// As comments, the clues leave the other lines in the form that a batch reads.
fn write_clues(ladder: &Ladder<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    (1..).zip(ladder.clues.iter().flatten()).try_for_each(|(step, clue)| write!(f, "\n# {step}. {}", printable(clue)))
}

impl Display for ThemeEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}", self.theme, self.words)
    }
}

impl Display for ErrorAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "error: {}", self.error)
    }
}

impl Display for Neighbors<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[&[&self.word[..]], &self.neighbors[..]].concat().join(" "))
    }
}

impl Display for WordEntry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word)
    }
}

impl Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.meanings.iter().map(|text| format!("{}\t{}", self.word, printable(text))).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Display for GridAnswer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(solved) => solved.fmt(f),
            Self::Hint(hint) => hint.fmt(f),
            Self::Search(search) => f.write_str(&Vec::from_iter(search.found.iter().map(Sought::to_string)).join("\n")),
        }
    }
}

impl Hidden {
    /// What the solver is told: the word, or its clue with the letters of each word as a crossword gives them.
    pub(crate) fn to_find(&self) -> String {
        let Some(clue) = &self.clue else { return self.shown.clone() };
        let lengths: Vec<usize> = self.shown.split_whitespace().map(count_letters).collect();
        let whole = count_letters(&self.word);
        let lengths = if lengths.iter().sum::<usize>() == whole { lengths } else { vec![whole] };
        format!("{clue} ({})", lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl Display for Sought {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tile = |(row, column): Cell| format!("{},{}", row + 1, column + 1);
        let ends = Vec::from_iter(self.places.iter().map(|path| [path[0], path[path.len() - 1]].map(tile).join("-")));
        write!(f, "{}\t{}", printable(&self.shown), if ends.is_empty() { "not found".into() } else { ends.join(" ") })
    }
}

impl Display for SolvedBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = if self.words.len() < self.count { format!("{} of ", self.words.len()) } else { String::new() };
        writeln!(f, "The following {some}{} words were found:", self.count)?;
        for found in &self.words {
            write!(f, "\n\t{}", found.word)?;
            if self.has_paths_in_text {
                let cells: Vec<_> =
                    found.path.iter().map(|(row, column)| format!("{},{}", row + 1, column + 1)).collect();
                write!(f, "\t{}", cells.join(" "))?;
            }
        }
        Ok(())
    }
}

impl Display for GridHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", counted(self.count, "word"), counted(self.score, "point"))?;
        for (letters, words) in &self.lengths {
            write!(f, "\n{}\t{words}", counted(letters, "letter"))?;
        }
        for (name, rows) in [("starts", &self.starts), ("uses", &self.uses)] {
            for row in rows {
                write!(f, "\n{name}")?;
                row.iter().try_for_each(|words| write!(f, "\t{words}"))?;
            }
        }
        Ok(())
    }
}

impl Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let valid = if self.is_valid() { "valid" } else { "invalid" };
        match self {
            Self::Ladder(verdict) => match (&verdict.fault, verdict.shortest, counted(verdict.length, "word")) {
                (Some(fault), ..) => write!(f, "{valid}: {}", fault.reason),
                (_, Some(shortest), words) if shortest < verdict.length => {
                    write!(f, "{valid}: {words}; the shortest has {shortest}")
                }
                (.., words) => write!(f, "{valid}: {words}; no ladder is shorter"),
            },
            Self::Grid(verdict) => {
                let missing = counted(verdict.missing.len(), "word");
                write!(f, "{valid}: {}; {missing} missing", counted(verdict.score, "point"))?;
                verdict.faults.iter().try_for_each(|fault| write!(f, "\n\t{}", fault.reason))
            }
            Self::Table(table) => table.fmt(f),
        }
    }
}

impl Display for TableVerdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for player in &self.players {
            writeln!(f, "{}: {}", player.name, counted(player.score, "point"))?;
            let lists = [player.words.join(" "), player.shared.join(" "), player.extra.join(" ")];
            for (kind, words) in ["scored", "shared", "extra"].iter().zip(lists).filter(|list| !list.1.is_empty()) {
                writeln!(f, "\t{kind}\t{words}")?;
            }
        }
        write!(f, "{} missing", counted(self.missing.len(), "word"))
    }
}
