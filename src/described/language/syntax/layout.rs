//! The `input:` section.

use super::expression::{closed, sum};
use super::lexer::{Line, Token};
use super::tokens::Tokens;
use super::tree::{Block, Form, Item, Word};
use crate::described::language::mistake::{Mistake, Parsed};

const MAX_NESTING: usize = 8;

pub fn parse(source: &str, mut lines: &[Line], depth: usize) -> Parsed<Vec<Block>> {
    let mut blocks = Vec::new();
    while let [line, rest @ ..] = lines {
        let (below, later) =
            rest.split_at(rest.iter().take_while(|it| it.indent > line.indent).count());
        let tokens = &mut Tokens::new(source, line.span)?;
        blocks.push(block(source, tokens, below, depth)?);
        lines = later;
    }
    Ok(blocks)
}

/// The rest of a line, with the lines that are indented `below` it.
fn block(source: &str, tokens: &mut Tokens, below: &[Line], depth: usize) -> Parsed<Block> {
    if depth > MAX_NESTING {
        let help = format!("blocks may be nested {MAX_NESTING} deep");
        return tokens.line.refuse("this is nested too deeply", help);
    }
    if tokens.eat_all(&["one", "of", ":"]) {
        tokens.finish()?;
        let choice = |line: &Line| items(&mut Tokens::new(source, line.span)?);
        let lines = not_empty(tokens, below)?.iter().map(choice).collect::<Parsed<_>>()?;
        return Ok(Block::OneOf { span: tokens.line, lines });
    }
    if tokens.eat("repeat") {
        return repeat(source, tokens, below, depth);
    }
    if let Some(line) = below.first() {
        let help = "only the lines under `repeat …:` or `one of:` are indented further";
        return line.span.refuse("this line is indented too far", help);
    }
    let start = tokens.at;
    if let Item::List { name, count: rows } = item(tokens)?
        && tokens.eat("[")
    {
        let columns = closed(tokens, sum, "]")?;
        tokens.finish()?;
        return Ok(Block::Grid { name, rows, columns });
    }
    tokens.at = start;
    Ok(Block::Line(items(tokens)?))
}

fn repeat(source: &str, tokens: &mut Tokens, below: &[Line], depth: usize) -> Parsed<Block> {
    let count = sum(tokens)?;
    let is_until = tokens.eat("until");
    let last_line = if !is_until || tokens.eat("end") { None } else { Some(tokens.text()?.text) };
    tokens.expect(":")?;
    let body = if tokens.is_done() {
        parse(source, not_empty(tokens, below)?, depth + 1)?
    } else {
        vec![block(source, tokens, below, depth + 1)?]
    };
    match count.form {
        _ if !is_until => Ok(Block::Repeat { count, body }),
        Form::Name(text) => {
            Ok(Block::RepeatUntil { count: Word { text, span: count.span }, last_line, body })
        }
        _ => count.span.refuse("expected a new name", "it names the number of times"),
    }
}

fn not_empty<'a>(tokens: &Tokens, below: &'a [Line]) -> Parsed<&'a [Line]> {
    if below.is_empty() {
        return tokens.line.refuse("this block is empty", "indent its lines under it");
    }
    Ok(below)
}

fn items(tokens: &mut Tokens) -> Parsed<Vec<Item>> {
    let mut items = Vec::new();
    while !tokens.is_done() {
        if tokens.sees(":") && !items.is_empty() {
            let help = "only `repeat COUNT:` and `one of:` take one";
            return Err(Mistake::new(
                tokens.since(tokens.line),
                "unexpected colon after this",
                help,
            ));
        }
        items.push(item(tokens)?);
    }
    Ok(items)
}

fn item(tokens: &mut Tokens) -> Parsed<Item> {
    if let Some(Token::Text(_)) = tokens.peek() {
        return Ok(Item::Literal(tokens.text()?));
    }
    let name = tokens.name()?;
    if !tokens.eat("[") {
        return Ok(Item::Name(name));
    }
    Ok(Item::List { name, count: closed(tokens, sum, "]")? })
}
