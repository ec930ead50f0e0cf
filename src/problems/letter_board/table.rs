//! Bottom up: for one letter after another, the paths that arrive at each cell.
//!
//! A cell that holds the next letter receives the sum of the cells within reach. Three things make
//! that sum fast, and none changes it:
//!
//! - The board has a margin of zeros, so a *block* of eight cells side by side is summed in vector
//!   lanes with no border cases.
//! - A block is skipped unless it holds the letter and a block within reach holds a path.
//! - Counts are first kept in one word and clamped. Since they are only ever added, a total under
//!   the clamp is exact. Otherwise the sweep is repeated with as many limbs as the counts need.
//!
//! Time: O(N·M·L·K) additions. Memory: two layers.

use std::{array, iter, mem};

use num_bigint::BigUint;
use pulp::{Arch, Simd, WithSimd};

use super::LetterBoard;
use super::case::{ALPHABET, MAX_REACH, MAX_SIDE};
use crate::problem::Count;
use crate::problems::walk::Layer;

const LANES: usize = 8;
/// The spare bits of a limb absorb the 4K additions of one move.
const LIMB_BITS: usize = 56;
/// A top limb up to this cannot carry out in one move.
pub const CLAMP: u64 = 1 << 48;

/// One bit for each block of a row.
type Blocks = u128;

const _: () = assert!(4 * MAX_REACH < 256 && MAX_SIDE <= LANES * Blocks::BITS as usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Clamped,
    Exact,
}

pub fn count(case: &LetterBoard) -> Count {
    let clamped = sweep(case, Width::Clamped, Arch::new());
    if clamped < CLAMP.into() { clamped } else { sweep(case, Width::Exact, Arch::new()) }
}

pub fn sweep(case: &LetterBoard, width: Width, arch: Arch) -> Count {
    let mut table = Table::new(case, case.word[0], width, arch);
    case.word[1..].iter().for_each(|&letter| table.advance(letter));
    table.total()
}

pub struct Table {
    width: Width,
    arch: Arch,
    layout: Layout,
    /// The board inside its margin.
    letters: Vec<u8>,
    /// By letter, then by row: the blocks that hold the letter.
    holding: Vec<Blocks>,
    current: Counts,
    previous: Counts,
}

/// Where a cell is once the board has its margin.
#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    columns: usize,
    reach: usize,
    stride: usize,
}

struct Counts {
    /// One plane for each limb, least significant first.
    limbs: Vec<Vec<u64>>,
    /// By row: the blocks that are not all zero.
    live: Vec<Blocks>,
}

impl Layout {
    fn at(self, row: usize, column: usize) -> usize {
        (self.reach + row) * self.stride + column
    }

    fn plane<T: Clone + Default>(self) -> Vec<T> {
        vec![T::default(); self.at(self.rows + self.reach, 0)]
    }
}

impl Table {
    pub fn new(case: &LetterBoard, first: u8, width: Width, arch: Arch) -> Self {
        let (rows, columns) = (case.board.rows, case.board.columns);
        let reach = case.reach.min(rows.max(columns));
        // The margin after a row is also the margin before the next.
        let stride = (columns + reach).next_multiple_of(LANES);
        let layout = Layout { rows, columns, reach, stride };

        let (mut letters, mut starts) = (layout.plane(), layout.plane());
        let mut holding = vec![0; ALPHABET.len() * rows];
        for row in 0..rows {
            for (block, cells) in case.board.row(row).chunks(LANES).enumerate() {
                for (at, &letter) in (layout.at(row, block * LANES)..).zip(cells) {
                    letters[at] = letter;
                    starts[at] = u64::from(letter == first);
                    holding[usize::from(letter - b'A') * rows + row] |= 1 << block;
                }
            }
        }
        let live = rows_holding(&holding, first).to_vec();
        let current = Counts { limbs: vec![starts], live };
        let previous = Counts { limbs: vec![layout.plane()], live: vec![0; rows] };
        Self { width, arch, layout, letters, holding, current, previous }
    }

    fn total(&self) -> Count {
        let live = || {
            let rows = self.current.live.iter().enumerate();
            rows.flat_map(|(row, &live)| ones(live).map(move |b| self.layout.at(row, b * LANES)))
        };
        from_limbs(
            self.current.limbs.iter().map(|plane| {
                live().map(|at| u128::from(block(plane, at).iter().sum::<u64>())).sum()
            }),
        )
    }

