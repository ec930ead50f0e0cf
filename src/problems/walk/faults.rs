//! Faults that a solution to more than one of the problems can have. Wrong on purpose.

mod flawed_memo;

use std::marker::PhantomData;

pub use flawed_memo::{
    Mistake, Output, crashing_if, keyed_by, moving, moving_if, printing, right_counts,
    searching_with,
};

use super::{Arrivals, JUDGE_MAX_ANSWER, Walk};
use crate::coded::Fault;

pub const fn fault<W>(
    name: &'static str,
    description: &'static str,
    run: fn(&W) -> Output,
) -> Fault<W> {
    Fault { name, description, run }
}

/// Whether the cells start with these letters. Each is a branch of its own, as in a hand-written
/// special case, so a fuzzer sees each step of its progress.
macro_rules! spells {
    ($cells:expr, $($letter:literal)+) => {{
        let mut cells = IntoIterator::into_iter($cells);
        $(std::hint::black_box(cells.next()) == Some(&$letter))&&+
    }};
}
pub(crate) use spells;

pub struct Faults<W>(PhantomData<W>);

impl<W: Walk> Faults<W> {
    pub const STAY_PUT: Fault<W> = fault("stay-put", "a move may stay in place", |case| {
        moving(case, |cell| case.moves(cell).chain([cell]))
    });

    pub const ROWS_FOR_COLUMNS: Fault<W> = fault(
        "rows-for-columns",
        "rows and columns are mixed up, so a wide grid is cut square",
        |case| {
            let (rows, columns) = (case.grid().rows, case.grid().columns);
            let square = case.with_grid(case.grid().select(0..rows, 0..rows.min(columns)));
            crashing_if(&square.expect("no side gets shorter than the other"), rows > columns)
        },
    );

    pub const MEMO_WITHOUT_POSITION: Fault<W> = fault(
        "memo-without-position",
        "the memo's key leaves out the position in the word",
        |case| keyed_by(case, |row, column, _| row << 10 | column),
    );

    pub const MARKER_ADDED: Fault<W> =
        fault("marker-added", "the -1 that marks \"no path\" is added into the sum", |case| {
            searching_with(case, Mistake::MarkerAdded)
        });

    pub const FIRST_START_ONLY: Fault<W> =
        fault("first-start-only", "only the first place to start is tried", |case| {
            searching_with(case, Mistake::FirstStartOnly)
        });

    pub const FIRST_MOVE_ONLY: Fault<W> =
        fault("first-move-only", "the search returns after the first move that matches", |case| {
            searching_with(case, Mistake::FirstMoveOnly)
        });

    pub const NO_REVISITS: Fault<W> =
        fault("no-revisits", "a path may not come back to a cell", |case| {
            searching_with(case, Mistake::NoRevisits)
        });

    pub const ONE_LETTER_MISSED: Fault<W> =
        fault("one-letter-missed", "words of one letter are never counted", |case| {
            printing(case, |word, count| if word.len() == 1 { 0 } else { count })
        });

    pub const NEWLINE_KEPT: Fault<W> =
        fault("newline-kept", "no path is ever found", |case| printing(case, |_, _| 0));

    pub const ALPHABET_ONE_SHORT: Fault<W> =
        fault("alphabet-one-short", "an array by letter has no room for the last letter", |case| {
            let last = W::ALPHABET.last();
            crashing_if(case, case.words().iter().flatten().any(|letter| Some(letter) == last))
        });

    pub const SIXTEEN_BITS: Fault<W> =
        fault("sixteen-bits", "counts are kept in 16-bit signed integers", |case| {
            printing(case, |_, count| count as i16)
        });

    pub const SINGLE_PRECISION: Fault<W> =
        fault("single-precision", "the answer is rounded to a 32-bit float", |case| {
            printing(case, |_, count| count as f32 as i64)
        });

    pub const NEEDLESS_MODULUS: Fault<W> =
        fault("needless-modulus", "the answer is taken modulo 1,000,000,007", |case| {
            printing(case, |_, count| count % 1_000_000_007)
        });

    pub const OVERFLOW_TRAPS: Fault<W> =
        fault("overflow-traps", "partial counts go into checked 32-bit integers", |case| {
            let overflows = |arrivals: &Arrivals<W>| arrivals.total() > JUDGE_MAX_ANSWER as f64;
            let arrivals = Arrivals::until(case, &case.words()[0], overflows);
            assert!(!overflows(&arrivals), "attempt to add with overflow");
            searching_with(case, Mistake::None)
        });

    pub const ZERO_MEANS_UNKNOWN: Fault<W> =
        fault("zero-means-unknown", "a stored 0 is taken for \"not computed\"", |case| {
            searching_with(case, Mistake::ZeroMeansUnknown)
        });

    pub const NO_MEMO: Fault<W> = fault("no-memo", "every path is walked to its end", |case| {
        searching_with(case, Mistake::NoMemo)
    });
}
