//! Proposing the values of another case. The assembler moves those that no longer fit, so this repairs
//! a case that shrinking has broken. With a few changes on the way, it mutates one.

use super::random::Random;
use crate::described::case::data::Data;
use crate::described::case::evaluate::aspect_of;
use crate::described::case::value::Value;
use crate::described::generate::assemble::{Chooser, Slot};
use crate::described::language::model::{Kind, ListId, Model, ROOT};
use crate::described::number::Num;

const TRIES_OF_A_ROW: u32 = 4;

pub struct Replay<'a> {
    model: &'a Model,
    old: &'a Data,
    /// By list: the old case's row that the new one follows.
    rows: Vec<Option<usize>>,
    /// For what the old case does not have.
    fresh: Random<'a>,
    /// One value in this many is changed on purpose.
    changes_one_in: Option<usize>,
}

impl<'a> Replay<'a> {
    pub fn new(
        model: &'a Model,
        old: &'a Data,
        fresh: Random<'a>,
        changes_one_in: Option<usize>,
    ) -> Self {
        Self { model, old, rows: vec![None; model.lists.len()], fresh, changes_one_in }
    }

    fn old_value(&self, slot: &Slot) -> Option<&'a Value> {
        let row = self.rows[self.model.variables[slot.var].list].filter(|_| slot.attempt == 0)?;
        self.old.columns[slot.var].get(row).filter(|value| value.is_present())
    }

    fn is_time_for_a_change(&mut self) -> bool {
        self.changes_one_in.is_some_and(|odds| self.fresh.below(odds) == 0)
    }
}

impl Chooser for Replay<'_> {
    fn tries(&self, list: ListId) -> u32 {
        if list == ROOT { 1 } else { TRIES_OF_A_ROW }
    }

    /// A list that has grown goes round its old rows again.
    fn enter_row(&mut self, list: ListId, index: usize) {
        let parent_row =
            if list == ROOT { Some(0) } else { self.rows[self.model.lists[list].parent] };
        let ends = parent_row.and_then(|row| self.old.starts[list].get(row..row + 2));
        self.rows[list] =
            ends.and_then(|ends| Some(ends[0] + index.checked_rem(ends[1] - ends[0])?));
    }

    fn number(&mut self, slot: &Slot) -> Num {
        let Some(old) = self.old_value(slot).and_then(|value| aspect_of(value, slot.aspect)) else {
            return self.fresh.number(slot);
        };
        let old = old.shifted(self.model.variables[slot.var].decimals() as i32).floor();
        match self.is_time_for_a_change().then(|| self.fresh.below(3)) {
            None => old,
            Some(0) => &old + &Num::ONE,
            Some(1) => &old - &Num::ONE,
            Some(_) => self.fresh.number(slot),
        }
    }

    fn text(&mut self, slot: &Slot, len: usize) -> String {
        let old = self.old_value(slot).and_then(Value::text).filter(|old| !old.is_empty());
        match (old, &self.model.variables[slot.var].kind) {
            (Some(old), Kind::Letters(alphabet)) => {
                let mut letter = |old| {
                    if self.is_time_for_a_change() {
                        alphabet[self.fresh.below(alphabet.len())]
                    } else {
                        old
                    }
                };
                old.chars().cycle().take(len).map(&mut letter).collect()
            }
            (Some(old), _) if old.chars().count() == len && !self.is_time_for_a_change() => {
                old.into()
            }
            _ => self.fresh.text(slot, len),
        }
    }

    fn among(&mut self, slot: &Slot, options: &[Value]) -> Option<Value> {
        /// Searching a longer list for each row would take quadratic time. Validation still does.
        const MAX_SEARCHED: usize = 256;
        let old = self
            .old_value(slot)
            .filter(|old| options.len() > MAX_SEARCHED || options.contains(old));
        old.filter(|_| !self.is_time_for_a_change())
            .cloned()
            .or_else(|| self.fresh.among(slot, options))
    }

    fn below(&mut self, limit: usize) -> usize {
        if self.changes_one_in.is_some() { self.fresh.below(limit) } else { 0 }
    }
}
