//! A problem with negative inputs and answers, an empty list, and an answer that is a word.

use std::fmt;

use dpcheck::{Answer, Draw, Input, InputError, OutOfSteps, Problem, Steps, Test};
use itertools::Itertools;

use crate::case;
use crate::reports::failure_and_files;

const MAX_VALUE: i64 = 1_000_000_000;

/// The largest sum of a run of values, or `EMPTY` if there are none.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct MaxSubarray(Vec<i64>);

fn answer(best: Option<i64>) -> Answer {
    best.map_or("EMPTY".into(), Answer::from)
}

impl fmt::Display for MaxSubarray {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.0.len(), self.0.iter().join(" "))
    }
}

impl Problem for MaxSubarray {
    const NAME: &str = "max-subarray";
    const SAMPLES: &[(&str, &str)] = &[("3\n2 -1 4\n", "5"), ("0\n", "EMPTY")];

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        let [len] = input.numbers([("N", 0..=50)])?;
        Ok(Self(input.signed_list("value", len, -MAX_VALUE..=MAX_VALUE)?))
    }

    fn naive(&self, steps: &mut Steps) -> Result<Answer, OutOfSteps> {
        let mut best = None;
        for [start, end] in (0..=self.0.len()).array_combinations() {
            steps.take()?;
            best = best.max(Some(self.0[start..end].iter().sum()));
        }
        Ok(answer(best))
    }

    fn memo(&self) -> Answer {
        fn starting_at(start: usize, values: &[i64], memo: &mut [Option<i64>]) -> i64 {
            let Some(value) = values.get(start) else { return 0 };
            if memo[start].is_none() {
                memo[start] = Some(value + starting_at(start + 1, values, memo).max(0));
            }
            memo[start].unwrap()
        }
        let memo = &mut vec![None; self.0.len()];
        answer((0..self.0.len()).map(|start| starting_at(start, &self.0, memo)).max())
    }

    fn table(&self) -> Answer {
        let ending_at = self.0.iter().scan(0, |sum, value| {
            *sum = value + 0.max(*sum);
            Some(*sum)
        });
        answer(ending_at.max())
    }

    fn generate(draw: &mut Draw) -> Self {
        Self((0..draw.size(0..=50)).map(|_| draw.signed(-MAX_VALUE..=MAX_VALUE)).collect())
    }

    fn size(&self) -> usize {
        self.0.iter().map(|value| 1 + value.unsigned_abs() as usize).sum()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let halved = self.0.iter().map(|value| value / 2).collect();
        dpcheck::without_runs(&self.0).chain([halved]).map(Self)
    }
}

#[test]
fn the_solvers_agree_on_negative_answers() {
    Test::<MaxSubarray>::new().verify();
    assert_eq!(case::<MaxSubarray>("2/-3 -2").table().parse(), Ok(-2));
    assert_eq!(case::<MaxSubarray>("0").table().to_string(), "EMPTY");
}

#[test]
fn a_negative_answer_is_found_shrunk_saved_and_read_back() {
    let never_negative = |case: &MaxSubarray| match case.table().parse::<i64>() {
        Ok(best) => best.max(0).to_string(),
        Err(_) => "EMPTY".into(),
    };
    let (_, saved) = failure_and_files(|test: Test<MaxSubarray>| {
        crate::failure_of(|| test.clone().check(never_negative));
        test.clone().verify();
        test.check(never_negative);
    });
    assert_eq!(saved, ["1\n-1\n", "-1\n"]);
}
