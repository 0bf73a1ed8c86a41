//! Colours, and the measures that are shown.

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
    pub const RINGS: [Style; 4] = [GOOD, NOTICE, ACCENT.bold(), AnsiColor::Blue.on_default().bold()];
    pub const UNKNOWN: Style = AnsiColor::Red.on_default().underline();
}

/// What the place that an answer goes to can show.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub is_terminal: bool,
    pub color: bool,
    pub width: usize,
    pub height: usize,
}

impl Look {
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_string() }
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
