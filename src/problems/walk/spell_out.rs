//! A small case from a fuzzer's bytes, with one byte for each cell and each letter.
//!
//! Every byte has a fixed place, whatever the sizes turn out to be. So changing one byte changes
//! one cell or one move, or adds or drops lines, and a fuzzer can work its way to an arrangement.

use super::{Extent, Grid, Walk, Word};
use crate::task::{Draw, Scale};

/// Most bytes stand for one of the first two letters, so that random bytes have many paths.
const FIRST_RARE_BYTE: usize = 128;
/// From here on, a word's byte is a letter and not a move, so the word may have no path.
const FIRST_LETTER_BYTE: usize = 224;

/// Whether the case should be made here, and not by the generator.
pub fn is_wanted(draw: &Draw) -> bool {
    draw.is_from_bytes() && draw.scale() == Scale::Small
}

/// A size from `min` to `max`. Three bytes in four give one of the least three.
pub fn size(draw: &mut Draw, min: usize, max: usize) -> usize {
    match byte(draw) {
        byte @ ..192 => max.min(min + byte / 64),
        byte => min + (byte - 192) * (max - min + 1) / 64,
    }
}

/// `blank` with its cells filled in. Bytes are read for all of `room`, of which it is a corner.
pub fn cells<W: Walk>(draw: &mut Draw, blank: &W, room: Extent) -> W {
    let letters = (0..room.rows * room.columns).map(|_| letter::<W>(byte(draw))).collect();
    let whole = Grid::new(room.rows, room.columns, letters);
    let grid = whole.select(0..blank.grid().rows, 0..blank.grid().columns);
    blank.with_grid(grid).expect("the shape is unchanged")
}

/// A word of at most `max_len` letters, read off a walk over the case's grid.
pub fn word<W: Walk>(draw: &mut Draw, case: &W, max_len: usize) -> Word {
    let grid = case.grid();
    let len = size(draw, 1, max_len);
    let mut cell = grid.cell(byte(draw) % grid.rows, byte(draw) % grid.columns);
    let mut word = Word::with_capacity(len);
    for position in 0..max_len {
        let byte = byte(draw);
        if position >= len {
            continue;
        }
        let moved = match position {
            0 => Some(cell),
            _ => case.moves(cell).nth(byte % case.moves(cell).count().max(1)),
        };
        cell = moved.unwrap_or(cell);
        let is_on_walk = moved.is_some() && byte < FIRST_LETTER_BYTE;
        word.push(if is_on_walk { grid[cell] } else { letter::<W>(byte) });
    }
    word
}

fn byte(draw: &mut Draw) -> usize {
    draw.pick(0..=u8::MAX.into())
}

fn letter<W: Walk>(byte: usize) -> u8 {
    W::ALPHABET[byte % if byte < FIRST_RARE_BYTE { 2 } else { W::ALPHABET.len() }]
}
