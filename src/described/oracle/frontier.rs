//! How far a reference can be trusted, found by climbing until it gets slow.
//!
//! A brute force with `1 << n` is slow at n = 25, and quick and wrong from n = 32. So it must never
//! be given a case much beyond those that it has been seen to finish quickly. Values climb first,
//! in short lists. Then sizes climb, one step of one size at a time. Each climb leaves a *box*: the
//! most that each name reached. A case is admitted if it fits in one box.

use std::sync::RwLock;
use std::time::Duration;

use fastrand::Rng;

use crate::described::instance::Instance;
use crate::described::maker::Maker;
use crate::described::model::{Model, Role, Variable};
use crate::described::sources::{Spread, Style};
use crate::described::values::{Num, Value};
use crate::error::Result;
use crate::task::Case;

/// The most bits that a mask in a 32-bit integer safely has.
const MASK_BITS: usize = 30;
/// A run is slow if it takes this much longer than the quickest, plus this much for each value.
const SLOW: Duration = Duration::from_millis(40);
const SLOW_PER_VALUE: Duration = Duration::from_micros(4);
/// The reach of the sizes while values climb, and of the values in the box for long lists.
const SHORT_LISTS: usize = 2;
const TINY_VALUES: usize = 10;
/// A climb ends after this many steps in a row with no case that the reference takes.
const MAX_IDLE_STEPS: usize = 40;

pub enum Probe {
    Took(Duration),
    /// It ran out of time or memory.
    TooMuch,
    Crashed,
    NotRun,
}

pub type Prober<'a> = &'a mut dyn FnMut(&Case, &Pace) -> Result<Probe>;

#[derive(Default)]
pub struct Pace {
    quickest: Option<Duration>,
}

impl Pace {
    pub fn slow_for(&self, case: &Case) -> Duration {
        self.quickest.unwrap_or(Duration::from_secs(1)) + SLOW + SLOW_PER_VALUE * case.size() as u32
    }
}

/// By name: its greatest size, or how far its values are from the allowed one nearest zero.
#[derive(Clone)]
struct Levels(Vec<f64>);

impl Levels {
    fn of(model: &Model, case: &Case) -> Self {
        let level = |(variable, column): (&Variable, &Vec<Value>)| {
            let from = if variable.is_size { Num::ZERO } else { variable.range.nearest_zero() };
            let measures = column.iter().flat_map(Value::measure).filter(|_| is_climbed(variable));
            measures.map(|measure| (&measure - &from).to_f64().abs()).fold(0.0, f64::max)
        };
        Self(model.variables.iter().zip(&Instance::data(case).columns).map(level).collect())
    }

    fn fits_in(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours <= theirs)
    }

    fn raise_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours = ours.max(*theirs));
    }
}

/// The others follow from these, or have only a few values.
fn is_climbed(variable: &Variable) -> bool {
    variable.is_size
        || (variable.is_number()
            && variable.role == Role::Written
            && variable.points_into.is_empty())
}

pub struct Frontier {
    pub pace: Pace,
    /// Whether it got slow at a size that a bit mask can still hold.
    pub is_exponential: bool,
    /// `None` if it is quick at full size.
    boxes: Option<Vec<Levels>>,
    /// Admitted cases on which it had to be stopped after all.
    excluded: RwLock<Vec<Levels>>,
}

/// How far one climb got.
struct Climb {
    reached: Levels,
    /// The last step that was quick, if a later one was not, or was never run.
    stopped_after: Option<Step>,
    got_slow: bool,
}

#[derive(Clone)]
struct Step {
    /// By name.
    sizes: Vec<usize>,
    values: Num,
}

