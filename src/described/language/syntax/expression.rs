//! Arithmetic and conditions, bound as in Python.

use itertools::iproduct;

use super::lexer::Token;
use super::tokens::Tokens;
use super::tree::{Comparison, Expr, Form, Operator};
use crate::described::language::mistake::{Parsed, Span};

const SUM: &[(&str, Operator)] = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCT: &[(&str, Operator)] =
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
/// Each symbol with its comparison, and whether the sides are swapped for it.
const COMPARISONS: [(&str, Comparison, bool); 6] = [
    ("<", Comparison::Less, false),
    ("<=", Comparison::AtMost, false),
    (">", Comparison::Less, true),
    (">=", Comparison::AtMost, true),
    ("=", Comparison::Equal, false),
    ("!=", Comparison::Unequal, false),
];
/// Comma lists on both sides of a comparison multiply.
const MAX_COMPARISONS: usize = 256;

fn joined(left: Expr, right: Expr, form: impl FnOnce(Box<[Expr; 2]>) -> Form) -> Expr {
    let span = Span {
        start: left.span.start.min(right.span.start),
        end: left.span.end.max(right.span.end),
    };
    Expr { span, form: form(Box::new([left, right])) }
}

pub fn condition(tokens: &mut Tokens) -> Parsed<Expr> {
    let mut either = conjunction(tokens)?;
    while tokens.eat("or") {
        either = joined(either, conjunction(tokens)?, Form::Or);
    }
    Ok(either)
}

fn conjunction(tokens: &mut Tokens) -> Parsed<Expr> {
    let mut both = negation(tokens)?;
    while tokens.eat("and") {
        both = joined(both, negation(tokens)?, Form::And);
    }
    Ok(both)
}

fn negation(tokens: &mut Tokens) -> Parsed<Expr> {
    let start = tokens.span();
    if !tokens.eat("not") {
        return chain(tokens);
    }
    let form = Form::Not(Box::new(negation(tokens)?));
    Ok(Expr { span: tokens.since(start), form })
}

/// `0 <= a, b < n` is every comparison between neighbouring lists.
fn chain(tokens: &mut Tokens) -> Parsed<Expr> {
    let (mut left, mut links) = (operands(tokens)?, Vec::new());
    while let Some(&(_, comparison, swap)) = COMPARISONS.iter().find(|it| tokens.eat(it.0)) {
        let right = operands(tokens)?;
        for (a, b) in iproduct!(&left, &right) {
            let (a, b) = if swap { (b, a) } else { (a, b) };
            links.push(joined(a.clone(), b.clone(), |sides| Form::Compare(comparison, sides)));
        }
        if links.len() > MAX_COMPARISONS {
            return tokens.line.refuse("this chain is too long", "split it up");
        }
        left = right;
    }
    match links.into_iter().reduce(|all, link| joined(all, link, Form::And)) {
        Some(all) => Ok(all),
        None if left.len() == 1 => Ok(left.remove(0)),
        None => Err(tokens.expected("a comparison")),
    }
}

/// A comma beside a constant ends the list: `n <= 5, 1 <= m` is two constraints.
fn operands(tokens: &mut Tokens) -> Parsed<Vec<Expr>> {
    let mut operands = vec![sum(tokens)?];
    loop {
        let before = tokens.at;
        if is_constant(&operands[0]) || !tokens.eat(",") {
            return Ok(operands);
        }
        let next = sum(tokens)?;
        if is_constant(&next) {
            tokens.at = before;
            return Ok(operands);
        }
        operands.push(next);
    }
}

fn is_constant(expr: &Expr) -> bool {
    match &expr.form {
        Form::Number(_) | Form::Text(_) => true,
        Form::Negate(inner) => is_constant(inner),
        Form::Arithmetic(_, sides) => sides.iter().all(is_constant),
        _ => false,
    }
}

pub fn sum(tokens: &mut Tokens) -> Parsed<Expr> {
    left_to_right(tokens, SUM, |tokens| left_to_right(tokens, PRODUCT, signed))
}

fn left_to_right(
    tokens: &mut Tokens,
    operators: &[(&str, Operator)],
    operand: fn(&mut Tokens) -> Parsed<Expr>,
) -> Parsed<Expr> {
    let mut left = operand(tokens)?;
    while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| tokens.eat(symbol)) {
        left = joined(left, operand(tokens)?, |sides| Form::Arithmetic(operator, sides));
    }
    Ok(left)
}

fn signed(tokens: &mut Tokens) -> Parsed<Expr> {
    let start = tokens.span();
    if tokens.eat("-") {
        let form = Form::Negate(Box::new(signed(tokens)?));
        return Ok(Expr { span: tokens.since(start), form });
    }
    let base = atom(tokens)?;
    let touches_a_factor = tokens.span().start == base.span.end
        && (tokens.sees("(") || matches!(tokens.peek(), Some(Token::Name(_))));
    let operator = match base.form {
        _ if tokens.eat("^") => Operator::Power,
        // As in `2n`.
        Form::Number(_) if touches_a_factor => Operator::Multiply,
        _ => return Ok(base),
    };
    Ok(joined(base, signed(tokens)?, |sides| Form::Arithmetic(operator, sides)))
}

fn atom(tokens: &mut Tokens) -> Parsed<Expr> {
    let start = tokens.span();
    let form = match tokens.peek().cloned() {
        Some(Token::Number(number)) => {
            tokens.at += 1;
            Form::Number(number)
        }
        Some(Token::Text(_)) => Form::Text(tokens.text()?.text),
        Some(Token::Name(_)) => named(tokens)?,
        _ if tokens.eat("(") => closed(tokens, condition, ")")?.form,
        _ if tokens.eat("|") => Form::Abs(Box::new(closed(tokens, sum, "|")?)),
        _ => return Err(tokens.expected("a number or a name")),
    };
    Ok(Expr { span: tokens.since(start), form })
}

fn named(tokens: &mut Tokens) -> Parsed<Form> {
    let name = tokens.name()?;
    if tokens.eat("[") {
        return Ok(Form::Index(name, Box::new(closed(tokens, sum, "]")?)));
    }
    if !tokens.eat("(") {
        return Ok(Form::Name(name.text));
    }
    let mut arguments = vec![sum(tokens)?];
    while tokens.eat(",") {
        arguments.push(sum(tokens)?);
    }
    tokens.expect(")")?;
    Ok(Form::Call(name, arguments))
}

pub fn closed(
    tokens: &mut Tokens,
    inside: fn(&mut Tokens) -> Parsed<Expr>,
    by: &str,
) -> Parsed<Expr> {
    let expr = inside(tokens)?;
    tokens.expect(by)?;
    Ok(expr)
}
