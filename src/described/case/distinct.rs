//! Finding the row of a list that repeats an earlier one.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::data::Data;
use crate::described::language::model::VarId;

/// Rows that all differ. It holds only their numbers, since copies would not fit a processor's cache.
#[derive(Default)]
pub struct DistinctRows {
    rows: HashTable<u32>,
    hashing: DefaultHashBuilder,
}

impl DistinctRows {
    pub fn with_capacity(rows: usize) -> Self {
        Self { rows: HashTable::with_capacity(rows), ..Self::default() }
    }

    /// Adds the row, unless an earlier one has the same values. One that lacks a value repeats none.
    pub fn admit(&mut self, data: &Data, vars: &[VarId], row: usize) -> bool {
        let values = |row: u32| vars.iter().map(move |&var| &data.columns[var][row as usize]);
        let hash = |&row: &u32| {
            let mut hasher = self.hashing.build_hasher();
            values(row).for_each(|value| value.hash(&mut hasher));
            hasher.finish()
        };
        let row = u32::try_from(row).expect("a case's size is limited");
        if !values(row).all(|value| value.is_present()) {
            return true;
        }
        // A row that is made again may be here from its last try.
        let is_repeated = |&other: &u32| other != row && values(other).eq(values(row));
        match self.rows.entry(hash(&row), is_repeated, hash) {
            Entry::Occupied(_) => false,
            Entry::Vacant(free) => {
                free.insert(row);
                true
            }
        }
    }
}
