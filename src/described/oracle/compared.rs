//! How far the cases that had an answer reached.

use fnv::FnvHashMap;
use itertools::Itertools;

use crate::described::case::instance::Instance;
use crate::described::case::value::Value;
use crate::described::language::model::{Kind, Model, Role, Variable};
use crate::described::number::{Interval, Num};
use crate::task::{Case, CommonAnswer, Comparison, Quantity, Ruling};

/// Only so many different answers are counted, and only short ones.
const MAX_ANSWERS: usize = 1000;
const MAX_ANSWER_BYTES: usize = 200;

#[derive(Default)]
pub struct Compared {
    answered: u64,
    unanswered: u64,
    rejected: u64,
    /// By name: the values, or the lengths, that it had.
    seen: Vec<Option<Interval>>,
    answers: FnvHashMap<String, u64>,
}

impl Compared {
    pub fn add(&mut self, case: &Case, ruling: &Ruling) {
        let answer = match ruling {
            Ruling::Known(known) => known.answer.to_string(),
            Ruling::Unknown => return self.unanswered += 1,
            Ruling::Invalid(_) => return self.rejected += 1,
            Ruling::Broken(_) => return,
        };
        self.answered += 1;
        let columns = &Instance::data(case).columns;
        self.seen.resize(columns.len(), None);
        for (seen, column) in self.seen.iter_mut().zip(columns) {
            let ends = column.iter().flat_map(Value::measure).minmax().into_option();
            let range = ends.map(|(low, high)| Interval::new(low, high));
            *seen = seen.take().into_iter().chain(range).reduce(|one, other| one.hull(&other));
        }
        if answer.len() <= MAX_ANSWER_BYTES
            && (self.answers.len() < MAX_ANSWERS || self.answers.contains_key(&answer))
        {
            *self.answers.entry(answer).or_default() += 1;
        }
    }

    pub fn comparison(&self, model: &Model, references: Vec<String>) -> Comparison {
        let Self { answered, unanswered, rejected, .. } = *self;
        let commonest = self.answers.iter().max_by_key(|(_, cases)| **cases);
        let commonest = commonest.map(|(text, &cases)| CommonAnswer { text: text.clone(), cases });
        let is_named = |it: &Variable| {
            it.role != Role::Selector
                && !matches!(it.kind, Kind::Tokens(_))
                && it.exact_length.is_none()
        };
        let named = model.variables.iter().enumerate().filter(|(_, it)| is_named(it));
        let quantities = named
            .map(|(var, it)| quantity(it, self.seen.get(var).and_then(Option::as_ref)))
            .collect();
        Comparison { references, answered, unanswered, rejected, commonest, quantities }
    }
}

fn quantity(variable: &Variable, seen: Option<&Interval>) -> Quantity {
    let Variable { name, range, is_size, .. } = variable;
    // The bounds of an index, or of another list's value, are not its own.
    let has_own_bounds = variable.points_into.is_empty() && variable.member_of.is_none();
    let bounds = [&range.low, &range.high].into_iter().dedup().filter(|_| has_own_bounds);
    let unreached = bounds.filter(|bound| !seen.is_some_and(|seen| seen.contains(bound)));
    Quantity {
        name: if variable.is_number() { name.clone() } else { format!("len({name})") },
        is_size: *is_size,
        stopped_at: seen.filter(|seen| seen.high < range.high).map(|seen| seen.high.to_string()),
        unreached_bounds: unreached.map(Num::to_string).collect(),
    }
}
