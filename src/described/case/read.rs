//! From an input's text to its values. Constraints are not checked here.

use std::str::Lines;

use itertools::Itertools;

use super::data::{Cursor, Data, MAX_VALUES};
use super::evaluate::{Evaluator, Totals};
use super::value::Value;
use crate::described::language::model::{
    Expr, Item, Kind, ListId, Model, Node, Until, VarId, literals,
};
use crate::described::number::Num;
use crate::task::InputError;
use crate::text::excerpt;

pub struct Read {
    /// As far as it could be read.
    pub data: Data,
    /// By name: the line that each value is on.
    pub lines: Vec<Vec<usize>>,
    pub error: Option<InputError>,
}

/// Line ends must be LF or CRLF.
pub fn read(model: &Model, text: &str) -> Read {
    let mut reader = Reader {
        model,
        data: Data::empty(model),
        cursor: vec![0; model.lists.len()],
        totals: vec![None; model.aggregates.len()],
        value_lines: vec![Vec::new(); model.variables.len()],
        lines: text.lines(),
        line_number: 0,
        rest: None,
        rows_left: MAX_VALUES,
    };
    let error = reader.nodes(&model.layout).and_then(|()| reader.expect_end()).err();
    Read { data: reader.data, lines: reader.value_lines, error }
}

struct Reader<'a> {
    model: &'a Model,
    data: Data,
    cursor: Cursor,
    totals: Totals,
    value_lines: Vec<Vec<usize>>,
    lines: Lines<'a>,
    line_number: usize,
    /// Of the current line. `None` until a token is wanted, since an empty list takes no line.
    rest: Option<&'a str>,
    rows_left: usize,
}

type Reading<T = ()> = Result<T, InputError>;

impl<'a> Reader<'a> {
    fn nodes(&mut self, nodes: &[Node]) -> Reading {
        nodes.iter().try_for_each(|node| self.node(node))
    }

    fn node(&mut self, node: &Node) -> Reading {
        match node {
            Node::Line(items) => self.line(items),
            Node::Grid { var, rows } => {
                let list = self.model.variables[*var].list;
                let (rows, cells) = (self.count(rows)?, self.begin(list)?);
                for (index, cell) in cells.clone().enumerate() {
                    self.cursor[list] = cell;
                    self.value(*var, false)?;
                    if (index + 1) % (cells.len() / rows) == 0 {
                        self.end_line()?;
                    }
                }
                Ok(())
            }
            Node::Repeat { list, body, until: None } => self.begin(*list)?.try_for_each(|row| {
                self.cursor[*list] = row;
                self.nodes(body)
            }),
            Node::Repeat { list, body, until: Some(until) } => self.until(*list, body, until),
            Node::OneOf { selector, lines } => self.one_of(*selector, lines),
        }
    }

    fn until(&mut self, list: ListId, body: &[Node], until: &Until) -> Reading {
        let first_row = self.data.begin_list(list, 0).start;
        loop {
            let next = self.peek_line();
            match (&until.last_line, next) {
                (None, None) => break,
                (Some(last), Some(next)) if next.split_whitespace().eq(last.split_whitespace()) => {
                    self.fetch_line();
                    self.rest = None;
                    break;
                }
                (Some(last), None) => return Err(self.ended(format!("a last line {last:?}"))),
                (_, Some(_)) => {}
            }
            let (line_before, row) = (self.line_number, self.data.total_rows(list));
            self.cursor[list] = row;
            *self.data.starts[list].last_mut().expect("it has begun") += 1;
            self.totals.fill(None);
            self.nodes(body)?;
            if self.line_number == line_before {
                return self.expect_end();
            }
        }
        let count = self.data.total_rows(list) - first_row;
        self.push(until.count, Value::Number(count.into()));
        Ok(())
    }

    fn one_of(&mut self, selector: VarId, lines: &[Vec<Item>]) -> Reading {
        let openings = lines.iter().map(|line| literals(line));
        let next = self.peek_line().unwrap_or_default();
        let opens = |opening: Vec<&str>| next.split_whitespace().take(opening.len()).eq(opening);
        let Some(choice) = openings.clone().position(opens) else {
            let options = openings.map(|opening| format!("{:?}", opening.join(" "))).join(" or ");
            return Err(self
                .token(&|| options.clone())
                .map_or_else(|ended| ended, |_| self.error(&options, excerpt(next))));
        };
        self.data.choose(self.model, selector, choice);
        self.line(&lines[choice])
    }

    fn line(&mut self, items: &[Item]) -> Reading {
        for (index, item) in items.iter().enumerate() {
            match item {
                Item::Literal(literal) => {
                    let token = self.token(&|| format!("{literal:?}"))?;
                    if token != literal {
                        return Err(self.error(format!("{literal:?}"), excerpt(token)));
                    }
                }
                Item::Name(var) => self.value(*var, index + 1 == items.len())?,
                Item::List(var) => {
                    let list = self.model.variables[*var].list;
                    for row in self.begin(list)? {
                        self.cursor[list] = row;
                        self.value(*var, false)?;
                    }
                }
            }
        }
        self.end_line()
    }

