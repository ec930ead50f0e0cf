//! A rectangle of letters. It knows nothing about moves.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::text;
use crate::task::{Input, InputError};

pub const CORNERS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    pub rows: usize,
    pub columns: usize,
}

/// Cells are numbered row by row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    letters: Vec<u8>,
}

impl Grid {
    pub fn new(rows: usize, columns: usize, letters: Vec<u8>) -> Self {
        assert_eq!(letters.len(), rows * columns);
        Self { rows, columns, letters }
    }

    pub fn uniform(rows: usize, columns: usize, letter: u8) -> Self {
        Self::new(rows, columns, vec![letter; rows * columns])
    }

    pub fn from_fn(rows: usize, columns: usize, letter: impl Fn(usize, usize) -> u8) -> Self {
        let letters = itertools::iproduct!(0..rows, 0..columns).map(|(r, c)| letter(r, c));
        Self::new(rows, columns, letters.collect())
    }

    pub fn parse(
        input: &mut Input,
        rows: usize,
        columns: usize,
        alphabet: &[u8],
    ) -> Result<Self, InputError> {
        let mut letters = Vec::new();
        for row in 1..=rows {
            let name = format_args!("row {row} of {rows}");
            letters.extend(input.row(name, alphabet, columns..=columns)?);
        }
        Ok(Self::new(rows, columns, letters))
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.letters[row * self.columns..][..self.columns]
    }

    pub fn cell(&self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// In the order of [`CORNERS`].
    pub fn corners(&self) -> [usize; 4] {
        [0, self.columns - 1, self.len() - self.columns, self.len() - 1]
    }

    /// How many rows and columns it takes to hold every marked cell.
    pub fn extent(&self, marked: &[bool]) -> Extent {
        let mut extent = Extent::default();
        for (row, marks) in marked.chunks(self.columns).enumerate() {
            if let Some(column) = marks.iter().rposition(|&marked| marked) {
                extent = Extent { rows: row + 1, columns: extent.columns.max(column + 1) };
            }
        }
        extent
    }

    pub fn cells_with(&self, letter: u8) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&cell| self.letters[cell] == letter)
    }

    pub fn map(&self, mut letter: impl FnMut(usize, u8) -> u8) -> Self {
        let letters = self.letters.iter().enumerate().map(|(cell, &old)| letter(cell, old));
        Self::new(self.rows, self.columns, letters.collect())
    }

    /// The grid made of the given rows and columns, in the given order.
    pub fn select(
        &self,
        rows: impl IntoIterator<Item = usize>,
        columns: impl IntoIterator<Item = usize>,
    ) -> Self {
        let (rows, columns) = (Vec::from_iter(rows), Vec::from_iter(columns));
        Self::from_fn(rows.len(), columns.len(), |r, c| self[(rows[r], columns[c])])
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |row, column| self[(column, row)])
    }

    pub fn mirrored(&self) -> Self {
        self.select(0..self.rows, (0..self.columns).rev())
    }

    /// The same torus, cut open so that `(top, left)` comes first.
    pub fn rotated(&self, top: usize, left: usize) -> Self {
        self.select((top..self.rows).chain(0..top), (left..self.columns).chain(0..left))
    }
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, cell: usize) -> &u8 {
        &self.letters[cell]
    }
}

impl IndexMut<usize> for Grid {
    fn index_mut(&mut self, cell: usize) -> &mut u8 {
        &mut self.letters[cell]
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = u8;

    fn index(&self, (row, column): (usize, usize)) -> &u8 {
        &self.letters[self.cell(row, column)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.rows).try_for_each(|row| writeln!(f, "{}", text(self.row(row))))
    }
}
