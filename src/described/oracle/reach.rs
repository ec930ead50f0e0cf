//! How far the cases that had an answer reached, in words for the report.

use fnv::FnvHashMap;
use itertools::Itertools;

use crate::described::case::instance::Instance;
use crate::described::case::value::Value;
use crate::described::language::model::{Kind, Model, Role, Variable};
use crate::described::number::{Interval, Num};
use crate::task::{Answer, Case};
use crate::text::{counted, excerpt};

/// With this share of one answer, a solution that always prints it would nearly pass.
const MOSTLY: f64 = 0.9;
const MIN_CASES_TO_TELL: u64 = 20;
/// Only so many different answers are counted, and only short ones.
const MAX_ANSWERS: usize = 1000;
const MAX_ANSWER_BYTES: usize = 200;

pub struct Reach {
    answered: u64,
    unanswered: u64,
    rejected: u64,
    /// By name: the values, or the lengths, that it had.
    seen: Vec<Option<Interval>>,
    answers: FnvHashMap<String, u64>,
}

impl Reach {
    pub fn new(model: &Model) -> Self {
        let seen = vec![None; model.variables.len()];
        Self { answered: 0, unanswered: 0, rejected: 0, seen, answers: FnvHashMap::default() }
    }

    pub fn add_rejected(&mut self) {
        self.rejected += 1;
    }

    pub fn add_unanswered(&mut self) {
        self.unanswered += 1;
    }

    pub fn add_answered(&mut self, case: &Case, answer: &Answer) {
        self.answered += 1;
        for (seen, column) in self.seen.iter_mut().zip(&Instance::data(case).columns) {
            let ends = column.iter().flat_map(Value::measure).minmax().into_option();
            let range = ends.map(|(low, high)| Interval::new(low, high));
            *seen = seen.take().into_iter().chain(range).reduce(|one, other| one.hull(&other));
        }
        let text = answer.to_string();
        if text.len() <= MAX_ANSWER_BYTES
            && (self.answers.len() < MAX_ANSWERS || self.answers.contains_key(&text))
        {
            *self.answers.entry(text).or_default() += 1;
        }
    }

    pub fn remarks(&self, model: &Model, has_references: bool) -> Vec<String> {
        let mut remarks = Vec::new();
        if has_references && self.answered > 0 {
            remarks.push(self.extent(model));
            let unreached = self.unreached(model);
            if !unreached.is_empty() {
                remarks.push(format!("no compared case reached {}", unreached.join(", ")));
            }
        } else if self.answered > 0 {
            remarks.push(
                "with no reference, no answer was compared but those of samples and saved cases"
                    .into(),
            );
        } else {
            remarks
                .push("no answer was compared: only crashes, time and memory were checked".into());
        }
        if let Some((answer, &count)) = self.answers.iter().max_by_key(|(_, count)| **count)
            && self.answered >= MIN_CASES_TO_TELL
            && count as f64 >= MOSTLY * self.answered as f64
        {
            let share = 100 * count / self.answered;
            remarks.push(format!(
                "nearly all answers were the same: {share}% were {}",
                excerpt(answer)
            ));
        }
        if self.rejected > 0 {
            remarks.push(format!("the validators rejected {}", counted(self.rejected, "case")));
        }
        remarks
    }

    fn named<'a>(
        &'a self,
        model: &'a Model,
    ) -> impl Iterator<Item = (&'a Variable, Option<&'a Interval>)> {
        let all = model.variables.iter().zip(self.seen.iter().map(Option::as_ref));
        all.filter(|(it, _)| {
            it.role != Role::Selector
                && !matches!(it.kind, Kind::Tokens(_))
                && it.exact_length.is_none()
        })
    }

    fn extent(&self, model: &Model) -> String {
        if self.unanswered == 0 {
            return "answers compared on every case".into();
        }
        let short = || {
            self.named(model).filter_map(|(it, seen)| {
                Some((it, &seen.filter(|seen| seen.high < it.range.high)?.high))
            })
        };
        // Values are only worth naming where no size held the references back.
        let has_short_size = short().any(|(variable, _)| variable.is_size);
        let limits = short()
            .filter(|(it, _)| it.is_size == has_short_size)
            .map(|(it, high)| equation(it, high))
            .join(", ");
        match &*limits {
            "" => format!(
                "answers compared, except on {} (only run)",
                counted(self.unanswered, "case")
            ),
            _ => format!("answers compared up to {limits}; beyond that, only run"),
        }
    }

    pub fn unreached(&self, model: &Model) -> Vec<String> {
        let mut unreached = Vec::new();
        for (variable, seen) in
            self.named(model).filter(|(it, _)| it.points_into.is_empty() && it.member_of.is_none())
        {
            let bounds = [&variable.range.low, &variable.range.high].into_iter().dedup();
            let missed = bounds.filter(|bound| !seen.is_some_and(|seen| seen.contains(bound)));
            unreached.extend(missed.map(|bound| equation(variable, bound)));
        }
        unreached
    }
}

fn equation(variable: &Variable, value: &Num) -> String {
    const MAX_DIGITS_SHOWN: usize = 24;
    let (name, mut value) = (&variable.name, value.to_string());
    if value.len() > MAX_DIGITS_SHOWN {
        value = format!("{}… ({} digits)", &value[..MAX_DIGITS_SHOWN / 4], value.len());
    }
    if variable.is_number() {
        format!("{name} = {value}")
    } else {
        format!("len({name}) = {value}")
    }
}
