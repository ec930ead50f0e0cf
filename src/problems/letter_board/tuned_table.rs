//! The recurrence of `table.rs`, arranged for speed: letter by letter, the paths at each cell.
//!
//! A cell that holds the next letter receives the sum of the cells within reach. Three things make
//! that sum fast, and none changes it:
//!
//! - The board lies in one line with a margin of zeros, so a move is a fixed offset, and a *block*
//!   of eight cells is summed in vector lanes with no border cases.
//! - The same move is first made on one bit a cell, and only blocks that a path reaches are summed.
//! - Counts are first kept in one word and clamped. Since they are only ever added, a total under
//!   the clamp is exact. Otherwise the sweep is repeated with as many limbs as the counts need.
//!
//! Time: O(N·M·L·K) additions. Memory: two layers.

mod cells;

use std::{iter, mem};

use aligned_vec::{AVec, avec};
use cells::{Cells, LANES};
use num_bigint::BigUint;
use pulp::{Arch, Simd, WithSimd};

use super::LetterBoard;
use super::case::{ALPHABET, MAX_REACH};
use crate::problems::walk::{Layer, States};
use crate::task::Count;

/// The 8 spare bits of a limb absorb the 4K additions of one move.
const LIMB_BITS: usize = 56;
const _: () = assert!(4 * MAX_REACH < 256);
pub const CLAMP: u64 = 1 << LIMB_BITS;

#[derive(Clone, Copy)]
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
    table.total(case.board.len())
}

/// The cells that paths stand on after each of these letters, which come with their positions.
pub fn reached(case: &LetterBoard, letters: impl Iterator<Item = (usize, u8)>) -> States {
    let mut states = States::empty(case.word.len(), case.board.len());
    let mut table: Option<Table> = None;
    for (position, letter) in letters {
        table.iter_mut().for_each(|table| table.advance(letter));
        let Table { layout, current, .. } =
            table.get_or_insert_with(|| Table::new(case, letter, Width::Clamped, Arch::new()));
        for (row, cells) in states.at_mut(position).chunks_mut(layout.columns).enumerate() {
            for (at, reached) in iter::zip(layout.at(row, 0).., cells) {
                *reached = current.live.contains(at);
            }
        }
    }
    states
}

pub struct Table {
    width: Width,
    arch: Arch,
    layout: Layout,
    /// How far a move down or to the right can go in the line. Up and left are the same, backwards.
    offsets: Vec<usize>,
    /// By letter, one after another: the cells that hold it.
    holding: Cells,
    current: Counts,
    previous: Counts,
}

/// Where the cells are in the line.
#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    stride: usize,
    /// Before the first row, and after the last.
    margin: usize,
    len: usize,
}

impl Layout {
    fn at(self, row: usize, column: usize) -> usize {
        self.margin + row * self.stride + column
    }
}

type Plane = AVec<u64>;

struct Counts {
    /// One plane for each limb, least significant first.
    limbs: Vec<Plane>,
    /// The cells whose count is not zero, and the start of each block that has one.
    live: Cells,
    blocks: Vec<usize>,
}

impl Table {
    pub fn new(case: &LetterBoard, first: u8, width: Width, arch: Arch) -> Self {
        let (rows, columns) = (case.board.rows, case.board.columns);
        let (down, across) = (case.reach.min(rows - 1), case.reach.min(columns - 1));
        // The gap after a row is also the gap before the next.
        let stride = (columns + across).next_multiple_of(LANES);
        let margin = Cells::margin(across.max(down * stride));
        let len = (2 * margin + rows * stride).next_multiple_of(cells::WORD);
        let layout = Layout { columns, stride, margin, len };
        let offsets = (1..=across).chain((1..=down).map(|distance| distance * stride)).collect();

        let mut holding = Cells::new(ALPHABET.len() * len);
        for row in 0..rows {
            for (at, &letter) in iter::zip(layout.at(row, 0).., case.board.row(row)) {
                holding.insert(usize::from(letter - b'A') * len + at);
            }
        }
        let empty =
            || Counts { limbs: vec![avec![0; len]], live: Cells::new(len), blocks: Vec::new() };
        let (mut current, previous) = (empty(), empty());
        current.live.copy_part(&holding, usize::from(first - b'A'));
        current.live.list_blocks(&mut current.blocks);
        for &at in &current.blocks {
            current.limbs[0][at..][..LANES]
                .copy_from_slice(&current.live.lanes(at).map(|mask| mask & 1));
        }
        Self { width, arch, layout, offsets, holding, current, previous }
    }

