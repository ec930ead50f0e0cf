//! Turns a handful of choices into letters.
//!
//! A random word on a random grid has no path, and three solvers that print 0 have shown nothing.
//! So words are read off a path, and only then, sometimes, spoiled.

use fastrand::Rng;

use super::{Arrivals, Grid, Walk, Word};
use crate::task::{Draw, Scale};

/// A word is cut short once following it takes this many moves. The fixed cases go further.
const MAX_MOVES: usize = 60_000;

/// What a case is for. Left to chance, the three particular kinds would hardly ever come up.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Anything,
    /// The far ends of arrays: a whole word, with a path into a corner. Only a sparse grid leaves
    /// that cheap, and its answer within the judge's limit.
    Corner,
    /// An answer just under some power of two, half the time the judge's limit of 2³¹.
    Magnitude,
    /// Very many paths, which then die.
    DeadEnd,
}

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    /// The palette at random. With one letter, this is the densest case there is.
    Noise,
    /// The palette in rotation: stripes or a checkerboard.
    Stripes,
    /// A letter outside the palette, with the words' paths written over it.
    Planted,
}

impl Aim {
    fn draw(draw: &mut Draw) -> Self {
        use Aim::{Anything, Corner, DeadEnd, Magnitude};
        draw.choose(match draw.scale() {
            Scale::Small => &[Anything],
            Scale::Medium | Scale::Large => {
                &[Anything, Anything, Corner, Magnitude, Magnitude, DeadEnd]
            }
            Scale::Maximum => {
                &[Corner, Corner, Corner, Corner, Corner, Anything, Magnitude, DeadEnd]
            }
        })
    }

    /// The sizes of palette, and the fills, to choose from.
    fn looks(self) -> (&'static [usize], &'static [Fill]) {
        use Fill::{Noise, Planted, Stripes};
        match self {
            Self::Anything => {
                (&[1, 2, 2, 3, 4, 16, 26, 26], &[Noise, Noise, Stripes, Planted, Planted])
            }
            Self::Corner => (&[26], &[Planted, Planted, Noise]),
            Self::Magnitude | Self::DeadEnd => (&[1, 1, 2], &[Noise]),
        }
    }
}

/// A case shaped like `blank`, with words of about these lengths.
pub fn fill_in<W: Walk>(draw: &mut Draw, blank: &W, lengths: &[usize]) -> W {
    let (rng, aim) = (&mut draw.rng(), Aim::draw(draw));
    let mut letters = W::ALPHABET.to_vec();
    match draw.pick(0..=2) {
        0 => {}
        1 => letters.reverse(),
        _ => rng.shuffle(&mut letters),
    }
    let (palette_size, fill) = (draw.choose(aim.looks().0), draw.choose(aim.looks().1));
    let palette = &letters[..palette_size.min(letters.len())];
    let palette_and_one = &letters[..(palette_size + 1).min(letters.len())];
    let unused_letter = letters[letters.len() - 1];
    let mut grid = background(blank.grid(), fill, palette, unused_letter, rng);

    let corner = (aim == Aim::Corner || draw.one_in(2)).then(|| draw.choose(&grid.corners()));
    let paths: Vec<_> = lengths.iter().map(|&len| blank.random_path(len, corner, rng)).collect();
    if fill == Fill::Planted {
        paths.iter().flatten().for_each(|&cell| grid[cell] = any(palette, rng));
    }
    for _ in 0..draw.pick(0..=3) {
        let cell = draw.pick(0..=grid.len() - 1);
        grid[cell] = draw.choose(palette_and_one);
    }

    let mut words: Vec<Word> = Vec::with_capacity(lengths.len());
    for (path, &len) in paths.iter().zip(lengths) {
        let mut word: Word = path.iter().map(|&cell| grid[cell]).collect();
        if word.len() < len && rng.bool() {
            word.resize_with(len, || any(palette, rng));
        }
        words.push(word);
    }
    if let [word] = &mut words[..]
        && draw.scale() != Scale::Small
        && aim != Aim::Corner
    {
        let bits =
            if aim == Aim::Magnitude { draw.pick(8..=54).min(31) } else { f64::MAX_EXP as usize };
        let filled = blank.with(grid.clone(), vec![word.clone()]).expect("the shape is unchanged");
        word.truncate(affordable_length(&filled, 2_f64.powi(bits as i32) - 1.0));
    }
    match aim {
        Aim::Anything => vary(draw, &mut words, palette_and_one, rng),
        Aim::DeadEnd => words.iter_mut().for_each(|word| spoil(word, unused_letter, rng)),
        Aim::Corner | Aim::Magnitude => {}
    }
    blank.with(grid, words).expect("the shape is unchanged")
}

