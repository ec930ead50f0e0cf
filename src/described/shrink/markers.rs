//! Keeping a *marker*, a letter that must occur an exact number of times, such as a maze's start.
//!
//! Where a cut takes one away, it moves to the nearest place that stays. So a path loses its last
//! step, and is otherwise the same.

use std::ops::Range;

use itertools::Itertools;

use crate::described::case::data::Data;
use crate::described::language::model::{Aspect, Comparison, Expr, Model, VarId};

pub struct Markers(Vec<char>);

impl Markers {
    pub fn of(model: &Model, var: VarId) -> Self {
        let conditions = model.conditions.iter().map(|condition| &condition.expr);
        let exact = conditions.filter(|it| matches!(it, Expr::Compare(Comparison::Equal, ..)));
        let terms = exact.flat_map(|expr| model.terms(expr)).filter(|term| term.var == var);
        let letters = terms
            .filter_map(|term| if let Aspect::Count(it) = term.aspect { Some(it) } else { None });
        Self(letters.collect())
    }

    /// Takes a run of letters out of a string.
    pub fn cut(&self, text: &str, run: Range<usize>) -> String {
        let mut letters = text.chars().collect_vec();
        let lost = letters.drain(run.clone()).collect_vec();
        let nearest = run.start.min(letters.len().saturating_sub(1));
        self.put(&mut letters, lost.into_iter().map(|letter| (nearest, letter)));
        String::from_iter(letters)
    }

    /// Moves them out of the rows that are about to be dropped, each within its column.
    pub fn rescue(&self, model: &Model, var: VarId, dropped: &[bool], data: &mut Data) {
        let (column, starts) = (&mut data.columns[var], &data.starts[model.variables[var].list]);
        for (&start, &end) in starts.iter().tuple_windows().filter(|_| !self.0.is_empty()) {
            let Some(first) = (start..end).find(|&row| dropped[row]) else { continue };
            let is_kept = |&row: &usize| !dropped[row];
            let Some(kept) = (first..end).chain((start..first).rev()).find(is_kept) else {
                continue;
            };
            let Some(text) = column[kept].text() else { continue };
            let mut letters = text.chars().collect_vec();
            let lost = (first..end).filter(|&row| dropped[row]).flat_map(|row| column[row].text());
            self.put(&mut letters, lost.flat_map(|text| text.chars().enumerate()));
            column[kept] = String::from_iter(letters).as_str().into();
        }
    }

    /// Of the `lost` letters, each with its new place, only the markers. None replaces another.
    fn put(&self, letters: &mut [char], lost: impl Iterator<Item = (usize, char)>) {
        for (place, marker) in lost.filter(|(_, letter)| self.0.contains(letter)) {
            if let Some(letter) = letters.get_mut(place).filter(|it| !self.0.contains(it)) {
                *letter = marker;
            }
        }
    }
}
