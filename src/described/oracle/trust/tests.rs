//! Trust, on made-up cost curves.

use std::time::Duration;

use fastrand::Rng;

use super::*;

const TIME: Duration = Duration::from_secs(5);

fn size(most: f64) -> Axis {
    Axis { kind: AxisKind::Size, least: 1.0, most }
}

fn value(most: f64) -> Axis {
    Axis { kind: AxisKind::Value, least: 0.0, most }
}

struct Surveyed {
    costs: Costs,
    /// In seconds.
    elapsed: f64,
}

/// `seconds` gives the time at an extent, or `None` if there is no case there.
fn surveyed(axes: &[Axis], mut seconds: impl FnMut(&[f64]) -> Option<f64>) -> Surveyed {
    let mut elapsed = 0.0;
    let costs = survey(axes, TIME, &mut |Request { extent, patience, .. }| {
        let Some(seconds) = seconds(&extent.0) else { return Probe::NoCase };
        if elapsed > TIME.as_secs_f64() {
            return Probe::OutOfTime;
        }
        let time = Duration::from_secs_f64(seconds.min(patience.as_secs_f64()));
        elapsed += time.as_secs_f64();
        let run = Run { extent: extent.clone(), values: 0, time, has_answered: time < patience };
        Probe::Ran { run, elapsed: time }
    });
    Surveyed { costs, elapsed }
}

impl Surveyed {
    fn covers(&self, extent: &[f64]) -> bool {
        self.costs.expect(&Extent(extent.into())).is_some()
    }
}

/// As in C, where `1 << 32` is 1.
fn subsets(bits: f64) -> f64 {
    2_f64.powf(bits % 32.0) * 1e-8
}

#[test]
fn a_quick_reference_may_be_given_anything() {
    assert!(surveyed(&[size(2e5), value(1e18)], |at| Some(at[0] * 1e-8)).costs.is_unlimited);
}

#[test]
fn a_search_over_subsets_never_gets_to_where_its_mask_overflows() {
    let list = surveyed(&[size(1e5), value(1e9)], |at| Some(subsets(at[0])));
    assert!(list.costs.is_exponential && list.covers(&[21.0, 1e9]));
    assert!(!list.covers(&[24.0, 1e9]) && !list.covers(&[33.0, 1.0]));

    let grid = surveyed(&[size(100.0), size(100.0)], |at| Some(subsets(at[0] * at[1])));
    assert!(grid.covers(&[4.0, 4.0]) && !grid.covers(&[6.0, 6.0]) && !grid.covers(&[33.0, 1.0]));
}

#[test]
fn nor_does_one_that_stops_at_its_first_hit_when_values_are_tiny() {
    let seconds = |at: &[f64]| Some(if at[1] <= 10.0 { 1e-6 } else { subsets(at[0]) });
    let surveyed = surveyed(&[size(1e5), value(1e9)], seconds);
    assert!(surveyed.covers(&[30.0, 10.0]) && !surveyed.covers(&[31.0, 10.0]));
}

#[test]
fn a_cost_of_n_times_q_allows_either_to_be_large() {
    let surveyed = surveyed(&[size(2e5), size(2e5)], |at| Some(at[0] * at[1] * 5e-8));
    assert!(surveyed.covers(&[2e5, 3.0]) && surveyed.covers(&[3.0, 2e5]));
    assert!(surveyed.covers(&[500.0, 500.0]) && !surveyed.covers(&[1e4, 1e4]));
}

#[test]
fn a_cost_in_one_value_leaves_the_others_free() {
    // For a brute force from l to r, these are l and r - l.
    let surveyed = surveyed(&[value(1e18), value(1e18)], |at| Some(at[1] * 1e-7));
    assert!(surveyed.covers(&[1e18, 100.0]) && surveyed.covers(&[1e5, 1e5]));
    assert!(!surveyed.covers(&[1.0, 1e7]));
}

#[test]
fn a_cost_of_a_size_times_a_value_is_not_taken_for_exponential() {
    let surveyed = surveyed(&[size(1e3), value(1e9)], |at| Some(at[0] * at[1] * 4e-12));
    assert!(!surveyed.costs.is_exponential && surveyed.covers(&[1e3, 3e4]));
}

