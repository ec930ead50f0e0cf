//! A large case in a line or two.

use itertools::Itertools;

use super::data::Data;
use super::value::Value;
use crate::described::language::model::{Model, Role, Variable};
use crate::text::{counted, cropped, escaped};

const VALUE_WIDTH: usize = 20;
const MAX_LETTERS_NAMED: usize = 4;

pub fn summary(model: &Model, data: &Data) -> String {
    let named = model.variables.iter().zip(&data.columns).filter(|it| it.0.role != Role::Selector);
    escaped(&named.filter_map(|(variable, column)| of_name(variable, column)).join("; "))
}

fn of_name(variable: &Variable, column: &[Value]) -> Option<String> {
    let (name, values) = (&variable.name, column.iter().filter(|it| it.is_present()).collect_vec());
    let shown = |value: &Value| cropped(&value.to_string(), VALUE_WIDTH);
    let (least, greatest) = values.iter().minmax().into_option()?;
    let is_long = |value: &&Value| value.text().is_some_and(|text| text.len() > VALUE_WIDTH);
    let many = counted(values.len() as u64, if variable.is_number() { "value" } else { "string" });
    Some(match values[..] {
        [only] if is_long(&only) => format!("{name}: {}", letters(&values)),
        [only] => format!("{name} = {}", shown(only)),
        _ if values.iter().any(is_long) => format!("{name}: {many}, {}", letters(&values)),
        _ if least == greatest => format!("{name}: {many}, all {}", shown(least)),
        _ if values.is_sorted() => {
            format!("{name}: {many}, rising from {} to {}", shown(least), shown(greatest))
        }
        _ if values.iter().rev().is_sorted() => {
            format!("{name}: {many}, falling from {} to {}", shown(greatest), shown(least))
        }
        _ => format!("{name}: {many} between {} and {}", shown(least), shown(greatest)),
    })
}

fn letters(strings: &[&Value]) -> String {
    let letters = strings.iter().filter_map(|it| it.text()).flat_map(str::chars);
    let kinds = letters.clone().unique().sorted().collect_vec();
    let count = counted(letters.count() as u64, "letter");
    match kinds.len() {
        ..=MAX_LETTERS_NAMED => format!("{count} of \"{}\"", String::from_iter(kinds)),
        kinds => format!("{count} of {kinds} kinds"),
    }
}
