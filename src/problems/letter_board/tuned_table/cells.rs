//! A set of the table's cells, one bit each.

use std::iter;

/// The cells in a block.
pub const LANES: usize = 8;
/// The cells in a word of the set.
pub const WORD: usize = 64;

pub struct Cells(Vec<u64>);

impl Cells {
    /// `len` is a multiple of [`WORD`].
    pub fn new(len: usize) -> Self {
        Self(vec![0; len / WORD])
    }

    /// The margin that [`reach_from`](Self::reach_from) needs for offsets up to `furthest`.
    pub fn margin(furthest: usize) -> usize {
        (furthest + 1).next_multiple_of(WORD)
    }

    #[inline(always)]
    pub fn insert(&mut self, at: usize) {
        self.0[at / WORD] |= 1 << (at % WORD);
    }

    pub fn contains(&self, at: usize) -> bool {
        self.0[at / WORD] >> (at % WORD) & 1 == 1
    }

    /// Becomes the `index`th of the equally long sets that lie in `whole`.
    pub fn copy_part(&mut self, whole: &Self, index: usize) {
        self.0.fill(!0);
        self.keep_part(whole, index);
    }

    /// Keeps the cells that are also in the `index`th of the equally long sets that lie in `whole`.
    #[inline(always)]
    pub fn keep_part(&mut self, whole: &Self, index: usize) {
        let part = &whole.0[index * self.0.len()..];
        iter::zip(&mut self.0, part).for_each(|(word, kept)| *word &= kept);
    }

    /// Becomes the cells that are one of `offsets` before or after a cell of `from`.
    #[inline(always)]
    pub fn reach_from(&mut self, from: &Self, offsets: &[usize], margin: usize) {
        let inner = margin / WORD..self.0.len() - margin / WORD;
        let words = &mut self.0[inner];
        words.fill(0);
        for offset in offsets {
            for start in [margin - offset, margin + offset] {
                let (low, shift) = (&from.0[start / WORD..], start % WORD);
                for (word, (low, high)) in iter::zip(&mut *words, iter::zip(low, &low[1..])) {
                    // In two steps, since a shift by 64 is not allowed.
                    *word |= low >> shift | high << 1 << (WORD - 1 - shift);
                }
            }
        }
    }

    /// Lists the first cell of each block that has a member.
    #[inline(always)]
    pub fn list_blocks(&self, blocks: &mut Vec<usize>) {
        // Each block is written down and kept only if it counts: a branch would be mispredicted.
        blocks.resize(self.0.len() * (WORD / LANES), 0);
        let mut listed = 0;
        for (index, word) in self.0.iter().enumerate() {
            for (block, members) in word.to_le_bytes().into_iter().enumerate() {
                blocks[listed] = index * WORD + block * LANES;
                listed += usize::from(members != 0);
            }
        }
        blocks.truncate(listed);
    }

    /// For the block at `at`: all ones in the lanes of members, and zero in the others.
    #[inline(always)]
    pub fn lanes(&self, at: usize) -> [u64; LANES] {
        let mut lanes = [self.0[at / WORD] >> (at % WORD); LANES];
        for (lane, members) in lanes.iter_mut().enumerate() {
            *members = if *members & 1 << lane == 0 { 0 } else { !0 };
        }
        lanes
    }
}