#[test]
fn a_slow_reference_that_can_reach_full_size_is_taken_there() {
    assert!(surveyed(&[size(4000.0)], |at| Some(at[0] * 3e-5)).covers(&[4000.0]));
    assert!(!surveyed(&[size(4e5)], |at| Some(at[0] * 3e-5)).covers(&[4000.0]));
}

#[test]
fn a_slow_start_makes_the_survey_skip_rungs_and_not_overrun() {
    let axes = [size(1e5), value(1e9)];
    let linear = surveyed(&axes, |at| Some(0.3 + at[0] * 1e-8));
    assert!(linear.elapsed < 5.5 && linear.covers(&[1e5, 1e9]), "{}", linear.elapsed);
    let exponential = surveyed(&axes, |at| Some(0.3 + subsets(at[0])));
    assert!(exponential.covers(&[20.0, 1e9]) && !exponential.covers(&[33.0, 1.0]));
}

#[test]
fn a_busy_machine_does_not_end_a_ladder_early() {
    for seed in 0..20 {
        let (mut rng, mut was_delayed) = (Rng::with_seed(seed), true);
        let surveyed = surveyed(&[size(1e5), value(1e9)], |at| {
            was_delayed = !was_delayed && rng.usize(..30) == 0;
            Some(at[0] * at[0] * 1e-9 * (1.0 + rng.f64()) + if was_delayed { 0.06 } else { 1e-4 })
        });
        assert!(surveyed.covers(&[2000.0, 1e9]) && !surveyed.covers(&[5e4, 1.0]), "{seed}");
    }
}

#[test]
fn a_reference_for_large_sizes_only_is_given_those() {
    let axes = [size(1e3), value(9.0)];
    assert!(surveyed(&axes, |at| (at[0] > 100.0).then_some(1e-4)).covers(&[1e3, 9.0]));
    let cubic = surveyed(&axes, |at| (at[0] > 100.0).then_some(at[0].powi(3) * 1e-7));
    assert!(cubic.covers(&[101.0, 9.0]) && !cubic.covers(&[1e3, 9.0]));
}

fn run(far: f64, millis: u64, has_answered: bool) -> Run {
    Run { extent: Extent(vec![far]), values: 0, time: Duration::from_millis(millis), has_answered }
}

fn accepted(references: usize) -> Trust {
    let mut costs = Vec::from_iter((0..references).map(|_| Costs::of_an_accepted_submission()));
    costs.iter_mut().for_each(|costs| costs.note(&run(1.0, 1, true)));
    Trust { costs }
}

#[test]
fn slow_runs_are_rationed_unless_the_answer_is_needed() {
    let mut trust = accepted(1);
    trust.costs[0].note(&run(100.0, 400, true));
    let is_asked = |trust: &Trust, far, need| trust.is_worth_asking(0, &Extent(vec![far]), need);
    assert!(is_asked(&trust, 100.0, Need::Routine));

    trust.costs[0].note(&run(1000.0, 3000, false));
    assert!(is_asked(&trust, 10.0, Need::Routine));
    assert!(!is_asked(&trust, 100.0, Need::Routine) && is_asked(&trust, 100.0, Need::Chosen));
    assert!(!is_asked(&trust, 1000.0, Need::Chosen) && is_asked(&trust, 1000.0, Need::Urgent));
}

#[test]
fn the_cheapest_answers_first_and_the_others_take_turns_to_second_it() {
    let (mut trust, large) = (accepted(2), Extent(vec![100.0]));
    trust.costs[0].note(&run(100.0, 400, true));
    assert_eq!(trust.candidates(&large), [1, 0]);
    let seconds = |need, tests_references| {
        trust.is_worth_a_second_opinion(0, &Extent(vec![1.0]), need, tests_references)
    };
    assert!(!seconds(Need::Routine, false));
    assert!(seconds(Need::Routine, true) && seconds(Need::FromAll, false));
}
