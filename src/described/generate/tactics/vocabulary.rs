//! The words and the numbers that a problem's programs and samples have in them.

use std::collections::BTreeSet;

use regex::Regex;

use crate::described::language::model::Model;
use crate::described::number::Num;

const MAX_WORD: usize = 40;
const MAX_ENTRIES: usize = 400;
/// Smaller numbers come up often enough by themselves.
const LEAST_NUMBER: usize = 10;

/// It does not depend on the order of the texts.
#[derive(Default)]
pub struct Vocabulary {
    pub numbers: Vec<Num>,
    /// By name: the words that have only its letters.
    pub words: Vec<Vec<String>>,
}

impl Vocabulary {
    pub fn new(model: &Model, samples: &[String], sources: &[&str]) -> Self {
        let literal =
            Regex::new(r#""([^"\\\n]*)(?:\\.[^"\n]*)?"|'([^'\\\n]*)'"#).expect("it is valid");
        let number = Regex::new(r"(?-u)\b(\d{1,19})(?:[eE](\d{1,2}))?").expect("it is valid");
        let code = || {
            sources
                .iter()
                .flat_map(|it| it.lines())
                .filter(|line| !line.contains("#include") && !line.contains("#pragma"))
        };
        let literals = code()
            .flat_map(|line| literal.captures_iter(line))
            .map(|found| found.extract::<1>().1[0]);
        let phrases = literals.chain(samples.iter().flat_map(|text| text.lines()));
        let words: BTreeSet<_> = phrases
            .flat_map(|it| it.split_whitespace().chain([it.trim()]))
            .filter(|it| (2..=MAX_WORD).contains(&it.len()))
            .collect();

        let texts = code().chain(samples.iter().map(String::as_str));
        let numbers = texts.flat_map(|text| number.captures_iter(text)).filter_map(|found| {
            let power = found.get(2).and_then(|it| it.as_str().parse().ok());
            Some(Num::parse(&found[1])?.shifted(power.unwrap_or(0)))
        });
        let numbers: BTreeSet<_> = numbers.filter(|it| *it >= LEAST_NUMBER.into()).collect();

        let of_name = |letters: &[char]| {
            // A program may compare in the other case.
            let spellings =
                |word: &&str| [word.to_string(), word.to_lowercase(), word.to_uppercase()];
            let fitting = |word| {
                spellings(word).into_iter().find(|it| it.chars().all(|it| letters.contains(&it)))
            };
            words.iter().filter_map(fitting).take(MAX_ENTRIES).collect()
        };
        Self {
            numbers: numbers.into_iter().take(MAX_ENTRIES).collect(),
            words: model.variables.iter().map(|variable| of_name(variable.alphabet())).collect(),
        }
    }
}
