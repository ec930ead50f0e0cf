//! What one case is like, name by name. The tactics decide it.

use super::shapes::Form;
use super::{Below, Distribution, Spelling, bounds, uniform};
use crate::described::language::model::{Model, Role, Variable};
use crate::described::number::Num;

pub struct Style {
    /// By name.
    pub names: Vec<NameStyle>,
    /// Of its graphs. With `None`, each gets one at random.
    pub form: Option<Form>,
}

#[derive(Clone)]
pub struct NameStyle {
    /// How far from the allowed value nearest zero it goes, counted in its last decimal.
    pub radius: Num,
    pub distribution: Distribution,
    /// Whether a row leaves a fair share of a sum or of a rising range to the later ones.
    pub is_fair: bool,
    /// For a string: the letters that it uses, and how.
    pub letters: Vec<char>,
    pub spelling: Spelling,
    /// Where it chooses among tokens or another list's values: among how many at most.
    pub options: usize,
}

impl Style {
    /// Each size as large as `size_radius` lets it be, and each other name within `value_radius`.
    pub fn fixed(
        model: &Model,
        size_radius: impl Fn(usize) -> Num,
        value_radius: &Num,
        distribution: Distribution,
    ) -> Self {
        let name_style = |(var, variable): (usize, &Variable)| {
            let (radius, distribution): (_, Distribution) = match variable {
                _ if variable.is_size => (size_radius(var), bounds::greatest),
                _ if variable.role == Role::Selector => (variable.width(), uniform::even),
                _ if !variable.points_into.is_empty() => (variable.width(), distribution),
                _ => (value_radius.clone(), distribution),
            };
            let (letters, spelling) = (variable.alphabet().into(), uniform::any_letters);
            NameStyle {
                radius,
                distribution,
                is_fair: true,
                letters,
                spelling,
                options: usize::MAX,
            }
        };
        Self { names: model.variables.iter().enumerate().map(name_style).collect(), form: None }
    }

    /// With a third fewer digits in each size, which keeps their order.
    pub fn sketched(mut self, model: &Model) -> Self {
        for (name_style, size) in
            self.names.iter_mut().zip(&model.variables).filter(|it| it.1.is_size)
        {
            let radius = name_style.radius.clone().min(size.width()).to_f64();
            name_style.radius = (radius.powf(2.0 / 3.0).round() as usize).into();
        }
        self
    }

    /// For a case that came out too large, or could not be built at its size.
    pub fn cut_a_size(&mut self, model: &Model, below: Below) {
        let sizes = || (0..model.variables.len()).filter(|&var| model.variables[var].is_size);
        if let Some(var) = sizes().nth(below(sizes().count().max(1))) {
            let name_style = &mut self.names[var];
            name_style.radius =
                name_style.radius.clone().min(model.variables[var].width()).divided_by(8);
        }
    }
}
