//! Cutting a description into lines and tokens, with the spellings that statements use.

use std::sync::LazyLock;

use regex::Regex;

use crate::described::language::mistake::{Mistake, Parsed, Span};
use crate::described::number::{MAX_DIGITS, Num};

const TAB_WIDTH: usize = 8;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
/// Each opening quote with its closing one. There are no escapes.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// Each spelling with the symbol that it stands for. Longer ones come first.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("\\leq", "<="), ("\\le", "<="), ("\\geq", ">="), ("\\ge", ">="), ("\\neq", "!="),
    ("\\ne", "!="), ("\\lt", "<"), ("\\gt", ">"), ("\\cdot", "*"), ("\\times", "*"),
    ("{", "("), ("}", ")"),
    ("<=", "<="), (">=", ">="), ("==", "="), ("!=", "!="), ("**", "^"), ("..", ".."),
    ("≤", "<="), ("⩽", "<="), ("≥", ">="), ("⩾", ">="), ("≠", "!="), ("×", "*"), ("·", "*"),
    ("⋅", "*"), ("−", "-"), ("–", "-"), ("<", "<"), (">", ">"), ("=", "="), ("+", "+"), ("-", "-"),
    ("*", "*"), ("/", "/"), ("%", "%"), ("^", "^"), ("|", "|"), ("(", "("), (")", ")"), ("[", "["),
    ("]", "]"), (",", ","), (";", ";"), (":", ":"),
];

/// Digits, perhaps in groups of three that do not start with 0, then any decimals and any exponent.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^([1-9][0-9]{0,2}(?:(?:[, \u{a0}\u{2009}\u{202f}]|\\,)[0-9]{3}(?-u:\b))+|[0-9]+)(\.[0-9]+)?(?:[eE]([+-]?[0-9]+))?";
    Regex::new(pattern).expect("it is valid")
});

/// A line that is not blank, without its indent and its comment.
#[derive(Clone, Copy)]
pub struct Line {
    pub indent: usize,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(Num),
    Text(String),
    Symbol(&'static str),
}

pub fn lines(source: &str) -> Vec<Line> {
    let (mut lines, mut offset) = (Vec::new(), 0);
    for line in source.split('\n') {
        let code = before_comment(line).trim_end();
        let margin = &code[..code.len() - code.trim_start().len()];
        let indent = margin.chars().fold(0_usize, |column, space| match space {
            '\t' => (column + 1).next_multiple_of(TAB_WIDTH),
            _ => column + 1,
        });
        if !code.is_empty() {
            let span = Span { start: offset + margin.len(), end: offset + code.len() };
            lines.push(Line { indent, span });
        }
        offset += line.len() + 1;
    }
    lines
}

fn before_comment(line: &str) -> &str {
    let mut rest = line;
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        rest = &rest[quoted(rest).map_or(first.len_utf8(), |(_, len)| len)..];
    }
    &line[..line.len() - rest.len()]
}

/// If `text` starts with a whole quoted string: what is inside, and its length with the quotes.
pub fn quoted(text: &str) -> Option<(&str, usize)> {
    let &(open, close) = QUOTES.iter().find(|(open, _)| text.starts_with(*open))?;
    let (inside, _) = text[open.len_utf8()..].split_once(close)?;
    Some((inside, open.len_utf8() + inside.len() + close.len_utf8()))
}

pub fn tokens(source: &str, line: Span) -> Parsed<Vec<(Token, Span)>> {
    let (mut tokens, mut rest) = (Vec::new(), &source[line.range()]);
    while let Some(first) = rest.chars().next() {
        let start = line.end - rest.len();
        let span = |len| Span { start, end: start + len };
        let run_of = |fits: fn(char) -> bool| rest.find(|next| !fits(next)).unwrap_or(rest.len());
        let too_large = |len| {
            let help = format!("a number may have {MAX_DIGITS} digits");
            Mistake::new(span(len), "this number cannot be used", help)
        };
        let (token, len) = if first.is_whitespace() || first == '$' {
            rest = &rest[first.len_utf8()..];
            continue;
        } else if first.is_ascii_digit() {
            let (number, len) = number(rest);
            (Token::Number(number.ok_or_else(|| too_large(len))?), len)
        } else if SUPERSCRIPTS.contains(first) {
            let len = run_of(|next| SUPERSCRIPTS.contains(next));
            tokens.push((Token::Symbol("^"), span(len)));
            (Token::Number(superscript(&rest[..len]).ok_or_else(|| too_large(len))?), len)
        } else if first.is_alphabetic() || first == '_' {
            let len = run_of(|next| next.is_alphabetic() || next.is_ascii_digit() || next == '_');
            (Token::Name(rest[..len].into()), len)
        } else if let Some((inside, len)) = quoted(rest) {
            (Token::Text(inside.into()), len)
        } else if let Some((typed, symbol)) = SYMBOLS.iter().find(|it| rest.starts_with(it.0)) {
            (Token::Symbol(symbol), typed.len())
        } else {
            let is_quote = QUOTES.iter().any(|(open, _)| *open == first);
            let help =
                if is_quote { "close the quote" } else { "put it in quotes, or take it out" };
            return Err(Mistake::new(
                span(first.len_utf8()),
                format!("unexpected {first:?}"),
                help,
            ));
        };
        tokens.push((token, span(len)));
        rest = &rest[len..];
    }
    Ok(tokens)
}

/// The number that `text` starts with, unless it is too large, and its length.
fn number(text: &str) -> (Option<Num>, usize) {
    let found = NUMBER.captures(text).expect("it starts with a digit");
    let part = |index| found.get(index).map_or("", |part| part.as_str());
    let digits = part(1).replace(|digit: char| !digit.is_ascii_digit(), "") + part(2);
    let exponent = if part(3).is_empty() { Some(0) } else { part(3).parse::<i32>().ok() };
    let exponent = exponent.filter(|exponent| exponent.unsigned_abs() as usize <= MAX_DIGITS);
    (Num::parse(&digits).zip(exponent).map(|(number, power)| number.shifted(power)), part(0).len())
}

fn superscript(text: &str) -> Option<Num> {
    let plain =
        |raised| "0123456789-".chars().nth(SUPERSCRIPTS.chars().position(|it| it == raised)?);
    Num::parse(&text.chars().filter_map(plain).collect::<String>())
}
