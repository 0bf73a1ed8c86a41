//! The cells of a board, in the order in which a proof chooses their letters.

use std::collections::BTreeSet;

/// Cells are numbered from the middle outwards, since the middle is on the most paths and decides the most.
pub(super) struct Shape {
    /// Where each cell is on the board, counted in reading order.
    pub places: Vec<usize>,
    /// The cells that each touches, as bits.
    pub neighbors: Vec<u32>,
    /// How many cells come before the corners, which are the last.
    pub inner_cells: usize,
    /// The turns and mirror images, each as the cell that goes to each cell. The first leaves all in place.
    pub symmetries: Vec<Vec<usize>>,
}

impl Shape {
    /// `steps` lead from a cell to those that it touches, as rows down and columns across.
    pub fn new((rows, columns): (usize, usize), steps: &[(isize, isize)]) -> Self {
        let mut cells: Vec<(usize, usize)> = (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
        let from_the_middle = |place: usize, side: usize| (2 * place + 1).abs_diff(side).pow(2);
        cells.sort_by_key(|&(row, column)| from_the_middle(row, rows) + from_the_middle(column, columns));
        let number = |cell: (usize, usize)| cells.iter().position(|&other| other == cell);

        let around = |&(row, column): &(usize, usize)| {
            let step = |&(down, across)| number((row.checked_add_signed(down)?, column.checked_add_signed(across)?));
            steps.iter().filter_map(step).map(|cell| 1 << cell).sum()
        };
        let image = |kind: usize, &(row, column): &(usize, usize)| {
            let row = if kind & 1 == 0 { row } else { rows - 1 - row };
            let column = if kind & 2 == 0 { column } else { columns - 1 - column };
            number(if kind & 4 == 0 { (row, column) } else { (column, row) })
        };
        let kinds = 0..if rows == columns { 8 } else { 4 };
        Self {
            places: cells.iter().map(|(row, column)| row * columns + column).collect(),
            neighbors: cells.iter().map(around).collect(),
            inner_cells: cells.len() - rows.min(2) * columns.min(2),
            symmetries: kinds.map(|kind| cells.iter().filter_map(|cell| image(kind, cell)).collect()).collect(),
        }
    }

    pub fn cells(&self) -> usize {
        self.places.len()
    }
}

/// Whether `chosen`, which has something for each of the first cells, comes after its image under `symmetry` whatever
/// the other cells get.
pub(super) fn follows_its_image<T: Ord>(chosen: &[T], symmetry: &[usize]) -> bool {
    let pairs = chosen.iter().zip(symmetry).map_while(|(own, &cell)| Some((own, chosen.get(cell)?)));
    pairs.map(|(own, image)| own.cmp(image)).find(|order| order.is_ne()).is_some_and(|order| order.is_gt())
}

/// For each symmetry, the first cell that it moves and that cell's image. A board with a later letter on the first of a
/// pair than on the second follows its image.
pub(super) fn ordered_pairs(symmetries: &[&[usize]]) -> BTreeSet<(usize, usize)> {
    let first_moved = |symmetry: &&[usize]| symmetry.iter().copied().enumerate().find(|(cell, image)| cell != image);
    symmetries.iter().filter_map(first_moved).collect()
}
