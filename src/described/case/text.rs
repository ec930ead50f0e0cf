//! A string of a case. A condition may ask for its length or a letter's count in each of many rows,
//! so those are worked out once.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use itertools::Itertools;

/// A string up to this long is quicker to go through again than to keep counts of.
const SHORT: usize = 256;

#[derive(Debug)]
pub struct Text {
    text: Box<str>,
    len: usize,
    counts: OnceLock<Box<[(char, usize)]>>,
}

impl Text {
    pub fn new(text: String) -> Self {
        Self { len: text.chars().count(), text: text.into(), counts: OnceLock::new() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// In letters.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn count(&self, letter: char) -> usize {
        if self.len <= SHORT {
            return self.text.matches(letter).count();
        }
        let counts = self.counts.get_or_init(|| self.text.chars().counts().into_iter().collect());
        counts.iter().find(|(other, _)| *other == letter).map_or(0, |&(_, count)| count)
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}
