//! `stone-bridges`: spell a scroll from left to right, hopping between two bridges.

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

pub use case::StoneBridges;
use case::{ALPHABET, JUDGE_SCROLL, JUDGE_STONES};

use super::walk::{
    self, Extent, Grid, Layer, Walk, Word, boxed_send, generate, patterns, picture, shrink,
    spell_out,
};
use crate::coded::{Fault, Law, OutOfSteps, Problem, Relation, Steps, Symptom};
use crate::task::{Answer, Count, Detail, Draw, Edges, Input, InputError};

const BRIDGES: [&str; 2] = ["devil", "angel"];

impl Problem for StoneBridges {
    const NAME: &str = "stone-bridges";
    const ALIAS: Option<&str> = Some("2602");
    const SAMPLES: &[(&str, &str)] = &[
        ("RGS\nRINGSR\nGRGGNS\n", "3"),
        ("RINGS\nSGNIRSGNIR\nGNIRSGNIRS\n", "0"),
        ("GG\nGGGGRRRR\nIIIIGGGG\n", "16"),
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
        naive::count(self, steps).map(Answer::from)
    }

    fn memo(&self) -> Answer {
        memo::count(self).into()
    }

    fn table(&self) -> Answer {
        table::count(self).into()
    }

    fn generate(draw: &mut Draw) -> Self {
        if spell_out::is_wanted(draw) {
            return Self::spelled_out(draw);
        }
        let stretch = if draw.beyond_judge() { 2 } else { 1 };
        let len = draw.size(1..=JUDGE_SCROLL * stretch);
        // Mostly leave room for the scroll, or few cases would have a crossing.
        let fewest = if draw.one_in(8) { 1 } else { len };
        let stones = draw.size(fewest..=JUDGE_STONES * stretch);
        generate::fill_in(draw, &Self::uniform(stones, 1), &[len])
    }

    fn size(&self) -> usize {
        self.letters()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let longest = self.scroll.len().max(JUDGE_SCROLL);
        let blanks = (1..=JUDGE_STONES).map(move |stones| Self::uniform(stones, longest));
        shrink::in_order(self, [], self.swapped(), blanks)
    }

    fn within_judge_limits(&self, answer: &Answer) -> bool {
        self.has_judge_sizes() && walk::is_within_judge_max(answer)
    }

    fn all_of_size(size: usize) -> Option<impl Iterator<Item = Self> + Send> {
        Some(boxed_send((1..size.div_ceil(2)).flat_map(move |stones| {
            patterns::all_shaped(Self::uniform(stones, 1), vec![size - 2 * stones])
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

    fn summary(&self) -> Option<String> {
        Some(walk::summary(self))
    }

    fn picture(&self, detail: Detail) -> Option<String> {
        let title = format!("two bridges of length {}", self.stones());
        let arrow = |from, to| {
            let arrow = if from < to { '↘' } else { '↗' };
            match self.gap(from, to) {
                1 => arrow.to_string(),
                gap => format!("{arrow}{gap}"),
            }
        };
        let legend = picture::Legend { title, row_names: Some(&BRIDGES), arrow: &arrow };
        Some(picture::draw(self, &legend, detail))
    }
}

impl StoneBridges {
    fn spelled_out(draw: &mut Draw) -> Self {
        const ROOM: Extent = Extent { rows: 2, columns: 16 };
        const MAX_SCROLL: usize = 6;
        let blank = Self::uniform(spell_out::size(draw, 1, ROOM.columns), 1);
        let case = spell_out::cells(draw, &blank, ROOM);
        Self { scroll: spell_out::word(draw, &case, MAX_SCROLL), ..case }
    }

    /// One letter everywhere: the most crossings that these sizes allow.
    fn uniform(stones: usize, len: usize) -> Self {
        Self { scroll: vec![ALPHABET[0]; len], bridges: Grid::uniform(2, stones, ALPHABET[0]) }
    }

    fn swapped(&self) -> Option<Self> {
        self.with_grid(self.bridges.select([1, 0], 0..self.stones()))
    }

    /// How many columns a move goes forward.
    fn gap(&self, from: usize, to: usize) -> usize {
        to % self.stones() - from % self.stones()
    }
}

impl Walk for StoneBridges {
    const ALPHABET: &[u8] = ALPHABET;

    fn grid(&self) -> &Grid {
        &self.bridges
    }

    fn words(&self) -> &[Word] {
        std::slice::from_ref(&self.scroll)
    }

    fn with(&self, bridges: Grid, mut words: Vec<Word>) -> Option<Self> {
        (bridges.rows == 2).then_some(Self { scroll: words.pop()?, bridges })
    }

    fn moves(&self, stone: usize) -> impl Iterator<Item = usize> {
        naive::moves(&self.bridges, stone)
    }

    /// Moves cannot be undone here, so all the columns are chosen at once.
    fn random_path(&self, len: usize, end: Option<usize>, rng: &mut fastrand::Rng) -> Vec<usize> {
        let mut columns = rng.choose_multiple(0..self.stones(), len);
        columns.sort_unstable();
        let last = columns.len() - 1;
        match end.map(|stone| self.bridges.place(stone).1) {
            Some(0) => columns[0] = 0,
            Some(column) => columns[last] = column,
            None => {}
        }
        let bridges = (rng.usize(..2)..).map(|turn| turn % 2);
        bridges.zip(columns).map(|(bridge, column)| self.bridges.cell(bridge, column)).collect()
    }

    fn first_layer(&self, letter: u8) -> impl Layer {
        table::Table::new(self, letter)
    }

    fn leaving<'a>(&'a self, _: &'a [u8]) -> impl FnMut(usize, usize) -> Count {
        let mut memo = memo::Memo::new(self);
        move |stone, position| memo.leaving(stone, position)
    }
}
