//! What a description means: its names, the lists that hold them, and what must be true of them.
//!
//! A *list* is anything that repeats: `a[n]`, `a[n][m]` or a `repeat` block. Each name belongs to
//! the innermost list around it, and has one value in each *row* of that list. The whole input is a
//! list of one row. Names and lists are numbered in the order in which they are declared.

use std::sync::Arc;

use super::mistake::Span;
use super::pattern::Pattern;
pub use super::syntax::tree::{Comparison, Operator, Shape};
use super::values::{Interval, Num};

pub type VarId = usize;
pub type ListId = usize;
pub const ROOT: ListId = 0;

pub struct Model {
    pub source: String,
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

/// A truth is the number 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(Num),
    Text(Arc<str>),
    Term(Term),
    /// The undeclared name in `a[i]`.
    Position,
    /// An index into [`Model::aggregates`].
    Aggregate(usize),
    Abs(Box<Expr>),
    Arithmetic(Operator, Box<[Expr; 2]>),
    /// The number is the least amount by which the two sides can differ.
    Compare(Comparison, Box<[Expr; 2]>, Num),
    CompareText(Comparison, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Not(Box<Expr>),
    IsPrime(Box<Expr>),
}

/// A name's value in the current row, or at an index.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub var: VarId,
    pub index: Option<Box<Expr>>,
    pub aspect: Aspect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aspect {
    Value,
    Length,
    /// How often a string has this letter.
    Count(char),
}

/// `term` in each row of a list, folded by `Add`, `Min` or `Max`.
pub struct Aggregate {
    pub fold: Operator,
    pub list: ListId,
    pub term: Expr,
    /// Whether some rows lack a name of the term.
    pub may_skip_rows: bool,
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

    pub fn is_distinct(&self, var: VarId) -> bool {
        self.rules.iter().any(|rule| matches!(&rule.claim, Claim::Distinct(vars) if *vars == [var]))
    }

    pub fn children<'a>(&'a self, expr: &'a Expr) -> &'a [Expr] {
        match expr {
            Expr::Number(_) | Expr::Text(_) | Expr::Position => &[],
            Expr::Term(term) => term.index.as_deref().map_or(&[], std::slice::from_ref),
            Expr::Aggregate(id) => std::slice::from_ref(&self.aggregates[*id].term),
            Expr::Abs(one) | Expr::Not(one) | Expr::IsPrime(one) => std::slice::from_ref(one),
            Expr::Arithmetic(_, two)
            | Expr::Compare(_, two, _)
            | Expr::CompareText(_, two)
            | Expr::And(two)
            | Expr::Or(two) => &two[..],
        }
    }

    /// `expr` and everything inside it.
    pub fn parts<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        [expr]
            .into_iter()
            .chain(self.children(expr).iter().flat_map(|part| self.parts(part)))
            .collect()
    }

    pub fn terms<'a>(&'a self, expr: &'a Expr) -> impl Iterator<Item = &'a Term> {
        self.parts(expr).into_iter().filter_map(Expr::as_term)
    }

    pub fn mentions(&self, expr: &Expr, var: VarId) -> bool {
        self.terms(expr).any(|term| term.var == var)
    }

    /// Whether it reads only the current row of each list.
    pub fn is_plain(&self, expr: &Expr) -> bool {
        self.parts(expr).into_iter().all(|part| match part {
            Expr::Aggregate(_) | Expr::Position => false,
            Expr::Term(term) => term.index.is_none(),
            _ => true,
        })
    }

    /// The most decimals that its value can have.
    pub fn decimals(&self, expr: &Expr) -> u32 {
        const MAX_EXPONENT: usize = 8;
        match expr {
            Expr::Number(number) => number.decimals(),
            Expr::Term(term) => self.variables[term.var].decimals(),
            Expr::Aggregate(id) => self.decimals(&self.aggregates[*id].term),
            Expr::Abs(inner) => self.decimals(inner),
            Expr::Arithmetic(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.decimals(side));
                match operator {
                    Operator::Multiply => left + right,
                    Operator::Divide => 0,
                    Operator::Power => left.saturating_mul(MAX_EXPONENT as u32).min(1000),
                    _ => left.max(right),
                }
            }
            _ => 0,
        }
    }

    pub fn compare(&self, comparison: Comparison, left: Expr, right: Expr) -> Expr {
        let step = Num::ONE.shifted(-(self.decimals(&left).max(self.decimals(&right)) as i32));
        Expr::Compare(comparison, Box::new([left, right]), step)
    }

    /// The name's value, or for a string its length.
    pub fn measure(&self, var: VarId) -> Expr {
        Expr::Term(Term { var, index: None, aspect: self.variables[var].measured_aspect() })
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

impl Expr {
    pub fn number(number: impl Into<Num>) -> Self {
        Self::Number(number.into())
    }

    pub fn name(var: VarId) -> Self {
        Self::Term(Term { var, index: None, aspect: Aspect::Value })
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Arithmetic(operator, Box::new([self, right]))
    }

    pub fn as_term(&self) -> Option<&Term> {
        if let Self::Term(term) = self { Some(term) } else { None }
    }

    /// The `c` of an index that is `i + c`.
    pub fn offset_from_position(&self) -> Option<i64> {
        match self {
            Self::Position => Some(0),
            Self::Arithmetic(operator, sides) => match (operator, &**sides) {
                (
                    Operator::Add,
                    [Self::Position, Self::Number(c)] | [Self::Number(c), Self::Position],
                ) => c.to_i64(),
                (Operator::Subtract, [Self::Position, Self::Number(c)]) => {
                    c.to_i64()?.checked_neg()
                }
                _ => None,
            },
            _ => None,
        }
    }
}

impl Operator {
    /// `None` for a division by 0, or a power that is too large.
    pub fn apply(self, left: &Num, right: &Num) -> Option<Num> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => left.div_floor(right),
            Self::Remainder => left.mod_floor(right),
            Self::Power => left.pow(right),
            Self::Min => Some(left.min(right).clone()),
            Self::Max => Some(left.max(right).clone()),
        }
    }
}

impl Comparison {
    pub fn holds<T: Ord + ?Sized>(self, left: &T, right: &T) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}
