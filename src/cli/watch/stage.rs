//! The terminal as a stage for the events of a search.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use crate::cli::failure::{Failure, Result};
use crate::cli::render::layout::MARGIN;
use crate::cli::render::look::{Look, style};
use crate::cli::signals::{self, Cleanup, Deferral};

/// Faster events than this are not all drawn.
const FRAME: Duration = Duration::from_millis(25);

/// The terminal, taken over until this is dropped.
pub struct Stage {
    look: Look,
    /// Events a second.
    speed: u32,
    is_paused: bool,
    is_skipping: bool,
    /// The time that events have earned since the last frame.
    earned: Duration,
    _tidy: (Cleanup, Deferral),
}

impl Stage {
    pub fn open(look: Look, speed: u32) -> Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::new("needs_terminal", "--watch needs a terminal; leave it out to get the answer"));
        }
        crate::cli::attempt::commit()?;
        // This shows the cursor, wraps lines again and leaves the alternate screen.
        let _tidy = (Cleanup::of_terminal("\x1b[?25h\x1b[?7h\x1b[?1049l")?, Deferral::of_interrupts());
        let stage = Self { look, speed, is_paused: false, is_skipping: false, earned: Duration::ZERO, _tidy };
        let taken = terminal::enable_raw_mode()
            .and_then(|()| execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide));
        taken.map(|()| stage).map_err(|cause| Failure::io("take over the terminal", cause))
    }

    /// Shows one event. `scene` is given the columns and rows that there is room for.
    pub fn show(&mut self, scene: impl Fn(usize, usize) -> Vec<String>) {
        self.earned += Duration::from_secs(1) / self.speed;
        if !self.is_skipping && (self.is_paused || self.earned >= FRAME) {
            let time = std::mem::take(&mut self.earned);
            self.hold(time, scene);
        }
    }

    /// Keeps a scene up for `time`, or for as long as the keys say.
    fn hold(&mut self, time: Duration, scene: impl Fn(usize, usize) -> Vec<String>) {
        let until = Instant::now() + time;
        let mut play = || -> io::Result<()> {
            while !self.is_skipping {
                self.draw(&scene)?;
                let wait = if self.is_paused {
                    4 * FRAME
                } else {
                    until.saturating_duration_since(Instant::now()).min(4 * FRAME)
                };
                let steps = event::poll(wait)? && self.obey(&event::read()?);
                self.is_skipping |= signals::budget().check().is_err();
                if steps || (!self.is_paused && Instant::now() >= until) {
                    break;
                }
            }
            Ok(())
        };
        // Without a terminal to draw on, the search can still finish.
        if play().is_err() {
            self.is_skipping = true;
        }
    }

    /// Returns whether to go on to the next event at once.
    fn obey(&mut self, event: &Event) -> bool {
        let Some(key) = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release) else { return false };
        match key.code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => signals::cancel(),
            KeyCode::Char('q') | KeyCode::Esc => self.is_skipping = true,
            KeyCode::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            KeyCode::Char('+' | '=') | KeyCode::Up => self.speed = (self.speed * 2).min(1 << 16),
            KeyCode::Char('-') | KeyCode::Down => self.speed = (self.speed / 2).max(1),
            KeyCode::Char('n' | '.') | KeyCode::Right => {
                self.is_paused = true;
                return true;
            }
            _ => {}
        }
        false
    }

    fn draw(&self, scene: impl Fn(usize, usize) -> Vec<String>) -> io::Result<()> {
        let (columns, rows) = terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
        let room = usize::from(rows).saturating_sub(3);
        let mut lines = scene(usize::from(columns).saturating_sub(MARGIN.len()), room);
        lines.resize(room, String::new());
        let pace = if self.is_paused { "paused".into() } else { format!("{}/s", self.speed) };
        lines.extend([
            String::new(),
            self.look.paint(style::FAINT, format_args!("q skip  space pause  n step  +/- {pace}")),
        ]);
        let mut frame = Vec::new();
        for (line, row) in lines.iter().zip(1..) {
            queue!(
                frame,
                cursor::MoveTo(0, row),
                crossterm::style::Print([MARGIN, line].concat()),
                Clear(ClearType::UntilNewLine)
            )?;
        }
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }

    /// Keeps the last scene of a search up for long enough to take it in.
    pub fn linger(&mut self, scene: impl Fn(usize, usize) -> Vec<String>) {
        self.hold(Duration::from_millis(1500), scene);
    }

    /// Lingers, and then gives the terminal back.
    pub fn close(mut self, scene: impl Fn(usize, usize) -> Vec<String>) -> Result<()> {
        self.linger(scene);
        Ok(signals::budget().check()?)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
