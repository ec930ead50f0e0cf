//! What it costs to validate a case where a condition relates each row of a list to each of another.

use super::data::Data;
use crate::described::language::model::{Aggregate, Condition, ListId, Model, Term};

/// About how many such pairs of rows there are. For most descriptions there are none.
pub fn pairs_to_check(model: &Model, data: &Data) -> usize {
    let list_of = |term: &Term| model.variables[term.var].list;
    let of_aggregate = |aggregate: &Aggregate| {
        let others = model.terms(&aggregate.term).map(list_of).filter(|&it| it != aggregate.list);
        let rows = others.map(|list| data.total_rows(list)).max();
        longest(data, aggregate.list) * rows.unwrap_or(data.total_rows(aggregate.list))
    };
    // All positions are gone through again for each row, even those of a list that is not the row's.
    let of_positions = |condition: &Condition| {
        let indexed = model.terms(&condition.expr).filter(|it| it.index.is_some()).map(list_of);
        let shared = indexed.filter(|&list| model.lists[list].parent != condition.list);
        shared.map(|list| longest(data, list)).max().unwrap_or(0) * data.total_rows(condition.list)
    };
    let aggregates = model.aggregates.iter().filter(|it| it.looks_aside).map(of_aggregate);
    aggregates.chain(model.conditions.iter().filter(|it| it.has_position).map(of_positions)).sum()
}

/// The most rows that the list has in one row of its parent.
fn longest(data: &Data, list: ListId) -> usize {
    data.starts[list].windows(2).map(|ends| ends[1] - ends[0]).max().unwrap_or(0)
}
