//! The edge cases of `letter-board`.

use super::LetterBoard;
use super::case::{JUDGE_REACH, JUDGE_SIDE, JUDGE_WORD};
use crate::coded::Problem;
use crate::problems::walk::{Arrivals, CORNERS, Extent, Grid, JUDGE_MAX_ANSWER, edges as shared};
use crate::task::{Answer, Edges};

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }
}

/// Which way a move goes, and how far.
pub fn heading(board: &Grid, from: usize, to: usize) -> (Direction, usize) {
    let apart = from.abs_diff(to);
    match (apart >= board.columns, to < from) {
        (true, true) => (Direction::Up, apart / board.columns),
        (true, false) => (Direction::Down, apart / board.columns),
        (false, true) => (Direction::Left, apart),
        (false, false) => (Direction::Right, apart),
    }
}

/// The cells that a move jumps over.
pub fn between(board: &Grid, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let stride = if from.abs_diff(to) >= board.columns { board.columns } else { 1 };
    (from.min(to) + stride..from.max(to)).step_by(stride)
}

/// What the counted paths do.
#[derive(Default)]
struct Seen {
    /// By direction.
    longest_move: [usize; 4],
    jumps_a_match: bool,
    steps_back: bool,
    /// The rows and the columns up to the furthest that a move ends in.
    extent: Extent,
    ends_in_corner: [bool; 4],
}

fn observe(case: &LetterBoard) -> Seen {
    let (board, mut seen) = (&case.board, Seen::default());
    let mut reached = vec![false; board.len()];
    let arrivals = Arrivals::new(case, &case.word);
    let complete = arrivals.complete(|_, from, to| {
        let (direction, distance) = heading(board, from, to);
        let longest = &mut seen.longest_move[direction as usize];
        *longest = distance.max(*longest);
        if distance > 1 && !seen.jumps_a_match {
            seen.jumps_a_match = between(board, from, to).any(|cell| board[cell] == board[to]);
        }
        reached[to] = true;
    });
    seen.extent = board.extent(&reached);
    seen.steps_back = arrivals.steps_back(&complete);
    seen.ends_in_corner = board.corners().map(|corner| complete.ends_on(corner));
    seen
}

pub fn declare(case: &LetterBoard, answer: &Answer, edges: &mut Edges) {
    let has_paths = !answer[0].is_zero();
    let seen = if has_paths { observe(case) } else { Seen::default() };
    let Grid { rows, columns, .. } = case.board;
    let longest = seen.longest_move.into_iter().max().unwrap_or(0);
    // Some counted path makes a move of exactly K, so K − 1 would give another answer.
    let decided_by = |reach| case.reach == reach && longest == reach;
    let longest_word = case.word.len() == JUDGE_WORD;

    for reach in 1..=JUDGE_REACH {
        edges.add(format_args!("K = {reach}"), decided_by(reach));
    }
    for reach in 1..=JUDGE_REACH {
        edges.add(format_args!("80 letters at K = {reach}"), longest_word && decided_by(reach));
    }
    let side = rows.max(columns);
    edges.add("K longer than the board", case.reach > side && longest == (side - 1).max(1));
    for (name, longest) in ["up", "down", "left", "right"].iter().zip(seen.longest_move) {
        edges.add(format_args!("a jump {name}"), longest > 1);
    }
    edges.add("a jump over a matching letter", seen.jumps_a_match);
    edges.add("a revisit", seen.steps_back);
    edges.add("a one-letter word", has_paths && case.word.len() == 1);

    let Extent { rows: rows_used, columns: columns_used } = seen.extent;
    let full_board = (rows, columns) == (JUDGE_SIDE, JUDGE_SIDE);
    edges.add("1×1", has_paths && side == 1);
    edges.add("one row", rows == 1 && longest > 0);
    edges.add("one column", columns == 1 && longest > 0);
    edges.add("wide", rows > 1 && columns_used > rows);
    edges.add("tall", columns > 1 && rows_used > columns);
    edges.add("100×100", full_board && seen.extent == Extent { rows, columns });
    let all_limits = full_board && longest_word && decided_by(JUDGE_REACH);
    for (corner, ends_there) in CORNERS.iter().zip(seen.ends_in_corner) {
        let hit = all_limits && ends_there && case.within_judge_limits(answer);
        edges.add(format_args!("all limits, ending {corner}"), hit);
    }

    shared::letters(case, answer, b"AZ", edges);
    shared::dead_ends(case, answer, edges);
    shared::magnitudes(answer, JUDGE_MAX_ANSWER, edges);
    shared::at_judge_max(answer, edges);
    shared::past_judge_max(answer, &[31, 32, 48, 56, 64, 128, 353], edges);
}
