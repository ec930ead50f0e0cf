//! Ways to make a case simpler.

use std::iter;

use itertools::{Itertools, chain, iproduct};

use super::generate::dead_end;
use super::patterns::pattern;
use super::{Arrivals, Grid, JUDGE_MAX_ANSWER, Walk, Word};
use crate::task::{runs, without_runs};

/// Among many words, only so many get passes of their own.
const WORDS_IN_FOCUS: usize = 16;

/// All of them, with a problem's own: cases with an `easier` rule, and `turned` ones. `blanks` are
/// for [`on_uniform_grids`]. The box keeps other crates from compiling the chain again.
pub fn in_order<'a, W: Walk>(
    case: &'a W,
    easier: impl IntoIterator<Item = W> + 'a,
    turned: impl IntoIterator<Item = W> + 'a,
    blanks: impl Iterator<Item = W> + 'a,
) -> Box<dyn Iterator<Item = W> + 'a> {
    let likely = chain!(smaller(case), easier, plainer(case), turned);
    Box::new(chain!(likely, smaller_twice(case), on_uniform_grids(case, blanks)))
}

/// Cases with fewer letters.
fn smaller<W: Walk>(case: &W) -> impl Iterator<Item = W> {
    let fewer_words = without_runs(case.words()).filter_map(|words| case.with_words(words));
    let along_paths = lazily(|| cropped_to_paths(case));
    let fewer_lines = grids_without_lines(case.grid()).filter_map(|grid| case.with_grid(grid));
    // The passes take turns, so that the bold steps of all come before the small steps of any.
    along_paths.chain(fewer_words.interleave(shorter_words(case).interleave(fewer_lines)))
}

/// Cases with as many letters, but earlier ones.
fn plainer<W: Walk>(case: &W) -> impl Iterator<Item = W> {
    let first = W::ALPHABET[0];
    let held = lazily(move || {
        let letters = case.words().iter().flatten().chain(case.grid().letters());
        letters.copied().chain([first]).unique().sorted().array_combinations()
    });
    let merged = held.flat_map(move |[low, high]| {
        let merge = case.renamed(|letter| if letter == high { low } else { letter });
        let in_grid = case.grid().map(|_, letter| if letter == high { low } else { letter });
        merge.into_iter().chain(case.with_grid(in_grid))
    });
    let alike = (case.words().iter().take(2))
        .filter_map(|word| case.with_words(vec![word.clone(); case.words().len()]));
    let all_first = iter::once_with(move || case.renamed(|_| first)).flatten();
    let word_letters = each_word(case, move |word| {
        runs(word.len()).map(move |run| {
            let mut word = word.clone();
            word[run].fill(first);
            word
        })
    });
    let cells = runs(case.grid().len()).take(64).filter_map(move |run| {
        case.with_grid(case.grid().map(|cell, old| if run.contains(&cell) { first } else { old }))
    });
    let renamed = iter::once_with(|| pattern(case));
    let denser = all_first.chain(merged).chain(word_letters).chain(cells);
    // Fewer kinds of letter mean more paths. On a large grid that is slow to try, and no clearer.
    alike.chain(renamed).chain(denser.take(if case.letters() <= 2000 { usize::MAX } else { 0 }))
}

/// Small cases that lose a letter of a word and change in another way too, where the loss alone
/// would hide the bug.
fn smaller_twice<W: Walk>(case: &W) -> impl Iterator<Item = W> {
    let worthwhile = case.letters() <= 24;
    let shorter = shorter_words(case).unique().take(if worthwhile { 12 } else { 0 });
    shorter.flat_map(|case| {
        let grid = case.grid();
        let plain = Grid::uniform(grid.rows, grid.columns, W::ALPHABET[0]);
        let grids = grids_without_lines(grid).chain([plain]);
        let relettered = each_word(&case, |word| {
            iproduct!(0..word.len(), &W::ALPHABET[..2])
                .map(|(at, &letter)| [&word[..at], &[letter], &word[at + 1..]].concat())
        });
        grids.filter_map(|grid| case.with_grid(grid)).chain(relettered).collect_vec()
    })
}

