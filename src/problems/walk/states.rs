//! A set of states: pairs of a position in the word and a cell.

use std::iter;

use super::Walk;

pub struct States {
    cells: usize,
    /// One position after another.
    pub(super) members: Vec<bool>,
}

impl States {
    pub fn empty(positions: usize, cells: usize) -> Self {
        Self { cells, members: vec![false; positions * cells] }
    }

    pub fn at(&self, position: usize) -> &[bool] {
        &self.members[position * self.cells..][..self.cells]
    }

    pub fn at_mut(&mut self, position: usize) -> &mut [bool] {
        &mut self.members[position * self.cells..][..self.cells]
    }

    pub fn uses(&self, position: usize, cell: usize) -> bool {
        self.members[position * self.cells + cell]
    }

    pub fn ends_on(&self, cell: usize) -> bool {
        self.uses(self.positions() - 1, cell)
    }

    pub fn first_cell(&self, position: usize) -> Option<usize> {
        self.at(position).iter().position(|&member| member)
    }

    fn positions(&self) -> usize {
        self.members.len() / self.cells
    }

    /// Every path through the set, lazily. A path can be finished from each of its states, so no
    /// branch of this search is a dead end.
    pub fn paths(&self, case: &impl Walk) -> impl Iterator<Item = Vec<usize>> {
        let starts = (0..self.cells).filter(|&cell| self.uses(0, cell));
        let mut pending: Vec<_> = starts.rev().map(|cell| (0, cell)).collect();
        let mut path = Vec::new();
        iter::from_fn(move || {
            loop {
                let (position, cell) = pending.pop()?;
                path.truncate(position);
                path.push(cell);
                if path.len() == self.positions() {
                    return Some(path.clone());
                }
                let first = pending.len();
                let onward = case.moves(cell).filter(|&to| self.uses(position + 1, to));
                pending.extend(onward.map(|to| (position + 1, to)));
                pending[first..].reverse();
            }
        })
    }
}
