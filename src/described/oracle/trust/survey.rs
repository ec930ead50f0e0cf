//! Finding out how far a reference can go, by taking it up ladders until it gets slow.
//!
//! Values grow first, in short lists, and then sizes. A brute force is seldom slow in everything,
//! so where all together get slow, each grows alone as well.

use std::time::Duration;

use super::costs::SLOW;
use super::ladder::{is_a_stop, ladder};
use super::{Axis, AxisKind, Costs, Extent, MASK_BITS, Run};

/// One ladder should take no more than this part of the time that is left.
const LADDER_SHARE: f64 = 0.35;
/// How far past its least a size is while others grow.
const SHORT: f64 = 2.0;
/// How far values go on the ladder for long lists.
const TINY_VALUES: f64 = 10.0;
/// Keep raising the size if the reference should manage full size in this time.
const TIME_AT_FULL_SIZE: Duration = Duration::from_millis(1500);
/// From rung to rung, its time is taken to grow by at least this much.
const LEAST_GROWTH: f64 = 1.4;
/// At half the size where it got slow, a quadratic cost is still more than this part of slow.
const PART_AT_HALF: f64 = 0.15;

/// Run the reference on a case of about this extent.
pub struct Request<'a> {
    pub extent: &'a Extent,
    /// The cases of one rung are numbered from 0, and should differ in kind.
    pub number: usize,
    /// The run may be stopped after this time on the clock.
    pub patience: Duration,
}

pub enum Probe {
    /// `elapsed` is the time on the clock, with making and validating the case.
    Ran {
        run: Run,
        elapsed: Duration,
    },
    /// There is no valid case like that, or none that the reference is meant for.
    NoCase,
    /// It ends the survey. The case stays covered, so that the crash can be shrunk.
    Crashed(Extent),
    OutOfTime,
}

/// It skips rungs as far as it must to take about `time`.
pub fn survey(axes: &[Axis], time: Duration, probe: &mut dyn FnMut(Request) -> Probe) -> Costs {
    let costs = Costs::default();
    let mut survey = Survey { axes, probe, costs, time_left: time, overhead: None, is_over: false };
    let values = survey.raise_values();
    survey.raise_sizes(values);
    survey.costs
}

struct Survey<'a> {
    axes: &'a [Axis],
    probe: &'a mut dyn FnMut(Request) -> Probe,
    costs: Costs,
    time_left: Duration,
    /// The least that a run has taken on the clock.
    overhead: Option<Duration>,
    is_over: bool,
}

/// How one ladder went.
#[derive(Default)]
struct Ascent {
    raises_sizes: bool,
    /// The rungs that were quick, each with its longest time beyond starting up.
    passed: Vec<(Extent, Duration)>,
    /// The lowest rung that was not.
    slow_at: Option<Extent>,
    /// The greatest of the cases that were quick, axis by axis.
    reached: Option<Extent>,
}

enum Rung {
    Quick(Duration),
    Slow,
    Empty,
}

