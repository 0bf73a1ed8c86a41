//! Questions that need every path of a word, and not just one: which path scores best, and which tiles it can use.

use foldhash::{HashMap, HashSet};

use super::marks::Marks;
use super::path::{Path, Prefix};
use super::tiles::Piece;
use crate::budget::Meter;
use crate::grid::board::{Board, Cell};
use crate::grid::dfs::Dfs;
use crate::index::trie::{Ending, NodeId, ROOT};
use crate::{Error, ErrorKind, Remedy, Result, Setting, limits};

/// A board whose paths take no more steps than this is weighed at once.
const EASY_BOARD_STEPS: u64 = if cfg!(test) { 1 << 7 } else { 1 << 20 };

/// For each tile, row by row, how many words have a path that starts on it, and how many have one that uses it.
pub(crate) struct TileCounts {
    pub starts: Vec<usize>,
    pub uses: Vec<usize>,
}

impl Dfs<'_> {
    /// Gives each word of the latest search the path on which its letters are worth most. Returns those sums, if
    /// letters have values.
    pub(crate) fn choose_best_paths(&mut self, board: &Board) -> Result<Vec<u64>> {
        let Some(prices) = &self.findings.prices else { return Ok(Vec::new()) };
        let bonuses = &self.findings.rules.bonuses;
        let values = prices.of_tiles(board, bonuses);
        let mut word_factors = vec![1; values.len()];
        bonuses.iter().for_each(|bonus| word_factors[bonus.tile_on(board)] = bonus.word_factor);
        let words = self.findings.finds.len();
        let none_yet = || vec![(0, Vec::<u32>::new()); words];
        let best = self.weigh_paths(board, Sweep::ByRows, none_yet, |best, find, path| {
            let sum: u64 = tiles_of(path, board).map(|tile| values[tile]).sum();
            let score = tiles_of(path, board).fold(sum, |score, tile| score.saturating_mul(word_factors[tile]));
            if score > best[find].0 {
                best[find] = (score, path.places().collect());
            }
        })?;
        let needs_values = !self.findings.rules.bonuses.is_empty();
        let best = best.ok_or_else(|| too_many_paths((!needs_values).then_some(Setting::Values)))?;
        for (find, (_, places)) in self.findings.finds.iter_mut().zip(&best).filter(|(_, best)| best.0 > 0) {
            find.path = self.findings.paths.len()..self.findings.paths.len() + places.len();
            self.findings.paths.extend(places);
        }
        Ok(best.into_iter().map(|(score, _)| score).collect())
    }

    /// Counts the words of the latest search by tile.
    pub(crate) fn count_by_tile(&mut self, board: &Board) -> Result<TileCounts> {
        let words = self.findings.finds.len();
        let longest = self.findings.finds.iter().map(|find| find.letters).max().unwrap_or(0);
        let sweep = if board.columns > board.rows() { Sweep::ByColumns } else { Sweep::ByRows };
        let counter =
            self.weigh_paths(board, sweep, || TileCounter::new(board, sweep, words, longest), TileCounter::add)?;
        Ok(counter.ok_or_else(|| too_many_paths(Some(Setting::Hint)))?.counts)
    }

    /// Adds every path of the words that were found to some `fresh` totals, unless the paths are too many.
    fn weigh_paths<T>(
        &mut self,
        board: &Board,
        sweep: Sweep,
        fresh: impl Fn() -> T,
        add: impl Fn(&mut T, usize, &Path<'_>),
    ) -> Result<Option<T>> {
        let weigh = |dfs: &mut Self, steps| -> Result<Option<T>> {
            let mut totals = fresh();
            Ok(dfs.for_each_path(board, sweep, steps, |find, path| add(&mut totals, find, path))?.then_some(totals))
        };
        if let Some(totals) = weigh(self, EASY_BOARD_STEPS)? {
            return Ok(Some(totals));
        }
        // Weighing a path costs far more than finding it, so a hard board must first show that it is within the limit.
        let is_within_limit = self.for_each_path(board, sweep, limits::EVERY_PATH_STEPS, |_, _| {})?;
        if is_within_limit { weigh(self, u64::MAX) } else { Ok(None) }
    }

    /// Searches again, following only the words that were found, and exhausting none. Returns whether `steps` were
    /// enough.
    fn for_each_path(
        &mut self,
        board: &Board,
        sweep: Sweep,
        steps: u64,
        visit: impl FnMut(usize, &Path<'_>),
    ) -> Result<bool> {
        let findings = &self.findings;
        let mut prefixes = Marks::new(findings.trie.nodes.len());
        let mut stems = Marks::new(findings.trie.nodes.len());
        let mut prefixes_by_length = Vec::new();
        for find in &findings.finds {
            let mut node = ROOT;
            for (at, letter) in self.path.alphabet.codes(findings.text(find.node)?).enumerate() {
                stems.insert(node);
                node = findings.trie.descend(node, &[letter])?.ok_or_else(|| findings.trie.nodes.nonsense())?;
                findings.trie.node(node)?;
                prefixes_by_length.resize(prefixes_by_length.len().max(at + 1), 0);
                prefixes_by_length[at] += u64::from(!prefixes.contains(node));
                prefixes.insert(node);
            }
        }
        let empty = self.path.empty_prefix()?;
        let mut left = steps;
        let mut places = 0..self.path.tiles.offers.len();
        if !places.all(|tile| can_afford_blanks(&mut self.path, tile, empty, &prefixes_by_length, &mut left)) {
            return Ok(false);
        }
        let finds = findings.finds.iter().enumerate().map(|(number, find)| (find.node, number)).collect();
        let meter = Meter::new(&findings.rules.budget);
        let mut search = EveryPath { path: &mut self.path, prefixes, stems, finds, meter, steps, visit };
        for cell in sweep.cells(board) {
            let tile = search.path.tiles.place(cell);
            if search.path.is_free(tile) && !search.go_on(tile, empty)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Takes from `left` the steps of the paths from `tile` that have only blanks, and returns whether they were there.
/// Such a path spells every prefix of its length, so a field of blanks shows at once that it is too much.
fn can_afford_blanks(
    path: &mut Path<'_>,
    tile: usize,
    empty: Prefix,
    prefixes_by_length: &[u64],
    left: &mut u64,
) -> bool {
    let (Piece::Blank, [prefixes, longer @ ..]) = (path.tiles.pieces[tile], prefixes_by_length) else { return true };
    let Some(rest) = left.checked_sub(*prefixes) else { return false };
    *left = rest;
    path.push(tile);
    let can = path.free_neighbors(tile, empty, true).all(|next| can_afford_blanks(path, next, empty, longer, left));
    path.pop();
    can
}

fn too_many_paths(asked_by: Option<Setting>) -> Error {
    let why = "this board has too many paths to weigh them all, for its size, its blanks or its repeated letters";
    asked_by.map(Remedy::Drop).into_iter().fold(ErrorKind::LimitExceeded.error(why), Error::remedy)
}

/// The order in which tiles take their turn to start paths.
#[derive(Clone, Copy)]
enum Sweep {
    ByRows,
    ByColumns,
}

impl Sweep {
    /// A cell as its line of the sweep and its place in that line, or the reverse.
    fn turn(self, (row, column): Cell) -> Cell {
        match self {
            Self::ByRows => (row, column),
            Self::ByColumns => (column, row),
        }
    }

    fn cells(self, board: &Board) -> impl Iterator<Item = Cell> + use<> {
        let (lines, length) = self.turn(board.size());
        (0..lines).flat_map(move |line| (0..length).map(move |place| self.turn((line, place))))
    }
}

/// Counts a word once for a tile, however many of its paths are there. It remembers only the tiles near the sweep.
struct TileCounter {
    counts: TileCounts,
    columns: usize,
    sweep: Sweep,
    /// No path has more tiles.
    reach: usize,
    /// For each word, where its latest path started.
    latest_starts: Vec<Option<Cell>>,
    /// For each line of the sweep, the words and tiles that have been counted.
    counted: Vec<HashSet<(u32, u32)>>,
    forgotten_lines: usize,
}

impl TileCounter {
    fn new(board: &Board, sweep: Sweep, words: usize, reach: usize) -> Self {
        Self {
            counts: TileCounts { starts: vec![0; board.tiles.len()], uses: vec![0; board.tiles.len()] },
            columns: board.columns,
            sweep,
            reach,
            latest_starts: vec![None; words],
            counted: vec![HashSet::default(); sweep.turn(board.size()).0],
            forgotten_lines: 0,
        }
    }

    fn add(&mut self, word: usize, path: &Path<'_>) {
        for (step, cell) in path.places().map(|place| path.cell(place as usize)).enumerate() {
            let tile = cell.0 * self.columns + cell.1;
            let line = self.sweep.turn(cell).0;
            if step == 0 && self.latest_starts[word].replace(cell) != Some(cell) {
                self.counts.starts[tile] += 1;
                self.forget_lines_before(line.saturating_sub(self.reach));
            }
            self.counts.uses[tile] += usize::from(self.counted[line].insert((word as u32, tile as u32)));
        }
    }

    fn forget_lines_before(&mut self, line: usize) {
        self.counted[self.forgotten_lines..line].fill_with(HashSet::default);
        self.forgotten_lines = line;
    }
}

fn tiles_of(path: &Path<'_>, board: &Board) -> impl Iterator<Item = usize> {
    path.places().map(|place| path.cell(place as usize)).map(|(row, column)| row * board.columns + column)
}

struct EveryPath<'s, 'a, F> {
    path: &'s mut Path<'a>,
    prefixes: Marks,
    /// The prefixes that a longer word goes on from.
    stems: Marks,
    finds: HashMap<NodeId, usize>,
    meter: Meter,
    /// The most that it may take.
    steps: u64,
    visit: F,
}

impl<F: FnMut(usize, &Path<'_>)> EveryPath<'_, '_, F> {
    /// Returns whether its steps were enough. Either way the path is left as it was.
    fn go_on(&mut self, tile: usize, before: Prefix) -> Result<bool> {
        for step in self.path.steps_onto(tile, before)? {
            if !self.prefixes.contains(step.id) {
                continue;
            }
            if self.meter.step()? && self.meter.steps() > self.steps {
                return Ok(false);
            }
            let prefix = self.path.take(step)?;
            self.path.push(tile);
            if prefix.node.ending() != Ending::NONE
                && self.path.tiles_to_go() == 0
                && let Some(&find) = self.finds.get(&prefix.id)
            {
                (self.visit)(find, self.path);
            }
            if self.stems.contains(prefix.id) {
                for neighbor in self.path.free_neighbors(tile, prefix, false) {
                    if !self.go_on(neighbor, prefix)? {
                        self.path.pop();
                        return Ok(false);
                    }
                }
            }
            self.path.pop();
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use crate::Index;
    use crate::grid::{Rules, Solver};

    #[test]
    fn a_board_much_longer_than_its_words_counts_each_once_for_a_tile() {
        let index = Index::from_words(["aaa", "aaaa"]).unwrap();
        for rows in [vec!["a".repeat(40); 3], vec!["aaa".into(); 40]] {
            let board = rows.join("/").parse().unwrap();
            let (_, counts) = Solver::new(&index, &Rules::default()).unwrap().count_by_tile(&board).unwrap();
            assert_eq!((counts.starts, counts.uses), (vec![2; 120], vec![2; 120]));
        }
    }
}