fn any(letters: &[u8], rng: &mut Rng) -> u8 {
    letters[rng.usize(..letters.len())]
}

fn background(blank: &Grid, fill: Fill, palette: &[u8], unused_letter: u8, rng: &mut Rng) -> Grid {
    match fill {
        Fill::Noise => blank.map(|_, _| any(palette, rng)),
        Fill::Stripes => {
            let (down, across) = (rng.usize(..4), rng.usize(..2));
            let stripe = |row, column| palette[(row * down + column * across) % palette.len()];
            Grid::from_fn(blank.rows, blank.columns, stripe)
        }
        Fill::Planted => Grid::uniform(blank.rows, blank.columns, unused_letter),
    }
}

/// How much of the word can be kept before it has more paths than `ceiling`, or is slow to solve.
fn affordable_length<W: Walk>(case: &W, ceiling: f64) -> usize {
    let too_many = |arrivals: &Arrivals<W>| arrivals.total() > ceiling;
    let enough = |arrivals: &Arrivals<W>| too_many(arrivals) || arrivals.moves_tried() > MAX_MOVES;
    let arrivals = Arrivals::until(case, &case.words()[0], enough);
    (arrivals.len() - usize::from(too_many(&arrivals))).max(1)
}

/// Makes dead ends, and words that repeat, reverse or cut short an earlier one.
fn vary(draw: &mut Draw, words: &mut [Word], letters: &[u8], rng: &mut Rng) {
    let spoiled_in_eight = draw.choose(&[0, 0, 2, 8]);
    let echoes_in_eight = draw.choose(&[0, 3, 8]);
    for index in 0..words.len() {
        if index > 0 && rng.u8(..8) < echoes_in_eight {
            let mut echo = words[rng.usize(..index)].clone();
            match rng.u8(..8) {
                0 | 1 => echo.reverse(),
                2 => echo.truncate(rng.usize(1..=echo.len())),
                _ => {}
            }
            words[index] = echo;
        } else if rng.u8(..8) < spoiled_in_eight {
            spoil(&mut words[index], any(letters, rng), rng);
        }
    }
}

/// Changes one letter: mostly the last, where the most paths are left to die.
fn spoil(word: &mut [u8], letter: u8, rng: &mut Rng) {
    let last = word.len() - 1;
    word[[last, last, 0, rng.usize(..=last)][rng.usize(..4)]] = letter;
}

/// Writes letters along `path` on a plain grid, and returns the grid and the word they spell. The
/// letters go round the alphabet, which leaves few other paths: a naive solver can finish.
pub fn plant<W: Walk>(rows: usize, columns: usize, path: &[usize]) -> (Grid, Word) {
    let mut letters = W::ALPHABET.to_vec();
    let mut grid = Grid::uniform(rows, columns, letters.remove(letters.len() / 2));
    path.iter().zip(letters.iter().cycle()).for_each(|(&cell, &letter)| grid[cell] = letter);
    let word = path.iter().map(|&cell| grid[cell]).collect();
    (grid, word)
}

/// `letter` over and over, and then `last`.
pub fn dead_end(letter: u8, len: usize, last: u8) -> Word {
    let mut word = vec![letter; len];
    word[len - 1] = last;
    word
}

/// Named cases from their text, with `/` for line breaks.
pub fn from_text<W: Walk>(cases: &[(&str, &str)]) -> Vec<(String, W)> {
    let parse = |text: &str| crate::coded::parse(text.replace('/', "\n").as_bytes());
    cases.iter().map(|(name, text)| (name.to_string(), parse(text).expect(name))).collect()
}
