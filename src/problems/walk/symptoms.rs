//! Mistakes with a memo, and the cases that tell them apart.

use fastrand::Rng;
use fnv::FnvHashMap;
use itertools::{Itertools, iproduct};

use super::{Arrivals, Walk};
use crate::coded::Symptom;
use crate::task::Reaction;

/// So many probes on which a memo by the cell alone is wrong, and as many on which it is right.
const PROBES: usize = 20;
const POOL: usize = 40_000;
const MOVE_ORDERS: u64 = 6;

type Probes<W> = fn() -> Vec<(W, Reaction)>;

/// To be probed with a case on which all paths die, and a like one on which all finish.
pub const fn zero_means_unknown<W>(probes: Probes<W>) -> Symptom<W> {
    let description = "a stored 0 is worked out again: it is quick where paths finish, and slow \
                       where they all die. Mark \"not known yet\" with something other than 0";
    Symptom { name: "zero-means-unknown", description, probes }
}

/// To be probed with a case that has few states, and many paths that all finish.
pub const fn no_memo<W>(probes: Probes<W>) -> Symptom<W> {
    let description = "it has no memo: its time grows with the number of paths, even where all of \
                       them finish";
    Symptom { name: "no-memo", description, probes }
}

/// To be probed with [`confusing_by_cell`].
pub const fn memo_by_cell<W>(probes: Probes<W>) -> Symptom<W> {
    let description = "the memo's key leaves out the position in the word";
    Symptom { name: "memo-without-position", description, probes }
}

/// Cases shaped like `blank`. What a memo by the cell alone prints depends on the order of its moves,
/// so each is one that it gets wrong in any order, or one where no cell can stand for two letters.
pub fn confusing_by_cell<W: Walk>(blank: &W) -> Vec<(W, Reaction)> {
    let rng = &mut Rng::with_seed(0);
    let (mut wrong, mut right) = (Vec::new(), Vec::new());
    for _ in 0..POOL {
        let letters = rng.usize(2..=4);
        let grid = blank.grid().map(|_, _| W::ALPHABET[rng.usize(..letters)]);
        let word = blank
            .random_path(rng.usize(2..=5), None, rng)
            .iter()
            .map(|&cell| grid[cell])
            .collect_vec();
        let case = blank.with(grid, vec![word.clone()]).expect("the shape is unchanged");
        let paths = Arrivals::new(&case, &word).total() as u64;
        let mut counts = iproduct!([false, true], 0..MOVE_ORDERS)
            .map(|(stores_the_end, order)| count_by_cell(&case, stores_the_end, order));
        if word.iter().all_unique() {
            right.push((case, Reaction::Right));
        } else if is_telling(&case, &word, paths) && counts.all(|count| count != paths) {
            wrong.push((case, Reaction::Wrong));
        }
        if wrong.len().min(right.len()) >= PROBES {
            break;
        }
    }
    wrong.into_iter().interleave_shortest(right).take(2 * PROBES).collect()
}

/// Whether a program that may stay in place, or may not come back to a cell, is right on it. Those
/// mistakes too show only where letters repeat.
fn is_telling(case: &impl Walk, word: &[u8], paths: u64) -> bool {
    let all_paths = case.finishing(word).paths(case).take(paths as usize).collect_vec();
    word.array_windows().all(|[one, next]| one != next)
        && all_paths.iter().all(|path| path.iter().all_unique())
}

fn count_by_cell<W: Walk>(case: &W, stores_the_end: bool, order: u64) -> u64 {
    let mut memo = MemoByCell { case, stores_the_end, order, known: FnvHashMap::default() };
    let (grid, word) = (case.grid(), &case.words()[0]);
    grid.cells_with(word[0]).map(|cell| memo.ways(cell, &word[1..])).sum()
}

/// Wrong on purpose.
struct MemoByCell<'a, W> {
    case: &'a W,
    /// Whether the memo is looked at, and filled, on the last letter too.
    stores_the_end: bool,
    /// The seed of the order of moves.
    order: u64,
    known: FnvHashMap<usize, u64>,
}

impl<W: Walk> MemoByCell<'_, W> {
    fn ways(&mut self, cell: usize, rest: &[u8]) -> u64 {
        if rest.is_empty() && !self.stores_the_end {
            return 1;
        }
        if let Some(&ways) = self.known.get(&cell) {
            return ways;
        }
        let mut moves = self.case.moves(cell).collect_vec();
        Rng::with_seed(self.order).shuffle(&mut moves);
        moves.retain(|&to| Some(&self.case.grid()[to]) == rest.first());
        let ways = u64::from(rest.is_empty())
            + moves.iter().map(|&to| self.ways(to, &rest[1..])).sum::<u64>();
        self.known.insert(cell, ways);
        ways
    }
}
