//! The edge cases of `torus-words`.

use super::case::{JUDGE_SIDE, JUDGE_WORD, JUDGE_WORDS};
use super::{LONG_WORD, TorusWords};
use crate::problems::walk::{Arrivals, CORNERS, Grid, edges as shared};
use crate::task::{Answer, Count, Edges};

/// Among many words, only so many are looked at. An edge may go unseen, but is never made up.
const WORDS_IN_FOCUS: usize = 4;

const LARGEST_ANSWER: u64 = 409_600;

/// One move. Both pairs are (down, right), each -1, 0 or 1.
#[derive(Clone, Copy)]
pub struct Step {
    pub direction: (isize, isize),
    /// The borders that it crosses.
    pub wraps: (isize, isize),
}

impl Step {
    pub fn new(grid: &Grid, from: usize, to: usize) -> Self {
        let (from, to) = (grid.place(from), grid.place(to));
        let along = |from: usize, to: usize| match to as isize - from as isize {
            step @ -1..=1 => (step, 0),
            back => (-back.signum(), -back.signum()),
        };
        let (vertical, horizontal) = (along(from.0, to.0), along(from.1, to.1));
        Self { direction: (vertical.0, horizontal.0), wraps: (vertical.1, horizontal.1) }
    }

    pub fn arrow(self) -> char {
        ['↖', '↑', '↗', '←', '·', '→', '↙', '↓', '↘'][compass(self.direction)]
    }

    pub fn is_diagonal(self) -> bool {
        self.direction.0 != 0 && self.direction.1 != 0
    }
}

/// Numbers the nine (down, right) pairs in reading order.
fn compass((down, right): (isize, isize)) -> usize {
    (3 * down + right + 4) as usize
}

/// What the counted paths do.
#[derive(Default)]
struct Seen {
    /// By [`compass`].
    wraps: [bool; 9],
    diagonal: bool,
    steps_back: bool,
    long_path_wraps_both_ways: bool,
    longest_word_ends_in_corner: [bool; 4],
}

fn observe(case: &TorusWords, answer: &Answer) -> Seen {
    let (grid, mut seen) = (&case.grid, Seen::default());
    // Following a word costs more than solving it, so a short list gets one word followed.
    let followed = if case.words.len() < JUDGE_WORDS { 1 } else { WORDS_IN_FOCUS };
    for word in shared::spelled(case, answer).filter(|word| word.len() > 1).take(followed) {
        let arrivals = Arrivals::new(case, word);
        let complete = arrivals.complete(|_, from, to| {
            let step = Step::new(grid, from, to);
            seen.wraps[compass(step.wraps)] = true;
            seen.diagonal |= step.is_diagonal();
        });
        seen.steps_back = seen.steps_back || arrivals.steps_back(&complete);
        for (seen, corner) in seen.longest_word_ends_in_corner.iter_mut().zip(grid.corners()) {
            *seen |= word.len() == JUDGE_WORD && complete.ends_on(corner);
        }
        if word.len() == LONG_WORD
            && let Some(path) = complete.paths(case).next()
        {
            let wraps = || path.windows(2).map(|pair| Step::new(grid, pair[0], pair[1]).wraps);
            seen.long_path_wraps_both_ways |=
                wraps().any(|w| w.0 != 0) && wraps().any(|w| w.1 != 0);
        }
    }
    seen
}

pub fn declare(case: &TorusWords, answer: &Answer, edges: &mut Edges) {
    let TorusWords { words, grid } = case;
    let seen = observe(case, answer);
    let wraps = |way| seen.wraps[compass(way)];

    for (side, way) in [("top", (-1, 0)), ("bottom", (1, 0)), ("left", (0, -1)), ("right", (0, 1))]
    {
        edges.add(format_args!("wrapping over the {side}"), wraps(way));
    }
    for (corner, way) in CORNERS.iter().zip([(-1, -1), (-1, 1), (1, -1), (1, 1)]) {
        edges.add(format_args!("wrapping over the {corner}"), wraps(way));
    }
    edges.add("80 letters, wrapping both ways", seen.long_path_wraps_both_ways).beyond_judge();
    edges.add("a diagonal", seen.diagonal);
    edges.add("a revisit", seen.steps_back);

    let any_pair = |has_paths: bool, related: fn(&[u8], &[u8]) -> bool| {
        let focus =
            (0..words.len().min(WORDS_IN_FOCUS)).filter(|&at| answer[at].is_zero() != has_paths);
        focus.into_iter().any(|at| words[at + 1..].iter().any(|later| related(&words[at], later)))
    };
    edges.add("a repeated word with paths", any_pair(true, |a, b| a == b));
    edges.add("a repeated word without paths", any_pair(false, |a, b| a == b));
    edges.add(
        "a word and its reverse",
        any_pair(true, |a, b| a != b && a.iter().eq(b.iter().rev())),
    );
    for len in [1, JUDGE_WORD] {
        let hit = shared::spelled(case, answer).any(|word| word.len() == len);
        edges.add(format_args!("a {len}-letter word"), hit);
    }
    let most_words = words.len() == JUDGE_WORDS;
    edges.add("1000 words", most_words && !answer[JUDGE_WORDS - 1].is_zero());

    // Where a path crosses both borders, both sizes decide where it comes back in.
    let crosses =
        |border: fn(usize) -> usize| (0..9).any(|way| seen.wraps[way] && border(way) != 1);
    let wraps_both_ways = crosses(|way| way / 3) && crosses(|way| way % 3);
    let shape = (grid.rows, grid.columns);
    for (rows, columns) in [(3, 3), (3, JUDGE_SIDE), (JUDGE_SIDE, 3), (JUDGE_SIDE, JUDGE_SIDE)] {
        edges.add(format_args!("{rows}×{columns}"), shape == (rows, columns) && wraps_both_ways);
    }
    let all_limits = most_words
        && shape == (JUDGE_SIDE, JUDGE_SIDE)
        && words.iter().all(|word| word.len() == JUDGE_WORD);
    for (corner, ends_there) in CORNERS.iter().zip(seen.longest_word_ends_in_corner) {
        edges.add(format_args!("all limits, ending {corner}"), all_limits && ends_there);
    }

    shared::letters(case, answer, b"az", edges);
    let no_paths = answer.iter().all(Count::is_zero);
    let crowded =
        || Arrivals::new(case, &words[0]).paths(JUDGE_WORD - 2) >= (LARGEST_ANSWER / 16) as f64;
    edges.add("dead ends at all limits", all_limits && no_paths && crowded()).too_big_for_naive();
    let doomed = no_paths && shared::overflows_on_the_way(case);
    edges.add("dead end past 2^64", doomed).too_big_for_naive().beyond_judge();
    shared::magnitudes(answer, LARGEST_ANSWER, edges);
    edges.add("answer 409,600", answer.contains(&LARGEST_ANSWER.into()));
    shared::past_judge_max(answer, &[31, 32, 64, 128], edges);
}
