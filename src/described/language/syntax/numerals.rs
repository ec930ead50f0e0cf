//! Numbers that may not mean what they seem to, since they were pasted or typed without spaces.

use itertools::Itertools;

use super::lexer::Token;
use crate::described::language::mistake::{Parsed, Span};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "=", "!="];
/// The powers of two that statements use as bounds.
const EXPONENTS_OF_TWO: [u32; 7] = [30, 31, 32, 60, 62, 63, 64];

pub fn refuse_unclear(source: &str, tokens: &[(Token, Span)]) -> Parsed<()> {
    let is_pasted = tokens
        .iter()
        .any(|(token, span)| matches!(token, Token::Symbol(_)) && !source[span.range()].is_ascii());

    for (at, (token, span)) in tokens.iter().enumerate() {
        let (before, after, text) = (&tokens[..at], &tokens[at + 1..], &source[span.range()]);
        let is_exponent = matches!(before, [.., (Token::Symbol("^"), _)]);
        if !matches!(token, Token::Number(_)) {
            continue;
        }
        let is_factor = matches!(before, [.., (Token::Number(_), _), (Token::Symbol("*"), _)]);
        if let Some(power) = as_power(text).filter(|_| is_factor || is_pasted && !is_exponent) {
            let retyped = if is_factor { "the product as one number" } else { "`<=` for `≤`" };
            let help = format!("write `{power}`, or if {text} is meant, type {retyped}");
            return span.refuse(format!("this may be {power} without its superscript"), help);
        }
        // No number starts with 0, so the comma of `1,000` cannot part two.
        let may_be_two = text.split(',').skip(1).any(|group| !group.starts_with('0'));
        if may_be_two && (is_in_a_call(before) || is_inside_a_chain(before, after)) {
            let (joined, parted) = (text.replace(',', ""), text.split(',').join(", "));
            let help = format!("write `{joined}` or `{parted}`");
            return span.refuse("this could be one number or several", help);
        }
    }

    Ok(())
}

/// What a browser may have copied as these digits, as it copies 10⁵ as 105.
fn as_power(digits: &str) -> Option<String> {
    let exponent = |base| digits.strip_prefix(base).filter(|it| !it.starts_with('0'))?.parse().ok();
    match (exponent("10"), exponent("2")) {
        (Some(exponent @ 2..=18), _) => Some(format!("10^{exponent}")),
        (_, Some(exponent)) if EXPONENTS_OF_TWO.contains(&exponent) => {
            Some(format!("2^{exponent}"))
        }
        _ => None,
    }
}

/// Whether the innermost bracket that is open after these tokens is a function's.
fn is_in_a_call(before: &[(Token, Span)]) -> bool {
    let mut open = Vec::new();
    for [(previous, _), (token, _)] in before.array_windows() {
        match token {
            Token::Symbol("(") => open.push(matches!(previous, Token::Name(_))),
            Token::Symbol(")") => _ = open.pop(),
            _ => {}
        }
    }
    open.last() == Some(&true)
}

/// As in `n<=5,100<=m`.
fn is_inside_a_chain(before: &[(Token, Span)], after: &[(Token, Span)]) -> bool {
    let is_comparison =
        |it: &(Token, Span)| matches!(it.0, Token::Symbol(symbol) if COMPARISONS.contains(&symbol));
    let starts_afresh = matches!(before.last(), Some((Token::Symbol(",") | Token::Name(_), _)));
    !starts_afresh && before.iter().any(is_comparison) && after.first().is_some_and(is_comparison)
}
