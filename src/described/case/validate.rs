//! Whether a case's values meet the constraints, and if not, which value breaks which.

use std::ptr;

use hashbrown::HashSet;
use itertools::Itertools;

use super::apart::EarlierValues;
use super::data::{Cursor, Data};
use super::distinct::DistinctRows;
use super::evaluate::Evaluator;
use super::graph::Edges;
use super::value::Value;
use crate::described::language::mistake::Span;
use crate::described::language::model::{
    Aspect, Claim, Comparison, Condition, Expr, Kind, Model, Operator, ROOT, Rule, VarId, Variable,
};
use crate::text::excerpt;

pub struct Violation {
    /// The constraint, in the description.
    pub span: Span,
    pub expected: String,
    pub found: String,
    /// The values that are involved, each as its name and its row.
    pub places: Vec<(VarId, usize)>,
}

type Checked = Result<(), Box<Violation>>;

pub fn validate(model: &Model, data: &Data) -> Checked {
    for (var, variable) in model.variables.iter().enumerate().filter(|(_, it)| !it.is_number()) {
        check_strings(variable, var, &data.columns[var])?;
    }
    check_conditions(model, data, model.conditions.iter().filter(|it| !it.is_implied))?;
    model.rules.iter().try_for_each(|rule| check_rule(model, data, rule))
}

pub fn check_conditions<'a>(
    model: &Model,
    data: &Data,
    conditions: impl Iterator<Item = &'a Condition>,
) -> Checked {
    let cursor = &mut vec![0; model.lists.len()];
    let totals = &mut vec![None; model.aggregates.len()];
    conditions.filter(|it| !holds_at_the_extremes(model, data, it)).try_for_each(|condition| {
        let indexed = model.terms(&condition.expr).filter(|term| term.index.is_some());
        let indexed = indexed.map(|term| model.variables[term.var].list).unique().collect_vec();
        data.each_row(model, condition.list, ROOT, cursor, &mut |cursor| {
            let lens = indexed.iter().flat_map(|&list| Some(data.rows(model, list, cursor)?.len()));
            let positions = if condition.has_position { lens.max().unwrap_or(0) } else { 1 };
            let mut evaluator = Evaluator::new(model, data, cursor).keeping(totals);
            for position in 1..=positions {
                evaluator.position = position;
                if !evaluator.holds(&condition.expr) {
                    return Err(broken_condition(&mut evaluator, condition));
                }
            }
            Ok(())
        })
    })
}

/// A quick yes for the commonest condition, a bound on a long list from outside all lists. It holds in
/// every row if it does in those with the least and the greatest value.
fn holds_at_the_extremes(model: &Model, data: &Data, condition: &Condition) -> bool {
    const LONG: usize = 64;
    let Expr::Compare(Comparison::Less | Comparison::AtMost, sides, _) = &condition.expr else {
        return false;
    };
    if data.total_rows(condition.list) < LONG || !model.is_plain(&condition.expr) {
        return false;
    }
    let bounded = match &sides[0] {
        Expr::Abs(inner) => [&**inner, &sides[1]],
        _ => sides.each_ref(),
    };
    let in_lists =
        model.terms(&condition.expr).filter(|term| model.variables[term.var].list != ROOT);
    let Ok(term) = in_lists.exactly_one() else { return false };
    let column =
        data.columns[term.var].iter().enumerate().filter_map(|(row, it)| Some((it.number()?, row)));
    let is_bare = bounded.iter().any(|side| side.as_term() == Some(term));
    let Some((least, greatest)) = column.minmax().into_option().filter(|_| is_bare) else {
        return false;
    };
    [least, greatest].iter().all(|&(_, row)| {
        Evaluator::new(model, data, &mut data.cursor_at(model, condition.list, row))
            .holds(&condition.expr)
    })
}

