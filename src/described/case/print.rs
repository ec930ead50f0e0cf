//! A case's values, written as a judge writes them.

use std::fmt::{NumBuffer, Write};

use super::data::{Cursor, Data};
use super::evaluate::Evaluator;
use super::value::Value;
use crate::described::language::model::{Item, Model, Node};
use crate::described::number::Num;

pub fn print(model: &Model, data: &Data) -> String {
    let mut printer =
        Printer { model, data, cursor: vec![0; model.lists.len()], text: String::new() };
    printer.nodes(&model.layout);
    printer.text
}

struct Printer<'a> {
    model: &'a Model,
    data: &'a Data,
    cursor: Cursor,
    text: String,
}

impl<'a> Printer<'a> {
    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Line(items) => self.line(items),
                Node::Grid { var, rows } => {
                    let rows = Evaluator::new(self.model, self.data, &mut self.cursor)
                        .count(rows)
                        .unwrap_or(0);
                    let cells = self.list(*var);
                    for row in 0..rows {
                        let columns = cells.len() / rows;
                        cells[row * columns..][..columns].iter().for_each(|cell| self.value(cell));
                        self.end_line();
                    }
                }
                Node::Repeat { list, body, until } => {
                    for row in self.data.rows(self.model, *list, &self.cursor).unwrap_or_default() {
                        self.cursor[*list] = row;
                        self.nodes(body);
                    }
                    if let Some(last_line) =
                        until.as_ref().and_then(|until| until.last_line.as_ref())
                    {
                        self.text += last_line;
                        self.end_line();
                    }
                }
                Node::OneOf { selector, lines } => {
                    let choice = self.current(*selector).number().and_then(|it| it.to_usize());
                    self.line(&lines[choice.expect("each row has made a choice")]);
                }
            }
        }
    }

    fn line(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Literal(literal) => self.text.extend([literal, " "]),
                Item::Name(var) => self.value(self.current(*var)),
                Item::List(var) => self.list(*var).iter().for_each(|value| self.value(value)),
            }
        }
        self.end_line();
    }

    fn current(&self, var: usize) -> &'a Value {
        &self.data.columns[var][self.cursor[self.model.variables[var].list]]
    }

    fn list(&self, var: usize) -> &'a [Value] {
        let rows = self.data.rows(self.model, self.model.variables[var].list, &self.cursor);
        &self.data.columns[var][rows.unwrap_or_default()]
    }

    fn value(&mut self, value: &Value) {
        if let Some(small) = value.number().and_then(Num::to_i64) {
            self.text += small.format_into(&mut NumBuffer::new());
            self.text.push(' ');
        } else if value.text() != Some("") {
            write!(self.text, "{value} ").expect("a string grows");
        }
    }

    fn end_line(&mut self) {
        if self.text.ends_with(' ') {
            self.text.pop();
        }
        self.text.push('\n');
    }
}
