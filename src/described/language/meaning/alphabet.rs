//! The letters of a string, as in `"a-z0-9_"`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::described::language::mistake::Parsed;
use crate::described::language::syntax::tree::Word;

static DASHED_RANGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([\pL\d]) ?[‐‑‒–—−] ?([\pL\d])").expect("it is valid"));
/// What people put between or around letters without meaning it as one.
static PUNCTUATED: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"[[:alnum:]](, ?| |\.\.\.?|…)[[:alnum:]]|^\[.*[[:alnum:]]-[[:alnum:]].*\]$|\\[tnsdw]";
    Regex::new(pattern).expect("it is valid")
});

/// Typeset text has `a–z` for `a-z`.
pub fn with_plain_dashes(text: &str) -> String {
    DASHED_RANGE.replace_all(text, "$1-$2").into()
}

/// `a-z` is a range, and a `-` at either end is itself.
pub fn letters(alphabet: &Word) -> Parsed<Vec<char>> {
    let text = with_plain_dashes(&alphabet.text).replace(char::is_whitespace, " ");
    if PUNCTUATED.is_match(&text) {
        let help = "write the letters alone, like \"a-zA-Z\", and put any mark that is one last";
        return alphabet.span.refuse("the marks here may or may not be meant as letters", help);
    }
    let typed = text.chars().collect_vec();
    let (mut rest, mut letters) = (&typed[..], Vec::new());
    while let [first, others @ ..] = rest {
        rest = match others {
            ['-', last, ..] if let Some(flaw) = flaw_of_range(*first, *last) => {
                let help = "to mean the `-` itself, put it first or last";
                return alphabet.span.refuse(format!("{first}-{last} {flaw}"), help);
            }
            ['-', last, others @ ..] => {
                letters.extend((*first..=*last).filter(|&it| it == ' ' || !it.is_whitespace()));
                others
            }
            _ => {
                letters.push(*first);
                others
            }
        };
    }
    // With the space last, the first letter is always one that can start a token.
    let letters = letters.into_iter().unique().sorted_by_key(|&letter| letter == ' ').collect_vec();
    if letters.first().is_none_or(|&first| first == ' ') {
        return alphabet.span.refuse("there are no letters here", "list some, such as \"a-z\"");
    }
    Ok(letters)
}

fn flaw_of_range(first: char, last: char) -> Option<&'static str> {
    // `!-~` is how all of printable ASCII is written.
    let is_meant = (first..=last).all(char::is_alphanumeric) || last >= '~';
    match last < first {
        true => Some("runs backwards"),
        false => (!is_meant).then_some("would take in the marks that lie between the two"),
    }
}
