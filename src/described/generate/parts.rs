//! The tests of an input that holds several, each as an input of its own.

use super::maker::Maker;
use crate::described::case::data::Data;
use crate::described::case::value::Value;
use crate::described::language::model::{Expr, Node};
use crate::described::number::Num;
use crate::task::Case;

const MAX_PARTS: usize = 50;

/// If the input ends with a `repeat`: for each of its rows, the input with only that row. Whether
/// the rows really are separate tests is for their answers to show.
pub fn parts(maker: &Maker, data: &Data) -> Option<Vec<Case>> {
    let model = &*maker.model;
    let Node::Repeat { list, .. } = model.layout.last()? else { return None };
    let (Expr::Term(count), rows @ ..=MAX_PARTS) =
        (&model.lists[*list].count, data.total_rows(*list))
    else {
        return None;
    };
    let part = |kept| {
        let mut part = data.clone();
        part.drop_rows(model, *list, &Vec::from_iter((0..rows).map(|row| row != kept)));
        part.columns[count.var][0] = Value::Number(Num::ONE);
        maker.accept(part).ok()
    };
    (0..rows).map(part).collect()
}
