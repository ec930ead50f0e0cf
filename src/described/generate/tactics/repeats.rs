//! Strings that repeat themselves, or an earlier one.

use super::{Spell, Tactic};

pub const TACTIC: Tactic = Tactic {
    spellings: &[
        in_runs,
        periodic,
        palindrome,
        thue_morse,
        like_an_earlier_one,
        like_an_earlier_one,
    ],
    ..Tactic::named("repeats")
};

fn in_runs(spell: &mut Spell) -> Vec<char> {
    let (mut text, longest) = (Vec::new(), spell.len >> (spell.below)(3));
    while text.len() < spell.len {
        let len = (text.len() + 1 + (spell.below)(longest.max(1))).min(spell.len);
        text.resize(len, spell.letter());
    }
    text
}

/// Now and then with one letter out of step.
fn periodic(spell: &mut Spell) -> Vec<char> {
    let period = 1 + (spell.below)(4);
    let mut text: Vec<_> = spell.any(period).into_iter().cycle().take(spell.len).collect();
    if !text.is_empty() && (spell.below)(2) == 0 {
        let at = [spell.len - 1, (spell.below)(spell.len)][(spell.below)(2)];
        text[at] = spell.letter();
    }
    text
}

fn palindrome(spell: &mut Spell) -> Vec<char> {
    let text = spell.any(spell.len);
    (0..spell.len).map(|at| text[at.min(spell.len - 1 - at)]).collect()
}

/// It has many repeats but no period, and its halves collide in any polynomial hash modulo 2⁶⁴.
pub fn thue_morse(spell: &mut Spell) -> Vec<char> {
    let mut pair = [spell.letters[0], spell.letters[spell.letters.len() - 1]];
    pair.rotate_left((spell.below)(2));
    (0..spell.len).map(|at| pair[at.count_ones() as usize % 2]).collect()
}

fn like_an_earlier_one(spell: &mut Spell) -> Vec<char> {
    let earlier = spell.earlier.get((spell.below)(spell.earlier.len().max(1)));
    let Some(earlier) = earlier.filter(|it| it.len() <= 4 * spell.len + 16) else {
        return spell.any(spell.len);
    };
    let mut text: Vec<_> = earlier.chars().collect();
    if (spell.below)(6) == 0 {
        text.reverse();
    }
    for _ in 0..(spell.below)(3) {
        text = spell.edited(text);
    }
    spell.fitted(text)
}