impl Frontier {
    pub fn find(maker: &Maker, probe: Prober) -> Result<Self> {
        let model = &*maker.model;
        let mut climber = Climber { maker, probe, pace: Pace::default(), rng: Rng::with_seed(0) };
        let of_values = climber.climb(value_steps(model))?;
        // A cost may be a size times a value, so with sizes the values only go half as far in digits.
        let values = match &of_values.stopped_after {
            Some(step) if of_values.got_slow => (step.values.to_f64().sqrt() as usize).into(),
            Some(step) => step.values.clone(),
            None => model.huge.clone(),
        };
        let of_sizes = climber.climb(size_steps(model, values.clone(), usize::MAX))?;
        let largest = |step: &Step| step.sizes.iter().copied().max().unwrap_or(0);
        let is_exponential = of_sizes.got_slow
            && of_sizes.stopped_after.as_ref().is_some_and(|it| largest(it) < MASK_BITS);

        let is_unlimited = of_values.stopped_after.is_none() && of_sizes.stopped_after.is_none();
        let mut boxes = vec![of_values.reached, of_sizes.reached];
        if of_sizes.stopped_after.is_some() && values > TINY_VALUES.into() {
            // With tiny values, a search that stops at its first hit might never get slow.
            let most = if is_exponential { MASK_BITS } else { usize::MAX };
            boxes.push(climber.climb(size_steps(model, TINY_VALUES.into(), most))?.reached);
        }
        let boxes = (!is_unlimited).then_some(boxes);
        Ok(Self { pace: climber.pace, is_exponential, boxes, excluded: RwLock::default() })
    }

    pub fn admits(&self, model: &Model, case: &Case) -> bool {
        let excluded = self.excluded.read().expect("no reader or writer panics");
        if self.boxes.is_none() && excluded.is_empty() {
            return true;
        }
        let levels = Levels::of(model, case);
        self.boxes.as_ref().is_none_or(|boxes| boxes.iter().any(|reached| levels.fits_in(reached)))
            && !excluded.iter().any(|too_much| too_much.fits_in(&levels))
    }

    /// From now on, admits nothing that is half as large as this case in every way.
    pub fn exclude(&self, model: &Model, case: &Case) {
        let halved = Levels::of(model, case).0.into_iter().map(|level| level / 2.0).collect();
        self.excluded.write().expect("no reader or writer panics").push(Levels(halved));
    }

    pub fn could_overflow_a_mask(model: &Model, case: &Case) -> bool {
        let levels = Levels::of(model, case).0;
        let sizes = model.variables.iter().zip(levels).filter(|(variable, _)| variable.is_size);
        sizes.map(|(_, level)| level.max(1.0)).product::<f64>() > MASK_BITS as f64
    }
}

/// One at a time while a bit mask could be at stake, and then by `factor`.
fn next_level(level: usize, factor: usize) -> usize {
    if level <= MASK_BITS + 2 { level + 1 } else { level.saturating_mul(factor) }
}

fn least_size(variable: &Variable) -> usize {
    variable.range.low.to_usize().unwrap_or(0)
}

fn value_steps(model: &Model) -> Vec<Step> {
    const MAX_STEPS: usize = 120;
    let plain = model.variables.iter().filter(|variable| is_climbed(variable) && !variable.is_size);
    let widest =
        plain.map(|it| it.range.in_units(it.decimals()).width()).max().unwrap_or(Num::ZERO);
    let short =
        |variable: &Variable| if variable.is_size { least_size(variable) + SHORT_LISTS } else { 0 };
    let sizes: Vec<_> = model.variables.iter().map(short).collect();
    let mut steps = vec![Step { sizes: sizes.clone(), values: Num::ONE }];
    while let Some(last) = steps.last().map(|step| &step.values).filter(|&last| *last < widest) {
        let values = match last.to_usize().filter(|&last| last < 1 << 60) {
            _ if steps.len() == MAX_STEPS => widest.clone(),
            Some(last) => next_level(last, 4).into(),
            None => last * last,
        };
        steps.push(Step { sizes: sizes.clone(), values });
    }
    steps
}

