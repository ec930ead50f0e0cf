//! Where the paths of a word actually run.

use super::{States, Walk};

/// The cells that paths stand on after each letter of a word.
///
/// It does not rely on the memo or the table, so it still works while one of them is broken.
pub struct Arrivals<'a, W> {
    case: &'a W,
    word: &'a [u8],
    /// One layer after another.
    stops: Vec<Stop>,
    /// Where each layer starts in `stops`, and where the last one ends.
    bounds: Vec<usize>,
    /// By cell: the place in `stops` of the latest stop there, or `NEVER`.
    latest: Vec<usize>,
    moves_tried: usize,
}

#[derive(Clone, Copy)]
pub struct Stop {
    pub cell: usize,
    /// How many arrive there. Exact up to 2⁵³.
    pub paths: f64,
}

const NEVER: usize = usize::MAX;

impl<'a, W: Walk> Arrivals<'a, W> {
    pub fn new(case: &'a W, word: &'a [u8]) -> Self {
        Self::until(case, word, |_| false)
    }

    /// Follows the word until `enough` says so.
    pub fn until(case: &'a W, word: &'a [u8], enough: impl Fn(&Self) -> bool) -> Self {
        let mut stops = Vec::with_capacity(32);
        stops.extend(case.grid().cells_with(word[0]).map(|cell| Stop { cell, paths: 1.0 }));
        let mut bounds = Vec::with_capacity(word.len() + 1);
        bounds.extend([0, stops.len()]);
        let latest = vec![NEVER; case.grid().len()];
        let mut arrivals = Self { case, word, stops, bounds, latest, moves_tried: 0 };
        while arrivals.len() < word.len() && !enough(&arrivals) {
            arrivals.advance();
        }
        arrivals
    }

    fn advance(&mut self) {
        let (grid, letter, end) = (self.case.grid(), self.word[self.len()], self.stops.len());
        for stop in self.bounds[self.len() - 1]..end {
            let Stop { cell: from, paths } = self.stops[stop];
            self.case.moves(from).for_each(|to| {
                self.moves_tried += 1;
                if grid[to] != letter {
                    return;
                }
                if (end..NEVER).contains(&self.latest[to]) {
                    self.stops[self.latest[to]].paths += paths;
                } else {
                    self.latest[to] = self.stops.len();
                    self.stops.push(Stop { cell: to, paths });
                }
            });
        }
        self.bounds.push(self.stops.len());
    }

    /// The number of letters followed.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn moves_tried(&self) -> usize {
        self.moves_tried
    }

    /// The paths that spell the word up to and including `position`.
    pub fn paths(&self, position: usize) -> f64 {
        self.layer(position).iter().map(|stop| stop.paths).sum()
    }

    pub fn total(&self) -> f64 {
        self.paths(self.len() - 1)
    }

    pub fn cells(&self, position: usize) -> impl Iterator<Item = usize> {
        self.layer(position).iter().map(|stop| stop.cell)
    }

    /// Each cell that paths arrive at, with their number.
    pub fn layer(&self, position: usize) -> &[Stop] {
        &self.stops[self.bounds[position]..self.bounds[position + 1]]
    }

    pub fn reached(&self) -> States {
        let mut reached = States::empty(self.len(), self.case.grid().len());
        for position in 0..self.len() {
            self.cells(position).for_each(|cell| reached.at_mut(position)[cell] = true);
        }
        reached
    }

    /// Whether some complete path moves and comes straight back, where moves can be undone.
    pub fn steps_back(&self, complete: &States) -> bool {
        (2..self.len()).any(|position| {
            self.cells(position).any(|cell| {
                complete.uses(position - 2, cell)
                    && complete.uses(position, cell)
                    && self.case.moves(cell).any(|between| complete.uses(position - 1, between))
            })
        })
    }

    /// Keeps only what complete paths go through, and calls `step(position, from, to)`
    /// for each move of a complete path, `position` being that of `from`. Forbidding such a move
    /// would lower the count, so it decides the answer.
    pub fn complete(&self, mut step: impl FnMut(usize, usize, usize)) -> States {
        let (cells, last) = (self.case.grid().len(), self.len() - 1);
        let mut complete = States::empty(self.len(), cells);
        let used = &mut complete.members;
        self.cells(last).for_each(|cell| used[last * cells + cell] = true);
        for position in (0..last).rev() {
            let (here, next) = used[position * cells..].split_at_mut(cells);
            for from in self.cells(position) {
                self.case.moves(from).filter(|&to| next[to]).for_each(|to| {
                    here[from] = true;
                    step(position, from, to);
                });
            }
        }
        complete
    }
}
