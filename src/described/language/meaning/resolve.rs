//! Looking up the names of an expression, and checking that it makes sense.

use itertools::Itertools;

use super::rows::{aggregate, has_position, innermost, lists_of, without_needless_position};
use crate::described::language::mistake::{Mistake, Parsed, Span, suggest};
use crate::described::language::model::{
    Aspect, Comparison, Expr, Kind, ListId, Model, Operator, ROOT, Role, Term, VarId, Variable,
};
use crate::described::language::syntax::tree::{self, Form, Word};
use crate::described::number::{MAX_DIGITS, Num};

const FUNCTIONS: [&str; 6] = ["sum", "count", "len", "min", "max", "abs"];

pub fn find(model: &Model, name: &str) -> Option<VarId> {
    model.variables.iter().position(|variable| variable.name == name)
}

pub fn variable(model: &Model, name: &str, span: Span) -> Parsed<VarId> {
    find(model, name).ok_or_else(|| {
        let named =
            model.variables.iter().filter(|it| it.role != Role::Selector).map(|it| &*it.name);
        let help = suggest(name, named, "declare it under `input:`");
        Mistake::new(span, format!("there is no name `{name}`"), help)
    })
}

/// The options of an `is one of`, if each is an integer as a judge would write it.
pub fn as_integers(options: &[Word]) -> Option<Vec<Num>> {
    options.iter().map(|option| as_integer(&option.text)).collect()
}

fn as_integer(text: &str) -> Option<Num> {
    Num::parse(text).filter(|number| number.decimals() == 0 && number.to_string() == text)
}

/// A whole number that is known once a row of `list` has begun.
pub fn count(model: &mut Model, written: &tree::Expr, list: ListId) -> Parsed<Expr> {
    let count = number(model, written)?;
    let is_known = lists_of(model, &count).into_iter().all(|used| model.encloses(used, list));
    if !is_known || has_position(model, &count) {
        return written.span.refuse("this has many values here", "use one number");
    }
    if model.decimals(&count) > 0 {
        return written.span.refuse("this may not be a whole number", "use an integer");
    }
    Ok(count)
}

pub fn number(model: &mut Model, written: &tree::Expr) -> Parsed<Expr> {
    Resolver { model, position: None }.number(written)
}

/// Each side of every `and`.
pub fn conjuncts(model: &mut Model, written: &tree::Expr) -> Parsed<Vec<Expr>> {
    refuse_dotted_thousands(model, written)?;
    let mut resolver = Resolver { model, position: None };
    resolver.find_position(written)?;
    let (mut pending, mut conjuncts) = (vec![resolver.truth(written)?], Vec::new());
    while let Some(expr) = pending.pop() {
        match expr {
            Expr::And(sides) => pending.extend(sides.into_iter().rev()),
            _ => conjuncts.push(without_needless_position(model, expr)),
        }
    }
    Ok(conjuncts)
}

/// Much of the world writes 100.000 for 100,000, and beside integers nobody means 100 by it.
fn refuse_dotted_thousands(model: &Model, written: &tree::Expr) -> Parsed<()> {
    let parts = written.parts();
    let has_decimals = |variable: &Variable| {
        variable.decimals() > 0 && model.text[written.span.range()].contains(&variable.name)
    };
    let is_dotted = |part: &&tree::Expr| {
        let groups = model.text[part.span.range()].split_once('.');
        matches!(part.form, Form::Number(_))
            && groups.is_some_and(|(whole, rest)| {
                whole != "0" && rest.len() == 3 && rest.parse::<u16>().is_ok()
            })
    };
    match parts.into_iter().find(is_dotted) {
        Some(number) if !model.variables.iter().any(has_decimals) => {
            let help = "write it without the dot, or with another number of decimals";
            number.span.refuse("this dot could mark thousands or decimals", help)
        }
        _ => Ok(()),
    }
}

struct Resolver<'a> {
    model: &'a mut Model,
    /// The undeclared name in brackets.
    position: Option<String>,
}

enum Typed {
    Number(Expr),
    Text(Expr),
    Truth(Expr),
}

