//! Answers as text. `ladder` and `grid` have the fixed forms that programs read, the `_view` modules the forms for the
//! eye, and `dot` and `svg` the pictures. This module has what they share.

pub mod board;
pub mod compare_view;
pub mod dot;
pub mod grid;
pub mod grid_view;
pub mod ladder;
pub mod ladder_view;
pub mod layout;
pub mod svg;

use std::fmt::Display;
use std::time::Duration;

use anstyle::Style;

/// Only the terminal's own palette, without yellow or white, so that light and dark themes both read well.
pub mod style {
    use anstyle::{AnsiColor, Style};

    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const NOTICE: Style = AnsiColor::Magenta.on_default().bold();
    pub const ACCENT: Style = AnsiColor::Cyan.on_default();
    pub const CHANGED: Style = GOOD.underline();
    pub const UNKNOWN: Style = AnsiColor::Red.on_default().underline();
}

/// What the place that an answer goes to can show.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub is_terminal: bool,
    pub color: bool,
    pub width: usize,
}

impl Look {
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

/// `1,234,567`
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 word`, `2 words`
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a, b or c`
pub fn listed(items: &[&str], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds @ 0.001.. => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{:.1} µs", seconds * 1e6),
    }
}

pub fn megabytes(bytes: usize) -> String {
    if bytes < 100_000 { format!("{} kB", bytes.div_ceil(1000)) } else { format!("{:.1} MB", bytes as f64 / 1e6) }
}

#[inline]
pub fn push_number(out: &mut Vec<u8>, number: impl TryInto<u16> + Display + Copy) {
    let Ok(small @ ..10_000) = number.try_into() else { return out.extend(number.to_string().bytes()) };
    // Four digits are written and the leading zeros dropped, since no predictor can tell how many there will be.
    let digits =
        u32::from_le_bytes([small / 1000, small / 100 % 10, small / 10 % 10, small % 10].map(|digit| digit as u8));
    let zeros = (digits | 1 << 24).trailing_zeros() / 8;
    out.extend_from_slice(&((digits | u32::from_le_bytes(*b"0000")) >> (8 * zeros)).to_le_bytes());
    out.truncate(out.len() - zeros as usize);
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_display_writes_them() {
        for number in (0..11_000).chain([65_536, u64::MAX]) {
            let mut out = b"x".to_vec();
            super::push_number(&mut out, number);
            assert_eq!(out, format!("x{number}").as_bytes());
        }
    }
}
