//! Arithmetic and conditions, bound as in Python.

use std::mem;

use itertools::iproduct;

use super::commas::{Comma, Direction, Surroundings, is_constant};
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

/// One or more, with commas or semicolons between them.
pub fn conditions(tokens: &mut Tokens) -> Parsed<Vec<Expr>> {
    let mut conditions = vec![condition(tokens)?];
    while tokens.eat(",") || tokens.eat(";") {
        conditions.push(condition(tokens)?);
    }
    Ok(conditions)
}

/// The same, as one that holds if they all do.
pub fn all_conditions(tokens: &mut Tokens) -> Parsed<Expr> {
    let all = conditions(tokens)?.into_iter().reduce(|all, next| joined(all, next, Form::And));
    Ok(all.expect("there is one"))
}

fn condition(tokens: &mut Tokens) -> Parsed<Expr> {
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
    let (mut lists, mut links, mut last) = (Vec::new(), Vec::new(), None);
    add_operands(tokens, &mut lists, None)?;
    while let Some((comparison, swap)) = comparison(tokens) {
        if comparison == Comparison::Unequal && last == Some(comparison) {
            let help = "write out each pair that must differ, as in `a != b, b != c, a != c`";
            return tokens.line.refuse("this may or may not mean that all three differ", help);
        }
        last = Some(comparison);
        add_operands(tokens, &mut lists, Some(Direction::of(comparison, swap)))?;
        let [left, right] = lists.last_chunk().expect("one is on each side");
        // A condition inside a chain would be copied, and so would those inside that.
        if let Some(inner) = left.iter().chain(right).flat_map(Expr::parts).find(is_comparison) {
            return inner.span.refuse("this is a condition", "a number belongs here");
        }
        for (a, b) in iproduct!(left, right) {
            let (a, b) = if swap { (b, a) } else { (a, b) };
            links.push(joined(a.clone(), b.clone(), |sides| Form::Compare(comparison, sides)));
        }
        if links.len() > MAX_COMPARISONS {
            return tokens.line.refuse("this chain is too long", "split it up");
        }
    }
    match links.into_iter().reduce(|all, link| joined(all, link, Form::And)) {
        Some(all) => Ok(all),
        None if lists[0].len() == 1 => Ok(lists.remove(0).remove(0)),
        None => Err(tokens.expected("a comparison")),
    }
}

fn is_comparison(expr: &&Expr) -> bool {
    matches!(expr.form, Form::Compare(..))
}

/// With whether its sides are swapped.
fn comparison(tokens: &mut Tokens) -> Option<(Comparison, bool)> {
    COMPARISONS.iter().find(|it| tokens.eat(it.0)).map(|&(_, comparison, swap)| (comparison, swap))
}

/// Reads one more list of a chain. `direction` is that of the comparison before it.
fn add_operands(
    tokens: &mut Tokens,
    lists: &mut Vec<Vec<Expr>>,
    direction: Option<Direction>,
) -> Parsed<()> {
    let first = sum(tokens)?;
    // A comma beside a constant ends the list: `n <= 5, 1 <= m` is two constraints.
    let may_go_on = !is_constant(&first);
    lists.push(vec![first]);
    while let (start, span) = (tokens.at, tokens.span())
        && may_go_on
        && tokens.eat(",")
    {
        // Whatever is not a number or a name starts another constraint.
        let Some(next) = plain_operand(tokens).ok().filter(|it| !is_constant(it)) else {
            tokens.at = start;
            break;
        };
        let comma = match direction.zip(look_past_the_list(tokens)) {
            Some((before, (after, ref beyond))) => {
                Surroundings { lists, directions: [before, after], next: &next, beyond }.comma()
            }
            None => Comma::Joins,
        };
        if comma == Comma::Parts {
            tokens.at = start;
            break;
        }
        tokens.doubtful_commas.extend((comma == Comma::Doubtful).then_some(span));
        lists.last_mut().expect("it has begun").push(next);
    }
    Ok(())
}

/// One with no condition inside. It may be read several times, which would multiply if it held a chain.
fn plain_operand(tokens: &mut Tokens) -> Parsed<Expr> {
    let was_plain = mem::replace(&mut tokens.allows_only_numbers, true);
    let operand = sum(tokens);
    tokens.allows_only_numbers = was_plain;
    operand
}

/// The direction of the next comparison and the operand after it, if a list goes on up to one.
fn look_past_the_list(tokens: &mut Tokens) -> Option<(Direction, Expr)> {
    let start = tokens.at;
    while tokens.eat(",") && plain_operand(tokens).is_ok_and(|it| !is_constant(&it)) {}
    let found = comparison(tokens).zip(plain_operand(tokens).ok());
    tokens.at = start;
    found.map(|((comparison, swap), beyond)| (Direction::of(comparison, swap), beyond))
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
        _ if tokens.eat("(") => {
            let inside = if tokens.allows_only_numbers { sum } else { condition };
            closed(tokens, inside, ")")?.form
        }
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
