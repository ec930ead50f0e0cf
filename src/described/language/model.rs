//! What a description means: its names, the lists that hold them, and what must be true of them.
//!
//! A *list* is anything that repeats: `a[n]`, `a[n][m]` or a `repeat` block. Each name belongs to
//! the innermost list around it, and has one value in each *row* of that list. The whole input is a
//! list of one row. Names and lists are numbered in the order in which they are declared.

mod expression;

use std::sync::Arc;

pub use expression::{Aggregate, Aspect, Expr, Stride, Term};

use super::mistake::Span;
use super::pattern::Pattern;
pub use super::syntax::tree::{Comparison, Operator, Shape};
use crate::described::number::{Interval, Num};

pub type VarId = usize;
pub type ListId = usize;
pub const ROOT: ListId = 0;

pub struct Model {
    /// The description as it was written.
    pub text: String,
    pub variables: Vec<Variable>,
    pub lists: Vec<List>,
    pub layout: Vec<Node>,
    pub conditions: Vec<Condition>,
    pub aggregates: Vec<Aggregate>,
    pub rules: Vec<Rule>,
    /// Stands for "no bound". It is far beyond every number that the description has.
    pub huge: Num,
}

pub struct Variable {
    pub name: String,
    pub span: Span,
    pub list: ListId,
    pub role: Role,
    pub kind: Kind,
    pub presence: Option<Presence>,
    /// Of its values, or for a string its length, in any case.
    pub range: Interval,
    /// Bounds on the same, in terms of earlier names outside its list.
    pub at_least: Vec<Expr>,
    pub at_most: Vec<Expr>,
    pub exact_length: Option<Expr>,
    pub member_of: Option<VarId>,
    /// Whether it decides how much input there is.
    pub is_size: bool,
    /// The sizes that bound it from above. It may be an index into what they count.
    pub points_into: Vec<VarId>,
    /// Whether its own position bounds it from above, as in a list of a tree's parents.
    pub points_back: bool,
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Written,
    /// The number of times of a `repeat … until`.
    Unwritten,
    /// Which line of a `one of` a row has.
    Selector,
}

pub enum Kind {
    Number { decimals: u32 },
    Letters(Vec<char>),
    Tokens(Vec<Arc<str>>),
    Pattern(Pattern),
}

/// The choices of a `one of` in which something appears.
#[derive(Clone, PartialEq)]
pub struct Presence {
    pub selector: VarId,
    pub choices: Vec<usize>,
}

/// A list's values only ever go one way.
#[derive(Clone, Copy)]
pub struct Trend {
    pub rising: bool,
    pub strict: bool,
}

pub struct List {
    /// The root is its own.
    pub parent: ListId,
    pub depth: usize,
    pub count: Expr,
    pub span: Span,
    pub presence: Option<Presence>,
    /// For `a[n][m]`, its `m`.
    pub columns: Option<Expr>,
}

pub enum Node {
    Line(Vec<Item>),
    Grid { var: VarId, rows: Expr },
    Repeat { list: ListId, body: Vec<Node>, until: Option<Until> },
    OneOf { selector: VarId, lines: Vec<Vec<Item>> },
}

pub struct Until {
    pub count: VarId,
    /// `None` for the end of the input.
    pub last_line: Option<String>,
}

pub enum Item {
    Literal(String),
    Name(VarId),
    /// The one name of a list that lies on this line.
    List(VarId),
}

pub struct Condition {
    pub expr: Expr,
    /// It must hold in each row of this list.
    pub list: ListId,
    pub span: Span,
    pub has_position: bool,
    /// It follows from a rule, and only helps to build cases.
    pub is_implied: bool,
}

/// What must hold of all the rows of a list together.
pub struct Rule {
    pub list: ListId,
    pub span: Span,
    pub claim: Claim,
}

pub enum Claim {
    Distinct(Vec<VarId>),
    Sorted(VarId),
    Member { var: VarId, of: VarId },
    Graph(Graph),
    Apart(Apart),
}

