//! Few different values and few letters, so that ties are common.

use super::{Below, Pick, Style, Tactic};
use crate::described::language::model::Model;
use crate::described::number::Num;
use crate::task::Scale;

pub const TACTIC: Tactic = Tactic {
    distributions: &[of_few::<1>, of_few::<2>, of_few::<3>],
    patterns: &[of_few::<2>],
    restyle,
    ..Tactic::named("palette")
};

fn of_few<const VALUES: usize>(pick: &mut Pick) -> Num {
    if pick.memory.len() < VALUES {
        let value = pick.any();
        pick.memory.push(value);
    }
    pick.memory[(pick.below)(pick.memory.len())].clone()
}

/// Names with one alphabet mostly get the same letters, since a problem tends to compare them.
fn restyle(style: &mut Style, _: &Model, _: Scale, below: Below) {
    let mut last: Option<(Vec<char>, Vec<char>)> = None;
    for name_style in &mut style.names {
        name_style.options = [usize::MAX, usize::MAX, 2, 3][below(4)];
        if name_style.letters.is_empty() {
            continue;
        }
        let same =
            last.take().filter(|(alphabet, _)| *alphabet == name_style.letters && below(8) > 0);
        let (alphabet, letters) =
            same.unwrap_or_else(|| (name_style.letters.clone(), few(&name_style.letters, below)));
        name_style.letters.clone_from(&letters);
        last = Some((alphabet, letters));
    }
}

fn few(alphabet: &[char], below: Below) -> Vec<char> {
    let mut letters = match below(4) {
        0 => alphabet.to_vec(),
        1 | 2 => alphabet.iter().copied().take(2 + below(2)).collect(),
        _ => (0..=below(5)).map(|_| alphabet[below(alphabet.len())]).collect(),
    };
    // One letter is most of them, as the floor is in a maze.
    if below(3) == 0 {
        let (common, times) = (letters[below(letters.len())], letters.len() << below(4));
        letters.extend([common].repeat(times));
    }
    letters
}