    #[inline(always)]
    fn add_move(&mut self, letter: u8) {
        let Self { width, layout, offsets, holding, current, previous, .. } = self;
        mem::swap(current, previous);
        for plane in &mut current.limbs {
            current.blocks.iter().for_each(|&at| plane[at..][..LANES].fill(0));
        }
        current.live.reach_from(&previous.live, offsets, layout.margin);
        current.live.keep_part(holding, usize::from(letter - b'A'));
        current.live.list_blocks(&mut current.blocks);

        let mut top = [0; LANES];
        for &at in &current.blocks {
            let (live, mut carry, mut limb) = (current.live.lanes(at), [0; LANES], [0; LANES]);
            for (from, to) in iter::zip(&previous.limbs, &mut current.limbs) {
                let mut sum = gather(from, at, offsets, layout.margin);
                lanewise(&mut sum, &carry, u64::wrapping_add);
                lanewise(&mut sum, &live, |sum, mask| sum & mask);
                lanewise(&mut carry, &sum, |_, sum| sum >> LIMB_BITS);
                match width {
                    Width::Clamped => lanewise(&mut limb, &sum, |_, sum| sum.min(CLAMP)),
                    Width::Exact => lanewise(&mut limb, &sum, |_, sum| sum % CLAMP),
                }
                to[at..][..LANES].copy_from_slice(&limb);
            }
            lanewise(&mut top, &limb, |top, limb| top.max(limb % CLAMP));
        }

        match (width, top.into_iter().fold(0, u64::max)) {
            // Every live cell is at the clamp and will stay there, so the bits say it all.
            (Width::Clamped, 0) => current.limbs.clear(),
            // The top limb must leave room for the next move, which has nowhere else to carry to.
            (Width::Exact, top) if top >= CLAMP / 256 => {
                current.limbs.push(avec![0; layout.len]);
                previous.limbs.push(avec![0; layout.len]);
            }
            _ => {}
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

        if !self.current.blocks.is_empty() {
            self.arch.dispatch(AddMove(self, letter));
        }
    }

    fn arriving(&self, cell: usize) -> Count {
        let at = self.layout.at(cell / self.layout.columns, cell % self.layout.columns);
        let limbs = self.current.limbs.iter().map(|plane| plane[at]);
        if limbs.clone().all(|limb| limb == 0) {
            return Count::ZERO;
        }
        from_limbs(limbs.map(Into::into))
    }

    fn total(&self, _: usize) -> Count {
        let Counts { limbs, blocks, .. } = &self.current;
        if limbs.is_empty() && !blocks.is_empty() {
            return CLAMP.into();
        }
        let in_block = |plane: &Plane, at: usize| u128::from(block(plane, at).iter().sum::<u64>());
        from_limbs(limbs.iter().map(|plane| blocks.iter().map(|&at| in_block(plane, at)).sum()))
    }
}

/// For each cell of the block at `at`, the sum over the cells one move away.
#[inline(always)]
fn gather(plane: &[u64], at: usize, offsets: &[usize], margin: usize) -> [u64; LANES] {
    // Two sums, and one bounds check for both, keep the vector units fed.
    let (before, after) = (&plane[at - margin..][..margin + LANES], &plane[at..][..margin + LANES]);
    let (mut backwards, mut forwards) = ([0; LANES], [0; LANES]);
    for &offset in offsets {
        assert!(offset < margin);
        lanewise(&mut backwards, block(before, margin - offset), u64::wrapping_add);
        lanewise(&mut forwards, block(after, offset), u64::wrapping_add);
    }
    lanewise(&mut forwards, &backwards, u64::wrapping_add);
    forwards
}

#[inline(always)]
fn block(plane: &[u64], at: usize) -> &[u64; LANES] {
    plane[at..at + LANES].as_array().expect("it has that length")
}

#[inline(always)]
fn lanewise(left: &mut [u64; LANES], right: &[u64; LANES], op: impl Fn(u64, u64) -> u64) {
    for lane in 0..LANES {
        left[lane] = op(left[lane], right[lane]);
    }
}

fn from_limbs(limbs: impl DoubleEndedIterator<Item = u128>) -> Count {
    Count::from_big(limbs.rfold(BigUint::ZERO, |high, limb| (high << LIMB_BITS) + limb))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On 2×2, each cell has 2^moves paths.
    fn limbs_after(moves: usize, width: Width) -> usize {
        let mut table = Table::new(&LetterBoard::uniform(2, 2, 1, 1), b'A', width, Arch::new());
        (0..moves).for_each(|_| table.advance(b'A'));
        table.current.limbs.len()
    }

    #[test]
    fn limbs_are_kept_only_while_the_counts_need_them() {
        assert_eq!([47, 48, 103, 104].map(|moves| limbs_after(moves, Width::Exact)), [1, 2, 2, 3]);
        assert_eq!([55, 56].map(|moves| limbs_after(moves, Width::Clamped)), [1, 0]);
    }
}