    fn value(&mut self, var: VarId, is_last: bool) -> Reading {
        let model = self.model;
        let variable = &model.variables[var];
        if !variable.is_number() && self.is_empty_string(var, is_last) {
            self.push(var, "".into());
            return Ok(());
        }
        let (row, rows) =
            (self.cursor[variable.list], self.data.rows(model, variable.list, &self.cursor));
        let name = || match rows.clone().filter(|rows| rows.len() > 1) {
            Some(rows) => format!("{} ({} of {})", variable.name, row - rows.start + 1, rows.len()),
            None => variable.name.clone(),
        };
        let token = self.token(&name)?;
        let value = match variable.kind {
            Kind::Number { decimals } => {
                let is_fit = |number: &Num| {
                    number.decimals() <= decimals && (decimals > 0 || !token.contains('.'))
                };
                Value::Number(Num::parse(token).filter(is_fit).ok_or_else(|| {
                    let kind = if decimals == 0 {
                        "an integer".into()
                    } else {
                        format!("a number with at most {decimals} decimals")
                    };
                    self.error(format!("{} to be {kind}", name()), excerpt(token))
                })?)
            }
            _ if is_last && variable.can_hold_a_space() => {
                let others = self.rest.replace("").unwrap_or_default();
                [token, others.trim_end()].concat().into()
            }
            _ => token.into(),
        };
        self.push(var, value);
        Ok(())
    }

    /// An empty string has no token. It is there if its length is known to be 0, or if it may be
    /// empty and its line has nothing more.
    fn is_empty_string(&mut self, var: VarId, is_last: bool) -> bool {
        let variable = &self.model.variables[var];
        if let Some(length) = &variable.exact_length {
            return self.evaluator().count(length) == Some(0);
        }
        let rest = self.rest.or_else(|| self.lines.clone().next());
        is_last && variable.range.low == Num::ZERO && rest.is_none_or(|rest| rest.trim().is_empty())
    }

    fn push(&mut self, var: VarId, value: Value) {
        let (column, lines) = (&mut self.data.columns[var], &mut self.value_lines[var]);
        column.push(value);
        lines.resize(column.len(), self.line_number);
    }

    fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator::new(self.model, &self.data, &mut self.cursor).keeping(&mut self.totals)
    }

    fn count(&mut self, expr: &Expr) -> Reading<usize> {
        let count = self.evaluator().number(expr).ok();
        let allowed =
            count.as_ref().and_then(Num::to_usize).filter(|&count| count <= self.rows_left);
        allowed.ok_or_else(|| {
            let found = count.map_or("none".into(), |count| excerpt(&count.to_string()));
            self.error(format!("a count from 0 on, and at most {MAX_VALUES} values in all"), found)
        })
    }

    fn begin(&mut self, list: ListId) -> Reading<std::ops::Range<usize>> {
        let count = self.count(&self.model.lists[list].count)?;
        self.rows_left -= count;
        Ok(self.data.begin_list(list, count))
    }

    fn peek_line(&self) -> Option<&'a str> {
        self.lines.clone().find(|line| !line.trim().is_empty())
    }

    /// Moves to the next line that is not blank, if there is one.
    fn fetch_line(&mut self) -> Option<&'a str> {
        self.rest =
            self.lines.by_ref().inspect(|_| self.line_number += 1).find(|it| !it.trim().is_empty());
        self.rest
    }

    fn token(&mut self, expected: &dyn Fn() -> String) -> Reading<&'a str> {
        let rest = self
            .rest
            .or_else(|| self.fetch_line())
            .ok_or_else(|| self.ended(expected()))?
            .trim_start();
        let (token, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.rest = Some(rest);
        if token.is_empty() {
            Err(self.error(expected(), "the end of the line"))
        } else {
            Ok(token)
        }
    }

    fn end_line(&mut self) -> Reading {
        match self.rest.take().map(str::trim) {
            Some("") => {}
            Some(extra) => return Err(self.error("the end of the line", excerpt(extra))),
            // A line with nothing on it may be there or not.
            None if self.lines.clone().next().is_some_and(|line| line.trim().is_empty()) => {
                self.lines.next();
                self.line_number += 1;
            }
            None => {}
        }
        Ok(())
    }

    fn expect_end(&mut self) -> Reading {
        self.fetch_line()
            .map_or(Ok(()), |line| Err(self.error("the end of the input", excerpt(line.trim()))))
    }

    fn ended(&self, expected: String) -> InputError {
        InputError::Unexpected {
            line: self.line_number + 1,
            expected,
            found: "the end of the input".into(),
        }
    }

    fn error(&self, expected: impl ToString, found: impl ToString) -> InputError {
        InputError::Unexpected {
            line: self.line_number,
            expected: expected.to_string(),
            found: found.to_string(),
        }
    }
}
