//! Why a search in which nothing failed is no pass, and what to do about it.

use itertools::Itertools;

use crate::task::{Limitation, Obstacle, Rejection, Shortfall, Threshold};
use crate::text::{counted, cropped, escaped, excerpt, grouped};

const OTHER_CASES: &str = "add samples, or a program that prints such cases as `generator:`";

pub fn cause(shortfall: &Shortfall) -> String {
    match shortfall {
        Shortfall::ReferencesStopped { references, from } => {
            let mut each =
                references.iter().map(|(name, why)| format!("{name} {}", limitation(*why).0));
            let who = Some(each.join(" and ")).filter(|it| !it.is_empty());
            let place = from.as_ref().map_or("on the cases that were tried".into(), threshold);
            format!("{} {place}", who.as_deref().unwrap_or("no answer could be compared"))
        }
        Shortfall::Rejected { rejection: Rejection { validator, .. }, cases, out_of, from } => {
            let all = from
                .as_ref()
                .map_or_default(|it| format!(", and none was valid {}", threshold(it)));
            format!("{validator} rejected {} of {}{all}", grouped(*cases), counted(*out_of, "case"))
        }
        Shortfall::Obstructed(Obstacle { constraint, .. }) => {
            format!("hardly any case could be made that satisfies {}", excerpt(constraint))
        }
        Shortfall::OutOfTime { compared } => {
            format!("time ran out after comparing {}", counted(*compared, "generated case"))
        }
        Shortfall::OneAnswer(answer) if answer.is_empty() => {
            "every generated case had an empty answer".into()
        }
        Shortfall::OneAnswer(answer) => {
            let answer = cropped(&answer.split_whitespace().join(" "), 40);
            format!("every generated case had the answer {}", escaped(&answer))
        }
        Shortfall::CheckerWithoutReference => {
            "there is a checker, but no reference to give it an answer".into()
        }
        Shortfall::NothingToCrossCheck => "nothing was compared".into(),
    }
}

fn threshold(Threshold { name, value }: &Threshold) -> String {
    format!("from {name} = {}", cropped(value, 24))
}

/// Whole sentences.
pub fn mend(shortfall: &Shortfall) -> String {
    match shortfall {
        Shortfall::ReferencesStopped { references, .. } => {
            let mend =
                references.first().map_or(limitation(Limitation::Time), |it| limitation(it.1)).1;
            format!("{mend}, or add a reference that goes further.")
        }
        Shortfall::Rejected { rejection: Rejection { why, .. }, .. } => format!(
            "It said: {why}\nIf it is right, put its rule under `where:`. To get more valid cases, {OTHER_CASES}."
        ),
        Shortfall::Obstructed(_) => format!("To get valid cases, {OTHER_CASES}."),
        Shortfall::OutOfTime { .. } => "Give it more --time.".into(),
        Shortfall::OneAnswer(_) => format!(
            "A solution that always prints that would do as well. To get cases with other answers, {OTHER_CASES}."
        ),
        Shortfall::CheckerWithoutReference => "Name one with `reference:` or --reference.".into(),
        Shortfall::NothingToCrossCheck => {
            "That takes two references or solvers, or a sample with its answer.".into()
        }
    }
}

/// What it did, and what the user can do.
fn limitation(limitation: Limitation) -> (&'static str, &'static str) {
    match limitation {
        Limitation::Time => ("was too slow", "Make it quicker, give more --time"),
        Limitation::Stack => {
            ("ran out of stack", "Look for a recursion that does not end, use a loop")
        }
        Limitation::Memory => ("ran out of memory", "Make it use less"),
        Limitation::Output => ("printed too much", "Take out any debugging output"),
        Limitation::When => ("was ruled out by its `when`", "Loosen that"),
    }
}
