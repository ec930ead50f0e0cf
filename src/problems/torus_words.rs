//! `torus-words`: spell many words on a grid that wraps around, moving like a king.

mod case;
mod edges;
mod faults;
mod fixed;
mod laws;
mod memo;
mod naive;
mod sweep;
mod symptoms;
mod table;
mod tuned_table;

pub use case::TorusWords;
use case::{ALPHABET, JUDGE_SIDE, JUDGE_WORD, JUDGE_WORDS, MIN_SIDE};
use itertools::{Itertools, iproduct};

use super::walk::{
    Extent, Grid, Layer, Walk, Word, boxed_send, generate, patterns, picture, shrink, spell_out,
};
use crate::coded::{Fault, Law, OutOfSteps, Problem, Relation, Steps, Symptom};
use crate::task::{Answer, Count, Detail, Draw, Edges, Input, InputError, Scale};

/// The length that the solvers are held to beyond the judge's limits.
const LONG_WORD: usize = 80;

impl Problem for TorusWords {
    const NAME: &str = "torus-words";
    const ALIAS: Option<&str> = Some("20166");
    const MEMORY_LIMIT_MB: u64 = 512;
    const SAMPLES: &[(&str, &str)] = &[
        ("3 3 2\naaa\naba\naaa\naa\nbb\n", "56\n0"),
        ("3 4 3\nabcb\nbcaa\nabac\naba\nabc\ncab\n", "66\n32\n38"),
    ];
    const LAWS: &[Law<Self>] = laws::LAWS;
    const RELATIONS: &[Relation<Self>] = laws::RELATIONS;
    const FAULTS: &[Fault<Self>] = faults::ALL;
    const FUZZER_FAULTS: &[Fault<Self>] = faults::FOR_THE_FUZZER;
    const SYMPTOMS: &[Symptom<Self>] = symptoms::ALL;

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        Self::read(input)
    }

    fn naive(&self, steps: &mut Steps) -> Result<Answer, OutOfSteps> {
        naive::count(self, steps)
    }

    fn memo(&self) -> Answer {
        memo::count(self)
    }

    fn table(&self) -> Answer {
        table::count(self)
    }

    fn tuned_table(&self) -> Option<Answer> {
        Some(tuned_table::count(self))
    }

    fn generate(draw: &mut Draw) -> Self {
        if spell_out::is_wanted(draw) {
            return Self::spelled_out(draw);
        }
        let beyond = draw.beyond_judge();
        let side = MIN_SIDE..=if beyond { 2 * JUDGE_SIDE } else { JUDGE_SIDE };
        let [rows, columns] = [(); 2].map(|()| draw.size(side.clone()));
        let lengths = if beyond {
            vec![draw.size(1..=LONG_WORD)]
        } else {
            // A long list costs as much as a hundred cases, so it comes with full-size grids only.
            let full = rows.min(columns) >= JUDGE_SIDE - 1;
            let most = match draw.scale() {
                Scale::Small => 3,
                _ if full && draw.rarely(6) => JUDGE_WORDS,
                _ => 30,
            };
            let words = draw.size(1..=most);
            let longest = draw.size(2..=JUDGE_WORD);
            let (shortest, mut rng) = (draw.size(1..=longest), draw.rng());
            (0..words).map(|_| rng.usize(shortest..=longest)).collect()
        };
        generate::fill_in(draw, &Self::uniform(rows, columns, Vec::new()), &lengths)
    }

    fn size(&self) -> usize {
        self.letters()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let Grid { rows, columns, .. } = self.grid;
        let rotated = iproduct!(0..rows.min(4), 0..columns.min(4));
        let turned = rotated.map(|(top, left)| self.grid.rotated(top, left));
        let turned = turned.chain([self.grid.transposed()]).filter_map(|grid| self.with_grid(grid));
        let longest = vec![b'a'; self.words[0].len().max(JUDGE_WORD)];
        let blanks = patterns::rectangles(MIN_SIDE, 36)
            .map(move |(rows, columns)| Self::uniform(rows, columns, vec![longest.clone()]));
        shrink::in_order(self, [], turned, blanks)
    }

    fn within_judge_limits(&self, _: &Answer) -> bool {
        self.has_judge_sizes()
    }

    fn all_of_size(size: usize) -> Option<impl Iterator<Item = Self> + Send> {
        let shapes = patterns::rectangles(MIN_SIDE, size.saturating_sub(1));
        Some(boxed_send(shapes.flat_map(move |(rows, columns)| {
            word_lengths(size - rows * columns).flat_map(move |lengths| {
                patterns::all_shaped(Self::uniform(rows, columns, Vec::new()), lengths)
            })
        })))
    }

    fn pattern(&self) -> Self {
        patterns::pattern(self)
    }

    fn edges(&self, answer: &Answer, edges: &mut Edges) {
        edges::declare(self, answer, edges);
    }

    fn edge_cases() -> Vec<(String, Self)> {
        fixed::edge_cases()
    }

    fn sweep() -> Vec<(String, Self)> {
        sweep::cases()
    }

    fn slow_cases() -> Vec<(String, Self)> {
        fixed::slow_cases()
    }

    fn parts(&self) -> Vec<Self> {
        self.words.iter().filter_map(|word| self.with_words(vec![word.clone()])).collect()
    }

    fn summary(&self) -> Option<String> {
        Some(super::walk::summary(self))
    }

    fn picture(&self, detail: Detail) -> Option<String> {
        let title = format!("{}×{} torus", self.grid.rows, self.grid.columns);
        let arrow = |from, to| {
            let step = edges::Step::new(&self.grid, from, to);
            format!("{}{}", step.arrow(), if step.wraps == (0, 0) { "" } else { "wrap" })
        };
        let legend = picture::Legend { title, row_names: None, arrow: &arrow };
        Some(picture::draw(self, &legend, detail))
    }
}

