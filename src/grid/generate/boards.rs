//! Setting boards: checking what is wanted, making them, and saying why if they are too few.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::make::{Flaws, Laying, Obstacle, make_boards};
use super::order::{Made, Order, Wanted};
use crate::grid::{BoardOptions, Rules};
use crate::{ErrorKind, Index, Notice, Remedy, Result, Setting};

/// Hands each of the wanted boards to `take`, and says why there are no more if they are too few.
pub(crate) fn generate(
    index: &Index,
    rules: &Rules,
    shape: &BoardOptions,
    (wanted, goes_by_tiles): (&Wanted, bool),
    seed: u64,
    mut take: impl FnMut(Made) -> Result<ControlFlow<()>>,
) -> Result<Option<Notice>> {
    if let Some(most) = wanted.max_words.filter(|&most| most < wanted.fewest_words()) {
        let why = format!("no board has at least {} words and at most {most}", wanted.fewest_words());
        let error = ErrorKind::BadOptions.error(why).remedy(Remedy::Set(Setting::MinWords, most.to_string()));
        return Err(error.remedy(Remedy::Raise(Setting::MaxWords)));
    }
    if rules.is_straight() && shape.qu {
        let error = ErrorKind::BadOptions.error("a word search has one letter to a tile");
        return Err(error.remedy(Remedy::Drop(Setting::Qu)));
    }
    let mut order = Order { index, rules, shape: *shape, has_size: shape.size.is_some(), wanted, goes_by_tiles, seed };
    if let Some(dice) = &wanted.dice {
        if rules.is_straight() || !wanted.contains.is_empty() {
            let error = ErrorKind::BadOptions.error("dice fall as they will, so they make no theme and no word search");
            return Err(error.remedy(Remedy::Drop(Setting::Dice)));
        }
        (order.shape.size, order.has_size) = (Some(dice.size(shape.size)?), false);
    } else if rules.is_straight() && shape.size.is_none() {
        order.shape.size = Some(order.snug_size()?);
    }
    let obstacle = if wanted.contains.is_empty() || rules.is_straight() {
        make_boards(&order, Laying::Freely, &mut take)?
    } else {
        make_themed_boards(&order, take)?
    };
    obstacle.map(|obstacle| order.explain(obstacle)).transpose()
}

/// Tries the quick way of laying theme words first, and then the careful way for any boards that are still lacking.
/// Both start from the seed, so a size that is suggested need only be tested with the careful way.
fn make_themed_boards(
    order: &Order<'_>,
    mut take: impl FnMut(Made) -> Result<ControlFlow<()>>,
) -> Result<Option<Obstacle>> {
    let mut taken = HashSet::new();
    let mut take_if_new = |made: Made| {
        let is_refused = taken.insert(made.board.tiles.clone()) && take(made)?.is_break();
        Ok(if is_refused || taken.len() == order.wanted.count() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    };
    let Some(first) = make_boards(order, Laying::Freely, &mut take_if_new)? else { return Ok(None) };
    let second = make_boards(order, Laying::Warily, &mut take_if_new)?;
    let was_laid_cleanly = matches!(first, Obstacle::Flawed(Flaws { banned_words: 0, .. }));
    Ok(second.map(|second| if was_laid_cleanly { first } else { second }))
}
