//! Why boards could not be set, and what their setter can do about it.

use std::ops::ControlFlow;

use super::bag::MOST_TILES;
use super::make::{Flaws, Laying, Obstacle, make_boards};
use super::order::{DEFAULT_SIZE, Order, Wanted};
use super::theme::theme_words;
use crate::grid::{BoardOptions, Rules};
use crate::text::{a_size, count_letters, counted};
use crate::{Notice, Remedy, Result, Setting};

impl Order<'_> {
    pub fn explain(&self, obstacle: Obstacle) -> Result<Notice> {
        let (rows, columns) = self.shape.size.unwrap_or(DEFAULT_SIZE);
        let size = a_size(rows, columns);
        let cause = match obstacle {
            Obstacle::Unspellable(notice) => return Ok(notice),
            Obstacle::Misfit => format!("the theme words were not found to fit on {size} board"),
            Obstacle::Flawed(flaws) if flaws.banned_words > 0 && !self.wanted.contains.is_empty() => {
                format!("on {size} board the theme words always spelled a word that they must not")
            }
            Obstacle::Flawed(flaws) => return Ok(self.explain_flaws(flaws)),
        };
        let mut notice = Notice::new(cause);
        let size = self.size_that_works()?;
        notice.remedies.extend(size.map(|(rows, columns)| Remedy::Set(Setting::Size, format!("{rows}x{columns}"))));
        notice.remedies.extend(self.rules.through.filter(|_| size.is_none()).map(|_| Remedy::Drop(Setting::Through)));
        Ok(notice.remedy(Remedy::Change(Setting::Contains)))
    }

    /// Each remedy comes with its condition, as an option that was not given cannot be to blame.
    fn explain_flaws(&self, closest: Flaws) -> Notice {
        let Self { rules, wanted, has_size, .. } = *self;
        let (cause, remedies) = if closest.banned_words > 0 {
            let remedies = vec![
                (!rules.avoid.is_empty(), Remedy::Change(Setting::Avoid)),
                (has_size, Remedy::Lower(Setting::Size)),
            ];
            ("every board that was tried spells a word that it must not".into(), remedies)
        } else if closest.too_few_words > 0 {
            let most = wanted.fewest_words() - closest.too_few_words;
            let remedies = vec![
                (most > 0, Remedy::Lower(Setting::MinWords)),
                (rules.pattern.is_some(), Remedy::Change(Setting::Match)),
                (rules.min_letters > Rules::default().min_letters, Remedy::Lower(Setting::Min)),
                (has_size, Remedy::Raise(Setting::Size)),
            ];
            (format!("the richest board found has {}", counted(most, "word")), remedies)
        } else if let Some(most) = wanted.max_words.filter(|_| closest.too_many_words > 0) {
            let remedies = vec![
                (true, Remedy::Raise(Setting::MaxWords)),
                (has_size && wanted.contains.is_empty(), Remedy::Lower(Setting::Size)),
            ];
            (format!("the poorest board found has {}", counted(most + closest.too_many_words, "word")), remedies)
        } else if closest.idle_tiles > 0 {
            ("every board found has a tile that no word uses".into(), vec![(true, Remedy::Drop(Setting::UseAll))])
        } else {
            let remedies = vec![(true, Remedy::Lower(Setting::Puzzles)), (has_size, Remedy::Raise(Setting::Size))];
            ("no further distinct board was found".to_owned(), remedies)
        };
        let remedies = remedies.into_iter().chain([(wanted.dice.is_some(), Remedy::Drop(Setting::Dice))]);
        let remedies = remedies.filter_map(|(applies, remedy)| applies.then_some(remedy));
        remedies.fold(Notice::new(cause), Notice::remedy)
    }

    /// Another size at which all the boards have been made, with the same seed and options.
    fn size_that_works(&self) -> Result<Option<(usize, usize)>> {
        let words = theme_words(&self.wanted.contains, self.rules, self.index.folding())?;
        let sizes = if self.rules.is_straight() { self.sizes_of_searches()? } else { self.larger_sizes(&words) };
        for size in sizes.into_iter().take_while(|(rows, columns)| rows * columns <= MOST_TILES) {
            let wanted = &self.wanted_on(size);
            let other = Order { shape: BoardOptions { size: Some(size), ..self.shape }, wanted, ..*self };
            match make_boards(&other, Laying::Warily, &mut |_| Ok(ControlFlow::Continue(())))? {
                None => return Ok(Some(size)),
                // More tiles would only spell more words.
                Some(Obstacle::Flawed(flaws)) if flaws.too_many_words > 0 => break,
                Some(_) => {}
            }
        }
        Ok(None)
    }

    fn wanted_on(&self, (rows, columns): (usize, usize)) -> Wanted {
        let (own_rows, own_columns) = self.shape.size.unwrap_or(DEFAULT_SIZE);
        let scaled = |words| if self.goes_by_tiles { words / (own_rows * own_columns) * rows * columns } else { words };
        Wanted {
            min_words: self.wanted.min_words.map(scaled),
            max_words: self.wanted.max_words.map(scaled),
            ..self.wanted.clone()
        }
    }

    fn larger_sizes(&self, words: &[String]) -> Vec<(usize, usize)> {
        /// The tiles to try, for every eight letters of the theme. Words share tiles, so the first is often enough.
        const TILES_FOR_EIGHT_LETTERS: [usize; 5] = [4, 5, 7, 10, 16];
        let letters: usize = words.iter().map(|word| count_letters(word)).sum();
        let (mut rows, mut columns) = self.shape.size.unwrap_or(DEFAULT_SIZE);
        let grow = |share| {
            let tiles = (rows * columns + 1).max(letters * share / 8);
            while rows * columns < tiles {
                *(if rows < columns { &mut rows } else { &mut columns }) += 1;
            }
            (rows, columns)
        };
        TILES_FOR_EIGHT_LETTERS.map(grow).into()
    }

    fn sizes_of_searches(&self) -> Result<Vec<(usize, usize)>> {
        let (snug, _) = self.snug_size()?;
        let squares = [snug, snug + 1, snug + 1 + snug / 4].map(|side| (side, side));
        Ok(squares.into_iter().filter(|&size| Some(size) != self.shape.size).collect())
    }
}
