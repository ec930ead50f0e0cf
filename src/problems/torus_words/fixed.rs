//! The `torus-words` cases that always run.

use itertools::iproduct;

use super::case::{ALPHABET, JUDGE_SIDE, JUDGE_WORD, JUDGE_WORDS};
use super::{LONG_WORD, TorusWords};
use crate::problems::walk::generate::{dead_end, from_text, plant};
use crate::problems::walk::{Grid, Walk, Word};

const WRITTEN_OUT: &[(&str, &str)] = &[
    ("wrap-top", "4 4 1/xaxx/xxxx/xxxx/xzxx/az"),
    ("wrap-bottom", "4 4 1/xzxx/xxxx/xxxx/xaxx/az"),
    ("wrap-left", "4 4 1/xxxx/axxz/xxxx/xxxx/az"),
    ("wrap-right", "4 4 1/xxxx/zxxa/xxxx/xxxx/az"),
    ("wrap-top-left", "3 3 1/axx/xxx/xxz/az"),
    ("wrap-top-right", "3 10 1/xxxxxxxxxa/xxxxxxxxxx/zxxxxxxxxx/az"),
    ("wrap-bottom-left", "10 3 1/xxz/xxx/xxx/xxx/xxx/xxx/xxx/xxx/xxx/axx/az"),
    ("wrap-bottom-right", "4 5 1/zxxxx/xxxxx/xxxxx/xxxxa/az"),
    ("diagonal-and-back", "4 4 1/xxxx/xaxx/xxbx/xxxx/ababa"),
    ("repeated-words", "3 3 5/aab/aba/caa/ab/cc/ab/cc/b"),
    ("word-and-reverse", "3 4 3/abca/bbac/cabb/abc/cba/ab"),
    ("no-paths", "3 3 2/aaa/aba/aaa/bb/z"),
    ("every-length", "3 3 5/aaa/aaa/aaa/aaaaa/a/aaa/aa/aaaa"),
];

pub fn edge_cases() -> Vec<(String, TorusWords)> {
    let mut cases = from_text(WRITTEN_OUT);
    let mut add = |name: &str, case| cases.push((name.into(), case));
    let full = |words| TorusWords::uniform(JUDGE_SIDE, JUDGE_SIDE, words);

    add("largest-answer", full(vec![vec![b'a'; JUDGE_WORD]]));
    add("most-words-smallest-grid", TorusWords::uniform(3, 3, vec![vec![b'a']; JUDGE_WORDS]));
    add("all-limits", scattered(ALPHABET.len()));
    // A memo by word must keep these apart, however it turns a word into a number.
    let mut short_words = scattered(ALPHABET.len());
    let pairs = iproduct!(ALPHABET, ALPHABET).map(|(&first, &second)| vec![first, second]);
    short_words.words = ALPHABET.iter().map(|&letter| vec![letter]).chain(pairs).collect();
    add("every-short-word", short_words);

    // A diagonal of a 9×10 torus passes over both borders, and 80 steps never meet a cell twice.
    let diagonal: Vec<_> = (0..LONG_WORD).map(|step| step % 9 * 10 + step % 10).collect();
    let (grid, word) = plant::<TorusWords>(9, 10, &diagonal);
    add("80-letters-wrapping", TorusWords { words: vec![word], grid });
    add("long-dead-end", full(vec![dead_end(b'a', LONG_WORD, b'b')]));
    // 4×4 has 2^(3L+1) paths, and 4×8 twice that.
    for (columns, len) in [(4, 10), (8, 10), (4, 21), (8, 21), (4, LONG_WORD)] {
        let case = TorusWords::uniform(4, columns, vec![vec![b'a'; len]]);
        add(&format!("answer-of-2^{}", 3 * len + columns / 4), case);
    }
    cases
}

pub fn slow_cases() -> Vec<(String, TorusWords)> {
    let full = |word: &dyn Fn(usize) -> Word| {
        TorusWords::uniform(JUDGE_SIDE, JUDGE_SIDE, (0..JUDGE_WORDS).map(word).collect())
    };
    let cases = [
        ("full-size-one-letter", full(&|_| vec![b'a'; JUDGE_WORD])),
        (
            "full-size-dead-ends",
            full(&|index| dead_end(b'a', JUDGE_WORD, ALPHABET[1 + index % 25])),
        ),
        ("full-size-two-letters", scattered(2)),
        ("full-size-four-letters", scattered(4)),
    ];
    cases.map(|(name, case)| (name.into(), case)).into()
}

/// Every limit at its maximum, in this many letters. The words take turns to end in each corner.
fn scattered(letters: usize) -> TorusWords {
    let rng = &mut fastrand::Rng::with_seed(letters as u64);
    let grid = Grid::uniform(JUDGE_SIDE, JUDGE_SIDE, 0).map(|_, _| ALPHABET[rng.usize(..letters)]);
    let mut case = TorusWords { words: Vec::new(), grid };
    for corner in case.grid.corners().into_iter().cycle().take(JUDGE_WORDS) {
        let mut path = case.random_path(JUDGE_WORD, Some(corner), rng);
        if path[0] == corner {
            path.reverse();
        }
        case.words.push(path.iter().map(|&cell| case.grid[cell]).collect());
    }
    case
}
