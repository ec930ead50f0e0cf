//! What is known of the time that one reference takes.

use std::time::Duration;

use super::Extent;

/// A run is slow if it takes this much longer than the quickest, plus this much for each value.
pub const SLOW: Duration = Duration::from_millis(40);
const SLOW_PER_VALUE: Duration = Duration::from_micros(1);
/// Slow runs on random cases may take this long, and half as long again as the quick ones have.
const TIME_FOR_SLOW_RUNS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Costs {
    /// Whether it is a jury's accepted submission, which need not second every answer.
    pub is_one_of_many: bool,
    /// Whether it got slow at a size that a bit mask can still hold.
    pub is_exponential: bool,
    pub has_been_slow: bool,
    /// Whether it may be given any case at all.
    pub is_unlimited: bool,
    /// If not, it may be given a case that fits in one of these.
    covered: Vec<Extent>,
    /// It has been slow, or has given up, on a case that each of these fits in.
    slow: Vec<Extent>,
    hopeless: Vec<Extent>,
    quickest: Option<Duration>,
    quick_time: Duration,
    slow_time: Duration,
}

/// What one case cost.
pub struct Run {
    pub extent: Extent,
    /// How many the case has.
    pub values: usize,
    pub time: Duration,
    /// If not, it ran out of time, memory or stack.
    pub has_answered: bool,
}

/// What a case can be expected to cost, going by others like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Expectation {
    Quick,
    Slow,
    /// The run will probably have to be stopped.
    Hopeless,
}

impl Costs {
    /// A jury's accepted submission is meant to be right at full size, so it needs no survey.
    pub fn of_an_accepted_submission() -> Self {
        Self { is_one_of_many: true, is_unlimited: true, ..Self::default() }
    }

    /// `None` for a case that it must not be given.
    pub fn expect(&self, extent: &Extent) -> Option<Expectation> {
        let is_past = |corners: &[Extent]| corners.iter().any(|corner| corner.fits_in(extent));
        let is_covered = self.is_unlimited || self.covered.iter().any(|it| extent.fits_in(it));
        is_covered.then(|| match () {
            _ if is_past(&self.hopeless) => Expectation::Hopeless,
            _ if is_past(&self.slow) => Expectation::Slow,
            _ => Expectation::Quick,
        })
    }

    /// The time past which a run on so many values is slow.
    pub fn slow_for(&self, values: usize) -> Duration {
        self.start_up() + SLOW + SLOW_PER_VALUE * values as u32
    }

    pub fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    pub fn note(&mut self, run: &Run) {
        self.note_start_up(run);
        if run.time <= self.slow_for(run.values) {
            self.quick_time += run.time;
            return;
        }
        (self.slow_time, self.has_been_slow) = (self.slow_time + run.time, true);
        let corners = if run.has_answered { &mut self.slow } else { &mut self.hopeless };
        if !corners.iter().any(|corner| corner.fits_in(&run.extent)) {
            corners.push(run.extent.somewhat_lower());
        }
    }

    pub(super) fn note_start_up(&mut self, run: &Run) {
        if run.has_answered {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
    }

    /// Whether there is no case yet that it may be given.
    pub(super) fn is_unused(&self) -> bool {
        self.covered.is_empty()
    }

    pub(super) fn cover(&mut self, extent: &Extent) {
        self.covered.retain(|smaller| !smaller.fits_in(extent));
        self.covered.push(extent.clone());
    }

    pub(super) fn has_time_for_a_slow_run(&self) -> bool {
        self.slow_time < TIME_FOR_SLOW_RUNS + self.quick_time / 2
    }

    pub(super) fn time_spent(&self) -> Duration {
        self.quick_time + self.slow_time
    }
}
