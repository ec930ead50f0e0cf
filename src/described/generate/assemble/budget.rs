//! Keeping a case within its room, which is the values that it may still hold, and its work.

use super::{Assembled, Assembler, DeadEnd};
use crate::described::case::estimate::Estimator;
use crate::described::language::model::{ListId, ROOT, Role};
use crate::described::number::Interval;

/// A case may cost so much work, and so much more for each value that it has come to hold. Making a
/// value costs `WORK_OF_A_VALUE`, and one step of a search by halving costs 1.
pub(super) const FIRST_WORK: u64 = 400_000;
const WORK_PER_VALUE: u64 = 40;
const WORK_OF_A_VALUE: u64 = 10;
/// The room of a case that is being listed.
const TIGHT_ROOM: usize = 1000;

impl Assembler<'_> {
    pub(super) fn spend(&mut self, values: usize) -> Assembled {
        self.room = self.room.checked_sub(values).ok_or(DeadEnd::TooLarge)?;
        self.work_left += self.least_room.saturating_sub(self.room) as u64 * WORK_PER_VALUE;
        self.work_left = self.work_left.saturating_sub(values as u64 * WORK_OF_A_VALUE);
        self.least_room = self.least_room.min(self.room);
        Ok(())
    }

    /// Whether this list and those after it cannot fit in the room that is left.
    pub(super) fn is_sure_to_overflow(&self, list: ListId) -> bool {
        let parent = self.model.lists[list].parent;
        // For each row of a long list, that would cost more than it saves.
        if parent != ROOT && self.room > TIGHT_ROOM {
            return false;
        }
        let to_come = self.model.lists_in(parent).filter(|&other| other >= list);
        to_come.map(|it| self.least_values(it)).fold(0, usize::saturating_add) > self.room
    }

    fn least_values(&self, list: ListId) -> usize {
        let (model, estimator) = (self.model, Estimator::new(self.model, &self.partial));
        let low = |range: Interval| range.low.to_usize().unwrap_or(0);
        let written = model.variables_in(list).filter(|&var| {
            model.variables[var].presence.is_none() && model.variables[var].role != Role::Unwritten
        });
        let own = written.map(|var| {
            if model.variables[var].is_number() { 1 } else { low(estimator.unknown(var)) }
        });
        let inner = model.lists_in(list).map(|it| self.least_values(it));
        let in_a_row = own.chain(inner).fold(0, usize::saturating_add);
        low(estimator.count(list)).saturating_mul(in_a_row)
    }
}
