//! Outputs that are the right answer in some other form.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::Zero;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::task::Verdict;

pub const FORMAT: &str = "format";
pub const EXTRA_TEXT: &str = "extra-output";

const PRIMES: [(u32, &str); 5] = [
    (1_000_000_007, "10^9 + 7"),
    (998_244_353, "998244353"),
    (1_000_000_009, "10^9 + 9"),
    (1_000_003, "1000003"),
    (10_007, "10007"),
];
/// Two decimals that are this near differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// Whether the two have as many tokens, and each pair is equal or `is_alike`.
fn token_by_token(expected: &str, output: &str, is_alike: impl Fn(&str, &str) -> bool) -> bool {
    let pairs = expected.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
    pairs.map(|pair| pair.both()).all(|pair| {
        pair.is_some_and(|(wanted, printed)| wanted == printed || is_alike(wanted, printed))
    })
}

pub fn format(suspect: &Suspect) -> Result<Option<Hint>> {
    let (expected, actual) = (&suspect.failure.expected, &suspect.failure.actual);
    let differs_by = |is_alike: fn(&str, &str) -> bool| token_by_token(expected, actual, is_alike);
    let text = if !suspect.has(Verdict::WrongAnswer) || differs_by(|_, _| false) {
        return Ok(None);
    } else if differs_by(|wanted, printed| wanted.to_lowercase() == printed.to_lowercase()) {
        "only the letter case differs."
    } else if differs_by(|wanted, printed| {
        integer(wanted).is_some() && is_same_number(wanted, printed)
    }) {
        "the value is right, but must be printed as a plain integer."
    } else if suspect.is_always(|expected, output| token_by_token(expected, output, is_rounded))? {
        "the value is right as far as it goes. Print more decimals."
    } else if suspect.is_always(is_right_but_for_punctuation)? {
        "the values are right, but must be set apart by spaces or line breaks, and nothing else."
    } else {
        return Ok(None);
    };
    Ok(Some(Hint::new(FORMAT, text)))
}

pub fn no_tolerance(suspect: &Suspect) -> Result<Option<Hint>> {
    let is_near = |wanted: &str, printed: &str| {
        let near = |(a, b): (f64, f64)| (a - b).abs() <= ROUNDING * a.abs().max(1.0);
        wanted.contains('.') && numbers(wanted, printed).is_some_and(near)
    };
    let text = "the numbers differ only in how they are written or rounded.";
    let holds = suspect.is_always(|expected, output| token_by_token(expected, output, is_near))?;
    Ok(holds.then(|| Hint::new(FORMAT, text)))
}

fn integer(token: &str) -> Option<BigInt> {
    token.parse().ok()
}

fn numbers(one: &str, other: &str) -> Option<(f64, f64)> {
    one.parse().ok().zip(other.parse().ok())
}

/// Past 2⁵³, two integers can be the same float.
fn is_same_number(wanted: &str, printed: &str) -> bool {
    numbers(wanted, printed).is_some_and(|(a, b)| a == b && a.abs() < 2_f64.powi(53))
}

fn is_rounded(wanted: &str, printed: &str) -> bool {
    let decimals = |token: &str| token.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let unit = 0.1_f64.powi(decimals(printed) as i32);
    is_same_number(wanted, printed) && !wanted.contains('.')
        || (1..decimals(wanted)).contains(&decimals(printed))
            && numbers(wanted, printed).is_some_and(|(a, b)| (a - b).abs() <= 0.51 * unit)
}

/// As when a list is printed whole, or values are run together.
fn is_right_but_for_punctuation(expected: &str, output: &str) -> bool {
    let is_punctuation = |letter: char| letter.is_whitespace() || "[](){},'\"".contains(letter);
    expected.replace(char::is_whitespace, "") == output.replace(is_punctuation, "")
}

pub fn extra_text(suspect: &Suspect) -> Result<Option<Hint>> {
    let text = "the right answer is there, among other output. Take out any prompt or debugging, \
                or send it to stderr.";
    let holds = suspect.is_always(holds_the_answer)? && {
        // A program that prints every possible answer would hold the others too.
        let others = suspect.others()?;
        let mut pairs = others.iter().cartesian_product(others);
        pairs.any(|(one, other)| {
            !holds_the_answer(&one.expected, &other.output) && one.expected != other.expected
        })
    };
    Ok(holds.then(|| Hint::new(EXTRA_TEXT, text)))
}

/// In order, with more around it. A prompt may run straight into the answer.
fn holds_the_answer(expected: &str, output: &str) -> bool {
    let is_break = |letter: char| letter.is_whitespace() || ":=>?".contains(letter);
    let pieces = |text| str::split(text, is_break).filter(|piece: &&str| !piece.is_empty());
    let (mut printed, has_more) = (pieces(output), output.trim().len() > expected.trim().len());
    has_more && pieces(expected).all(|wanted| printed.any(|piece| piece == wanted))
}

pub fn modulus(suspect: &Suspect) -> Result<Option<Hint>> {
    let is_right_modulo = |modulus: BigInt| {
        let is_congruent = |wanted: &str, printed: &str| {
            let difference = integer(wanted).zip(integer(printed)).map(|(a, b)| a - b);
            difference.is_some_and(|it| !it.is_zero() && (it % &modulus).is_zero())
        };
        suspect.is_always(|expected, output| token_by_token(expected, output, is_congruent))
    };
    for bits in [64, 32] {
        if is_right_modulo(BigInt::from(1) << bits)? {
            let text =
                format!("the answer is right modulo 2^{bits}, so a {bits}-bit integer overflows.");
            return Ok(Some(Hint::new("overflow", text)));
        }
    }
    for (prime, name) in PRIMES {
        if is_right_modulo(prime.into())? {
            let is_reduced = |token: &str| token.parse().is_ok_and(|it: u32| it < prime);
            let mend = match suspect.failure.expected.split_whitespace().all(is_reduced) {
                true => "Take the remainder once more, and keep it from being negative",
                false => "This problem wants the whole number, and no remainder",
            };
            let text = format!("the answer is right modulo {name}. {mend}.");
            return Ok(Some(Hint::new("modulus", text)));
        }
    }
    Ok(None)
}
