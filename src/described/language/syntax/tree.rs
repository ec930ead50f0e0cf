//! A description as it was written.

use std::time::Duration;

use crate::described::language::mistake::Span;
use crate::described::number::Num;
use crate::task::{NamedFiles, ToolChoice};

#[derive(Default)]
pub struct Description {
    pub layout: Vec<Block>,
    pub constraints: Vec<Constraint>,
    pub settings: Settings,
    /// Those that were taken to join two names, and could also part two constraints.
    pub doubtful_commas: Vec<Span>,
}

/// A name, a path or a quoted string.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

pub enum Block {
    Line(Vec<Item>),
    /// `a[n][m]`
    Grid {
        name: Word,
        rows: Expr,
        columns: Expr,
    },
    Repeat {
        count: Expr,
        body: Vec<Block>,
    },
    /// With no `last_line`, it goes on to the end of the input.
    RepeatUntil {
        count: Word,
        last_line: Option<String>,
        body: Vec<Block>,
    },
    OneOf {
        span: Span,
        lines: Vec<Vec<Item>>,
    },
}

pub enum Item {
    Literal(Word),
    Name(Word),
    List { name: Word, count: Expr },
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub enum Form {
    Number(Num),
    Text(String),
    Name(String),
    Index(Word, Box<Expr>),
    Call(Word, Vec<Expr>),
    Negate(Box<Expr>),
    Abs(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Operator, Box<[Expr; 2]>),
    Compare(Comparison, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
}

impl Expr {
    pub fn is_name(&self, name: &str) -> bool {
        matches!(&self.form, Form::Name(own) if own == name)
    }

    /// Itself and everything inside it.
    pub fn parts(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children().iter().flat_map(Self::parts)).collect()
    }

    pub fn children(&self) -> &[Self] {
        match &self.form {
            Form::Number(_) | Form::Text(_) | Form::Name(_) => &[],
            Form::Index(_, one) | Form::Negate(one) | Form::Abs(one) | Form::Not(one) => {
                std::slice::from_ref(&**one)
            }
            Form::Call(_, arguments) => &arguments[..],
            Form::Arithmetic(_, two) | Form::Compare(_, two) | Form::And(two) | Form::Or(two) => {
                &two[..]
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

/// `>` and `>=` are these with their sides swapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
}

pub struct Constraint {
    pub span: Span,
    pub claim: Claim,
}

pub enum Claim {
    Condition(Expr),
    Distinct(Vec<Word>),
    Sorted(Word),
    Is(Word, Property),
    Graph { ends: [Word; 2], shape: Shape, vertices: Vertices },
}

#[derive(Clone)]
pub enum Property {
    /// With no `longest`, the length is exactly `shortest`.
    Letters {
        shortest: Expr,
        longest: Option<Expr>,
        alphabet: Word,
    },
    OneOf(Vec<Word>),
    Matches(Word),
    Decimals(u32),
    Prime,
    In(Word),
}

/// A tree is connected and acyclic.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub simple: bool,
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
}

pub enum Vertices {
    Range(Expr, Expr),
    Named(Word),
}

#[derive(Default)]
pub struct Settings {
    pub references: Vec<Reference>,
    pub samples: Option<Word>,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub tolerance: Option<f64>,
    pub ignore_case: Option<bool>,
    pub checker: Option<Word>,
    pub validators: Vec<Word>,
    pub generators: Vec<Word>,
    pub tools: Vec<ToolChoice>,
    pub files: Option<NamedFiles>,
}

pub struct Reference {
    pub path: Word,
    pub when: Option<Expr>,
}