/// Every way to cut a string of this many letters into words.
fn word_lengths(letters: usize) -> impl Iterator<Item = Vec<usize>> + Send {
    (1..letters).powerset().map(move |cuts| {
        let ends = [0].into_iter().chain(cuts).chain([letters]);
        ends.array_windows().map(|[start, end]| end - start).collect()
    })
}

impl TorusWords {
    fn spelled_out(draw: &mut Draw) -> Self {
        const ROOM: Extent = Extent { rows: 6, columns: 8 };
        const MAX_WORDS: usize = 3;
        let rows = spell_out::size(draw, MIN_SIDE, ROOM.rows);
        let columns = spell_out::size(draw, MIN_SIDE, ROOM.columns);
        let count = draw.pick(1..=MAX_WORDS);
        let case = spell_out::cells(draw, &Self::uniform(rows, columns, Vec::new()), ROOM);
        let words = (0..count).map(|_| spell_out::word(draw, &case, JUDGE_WORD)).collect();
        Self { words, ..case }
    }

    fn uniform(rows: usize, columns: usize, words: Vec<Word>) -> Self {
        Self { words, grid: Grid::uniform(rows, columns, b'a') }
    }
}

impl Walk for TorusWords {
    const ALPHABET: &[u8] = ALPHABET;

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn words(&self) -> &[Word] {
        &self.words
    }

    fn with(&self, grid: Grid, words: Vec<Word>) -> Option<Self> {
        (grid.rows.min(grid.columns) >= MIN_SIDE).then_some(Self { words, grid })
    }

    fn moves(&self, cell: usize) -> impl Iterator<Item = usize> {
        naive::moves(&self.grid, cell).into_iter()
    }

    fn first_layer(&self, letter: u8) -> impl Layer {
        let mut table = tuned_table::Table::new(&self.grid);
        table.start(letter);
        table
    }

    fn leaving<'a>(&'a self, word: &'a [u8]) -> impl FnMut(usize, usize) -> Count {
        let mut memo = memo::Memo::new(&self.grid, word);
        move |cell, position| memo.leaving(cell, position)
    }
}
