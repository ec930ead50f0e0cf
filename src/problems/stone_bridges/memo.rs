//! Top down: at each stone, either step on it or pass it by.
//!
//! Time: O(n·L) additions. Memory: O(n·L) counts.

use super::StoneBridges;
use crate::problems::walk::cache::Cache;
use crate::problems::walk::with_stack_for;
use crate::task::Count;

pub fn count(case: &StoneBridges) -> Count {
    let mut memo = Memo::new(case);
    with_stack_for(case.stones(), || [0, 1].map(|bridge| memo.ways(bridge, 0, 0)).iter().sum())
}

pub struct Memo<'a> {
    case: &'a StoneBridges,
    cache: Cache,
}

impl<'a> Memo<'a> {
    pub fn new(case: &'a StoneBridges) -> Self {
        Self { case, cache: Cache::new(case.bridges.len() * case.scroll.len()) }
    }

    /// The ways to finish from `stone`, which holds the letter at `position`.
    pub fn leaving(&mut self, stone: usize, position: usize) -> Count {
        let (bridge, column) = self.case.bridges.place(stone);
        with_stack_for(self.case.stones(), || self.step_on(bridge, column, position))
    }

    fn step_on(&mut self, bridge: usize, column: usize, position: usize) -> Count {
        self.ways(bridge ^ 1, column + 1, position + 1)
    }

    /// The ways to spell the scroll from `position` on, starting on `bridge` at `column` or later.
    fn ways(&mut self, bridge: usize, column: usize, position: usize) -> Count {
        let StoneBridges { scroll, bridges } = self.case;
        let Some(&letter) = scroll.get(position) else { return Count::ONE };
        if column == bridges.columns {
            return Count::ZERO;
        }
        let state = position * bridges.len() + bridges.cell(bridge, column);
        if !self.cache.has(state) {
            let mut ways = self.ways(bridge, column + 1, position);
            if bridges[(bridge, column)] == letter {
                ways += &self.step_on(bridge, column, position);
            }
            self.cache.insert(state, ways);
        }
        self.cache.get(state).clone()
    }
}
