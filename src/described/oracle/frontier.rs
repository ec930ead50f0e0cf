//! How far a reference can be trusted, found by climbing until it gets slow.
//!
//! A brute force with `1 << n` is slow at n = 25, and quick and wrong from n = 32. So it must never
//! be given a case much beyond those that it has been seen to finish. Values climb first, in short
//! lists. Then sizes climb, one step of one size at a time. Each climb leaves a *box*: the most that
//! each name reached. A case is admitted if it fits in one box.

mod climb;
mod levels;
mod pace;
mod steps;

use std::sync::RwLock;

use climb::Climber;
pub use climb::{Probe, Prober};
use levels::{Levels, MASK_BITS};
pub use pace::Pace;
use steps::{size_steps, value_steps, widest_values};

use crate::described::generate::maker::Maker;
use crate::described::language::model::{Model, Variable};
use crate::described::number::Num;
use crate::error::Result;
use crate::task::Case;

/// The reach of the values in the box for long lists.
const TINY_VALUES: usize = 10;
/// The number of tests in the box for large ones.
const FEW_TESTS: usize = 2;
/// Any reference is taken to manage sizes and values within these.
const MODEST_SIZE: f64 = 8.0;
const MODEST_VALUE: f64 = 100.0;
/// A tiny case has no more values than this, and no size or value past this level.
const TINY_SIZE: usize = 12;
const TINY_LEVEL: f64 = 4.0;

pub struct Frontier {
    /// Whether it got slow at a size that a bit mask can still hold.
    pub is_exponential: bool,
    /// `None` if it can be given anything.
    boxes: Option<Vec<Levels>>,
}

impl Frontier {
    pub const UNLIMITED: Self = Self { is_exponential: false, boxes: None };

    pub fn find(maker: &Maker, probe: Prober, pace: &Pace) -> Result<Self> {
        let model = &*maker.model;
        let mut climber = Climber::new(maker, probe, pace);
        let of_values = climber.climb(value_steps(model))?;
        let mut boxes = vec![of_values.reached];
        let mut values = match &of_values.stopped_after {
            Some(step) if of_values.got_slow => with_half_the_digits(&step.values),
            _ => model.huge.clone(),
        };
        let mut of_sizes = climber.climb(size_steps(model, values.clone(), |_| usize::MAX))?;
        if let Some(step) = of_sizes.slow_within_a_mask(model).filter(|_| !of_values.got_slow)
            && climber.is_slow_at_half(step)?
        {
            boxes.push(of_sizes.reached);
            values = with_half_the_digits(&widest_values(model));
            of_sizes = climber.climb(size_steps(model, values.clone(), |_| usize::MAX))?;
        }
        let is_exponential = of_sizes.slow_within_a_mask(model).is_some();

        // If valid cases ran out first, it may still have shown that it is no search over subsets.
        let is_quick_at_any_size = !of_sizes.got_slow
            && (of_sizes.stopped_after.is_none() || of_sizes.reached.is_past_masks(model));
        if is_quick_at_any_size && values == model.huge {
            return Ok(Self::UNLIMITED);
        }
        boxes.push(of_sizes.reached);
        if of_sizes.stopped_after.is_some() {
            // With tiny values, a search that stops at its first hit might never get slow.
            let most = if is_exponential { MASK_BITS } else { usize::MAX };
            if (0..model.variables.len()).any(|var| model.is_outer_size(var)) {
                let few_tests = |var| if model.is_outer_size(var) { FEW_TESTS } else { most };
                boxes.push(climber.climb(size_steps(model, values.clone(), few_tests))?.reached);
            }
            if values > TINY_VALUES.into() {
                boxes.push(climber.climb(size_steps(model, TINY_VALUES.into(), |_| most))?.reached);
            }
        }
        Ok(Self { is_exponential, boxes: Some(boxes) })
    }

    pub fn admits(&self, model: &Model, case: &Case) -> bool {
        let Some(boxes) = &self.boxes else { return true };
        let levels = Levels::of(model, case);
        boxes.iter().any(|reached| levels.fits_in(reached))
    }

    /// Whether the case would be admitted on a much slower machine too.
    pub fn surely_admits(&self, model: &Model, case: &Case) -> bool {
        let is_modest = |(variable, level): (&Variable, f64)| {
            level <= if variable.is_size { MODEST_SIZE } else { MODEST_VALUE }
        };
        self.boxes.is_none() || model.variables.iter().zip(Levels::of(model, case).0).all(is_modest)
    }

    pub fn is_tiny(model: &Model, case: &Case) -> bool {
        case.size() <= TINY_SIZE
            && Levels::of(model, case).0.iter().all(|&level| level <= TINY_LEVEL)
    }

    pub fn could_overflow_a_mask(model: &Model, case: &Case) -> bool {
        let product: f64 = Levels::of(model, case).sizes(model).map(|it| it.max(1.0)).product();
        product > MASK_BITS as f64
    }
}

/// How far values go beside growing sizes, where the cost may be a size times a value.
fn with_half_the_digits(values: &Num) -> Num {
    (values.to_f64().sqrt() as usize).into()
}

/// Some cases, and all that are nearly as large as one of them in every way.
#[derive(Default)]
pub struct Region(RwLock<Vec<Levels>>);

impl Region {
    pub fn add(&self, model: &Model, case: &Case) {
        if !self.holds(model, case) {
            let corner = Levels::of(model, case).somewhat_lower();
            self.0.write().expect("no reader or writer panics").push(corner);
        }
    }

    pub fn holds(&self, model: &Model, case: &Case) -> bool {
        let corners = self.0.read().expect("no reader or writer panics");
        !corners.is_empty() && {
            let levels = Levels::of(model, case);
            corners.iter().any(|corner| corner.fits_in(&levels))
        }
    }
}