impl Survey<'_> {
    /// With sizes and values at most this far, by the axis's place.
    fn extent(&self, size: impl Fn(usize) -> f64, value: impl Fn(usize) -> f64) -> Extent {
        Extent::new(self.axes, |at, axis| if axis.is_size() { size(at) } else { value(at) })
    }

    fn short_lists(&self, value: impl Fn(usize) -> f64) -> Extent {
        self.extent(|at| self.axes[at].least + SHORT, value)
    }

    /// Returns short lists with the values that are safe beside growing sizes.
    fn raise_values(&mut self) -> Extent {
        let top = self.short_lists(|_| f64::INFINITY);
        let together = self.ascend(self.short_lists(|_| 1.0), &top);
        if together.slow_at.is_none() {
            return top;
        }
        // The cost may be a size times a value, so values keep only half their digits.
        let last = together.passed.last().map(|(rung, _)| rung);
        let mut safe = self.short_lists(|at| last.map_or(1.0, |rung| rung.0[at].sqrt().floor()));
        let growing = Vec::from_iter((0..self.axes.len()).filter(|&at| safe.0[at] < top.0[at]));
        for &axis in growing.iter().filter(|_| growing.len() > 1) {
            let mut alone = safe.clone();
            alone.0[axis] = top.0[axis];
            if self.ascend(safe.clone(), &alone).slow_at.is_none() && !self.is_over {
                safe = alone;
            }
        }
        safe
    }

    fn raise_sizes(&mut self, mut values: Extent) {
        let (axes, has_any_values) = (self.axes, values == self.short_lists(|_| f64::INFINITY));
        let mut together = self.ascend_sizes(&values, |_| f64::INFINITY);
        if together.slow_at.is_none() {
            // If valid cases ran out first, it may still have shown that it is no search over subsets.
            let past_masks = self.extent(|_| MASK_BITS, |_| 0.0);
            let is_past_masks = together.reached.is_none_or(|it| past_masks.fits_in(&it));
            self.costs.is_unlimited = has_any_values && is_past_masks && !self.is_over;
            if self.costs.is_unlimited {
                return;
            }
            // Valid cases may still come from elsewhere. Within a mask, the worst is that they are slow.
            if !self.is_over {
                let side = MASK_BITS.powf(1.0 / values.sizes(axes).count() as f64).floor();
                self.costs.cover(&self.extent(|_| side, |at| values.0[at]));
            }
            together = Ascent::default();
        } else if has_any_values && together.is_slow_in_values(axes) {
            values = self.short_lists(|at| values.0[at].sqrt().floor());
            together = self.ascend_sizes(&values, |_| f64::INFINITY);
        }
        self.costs.is_exponential = together.is_slow_within_a_mask(axes);
        if together.slow_at.is_none() {
            return;
        }

        // With tiny values, a search that stops at its first hit might never get slow.
        let most = if self.costs.is_exponential { MASK_BITS } else { f64::INFINITY };
        let counts_tests = |at: usize| axes[at].kind == AxisKind::Tests;
        if (0..axes.len()).any(counts_tests) {
            self.ascend_sizes(&values, |at| if counts_tests(at) { SHORT } else { most });
        }
        let tiny = self.short_lists(|at| values.0[at].min(TINY_VALUES));
        if tiny != values {
            self.ascend_sizes(&tiny, |_| most);
        }
        let sizes = Vec::from_iter((0..axes.len()).filter(|&at| axes[at].kind == AxisKind::Size));
        for &alone in sizes.iter().filter(|_| sizes.len() > 1 && most > MASK_BITS) {
            let short = |at: usize| axes[at].least + SHORT;
            self.ascend_sizes(&values, |at| if at == alone { most } else { short(at) });
        }
    }

    fn ascend_sizes(&mut self, values: &Extent, most: impl Fn(usize) -> f64) -> Ascent {
        let value = |at| values.0[at];
        self.ascend(self.extent(|_| 0.0, value), &self.extent(most, value))
    }

    fn ascend(&mut self, start: Extent, top: &Extent) -> Ascent {
        let raises_sizes = !start.sizes(self.axes).eq(top.sizes(self.axes));
        let (rungs, mut ascent) =
            (ladder(self.axes, start, top), Ascent { raises_sizes, ..Ascent::default() });
        let kept_back = self.time_left.mul_f64(1.0 - LADDER_SHARE);
        // The rungs from `low` up to `high` are still open.
        let (mut low, mut high) = (0, rungs.len());
        while low < high && !self.is_over {
            let open = &rungs[low..high];
            let skipped = if ascent.passed.is_empty() {
                0
            } else {
                self.rungs_to_skip(open, &ascent, kept_back)
            };
            let rung = &open[skipped];
            let rungs_above = rungs.len() - 1 - (low + skipped);
            match self.try_rung(rung, rungs_above, skipped > 0, &mut ascent) {
                Rung::Slow => (ascent.slow_at, high) = (Some(rung.clone()), low + skipped),
                Rung::Quick(time) => {
                    ascent.passed.push((rung.clone(), time));
                    low += skipped + 1;
                }
                Rung::Empty => low += skipped + 1,
            }
        }
        ascent
    }

    /// As many as it takes for the rest to fit in the time that is not `kept_back`, at two runs each.
    fn rungs_to_skip(&self, open: &[Extent], ascent: &Ascent, kept_back: Duration) -> usize {
        let wanted = self.overhead.unwrap_or_default() * 2 * open.len() as u32;
        let skipped = wanted.div_duration_f64(self.time_left.saturating_sub(kept_back)) as usize;
        // Below a rung that was slow, halving finds the last quick one.
        let most = if ascent.slow_at.is_some() { open.len() / 2 } else { open.len() - 1 };
        let stop = open.array_windows().position(|[rung, next]| is_a_stop(self.axes, rung, next));
        skipped.min(most).min(stop.unwrap_or(most))
    }

    fn try_rung(
        &mut self,
        rung: &Extent,
        above: usize,
        is_hurried: bool,
        ascent: &mut Ascent,
    ) -> Rung {
        let cases = match rung.largest_size(self.axes) {
            MASK_BITS if is_hurried => 2,
            size if is_hurried || size >= 1000.0 => 1,
            // Just where a mask would fill up, a reference gets more chances to show that it is slow.
            16.0..=MASK_BITS => 5,
            _ => 2,
        };
        let previous = ascent.passed.last().map_or_default(|(_, time)| *time);
        let (mut reached, mut longest) = (ascent.reached.clone(), None);
        for number in 0..cases {
            let Some((run, is_quick)) = self.run_twice_if_slow(rung, number, previous, above)
            else {
                continue;
            };
            // However slow it is, a reference gets the smallest cases that it is meant for.
            let is_needed =
                self.costs.is_unused() || ascent.raises_sizes && rung.is_essential(self.axes);
            if !is_quick && !(run.has_answered && is_needed) {
                self.costs.has_been_slow = true;
                return Rung::Slow;
            }
            longest = longest.max(Some(run.time.saturating_sub(self.costs.start_up())));
            reached.get_or_insert(run.extent.clone()).raise_to(&run.extent);
        }
        let (Some(mut reached), Some(time), false) = (reached, longest, self.is_over) else {
            return Rung::Empty;
        };
        // Random values fall a little short of the rung.
        reached.raise_to(&self.extent(|_| 0.0, |at| rung.0[at]));
        self.costs.cover(&reached);
        ascent.reached = Some(reached);
        Rung::Quick(time)
    }

    /// The run, and whether it was quick enough to go on. The machine may have been busy, so one that
    /// only just was not gets a second try.
    fn run_twice_if_slow(
        &mut self,
        rung: &Extent,
        number: usize,
        previous: Duration,
        rungs_above: usize,
    ) -> Option<(Run, bool)> {
        let mut is_second_try = false;
        loop {
            let run = self.run(rung, number, previous)?;
            let own_time = run.time.saturating_sub(self.costs.start_up());
            let growth = own_time.div_duration_f64(previous).max(LEAST_GROWTH);
            let at_full_size = own_time.as_secs_f64() * growth.powi(rungs_above as i32);
            let is_quick = run.has_answered
                && (run.time <= self.costs.slow_for(run.values)
                    || at_full_size <= TIME_AT_FULL_SIZE.as_secs_f64());
            if is_quick || is_second_try || !run.has_answered || own_time > 4 * SLOW {
                return Some((run, is_quick));
            }
            is_second_try = true;
        }
    }

    fn run(&mut self, extent: &Extent, number: usize, previous: Duration) -> Option<Run> {
        // The first run may have a runtime to load.
        let starting = self.overhead.map_or(TIME_AT_FULL_SIZE * 2, |overhead| 2 * overhead);
        let patience = starting + TIME_AT_FULL_SIZE / 2 + 4 * previous;
        match (!self.is_over).then(|| (self.probe)(Request { extent, number, patience }))? {
            Probe::Ran { run, elapsed } => {
                self.time_left = self.time_left.saturating_sub(elapsed);
                self.overhead = Some(self.overhead.map_or(elapsed, |it| it.min(elapsed)));
                self.costs.note_start_up(&run);
                return Some(run);
            }
            Probe::NoCase => {}
            Probe::Crashed(extent) => {
                self.costs.cover(&extent);
                self.is_over = true;
            }
            Probe::OutOfTime => (self.is_over, self.costs.has_been_slow) = (true, true),
        }
        None
    }
}

impl Ascent {
    fn is_slow_within_a_mask(&self, axes: &[Axis]) -> bool {
        self.slow_at.as_ref().is_some_and(|rung| rung.largest_size(axes) <= MASK_BITS)
    }

    /// Whether it got slow in short lists, yet took much of that time at half the size. A search
    /// over subsets would be instant there, so the cost lies in the values.
    fn is_slow_in_values(&self, axes: &[Axis]) -> bool {
        let half = self.slow_at.as_ref().map_or_default(|rung| rung.largest_size(axes) / 2.0);
        let mut upper_half = self.passed.iter().filter(|(rung, _)| rung.largest_size(axes) >= half);
        // A busy machine only adds time, so every rung must show it.
        self.is_slow_within_a_mask(axes)
            && upper_half.all(|(_, time)| *time > SLOW.mul_f64(PART_AT_HALF))
    }
}
