//! Two lists that may have no value in common, as `a != b` says.

use std::convert::Infallible;

use hashbrown::HashSet;

use super::data::{Cursor, Data};
use super::evaluate::Evaluator;
use super::value::Value;
use crate::described::language::model::{Apart, Model};

/// The values of the earlier list, in one row of the list around both.
pub struct EarlierValues {
    pub row_around: usize,
    values: HashSet<Value>,
}

impl EarlierValues {
    pub fn new(model: &Model, data: &Data, apart: &Apart, cursor: &Cursor) -> Self {
        let (Apart { around, earlier, .. }, mut values) = (apart, HashSet::new());
        let add = &mut |cursor: &mut Cursor| {
            values.extend(Evaluator::new(model, data, cursor).any_value(&earlier.expr));
            Ok::<_, Infallible>(())
        };
        let Ok(()) = data.each_row(model, earlier.list, *around, &mut cursor.clone(), add);
        Self { row_around: cursor[*around], values }
    }

    /// Whether the cursor's row of the later list has one of them.
    pub fn are_met(&self, model: &Model, data: &Data, apart: &Apart, cursor: &mut Cursor) -> bool {
        let value = Evaluator::new(model, data, cursor).any_value(&apart.later.expr);
        value.is_some_and(|value| self.values.contains(&value))
    }
}
