//! The built-in engines, and what they must deliver for a pass to mean something.

use std::collections::HashSet;
use std::sync::Mutex;

use dpcheck::problems::{LetterBoard, StoneBridges};
use dpcheck::{Engine, Limits, Problem, Test};

use crate::{case, for_each_problem, random_cases};

for_each_problem!(
    the_solvers_agree_and_cover_every_edge,
    most_random_cases_have_paths,
    each_size_is_listed_once_and_whole,
);

fn the_solvers_agree_and_cover_every_edge<P: Problem>() {
    // All four engines take part.
    dpcheck::verify::<P>();
}

#[test]
fn each_engine_works_alone() {
    for engine in Engine::ALL {
        let distinct_cases = |cases| {
            let seen = Mutex::new(HashSet::new());
            Test::new().engine(engine).seed(1).cases(cases).check(|case: &StoneBridges| {
                seen.lock().unwrap().insert(case.clone());
                case.memo()
            });
            seen.into_inner().unwrap().len()
        };
        assert!(distinct_cases(1000) > distinct_cases(0) + 300, "{engine}");
        Test::<StoneBridges>::new().engine(engine).seed(1).cases(2000).verify();
    }
}

fn most_random_cases_have_paths<P: Problem>() {
    for limits in [Limits::Judge, Limits::Solver] {
        let cases = random_cases::<P>(limits, 2000);
        let with_paths =
            cases.iter().filter(|case| case.table().iter().any(|count| !count.is_zero())).count();
        assert!((1000..1950).contains(&with_paths), "{with_paths}");
        assert!(
            limits == Limits::Solver
                || cases.iter().all(|case| case.within_judge_limits(&case.table()))
        );
    }
}

fn each_size_is_listed_once_and_whole<P: Problem>() {
    let random = random_cases::<P>(Limits::Judge, 3000);
    let sizes =
        (0..).map(|size| (size, P::all_of_size(size).unwrap().take(50_000).collect::<Vec<_>>()));
    let mut met = 0;
    for (size, listed) in sizes.take_while(|(_, listed)| listed.len() < 50_000) {
        let distinct: HashSet<_> = listed.iter().collect();
        assert_eq!(distinct.len(), listed.len());
        assert!(listed.iter().all(|case| case.size() == size && case.pattern() == *case));
        for case in random.iter().filter(|case| case.size() == size) {
            assert!(distinct.contains(&case.pattern()), "{case:?}");
            assert_eq!(case.table(), case.pattern().table());
            met += 1;
        }
    }
    assert!(met > 10);
}

#[test]
fn the_number_of_patterns_is_what_counting_gives() {
    // Two stones under a scroll of 3 with 1, 2 or 3 distinct letters, and four under a scroll of 1.
    assert_eq!(StoneBridges::all_of_size(5).unwrap().count(), 2 * 2 + 3 * 3 * 3 + 4 * 4 + 16);
    assert!(LetterBoard::all_of_size(3).unwrap().any(|listed| listed == case("2 1 5/B/A/A")));
}
