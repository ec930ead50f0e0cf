//! The only ways in which a described problem's case comes to be, each ending in validation.

use std::io::Read;
use std::iter;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use fastrand::Rng;

use super::assemble::{Chooser, DeadEnd, Recipe, assemble};
use super::choosers::{Random, Replay};
use super::tactics::{Below, Style, Tactics, Vocabulary, uniform};
use crate::described::case::data::{Data, MAX_VALUES};
use crate::described::case::estimate::{Estimator, Partial};
use crate::described::case::instance::Instance;
use crate::described::case::pairs::pairs_to_check;
use crate::described::case::print::print;
use crate::described::case::read::read;
use crate::described::case::validate::{Violation, check_conditions, validate};
use crate::described::language::model::{Model, Node, ROOT};
use crate::described::number::{Interval, Num};
use crate::task::{Case, Deadline, InputError, Scale};
use crate::text::{decoded, grouped, with_plain_line_ends};

const MAX_INPUT_MIB: u64 = 128;
/// A generated case has at most this many values, however large the bounds allow it to be.
pub const MAX_GENERATED: usize = 2_000_000;
/// But one may have more, to reach a bound such as a million rows of three values.
pub const MAX_GENERATED_ONCE: usize = 5_100_000;
/// And where a condition relates each row of one list to each of another, at most so many pairs.
const MAX_PAIRS: usize = 4_000_000;
/// A case that is read may have so many.
const MAX_PAIRS_READ: usize = 100_000_000;
const MAX_SKETCHED: usize = 20_000;
/// How often a case that is too large is built again with one size cut.
const MAX_CUTS: usize = 24;
const TRIES_AT_A_MUTANT: usize = 20;

pub struct Maker {
    pub model: Arc<Model>,
    pub tactics: Tactics,
    vocabulary: OnceLock<Vocabulary>,
    recipe: Recipe,
    /// Whether some values that meet the constraints would be read back as others.
    may_misread: bool,
}

impl Maker {
    pub fn new(model: Model, tactics: Tactics) -> Self {
        let has_odd_strings = model.variables.iter().any(|variable| {
            !variable.is_number()
                && (variable.can_hold_a_space() || variable.range.low == Num::ZERO)
        });
        let may_misread = has_odd_strings || has_until(&model.layout);
        let (recipe, vocabulary) = (Recipe::new(&model), OnceLock::new());
        Self { model: Arc::new(model), tactics, vocabulary, recipe, may_misread }
    }

    /// From the texts of the samples and the programs. Only the first call counts.
    pub fn learn(&self, samples: &[String], sources: &[&str]) {
        self.vocabulary.get_or_init(|| Vocabulary::new(&self.model, samples, sources));
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        static NONE: Vocabulary = Vocabulary { numbers: Vec::new(), words: Vec::new() };
        self.vocabulary.get().unwrap_or(&NONE)
    }

    /// In a style that the tactics draw.
    pub fn random(&self, scale: Scale, deadline: Deadline, below: Below) -> Result<Case, DeadEnd> {
        self.in_style(self.tactics.style(&self.model, scale, below), MAX_GENERATED, deadline, below)
    }

