//! How far the cases that had an answer reached, and what became of the others.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use fnv::FnvHashMap;
use hashbrown::DefaultHashBuilder;
use itertools::Itertools;

use crate::described::case::data::Data;
use crate::described::case::instance::Instance;
use crate::described::case::value::Value;
use crate::described::language::model::{Kind, Model, Role, VarId, Variable};
use crate::described::number::{Interval, Num};
use crate::task::{Answer, CommonAnswer, Comparison, Inputs, Quantity, Rejection, Trial};

/// Only so many different answers are counted, and only short ones.
const MAX_ANSWERS: usize = 1000;
const MAX_ANSWER_BYTES: usize = 200;
/// Of each fate. With more, there are plenty.
const MAX_INPUTS: u64 = 2000;
/// An input may be asked about twice for other reasons than that it was made twice.
const OFTEN: u64 = 3;

/// What became of a case.
#[derive(Clone, Copy)]
pub enum Fate<'a> {
    Compared(&'a Answer),
    Uncompared,
    Rejected(&'a Rejection),
}

#[derive(Default)]
pub struct Compared {
    answered: Group,
    /// The compared ones that came with an answer. They show nothing of how far a search got.
    given: Group,
    unanswered: Group,
    rejected: Group,
    /// By the hash of each input that is counted.
    inputs: FnvHashMap<u64, Input>,
    hasher: DefaultHashBuilder,
    answers: FnvHashMap<String, u64>,
    /// The first two different ones, of inputs that came without.
    generated_answers: Vec<String>,
    /// By validator: its first, and how many it has made.
    rejections: BTreeMap<String, (Rejection, u64)>,
}

/// The cases of one fate.
#[derive(Default)]
struct Group {
    cases: u64,
    /// Those that differ, and came without an answer.
    inputs: u64,
    /// By name: the values, or the lengths, that it had.
    seen: Vec<Option<Interval>>,
}

struct Input {
    times: u64,
    came_with_an_answer: bool,
}

impl Compared {
    pub fn add(&mut self, Trial { case, given, .. }: &Trial, fate: Fate) {
        let (hash, data) = (self.hasher.hash_one(case), Instance::data(case));
        let came_with_an_answer =
            given.is_some() || self.inputs.get(&hash).is_some_and(|it| it.came_with_an_answer);
        let group = match fate {
            Fate::Compared(_) if came_with_an_answer => &mut self.given,
            Fate::Compared(_) => &mut self.answered,
            Fate::Uncompared => &mut self.unanswered,
            Fate::Rejected(_) => &mut self.rejected,
        };
        group.add(&data.columns);
        if group.inputs < MAX_INPUTS {
            let input = self.inputs.entry(hash).or_insert(Input { times: 0, came_with_an_answer });
            input.times += 1;
            group.inputs += u64::from(!came_with_an_answer && input.times == 1);
        }
        match fate {
            Fate::Compared(answer) => {
                self.add_answer(for_one_test(answer, data), !came_with_an_answer)
            }
            Fate::Uncompared => {}
            Fate::Rejected(rejection) => {
                let entry = self.rejections.entry(rejection.validator.clone());
                entry.or_insert_with(|| (rejection.clone(), 0)).1 += 1;
            }
        }
    }

    fn add_answer(&mut self, text: String, is_generated: bool) {
        let answers = &mut self.generated_answers;
        if is_generated && answers.len() < 2 && !answers.contains(&text) {
            answers.push(text.clone());
        }
        if text.len() <= MAX_ANSWER_BYTES
            && (self.answers.len() < MAX_ANSWERS || self.answers.contains_key(&text))
        {
            *self.answers.entry(text).or_default() += 1;
        }
    }

    /// Without what is known of the references themselves.
    pub fn comparison(&self, model: &Model) -> Comparison {
        let commonest = self.answers.iter().max_by_key(|(_, cases)| **cases);
        let is_named = |it: &Variable| {
            it.role != Role::Selector
                && !matches!(it.kind, Kind::Tokens(_))
                && it.exact_length.is_none()
        };
        let named = model.variables.iter().positions(is_named);
        Comparison {
            answered: self.answered.cases + self.given.cases,
            unanswered: self.unanswered.cases,
            rejected: self.rejected.cases,
            commonest_rejection: self.rejections.values().max_by_key(|(_, cases)| cases).cloned(),
            commonest: commonest.map(|(text, &cases)| CommonAnswer { text: text.clone(), cases }),
            only_answer: self.generated_answers.iter().exactly_one().ok().cloned(),
            inputs: self.inputs(),
            quantities: named.map(|var| self.quantity(model, var)).collect(),
            ..Comparison::default()
        }
    }

    fn inputs(&self) -> Inputs {
        let counts = [&self.answered, &self.unanswered, &self.rejected].map(|it| it.inputs);
        let times = || self.inputs.values().map(|input| input.times);
        // The share of cases that were still new is the chance that the next one would be.
        let are_all_tried = !counts.contains(&MAX_INPUTS)
            && 10 * times().filter(|&it| it < OFTEN).sum::<u64>() < times().sum();
        let [compared, uncompared, rejected] = counts;
        Inputs { compared, uncompared, rejected, are_all_tried }
    }

    fn quantity(&self, model: &Model, var: VarId) -> Quantity {
        let variable @ Variable { name, range, is_size, .. } = &model.variables[var];
        let seen = self.answered.seen(var);
        // The bounds of an index, or of another list's value, are not its own.
        let has_own_bounds = variable.points_into.is_empty() && variable.member_of.is_none();
        let bounds = [&range.low, &range.high].into_iter().dedup().filter(|_| has_own_bounds);
        let is_reached =
            |bound| seen.into_iter().chain(self.given.seen(var)).any(|it| it.contains(bound));
        let unreached = bounds.filter(|bound| !is_reached(bound));
        let [compared, uncompared, rejected] = [&self.answered, &self.unanswered, &self.rejected]
            .map(|group| group.seen(var).map_or(0.0, |seen| seen.high.to_f64()));
        let stopped_at = seen.map(|seen| &seen.high).filter(|&high| *high < range.high);
        let step = Num::ONE.shifted(-(variable.decimals() as i32));
        Quantity {
            name: if variable.is_number() { name.clone() } else { format!("len({name})") },
            is_size: *is_size,
            is_free: has_own_bounds && !model.is_outer_size(var),
            compared,
            valid: compared.max(uncompared),
            tried: compared.max(uncompared).max(rejected),
            stopped_at: stopped_at.map(Num::to_string),
            first_missed: stopped_at.map(|high| (high + &step).to_string()),
            unreached_bounds: unreached.map(Num::to_string).collect(),
        }
    }
}

/// If the answer is the same line for each row of a list, as with several tests: that line alone.
fn for_one_test(answer: &Answer, data: &Data) -> String {
    let text = answer.to_string();
    let lines = text.lines().map(|line| match line.split_once(':') {
        Some((title, rest)) if title.starts_with("Case") => rest.trim(),
        _ => line.trim(),
    });
    let count = lines.clone().count();
    let is_for_each_row = (0..data.starts.len()).any(|list| data.total_rows(list) == count);
    match lines.clone().all_equal_value() {
        Ok(line) if is_for_each_row => line.into(),
        _ => text,
    }
}

impl Group {
    fn add(&mut self, columns: &[Vec<Value>]) {
        self.cases += 1;
        self.seen.resize(columns.len(), None);
        for (seen, column) in self.seen.iter_mut().zip(columns) {
            let ends = column.iter().flat_map(Value::measure).minmax().into_option();
            let range = ends.map(|(low, high)| Interval::new(low, high));
            *seen = seen.take().into_iter().chain(range).reduce(|one, other| one.hull(&other));
        }
    }

    fn seen(&self, var: VarId) -> Option<&Interval> {
        self.seen.get(var)?.as_ref()
    }
}
