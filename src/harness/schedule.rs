//! How one deadline is shared out: among the phases of a search, and then among shrinking a failure
//! and looking for its cause.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::task::{Allotment, Deadline, LEAST_RANDOM};

/// A default search. With [`FOLLOW_UP`] and a run or two under way, a command ends within 15 s.
pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// After the search's time, for what follows a failure. An early one also gets the time left over.
const FOLLOW_UP: Duration = Duration::from_secs(4);
/// Shrinking gets this part of that, and looking for the cause the rest.
pub const SHRINKING_SHARE: f64 = 0.75;
/// However many solutions have failed, each gets this long for each of the two.
const LEAST_FOLLOW_UP: Duration = Duration::from_secs(1);
/// A phase of least work leaves the rest of the time to later ones.
const LEAST_WORK_SHARE: f64 = 0.75;
/// Solutions are *slow to start* if starting them for the least work takes this part of the time.
/// That work may then go on for `MAX_OVERTIME`.
const SLOW_START_SHARE: f64 = 0.4;
const MAX_OVERTIME: Duration = Duration::from_mins(1);

pub struct Schedule {
    start: Instant,
    /// Of the search. With `None`, it runs all its cases.
    time: Option<Duration>,
    jobs: usize,
    /// Confirming a timeout puts everything off, so that it costs no other solution its cases.
    micros_put_off: AtomicU64,
    /// By solution: its quickest run on the clock, or 0 once it has failed.
    quickest_micros: Vec<AtomicU64>,
}

/// The end of one phase.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    schedule: &'a Schedule,
    end: Deadline,
    allotment: Allotment,
    put_off_before: Duration,
}

impl Schedule {
    pub fn new(time: Option<Duration>, solutions: usize, jobs: usize) -> Self {
        // A solution that has not run yet counts as slow, so that it gets to.
        let quickest_micros = (0..solutions).map(|_| u64::from(u32::MAX).into()).collect();
        Self { start: Instant::now(), time, jobs, micros_put_off: 0.into(), quickest_micros }
    }

    /// For getting the oracle ready.
    pub fn preparing(time: Option<Duration>) -> Deadline {
        Deadline::after(time.map(|time| time / 2))
    }

    pub fn slot(&self, allotment: Allotment) -> Slot<'_> {
        let end = match (allotment, self.time) {
            (Allotment::Unlimited, _) | (_, None) => Deadline::NEVER,
            (Allotment::LeastWork, Some(time)) => {
                Deadline::after(self.left_of(time)).share(LEAST_WORK_SHARE)
            }
            (Allotment::Share(part), Some(time)) => {
                Deadline::after(self.left_of(time).min(time.mul_f64(part)))
            }
        };
        Slot { schedule: self, end, allotment, put_off_before: self.put_off() }
    }

    pub fn note_run(&self, solution: usize, time: Duration) {
        self.quickest_micros[solution].fetch_min(time.as_micros() as u64, Relaxed);
    }

    pub fn note_timeout(&self, time: Duration) {
        self.micros_put_off.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// The time that the solutions take to start, if the search has overrun for that.
    pub fn overtime_for(&self) -> Option<Duration> {
        let has_overrun = self.left_of(self.time?.mul_f64(1.0 + SLOW_START_SHARE / 4.0)).is_zero();
        self.slow_start().filter(|_| has_overrun)
    }

    /// For what follows the search, which has just ended.
    pub fn follow_up(&self) -> Deadline {
        let (longest, time) =
            (DEFAULT_TIME + FOLLOW_UP, self.time.filter(|_| self.overtime_for().is_none()));
        Deadline::after(time.map_or(longest, |time| self.left_of(time + FOLLOW_UP).min(longest)))
    }

    fn slow_start(&self) -> Option<Duration> {
        let start_up =
            Duration::from_micros(self.quickest_micros.iter().map(|it| it.load(Relaxed)).sum());
        let in_all = start_up * LEAST_RANDOM as u32 / self.jobs as u32;
        (in_all > self.time?.mul_f64(SLOW_START_SHARE)).then_some(start_up)
    }

    fn put_off(&self) -> Duration {
        Duration::from_micros(self.micros_put_off.load(Relaxed))
    }

    fn left_of(&self, time: Duration) -> Duration {
        (time + self.put_off()).saturating_sub(self.start.elapsed())
    }
}

impl Slot<'_> {
    /// It moves while the phase runs.
    pub fn deadline(&self) -> Deadline {
        match self.schedule.time {
            Some(time)
                if self.allotment == Allotment::LeastWork
                    && self.schedule.slow_start().is_some() =>
            {
                Deadline::after(self.schedule.left_of(time.max(MAX_OVERTIME)))
            }
            _ => self.end.extended(self.schedule.put_off() - self.put_off_before),
        }
    }
}

/// The time for each of `failures`, if `jobs` of them are followed up at once before `deadline`.
pub fn time_for_each(deadline: Deadline, failures: usize, jobs: usize) -> Option<Duration> {
    let turns = failures.div_ceil(jobs).max(1) as u32;
    deadline.left().map(|left| (left / turns).max(LEAST_FOLLOW_UP))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    /// To the minute.
    fn minutes(deadline: Deadline) -> Option<u64> {
        deadline.left().map(|left| (left.as_secs() + 30) / 60)
    }

    #[test]
    fn each_phase_gets_its_share_and_a_timeout_costs_it_nothing() {
        let schedule = Schedule::new(Some(HOUR), 0, 2);
        let left = |allotment| minutes(schedule.slot(allotment).deadline());
        let allotments = [Allotment::Unlimited, Allotment::LeastWork, Allotment::Share(0.1)];
        assert_eq!(allotments.map(left), [None, Some(45), Some(6)]);

        let slot = schedule.slot(Allotment::Share(0.1));
        schedule.note_timeout(Duration::from_mins(5));
        assert_eq!(minutes(slot.deadline()), Some(11));
    }

    #[test]
    fn only_a_slow_start_earns_overtime_and_only_for_the_least_work() {
        let schedule = Schedule::new(Some(Duration::from_secs(1)), 1, 2);
        let left = |allotment| minutes(schedule.slot(allotment).deadline());
        schedule.note_run(0, Duration::from_millis(300));
        assert_eq!([Allotment::LeastWork, Allotment::Share(1.0)].map(left), [Some(1), Some(0)]);
        schedule.note_run(0, Duration::from_millis(1));
        assert_eq!(left(Allotment::LeastWork), Some(0));
    }
}
