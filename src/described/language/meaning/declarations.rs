//! The names and the lists that the layout declares, each name with its kind.

use itertools::Itertools;

use super::alphabet::{letters, with_plain_dashes};
use super::resolve;
use crate::described::language::mistake::{Mistake, Parsed, Span};
use crate::described::language::model::{
    Expr, Item, Kind, List, ListId, Model, Node, Operator, Presence, ROOT, Role, Until, VarId,
    Variable,
};
use crate::described::language::pattern::Pattern;
use crate::described::language::syntax::tree::{self, Block, Claim, Property, Vertices, Word};
use crate::described::number::{Interval, Num};

const MAX_NAMES: usize = 200;

pub fn declare(model: &mut Model, description: &tree::Description) -> Parsed<()> {
    let mut declarer = Declarer { model, description };
    declarer.model.layout = declarer.blocks(&description.layout, ROOT)?;
    Ok(())
}

struct Declarer<'a> {
    model: &'a mut Model,
    description: &'a tree::Description,
}

/// One line of a `one of`.
#[derive(Clone, Copy)]
struct Choice {
    selector: VarId,
    index: usize,
}

impl Declarer<'_> {
    fn blocks(&mut self, blocks: &[Block], list: ListId) -> Parsed<Vec<Node>> {
        blocks.iter().map(|block| self.block(block, list)).collect()
    }

    fn block(&mut self, block: &Block, list: ListId) -> Parsed<Node> {
        Ok(match block {
            Block::Line(items) => Node::Line(self.line(items, list, None)?),
            Block::Grid { name, rows, columns } => {
                let (rows, columns) = (self.count(rows, list)?, self.count(columns, list)?);
                let count = rows.clone().with(Operator::Multiply, columns.clone());
                let inner = self.list(list, count, name.span);
                self.model.lists[inner].columns = Some(columns);
                Node::Grid { var: self.list_item(name, inner)?, rows }
            }
            Block::Repeat { count, body } => {
                let (span, count) = (count.span, self.count(count, list)?);
                let inner = self.list(list, count, span);
                Node::Repeat { list: inner, body: self.blocks(body, inner)?, until: None }
            }
            Block::RepeatUntil { count: name, last_line, body } => {
                let count = self.variable(name, list, Role::Unwritten)?;
                let inner = self.list(list, Expr::name(count), name.span);
                let last_line = last_line.as_ref().map(|line| line.split_whitespace().join(" "));
                let until = Some(Until { count, last_line });
                Node::Repeat { list: inner, body: self.blocks(body, inner)?, until }
            }
            Block::OneOf { span, lines } => self.one_of(*span, lines, list)?,
        })
    }

    fn one_of(&mut self, span: Span, written: &[Vec<tree::Item>], list: ListId) -> Parsed<Node> {
        let name = Word { text: format!("choice {}", self.model.variables.len()), span };
        let selector = self.variable(&name, list, Role::Selector)?;
        self.model.variables[selector].range = Interval::new(0_usize, written.len() - 1);
        let (mut lines, mut openings) = (Vec::new(), Vec::new());
        for (index, items) in written.iter().enumerate() {
            let (tree::Item::Literal(first)
            | tree::Item::Name(first)
            | tree::Item::List { name: first, .. }) = &items[0];
            let opening = items.iter().map_while(|item| match item {
                tree::Item::Literal(literal) => Some(literal.text.split_whitespace()),
                _ => None,
            });
            let opening = opening.flatten().collect_vec();
            let is_like = |other: &Vec<&str>| other.iter().zip(&opening).all(|(a, b)| a == b);
            if opening.is_empty() || openings.iter().any(is_like) {
                let help = "start each choice with a different literal, such as \"ADD\"";
                return first.span.refuse("this choice cannot be told from the others", help);
            }
            openings.push(opening);
            lines.push(self.line(items, list, Some(Choice { selector, index }))?);
        }
        Ok(Node::OneOf { selector, lines })
    }

    fn line(
        &mut self,
        written: &[tree::Item],
        list: ListId,
        choice: Option<Choice>,
    ) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        for (index, item) in written.iter().enumerate() {
            match item {
                tree::Item::Literal(literal) => {
                    items.extend(
                        literal.text.split_whitespace().map(|word| Item::Literal(word.into())),
                    );
                }
                tree::Item::Name(name) => {
                    let var = self.name_item(name, list, choice)?;
                    if self.model.variables[var].can_hold_a_space() && index + 1 < written.len() {
                        let message = "a string that can hold a space must come last on its line";
                        return name.span.refuse(message, "move it, or leave out the space");
                    }
                    items.push(Item::Name(var));
                }
                tree::Item::List { name, count } => {
                    items.push(Item::List(self.line_list(name, count, list, choice)?));
                }
            }
        }
        Ok(items)
    }

    fn name_item(&mut self, name: &Word, list: ListId, choice: Option<Choice>) -> Parsed<VarId> {
        if let Some(var) = resolve::find(self.model, &name.text)
            && join(&mut self.model.variables[var].presence, choice)
        {
            return Ok(var);
        }
        let var = self.variable(name, list, Role::Written)?;
        self.model.variables[var].presence = choice.map(only);
        Ok(var)
    }

    fn line_list(
        &mut self,
        name: &Word,
        count: &tree::Expr,
        list: ListId,
        choice: Option<Choice>,
    ) -> Parsed<VarId> {
        let (span, count) = (count.span, self.count(count, list)?);
        if let Some(var) = resolve::find(self.model, &name.text) {
            let shared = &mut self.model.lists[self.model.variables[var].list];
            if shared.count == count && join(&mut shared.presence, choice) {
                return Ok(var);
            }
        }
        let inner = self.list(list, count, span);
        self.model.lists[inner].presence = choice.map(only);
        self.list_item(name, inner)
    }

    fn list_item(&mut self, name: &Word, list: ListId) -> Parsed<VarId> {
        let var = self.variable(name, list, Role::Written)?;
        if self.model.variables[var].can_hold_a_space() {
            let message = "strings that can hold a space cannot share a line";
            return name.span.refuse(message, "give each its own, with `repeat`");
        }
        Ok(var)
    }

    fn count(&mut self, count: &tree::Expr, list: ListId) -> Parsed<Expr> {
        resolve::count(self.model, count, list).map_err(|mut mistake| {
            let name = &self.model.text[mistake.span.range()];
            if resolve::find(self.model, name).is_none() && declares(&self.description.layout, name)
            {
                mistake.message = format!("the count `{name}` comes later than its list");
                mistake.help = "a count must be read first".into();
            }
            mistake
        })
    }

    fn list(&mut self, parent: ListId, count: Expr, span: Span) -> ListId {
        let depth = self.model.lists[parent].depth + 1;
        self.model.lists.push(List { parent, depth, count, span, presence: None, columns: None });
        self.model.lists.len() - 1
    }

    fn variable(&mut self, name: &Word, list: ListId, role: Role) -> Parsed<VarId> {
        if resolve::find(self.model, &name.text).is_some() {
            let message = format!("`{}` is declared twice", name.text);
            return name.span.refuse(message, "give this one another name");
        }
        if self.model.variables.len().max(self.model.lists.len()) >= MAX_NAMES {
            let help = format!("a description may have {MAX_NAMES}");
            return name.span.refuse("there are too many names or lists", help);
        }
        self.model.variables.push(Variable {
            name: name.text.clone(),
            span: name.span,
            list,
            role,
            kind: self.kind(&name.text, true)?,
            presence: None,
            range: Interval::point(Num::ZERO),
            at_least: Vec::new(),
            at_most: Vec::new(),
            exact_length: None,
            member_of: None,
            is_size: false,
            points_into: Vec::new(),
            points_back: false,
            trend: None,
        });
        Ok(self.model.variables.len() - 1)
    }

    /// What the constraints say that the name is. One that is `in` another takes that one's kind.
    fn kind(&self, name: &str, may_inherit: bool) -> Parsed<Kind> {
        let (mut kind, mut inherited) = (None, None);
        for constraint in &self.description.constraints {
            match &constraint.claim {
                Claim::Is(subject, Property::In(other)) if subject.text == name => {
                    inherited = Some(other)
                }
                Claim::Graph { ends, vertices: Vertices::Named(other), .. }
                    if ends.iter().any(|end| end.text == name) =>
                {
                    inherited = Some(other);
                }
                Claim::Is(subject, property) if subject.text == name => {
                    if let Some(stated) = stated_kind(property)?
                        && kind.replace(stated).is_some()
                    {
                        let message = format!("`{name}` is described twice");
                        return subject.span.refuse(message, "keep one of the two");
                    }
                }
                _ => {}
            }
        }
        match (kind, inherited) {
            (Some(kind), _) => Ok(kind),
            (None, Some(other)) if may_inherit => self.kind(&other.text, false),
            (None, _) => Ok(Kind::Number { decimals: 0 }),
        }
    }
}

