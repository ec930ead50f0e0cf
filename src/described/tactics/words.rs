//! The words that the programs and the samples have in them, whole and with an edit.

use super::{Spell, Spelling, Tactic};

pub const TACTIC: Tactic =
    Tactic { spellings: &[of_words as Spelling; 3], ..Tactic::named("words") };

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
