//! A described problem's case, and which of two is the simpler.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::data::Data;
use super::print::print;
use super::value::Value;
use crate::described::language::model::{Kind, Model};
use crate::described::number::Num;
use crate::task::Case;

pub struct Instance {
    model: Arc<Model>,
    pub data: Data,
    /// Several programs get the same text.
    text: OnceLock<String>,
    weight: OnceLock<f64>,
}

impl Instance {
    /// The data must be valid.
    pub fn case(model: &Arc<Model>, data: Data) -> Case {
        let size = data.size(model);
        let (model, (text, weight)) = (model.clone(), Default::default());
        Case::new(Self { model, data, text, weight }, size)
    }

    pub fn data(case: &Case) -> &Data {
        &case.value::<Self>().data
    }

    /// How far all its numbers are from zero, and its letters and tokens from the first.
    fn weight(&self) -> f64 {
        let weigh = |kind: &Kind, value: &Value| match (kind, value) {
            (_, Value::Absent) => 0.0,
            (_, Value::Number(number)) => number.to_f64().abs(),
            (Kind::Letters(alphabet), Value::Text(text)) => {
                let rank = |letter| alphabet.iter().position(|&it| it == letter);
                text.as_str().chars().flat_map(rank).sum::<usize>() as f64
            }
            (Kind::Tokens(tokens), Value::Text(text)) => {
                tokens.iter().position(|it| **it == *text.as_str()).unwrap_or(0) as f64
            }
            (_, Value::Text(text)) => {
                text.as_str().chars().map(|letter| f64::from(u32::from(letter))).sum()
            }
        };
        *self.weight.get_or_init(|| {
            let columns = self.model.variables.iter().zip(&self.data.columns);
            columns.flat_map(|(name, column)| column.iter().map(|it| weigh(&name.kind, it))).sum()
        })
    }

    /// What the weight is too coarse to tell: each value, nearest zero first and positive first.
    fn fine_order(&self) -> impl Iterator<Item = (Option<Num>, bool, &Value)> {
        self.data.columns.iter().flatten().map(|value| {
            (value.number().map(Num::abs), value.number().is_some_and(|it| *it < Num::ZERO), value)
        })
    }
}

impl Ord for Instance {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.weight().total_cmp(&other.weight()))
            .then_with(|| self.fine_order().cmp(other.fine_order()))
            .then_with(|| self.data.starts.cmp(&other.data.starts))
    }
}

impl PartialOrd for Instance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

impl Eq for Instance {}

impl Hash for Instance {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.data.hash(hasher);
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text.get_or_init(|| print(&self.model, &self.data)))
    }
}
