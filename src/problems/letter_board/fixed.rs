//! The `letter-board` cases that always run.

use super::LetterBoard;
use super::case::{JUDGE_REACH, JUDGE_SIDE, JUDGE_WORD};
use crate::problems::walk::generate::{dead_end, from_text, plant};
use crate::problems::walk::tangle::tangle;
use crate::problems::walk::{CORNERS, Grid};

const WRITTEN_OUT: &[(&str, &str)] = &[
    ("one-cell", "1 1 1/A/A"),
    ("nowhere-to-go", "1 1 5/Z/ZZ"),
    ("k-longer-than-the-board", "2 3 5/ABZ/ZBA/AZA"),
    ("jumps-in-one-row", "1 7 3/ABBZBBA/ABZBA"),
    ("jumps-in-one-column", "7 1 4/A/B/B/Z/A/B/A/ABZBA"),
    ("wide-board", "2 5 2/CABAC/BACAB/CABAC"),
    ("tall-board", "5 2 1/AB/BA/CB/BA/AC/ABACA"),
    (
        "answer-at-the-promise",
        "3 17 3/BBBAAAAZZZAZAABZB/AAAAAAAZZZAAAAAAA/BZAAAABZZZABAAZAA/AAAAAAAAAAAAB",
    ),
];

pub fn edge_cases() -> Vec<(String, LetterBoard)> {
    let mut cases = from_text(WRITTEN_OUT);
    let mut add = |name: String, case| cases.push((name.replace(' ', "-"), case));

    // 2×2 has 2^(L+1) paths and 1×3 has 3·2^(L−1): answers on and between powers of two.
    for (digits, len) in (2..).zip([4, 7, 10, 14, 17, 20, 24, 27]) {
        add(format!("answer of {digits} digits"), LetterBoard::uniform(1, 3, 2, len));
    }
    for bits in [31, 32, 47, 48, 49, 55, 56, 57, 63, 64, 104, 105, 112, 113, 160, 168] {
        add(format!("answer of 2^{bits}"), LetterBoard::uniform(2, 2, 1, bits - 1));
    }
    add("answer past 2^200".into(), LetterBoard::uniform(9, 17, JUDGE_REACH, JUDGE_WORD));
    add("K past a block of cells".into(), LetterBoard::uniform(3, 40, 19, 30));

    for reach in 1..=JUDGE_REACH {
        add(format!("80 letters at k{reach}"), winding(8 * reach + 1, 9 * reach + 1, reach, 3));
    }
    for (corner, name) in CORNERS.iter().enumerate() {
        add(
            format!("all limits ending {name}"),
            winding(JUDGE_SIDE, JUDGE_SIDE, JUDGE_REACH, corner),
        );
    }
    let mut backwards = winding(JUDGE_SIDE, JUDGE_SIDE, JUDGE_REACH, 3);
    backwards.word.reverse();
    add("all limits starting bottom right".into(), backwards);
    add("longest row".into(), LetterBoard::uniform(1, JUDGE_SIDE, JUDGE_REACH, 7));
    add("longest column".into(), LetterBoard::uniform(JUDGE_SIDE, 1, JUDGE_REACH, 7));

    // Short words crowd the cells, and long ones the positions. A memo may start at either end.
    let rng = &mut fastrand::Rng::with_seed(0);
    for (reach, len) in [(1, 24), (5, 8), (1, JUDGE_WORD), (2, JUDGE_WORD), (5, JUDGE_WORD)] {
        let mut case = tangle(&LetterBoard::uniform(JUDGE_SIDE, JUDGE_SIDE, reach, 1), len, rng);
        add(format!("tangle of {len} letters at k{reach}"), case.clone());
        if len == JUDGE_WORD {
            case.word.reverse();
            add(format!("reversed tangle at k{reach}"), case);
        }
    }

    add("dead end".into(), doomed(4, 4));
    add("dead end beside a path".into(), doomed_beside_a_path(4, 11));
    let mut backwards = doomed_beside_a_path(4, 11);
    backwards.word.reverse();
    add("dead start beside a path".into(), backwards);
    cases
}

pub fn slow_cases() -> Vec<(String, LetterBoard)> {
    let uniform = |len| LetterBoard::uniform(JUDGE_SIDE, JUDGE_SIDE, JUDGE_REACH, len);
    let mut dead_start = doomed(JUDGE_SIDE, JUDGE_SIDE);
    dead_start.word.reverse();
    let cases = [
        ("full-size-one-letter", uniform(5)),
        ("full-size-dead-end", doomed_beside_a_path(JUDGE_SIDE, JUDGE_SIDE)),
        ("full-size-dead-start", dead_start),
        ("largest-answer", uniform(JUDGE_WORD)),
    ];
    cases.map(|(name, case)| (name.into(), case)).into()
}

/// An 80-letter path in moves of exactly `reach`, to and fro, that ends in the given corner.
fn winding(rows: usize, columns: usize, reach: usize, corner: usize) -> LetterBoard {
    let stops = (columns - 1) / reach + 1;
    let from_corner = |step: usize| {
        let (lap, stop) = (step / stops, step % stops);
        let (down, across) =
            (lap * reach, if lap % 2 == 0 { stop } else { stops - 1 - stop } * reach);
        let row = if corner < 2 { down } else { rows - 1 - down };
        let column = if corner.is_multiple_of(2) { across } else { columns - 1 - across };
        row * columns + column
    };
    let path: Vec<_> = (0..JUDGE_WORD).rev().map(from_corner).collect();
    let (board, word) = plant::<LetterBoard>(rows, columns, &path);
    LetterBoard { reach, word, board }
}

/// Every path dies on the last letter.
fn doomed(rows: usize, columns: usize) -> LetterBoard {
    let word = dead_end(b'A', JUDGE_WORD, b'B');
    LetterBoard { reach: JUDGE_REACH, word, board: Grid::uniform(rows, columns, b'A') }
}

/// Like [`doomed`], but two cells and a `B` are walled off in the last corner, and do have paths.
fn doomed_beside_a_path(rows: usize, columns: usize) -> LetterBoard {
    let mut case = doomed(rows, columns);
    case.board = Grid::from_fn(rows, columns, |row, column| match (rows - row, columns - column) {
        (1, 1) => b'B',
        (1, 2) | (2, 2) => b'A',
        (..=7, ..=7) => b'Z',
        _ => b'A',
    });
    case
}
