//! Known faults in solutions to `letter-board`. Wrong on purpose.

use itertools::iproduct;

use super::LetterBoard;
use super::case::{JUDGE_SIDE, JUDGE_WORD};
use super::edges::{between, heading};
use crate::coded::Fault;
use crate::problems::walk::faults::{
    Faults, Mistake, Output, crashing_if, fault, keyed_by, moving, moving_if, searching_with,
    spells,
};
use crate::problems::walk::{Arrivals, Grid};

const STRAIGHT: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub static ALL: &[Fault<LetterBoard>] = &[
    Faults::ROWS_FOR_COLUMNS,
    fault(
        "step-added",
        "the step is added to the position, not multiplied into the direction",
        |case| {
            let offset = |(down, right), step| (down + step - 1, right + step - 1);
            by_offsets(case, &STRAIGHT, offset, on_board)
        },
    ),
    Faults::STAY_PUT,
    fault("reach-one-short", "a move reaches K - 1 cells", |case| reaching(case, case.reach - 1)),
    fault("reach-one-long", "a move reaches K + 1 cells", |case| reaching(case, case.reach + 1)),
    fault("reach-ignored", "every move is one cell, whatever K is", |case| reaching(case, 1)),
    fault("reach-at-most-four", "no move is longer than four cells", |case| {
        reaching(case, case.reach.min(4))
    }),
    fault("reach-exact", "every move is exactly K cells", |case| {
        moving_if(case, |from, to| heading(&case.board, from, to).1 == case.reach)
    }),
    fault("stops-at-a-match", "a jump cannot pass over a matching letter", |case| {
        let board = &case.board;
        moving_if(case, |from, to| between(board, from, to).all(|cell| board[cell] != board[to]))
    }),
    fault("stops-at-a-mismatch", "a jump cannot pass over another letter", |case| {
        let board = &case.board;
        moving_if(case, |from, to| between(board, from, to).all(|cell| board[cell] == board[to]))
    }),
    fault("diagonals", "diagonal moves are allowed", |case| {
        let any: Vec<_> = iproduct!(-1..=1, -1..=1).filter(|&way| way != (0, 0)).collect();
        by_offsets(case, &any, scaled, on_board)
    }),
    fault(
        "negative-index-wraps",
        "a move over the top or left border comes back opposite",
        |case| {
            by_offsets(case, &STRAIGHT, scaled, |board, row, column| {
                let wrap = |at: isize, len: usize| if at < 0 { at + len as isize } else { at };
                on_board(board, wrap(row, board.rows), wrap(column, board.columns))
            })
        },
    ),
    Faults::NO_REVISITS,
    Faults::MEMO_WITHOUT_POSITION,
    fault("key-stride-too-small", "the memo's key leaves room for 64 positions", |case| {
        keyed_by(case, |row, column, position| (row << 13) + (column << 6) + position)
    }),
    fault("key-masked", "the memo's key keeps six bits of the column", |case| {
        keyed_by(case, |row, column, position| (row * 64 + column % 64) * 80 + position)
    }),
    fault("key-too-narrow", "the memo's key is cut to 16 bits", |case| {
        keyed_by(case, |row, column, position| ((row * 100 + column) * 80 + position) % (1 << 16))
    }),
    Faults::MARKER_ADDED,
    Faults::FIRST_START_ONLY,
    Faults::FIRST_MOVE_ONLY,
    Faults::ONE_LETTER_MISSED,
    Faults::NEWLINE_KEPT,
    Faults::ALPHABET_ONE_SHORT,
    fault("word-one-short", "there is room for 79 letters of the word", |case| {
        crashing_if(case, case.word.len() == JUDGE_WORD)
    }),
    fault("far-corner", "the table is read one past its very last entry", |case| {
        let (board, word) = (&case.board, &case.word);
        let full = board.len() == JUDGE_SIDE * JUDGE_SIDE && word.len() == JUDGE_WORD;
        let mut ends = full.then(|| Arrivals::new(case, word)).into_iter();
        let is_last = |end| end == board.len() - 1;
        crashing_if(case, ends.any(|arrivals| arrivals.cells(word.len() - 1).any(is_last)))
    }),
    Faults::SIXTEEN_BITS,
    Faults::SINGLE_PRECISION,
    Faults::NEEDLESS_MODULUS,
    Faults::OVERFLOW_TRAPS,
    Faults::ZERO_MEANS_UNKNOWN,
    Faults::NO_MEMO,
    fault("scans-every-cell", "each state looks at every cell of the board", |case| {
        searching_with(case, Mistake::ScansEveryCell)
    }),
];

pub static FOR_THE_FUZZER: &[Fault<LetterBoard>] = &[
    fault("chosen-row", "it crashes if the first row starts with DYNAMIC", |case| {
        crashing_if(case, spells!(case.board.row(0), b'D' b'Y' b'N' b'A' b'M' b'I' b'C'))
    }),
    fault("chosen-column", "it crashes if the first column starts with SEARCH", |case| {
        let column = case.board.letters().iter().step_by(case.board.columns);
        crashing_if(case, spells!(column, b'S' b'E' b'A' b'R' b'C' b'H'))
    }),
];

type Offset = (isize, isize);

fn reaching(case: &LetterBoard, reach: usize) -> Output {
    searching_with(&LetterBoard { reach, ..case.clone() }, Mistake::None)
}

/// Moves as they are usually written: a list of directions, and a loop over 1 to K.
fn by_offsets(
    case: &LetterBoard,
    directions: &[Offset],
    offset: fn(Offset, isize) -> Offset,
    land: fn(&Grid, isize, isize) -> Option<usize>,
) -> Output {
    moving(case, |cell| {
        let (row, column) = case.board.place(cell);
        iproduct!(directions, 1..=case.reach as isize).filter_map(move |(&direction, step)| {
            let (down, right) = offset(direction, step);
            land(&case.board, row as isize + down, column as isize + right)
        })
    })
}

fn scaled((down, right): Offset, step: isize) -> Offset {
    (down * step, right * step)
}

fn on_board(board: &Grid, row: isize, column: isize) -> Option<usize> {
    let (row, column) = (row.try_into().ok()?, column.try_into().ok()?);
    (row < board.rows && column < board.columns).then(|| board.cell(row, column))
}
