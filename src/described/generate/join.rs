//! Two cases as one, with each list and string of the second after that of the first.
//!
//! What a validator asks for is often kept by that, as two balanced strings make a balanced one.

use std::iter;

use crate::described::case::data::Data;
use crate::described::case::value::Value;
use crate::described::language::model::{Kind, ListId, Model, ROOT, Variable};

/// It need not be valid. With `merges_tests`, the two tests that meet become one as well.
pub fn joined(model: &Model, first: &Data, second: &Data, merges_tests: bool) -> Data {
    let mut data = first.clone();
    iter::zip(&mut data.columns, &second.columns)
        .for_each(|(own, more)| own.extend_from_slice(more));
    for (starts, more) in iter::zip(&mut data.starts, &second.starts) {
        let rows = starts[starts.len() - 1];
        starts.extend(more[1..].iter().map(|start| rows + start));
    }
    merge_rows(model, &mut data, ROOT, 0);
    data.starts[ROOT].truncate(2);

    for tests in model.lists_in(ROOT).filter(|_| merges_tests) {
        if let Some(count) = model.lists[tests].count.as_term()
            && model.is_outer_size(count.var)
            && first.total_rows(tests).min(second.total_rows(tests)) > 0
        {
            merge_rows(model, &mut data, tests, first.total_rows(tests) - 1);
            data.starts[tests][1] -= 1;
            data.columns[count.var][0] = Value::Number(data.starts[tests][1].into());
        }
    }
    data
}

/// Makes one of this row of the list and the next. The list's own length is left as it is.
fn merge_rows(model: &Model, data: &mut Data, list: ListId, row: usize) {
    let mut cursor = vec![0; model.lists.len()];
    cursor[list] = row + 1;
    // The second row's indices move past what the first one counts.
    for (var, index) in model.variables.iter().enumerate() {
        let size = index.points_into.iter().find(|&&size| model.variables[size].list == list);
        if let Some(offset) = size.and_then(|&size| data.columns[size][row].measure())
            && model.encloses(list, index.list)
        {
            for at in data.rows_within(model, index.list, list, &cursor) {
                if let Value::Number(number) = &mut data.columns[var][at] {
                    *number = &*number + &offset;
                }
            }
        }
    }
    for var in model.variables_in(list) {
        let (variable, column) = (&model.variables[var], &mut data.columns[var]);
        let second = column.remove(row + 1);
        column[row] = merged(variable, &column[row], &second);
    }
    model.lists_in(list).for_each(|inner| _ = data.starts[inner].remove(row + 1));
}

fn merged(variable: &Variable, first: &Value, second: &Value) -> Value {
    match (first, second, &variable.kind) {
        (Value::Number(first), Value::Number(second), _) if variable.is_size => {
            Value::Number(first + second)
        }
        (Value::Text(_), Value::Text(_), Kind::Letters(_) | Kind::Pattern(_)) => {
            format!("{first}{second}").into()
        }
        _ => first.clone(),
    }
}