#[cold]
fn broken_condition(evaluator: &mut Evaluator, condition: &Condition) -> Box<Violation> {
    let (mut found, mut places) = (Vec::new(), Vec::new());
    name_values(evaluator, &condition.expr, &mut found, &mut places);
    violation(evaluator.model, condition.span, found.into_iter().unique().join(", "), places)
}

/// `n = 5`, `a[2] = 7`, `sum(n) = 1200`, for all that the expression reads.
fn name_values(
    evaluator: &mut Evaluator,
    expr: &Expr,
    found: &mut Vec<String>,
    places: &mut Vec<(VarId, usize)>,
) {
    let (model, data) = (evaluator.model, evaluator.data);
    match expr {
        Expr::Term(term) => {
            let Ok(row) = evaluator.row(term) else { return };
            places.push((term.var, row));
            let name = place_name(model, data, term.var, row);
            found.push(match (&term.aspect, evaluator.number(expr)) {
                (Aspect::Length, Ok(length)) => format!("len({name}) = {length}"),
                (Aspect::Count(letter), Ok(count)) => {
                    format!("count({name}, \"{letter}\") = {count}")
                }
                _ => format!("{name} = {}", shown(&data.columns[term.var][row])),
            });
        }
        Expr::Aggregate(id) => {
            let aggregate = &model.aggregates[*id];
            let Some(term) = model.terms(&aggregate.term).next() else { return };
            let variable = &model.variables[term.var];
            let around = model.common_list(model.lists[aggregate.list].parent, variable.list);
            let rows = data.rows_within(model, variable.list, around, evaluator.cursor);
            places.extend(rows.last().map(|row| (term.var, row)));
            let is_count = matches!(term.aspect, Aspect::Count(_))
                || matches!(aggregate.term, Expr::Compare(..) | Expr::CompareText(..));
            let function = match aggregate.fold {
                Operator::Add if is_count => "a count",
                Operator::Add => "a sum",
                Operator::Min => "a least value",
                _ => "a greatest value",
            };
            let total = evaluator.number(expr);
            found
                .extend(total.map(|total| format!("{function} of {total} over {}", variable.name)));
        }
        _ => model.children(expr).iter().for_each(|it| name_values(evaluator, it, found, places)),
    }
}

/// `n`, or `a[3]` for a value in a list.
fn place_name(model: &Model, data: &Data, var: VarId, row: usize) -> String {
    let Variable { name, list, .. } = &model.variables[var];
    match data.rows(model, *list, &data.cursor_at(model, *list, row)) {
        Some(rows) if *list != ROOT => format!("{name}[{}]", row - rows.start + 1),
        _ => name.clone(),
    }
}

fn shown(value: &Value) -> String {
    const MAX_DIGITS_SHOWN: usize = 40;
    let text = value.to_string();
    if value.number().is_some() && text.len() <= MAX_DIGITS_SHOWN { text } else { excerpt(&text) }
}

fn violation(
    model: &Model,
    span: Span,
    found: String,
    places: Vec<(VarId, usize)>,
) -> Box<Violation> {
    let expected = crate::text::escaped(&model.text[span.range()].split_whitespace().join(" "));
    Box::new(Violation { span, expected: format!("`{expected}`"), found, places })
}

pub fn fits_kind(variable: &Variable, text: &str) -> bool {
    match &variable.kind {
        Kind::Number { .. } => false,
        Kind::Letters(alphabet) => text.chars().all(|letter| alphabet.contains(&letter)),
        Kind::Tokens(tokens) => tokens.iter().any(|token| **token == *text),
        Kind::Pattern(pattern) => pattern.matches(text),
    }
}

