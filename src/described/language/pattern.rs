//! A regular expression for a whole token: matching it, and making strings that match it.

use itertools::Itertools;
use regex::Regex;
use regex_syntax::hir::{Class, ClassUnicodeRange, Hir, HirKind};

/// Stands for a length that the pattern does not bound.
pub const UNBOUNDED: usize = 1 << 40;

pub struct Pattern {
    pub text: String,
    regex: Regex,
    part: Part,
    pub lengths: Lengths,
    /// The letters that it has anywhere.
    pub alphabet: Vec<char>,
}

/// In letters.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub min: usize,
    pub max: usize,
}

enum Part {
    /// One of these letters.
    Letter(Vec<char>),
    Sequence(Vec<Part>),
    Either(Vec<Part>),
    Repeated {
        part: Box<Part>,
        min: usize,
        max: usize,
    },
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, String> {
        let last_line =
            |error: String| error.lines().last().unwrap_or_default().replace("error: ", "");
        let hir = regex_syntax::parse(text).map_err(|error| last_line(error.to_string()))?;
        let regex =
            Regex::new(&format!("^(?:{text})$")).map_err(|error| last_line(error.to_string()))?;
        let part = Part::new(&hir);
        let alphabet = part.letters().into_iter().unique().collect();
        Ok(Self { text: text.into(), regex, lengths: part.lengths(), alphabet, part })
    }

    pub fn matches(&self, token: &str) -> bool {
        self.regex.is_match(token)
    }

    pub fn can_hold_a_space(&self) -> bool {
        self.alphabet.contains(&' ')
    }

    /// A match of about `len` letters. `below(n)` chooses a number under `n`.
    pub fn example(&self, len: usize, below: &mut dyn FnMut(usize) -> usize) -> String {
        let mut letters = Vec::new();
        self.part.write(len, below, &mut letters);
        String::from_iter(letters)
    }
}

impl Part {
    fn new(hir: &Hir) -> Self {
        match hir.kind() {
            HirKind::Empty | HirKind::Look(_) => Self::Sequence(Vec::new()),
            HirKind::Literal(literal) => {
                let text = String::from_utf8_lossy(&literal.0);
                Self::Sequence(text.chars().map(|letter| Self::Letter(vec![letter])).collect())
            }
            HirKind::Class(class) => Self::Letter(letters(class)),
            HirKind::Capture(capture) => Self::new(&capture.sub),
            HirKind::Concat(parts) => Self::Sequence(parts.iter().map(Self::new).collect()),
            HirKind::Alternation(parts) => Self::Either(parts.iter().map(Self::new).collect()),
            HirKind::Repetition(repetition) => Self::Repeated {
                part: Box::new(Self::new(&repetition.sub)),
                min: repetition.min as usize,
                max: repetition.max.map_or(UNBOUNDED, |max| max as usize),
            },
        }
    }

    fn lengths(&self) -> Lengths {
        let (min, max): (usize, usize) = match self {
            Self::Letter(_) => (1, 1),
            Self::Sequence(parts) => {
                let each = || parts.iter().map(Self::lengths);
                (each().map(|it| it.min).sum(), each().map(|it| it.max).sum())
            }
            Self::Either(parts) => {
                let each = parts.iter().map(Self::lengths);
                each.fold((UNBOUNDED, 0), |(min, max), it| (min.min(it.min), max.max(it.max)))
            }
            Self::Repeated { part, min, max } => {
                let one = part.lengths();
                (one.min.saturating_mul(*min), one.max.saturating_mul(*max))
            }
        };
        Lengths { min: min.min(UNBOUNDED), max: max.min(UNBOUNDED) }
    }

    fn letters(&self) -> Vec<char> {
        match self {
            Self::Letter(letters) => letters.clone(),
            Self::Sequence(parts) | Self::Either(parts) => {
                parts.iter().flat_map(Self::letters).collect()
            }
            Self::Repeated { part, .. } => part.letters(),
        }
    }

    fn write(&self, len: usize, below: &mut dyn FnMut(usize) -> usize, letters: &mut Vec<char>) {
        match self {
            Self::Letter(options) => letters.extend(options.get(below(options.len().max(1)))),
            Self::Sequence(parts) => Self::write_all(&Vec::from_iter(parts), len, below, letters),
            Self::Either(parts) => {
                let distance = |part: &Self| {
                    let Lengths { min, max } = part.lengths();
                    len.abs_diff(len.clamp(min, max))
                };
                let nearest = parts.iter().map(distance).min();
                let fitting: Vec<_> =
                    parts.iter().filter(|it| Some(distance(it)) == nearest).collect();
                fitting[below(fitting.len())].write(len, below, letters);
            }
            Self::Repeated { part, min, max } => {
                let one = part.lengths();
                let fewest = len.div_ceil(one.max.max(1)).clamp(*min, *max);
                let most = (len / one.min.max(1)).clamp(fewest, *max);
                let times = fewest + below(most - fewest + 1);
                Self::write_all(&vec![&**part; times], len, below, letters);
            }
        }
    }

    /// Gives each part a length that leaves the later ones able to make up the rest.
    fn write_all(
        parts: &[&Self],
        len: usize,
        below: &mut dyn FnMut(usize) -> usize,
        letters: &mut Vec<char>,
    ) {
        let lengths: Vec<_> = parts.iter().map(|part| part.lengths()).collect();
        let mut later_min: usize = lengths.iter().map(|it| it.min).sum();
        let mut later_max: usize = lengths.iter().map(|it| it.max.min(len)).sum();
        let end = letters.len() + len;
        for (part, Lengths { min, max }) in parts.iter().zip(lengths) {
            (later_min, later_max) = (later_min - min, later_max - max.min(len));
            let left = end.saturating_sub(letters.len());
            let shortest = left.saturating_sub(later_max).clamp(min, max);
            let longest = left.saturating_sub(later_min).clamp(shortest, max);
            part.write(shortest + below(longest - shortest + 1), below, letters);
        }
    }
}

/// The printable ASCII ones if it has any, since `.` and `\w` are not meant to bring in all scripts.
fn letters(class: &Class) -> Vec<char> {
    const MAX_LETTERS: usize = 256;
    let ranges: Vec<_> = match class {
        Class::Unicode(class) => class.ranges().to_vec(),
        Class::Bytes(class) => (class.ranges().iter())
            .map(|range| ClassUnicodeRange::new(range.start().into(), range.end().into()))
            .collect(),
    };
    let all = || ranges.iter().flat_map(|range| range.start()..=range.end());
    let ascii = all().take_while(char::is_ascii).filter(|letter| !letter.is_control());
    // With the space last, the first letter is always one that can start a token.
    let mut letters: Vec<_> = ascii.collect();
    letters.sort_by_key(|&letter| letter == ' ');
    if letters.is_empty() { all().take(MAX_LETTERS).collect() } else { letters }
}
