//! Taking a reference up a series of steps, until it gets slow.

use std::time::Duration;

use fastrand::Rng;

use super::levels::{Levels, MASK_BITS};
use super::pace::{Pace, SLOW};
use super::steps::{Step, least_size};
use crate::described::generate::maker::{MAX_GENERATED, Maker};
use crate::described::generate::tactics::bounds::greatest;
use crate::described::generate::tactics::magnitudes::any_magnitude;
use crate::described::generate::tactics::order::rising;
use crate::described::generate::tactics::uniform::even;
use crate::described::generate::tactics::{Distribution, Style};
use crate::described::language::model::Model;
use crate::error::Result;
use crate::task::Case;

/// A climb ends after this many steps in a row with no case that the reference takes.
const MAX_IDLE_STEPS: usize = 40;
/// Where a step's own cases are rejected, this many are tried that have some sizes at their least.
const LOOSER_TRIES: usize = 16;
/// A slow reference climbs on if it looks set to reach the last step within this.
const TOLERABLE: Duration = Duration::from_millis(1500);
/// From step to step, its time is taken to grow by at least this much.
const LEAST_GROWTH: f64 = 1.4;
/// At half the size where it got slow, a quadratic cost is still more than this share of slow.
const SHARE_AT_HALF: f64 = 0.15;

pub enum Probe {
    Took(Duration),
    /// It ran out of time or memory.
    TooMuch,
    Crashed,
    NotRun,
}

pub type Prober<'a> = &'a mut dyn FnMut(&Case) -> Result<Probe>;

/// How far one climb got.
pub struct Climb {
    pub reached: Levels,
    /// The last step that was taken, if a later one was too slow, or was never run.
    pub stopped_after: Option<Step>,
    pub got_slow: bool,
}

impl Climb {
    /// The last step that was taken, if it got slow at a size that a bit mask can still hold.
    pub fn slow_within_a_mask(&self, model: &Model) -> Option<&Step> {
        let is_within = self.reached.sizes(model).all(|size| size < MASK_BITS as f64);
        self.stopped_after.as_ref().filter(|_| self.got_slow && is_within)
    }
}

pub struct Climber<'a> {
    maker: &'a Maker,
    probe: Prober<'a>,
    pace: &'a Pace,
    rng: Rng,
    /// Beyond the quickest: the longest time at the step before, and at this one.
    previous_time: Duration,
    time: Duration,
}

enum Taken {
    Yes,
    NoValidCase,
    TooSlow,
}

impl<'a> Climber<'a> {
    pub fn new(maker: &'a Maker, probe: Prober<'a>, pace: &'a Pace) -> Self {
        let (previous_time, time) = Default::default();
        Self { maker, probe, pace, rng: Rng::with_seed(0), previous_time, time }
    }

    pub fn climb(&mut self, steps: Vec<Step>) -> Result<Climb> {
        let mut reached = Levels(vec![0.0; self.maker.model.variables.len()]);
        let (mut last_taken, mut idle) = (&steps[0], 0);
        self.time = Duration::ZERO;
        for (index, step) in steps.iter().enumerate() {
            match self.take(step, steps.len() - index - 1, &mut reached)? {
                Taken::Yes => (last_taken, idle) = (step, 0),
                Taken::NoValidCase => idle += 1,
                Taken::TooSlow => {
                    let stopped_after = Some(last_taken.clone());
                    return Ok(Climb { reached, stopped_after, got_slow: true });
                }
            }
            // Building large cases for nothing is costly.
            if idle > MAX_IDLE_STEPS || (idle > 2 && step.largest_size() > 1000) {
                break;
            }
        }
        Ok(Climb {
            reached,
            stopped_after: (idle > 0).then(|| last_taken.clone()),
            got_slow: false,
        })
    }