impl Resolver<'_> {
    fn find_position(&mut self, written: &tree::Expr) -> Parsed<()> {
        let in_brackets = written.parts().into_iter().filter_map(|part| match &part.form {
            Form::Index(_, index) => Some(index.parts()),
            _ => None,
        });
        for part in in_brackets.flatten() {
            let Form::Name(name) = &part.form else { continue };
            if find(self.model, name).is_some() {
                continue;
            }
            let is_like = |it: &&Variable| it.is_number() && it.name.eq_ignore_ascii_case(name);
            if let Some(like) = self.model.variables.iter().find(is_like) {
                let help = format!("write `{}`, or another letter for each position", like.name);
                return part.span.refuse(format!("there is no name `{name}`"), help);
            }
            if self.position.get_or_insert_with(|| name.clone()) != name {
                let help = "use one; `distinct` and `validator:` can compare all pairs";
                return part.span.refuse("this is a second name for a position", help);
            }
        }
        Ok(())
    }

    fn number(&mut self, written: &tree::Expr) -> Parsed<Expr> {
        match self.typed(written)? {
            Typed::Number(expr) => Ok(expr),
            Typed::Text(_) => written.span.refuse("this is a string", "its length is `len(…)`"),
            Typed::Truth(_) => written.span.refuse("this is a condition", "a number belongs here"),
        }
    }

    fn truth(&mut self, written: &tree::Expr) -> Parsed<Expr> {
        match self.typed(written)? {
            Typed::Truth(expr) => Ok(expr),
            _ => written.span.refuse("this is not a condition", "compare it with something"),
        }
    }

    fn both(
        &mut self,
        sides: &[tree::Expr; 2],
        side: fn(&mut Self, &tree::Expr) -> Parsed<Expr>,
    ) -> Parsed<Box<[Expr; 2]>> {
        Ok(Box::new([side(self, &sides[0])?, side(self, &sides[1])?]))
    }

    fn typed(&mut self, written: &tree::Expr) -> Parsed<Typed> {
        let span = written.span;
        Ok(match &written.form {
            Form::Number(number) => Typed::Number(Expr::Number(number.clone())),
            Form::Text(text) => Typed::Text(Expr::Text(text.as_str().into())),
            Form::Name(name) if self.position.as_ref() == Some(name) => {
                Typed::Number(Expr::Position)
            }
            Form::Name(name) => self.term(variable(self.model, name, span)?, None),
            Form::Index(name, index) => {
                let var = variable(self.model, &name.text, name.span)?;
                if self.model.variables[var].list == ROOT {
                    return name.span.refuse("this is not in a list", "leave out the brackets");
                }
                let (span, index) = (index.span, self.number(index)?);
                if matches!(&index, Expr::Number(index) if *index < Num::ONE) {
                    return span.refuse("there is no such position", "the first is 1");
                }
                self.term(var, Some(Box::new(index)))
            }
            Form::Call(name, arguments) => Typed::Number(self.call(name, arguments, span)?),
            Form::Negate(inner) => {
                let sides = Box::new([Expr::number(Num::ZERO), self.number(inner)?]);
                Typed::Number(arithmetic(Operator::Subtract, sides, span)?)
            }
            // Statements write a string's length as |s|.
            Form::Abs(inner) => Typed::Number(match self.typed(inner)? {
                Typed::Number(number) => Expr::Abs(Box::new(number)),
                other => of_string(other, inner.span, Aspect::Length)?,
            }),
            Form::Arithmetic(operator, sides) => {
                Typed::Number(arithmetic(*operator, self.both(sides, Self::number)?, span)?)
            }
            Form::Compare(comparison, sides) => {
                let sides = [self.typed(&sides[0])?, self.typed(&sides[1])?];
                Typed::Truth(self.compare(*comparison, sides, span)?)
            }
            Form::Not(inner) => Typed::Truth(Expr::Not(Box::new(self.truth(inner)?))),
            Form::And(sides) => Typed::Truth(Expr::And(self.both(sides, Self::truth)?)),
            Form::Or(sides) => Typed::Truth(Expr::Or(self.both(sides, Self::truth)?)),
        })
    }

    fn term(&self, var: VarId, index: Option<Box<Expr>>) -> Typed {
        let term = Expr::Term(Term { var, index, aspect: Aspect::Value });
        if self.model.variables[var].is_number() { Typed::Number(term) } else { Typed::Text(term) }
    }

    fn compare(
        &self,
        comparison: Comparison,
        [left, right]: [Typed; 2],
        span: Span,
    ) -> Parsed<Expr> {
        // A name that `is one of "1" "2"` is a number, and may still be compared with "1".
        let as_number = |side: &Typed| match side {
            Typed::Number(expr) => Some(expr.clone()),
            Typed::Text(Expr::Text(text)) => as_integer(text).map(Expr::Number),
            _ => None,
        };
        match (as_number(&left), as_number(&right), left, right) {
            (_, _, Typed::Text(left), Typed::Text(right)) => {
                Ok(Expr::CompareText(comparison, Box::new([left, right])))
            }
            (Some(left), Some(right), ..) => Ok(self.model.compare(comparison, left, right)),
            _ => {
                let help = "compare two numbers or two strings; a string's length is `len(…)`";
                span.refuse("these cannot be compared", help)
            }
        }
    }

    fn call(&mut self, name: &Word, arguments: &[tree::Expr], span: Span) -> Parsed<Expr> {
        let fold = if name.text == "min" { Operator::Min } else { Operator::Max };
        match (&*name.text, arguments) {
            ("abs", [number]) => Ok(Expr::Abs(Box::new(self.number(number)?))),
            ("len", [string]) => of_string(self.typed(string)?, string.span, Aspect::Length),
            ("sum", [term]) => {
                self.number(term).and_then(|term| self.over_list(Operator::Add, term, span))
            }
            ("min" | "max", [term]) => {
                self.number(term).and_then(|term| self.over_list(fold, term, span))
            }
            ("min" | "max", [first, others @ ..]) => {
                let first = self.number(first)?;
                others.iter().try_fold(first, |so_far, it| Ok(so_far.with(fold, self.number(it)?)))
            }
            ("count", [among, wanted]) => self.count(among, wanted, span),
            (known, _) if FUNCTIONS.contains(&known) => {
                let help = "write `sum(a)`, `len(s)`, `count(s, \"x\")` or `min(x, y)`";
                span.refuse("this has the wrong number of arguments", help)
            }
            (unknown, _) => {
                let help = suggest(unknown, FUNCTIONS, "to multiply, write `*`");
                name.span.refuse(format!("there is no function `{unknown}`"), help)
            }
        }
    }

    fn count(&mut self, among: &tree::Expr, wanted: &tree::Expr, span: Span) -> Parsed<Expr> {
        let typed = self.typed(among)?;
        let letter = match (&typed, &wanted.form) {
            (Typed::Text(Expr::Term(term)), Form::Text(text)) => {
                let letter = text.chars().exactly_one().ok();
                if letter.is_none()
                    && matches!(self.model.variables[term.var].kind, Kind::Letters(_))
                {
                    return wanted.span.refuse(
                        "this is not one letter",
                        "in such a string `count` counts one letter, so add several up with `+`",
                    );
                }
                letter
            }
            _ => None,
        };
        let in_one_row = match letter {
            Some(letter) => of_string(typed, among.span, Aspect::Count(letter))?,
            None => {
                let sides = [typed, self.typed(wanted)?];
                self.compare(Comparison::Equal, sides, span)?
            }
        };
        let is_one_value = match &among.form {
            Form::Name(name) => {
                find(self.model, name).is_some_and(|var| self.model.variables[var].list == ROOT)
            }
            form => matches!(form, Form::Index(..)),
        };
        if is_one_value { Ok(in_one_row) } else { self.over_list(Operator::Add, in_one_row, span) }
    }

    fn over_list(&mut self, fold: Operator, term: Expr, span: Span) -> Parsed<Expr> {
        match innermost(self.model, &term) {
            Some(list) if list != ROOT && !has_position(self.model, &term) => {
                Ok(aggregate(self.model, fold, list, term))
            }
            _ => span.refuse(
                "this does not run over one list",
                "name a value of a list, with no brackets",
            ),
        }
    }
}

