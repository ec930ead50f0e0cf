//! Choosing the large cases by their *sketches*, which are like them but cost far less.
//!
//! There is time for a few dozen large cases, and a bug that needs size often needs one shape in
//! hundreds. But a solution that is too slow at full size is already slower than usual on the sketch,
//! and an answer that will overflow is already larger.

use std::time::Duration;

use itertools::Itertools;

use super::Tactic;
use crate::task::{Known, Origin, Passed};

pub const TACTIC: Tactic = Tactic::named("sketches");

/// Of each ranking.
const BEST: usize = 12;

#[derive(Default)]
pub struct Sketches(Vec<Sketch>);

struct Sketch {
    seed: u64,
    /// By solution.
    times: Vec<Option<Duration>>,
    /// The largest number in its answer.
    magnitude: f64,
}

impl Sketches {
    pub fn add(&mut self, Passed { origin, known, times, .. }: &Passed) {
        let Origin::Sketch { seed } = *origin else { return };
        let largest = |known: &Known| {
            let text = known.answer.to_string();
            text.split_ascii_whitespace()
                .flat_map(str::parse::<f64>)
                .map(f64::abs)
                .fold(0.0, f64::max)
        };
        // Later cases depend on it, so it must be an answer that every machine would have had.
        let magnitude = known.as_ref().filter(|it| it.is_assured).map_or_default(largest);
        self.0.push(Sketch { seed, times: times.clone(), magnitude });
    }

    /// The seeds of the largest answers, and if `by_time` those of each solution's slowest runs, by turns.
    pub fn most_promising(&self, by_time: bool) -> Vec<u64> {
        let last_times = self.0.last().filter(|_| by_time).into_iter().flat_map(|it| &it.times);
        let slowest = |solution: usize| {
            self.best_by(|sketch| sketch.times[solution].map_or_default(|time| time.as_secs_f64()))
        };
        let largest = self.best_by(|sketch| sketch.magnitude);
        let rankings =
            last_times.positions(Option::is_some).map(slowest).chain([largest]).collect_vec();
        let at_place = |place| rankings.iter().filter_map(move |it| it.get(place).copied());
        (0..BEST).flat_map(at_place).unique().collect()
    }

    /// Sketches with the very same score are most likely alike, so one stands for them.
    fn best_by(&self, score: impl Fn(&Sketch) -> f64) -> Vec<u64> {
        let scored = self.0.iter().filter(|sketch| score(sketch) > 0.0);
        let ranked = scored.sorted_by(|one, other| score(other).total_cmp(&score(one)));
        let distinct = ranked.dedup_by(|one, other| score(one) == score(other));
        distinct.map(|sketch| sketch.seed).take(BEST).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Sketch, Sketches};

    #[test]
    fn the_slowest_and_the_largest_take_turns() {
        let sketch = |(seed, millis, magnitude)| Sketch {
            seed,
            times: vec![None, Some(Duration::from_millis(millis))],
            magnitude,
        };
        let sketches =
            Sketches([(1, 5, 9.0), (2, 30, 0.0), (3, 1, 9.0), (4, 8, 70.0)].map(sketch).into());
        assert_eq!(sketches.most_promising(true), [2, 4, 1, 3]);
        assert_eq!(sketches.most_promising(false), [4, 1]);
    }
}
