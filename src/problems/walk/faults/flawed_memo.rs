//! A textbook memo as a learner writes it, with room for one mistake. Wrong on purpose.

use fnv::FnvHashMap;

use crate::coded::{OutOfSteps, Steps};
use crate::problems::walk::{Grid, Walk, with_stack_for};
use crate::task::Printed;

/// A mistake in the search itself. Mistakes in the moves are made by passing other moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    None,
    MemoKeptBetweenWords,
    MarkerAdded,
    FirstStartOnly,
    FirstMoveOnly,
    NoRevisits,
    ZeroMeansUnknown,
    NoMemo,
    ScansEveryCell,
}

pub type Output = Result<String, OutOfSteps>;

/// From a state's row, column and position in the word to its place in the memo.
type Key = fn(usize, usize, usize) -> usize;

/// Each state has a place of its own.
const RIGHT_KEY: Key = |row, column, position| row << 20 | column << 10 | position;

/// Right moves and right search, with a memo in which some states share a place.
pub fn keyed_by(case: &impl Walk, key: Key) -> Output {
    Ok(counts(case, Mistake::None, key, &|cell| case.moves(cell).collect())?.printed())
}

/// Right moves, wrong search.
pub fn searching_with(case: &impl Walk, mistake: Mistake) -> Output {
    Ok(counts(case, mistake, RIGHT_KEY, &|cell| case.moves(cell).collect())?.printed())
}

/// Right search, wrong moves.
pub fn moving<I: IntoIterator<Item = usize>>(
    case: &impl Walk,
    moves: impl Fn(usize) -> I,
) -> Output {
    Ok(counts(case, Mistake::None, RIGHT_KEY, &|cell| moves(cell).into_iter().collect())?.printed())
}

/// Right search, and only those of the right moves that `allowed(from, to)` lets through.
pub fn moving_if(case: &impl Walk, allowed: impl Fn(usize, usize) -> bool) -> Output {
    moving(case, |from| case.moves(from).filter(|&to| allowed(from, to)).collect::<Vec<_>>())
}

/// Right counts, each then printed by `print(word, count)`.
pub fn printing<T: Printed>(case: &impl Walk, print: impl Fn(&[u8], i64) -> T) -> Output {
    let printed =
        case.words().iter().zip(right_counts(case)?).map(|(word, count)| print(word, count));
    Ok(printed.collect::<Vec<_>>().printed())
}

/// Right counts, unless an index is out of bounds.
pub fn crashing_if(case: &impl Walk, out_of_bounds: bool) -> Output {
    assert!(!out_of_bounds, "index out of bounds");
    searching_with(case, Mistake::None)
}

pub fn right_counts(case: &impl Walk) -> Result<Vec<i64>, OutOfSteps> {
    counts(case, Mistake::None, RIGHT_KEY, &|cell| case.moves(cell).collect())
}

fn counts(
    case: &impl Walk,
    mistake: Mistake,
    key: Key,
    moves: &dyn Fn(usize) -> Vec<usize>,
) -> Result<Vec<i64>, OutOfSteps> {
    // Well above what any memo needs, so that only a search of the wrong order runs out.
    let grid = case.grid();
    let states = grid.len() * (case.letters() - grid.len());
    let most_moves = moves(0).len().max(8) * 2;
    let steps = Steps::new((20_000 + 2 * states * most_moves) as u64);
    let mut memo = FlawedMemo {
        grid,
        mistake,
        key,
        moves,
        steps,
        memo: FnvHashMap::default(),
        path: Vec::new(),
    };
    case.words().iter().map(|word| with_stack_for(word.len(), || memo.count(word))).collect()
}

struct FlawedMemo<'a> {
    grid: &'a Grid,
    mistake: Mistake,
    key: Key,
    moves: &'a dyn Fn(usize) -> Vec<usize>,
    steps: Steps,
    memo: FnvHashMap<u32, i64>,
    path: Vec<usize>,
}

impl FlawedMemo<'_> {
    fn count(&mut self, word: &[u8]) -> Result<i64, OutOfSteps> {
        if self.mistake != Mistake::MemoKeptBetweenWords {
            self.memo.clear();
        }
        let tried = if self.mistake == Mistake::FirstStartOnly { 1 } else { usize::MAX };
        let mut starts = self.grid.cells_with(word[0]).take(tried);
        starts.try_fold(0_i64, |sum, cell| Ok(sum.wrapping_add(self.ways(cell, word, 0)?)))
    }

    fn ways(&mut self, cell: usize, word: &[u8], position: usize) -> Result<i64, OutOfSteps> {
        let Some(&next) = word.get(position + 1) else { return Ok(1) };
        let (row, column) = self.grid.place(cell);
        let key = (self.key)(row, column, position) as u32;
        match (self.memo.get(&key), self.mistake) {
            (None, _) | (Some(0), Mistake::ZeroMeansUnknown) => {}
            (Some(&known), _) => return Ok(known),
        }
        if self.mistake == Mistake::ScansEveryCell {
            (0..self.grid.len()).try_for_each(|_| self.steps.take())?;
        }

        self.path.push(cell);
        let mut ways = None;
        for to in (self.moves)(cell) {
            self.steps.take()?;
            let refused = match self.mistake {
                Mistake::NoRevisits => self.path.contains(&to),
                Mistake::FirstMoveOnly => ways.is_some(),
                _ => false,
            };
            if self.grid[to] == next && !refused {
                ways = Some(self.ways(to, word, position + 1)?.wrapping_add(ways.unwrap_or(0)));
            }
        }
        self.path.pop();

        let ways = ways.unwrap_or(if self.mistake == Mistake::MarkerAdded { -1 } else { 0 });
        if self.mistake != Mistake::NoMemo {
            self.memo.insert(key, ways);
        }
        Ok(ways)
    }
}
