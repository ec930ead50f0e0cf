//! Random proposals, in one case's style.

use std::sync::Arc;

use super::graphs;
use crate::described::case::validate::fits_kind;
use crate::described::case::value::Value;
use crate::described::generate::assemble::{Chooser, Slot};
use crate::described::generate::tactics::shapes::Form;
use crate::described::generate::tactics::{Below, Pick, Spell, Style, Vocabulary, evenly};
use crate::described::language::model::{Aspect, Kind, ListId, Model, ROOT, Shape};
use crate::described::number::{Interval, Num};

const TRIES_OF_A_CASE: u32 = 4;
const TRIES_OF_A_ROW: u32 = 16;
/// So many of a case's first numbers and strings are there for later ones to echo.
const REMEMBERED: usize = 24;

pub struct Random<'a> {
    model: &'a Model,
    vocabulary: &'a Vocabulary,
    style: &'a Style,
    below: Below<'a>,
    /// By name: its radius, unless that covers its whole range.
    radii: Vec<Option<&'a Num>>,
    /// By name: what its distribution keeps.
    memories: Vec<Vec<Num>>,
    numbers: Vec<Num>,
    strings: Vec<Arc<str>>,
}

impl<'a> Random<'a> {
    pub fn new(
        model: &'a Model,
        vocabulary: &'a Vocabulary,
        style: &'a Style,
        below: Below<'a>,
    ) -> Self {
        let memories = vec![Vec::new(); model.variables.len()];
        let names = style.names.iter().zip(&model.variables);
        let radii = names
            .map(|(name_style, variable)| {
                Some(&name_style.radius).filter(|&it| *it < variable.width())
            })
            .collect();
        Self {
            model,
            vocabulary,
            style,
            below,
            radii,
            memories,
            numbers: Vec::new(),
            strings: Vec::new(),
        }
    }

    /// The part of the slot's range that the style keeps to. It grows with each failed try.
    fn window(&self, slot: &Slot) -> Interval {
        let (name_style, variable) = (&self.style.names[slot.var], &self.model.variables[slot.var]);
        let mut window = slot.range.clone();
        if let Some(radius) = self.radii[slot.var] {
            let radius = match slot.attempt {
                0 => radius.clone(),
                attempt if variable.is_size => radius + &(attempt as usize).into(),
                attempt => &(radius + &Num::ONE) * &(1_usize << attempt.min(40)).into(),
            };
            let anchor = slot.range.nearest_zero();
            window.raise_low(&anchor - &radius);
            window.lower_high(&anchor + &radius);
        }
        if slot.is_shared && name_style.is_fair && slot.rows_left > 0 && slot.attempt == 0 {
            // Twice an even share, so that on average the whole is used.
            let share = |whole: Num| whole.divided_by(slot.rows_left / 2 + 1).max(Num::ONE);
            match variable.trend {
                Some(trend) if trend.rising => {
                    window.lower_high(&window.low + &share(window.width()))
                }
                Some(_) => window.raise_low(&window.high - &share(window.width())),
                // Only a sum that is running short has cut the name's own range.
                None if slot.range.high < variable.range.in_units(variable.decimals()).high => {
                    window.lower_high(&window.low + &share(slot.range.width()));
                }
                None => {}
            }
        }
        window
    }

    /// How many of a letter a string gets. If few are allowed, they are shared out among the rows.
    fn letter_count(&mut self, slot: &Slot) -> Num {
        let (range, rows) = (&slot.range, if slot.is_shared { slot.rows_left + 1 } else { 1 });
        let most = evenly(&Interval::new(Num::ZERO, range.width()), self.below);
        match range.width().to_usize() {
            Some(width @ ..=2) if rows > 1 => {
                &range.low + &(0..width).filter(|_| (self.below)(rows) == 0).count().into()
            }
            _ => &range.low + &most,
        }
    }

    /// `None` if the style's way gives no string that the name can have.
    fn spelled(&mut self, slot: &Slot, len: usize) -> Option<String> {
        let (name_style, variable) = (&self.style.names[slot.var], &self.model.variables[slot.var]);
        let text = String::from_iter((name_style.spelling)(&mut Spell {
            len,
            is_len_free: variable.exact_length.is_none(),
            letters: Some(&*name_style.letters).filter(|it| !it.is_empty() && slot.attempt == 0)?,
            earlier: &self.strings,
            words: self.vocabulary.words.get(slot.var).map_or(&[], Vec::as_slice),
            below: self.below,
        }));
        (slot.range.contains(&text.chars().count().into()) && fits_kind(variable, &text))
            .then_some(text)
    }
}

impl Chooser for Random<'_> {
    fn tries(&self, list: ListId) -> u32 {
        if list == ROOT { TRIES_OF_A_CASE } else { TRIES_OF_A_ROW }
    }

    fn number(&mut self, slot: &Slot) -> Num {
        if let Aspect::Count(_) = slot.aspect {
            return self.letter_count(slot);
        }
        let window = self.window(slot);
        if slot.attempt > 0 {
            return evenly(&window, self.below);
        }
        let Self { vocabulary, memories, numbers, below, .. } = self;
        let mut pick = Pick {
            slot,
            window,
            memory: &mut memories[slot.var],
            earlier: numbers,
            vocabulary,
            below,
        };
        let number = (self.style.names[slot.var].distribution)(&mut pick);
        if numbers.len() < REMEMBERED {
            numbers.push(slot.range.clamp(number.clone()));
        }
        number
    }

    fn text(&mut self, slot: &Slot, len: usize) -> String {
        let variable = &self.model.variables[slot.var];
        let text = self.spelled(slot, len).unwrap_or_else(|| {
            match (&variable.kind, variable.alphabet()) {
                (Kind::Pattern(pattern), _) => pattern.example(len, self.below),
                (_, letters) => (0..len).map(|_| letters[(self.below)(letters.len())]).collect(),
            }
        });
        if self.strings.len() < REMEMBERED {
            self.strings.push(text.as_str().into());
        }
        text
    }

    fn among(&mut self, slot: &Slot, options: &[Value]) -> Option<Value> {
        let most = if slot.attempt == 0 { self.style.names[slot.var].options } else { usize::MAX };
        options.get((self.below)(options.len().min(most).max(1))).cloned()
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.below)(limit)
    }

    fn edges(&mut self, shape: Shape, vertices: usize, edges: usize) -> Option<Vec<[usize; 2]>> {
        let form = self.style.form.unwrap_or_else(|| Form::any(self.below));
        graphs::random(shape, vertices, edges, form, self.below)
    }
}
