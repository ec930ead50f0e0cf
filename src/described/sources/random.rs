//! Random proposals, in one case's style.

use super::graphs;
use super::style::{Below, Spread, Style, any_magnitude};
use crate::described::build::{Slot, Source};
use crate::described::model::{Aspect, Kind, ListId, Model, ROOT, Shape};
use crate::described::values::{Interval, Num, Value};

const TRIES_OF_A_CASE: u32 = 4;
const TRIES_OF_A_ROW: u32 = 16;
const PALETTE_SIZE: usize = 3;

pub struct Random<'a> {
    model: &'a Model,
    style: &'a Style,
    below: Below<'a>,
    /// By name: the values that its spread comes back to.
    recent: Vec<Vec<Num>>,
}

impl<'a> Random<'a> {
    pub fn new(model: &'a Model, style: &'a Style, below: Below<'a>) -> Self {
        Self { model, style, below, recent: vec![Vec::new(); model.variables.len()] }
    }

    /// The part of the slot's range that the style keeps to. It grows with each failed try.
    fn window(&self, slot: &Slot) -> Interval {
        let (habit, variable) = (&self.style.habits[slot.var], &self.model.variables[slot.var]);
        let reach = match slot.attempt {
            0 => habit.reach.clone(),
            attempt if variable.is_size => &habit.reach + &(attempt as usize).into(),
            attempt => &(&habit.reach + &Num::ONE) * &(1_usize << attempt.min(40)).into(),
        };
        let (anchor, mut window) = (slot.range.nearest_zero(), slot.range.clone());
        window.raise_low(&anchor - &reach);
        window.lower_high(&anchor + &reach);
        if slot.is_shared && habit.is_fair && slot.rows_left > 0 && slot.attempt == 0 {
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

    fn evenly(&mut self, range: &Interval) -> Num {
        const CHUNK_DIGITS: usize = 9;
        let options = &range.width() + &Num::ONE;
        let offset = match options.to_usize() {
            Some(options) => (self.below)(options).into(),
            None => {
                let chunks =
                    (0..=options.digits() / CHUNK_DIGITS + 1).map(|_| (self.below)(1_000_000_000));
                let any = chunks.fold(Num::ZERO, |high, chunk| {
                    &high.shifted(CHUNK_DIGITS as i32) + &chunk.into()
                });
                any.mod_floor(&options).expect("there is an option")
            }
        };
        &range.low + &offset
    }

    /// How many of a letter a string gets. If few are allowed, they are shared out among the rows.
    fn letter_count(&mut self, slot: &Slot) -> Num {
        let (range, rows) = (&slot.range, if slot.is_shared { slot.rows_left + 1 } else { 1 });
        let most = self.evenly(&Interval::new(Num::ZERO, range.width()));
        match range.width().to_usize() {
            Some(width @ ..=2) if rows > 1 => {
                &range.low + &(0..width).filter(|_| (self.below)(rows) == 0).count().into()
            }
            _ => &range.low + &most,
        }
    }

    fn spread(&mut self, slot: &Slot, window: &Interval) -> Num {
        let spread = self.style.habits[slot.var].spread;
        let along = |index: usize| {
            (&window.width() * &index.into()).divided_by((slot.index + slot.rows_left).max(1))
        };
        let is_alone = slot.index + slot.rows_left == 0;
        let recent = self.recent[slot.var].len();
        match spread {
            _ if slot.attempt > 0 => self.evenly(window),
            Spread::Least => window.low.clone(),
            Spread::Greatest => window.high.clone(),
            Spread::Rising if !is_alone => &window.low + &along(slot.index),
            Spread::Falling if !is_alone => &window.high - &along(slot.index),
            Spread::Ends => match (self.below)(6) {
                0 | 1 => window.low.clone(),
                2 | 3 => window.high.clone(),
                4 => &window.low + &Num::ONE,
                _ => &window.high - &Num::ONE,
            },
            Spread::AnyMagnitude => {
                let (anchor, reach) =
                    (window.nearest_zero(), any_magnitude(&window.width(), self.below));
                self.evenly(&Interval::new(
                    window.clamp(&anchor - &reach),
                    window.clamp(&anchor + &reach),
                ))
            }
            Spread::Palette if recent == PALETTE_SIZE => {
                self.recent[slot.var][(self.below)(recent)].clone()
            }
            Spread::NearPrevious if recent > 0 => {
                let step = self.evenly(&Interval::new(-2_i64, 2_i64));
                let previous = &mut self.recent[slot.var][0];
                *previous = window.clamp(&*previous + &step);
                previous.clone()
            }
            Spread::Palette | Spread::NearPrevious => {
                let value = self.evenly(window);
                self.recent[slot.var].push(value.clone());
                value
            }
            Spread::Even | Spread::Rising | Spread::Falling => self.evenly(window),
        }
    }
}

impl Source for Random<'_> {
    fn tries(&self, list: ListId) -> u32 {
        if list == ROOT { TRIES_OF_A_CASE } else { TRIES_OF_A_ROW }
    }

    fn number(&mut self, slot: &Slot) -> Num {
        if let Aspect::Count(_) = slot.aspect {
            return self.letter_count(slot);
        }
        let window = self.window(slot);
        window.clamp(self.spread(slot, &window))
    }

    fn text(&mut self, slot: &Slot, len: usize) -> String {
        let letters = match &self.model.variables[slot.var].kind {
            Kind::Pattern(pattern) => return pattern.example(len, self.below),
            Kind::Letters(alphabet) if slot.attempt > 0 => alphabet,
            _ => &self.style.habits[slot.var].letters,
        };
        (0..len).map(|_| letters[(self.below)(letters.len())]).collect()
    }

    fn among(&mut self, slot: &Slot, options: &[Value]) -> Option<Value> {
        let pool = match self.style.habits[slot.var].spread {
            Spread::Palette if slot.attempt == 0 => options.len().min(2),
            _ => options.len(),
        };
        options.get((self.below)(pool.max(1))).cloned()
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.below)(limit)
    }

    fn edges(&mut self, shape: Shape, vertices: usize, edges: usize) -> Option<Vec<[usize; 2]>> {
        graphs::random(shape, vertices, edges, self.below)
    }
}
