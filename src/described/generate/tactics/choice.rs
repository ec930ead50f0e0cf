//! What a tactic is given, to choose one number or one string.

use std::sync::Arc;

use super::Vocabulary;
use crate::described::generate::assemble::Slot;
use crate::described::number::{Interval, Num};

/// Chooses a number under its argument.
pub type Below<'a> = &'a mut dyn FnMut(usize) -> usize;
/// How a name's numbers lie. What it returns is moved to the nearest that is allowed.
pub type Distribution = fn(&mut Pick) -> Num;
/// How a name's strings are made. One that is not allowed is replaced by a plain one.
pub type Spelling = fn(&mut Spell) -> Vec<char>;

pub struct Pick<'a> {
    pub slot: &'a Slot<'a>,
    /// The part of the slot's range that the case keeps to.
    pub window: Interval,
    /// The distribution's own, for this name in this case.
    pub memory: &'a mut Vec<Num>,
    /// Some of the case's numbers so far, of any name.
    pub earlier: &'a [Num],
    pub vocabulary: &'a Vocabulary,
    pub below: Below<'a>,
}

pub struct Spell<'a> {
    pub len: usize,
    /// Whether a string of some other length may do.
    pub is_len_free: bool,
    /// Those of the name's letters that the case uses. Some may be there more than once.
    pub letters: &'a [char],
    /// Some of the case's strings so far, of any name.
    pub earlier: &'a [Arc<str>],
    /// From the programs and the samples: those that have only the name's letters.
    pub words: &'a [String],
    pub below: Below<'a>,
}

impl Pick<'_> {
    pub fn one_in(&mut self, odds: usize) -> bool {
        (self.below)(odds) == 0
    }

    /// A toss that comes out alike for all of the name's values. They are numbered from 0 as made.
    pub fn kept_coin(&mut self, toss: usize) -> bool {
        if self.memory.len() == toss {
            let side = self.one_in(2);
            self.memory.push(side.into());
        }
        self.memory[toss] == Num::ONE
    }

    /// Anywhere in the window.
    pub fn any(&mut self) -> Num {
        evenly(&self.window, self.below)
    }

    /// Mostly the number itself, and else one of its two neighbours.
    pub fn about(&mut self, number: &Num) -> Num {
        number + &[0_i64, 0, 0, 1, -1][(self.below)(5)].into()
    }
}

impl Spell<'_> {
    pub fn letter(&mut self) -> char {
        self.letters[(self.below)(self.letters.len())]
    }

    pub fn any(&mut self, len: usize) -> Vec<char> {
        (0..len).map(|_| self.letter()).collect()
    }

    /// With one letter changed, added or dropped, or two swapped.
    pub fn edited(&mut self, mut text: Vec<char>) -> Vec<char> {
        let at = (self.below)(text.len() + 1);
        match (self.below)(4) {
            0 if at < text.len() => text[at] = self.letter(),
            1 if at < text.len() => _ = text.remove(at),
            2 if at + 1 < text.len() => text.swap(at, at + 1),
            _ => text.insert(at, self.letter()),
        }
        text
    }

    /// Often as it is, if that may do. Otherwise a part of it, or with letters around it.
    pub fn fitted(&mut self, text: Vec<char>) -> Vec<char> {
        if self.is_len_free && (self.below)(2) == 0 {
            return text;
        }
        let spare = text.len().abs_diff(self.len);
        let before = [0, spare, (self.below)(spare + 1)][(self.below)(3)];
        if text.len() >= self.len {
            return text[before..][..self.len].into();
        }
        [self.any(before), text, self.any(spare - before)].concat()
    }
}

pub fn evenly(range: &Interval, below: Below) -> Num {
    const CHUNK_DIGITS: usize = 9;
    let options = &range.width() + &Num::ONE;
    let offset = match options.to_usize() {
        Some(options) => below(options).into(),
        None => {
            let chunks = (0..=options.digits() / CHUNK_DIGITS + 1).map(|_| below(1_000_000_000));
            let any = chunks
                .fold(Num::ZERO, |high, chunk| &high.shifted(CHUNK_DIGITS as i32) + &chunk.into());
            any.mod_floor(&options).expect("there is an option")
        }
    };
    &range.low + &offset
}
