//! Random inputs for the benchmarks. None comes from the generators or the fixed cases.

use fastrand::Rng;

pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";

fn line(rng: &mut Rng, letters: &str, len: usize) -> String {
    (0..len).map(|_| char::from(letters.as_bytes()[rng.usize(..letters.len())])).collect()
}

fn lines(rng: &mut Rng, letters: &str, len: usize, count: usize) -> String {
    (0..count).map(|_| line(rng, letters, len) + "\n").collect()
}

/// K = 5. The word ends in `ending`, which makes a dead end if the board does not have it.
pub fn board(rng: &mut Rng, letters: usize, side: usize, len: usize, ending: &str) -> String {
    let letters = &UPPER[..letters];
    let rows = lines(rng, letters, side, side);
    format!("{side} {side} 5\n{rows}{}{ending}\n", line(rng, letters, len - ending.len()))
}

/// Five-letter words, drawn from a list of `distinct` ones.
pub fn torus(rng: &mut Rng, letters: usize, side: usize, words: usize, distinct: usize) -> String {
    let letters = &LOWER[..letters];
    let (rows, list) = (lines(rng, letters, side, side), lines(rng, letters, 5, distinct));
    let asked: String = list.split_inclusive('\n').cycle().take(words).collect();
    format!("{side} {side} {words}\n{rows}{asked}")
}

pub fn bridges(rng: &mut Rng, letters: usize, stones: usize, len: usize) -> String {
    let letters = &"RINGS"[..letters];
    lines(rng, letters, len, 1) + &lines(rng, letters, stones, 2)
}
