//! What the usual stress script makes, and every other tactic starts from: short lists of small
//! numbers, each as likely as the next.

use super::shapes::Form;
use super::{Distribution, Pick, Spell, Spelling, Style, Tactic};
use crate::described::language::model::Model;
use crate::described::number::Num;

const SIZES: usize = 7;
const VALUES: usize = 9;

pub const TACTIC: Tactic = Tactic {
    distributions: &[even as Distribution; 10],
    patterns: &[even as Distribution; 3],
    spellings: &[any_letters as Spelling; 6],
    ..Tactic::named("uniform")
};

pub fn style(model: &Model) -> Style {
    let mut style = Style::fixed(model, |_| SIZES.into(), &VALUES.into(), even);
    style.form = Some(Form::PLAIN);
    for (name_style, variable) in style.names.iter_mut().zip(&model.variables) {
        name_style.distribution = even;
        if !variable.is_size && variable.decimals() > 0 {
            name_style.radius = name_style.radius.shifted(variable.decimals() as i32);
        }
    }
    style
}

pub fn even(pick: &mut Pick) -> Num {
    pick.any()
}

pub fn any_letters(spell: &mut Spell) -> Vec<char> {
    spell.any(spell.len)
}
