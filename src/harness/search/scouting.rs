//! Choosing the large cases by their *sketches*, which are like them but cost far less.
//!
//! There is time for a few dozen large cases, and a bug that needs size often needs one shape in
//! hundreds. But a solution that is too slow at full size is already slower than usual on the sketch,
//! and an answer that will overflow is already larger.

use std::time::Duration;

use itertools::Itertools;

use crate::task::Trusted;

/// Of each ranking.
const BEST: usize = 12;

/// What one sketch has shown.
pub struct Scores {
    seed: u64,
    /// Of the solutions that passed it, each with its index.
    pub times: Vec<(usize, Duration)>,
    /// The largest number in its answer.
    magnitude: f64,
}

impl Scores {
    pub fn new(seed: u64) -> Self {
        Self { seed, times: Vec::new(), magnitude: 0.0 }
    }

    /// Later cases depend on it, so it must be an answer that every machine would have had.
    pub fn note_answer(&mut self, trusted: &Trusted) {
        if trusted.is_assured {
            let text = trusted.answer.to_string();
            let numbers = text.split_ascii_whitespace().flat_map(str::parse::<f64>);
            self.magnitude = numbers.map(f64::abs).fold(0.0, f64::max);
        }
    }
}

#[derive(Default)]
pub struct Scouting(Vec<Scores>);

impl Scouting {
    pub fn add(&mut self, scores: Scores) {
        self.0.push(scores);
    }

    /// The seeds of the largest answers and of the slowest runs of each of `timed`, by turns.
    pub fn most_promising(&self, timed: &[usize]) -> Vec<u64> {
        let slowest = |&solution: &usize| {
            self.best_by(|scores| {
                let own = scores.times.iter().find(|(index, _)| *index == solution);
                own.map_or(0.0, |(_, time)| time.as_secs_f64())
            })
        };
        let largest = self.best_by(|scores| scores.magnitude);
        let rankings = timed.iter().map(slowest).chain([largest]).collect_vec();
        let at_place = |place| rankings.iter().filter_map(move |it| it.get(place).copied());
        (0..BEST).flat_map(at_place).unique().collect()
    }

    /// Sketches with the very same score are most likely alike, so one stands for them.
    fn best_by(&self, score: impl Fn(&Scores) -> f64) -> Vec<u64> {
        let scored = self.0.iter().map(|scores| (score(scores), scores.seed));
        let ranked =
            scored.filter(|it| it.0 > 0.0).sorted_by(|one, other| other.0.total_cmp(&one.0));
        ranked.dedup_by(|one, other| one.0 == other.0).map(|(_, seed)| seed).take(BEST).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Scores, Scouting};

    #[test]
    fn the_slowest_and_the_largest_take_turns() {
        let mut scouting = Scouting::default();
        for (seed, millis, magnitude) in [(1, 5, 9.0), (2, 30, 0.0), (3, 1, 9.0), (4, 8, 70.0)] {
            let times = vec![(1, Duration::from_millis(millis))];
            scouting.add(Scores { seed, times, magnitude });
        }
        assert_eq!(scouting.most_promising(&[1]), [2, 4, 1, 3]);
        assert_eq!(scouting.most_promising(&[]), [4, 1]);
    }
}
