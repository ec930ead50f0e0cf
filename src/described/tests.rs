//! Each layer on its own, from the named cases in `tests/layers/`.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};

use super::case::estimate::{Estimator, Partial};
use super::case::instance::Instance;

use super::case::validate::check_conditions;
use super::language::meaning::Meaning;
use super::language::mistake::Parsed;
use super::language::model::{Expr, Role};
use super::language::syntax::parse;
use super::language::syntax::tree::{self, Claim, Form};
use super::load::reading::read;
use super::number::Interval;
use super::{Description, Helpers};
use crate::harness::examine::Examiner;
use crate::harness::shrink::shrink;
use crate::task::{Case, Function, Limits, Ruling, Trial};

/// Holds `outcome` to the `gives` of each case, and reports all that differ.
fn check(cases: &str, outcome: impl Fn(&Yaml) -> Parsed<String>) {
    let cases = YamlLoader::load_from_str(cases).unwrap().remove(0).into_hash().unwrap();
    let differing = cases.iter().filter_map(|(name, case)| {
        let found = outcome(case).unwrap_or_else(|it| format!("mistake: {}", it.message));
        (found != text(&case["gives"])).then_some((name.as_str().unwrap(), found))
    });
    assert_eq!(BTreeMap::from_iter(differing), BTreeMap::new());
}

/// A list stands for its lines.
fn text(value: &Yaml) -> String {
    match value {
        Yaml::Array(lines) => lines.iter().map(text).join("\n"),
        Yaml::Integer(number) => number.to_string(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

/// The case's `when` becomes that of a reference.
fn description(case: &Yaml) -> String {
    let [input, constraints] = ["input", "where"].map(|it| textwrap::indent(&text(&case[it]), " "));
    let when = case["when"].as_str().map_or_default(|it| format!("reference: a.py when {it}"));
    format!("input:\n{input}\nwhere:\n{constraints}\n{when}")
}

fn meaning(case: &Yaml) -> Parsed<Meaning> {
    read(&description(case)).map(|reading| reading.meaning)
}

fn bracketed(expr: &tree::Expr) -> String {
    let pair = |name: String, sides: &[tree::Expr]| {
        format!("{}({})", name.to_lowercase(), sides.iter().map(bracketed).join(", "))
    };
    match &expr.form {
        Form::Number(number) => number.to_string(),
        Form::Text(text) => format!("{text:?}"),
        Form::Name(name) => name.clone(),
        Form::Index(name, index) => format!("{}[{}]", name.text, bracketed(index)),
        Form::Call(name, arguments) => pair(name.text.clone(), arguments),
        Form::Negate(inner) => format!("-{}", bracketed(inner)),
        Form::Abs(inner) => format!("|{}|", bracketed(inner)),
        Form::Not(inner) => format!("not({})", bracketed(inner)),
        Form::Arithmetic(operator, sides) => pair(format!("{operator:?}"), &**sides),
        Form::Compare(comparison, sides) => pair(format!("{comparison:?}"), &**sides),
        Form::And(sides) => sides.iter().map(bracketed).join(" & "),
        Form::Or(sides) => pair("or".into(), &**sides),
    }
}

fn shown(range: &Interval) -> String {
    format!("{}..{}", range.low, range.high)
}

#[test]
fn syntax() {
    check(include_str!("../../tests/layers/syntax.yaml"), |case| {
        let tree = parse(&format!("input:\n n\nwhere:\n {}", text(&case["line"])))?;
        let claims = tree.constraints.iter().map(|constraint| match &constraint.claim {
            Claim::Condition(expr) => bracketed(expr),
            Claim::Distinct(names) => {
                format!("distinct {}", names.iter().map(|it| &it.text).join(" "))
            }
            Claim::Sorted(name) => format!("sorted {}", name.text),
            Claim::Is(name, _) => format!("about {}", name.text),
            Claim::Graph { shape, .. } => format!("{shape:?}"),
        });
        Ok({ claims }.join("; "))
    });
}

#[test]
fn meaning_and_bounds() {
    check(include_str!("../../tests/layers/meaning.yaml"), |case| {
        let model = meaning(case)?.model;
        let named = model.variables.iter().filter(|it| it.role != Role::Selector);
        Ok(named.map(|it| format!("{} {}", it.name, shown(&it.range))).join(", "))
    });
}

#[test]
fn estimating() {
    check(include_str!("../../tests/layers/estimating.yaml"), |case| {
        let Meaning { model, whens } = meaning(case)?;
        let Expr::Compare(_, sides, _) = &whens[0][0].expr else { panic!("no comparison") };
        Ok(shown(&Estimator::new(&model, &Partial::new(&model)).range(&sides[0]).unwrap()))
    });
}

#[test]
fn shrinking() {
    check(include_str!("../../tests/layers/shrinking.yaml"), |case| {
        let Meaning { model, whens } = meaning(case)?;
        let (model, path) = (Arc::new(model), "a.problem".as_ref());
        let task = Description::parse(path, &description(case)).unwrap();
        let task = &task.into_task(|_, _| Ok(Helpers::default())).unwrap();
        let fails =
            |it: &Case| check_conditions(&model, Instance::data(it), whens[0].iter()).is_ok();
        let solution = &Function { name: None, solve: |it: &Case| (!fails(it)).then(String::new) };

        let start = task.space.read(&mut text(&case["from"]).as_bytes()).unwrap();
        let (examiner, trial) = (Examiner::new(task, Limits::Judge), Trial::thorough(start, None));
        let Ruling::Broken(failure) = examiner.examine(&trial, Some(solution)).unwrap() else {
            panic!("{case:?} does not fail at first");
        };
        let shrunk = shrink(failure, examiner, Some(solution), None).unwrap();
        Ok(shrunk.failure.case.to_string().trim_end().into())
    });
}
