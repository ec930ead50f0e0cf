//! Where the assembler's proposals come from.

use crate::described::case::value::Value;
use crate::described::language::model::{Aspect, ListId, Shape, VarId};
use crate::described::number::{Interval, Num};

/// The place that a value is wanted for.
pub struct Slot<'a> {
    pub var: VarId,
    pub aspect: &'a Aspect,
    /// What the constraints still allow, counted in the name's last decimal.
    pub range: Interval,
    /// Of the row in its list, from 0.
    pub index: usize,
    pub rows_left: usize,
    /// How often this row has been tried before.
    pub attempt: u32,
    /// Whether what this row takes of the range is lost to later rows.
    pub is_shared: bool,
}

pub trait Chooser {
    /// How often a row of the list may be tried.
    fn tries(&self, list: ListId) -> u32;

    fn enter_row(&mut self, _list: ListId, _index: usize) {}

    /// The assembler moves it to the nearest that is allowed.
    fn number(&mut self, slot: &Slot) -> Num;

    /// A string of about this length.
    fn text(&mut self, slot: &Slot, len: usize) -> String;

    /// `None` if there are no options.
    fn among(&mut self, slot: &Slot, options: &[Value]) -> Option<Value>;

    /// A number under `limit`, for a choice that matters little.
    fn below(&mut self, limit: usize) -> usize;

    /// A whole graph at once. With `None`, each end is asked for as a number.
    fn edges(&mut self, _shape: Shape, _vertices: usize, _edges: usize) -> Option<Vec<[usize; 2]>> {
        None
    }
}