    /// Roughly, the sizes of the smallest case and of the largest that is generated.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let (model, partial) = (&*self.model, Partial::new(&self.model));
        let mut total = Interval::point(Num::ZERO);
        for variable in &model.variables {
            let one = Interval::point(Num::ONE);
            let mut values = if variable.is_number() { one } else { variable.range.clone() };
            let mut list = variable.list;
            while list != ROOT {
                values = values.times(&Estimator::new(model, &partial).count(list));
                list = model.lists[list].parent;
            }
            total = total.plus(&values);
        }
        let capped = |size: Num| size.to_usize().unwrap_or(usize::MAX).min(MAX_GENERATED);
        capped(total.low)..=capped(total.high)
    }

    pub fn read(&self, bytes: &mut dyn Read) -> Result<Case, InputError> {
        let text = std::io::read_to_string(decoded(bytes).take(MAX_INPUT_MIB << 20))?;
        if text.len() as u64 == MAX_INPUT_MIB << 20 {
            let expected = format!("less than {MAX_INPUT_MIB} MiB of input");
            let (line, found) = (text.lines().count(), "more".into());
            return Err(InputError::Unexpected { line, expected, found });
        }
        let model = &*self.model;
        let input = read(model, &with_plain_line_ends(&text));
        let located = |violation: Box<Violation>| {
            let lines = violation.places.iter().flat_map(|&(var, row)| input.lines[var].get(row));
            let line = lines.max().copied().unwrap_or(1);
            InputError::Unexpected { line, expected: violation.expected, found: violation.found }
        };
        if let Some(error) = input.error {
            // A count that is out of bounds is the cause, and the missing values only the effect.
            let plain =
                model.conditions.iter().filter(|it| !it.is_implied && model.is_plain(&it.expr));
            return Err(check_conditions(model, &input.data, plain).err().map_or(error, located));
        }
        if let pairs @ MAX_PAIRS_READ.. = pairs_to_check(model, &input.data) {
            let most = grouped(MAX_PAIRS_READ as u64);
            let expected = format!("under {most} pairs of rows for a condition on two lists");
            return Err(InputError::Unexpected { line: 1, expected, found: grouped(pairs as u64) });
        }
        validate(model, &input.data).map_err(located)?;
        Ok(Instance::case(&self.model, input.data))
    }

    /// The data as a case, if it is valid.
    pub fn accept(&self, data: Data) -> Result<Case, DeadEnd> {
        validate(&self.model, &data).map_err(|violation| DeadEnd::Stuck(violation.span))?;
        if self.may_misread {
            let again = read(&self.model, &print(&self.model, &data));
            if again.error.is_some() || again.data != data {
                let last_list = self.model.lists.last().expect("there is the root");
                return Err(DeadEnd::Stuck(last_list.span));
            }
        }
        Ok(Instance::case(&self.model, data))
    }

    pub fn assemble(&self, chooser: &mut dyn Chooser, room: usize) -> Result<Case, DeadEnd> {
        self.accept(assemble(&self.model, &self.recipe, chooser, room, Deadline::NEVER)?)
    }

    fn random_chooser<'a>(&'a self, style: &'a Style, below: Below<'a>) -> Random<'a> {
        Random::new(&self.model, self.vocabulary(), style, below)
    }

    /// If the style makes a case of more than `room` values, its sizes are cut until it does not.
    /// Where no case is that small, it gets all the room that there is.
    pub fn in_style(
        &self,
        mut style: Style,
        room: usize,
        deadline: Deadline,
        below: Below,
    ) -> Result<Case, DeadEnd> {
        let model = &*self.model;
        for cuts in 0..=MAX_CUTS {
            let is_last = cuts == MAX_CUTS;
            let room = if is_last { MAX_VALUES } else { room };
            let chooser = &mut self.random_chooser(&style, below);
            match assemble(model, &self.recipe, chooser, room, deadline) {
                Ok(data) if is_last || pairs_to_check(model, &data) <= MAX_PAIRS => {
                    return self.accept(data);
                }
                Ok(_) | Err(DeadEnd::TooLarge) => style.cut_a_size(model, below),
                Err(dead_end) => return Err(dead_end),
            }
        }
        Err(DeadEnd::TooLarge)
    }

    /// Like the case that [`random`](Self::random) makes of the same choices, but far smaller.
    /// `None` if no case is.
    pub fn sketch(&self, scale: Scale, below: Below) -> Option<Case> {
        let is_possible = *self.sizes().start() <= MAX_SKETCHED;
        let style = self.tactics.style(&self.model, scale, below).sketched(&self.model);
        is_possible.then(|| self.in_style(style, MAX_SKETCHED, Deadline::NEVER, below).ok())?
    }

    /// Another case like this one.
    pub fn mutated(&self, case: &Case, rng: &mut Rng) -> Option<Case> {
        let changes_one_in = Some(case.size() / rng.usize(1..=3) + 1);
        let tries = iter::repeat_with(|| self.following(Instance::data(case), changes_one_in, rng));
        tries.take(TRIES_AT_A_MUTANT).flatten().find(|mutant| mutant != case)
    }

    /// The valid case nearest to `old`, which need not be one. See [`Replay::new`].
    pub fn following(
        &self,
        old: &Data,
        changes_one_in: Option<usize>,
        rng: &mut Rng,
    ) -> Result<Case, DeadEnd> {
        const FRESH_RADIUS: usize = 3;
        let below = &mut |limit| rng.usize(..limit);
        let style = match changes_one_in {
            Some(_) => self.tactics.style(&self.model, Scale::Small, below),
            None => Style::fixed(&self.model, |_| Num::ONE, &FRESH_RADIUS.into(), uniform::even),
        };
        let fresh = self.random_chooser(&style, below);
        self.assemble(&mut Replay::new(&self.model, old, fresh, changes_one_in), MAX_VALUES)
    }
}

fn has_until(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| matches!(node, Node::Repeat { body, until, .. } if until.is_some() || has_until(body)))
}