    /// For the last step before it got slow: whether much of that time is there at half the size.
    /// A search over subsets would be instant there, so the cost lies in the values.
    pub fn is_slow_at_half(&mut self, step: &Step) -> Result<bool> {
        let Some(case) = self.case(&step.halved(&self.maker.model), even, false) else {
            return Ok(false);
        };
        // A busy machine only adds time, so every run must show it.
        for _ in 0..3 {
            let least = self.pace.quickest() + SLOW.mul_f64(SHARE_AT_HALF);
            if !matches!((self.probe)(&case)?, Probe::Took(time) if time > least) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn take(&mut self, step: &Step, steps_left: usize, reached: &mut Levels) -> Result<Taken> {
        let model = &*self.maker.model;
        let distributions: &[Distribution] = match step.largest_size() {
            // Just where a mask would fill up, a reference gets more chances to show that it is slow.
            16..=MASK_BITS => &[even, greatest, rising, even, any_magnitude],
            1000.. => &[even],
            _ => &[even, greatest],
        };
        (self.previous_time, self.time) = (self.time, Duration::ZERO);
        let (mut levels, mut any_ran) = (reached.clone(), false);
        for tried in 0..distributions.len() + LOOSER_TRIES {
            let is_looser = tried >= distributions.len();
            if is_looser && (any_ran || step.largest_size() > 1000) {
                break;
            }
            let Some(case) = self.case(step, distributions[tried % distributions.len()], is_looser)
            else {
                continue;
            };
            match self.run(&case, steps_left)? {
                Probe::NotRun => continue,
                Probe::Took(_) => levels.raise_to(&Levels::of(model, &case)),
                Probe::TooMuch => return Ok(Taken::TooSlow),
                // The case must stay admitted, so that its crash can be shrunk.
                Probe::Crashed => {
                    reached.raise_to(&Levels::of(model, &case));
                    return Ok(Taken::TooSlow);
                }
            }
            any_ran = true;
        }
        if !any_ran {
            return Ok(Taken::NoValidCase);
        }
        // Random values fall a little short of their reach.
        for (level, variable) in levels.0.iter_mut().zip(&model.variables) {
            if !variable.is_size {
                *level = level.max(step.values.shifted(-(variable.decimals() as i32)).to_f64());
            }
        }
        *reached = levels;
        Ok(Taken::Yes)
    }

    fn case(&mut self, step: &Step, distribution: Distribution, is_looser: bool) -> Option<Case> {
        let model = &*self.maker.model;
        let is_kept: Vec<_> = step.sizes.iter().map(|_| !is_looser || self.rng.bool()).collect();
        let size_reach = |var: usize| {
            let reach = step.sizes[var] - least_size(&model.variables[var]);
            if is_kept[var] { reach } else { 0 }.into()
        };
        let style = Style::fixed(model, size_reach, &step.values, distribution);
        self.maker
            .in_style(style, MAX_GENERATED, crate::task::Deadline::NEVER, &mut |limit| {
                self.rng.usize(..limit)
            })
            .ok()
    }

    /// A run that is too slow gets a second try, since the machine may have been busy.
    fn run(&mut self, case: &Case, steps_left: usize) -> Result<Probe> {
        for _ in 0..2 {
            let time = match (self.probe)(case)? {
                Probe::Took(time) => time,
                other => return Ok(other),
            };
            let own_time = time.saturating_sub(self.pace.quickest());
            if time <= self.pace.slow_for(case) || self.will_get_there(own_time, steps_left) {
                self.time = self.time.max(own_time);
                return Ok(Probe::Took(time));
            }
            if time > TOLERABLE / 4 {
                break;
            }
        }
        Ok(Probe::TooMuch)
    }

    fn will_get_there(&self, time: Duration, steps_left: usize) -> bool {
        let growth = time.div_duration_f64(self.previous_time).max(LEAST_GROWTH);
        time.as_secs_f64() * growth.powi(steps_left as i32) <= TOLERABLE.as_secs_f64()
    }
}
