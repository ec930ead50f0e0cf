//! The cases that a described problem always gets: each bound, in short lists and at full size.

use fastrand::Rng;
use itertools::iproduct;

use super::maker::{MAX_GENERATED, MAX_GENERATED_ONCE, Maker};
use super::tactics::shapes::{self, Form};
use super::tactics::{
    Distribution, LARGE, Spelling, Style, Tactic, bounds, echoes, order, repeats, uniform,
};
use crate::described::language::model::{Expr, Model, Operator, VarId};
use crate::described::number::Num;
use crate::fingerprint::fingerprint;
use crate::task::{Deadline, FixedCase, FixedKind};

const SHORT: usize = 4;

/// One of those cases, before it is made.
#[derive(Clone, Copy)]
pub struct Extreme {
    sizes: Sizes,
    values: Values,
}

#[derive(Clone, Copy, PartialEq)]
enum Sizes {
    Smallest,
    Short,
    /// With as few tests as there can be.
    Full,
    MostTests,
    /// Full size, with the sizes that take room from this one at their least.
    Only(VarId),
}

#[derive(Clone, Copy)]
struct Values {
    name: &'static str,
    tactic: &'static Tactic,
    distribution: Distribution,
    /// Which of an alphabet's letters are used.
    letters: fn(&[char]) -> &[char],
    spelling: Spelling,
    form: Form,
    /// Of the sizes that count a graph's edges.
    edges: Distribution,
    /// Of the names that point back, if not `distribution`.
    parents: Option<Distribution>,
    /// The most values.
    room: usize,
}

const LEAST: Values = Values {
    name: "least",
    tactic: &bounds::TACTIC,
    distribution: bounds::least,
    letters: |all| &all[..all.len().min(1)],
    form: Form::LAYERS,
    ..RANDOM
};
const GREATEST: Values = Values {
    name: "greatest",
    tactic: &bounds::TACTIC,
    distribution: bounds::greatest,
    letters: |all| &all[all.len().saturating_sub(1)..],
    form: Form::CHAIN,
    ..RANDOM
};
/// With as many edges as are allowed, most graphs can have no long path.
const SPARSE: Values =
    Values { name: "sparse", tactic: &shapes::TACTIC, edges: echoes::like_the_last, ..GREATEST };
/// One long path, with weights and questions that are random.
const DEEP: Values = Values {
    name: "deep",
    distribution: uniform::even,
    letters: |all| all,
    parents: Some(bounds::greatest),
    ..SPARSE
};
const ZERO: Values = Values { name: "zero", distribution: bounds::zero, ..LEAST };
const EXTREME: Values =
    Values { name: "extreme", tactic: &bounds::TACTIC, distribution: bounds::ends, ..RANDOM };
const RISING: Values = Values {
    name: "rising",
    tactic: &order::TACTIC,
    distribution: order::rising,
    letters: |all| &all[..all.len().min(2)],
    form: Form::STAR,
    ..RANDOM
};
const FALLING: Values = Values {
    name: "falling",
    tactic: &order::TACTIC,
    distribution: order::falling,
    spelling: repeats::thue_morse,
    form: Form::COMB,
    ..RANDOM
};
const RANDOM: Values = Values {
    name: "random",
    tactic: &uniform::TACTIC,
    distribution: uniform::even,
    letters: |all| all,
    spelling: uniform::any_letters,
    form: Form::PLAIN,
    edges: bounds::greatest,
    parents: None,
    room: MAX_GENERATED,
};

pub fn short(maker: &Maker) -> Vec<Extreme> {
    let all = iproduct!([LEAST, GREATEST, EXTREME], [Sizes::Smallest, Sizes::Short]);
    let in_use = all.filter(|(values, _)| maker.tactics.has(values.tactic));
    in_use.map(|(values, sizes)| Extreme { sizes, values }).collect()
}