fn only(Choice { selector, index }: Choice) -> Presence {
    Presence { selector, choices: vec![index] }
}

/// Adds the choice to those that something appears in, if that is in another of the same `one of`.
fn join(presence: &mut Option<Presence>, choice: Option<Choice>) -> bool {
    match (presence, choice) {
        (Some(presence), Some(Choice { selector, index }))
            if presence.selector == selector && !presence.choices.contains(&index) =>
        {
            presence.choices.push(index);
            true
        }
        _ => false,
    }
}

fn declares(blocks: &[Block], wanted: &str) -> bool {
    let has = |item: &tree::Item| matches!(item, tree::Item::Name(name) if name.text == wanted);
    blocks.iter().any(|block| match block {
        Block::Line(items) => items.iter().any(has),
        Block::OneOf { lines, .. } => lines.iter().flatten().any(has),
        Block::Repeat { body, .. } | Block::RepeatUntil { body, .. } => declares(body, wanted),
        Block::Grid { .. } => false,
    })
}

fn stated_kind(property: &Property) -> Parsed<Option<Kind>> {
    Ok(Some(match property {
        Property::Letters { alphabet, .. } => Kind::Letters(letters(alphabet)?),
        Property::OneOf(options) if resolve::as_integers(options).is_some() => {
            Kind::Number { decimals: 0 }
        }
        Property::OneOf(options) => Kind::Tokens(
            options.iter().map(|option| &*option.text).unique().map(Into::into).collect(),
        ),
        Property::Matches(pattern) => {
            Kind::Pattern(Pattern::new(&with_plain_dashes(&pattern.text)).map_err(|why| {
                Mistake::new(pattern.span, "this regular expression cannot be used", why)
            })?)
        }
        Property::Decimals(decimals) => Kind::Number { decimals: *decimals },
        Property::Prime | Property::In(_) => return Ok(None),
    }))
}
