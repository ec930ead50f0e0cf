//! One line of the `where:` section.

use super::expression::{self, sum};
use super::lexer::Token;
use super::tokens::Tokens;
use super::tree::{Claim, Constraint, Property, Shape, Vertices, Word};
use crate::described::language::mistake::{Mistake, Parsed, suggest};

const MAX_DECIMALS: usize = 100;
const GRAPH_WORDS: [&str; 7] =
    ["tree", "graph", "simple", "connected", "directed", "undirected", "acyclic"];

pub fn parse(tokens: &mut Tokens) -> Parsed<Vec<Constraint>> {
    let claims = claims(tokens)?;
    tokens.finish()?;
    Ok(claims.into_iter().map(|claim| Constraint { span: tokens.line, claim }).collect())
}

fn claims(tokens: &mut Tokens) -> Parsed<Vec<Claim>> {
    let Ok(subjects) = subjects(tokens) else { return conditions(tokens) };
    let has_subject = tokens.sees("(") || matches!(tokens.peek(), Some(Token::Name(_)));
    let property = match &subjects[..] {
        _ if tokens.eat("matches") => Property::Matches(tokens.text()?),
        _ if tokens.eat("in") => Property::In(tokens.name()?),
        _ if tokens.eat("has") || tokens.eat("have") => decimals(tokens)?,
        [Subject::Tuple(ends)] if tokens.eat("is") => return Ok(vec![graph(tokens, ends)?]),
        _ if tokens.eat("is") || tokens.eat("are") => description(tokens)?,
        [Subject::Name(first)] if has_subject && !tokens.sees("and") && !tokens.sees("or") => {
            return match &*first.text {
                "not" => conditions(tokens),
                _ => arrangement(tokens, first),
            };
        }
        _ => return conditions(tokens),
    };
    let names = subjects.into_iter().flat_map(Subject::into_names);
    Ok(names.map(|name| Claim::Is(name, property.clone())).collect())
}

enum Subject {
    Name(Word),
    Tuple(Vec<Word>),
}

impl Subject {
    fn into_names(self) -> Vec<Word> {
        match self {
            Self::Name(name) => vec![name],
            Self::Tuple(names) => names,
        }
    }
}

fn subjects(tokens: &mut Tokens) -> Parsed<Vec<Subject>> {
    separated(tokens, |tokens| {
        if !tokens.eat("(") {
            return tokens.name().map(Subject::Name);
        }
        let names = separated(tokens, Tokens::name)?;
        tokens.expect(")").map(|()| Subject::Tuple(names))
    })
}

fn separated<T>(tokens: &mut Tokens, item: fn(&mut Tokens) -> Parsed<T>) -> Parsed<Vec<T>> {
    let mut items = vec![item(tokens)?];
    while tokens.eat(",") {
        items.push(item(tokens)?);
    }
    Ok(items)
}

/// Reads the line again from its start.
fn conditions(tokens: &mut Tokens) -> Parsed<Vec<Claim>> {
    tokens.at = 0;
    Ok(expression::conditions(tokens)?.into_iter().map(Claim::Condition).collect())
}

/// What follows a first word that should be `distinct` or `sorted`.
fn arrangement(tokens: &mut Tokens, first: &Word) -> Parsed<Vec<Claim>> {
    let mut groups = || Ok(subjects(tokens)?.into_iter().map(Subject::into_names));
    let sorted = |names: Vec<Word>| match &names[..] {
        [name] => Ok(Claim::Sorted(name.clone())),
        _ => first.span.refuse(
            "this could mean that the rows are sorted, or that each name is",
            "write `sorted x, y` for each, or `x[i] < x[i+1] or x[i] = x[i+1] and y[i] <= y[i+1]`",
        ),
    };
    match &*first.text {
        "distinct" => Ok(groups()?.map(Claim::Distinct).collect()),
        "sorted" => groups()?.map(sorted).collect(),
        _ if tokens.sees("(") => conditions(tokens),
        other => {
            let help = "a name is followed by a comparison, `is`, `matches`, `has` or `in`";
            let help = suggest(other, ["distinct", "sorted"], help);
            Err(Mistake::new(first.span.to(tokens.span()), "this is not a constraint", help))
        }
    }
}

fn decimals(tokens: &mut Tokens) -> Parsed<Property> {
    let count = match tokens.peek() {
        Some(Token::Number(count)) => count.to_usize().filter(|&count| count <= MAX_DECIMALS),
        _ => None,
    };
    let count = count.ok_or_else(|| tokens.expected(&format!("a number up to {MAX_DECIMALS}")))?;
    tokens.at += 1;
    if !tokens.eat("decimal") {
        tokens.expect("decimals")?;
    }
    Ok(Property::Decimals(count as u32))
}

/// What follows `is`.
fn description(tokens: &mut Tokens) -> Parsed<Property> {
    if tokens.eat("prime") {
        return Ok(Property::Prime);
    }
    if tokens.eat_all(&["one", "of"]) {
        let mut options = vec![tokens.text()?];
        while !tokens.is_done() {
            tokens.eat(",");
            options.push(tokens.text()?);
        }
        if let [only] = &options[..]
            && only.text.trim().contains([',', ' '])
        {
            let help =
                "give each its own quotes, like \"A\" \"B\", or for one string use `matches`";
            return only.span.refuse("this could be one option or several", help);
        }
        return Ok(Property::OneOf(options));
    }
    if tokens.eat_all(&["a", "permutation"]) {
        let help = "write `1 <= p <= n`, and `distinct p` on the next line";
        return tokens.line.refuse("a permutation takes two constraints", help);
    }
    let shortest = sum(tokens)?;
    let longest = if tokens.eat("to") || tokens.eat("..") { Some(sum(tokens)?) } else { None };
    if !tokens.eat("of") {
        let help = "write `is 1 to 9 of \"a-z\"`, `is one of \"A\" \"B\"` or `is prime`";
        return tokens.span().refuse("expected `of`", help);
    }
    Ok(Property::Letters { shortest, longest, alphabet: tokens.text()? })
}

fn graph(tokens: &mut Tokens, ends: &[Word]) -> Parsed<Claim> {
    let Ok(ends) = <[Word; 2]>::try_from(ends.to_vec()) else {
        return ends[0].span.refuse("an edge has two ends", "write `(u, v)`");
    };
    _ = tokens.eat("a") || tokens.eat("an");
    let mut shape = Shape::default();
    loop {
        let word = tokens.name()?;
        match &*word.text {
            "simple" => shape.simple = true,
            "connected" => shape.connected = true,
            "directed" => shape.directed = true,
            "undirected" => shape.directed = false,
            "acyclic" => shape.acyclic = true,
            "graph" => break,
            "tree" if shape.directed => {
                let help =
                    "write `a connected directed acyclic graph`, or list each vertex's parent";
                return word.span.refuse("the edges of a tree have no direction here", help);
            }
            "tree" => {
                shape = Shape { simple: true, connected: true, acyclic: true, directed: false };
                break;
            }
            other => {
                let help =
                    suggest(other, GRAPH_WORDS, "write `a tree` or `a simple connected graph`");
                return word.span.refuse("this is not a kind of graph", help);
            }
        }
    }
    tokens.expect("on")?;
    let start = tokens.at;
    let first = sum(tokens)?;
    let vertices = if tokens.eat("..") {
        Vertices::Range(first, sum(tokens)?)
    } else {
        tokens.at = start;
        Vertices::Named(tokens.name()?)
    };
    Ok(Claim::Graph { ends, shape, vertices })
}
