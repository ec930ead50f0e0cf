//! The kinds of case that catch bugs which plain uniform cases miss.
//!
//! Each [`Tactic`] is a file. Most offer ways to choose a name's numbers or to spell its strings,
//! and each random case draws one of those ways for each name. To add a tactic, write its file and
//! list it in [`ALL`]. The variable `DPCHECK_WITHOUT` leaves tactics out, to measure what they earn.

pub mod answers;
pub mod bounds;
mod choice;
pub mod constants;
pub mod echoes;
pub mod factors;
pub mod magnitudes;
pub mod order;
pub mod palette;
pub mod repeats;
pub mod shapes;
pub mod sketches;
mod style;
pub mod uniform;
mod vocabulary;
pub mod words;

use std::env;

pub use choice::{Below, Distribution, Pick, Spell, Spelling, evenly};
use itertools::Itertools;
pub use style::Style;
pub use vocabulary::Vocabulary;

use crate::described::language::model::{Model, Role};
use crate::error::{Result, bail};
use crate::task::Scale;

pub struct Tactic {
    pub name: &'static str,
    /// Each is as likely as any other of any tactic, so a weighty one is listed several times.
    distributions: &'static [Distribution],
    /// Distributions that are too regular to be worth many small cases, but drive large ones to extremes.
    patterns: &'static [Distribution],
    spellings: &'static [Spelling],
    /// What it changes in a case's style, besides.
    restyle: fn(&mut Style, &Model, Scale, Below),
}

/// Mutations of the samples, and of the cases of a user's generator.
pub const SAMPLES: Tactic = Tactic::named("samples");
/// The smallest cases, all in order.
pub const TINY: Tactic = Tactic::named("tiny");
/// Cases at and near full size: see `extremes.rs`.
pub const LARGE: Tactic = Tactic::named("large");

const ALL: [&Tactic; 15] = [
    &magnitudes::TACTIC,
    &bounds::TACTIC,
    &palette::TACTIC,
    &order::TACTIC,
    &echoes::TACTIC,
    &constants::TACTIC,
    &factors::TACTIC,
    &repeats::TACTIC,
    &words::TACTIC,
    &shapes::TACTIC,
    &SAMPLES,
    &answers::TACTIC,
    &TINY,
    &LARGE,
    &sketches::TACTIC,
];

impl Tactic {
    const fn named(name: &'static str) -> Self {
        Self { name, distributions: &[], patterns: &[], spellings: &[], restyle: |_, _, _, _| {} }
    }
}

/// Those that are in use.
pub struct Tactics {
    tactics: Vec<&'static Tactic>,
    distributions: Vec<Distribution>,
    patterns: Vec<Distribution>,
    spellings: Vec<Spelling>,
}

impl Tactics {
    pub fn chosen() -> Result<Self> {
        let without = env::var("DPCHECK_WITHOUT").unwrap_or_default();
        let without = without.split(',').filter(|name| !name.is_empty()).collect_vec();
        let names = ALL.map(|tactic| tactic.name);
        if let Some(unknown) = without.iter().find(|name| **name != "all" && !names.contains(name))
        {
            let known = names.join(", ");
            bail!("DPCHECK_WITHOUT: there is no tactic {unknown:?}. They are: {known}");
        }
        let is_left_out =
            |tactic: &&Tactic| without.contains(&"all") || without.contains(&tactic.name);
        let tactics = [&uniform::TACTIC]
            .into_iter()
            .chain(ALL.into_iter().filter(|it| !is_left_out(it)))
            .collect_vec();
        Ok(Self {
            distributions: tactics.iter().flat_map(|it| it.distributions).copied().collect(),
            patterns: tactics.iter().flat_map(|it| it.patterns).copied().collect(),
            spellings: tactics.iter().flat_map(|it| it.spellings).copied().collect(),
            tactics,
        })
    }

    pub fn has(&self, tactic: &Tactic) -> bool {
        self.tactics.iter().any(|it| it.name == tactic.name)
    }

    /// What one random case is like.
    pub fn style(&self, model: &Model, scale: Scale, below: Below) -> Style {
        let mut style = uniform::style(model);
        let patterned_in_twelve = match scale {
            Scale::Small => 1,
            Scale::Medium => 3,
            Scale::Large | Scale::Maximum => 9,
        };
        let distributions =
            if below(12) < patterned_in_twelve { &self.patterns } else { &self.distributions };
        // With many names, all would hardly ever be drawn alike by chance.
        let common = (below(3) == 0).then(|| distributions[below(distributions.len())]);
        for (name_style, variable) in style.names.iter_mut().zip(&model.variables) {
            if variable.role == Role::Selector {
                // One choice throughout would ask no question, or change nothing.
                name_style.distribution = self.distributions[below(self.distributions.len())];
            } else if !variable.is_size {
                name_style.distribution =
                    common.unwrap_or_else(|| distributions[below(distributions.len())]);
            }
            if !variable.is_number() {
                name_style.spelling = self.spellings[below(self.spellings.len())];
            }
        }
        self.tactics.iter().for_each(|tactic| (tactic.restyle)(&mut style, model, scale, below));
        style
    }
}
