//! Bottom up: for one letter after another, the crossings that arrive at each stone.
//!
//! A stone that holds the letter receives the running total of the opposite bridge so far.
//!
//! Time: O(n·L) additions. Memory: one layer, updated in place.

use std::mem;

use super::StoneBridges;
use crate::problems::walk::Layer;
use crate::task::Count;

pub fn count(case: &StoneBridges) -> Count {
    let mut table = Table::new(case, case.scroll[0]);
    case.scroll[1..].iter().for_each(|&letter| table.advance(letter));
    table.columns.iter().flat_map(|column| &column.paths).sum()
}

pub struct Table {
    columns: Vec<Column>,
}

/// The devil's stone and the angel's stone, side by side.
struct Column {
    letters: [u8; 2],
    paths: [Count; 2],
}

impl Table {
    pub fn new(case: &StoneBridges, first: u8) -> Self {
        let [devil, angel] = case.bridges();
        let column = |letters: [u8; 2]| Column {
            letters,
            paths: letters.map(|letter| u64::from(letter == first).into()),
        };
        Self { columns: devil.iter().zip(angel).map(|(&d, &a)| column([d, a])).collect() }
    }
}

impl Layer for Table {
    fn advance(&mut self, letter: u8) {
        let (mut on_devil, mut on_angel) = (Count::ZERO, Count::ZERO);
        let receive =
            |held: u8, paths: &Count| if held == letter { paths.clone() } else { Count::ZERO };
        for Column { letters: [devil, angel], paths } in &mut self.columns {
            let arriving = [receive(*devil, &on_angel), receive(*angel, &on_devil)];
            let [was_on_devil, was_on_angel] = mem::replace(paths, arriving);
            on_devil += &was_on_devil;
            on_angel += &was_on_angel;
        }
    }

    fn arriving(&self, stone: usize) -> Count {
        let stones = self.columns.len();
        self.columns[stone % stones].paths[stone / stones].clone()
    }
}
