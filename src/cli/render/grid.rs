//! Solved boards as programs read them. Tiles and words are only letters, `?` and `.`, so JSON needs no escapes.

use std::cmp::Reverse;

use wordpath::grid::{Board, Found, Solution};

use super::push_number;
use crate::grammar::{Listing, Order};

/// The words to list, in their order.
pub fn arrange<'s, 'a>(solution: &'s Solution<'a>, listing: Listing) -> Vec<&'s Found<'a>> {
    let mut words: Vec<_> = solution.words.iter().collect();
    match listing.sort {
        Some(Order::Score) => words.sort_by_key(|found| Reverse(found.score)),
        Some(Order::Length) => words.sort_by_key(|found| Reverse(found.letters)),
        Some(Order::Word) | None => {}
    }
    words.truncate(listing.limit.unwrap_or(usize::MAX));
    words
}

pub fn text(out: &mut Vec<u8>, solution: &Solution<'_>, words: &[&Found<'_>]) {
    let (listed, all) = (words.len(), solution.words.len());
    let count = if listed < all { format!("{listed} of {all}") } else { all.to_string() };
    out.extend(format!("The following {count} words were found:\n\n").bytes());
    for found in words {
        out.push(b'\t');
        out.extend_from_slice(found.word.as_bytes());
        out.push(b'\n');
    }
}

/// `more` is further members, each after a comma.
pub fn json(
    out: &mut Vec<u8>,
    board: &Board,
    solution: &Solution<'_>,
    words: &[&Found<'_>],
    shown: Option<&Found<'_>>,
    more: &str,
) {
    out.extend_from_slice(br#"{"rows":"#);
    array(out, 0..board.rows(), |out, row| {
        array(out, 0..board.columns(), |out, column| {
            out.push(b'"');
            out.extend_from_slice(board.tile((row, column)).unwrap_or_default().as_bytes());
            out.push(b'"');
        });
    });
    out.extend_from_slice(br#","count":"#);
    push_number(out, solution.words.len());
    out.extend_from_slice(br#","score":"#);
    push_number(out, solution.score);
    out.extend_from_slice(br#","words":"#);
    array(out, words.iter().copied(), word);
    if let Some(found) = shown {
        out.extend_from_slice(br#","show":"#);
        word(out, found);
    }
    out.extend_from_slice(more.as_bytes());
    out.extend_from_slice(b"}\n");
}

fn word(out: &mut Vec<u8>, found: &Found<'_>) {
    out.extend_from_slice(br#"{"word":""#);
    out.extend_from_slice(found.word.as_bytes());
    out.extend_from_slice(br#"","score":"#);
    push_number(out, found.score);
    out.extend_from_slice(br#","path":"#);
    array(out, found.path.iter(), |out, &(row, column)| match (row, column) {
        (0..9, 0..9) => out.extend_from_slice(&[b'[', b'1' + row as u8, b',', b'1' + column as u8, b']']),
        _ => array(out, [row + 1, column + 1].into_iter(), push_number),
    });
    out.push(b'}');
}

#[inline]
fn array<T>(out: &mut Vec<u8>, items: impl Iterator<Item = T>, mut write: impl FnMut(&mut Vec<u8>, T)) {
    out.push(b'[');
    for item in items {
        write(out, item);
        out.push(b',');
    }
    out.pop_if(|last| *last == b',');
    out.push(b']');
}
