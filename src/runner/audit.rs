//! Holding a program's warm runs to its cold ones.
//!
//! A warm runner only imitates a fresh start, and each flaw in the imitation is a wrong verdict in
//! waiting. So some inputs are run both ways, and after any difference the program stays cold.

use std::collections::HashMap;
use std::time::Duration;

/// Up to so many of the latest warm runs are remembered, for a cold run to be compared with.
const REMEMBERED: usize = 7000;
/// After the first few, comparing takes one part in this many of the time.
const TIME_PER_COMPARISON: u32 = 50;

/// One run, with its input and its outputs as hashes.
#[derive(Clone, Copy)]
pub struct Digest {
    pub input: u64,
    pub exit_code: Option<i32>,
    pub outputs: u64,
    /// On the clock.
    pub time: Duration,
}

#[derive(Default)]
pub struct Audit {
    has_found_a_difference: bool,
    /// By input.
    latest: HashMap<u64, Digest>,
    /// By exit code, so that a validator's first rejections are compared as well.
    warm_runs: HashMap<Option<i32>, u64>,
    warm_time_since_cold: Duration,
    cold_time: Duration,
}

impl Audit {
    pub fn allows_warm_runs(&self) -> bool {
        !self.has_found_a_difference
    }

    /// Says whether the same input is now due a cold run.
    pub fn note_warm(&mut self, run: Digest) -> bool {
        if self.latest.len() == REMEMBERED {
            self.latest.clear();
        }
        self.latest.insert(run.input, run);
        self.warm_time_since_cold += run.time;
        let count = self.warm_runs.entry(run.exit_code).or_default();
        *count += 1;
        // The second run is the first that can meet what another has left behind.
        let is_early = [1, 2, 4, 16, 64].contains(count);
        is_early || self.warm_time_since_cold > self.cold_time * TIME_PER_COMPARISON
    }

    /// Any cold run counts, whatever it was made for.
    pub fn note_cold(&mut self, run: Digest) {
        if let Some(warm) = self.latest.get(&run.input) {
            self.has_found_a_difference |=
                (warm.exit_code, warm.outputs) != (run.exit_code, run.outputs);
            (self.cold_time, self.warm_time_since_cold) = (run.time, Duration::ZERO);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(input: u64, exit_code: i32, millis: u64) -> Digest {
        let time = Duration::from_millis(millis);
        Digest { input, exit_code: Some(exit_code), outputs: input, time }
    }

    /// The inputs that are compared, where a cold run takes ten times as long as a warm one.
    fn compared(exit_code: impl Fn(u64) -> i32) -> Vec<u64> {
        let mut audit = Audit::default();
        let is_compared = |&input: &u64| {
            let is_due = audit.note_warm(run(input, exit_code(input), 1));
            if is_due {
                audit.note_cold(run(input, exit_code(input), 10));
            }
            assert!(audit.allows_warm_runs());
            is_due
        };
        (1..=1200).filter(is_compared).collect()
    }

    #[test]
    fn runs_are_compared_at_the_start_and_now_and_then_after_it() {
        assert_eq!(compared(|_| 0), [1, 2, 4, 16, 64, 565, 1066]);
    }

    #[test]
    fn a_new_exit_code_is_compared_at_once() {
        assert!(compared(|input| i32::from(input == 300)).contains(&300));
    }

    #[test]
    fn any_difference_on_the_same_input_ends_warm_runs() {
        let warm = run(7, 0, 1);
        for (cold, stays_warm) in [
            (Digest { outputs: 8, ..warm }, false),
            (Digest { exit_code: None, ..warm }, false),
            (run(8, 1, 1), true),
        ] {
            let mut audit = Audit::default();
            audit.note_warm(warm);
            audit.note_cold(cold);
            audit.note_cold(warm);
            assert_eq!(audit.allows_warm_runs(), stays_warm);
        }
    }
}
