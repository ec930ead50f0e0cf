//! Making a valid case, one value after another.
//!
//! The assembler follows the layout. For each value it works out the range that the constraints still
//! allow, and a [`Chooser`] proposes one. So one assembler serves to generate, to list, to mutate and
//! to repair cases. It can still run into a dead end, and what it makes is validated afterwards.

mod budget;
mod chooser;
mod graphs;
mod numbers;
mod recipe;
mod strings;
mod taken;

use budget::FIRST_WORK;
pub use chooser::{Chooser, Slot};
pub use recipe::Recipe;
use taken::Taken;

use crate::described::case::apart::EarlierValues;
use crate::described::case::data::Data;
use crate::described::case::distinct::DistinctRows;
use crate::described::case::estimate::Partial;
use crate::described::case::evaluate::{Evaluator, Totals};
use crate::described::case::value::Value;
use crate::described::language::mistake::Span;
use crate::described::language::model::{
    Aspect, Claim, Item, List, ListId, Model, Node, ROOT, VarId,
};
use crate::described::number::Interval;
use crate::task::Deadline;

/// Rows may be tried again so often in all, and so many more times for each that is finished.
const FIRST_RETRIES: u64 = 300;
const RETRIES_PER_ROW: u64 = 20;
/// The clock is read once in so many rows.
const ROWS_PER_LOOK: usize = 1 << 12;

#[derive(Clone, Copy)]
pub enum DeadEnd {
    TooLarge,
    /// The deadline came first.
    Stopped,
    /// A row repeats an earlier one, against this rule.
    Repeat(Span),
    /// This constraint, or the constraints on this name, could not be met.
    Stuck(Span),
    /// The same, after all the work that a case may cost.
    WornOut(Span),
}

type Assembled<T = ()> = Result<T, DeadEnd>;

/// A case of at most `room` values.
pub fn assemble(
    model: &Model,
    recipe: &Recipe,
    chooser: &mut dyn Chooser,
    room: usize,
    deadline: Deadline,
) -> Assembled<Data> {
    let mut assembler = Assembler {
        model,
        recipe,
        chooser,
        partial: Partial::new(model),
        finished_totals: vec![None; model.aggregates.len()],
        names: model.variables.iter().map(|_| NameState::default()).collect(),
        seen: model.rules.iter().map(|_| DistinctRows::default()).collect(),
        avoided: model.rules.iter().map(|_| None).collect(),
        attempts: vec![0; model.lists.len()],
        room,
        retries: FIRST_RETRIES,
        least_room: room,
        work_left: FIRST_WORK,
        deadline,
    };
    match assembler.row(ROOT, 0, &|assembler| assembler.nodes(&model.layout)) {
        Ok(()) => Ok(assembler.partial.data),
        Err(DeadEnd::Stuck(span)) if assembler.work_left == 0 => Err(DeadEnd::WornOut(span)),
        Err(dead_end) => Err(dead_end),
    }
}

struct Assembler<'a> {
    model: &'a Model,
    recipe: &'a Recipe,
    chooser: &'a mut dyn Chooser,
    partial: Partial,
    finished_totals: Totals,
    names: Vec<NameState>,
    /// By rule, for `distinct`: the rows of the current list so far.
    seen: Vec<DistinctRows>,
    /// By rule, for `a != b`: the values of the earlier list, once the later one has needed them.
    avoided: Vec<Option<EarlierValues>>,
    /// By list: how often its current row has been tried before.
    attempts: Vec<u32>,
    room: usize,
    retries: u64,
    /// The least that `room` has been.
    least_room: usize,
    /// The work that is still allowed.
    work_left: u64,
    deadline: Deadline,
}

/// What holds for a name throughout the current list.
#[derive(Default)]
struct NameState {
    /// The range that the bounds from outside the list leave.
    outer_range: Option<Interval>,
    /// For an end of a graph's edges: its value in each row, and the other end.
    planned: Option<(Vec<Value>, Option<VarId>)>,
    /// For distinct numbers, counted in their last decimal.
    taken: Taken,
}

