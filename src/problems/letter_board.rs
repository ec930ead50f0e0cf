//! `letter-board`: spell a word on a board, moving up to K cells in a straight line.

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

use std::time::Duration;

pub use case::LetterBoard;
use case::{ALPHABET, JUDGE_REACH, JUDGE_SIDE, JUDGE_WORD};
use itertools::{Itertools, iproduct};

use super::walk::{
    self, Extent, Grid, Layer, States, Walk, Word, boxed_send, generate, patterns, picture, shrink,
    spell_out,
};
use crate::coded::{Fault, Law, OutOfSteps, Problem, Relation, Steps, Symptom};
use crate::task::{Answer, Count, Detail, Draw, Edges, Input, InputError};

impl Problem for LetterBoard {
    const NAME: &str = "letter-board";
    const ALIAS: Option<&str> = Some("2186");
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const SAMPLES: &[(&str, &str)] = &[("4 4 1\nKAKT\nXEAS\nYRWU\nZBQP\nBREAK\n", "3")];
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

    fn tuned_table(&self) -> Option<Answer> {
        Some(tuned_table::count(self).into())
    }

    fn generate(draw: &mut Draw) -> Self {
        if spell_out::is_wanted(draw) {
            return Self::spelled_out(draw);
        }
        let stretch = if draw.beyond_judge() { 2 } else { 1 };
        let [rows, columns] = [(); 2].map(|()| draw.size(1..=JUDGE_SIDE * stretch));
        let reach = draw.pick(1..=JUDGE_REACH * stretch * stretch);
        let len = draw.size(1..=JUDGE_WORD * stretch);
        generate::fill_in(draw, &Self::uniform(rows, columns, reach, 1), &[len])
    }

    fn size(&self) -> usize {
        self.letters()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let nearer = (1..self.reach).map(|reach| Self { reach, ..self.clone() });
        let turned = [Grid::transposed, Grid::mirrored].into_iter();
        let turned = turned.filter_map(|turn| self.with_grid(turn(&self.board)));
        let wide = patterns::rectangles(1, 36).filter(|(rows, columns)| rows <= columns);
        let blanks = iproduct!(wide.collect_vec(), [self.reach.max(JUDGE_REACH), self.reach]);
        let blanks = blanks.dedup().map(|((rows, columns), reach)| {
            Self::uniform(rows, columns, reach, self.word.len().max(JUDGE_WORD))
        });
        shrink::in_order(self, nearer, turned, blanks)
    }

    fn within_judge_limits(&self, answer: &Answer) -> bool {
        self.has_judge_sizes() && walk::is_within_judge_max(answer)
    }

    fn all_of_size(size: usize) -> Option<impl Iterator<Item = Self> + Send> {
        let shapes = iproduct!(patterns::rectangles(1, size.saturating_sub(1)), 1..=JUDGE_REACH);
        Some(boxed_send(shapes.flat_map(move |((rows, columns), reach)| {
            let blank = Self::uniform(rows, columns, reach, 1);
            patterns::all_shaped(blank, vec![size - rows * columns])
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
        let Grid { rows, columns, .. } = self.board;
        let title = format!("{rows}×{columns} board, K = {}", self.reach);
        let arrow = |from, to| match edges::heading(&self.board, from, to) {
            (direction, 1) => direction.arrow().to_string(),
            (direction, distance) => format!("{}{distance}", direction.arrow()),
        };
        let legend = picture::Legend { title, row_names: None, arrow: &arrow };
        Some(picture::draw(self, &legend, detail))
    }
}

impl LetterBoard {
    fn spelled_out(draw: &mut Draw) -> Self {
        const ROOM: Extent = Extent { rows: 8, columns: 8 };
        const MAX_WORD: usize = 8;
        let rows = spell_out::size(draw, 1, ROOM.rows);
        let columns = spell_out::size(draw, 1, ROOM.columns);
        let blank = Self::uniform(rows, columns, draw.pick(1..=JUDGE_REACH), 1);
        let case = spell_out::cells(draw, &blank, ROOM);
        Self { word: spell_out::word(draw, &case, MAX_WORD), ..case }
    }

    /// One letter everywhere: the most paths that these sizes allow.
    fn uniform(rows: usize, columns: usize, reach: usize, len: usize) -> Self {
        Self { reach, word: vec![b'A'; len], board: Grid::uniform(rows, columns, b'A') }
    }
}

impl Walk for LetterBoard {
    const ALPHABET: &[u8] = ALPHABET;

    fn grid(&self) -> &Grid {
        &self.board
    }

    fn words(&self) -> &[Word] {
        std::slice::from_ref(&self.word)
    }

    fn with(&self, board: Grid, mut words: Vec<Word>) -> Option<Self> {
        Some(Self { reach: self.reach, word: words.pop()?, board })
    }

    fn moves(&self, cell: usize) -> impl Iterator<Item = usize> {
        naive::moves(self, cell)
    }

    fn first_layer(&self, letter: u8) -> impl Layer {
        tuned_table::Table::new(self, letter, tuned_table::Width::Exact, pulp::Arch::new())
    }

    fn reached(&self, word: &[u8]) -> States {
        tuned_table::reached(self, word.iter().copied().enumerate())
    }

    /// Moves can be undone, so a path can be finished from wherever the reversed word reaches.
    fn finishing(&self, word: &[u8]) -> States {
        tuned_table::reached(self, word.iter().copied().enumerate().rev())
    }

    fn leaving<'a>(&'a self, _: &'a [u8]) -> impl FnMut(usize, usize) -> Count {
        let mut memo = memo::Memo::new(self);
        move |cell, position| memo.leaving(cell, position)
    }
}
