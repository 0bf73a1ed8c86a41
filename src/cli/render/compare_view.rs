//! The table of `compare`.

use std::time::Duration;

use crate::engine::Trial;
use crate::text::{counted, grouped};

use super::layout::{MARGIN, indented, padded, widest};
use super::look::{Look, duration, style};

/// What a method found, or how far it got. `reached` introduces the number of words in the second case.
pub fn outcome(trial: &Trial, reached: &str) -> String {
    let words = counted(trial.result, "word");
    if trial.finished {
        return words;
    }
    let share = trial.share.map(|share| match share * 100.0 {
        percent @ 0.1.. => format!(", about {percent:.1}% done"),
        _ => ", under 0.1% done".into(),
    });
    format!("out of time after {}: {reached} {words}{}", counted(trial.lookups, "lookup"), share.unwrap_or_default())
}

/// The last trial is the indexed one, which the others are measured against.
pub fn table(trials: &[Trial], reached: &str, look: Look) -> Vec<String> {
    let nanoseconds = |trial: &Trial| (trial.seconds * 1e9).max(1.0);
    let indexed = trials.last().map_or(1.0, nanoseconds);
    let at_least = |trial: &Trial| if trial.finished { "" } else { "> " };
    let column = |title: &str, cell: &dyn Fn(&Trial) -> String| {
        let cells: Vec<String> =
            [look.paint(style::STRONG, title)].into_iter().chain(trials.iter().map(cell)).collect();
        cells.iter().map(|cell| padded(cell, widest(&cells) + 2)).collect::<Vec<_>>()
    };
    let slowness = |trial: &Trial| match nanoseconds(trial) / indexed {
        ratio @ 10.0.. => format!("{}{}×", at_least(trial), grouped(ratio.round())),
        ratio => format!("{}{ratio:.1}×", at_least(trial)),
    };
    let columns = [
        column("method", &|trial| trial.method.into()),
        column("words", &|trial| if trial.finished { trial.result.to_string() } else { "?".into() }),
        column("lookups", &|trial| at_least(trial).to_owned() + &grouped(trial.lookups)),
        column("time", &|trial| at_least(trial).to_owned() + &duration(Duration::from_secs_f64(trial.seconds))),
        column("times slower", &slowness),
    ];
    let mut lines: Vec<String> =
        (0..=trials.len()).map(|row| columns.iter().map(|cells| cells[row].as_str()).collect()).collect();

    // The times span many powers of ten, so each of those gets the same length of bar.
    let fastest = trials.iter().map(nanoseconds).fold(f64::MAX, f64::min);
    let decades = |trial: &Trial| (nanoseconds(trial) / fastest).log10();
    let room = look.width.saturating_sub(widest(&lines) + MARGIN.len() + 2).min(40);
    let scale = room as f64 / trials.iter().map(decades).fold(1.0, f64::max);
    for (line, trial) in lines[1..].iter_mut().zip(trials).filter(|_| room > 0) {
        let (block, color) = if trial.finished { ("█", style::GOOD) } else { ("░", style::BAD) };
        *line += &look.paint(color, block.repeat(1 + (decades(trial) * scale) as usize));
    }
    lines.push(look.paint(
        style::FAINT,
        "Each method is that many times slower than the one at the bottom. Bars are logarithmic.",
    ));
    lines.extend(
        trials
            .iter()
            .filter(|trial| !trial.finished)
            .map(|trial| format!("{}: {}", trial.method, outcome(trial, reached))),
    );
    indented(lines.into_iter().map(|line| line.trim_end().to_owned()))
}
