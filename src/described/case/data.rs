//! The values of one case, name by name.

use std::ops::Range;

use super::value::Value;
use crate::described::language::model::{ListId, Model, Presence, ROOT, Role, VarId};

/// No case has more values, a string counting its letters.
pub const MAX_VALUES: usize = 10_000_000;

/// A list's rows are numbered through the whole case, however often the list comes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Data {
    /// By name: its value in each row of its list.
    pub columns: Vec<Vec<Value>>,
    /// By list: where its rows start for each row of its parent, and where the last of them end.
    pub starts: Vec<Vec<usize>>,
}

/// By list: the row that is meant.
pub type Cursor = Vec<usize>;

impl Data {
    pub fn empty(model: &Model) -> Self {
        let mut starts = vec![vec![0]; model.lists.len()];
        starts[ROOT].push(1);
        Self { columns: vec![Vec::new(); model.variables.len()], starts }
    }

    /// The list's rows within the cursor's row of its parent. `None` if it has not begun there.
    #[inline]
    pub fn rows(&self, model: &Model, list: ListId, cursor: &Cursor) -> Option<Range<usize>> {
        let parent_row = cursor[model.lists[list].parent];
        Some(*self.starts[list].get(parent_row)?..*self.starts[list].get(parent_row + 1)?)
    }

    /// The list's rows within the cursor's row of any list around it.
    pub fn rows_within(
        &self,
        model: &Model,
        list: ListId,
        outer: ListId,
        cursor: &Cursor,
    ) -> Range<usize> {
        if list == outer {
            return cursor[outer]..cursor[outer] + 1;
        }
        let parents = self.rows_within(model, model.lists[list].parent, outer, cursor);
        let starts = &self.starts[list];
        let start = |parent_row: usize| starts[parent_row.min(starts.len() - 1)];
        start(parents.start)..start(parents.end)
    }

    pub fn total_rows(&self, list: ListId) -> usize {
        *self.starts[list].last().expect("it starts with 0")
    }

    /// Whether each row that the list has begun has its own values.
    pub fn is_filled(&self, model: &Model, list: ListId) -> bool {
        model.variables_in(list).all(|var| self.columns[var].len() == self.total_rows(list))
    }

    /// The values of `of` that `var` may take, in the cursor's row.
    pub fn members(&self, model: &Model, var: VarId, of: VarId, cursor: &Cursor) -> &[Value] {
        let [own, theirs] = [var, of].map(|var| model.variables[var].list);
        let around = model.common_list(model.lists[own].parent, model.lists[theirs].parent);
        self.columns[of].get(self.rows_within(model, theirs, around, cursor)).unwrap_or_default()
    }

    /// Moves the cursor to each row of `list` within its row of `outer`, until `visit` fails.
    pub fn each_row<E>(
        &self,
        model: &Model,
        list: ListId,
        outer: ListId,
        cursor: &mut Cursor,
        visit: &mut dyn FnMut(&mut Cursor) -> Result<(), E>,
    ) -> Result<(), E> {
        if list == outer {
            return visit(cursor);
        }
        self.each_row(model, model.lists[list].parent, outer, cursor, &mut |cursor| {
            self.rows(model, list, cursor).unwrap_or_default().try_for_each(|row| {
                cursor[list] = row;
                visit(cursor)
            })
        })
    }

    /// The cursor that is on this row, and on the rows around it.
    pub fn cursor_at(&self, model: &Model, mut list: ListId, mut row: usize) -> Cursor {
        let mut cursor = vec![0; model.lists.len()];
        while list != ROOT {
            cursor[list] = row;
            row = self.starts[list].partition_point(|&start| start <= row) - 1;
            list = model.lists[list].parent;
        }
        cursor
    }

    /// Begins the list once more, and returns its rows.
    pub fn begin_list(&mut self, list: ListId, count: usize) -> Range<usize> {
        let start = self.total_rows(list);
        self.starts[list].push(start + count);
        start..start + count
    }

    /// Records a choice of a `one of`, and that what only the others have is not there.
    pub fn choose(&mut self, model: &Model, selector: VarId, choice: usize) {
        self.columns[selector].push(Value::Number(choice.into()));
        let is_left_out = |presence: &Option<Presence>| {
            presence
                .as_ref()
                .is_some_and(|it| it.selector == selector && !it.choices.contains(&choice))
        };
        for (variable, column) in model.variables.iter().zip(&mut self.columns) {
            if is_left_out(&variable.presence) {
                column.push(Value::Absent);
            }
        }
        for list in (0..model.lists.len()).filter(|&list| is_left_out(&model.lists[list].presence))
        {
            self.begin_list(list, 0);
        }
    }

    /// Forgets this row of the list and all later ones, with everything inside them.
    pub fn truncate(&mut self, model: &Model, list: ListId, row: usize) {
        model.variables_in(list).for_each(|var| self.columns[var].truncate(row));
        for inner in model.lists_in(list) {
            self.starts[inner].truncate(row + 1);
            self.truncate(model, inner, self.total_rows(inner));
        }
    }

    /// Drops the marked rows of the list, with everything inside them. No count is changed.
    pub fn drop_rows(&mut self, model: &Model, list: ListId, dropped: &[bool]) {
        let mut kept_before = vec![0];
        for (row, &is_dropped) in dropped.iter().enumerate() {
            kept_before.push(kept_before[row] + usize::from(!is_dropped));
        }
        self.starts[list].iter_mut().for_each(|start| *start = kept_before[*start]);
        for var in model.variables_in(list) {
            let mut marks = dropped.iter();
            self.columns[var].retain(|_| marks.next() == Some(&false));
        }
        for inner in model.lists_in(list) {
            let lens = self.starts[inner].windows(2).map(|ends| ends[1] - ends[0]);
            let marks = lens.zip(dropped).flat_map(|(len, &mark)| std::iter::repeat_n(mark, len));
            self.drop_rows(model, inner, &Vec::from_iter(marks));
            // The dropped rows' lists are now empty, so their ends can simply go.
            let mut marks = [&false].into_iter().chain(dropped);
            self.starts[inner].retain(|_| marks.next() == Some(&false));
        }
    }

    /// The number of values in the input. A string counts its letters, and a choice counts one.
    pub fn size(&self, model: &Model) -> usize {
        let counted =
            model.variables.iter().zip(&self.columns).filter(|it| it.0.role != Role::Unwritten);

        counted.flat_map(|(_, column)| column).map(Value::size).sum()
    }
}