fn size_steps(model: &Model, values: Num, most: usize) -> Vec<Step> {
    let top = |variable: &Variable| variable.range.high.to_usize().unwrap_or(usize::MAX).min(most);
    let mut sizes: Vec<_> =
        model.variables.iter().map(|it| if it.is_size { least_size(it) } else { 0 }).collect();
    let mut steps = vec![Step { sizes: sizes.clone(), values: values.clone() }];
    loop {
        let growing: Vec<_> = (0..sizes.len())
            .filter(|&var| model.variables[var].is_size && sizes[var] < top(&model.variables[var]))
            .collect();
        for &var in &growing {
            let is_small = sizes[var] <= MASK_BITS;
            sizes[var] = next_level(sizes[var], 2).min(top(&model.variables[var]));
            if is_small || Some(&var) == growing.last() {
                steps.push(Step { sizes: sizes.clone(), values: values.clone() });
            }
        }
        if growing.is_empty() {
            return steps;
        }
    }
}

struct Climber<'a, 'b> {
    maker: &'a Maker,
    probe: Prober<'b>,
    pace: Pace,
    rng: Rng,
}

impl Climber<'_, '_> {
    fn climb(&mut self, steps: Vec<Step>) -> Result<Climb> {
        let model = &*self.maker.model;
        let mut climb = Climb {
            reached: Levels(vec![0.0; model.variables.len()]),
            stopped_after: None,
            got_slow: false,
        };
        let (mut last_quick, mut idle) = (&steps[0], 0);
        for step in &steps {
            let Some(reached) = self.take(step, &mut climb.reached)? else {
                return Ok(Climb {
                    stopped_after: Some(last_quick.clone()),
                    got_slow: true,
                    ..climb
                });
            };
            if reached {
                (last_quick, idle) = (step, 0);
            } else {
                idle += 1;
            }
            // Building large cases for nothing is costly.
            if idle > MAX_IDLE_STEPS || (idle > 2 && step.sizes.iter().any(|&size| size > 1000)) {
                break;
            }
        }
        Ok(Climb { stopped_after: (idle > 0).then(|| last_quick.clone()), ..climb })
    }

    /// `None` if a case of this step is slow. Otherwise, whether any was run.
    fn take(&mut self, step: &Step, reached: &mut Levels) -> Result<Option<bool>> {
        let model = &*self.maker.model;
        let largest = step.sizes.iter().copied().max().unwrap_or(0);
        // Just where a mask would fill up, a reference gets more chances to show that it is slow.
        let spreads: &[_] = match largest {
            16..=MASK_BITS => &[
                Spread::Even,
                Spread::Greatest,
                Spread::Rising,
                Spread::Even,
                Spread::AnyMagnitude,
            ],
            _ => &[Spread::Even, Spread::Greatest],
        };
        let size_reach = |var: usize| (step.sizes[var] - least_size(&model.variables[var])).into();
        let (mut levels, mut any_ran) = (reached.clone(), false);
        for &spread in spreads {
            let style = Style::fixed(model, size_reach, &step.values, spread);
            let Ok(case) = self.maker.in_style(style, &mut |limit| self.rng.usize(..limit)) else {
                continue;
            };
            match self.time(&case)? {
                Probe::NotRun => continue,
                Probe::Took(_) => levels.raise_to(&Levels::of(model, &case)),
                Probe::TooMuch => return Ok(None),
                // The case must stay admitted, so that its crash can be shrunk.
                Probe::Crashed => {
                    reached.raise_to(&Levels::of(model, &case));
                    return Ok(None);
                }
            }
            any_ran = true;
        }
        // Random values fall a little short of their reach.
        for (level, variable) in levels.0.iter_mut().zip(&model.variables) {
            if any_ran && !variable.is_size {
                *level = level.max(step.values.shifted(-(variable.decimals() as i32)).to_f64());
            }
        }
        *reached = levels;
        Ok(Some(any_ran))
    }

    /// A slow run gets a second try, since the machine may have been busy.
    fn time(&mut self, case: &Case) -> Result<Probe> {
        for _ in 0..2 {
            match (self.probe)(case, &self.pace)? {
                Probe::Took(time) if time > self.pace.slow_for(case) => {}
                Probe::Took(time) => {
                    self.pace.quickest =
                        Some(self.pace.quickest.map_or(time, |quickest| quickest.min(time)));
                    return Ok(Probe::Took(time));
                }
                other => return Ok(other),
            }
        }
        Ok(Probe::TooMuch)
    }
}
