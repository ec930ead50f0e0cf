//! Known faults in solutions to `stone-bridges`. Wrong on purpose.

use itertools::Itertools;

use super::StoneBridges;
use super::case::{JUDGE_SCROLL, JUDGE_STONES};
use super::edges::strands_on_last_stone;
use crate::coded::Fault;
use crate::problems::walk::faults::{
    Faults, Mistake, Output, crashing_if, fault, keyed_by, moving, moving_if, searching_with,
    spells,
};
use crate::problems::walk::{Arrivals, Walk};
use crate::task::Printed;

pub static ALL: &[Fault<StoneBridges>] = &[
    fault("straight-across", "a move may cross without going forward", |case| {
        moving(case, |stone| case.moves(stone).chain([opposite(case, stone)]))
    }),
    fault("either-bridge", "a move may stay on the same bridge", |case| {
        moving(case, |stone| case.moves(stone).chain(case.moves(opposite(case, stone))))
    }),
    fault("never-crosses", "every move stays on the same bridge", |case| {
        moving(case, |stone| case.moves(opposite(case, stone)))
    }),
    fault("next-column-only", "no stone can be jumped over", |case| {
        moving_if(case, |from, to| case.gap(from, to) == 1)
    }),
    fault("next-column-skipped", "a move goes at least two columns forward", |case| {
        moving_if(case, |from, to| case.gap(from, to) > 1)
    }),
    fault("jump-at-most-64", "a move goes at most 64 columns forward", |case| {
        moving_if(case, |from, to| case.gap(from, to) <= 64)
    }),
    fault("devil-start-only", "every crossing starts on the devil bridge", |case| {
        Ok(starting_on_devil(case).printed())
    }),
    fault("devil-start-doubled", "the devil's crossings are doubled for the angel's", |case| {
        Ok((2 * starting_on_devil(case)).printed())
    }),
    fault(
        "else-if",
        "an angel stone is skipped when the devil stone has the same letter",
        |case| {
            without_stones(case, |stone| {
                stone >= case.stones() && case.bridges[stone] == case.bridges[opposite(case, stone)]
            })
        },
    ),
    fault("last-column-missed", "the last column is never stepped on", |case| {
        without_stones(case, |stone| stone % case.stones() == case.stones() - 1)
    }),
    Faults::MEMO_WITHOUT_POSITION,
    fault("key-stride-too-small", "the memo's key leaves room for 16 positions", |case| {
        keyed_by(case, |row, column, position| (row << 11) + (column << 4) + position)
    }),
    fault("key-masked", "the memo's key keeps six bits of the column", |case| {
        keyed_by(case, |row, column, position| (row * 64 + column % 64) * 20 + position)
    }),
    fault("key-too-narrow", "the memo's key is cut to 8 bits", |case| {
        keyed_by(case, |row, column, position| ((row * 100 + column) * 20 + position) % (1 << 8))
    }),
    Faults::MARKER_ADDED,
    Faults::FIRST_START_ONLY,
    Faults::FIRST_MOVE_ONLY,
    Faults::ONE_LETTER_MISSED,
    Faults::NEWLINE_KEPT,
    fault("last-stone", "the table has no entry for what comes after stone 100", |case| {
        crashing_if(case, case.stones() == JUDGE_STONES && strands_on_last_stone(case))
    }),
    fault("scroll-one-short", "there is room for 19 letters of the scroll", |case| {
        crashing_if(case, case.scroll.len() == JUDGE_SCROLL)
    }),
    Faults::SIXTEEN_BITS,
    Faults::SINGLE_PRECISION,
    Faults::NEEDLESS_MODULUS,
    Faults::OVERFLOW_TRAPS,
    Faults::ZERO_MEANS_UNKNOWN,
    Faults::NO_MEMO,
];

/// With five letters, it takes a dozen stones to be out of reach of chance.
pub static FOR_THE_FUZZER: &[Fault<StoneBridges>] = &[
    fault("chosen-row", "it crashes if the devil bridge starts with SNRSGNRISNRS", |case| {
        let devil = case.bridges.row(0);
        crashing_if(
            case,
            spells!(devil, b'S' b'N' b'R' b'S' b'G' b'N' b'R' b'I' b'S' b'N' b'R' b'S'),
        )
    }),
    fault("chosen-block", "it crashes if the bridges start with RSNRGS over NRSINR", |case| {
        let block = case.bridges.row(0).iter().interleave(case.bridges.row(1));
        crashing_if(
            case,
            spells!(block, b'R' b'N' b'S' b'R' b'N' b'S' b'R' b'I' b'G' b'N' b'S' b'R'),
        )
    }),
];

fn opposite(case: &StoneBridges, stone: usize) -> usize {
    (stone + case.stones()) % case.bridges.len()
}

/// Crossings alternate, so the bridge that one ends on tells which it started on.
fn starting_on_devil(case: &StoneBridges) -> u64 {
    let last = case.scroll.len() - 1;
    let arrivals = Arrivals::new(case, &case.scroll);
    let ends = arrivals.layer(last).iter().filter(|stop| stop.cell / case.stones() == last % 2);
    ends.map(|stop| stop.paths as u64).sum()
}

fn without_stones(case: &StoneBridges, missed: impl Fn(usize) -> bool) -> Output {
    let bridges = case.bridges.map(|stone, letter| if missed(stone) { b'?' } else { letter });
    searching_with(&StoneBridges { bridges, scroll: case.scroll.clone() }, Mistake::None)
}