fn of_string(string: Typed, span: Span, aspect: Aspect) -> Parsed<Expr> {
    match string {
        Typed::Text(Expr::Term(term)) => Ok(Expr::Term(Term { aspect, ..term })),
        _ => {
            let help = "say what it is, as in `s is 1 to 9 of \"a-z\"`";
            span.refuse("this is not the name of a string", help)
        }
    }
}

/// Constants are worked out at once.
fn arithmetic(operator: Operator, sides: Box<[Expr; 2]>, span: Span) -> Parsed<Expr> {
    let [Expr::Number(left), Expr::Number(right)] = &*sides else {
        return Ok(Expr::Arithmetic(operator, sides));
    };
    let result = operator.apply(left, right).filter(|number| number.digits() <= MAX_DIGITS + 1);
    if operator == Operator::Divide && result == Some(Num::ZERO) && *left != Num::ZERO {
        return span
            .refuse("division rounds down, so this is 0", "write a decimal, or divide last");
    }
    result.map(Expr::Number).ok_or_else(|| match operator {
        Operator::Divide | Operator::Remainder => {
            Mistake::new(span, "this divides by 0", "take it out")
        }
        _ => {
            let help =
                format!("a number may have {MAX_DIGITS} digits; describe a longer one as a string");
            Mistake::new(span, "this cannot be worked out", help)
        }
    })
}