    #[inline(always)]
    fn add_move(&mut self, letter: u8) {
        let Self { width, layout, letters, holding, current, previous, .. } = self;
        mem::swap(current, previous);
        let mut top = [0; LANES];
        for (row, holding) in rows_holding(holding, letter).iter().enumerate() {
            // Blocks left from two layers ago are worked out too, which clears them.
            let due = holding & within_reach(&previous.live, row, layout.reach) | current.live[row];
            current.live[row] = 0;
            for index in ones(due) {
                let at = layout.at(row, index * LANES);
                let matches = block(letters, at).map(|held| if held == letter { !0 } else { 0 });
                let (mut carry, mut any) = ([0; LANES], [0; LANES]);
                let mut limb = [0; LANES];
                for (from, to) in iter::zip(&previous.limbs, &mut current.limbs) {
                    let sum = lanewise(carry, gather(from, at, *layout), |a, b| a + b);
                    let sum = lanewise(sum, matches, |sum, mask| sum & mask);
                    carry = sum.map(|sum| sum >> LIMB_BITS);
                    limb = match width {
                        Width::Clamped => sum.map(|sum| sum.min(CLAMP)),
                        Width::Exact => sum.map(|sum| sum % (1 << LIMB_BITS)),
                    };
                    to[at..][..LANES].copy_from_slice(&limb);
                    any = lanewise(any, limb, u64::max);
                }
                top = lanewise(top, limb, u64::max);
                current.live[row] |= Blocks::from(any != [0; LANES]) << index;
            }
        }
        if top.iter().any(|&limb| limb > CLAMP) {
            current.limbs.push(layout.plane());
            previous.limbs.push(layout.plane());
        }
    }
}

impl Layer for Table {
    fn advance(&mut self, letter: u8) {
        /// Has the compiler build `add_move` once for each instruction set.
        struct AddMove<'a>(&'a mut Table, u8);

        impl WithSimd for AddMove<'_> {
            type Output = ();

            #[inline(always)]
            fn with_simd<S: Simd>(self, _: S) {
                self.0.add_move(self.1);
            }
        }

        self.arch.dispatch(AddMove(self, letter));
    }

    fn arriving(&self, cell: usize) -> Count {
        let at = self.layout.at(cell / self.layout.columns, cell % self.layout.columns);
        from_limbs(self.current.limbs.iter().map(|plane| plane[at].into()))
    }
}

/// For each cell of the block at `at`, the sum over the cells one move away.
#[inline(always)]
fn gather(plane: &[u64], at: usize, layout: Layout) -> [u64; LANES] {
    let mut sum = [0; LANES];
    for distance in 1..layout.reach + 1 {
        for offset in [distance, distance * layout.stride] {
            let pair = lanewise(block(plane, at - offset), block(plane, at + offset), |a, b| a + b);
            sum = lanewise(sum, pair, |a, b| a + b);
        }
    }
    sum
}

/// The blocks of `row` that a move from a live block can end in.
#[inline(always)]
fn within_reach(live: &[Blocks], row: usize, reach: usize) -> Blocks {
    let vertical = &live[row.saturating_sub(reach)..live.len().min(row + reach + 1)];
    let sideways =
        (0..reach.div_ceil(LANES)).fold(live[row], |near, _| near | near << 1 | near >> 1);
    vertical.iter().fold(sideways, |near, live| near | live)
}

fn rows_holding(holding: &[Blocks], letter: u8) -> &[Blocks] {
    let rows = holding.len() / ALPHABET.len();
    &holding[usize::from(letter - b'A') * rows..][..rows]
}

#[inline(always)]
fn block<T: Copy>(plane: &[T], at: usize) -> [T; LANES] {
    *plane[at..].first_chunk().expect("the margin covers every move")
}

#[inline(always)]
fn lanewise(a: [u64; LANES], b: [u64; LANES], op: impl Fn(u64, u64) -> u64) -> [u64; LANES] {
    array::from_fn(|lane| op(a[lane], b[lane]))
}

#[inline(always)]
fn ones(blocks: Blocks) -> impl Iterator<Item = usize> {
    let rests = iter::successors(Some(blocks), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn from_limbs(limbs: impl DoubleEndedIterator<Item = u128>) -> Count {
    Count::from_big(limbs.rfold(BigUint::ZERO, |high, limb| (high << LIMB_BITS) + limb))
}
