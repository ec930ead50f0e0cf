//! Every proposal in turn, so that building again and again lists the smallest cases.

use crate::described::case::value::Value;
use crate::described::generate::assemble::{Chooser, Slot};
use crate::described::language::model::{Aspect, Kind, ListId, Model, Role};
use crate::described::number::Num;

/// Values, letters and tokens are listed over so many. Sizes and indices take any value.
const FEW: usize = 3;
pub const ORDER: &str = "fewest values first, over the 3 values nearest zero";

pub struct Listing<'a> {
    model: &'a Model,
    /// Of the cases that are being listed.
    size: usize,
    /// The choices of the case that is being built, like the digits of a counter.
    script: Vec<Choice>,
    next: usize,
}

struct Choice {
    taken: usize,
    options: usize,
}

impl<'a> Listing<'a> {
    pub fn new(model: &'a Model, size: usize) -> Self {
        Self { model, size, script: Vec::new(), next: 0 }
    }

    /// Moves on to the next case, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        self.next = 0;
        while self.script.pop_if(|last| last.taken + 1 >= last.options).is_some() {}
        self.script.last_mut().map(|last| last.taken += 1).is_some()
    }

    fn choose(&mut self, options: usize) -> usize {
        if self.next == self.script.len() {
            self.script.push(Choice { taken: 0, options });
        }
        self.next += 1;
        self.script[self.next - 1].taken
    }
}

impl Chooser for Listing<'_> {
    fn tries(&self, _: ListId) -> u32 {
        1
    }

    fn number(&mut self, slot: &Slot) -> Num {
        let variable = &self.model.variables[slot.var];
        let wanted = match variable {
            _ if variable.role == Role::Selector => usize::MAX,
            _ if variable.is_size || !variable.points_into.is_empty() => self.size + 1,
            _ if *slot.aspect == Aspect::Value => FEW,
            _ => self.size + 1,
        };
        let anchor = slot.range.nearest_zero();
        let radius = slot.range.width().to_i64().unwrap_or(i64::MAX);
        let outwards = (1..=radius).flat_map(|distance| [distance, -distance]);
        let near = [0].into_iter().chain(outwards).map(|offset| &anchor + &offset.into());
        let mut options: Vec<_> =
            near.filter(|number| slot.range.contains(number)).take(wanted).collect();
        options.swap_remove(self.choose(options.len()))
    }

    fn text(&mut self, slot: &Slot, len: usize) -> String {
        match &self.model.variables[slot.var].kind {
            Kind::Pattern(pattern) => pattern.example(len, &mut |options| self.below(options)),
            Kind::Letters(alphabet) => {
                (0..len).map(|_| alphabet[self.below(alphabet.len())]).collect()
            }
            Kind::Number { .. } | Kind::Tokens(_) => unreachable!("those are not spelled"),
        }
    }

    fn among(&mut self, _: &Slot, options: &[Value]) -> Option<Value> {
        options.get(self.below(options.len())).cloned()
    }

    fn below(&mut self, limit: usize) -> usize {
        self.choose(limit.min(FEW))
    }
}
