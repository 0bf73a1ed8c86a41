//! Sets of letter dice.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::grid::board::{Board, Tile};
use crate::random::Random;
use crate::text::{content, count_letters, letters, quoted};
use crate::{Error, ErrorKind, Folding, Remedy, Result, Setting};

/// The dice of the English games, whose `q` is `qu`.
const STANDARD: &str = "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu \
    ehrtvw eiosst elrtty himnqu hlnnrz";
const CLASSIC: &str = "aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy egkluy egintv \
    ehinps elpstu gilruw";
const BIG: &str = "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst ddlnor \
    dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu";

/// A longer face is more likely to be a whole die, on a line that holds several.
const MOST_LETTERS_ON_A_FACE: usize = 3;

/// Dice to throw, one for each tile: `standard`, `classic`, `big`, or a text that has a die on each line.
///
/// ```
/// use wordpath::grid::Dice;
///
/// assert_eq!("aeiou\nQu, Th, Er".parse::<Dice>()?, "a e i o u\nQuThEr".parse()?);
/// assert!("aaeegn abbjoo".parse::<Dice>().is_err());
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Vec<Vec<String>>);

impl Dice {
    /// The set of that name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        let (_, dice) =
            [("standard", STANDARD), ("classic", CLASSIC), ("big", BIG)].into_iter().find(|set| set.0 == name)?;
        let face = |letter| if letter == 'q' { "qu".into() } else { String::from(letter) };
        Some(Self(dice.split(' ').map(|die| die.chars().map(face).collect()).collect()))
    }

    /// The size of their board: the one that was given, or else a square.
    pub(super) fn size(&self, given: Option<(usize, usize)>) -> Result<(usize, usize)> {
        let count = self.0.len();
        let (rows, columns) = given.unwrap_or((count.isqrt(), count.isqrt()));
        if rows.checked_mul(columns) == Some(count) {
            return Ok((rows, columns));
        }
        let fewest_rows = (1..=count.isqrt()).rfind(|&rows| count.is_multiple_of(rows)).unwrap_or(1);
        let board =
            if given.is_some() { crate::text::a_size(rows, columns) + " board" } else { "a square board".into() };
        let error = ErrorKind::BadOptions.error(format_args!("the dice number {count}, and so do not fill {board}"));
        Err(error.remedy(Remedy::Set(Setting::Size, format!("{fewest_rows}x{}", count / fewest_rows))))
    }

    /// The faces of each die, as tiles of `board`.
    pub(super) fn on(&self, board: &mut Board, always_qu: bool) -> Vec<Vec<Tile>> {
        let mut tile = |face: &String| {
            let face = if is_sign(face) { face.clone() } else { board.folding.fold(face) };
            board.tile_of(if always_qu && face == "q" { "qu" } else { &face })
        };
        self.0.iter().map(|die| die.iter().map(&mut tile).collect()).collect()
    }
}

/// Shakes the dice into the cells of `board`. Any that are left over stay in the cup.
pub(super) fn throw(dice: &[Vec<Tile>], board: &mut Board, random: &mut Random) {
    let mut dice: Vec<&Vec<Tile>> = dice.iter().cycle().take(board.tiles.len().next_multiple_of(dice.len())).collect();
    random.shuffle(&mut dice);
    for (tile, die) in board.tiles.iter_mut().zip(dice) {
        *tile = die[random.below(die.len())];
    }
}

/// A blank or a hole.
fn is_sign(face: &str) -> bool {
    ["?", "."].contains(&face)
}

fn faces_of(die: &str) -> Vec<String> {
    let parted: Vec<&str> = die.split([',', ';', ' ', '\t']).map(|face| face.trim_matches('"')).collect();
    if parted.len() > 1 {
        return parted.into_iter().filter(|face| !face.is_empty()).map(String::from).collect();
    }
    // In `ABJMOQu` and `AnErHeInQuTh`, each capital begins a face.
    let has_capitals = die.chars().filter(|letter| letter.is_uppercase()).count() > 1;
    let mut faces: Vec<String> = Vec::new();
    for letter in letters(parted[0]) {
        match faces.last_mut().filter(|_| has_capitals && letter.starts_with(char::is_lowercase)) {
            Some(face) => face.push_str(letter),
            None => faces.push(letter.into()),
        }
    }
    faces
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(named) = Self::named(text) {
            return Ok(named);
        }
        let is_face = |face: &str| {
            let is_letters = Folding::default().fold_into(face, &mut String::new()) > Some(0);
            is_sign(face) || (is_letters && count_letters(face) <= MOST_LETTERS_ON_A_FACE)
        };
        let mut dice = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let faces = content(line).map(faces_of).unwrap_or_default();
            if let Some(face) = faces.iter().find(|face| !is_face(face)) {
                let remedy = "write one die on each line, as in aaeegn or qu,th,er";
                let why = format_args!("line {number}: {} is no face of a die; {remedy}", quoted(face));
                return Err(ErrorKind::BadOptions.error(why));
            }
            dice.extend((!faces.is_empty()).then_some(faces));
        }
        if dice.len() < 2 {
            return Err(ErrorKind::BadOptions.error("give standard, classic, big, or several dice, one on each line"));
        }
        Ok(Self(dice))
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::forms::texts(deserializer)?.join("\n").parse().map_err(serde::de::Error::custom)
    }
}