impl Assembler<'_> {
    fn nodes(&mut self, nodes: &[Node]) -> Assembled {
        for node in nodes {
            match node {
                Node::Line(items) => self.line(items)?,
                Node::Grid { var, .. } => self.list_of(*var)?,
                Node::Repeat { list, body, until } => {
                    if let Some(until) = until {
                        self.value(until.count)?;
                        // It is not in the input.
                        self.room += 1;
                    }
                    self.list(*list, &|assembler| assembler.nodes(body))?;
                }
                Node::OneOf { selector, lines } => {
                    let range = self.model.variables[*selector].range.clone();
                    let slot = self.slot(*selector, &Aspect::Value, range);
                    let choice = slot.range.clamp(self.chooser.number(&slot));
                    let choice = choice.to_usize().expect("it is an index");
                    self.spend(1)?;
                    self.partial.data.choose(self.model, *selector, choice);
                    // The lists that the choice leaves out are empty.
                    for (id, aggregate) in self.model.aggregates.iter().enumerate() {
                        let presence = &self.model.lists[aggregate.list].presence;
                        if presence.as_ref().is_some_and(|it| it.selector == *selector) {
                            self.partial.totals[id] = None;
                        }
                    }
                    self.line(&lines[choice])?;
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, items: &[Item]) -> Assembled {
        items.iter().try_for_each(|item| match item {
            Item::Literal(_) => Ok(()),
            Item::Name(var) => self.value(*var),
            Item::List(var) => self.list_of(*var),
        })
    }

    fn list_of(&mut self, var: VarId) -> Assembled {
        self.list(self.model.variables[var].list, &|assembler| assembler.value(var))
    }

    fn list(&mut self, list: ListId, make_row: &dyn Fn(&mut Self) -> Assembled) -> Assembled {
        let (model, contents) = (self.model, &self.recipe.lists[list]);
        let List { count, span, .. } = &model.lists[list];
        let count = self.evaluator().count(count).ok_or(DeadEnd::Stuck(*span))?;
        if count > self.room || self.is_sure_to_overflow(list) {
            return Err(DeadEnd::TooLarge);
        }
        let rows = self.partial.data.begin_list(list, count);
        for &var in &contents.variables {
            self.names[var] = NameState::default();
            self.partial.data.columns[var].reserve(count);
        }
        for &rule in &contents.distinct {
            self.seen[rule] = DistinctRows::with_capacity(count);
        }
        for &id in &contents.aggregates {
            (self.partial.totals[id], self.finished_totals[id]) = (None, None);
        }
        for (rule, avoided) in model.rules.iter().zip(&mut self.avoided) {
            avoided.take_if(|_| matches!(&rule.claim, Claim::Apart(it) if it.earlier.list == list));
        }
        self.plan_graphs(list, count);

        self.partial.is_open[list] = true;
        let made = rows.clone().try_for_each(|row| {
            if row % ROWS_PER_LOOK == ROWS_PER_LOOK - 1 && self.deadline.has_passed() {
                return Err(DeadEnd::Stopped);
            }
            self.partial.cursor[list] = row;
            self.row(list, row - rows.start, make_row)
        });
        self.partial.is_open[list] = false;
        made?;
        // Strings have no range to narrow, so they are put in order afterwards.
        for &var in contents.variables.iter().filter(|&&var| !model.variables[var].is_number()) {
            let column = &mut self.partial.data.columns[var][rows.clone()];
            if model.variables[var].trend.is_some() && column.iter().all(Value::is_present) {
                column.sort();
            }
        }
        Ok(())
    }

    fn row(
        &mut self,
        list: ListId,
        index: usize,
        make_row: &dyn Fn(&mut Self) -> Assembled,
    ) -> Assembled {
        let (room, mut tries_left) = (self.room, self.chooser.tries(list));
        self.chooser.enter_row(list, index);
        self.attempts[list] = 0;
        while let Err(dead_end) = make_row(self).and_then(|()| self.finish_row(list)) {
            // The last free rows of a crowded list take many tries to hit.
            let is_worth_more = matches!(dead_end, DeadEnd::Repeat(_)) && tries_left > 1;
            tries_left -= u32::from(!is_worth_more);
            if tries_left == 0
                || self.retries == 0
                || self.work_left == 0
                || matches!(dead_end, DeadEnd::TooLarge | DeadEnd::Stopped)
            {
                return Err(match dead_end {
                    DeadEnd::Repeat(span) => DeadEnd::Stuck(span),
                    other => other,
                });
            }
            self.partial.data.truncate(self.model, list, self.partial.cursor[list]);
            self.recipe.lists[list]
                .aggregates
                .iter()
                .for_each(|&id| self.finished_totals[id] = None);
            (self.room, self.retries) = (room, self.retries - 1);
            self.attempts[list] += 1;
        }
        self.retries += RETRIES_PER_ROW;
        Ok(())
    }

    fn finish_row(&mut self, list: ListId) -> Assembled {
        let (model, contents, row) =
            (self.model, &self.recipe.lists[list], self.partial.cursor[list]);
        for &id in &contents.apart {
            let Claim::Apart(apart) = &model.rules[id].claim else { continue };
            let Partial { data, cursor, .. } = &mut self.partial;
            self.avoided[id].take_if(|it| it.row_around != cursor[apart.around]);
            let earlier = || EarlierValues::new(model, data, apart, cursor);
            if self.avoided[id].get_or_insert_with(earlier).are_met(model, data, apart, cursor) {
                return Err(DeadEnd::Repeat(model.rules[id].span));
            }
        }
        for &id in &contents.distinct {
            let Claim::Distinct(vars) = &model.rules[id].claim else { continue };
            if !self.seen[id].admit(&self.partial.data, vars, row) {
                return Err(DeadEnd::Repeat(model.rules[id].span));
            }
        }
        for &id in contents.aggregates.iter().filter(|&&id| model.aggregates[id].has_running_total)
        {
            let Partial { data, cursor, totals, .. } = &mut self.partial;
            let mut evaluator =
                Evaluator::new(model, data, cursor).keeping(&mut self.finished_totals);
            // A term that cannot be worked out fails validation later.
            _ = evaluator.fold_row(id, &mut totals[id]);
        }
        Ok(())
    }

    fn value(&mut self, var: VarId) -> Assembled {
        let variable = &self.model.variables[var];
        if let Some(value) = self.planned(var).or_else(|| self.required_text(var)) {
            return self.push_checked(var, value);
        }
        let slot = |assembler: &Self| assembler.slot(var, &Aspect::Value, variable.range.clone());
        if let Some(of) = variable.member_of.filter(|&of| of < var) {
            let (slot, Partial { data, cursor, .. }) = (slot(self), &self.partial);
            let value = self.chooser.among(&slot, data.members(self.model, var, of, cursor));
            return self.push_checked(var, value.ok_or(DeadEnd::Stuck(variable.span))?);
        }
        match &self.recipe.names[var].tokens[..] {
            [] if variable.is_number() => {
                let number = self.number(var, &Aspect::Value, None)?;
                self.push(var, number.into())
            }
            [] => self.string(var).and_then(|text| self.push_checked(var, text.into())),
            tokens => {
                let token = self.chooser.among(&slot(self), tokens).expect("there is one");
                self.push_checked(var, token)
            }
        }
    }

    fn push(&mut self, var: VarId, value: Value) -> Assembled {
        self.spend(value.size())?;
        self.partial.data.columns[var].push(value);
        Ok(())
    }

    fn push_checked(&mut self, var: VarId, value: Value) -> Assembled {
        let is_in_bounds =
            value.number().is_some_and(|number| self.outer_range(var).contains(number));
        self.push(var, value)?;
        let name = &self.recipe.names[var];
        let mut uses = name.outer_bounds.iter().filter(|_| !is_in_bounds).chain(&name.uses);
        uses.find(|usage| !self.may_hold(usage, var, None)).map_or(Ok(()), |usage| {
            Err(DeadEnd::Stuck(self.model.conditions[usage.condition].span))
        })
    }

    fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator::new(self.model, &self.partial.data, &mut self.partial.cursor)
            .keeping(&mut self.finished_totals)
    }

    fn current_rows(&self, list: ListId) -> std::ops::Range<usize> {
        self.partial.data.rows(self.model, list, &self.partial.cursor).expect("the list has begun")
    }

    fn index_in_list(&self, list: ListId) -> usize {
        self.partial.cursor[list] - self.current_rows(list).start
    }

    fn slot<'s>(&self, var: VarId, aspect: &'s Aspect, range: Interval) -> Slot<'s> {
        let list = self.model.variables[var].list;
        let (rows, row) = (self.current_rows(list), self.partial.cursor[list]);
        Slot {
            var,
            aspect,
            range,
            index: row - rows.start,
            rows_left: rows.end - row - 1,
            attempt: self.attempts[list],
            is_shared: self.recipe.names[var].is_shared,
        }
    }
}
