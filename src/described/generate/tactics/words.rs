//! The words that the programs and the samples have in them, whole and with an edit.

use super::{Spell, Tactic};

pub const TACTIC: Tactic = Tactic {
    spellings: &[of_words, of_words, of_words, in_a_words_letters],
    ..Tactic::named("words")
};

const MAX_WORDS: usize = 3;

fn of_words(spell: &mut Spell) -> Vec<char> {
    let words = spell.words;
    if words.is_empty() || (spell.below)(8) == 0 {
        return spell.any(spell.len);
    }
    let mut text = Vec::new();
    for _ in 0..=(spell.below)(MAX_WORDS).saturating_sub((spell.below)(MAX_WORDS)) {
        if !text.is_empty() && spell.letters.contains(&' ') && (spell.below)(2) == 0 {
            text.push(' ');
        }
        let word = words[(spell.below)(words.len())].chars().collect();
        text.extend(if (spell.below)(2) == 0 { spell.edited(word) } else { word });
    }
    spell.fitted(text)
}

/// Where a problem looks for a word's letters in any order, or apart, the others only dilute them.
fn in_a_words_letters(spell: &mut Spell) -> Vec<char> {
    let Some(word) = spell.words.get((spell.below)(spell.words.len().max(1))) else {
        return spell.any(spell.len);
    };
    let letters: Vec<_> = word.chars().collect();
    (0..spell.len).map(|_| letters[(spell.below)(letters.len())]).collect()
}