/// Trades grid for word, or word for grid. A bug that needs a big count is stuck wherever every
/// single cut lowers the count, yet a grid of one letter reaches that count with the fewest.
///
/// Each blank is such a grid, with the longest word worth trying on it.
fn on_uniform_grids<W: Walk>(case: &W, blanks: impl Iterator<Item = W>) -> impl Iterator<Item = W> {
    blanks.flat_map(move |blank| {
        let room =
            case.letters().saturating_sub(blank.grid().len() + 1).min(blank.words()[0].len());
        if room == 0 {
            return Vec::new();
        }
        let (letter, word) = (W::ALPHABET[0], &blank.words()[0][..room]);
        let arrivals = Arrivals::new(&blank, word);
        let richest = |ceiling: f64| {
            let allowed = (0..room).rev().filter(|&position| arrivals.paths(position) <= ceiling);
            allowed
                .max_by(|&a, &b| arrivals.paths(a).total_cmp(&arrivals.paths(b)))
                .map_or(1, |at| at + 1)
        };
        let (within_judge_max, most) = (richest(JUDGE_MAX_ANSWER as f64), richest(f64::INFINITY));
        let doomed = dead_end(letter, room.min(most + 1), W::ALPHABET[1]);
        let longest = (0..room).take_while(|&position| arrivals.paths(position) > 0.0).count();
        let lengths = [within_judge_max, most, longest].into_iter().dedup();
        (lengths.map(|len| vec![letter; len]).chain([doomed]))
            .filter_map(|word| blank.with_words(vec![word]))
            .collect()
    })
}

fn lazily<I: IntoIterator>(make: impl FnOnce() -> I) -> impl Iterator<Item = I::Item> {
    iter::once_with(make).flatten()
}

fn shorter_words<W: Walk>(case: &W) -> impl Iterator<Item = W> {
    let longest = case.words().iter().map(Vec::len).max().unwrap_or(0);
    let all_cut = [1, longest / 2, longest - 1].into_iter().filter_map(|len| {
        let cut = |word: &Word| word[..word.len().min(len.max(1))].to_vec();
        case.with_words(case.words().iter().map(cut).collect())
    });
    // Equal words lose the same letters, since a bug may depend on their being equal.
    let in_step = case.words().iter().take(WORDS_IN_FOCUS).duplicates().flat_map(move |repeated| {
        without_runs(repeated).filter_map(move |shorter| {
            let cut = |word: &Word| if word == repeated { &shorter } else { word }.clone();
            case.with_words(case.words().iter().map(cut).collect())
        })
    });
    all_cut.chain(in_step).chain(each_word(case, |word| without_runs(word)))
}

fn each_word<'a, W: Walk, I: Iterator<Item = Word>>(
    case: &'a W,
    variants: impl Fn(&'a Word) -> I,
) -> impl Iterator<Item = W> {
    case.words().iter().enumerate().take(WORDS_IN_FOCUS).flat_map(move |(index, word)| {
        variants(word).filter_map(move |variant| {
            let mut words = case.words().to_vec();
            words[index] = variant;
            case.with_words(words)
        })
    })
}

/// Rows and columns take turns, so that the long runs of both come before the short runs of either.
fn grids_without_lines(grid: &Grid) -> impl Iterator<Item = Grid> {
    let (rows, columns) = (grid.rows, grid.columns);
    let kept = |len| runs(len).skip(1).map(move |run| (0..run.start).chain(run.end..len));
    let fewer_rows = kept(rows).map(move |kept| grid.select(kept, 0..columns));
    let fewer_columns = kept(columns).map(move |kept| grid.select(0..rows, kept));
    fewer_rows.interleave(fewer_columns)
}

/// For the first few paths: just the lines it stands on, just the box around it, and just its
/// letters on a plain grid.
fn cropped_to_paths<W: Walk>(case: &W) -> Vec<W> {
    let (grid, word) = (case.grid(), &case.words()[0]);
    let complete = Arrivals::new(case, word).complete(|_, _, _| {});
    let spare = W::ALPHABET.iter().find(|letter| !word.contains(letter)).unwrap_or(&W::ALPHABET[0]);
    let crops = complete.paths(case).take(3).flat_map(|path| {
        let (rows, columns): (Vec<_>, Vec<_>) = path.iter().map(|&cell| grid.place(cell)).unzip();
        let [rows, columns] =
            [rows, columns].map(|at| at.into_iter().sorted().dedup().collect_vec());
        let span = |lines: &[usize]| lines[0]..=lines[lines.len() - 1];
        let boxed = grid.select(span(&rows), span(&columns));
        let alone = grid.map(|cell, letter| if path.contains(&cell) { letter } else { *spare });
        [grid.select(rows, columns), boxed, alone]
    });
    crops.filter_map(|grid| case.with_grid(grid)).collect()
}
