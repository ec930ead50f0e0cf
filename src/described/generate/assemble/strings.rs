//! Making a string: its length, then its letters, then the counts that conditions ask for.

use super::{Assembled, Assembler, DeadEnd};
use crate::described::case::validate::fits_kind;
use crate::described::case::value::Value;
use crate::described::language::model::{Aspect, Kind, VarId};
use crate::described::number::Interval;

impl Assembler<'_> {
    /// The string that a condition says this one is equal to.
    pub(super) fn required_text(&self, var: VarId) -> Option<Value> {
        if self.model.variables[var].is_number() {
            return None;
        }
        self.recipe.names[var].uses.iter().find_map(|usage| {
            let condition = &self.model.conditions[usage.condition].expr;
            self.estimators(usage, var, None).find_map(|it| it.required_text(condition, var))
        })
    }

    pub(super) fn string(&mut self, var: VarId) -> Assembled<String> {
        let variable = &self.model.variables[var];
        let len = self.number(var, &Aspect::Length, None)?;
        let len = len.to_usize().filter(|&len| len <= self.room).ok_or(DeadEnd::TooLarge)?;
        let slot = self.slot(var, &Aspect::Value, variable.range.clone());
        let text = self.chooser.text(&slot, len);
        match &variable.kind {
            Kind::Letters(alphabet)
                if variable.can_hold_a_space() || !self.recipe.names[var].counted.is_empty() =>
            {
                let mut letters: Vec<char> = text.chars().collect();
                self.settle_counts(var, alphabet, &mut letters)?;
                // Spaces at an end or side by side would be lost on reading.
                for at in 0..letters.len() {
                    if letters[at] == ' '
                        && (at == 0 || at + 1 == letters.len() || letters[at - 1] == ' ')
                    {
                        letters[at] = alphabet[0];
                    }
                }
                Ok(String::from_iter(letters))
            }
            Kind::Pattern(_)
                if !fits_kind(variable, &text)
                    || !text.split(' ').all(|word| !word.is_empty() || text.is_empty()) =>
            {
                Err(DeadEnd::Stuck(variable.span))
            }
            _ => Ok(text),
        }
    }

    /// Adds or takes away each counted letter in turn. The earlier ones are left as they are.
    fn settle_counts(&mut self, var: VarId, alphabet: &[char], letters: &mut [char]) -> Assembled {
        let counted = &self.recipe.names[var].counted;
        for (done, letter) in
            counted.iter().enumerate().filter(|(_, letter)| alphabet.contains(letter))
        {
            let is_settled = |other: &char| counted[..done].contains(other);
            let free = letters.iter().filter(|other| !is_settled(other)).count();
            let fillers: Vec<_> =
                alphabet.iter().filter(|other| *other != letter && !is_settled(other)).collect();
            let range = Interval::new(if fillers.is_empty() { free } else { 0 }, free);
            let wanted =
                self.number(var, &Aspect::Count(*letter), Some(range))?.to_usize().unwrap_or(0);

            let had = letters.iter().filter(|other| *other == letter).count();
            let may_change = |&at: &usize| {
                (letters[at] == *letter) == (had > wanted) && !is_settled(&letters[at])
            };
            let mut places: Vec<_> = (0..letters.len()).filter(may_change).collect();
            for _ in 0..had.abs_diff(wanted) {
                let at = places.swap_remove(self.chooser.below(places.len()));
                letters[at] = if had > wanted {
                    *fillers[self.chooser.below(fillers.len())]
                } else {
                    *letter
                };
            }
        }
        Ok(())
    }
}
