//! The `where:` section, as conditions and rules.

use super::{resolve, rows};
use crate::described::language::mistake::{Parsed, Span};
use crate::described::language::model::Comparison::{AtMost, Equal};
use crate::described::language::model::{
    Claim, Comparison, Expr, Graph, ListId, Model, ROOT, Rule, VarId, Vertices,
};
use crate::described::language::syntax::tree::{self, Constraint, Property, Word};

pub fn add(model: &mut Model, constraints: &[Constraint]) -> Parsed<()> {
    constraints.iter().try_for_each(|it| Adder { model, span: it.span }.claim(&it.claim))
}

struct Adder<'a> {
    model: &'a mut Model,
    span: Span,
}

impl Adder<'_> {
    fn claim(&mut self, claim: &tree::Claim) -> Parsed<()> {
        match claim {
            tree::Claim::Condition(written) => {
                resolve::conjuncts(self.model, written)?
                    .into_iter()
                    .for_each(|it| self.condition(it));
            }
            tree::Claim::Distinct(names) => {
                let (list, vars) = self.in_one_list(names)?;
                self.rule(list, Claim::Distinct(vars));
            }
            tree::Claim::Sorted(name) => {
                let (list, vars) = self.in_one_list(std::slice::from_ref(name))?;
                self.rule(list, Claim::Sorted(vars[0]));
            }
            tree::Claim::Is(name, property) => self.property(self.variable(name)?, property)?,
            tree::Claim::Graph { ends, shape, vertices } => {
                let (list, vars) = self.in_one_list(ends)?;
                let vertices = self.vertices(vertices, list, &vars)?;
                let graph = Graph { ends: [vars[0], vars[1]], shape: *shape, vertices };
                self.rule(list, Claim::Graph(graph));
            }
        }
        Ok(())
    }

    fn property(&mut self, var: VarId, property: &Property) -> Parsed<()> {
        let measure = self.model.measure(var);
        match property {
            Property::Letters { shortest, longest: Some(longest), .. } => {
                let (shortest, longest) =
                    (resolve::number(self.model, shortest)?, resolve::number(self.model, longest)?);
                self.between(shortest, measure, longest);
            }
            Property::Letters { shortest, .. } => {
                let length = resolve::number(self.model, shortest)?;
                self.compare(Equal, measure, length);
            }
            Property::OneOf(options) => {
                if let Some(numbers) = resolve::as_integers(options) {
                    let ends = [numbers.iter().min(), numbers.iter().max()];
                    let [least, greatest] =
                        ends.map(|end| Expr::Number(end.expect("there is one").clone()));
                    self.between(least, measure.clone(), greatest);
                    let is = |it| self.model.compare(Equal, measure.clone(), Expr::Number(it));
                    let each = numbers.into_iter().map(is);
                    let any = each.reduce(|any, next| Expr::Or(Box::new([any, next])));
                    self.condition(any.expect("there is one"));
                }
            }
            Property::Prime => {
                self.require_number(var)?;
                self.compare(AtMost, Expr::number(2_usize), measure.clone());
                self.condition(Expr::IsPrime(Box::new(measure)));
            }
            Property::In(other) => self.member(var, other).map(drop)?,
            Property::Matches(_) | Property::Decimals(_) => {}
        }
        Ok(())
    }

    fn vertices(
        &mut self,
        written: &tree::Vertices,
        list: ListId,
        ends: &[VarId],
    ) -> Parsed<Vertices> {
        match written {
            tree::Vertices::Named(name) => {
                self.member(ends[0], name)?;
                Ok(Vertices::Named(self.member(ends[1], name)?))
            }
            tree::Vertices::Range(first, last) => {
                let around = self.model.lists[list].parent;
                let first = resolve::count(self.model, first, around)?;
                let last = resolve::count(self.model, last, around)?;
                for &end in ends {
                    self.require_number(end)?;
                    self.between(first.clone(), Expr::name(end), last.clone());
                }
                Ok(Vertices::Range(first, last))
            }
        }
    }

    fn member(&mut self, var: VarId, name: &Word) -> Parsed<VarId> {
        let (list, of) =
            self.in_one_list(std::slice::from_ref(name)).map(|(list, vars)| (list, vars[0]))?;
        let own_list = self.model.variables[var].list;
        if self.model.encloses(list, own_list) {
            return name.span.refuse("this is not another list", "name a list beside it");
        }
        if self.model.variables[var].is_number() != self.model.variables[of].is_number() {
            return name.span.refuse("one is a string and the other a number", "make them alike");
        }
        self.model.variables[var].member_of = Some(of);
        self.rule(own_list, Claim::Member { var, of });
        Ok(of)
    }

    fn variable(&self, name: &Word) -> Parsed<VarId> {
        resolve::variable(self.model, &name.text, name.span)
    }

    fn in_one_list(&self, names: &[Word]) -> Parsed<(ListId, Vec<VarId>)> {
        let vars = names.iter().map(|name| self.variable(name)).collect::<Parsed<Vec<_>>>()?;
        let list = self.model.variables[vars[0]].list;
        if list == ROOT {
            let help = "for single values, write a condition such as `a != b`";
            return names[0].span.refuse("this is not in a list", help);
        }
        match vars.iter().position(|&var| self.model.variables[var].list != list) {
            Some(other) => {
                names[other].span.refuse("this is in another list", "they must share their rows")
            }
            None => Ok((list, vars)),
        }
    }

    fn require_number(&self, var: VarId) -> Parsed<()> {
        let variable = &self.model.variables[var];
        if variable.is_number() && variable.decimals() == 0 {
            return Ok(());
        }
        self.span.refuse(format!("`{}` is not an integer", variable.name), "this needs one")
    }

    fn between(&mut self, least: Expr, middle: Expr, greatest: Expr) {
        self.compare(AtMost, least, middle.clone());
        self.compare(AtMost, middle, greatest);
    }

    fn compare(&mut self, comparison: Comparison, left: Expr, right: Expr) {
        self.condition(self.model.compare(comparison, left, right));
    }

    fn condition(&mut self, expr: Expr) {
        if let Some(apart) = rows::apart(self.model, &expr) {
            return self.rule(apart.later.list, Claim::Apart(apart));
        }
        let conditions = rows::conditions(self.model, expr, self.span);
        self.model.conditions.extend(conditions);
    }

    fn rule(&mut self, list: ListId, claim: Claim) {
        self.model.rules.push(Rule { list, span: self.span, claim });
    }
}
