//! From a description's tree to its [`Model`]: names are looked up, and their parts in the input are
//! worked out. Their ranges are still to be found.

mod alphabet;
mod constraints;
mod declarations;
mod implied;
mod resolve;
mod rows;
mod traits;

use super::mistake::{Parsed, Span};
use super::model::{Condition, Expr, List, Model, ROOT};
use super::syntax::tree;
use crate::described::number::Num;

pub struct Meaning {
    pub model: Model,
    /// By reference: where it is trusted.
    pub whens: Vec<Vec<Condition>>,
}

pub fn analyse(text: String, description: &tree::Description) -> Parsed<Meaning> {
    let count = Expr::number(Num::ONE);
    let root = List {
        parent: ROOT,
        depth: 0,
        count,
        span: Span::default(),
        presence: None,
        columns: None,
    };
    let mut model = Model {
        text,
        variables: Vec::new(),
        lists: vec![root],
        layout: Vec::new(),
        conditions: Vec::new(),
        aggregates: Vec::new(),
        rules: Vec::new(),
        huge: Num::ZERO,
    };
    declarations::declare(&mut model, description)?;
    constraints::add(&mut model, &description.constraints)?;
    implied::add_before_bounds(&mut model);
    traits::derive(&mut model);
    implied::add_caps(&mut model);

    let mut whens = Vec::new();
    for reference in &description.settings.references {
        let mut conditions = Vec::new();
        if let Some(when) = &reference.when {
            for expr in resolve::conjuncts(&mut model, when)? {
                conditions.extend(rows::conditions(&mut model, expr, when.span));
            }
        }
        whens.push(conditions);
    }
    Ok(Meaning { model, whens })
}