pub fn full_size(maker: &Maker) -> Vec<Extreme> {
    let model = &*maker.model;
    let has_tests = (0..model.variables.len()).any(|var| model.is_outer_size(var));
    let is_signed = model.variables.iter().any(|variable| variable.range.low < Num::ZERO);
    let has_paths =
        model.graphs().next().is_some() || model.variables.iter().any(|it| it.points_back);
    let one_test =
        [Values { room: MAX_GENERATED_ONCE, ..RANDOM }, GREATEST, LEAST, RISING, FALLING]
            .into_iter();
    let one_test = one_test
        .chain(is_signed.then_some(ZERO))
        .chain(edge_counts(model).next().map(|_| SPARSE))
        .chain(has_paths.then_some(DEEP))
        .map(|values| Extreme { sizes: Sizes::Full, values });
    let many_tests = [RANDOM, GREATEST].map(|values| Extreme { sizes: Sizes::MostTests, values });
    let competing = (0..model.variables.len()).filter(|&var| !rivals(model, var).is_empty());
    let lopsided = iproduct!(competing, [RANDOM, GREATEST])
        .map(|(var, values)| Extreme { sizes: Sizes::Only(var), values });
    let all = one_test.chain(many_tests.into_iter().filter(|_| has_tests)).chain(lopsided);
    all.filter(|it| maker.tactics.has(&LARGE) && maker.tactics.has(it.values.tactic)).collect()
}

/// The earlier sizes that take room from this one, as `n` does from `m` in `n * m <= 1e5`.
fn rivals(model: &Model, var: VarId) -> Vec<VarId> {
    let is_inner_size = |var: VarId| model.variables[var].is_size && !model.is_outer_size(var);
    let written = model.conditions.iter().filter(|it| !it.is_implied && is_inner_size(var));
    let shared = written.flat_map(|it| model.parts(&it.expr)).filter(|part| {
        matches!(part, Expr::Arithmetic(Operator::Add | Operator::Multiply, _))
            && model.mentions(part, var)
    });
    let names = shared.flat_map(|part| model.terms(part)).map(|term| term.var);
    names.filter(|&other| other < var && is_inner_size(other)).collect()
}

/// Those that are free to differ from the number of vertices, as a tree's is not.
fn edge_counts(model: &Model) -> impl Iterator<Item = VarId> {
    let counts = model.graphs().filter_map(|(list, _)| model.lists[list].count.as_term());
    counts.map(|term| term.var)
}

impl Extreme {
    pub fn kind(self) -> FixedKind {
        if matches!(self.sizes, Sizes::Smallest | Sizes::Short) {
            FixedKind::Edge
        } else {
            FixedKind::Slow
        }
    }

    pub fn name(self, model: &Model) -> String {
        let sizes = match self.sizes {
            Sizes::Smallest => "smallest",
            Sizes::Short => "short",
            Sizes::Full => "full-size",
            Sizes::MostTests => "most-tests",
            Sizes::Only(var) => &format!("greatest-{}", model.variables[var].name),
        };
        format!("{sizes}-with-{}-values", self.values.name)
    }

    /// `None` if the constraints allow no such case.
    pub fn make(self, maker: &Maker, deadline: Deadline) -> Option<FixedCase> {
        let values = self.values;
        let sizes = |var| match self.sizes {
            Sizes::Smallest => Num::ZERO,
            Sizes::Short => SHORT.into(),
            Sizes::Full | Sizes::Only(_) if maker.model.is_outer_size(var) => Num::ZERO,
            Sizes::Only(great) if rivals(&maker.model, great).contains(&var) => Num::ZERO,
            Sizes::Full | Sizes::MostTests | Sizes::Only(_) => maker.model.huge.clone(),
        };
        let mut style = Style::fixed(&maker.model, sizes, &maker.model.huge, values.distribution);
        for (name_style, variable) in style.names.iter_mut().zip(&maker.model.variables) {
            name_style.distribution =
                values.parents.filter(|_| variable.points_back).unwrap_or(name_style.distribution);
            name_style.letters = (values.letters)(&name_style.letters).into();
            if maker.tactics.has(&repeats::TACTIC) {
                name_style.spelling = values.spelling;
            }
        }
        edge_counts(&maker.model).for_each(|var| style.names[var].distribution = values.edges);
        style.form =
            Some(if maker.tactics.has(&shapes::TACTIC) { values.form } else { Form::PLAIN });
        let mut rng = Rng::with_seed(fingerprint(values.name.as_bytes()));
        let case =
            maker.in_style(style, values.room, deadline, &mut |limit| rng.usize(..limit)).ok()?;
        Some(FixedCase { kind: self.kind(), name: self.name(&maker.model), case, given: None })
    }
}
