//! The recurrence of `table.rs`, arranged for speed: letter by letter, the paths at each cell.
//!
//! Only the cells that hold the letter are visited. Each receives the sum of the 3×3 square around
//! it, less its own centre, in a copy of the grid that has the opposite borders glued on.
//!
//! Time: O(N·M·L) additions a word. Memory: two layers.

use std::mem;

use super::TorusWords;
use super::case::ALPHABET;
use crate::problems::walk::{Grid, Layer};
use crate::task::{Answer, Count};

pub fn count(case: &TorusWords) -> Answer {
    let mut table = Table::new(&case.grid);
    let mut count = |word: &[u8]| {
        table.start(word[0]);
        word[1..].iter().for_each(|&letter| table.advance(letter));
        table.current.live.iter().map(|&cell| &table.current.paths[cell]).sum()
    };
    case.words.iter().map(|word| count(word)).collect()
}

pub struct Table {
    /// Each cell with the eight around it, sorted by letter.
    cells: Vec<(usize, [usize; 8])>,
    /// Where each letter's cells start in `cells`, and where the last letter's end.
    bounds: [usize; ALPHABET.len() + 1],
    current: Counts,
    previous: Counts,
}

#[derive(Clone)]
struct Counts {
    paths: Vec<Count>,
    /// The cells whose count is not zero.
    live: Vec<usize>,
}

impl Counts {
    #[inline]
    fn clear(&mut self) {
        self.live.drain(..).for_each(|cell| self.paths[cell] = Count::ZERO);
    }

    #[inline]
    fn set(&mut self, cell: usize, paths: Count) {
        if !paths.is_zero() {
            self.paths[cell] = paths;
            self.live.push(cell);
        }
    }
}

impl Table {
    pub fn new(grid: &Grid) -> Self {
        let glued = |len: usize| [len - 1].into_iter().chain(0..len).chain([0]).collect::<Vec<_>>();
        let (rows, columns) = (glued(grid.rows), glued(grid.columns));
        let mut cells = Vec::with_capacity(grid.len());
        for rows in rows.windows(3) {
            for columns in columns.windows(3) {
                let square = |at: usize| grid.cell(rows[at / 3], columns[at % 3]);
                cells.push((square(4), [0, 1, 2, 3, 5, 6, 7, 8].map(square)));
            }
        }
        cells.sort_unstable_by_key(|&(cell, _)| grid[cell]);
        let bounds = std::array::from_fn(|letter| {
            cells.partition_point(|&(cell, _)| usize::from(grid[cell] - b'a') < letter)
        });
        let counts = || Counts {
            paths: vec![Count::ZERO; grid.len()],
            live: Vec::with_capacity(grid.len()),
        };
        Self { cells, bounds, current: counts(), previous: counts() }
    }

    pub fn start(&mut self, letter: u8) {
        self.fill(letter, |_, _| Count::ONE);
    }

    /// Makes a new layer, in which each cell with `letter` gets its count from the layer before.
    fn fill(&mut self, letter: u8, paths: impl Fn(&[Count], &[usize; 8]) -> Count) {
        mem::swap(&mut self.current, &mut self.previous);
        self.current.clear();
        let letter = usize::from(letter - b'a');
        for (cell, around) in &self.cells[self.bounds[letter]..self.bounds[letter + 1]] {
            self.current.set(*cell, paths(&self.previous.paths, around));
        }
    }
}

impl Layer for Table {
    fn advance(&mut self, letter: u8) {
        if !self.current.live.is_empty() {
            self.fill(letter, |before, around| around.iter().map(|&cell| &before[cell]).sum());
        }
    }

    fn arriving(&self, cell: usize) -> Count {
        self.current.paths[cell].clone()
    }
}