/// Within a row of `around`, no row of one list has the value that a row of another has.
pub struct Apart {
    pub around: ListId,
    pub earlier: Side,
    pub later: Side,
}

pub struct Side {
    pub list: ListId,
    pub expr: Expr,
}

pub struct Graph {
    pub ends: [VarId; 2],
    pub shape: Shape,
    pub vertices: Vertices,
}

pub enum Vertices {
    Range(Expr, Expr),
    Named(VarId),
}

impl Model {
    /// Whether `inner` is `outer`, or lies inside it.
    pub fn encloses(&self, outer: ListId, mut inner: ListId) -> bool {
        while self.lists[inner].depth > self.lists[outer].depth {
            inner = self.lists[inner].parent;
        }
        inner == outer
    }

    pub fn common_list(&self, mut one: ListId, other: ListId) -> ListId {
        while !self.encloses(one, other) {
            one = self.lists[one].parent;
        }
        one
    }

    pub fn variables_in(&self, list: ListId) -> impl Iterator<Item = VarId> {
        (0..self.variables.len()).filter(move |&var| self.variables[var].list == list)
    }

    pub fn lists_in(&self, list: ListId) -> impl Iterator<Item = ListId> {
        (list + 1..self.lists.len()).filter(move |&inner| self.lists[inner].parent == list)
    }

    pub fn graphs(&self) -> impl Iterator<Item = (ListId, &Graph)> {
        self.rules.iter().filter_map(|rule| match &rule.claim {
            Claim::Graph(graph) => Some((rule.list, graph)),
            _ => None,
        })
    }

    /// The literals that a line of a `one of` starts with.
    pub fn opening(&self, selector: VarId, choice: usize) -> String {
        let mut pending = Vec::from_iter(&self.layout);
        loop {
            match pending.pop().expect("each selector has its `one of`") {
                Node::Repeat { body, .. } => pending.extend(body),
                Node::OneOf { selector: own, lines } if *own == selector => {
                    return literals(&lines[choice]).join(" ");
                }
                _ => {}
            }
        }
    }

    /// Whether it is a size that counts things with sizes of their own, as the number of tests does.
    pub fn is_outer_size(&self, var: VarId) -> bool {
        let has_inner_size = |list: ListId| {
            self.variables.iter().any(|it| it.is_size && self.encloses(list, it.list))
        };
        (1..self.lists.len())
            .any(|list| self.mentions(&self.lists[list].count, var) && has_inner_size(list))
    }

    pub fn is_distinct(&self, var: VarId) -> bool {
        self.rules.iter().any(|rule| matches!(&rule.claim, Claim::Distinct(vars) if *vars == [var]))
    }
}

/// Those that a line starts with.
pub fn literals(line: &[Item]) -> Vec<&str> {
    line.iter()
        .map_while(|item| if let Item::Literal(it) = item { Some(&**it) } else { None })
        .collect()
}

impl Variable {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn decimals(&self) -> u32 {
        if let Kind::Number { decimals } = self.kind { decimals } else { 0 }
    }

    /// Of its range, counted in its last decimal.
    pub fn width(&self) -> Num {
        self.range.in_units(self.decimals()).width()
    }

    /// The letters that its strings are spelled with. A pattern may not allow each everywhere.
    pub fn alphabet(&self) -> &[char] {
        match &self.kind {
            Kind::Letters(alphabet) => alphabet,
            Kind::Pattern(pattern) => &pattern.alphabet,
            Kind::Number { .. } | Kind::Tokens(_) => &[],
        }
    }

    /// What [`range`](Self::range) bounds.
    pub fn measured_aspect(&self) -> Aspect {
        if self.is_number() { Aspect::Value } else { Aspect::Length }
    }

    pub fn can_hold_a_space(&self) -> bool {
        match &self.kind {
            Kind::Number { .. } => false,
            Kind::Letters(alphabet) => alphabet.contains(&' '),
            Kind::Tokens(tokens) => tokens.iter().any(|token| token.contains(' ')),
            Kind::Pattern(pattern) => pattern.can_hold_a_space(),
        }
    }
}