fn check_strings(variable: &Variable, var: VarId, column: &[Value]) -> Checked {
    let is_unfit = |value: &Value| value.text().is_some_and(|text| !fits_kind(variable, text));
    let Some(row) = column.iter().position(is_unfit) else { return Ok(()) };
    let what = match &variable.kind {
        Kind::Letters(alphabet) => {
            format!("to have only the letters {}", excerpt(&String::from_iter(alphabet)))
        }
        Kind::Tokens(tokens) => {
            format!("to be one of {}", tokens.iter().map(|it| format!("{it:?}")).join(" "))
        }
        Kind::Pattern(pattern) => format!("to match {:?}", pattern.text),
        Kind::Number { .. } => unreachable!("it is a string"),
    };
    let expected = format!("{} {what}", variable.name);
    let (span, found, places) = (variable.span, shown(&column[row]), vec![(var, row)]);
    Err(Box::new(Violation { span, expected, found, places }))
}

fn check_rule(model: &Model, data: &Data, rule: &Rule) -> Checked {
    let blame = |what: &str, vars: &[VarId], row: Option<usize>| {
        let places = vars.iter().flat_map(|&var| Some((var, row?))).collect_vec();
        let values = places.iter().map(|&(var, row)| {
            format!("{} = {}", place_name(model, data, var, row), shown(&data.columns[var][row]))
        });
        let found =
            [what.to_string()].into_iter().chain(values).filter(|part| !part.is_empty()).join(", ");
        Err(violation(model, rule.span, found, places))
    };
    // Many short lists may take their values from one long one.
    let (mut listed, mut members): (&[Value], HashSet<_>) = Default::default();
    let mut check = |cursor: &mut Cursor| {
        let mut rows = data.rows(model, rule.list, cursor).unwrap_or_default();
        match &rule.claim {
            Claim::Distinct(vars) => {
                let mut seen = DistinctRows::with_capacity(rows.len());
                let repeat = rows.find(|&row| !seen.admit(data, vars, row));
                repeat.map_or(Ok(()), |row| blame("a repeat", vars, Some(row)))
            }
            Claim::Sorted(var) => {
                let column = &data.columns[*var];
                let mut pairs = rows.filter(|&row| column[row].is_present()).tuple_windows();
                let falls = pairs.find(|&(before, row)| column[before] > column[row]);
                falls.map_or(Ok(()), |(_, row)| blame("a fall", &[*var], Some(row)))
            }
            Claim::Member { var, of } => {
                let allowed = data.members(model, *var, *of, cursor);
                if !ptr::eq(allowed, listed) {
                    (listed, members) = (allowed, allowed.iter().collect());
                }
                let is_stranger = |value: &Value| value.is_present() && !members.contains(value);
                let stranger = rows.find(|&row| is_stranger(&data.columns[*var][row]));
                stranger.map_or(Ok(()), |row| blame("", &[*var], Some(row)))
            }
            Claim::Apart(apart) => {
                let earlier = EarlierValues::new(model, data, apart, cursor);
                data.each_row(model, rule.list, apart.around, cursor, &mut |cursor| {
                    if !earlier.are_met(model, data, apart, cursor) {
                        return Ok(());
                    }
                    let own = model.terms(&apart.later.expr).map(|term| term.var);
                    let own = own.filter(|&var| model.variables[var].list == rule.list);
                    blame("a value of both lists", &own.collect_vec(), Some(cursor[rule.list]))
                })
            }
            Claim::Graph(graph) => {
                let edges = Edges::of(model, data, rule.list, graph, cursor);
                let Some(flaw) = edges.and_then(|it| it.flaw(graph.shape)) else { return Ok(()) };
                // A flaw of the whole graph is laid on its last edge.
                let last = rows.last().filter(|_| flaw.row.is_none());
                blame(flaw.what, &graph.ends, flaw.row).map_err(|mut violation| {
                    violation.places.extend(last.map(|row| (graph.ends[1], row)));
                    violation
                })
            }
        }
    };
    let around = match &rule.claim {
        Claim::Apart(apart) => apart.around,
        _ => model.lists[rule.list].parent,
    };
    data.each_row(model, around, ROOT, &mut vec![0; model.lists.len()], &mut check)
}
