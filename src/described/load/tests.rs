//! Every case that a description gives rise to is valid, and reads back as itself.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use itertools::Itertools;

use crate::described::{Description, Helpers};
use crate::task::engines::Engine;
use crate::task::*;

/// Goes through generated, listed, fixed, mutated and shrunk cases, and returns how many differed.
fn check_cases(task: &Task, text: &str) -> usize {
    let (space, solution_texts) = (&*task.space, &[r#"print("abba", 1000)"#.into()]);
    let mut phases =
        space.phases(Plan { solution_texts, ..Plan::new(0, Limits::Solver, Some(700)) });
    let mut cases = Engine::Proptest
        .cases(space, 0, Limits::Solver)
        .take(30)
        .filter(|it| it.size() < 300)
        .collect_vec();
    for case in cases.clone().iter().take(6) {
        cases.extend(
            space.simpler(case).filter_map(|make| make()).take(40).chain(space.parts(case)),
        );
    }
    cases.extend((0..6).filter_map(|size| space.all_of_size(size)).flatten().take(60));
    cases.extend(space.fixed_cases(FixedKind::Edge).into_iter().map(|fixed| fixed.case));
    cases.extend(mutants(phases.pop().unwrap(), &cases[..6.min(cases.len())]));
    for case in &cases {
        let again = space.read(&mut case.to_string().as_bytes());
        assert!(again.as_ref().is_ok_and(|again| again == case), "{text}\n{case}\n{again:?}");
    }
    cases.iter().unique().count()
}

/// Those that the last phase of a search makes, once it has been told of these cases.
fn mutants(mut phase: Phase, parents: &[Case]) -> Vec<Case> {
    for case in parents {
        let (answer, evidence) = (case.size().into(), Evidence::OneReference);
        let known = Known {
            answer,
            evidence,
            within_judge_limits: true,
            is_assured: true,
            was_warm: false,
            has_changed: false,
        };
        let passed = Passed {
            origin: Origin::OwnTest,
            case: case.clone(),
            known: Some(known),
            times: Vec::new(),
        };
        phase.listener.as_ref().unwrap()(&passed);
    }
    let batches =
        phase.rounds.next().unwrap().batches.filter(|it| matches!(it.origin, Origin::Mutation));
    batches.flat_map(|it| (it.make)(Deadline::NEVER).unwrap()).take(6).map(|it| it.case).collect()
}

fn task(path: &Path, text: &str) -> Option<Task> {
    Description::parse(path, text).ok()?.into_task(|_, _| Ok(Helpers::default())).ok()
}

#[test]
fn in_the_examples() {
    let examples = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/examples"));
    let paths = examples.into_iter().map(|it| it.unwrap().into_path());
    let paths = paths
        .filter(|path| path.extension().is_some_and(|it| it == crate::described::EXTENSION))
        .collect_vec();
    assert!(paths.len() > 15);
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        assert!(check_cases(&task(&path, &text).unwrap(), &text) > 20, "{text}");
    }
}

#[test]
fn each_size_of_a_bounded_product_gets_to_its_bound() {
    let text =
        "input:\n n m k\n a[n][m]\n b[k]\nwhere:\n 1 <= n, m, k\n n * m * k <= 500\n |a|, |b| <= 9";
    let cases = task("a.problem".as_ref(), text).unwrap().space.fixed_cases(FixedKind::Slow);
    for sizes in ["500 1 1\n", "1 500 1\n", "1 1 500\n"] {
        assert!(cases.iter().any(|it| it.case.to_string().starts_with(sizes)), "{sizes}");
    }
}

#[test]
fn lists_with_no_value_in_common_are_both_generated_at_full_size() {
    let text = "input:\n n\n a[n]\n b[n]\nwhere:\n 1 <= n <= 3e4\n |a|, |b| <= 1e5\n a != b";
    let cases = task("a.problem".as_ref(), text).unwrap().space.fixed_cases(FixedKind::Slow);
    assert!(cases.len() > 3 && cases.iter().all(|it| it.case.size() == 60_001));
}

#[test]
fn a_number_of_n_digits_is_generated_with_them_all() {
    let text = "input:\n n\n x\nwhere:\n 1 <= n <= 1000\n 0 <= x < 10^n";
    let cases = task("a.problem".as_ref(), text).unwrap().space.fixed_cases(FixedKind::Slow);
    assert!(cases.iter().any(|it| it.case.to_string() == format!("1000\n{}\n", "9".repeat(1000))));
}

/// Each has its layout, the constraints that it needs, and some that it may get. `#` makes its names
/// its own.
#[rustfmt::skip]
const PIECES: &[(&str, &str, &[&str])] = &[
    ("n# k#\na#[n#]", "0 <= n# <= 12\n0 <= k# <= 99\n|a#| <= 40", &["k# <= n#", "distinct a#", "sorted a#", "sum(a#) = k#", "a#[i] != i", "a#[2*i] > a#[2*i-1]", "count(a#, 0) <= 1", "a# % 3 = 1"]),
    ("o#\ni#[o#]\nrepeat 2: j#[o#]", "0 <= o# <= 6\n|i#|, |j#| <= 9", &["i# != j#", "j# in i#", "|i# - j#| <= 3", "i# + j# <= 5", "count(i#, max(i#)) <= 1", "j# * 2 != i#[k]"]),
    ("r# c#\ng#[r#][c#]", "0 <= r#, c# <= 5\n0 <= g# <= 10^30", &["r# * c# <= 7", "distinct g#", "g# < 50\ng# is prime"]),
    ("h# w#\nrepeat h#: row#", "1 <= h#, w# <= 6\nrow# is w# of \".xS\"", &["count(row#, \"S\") = 1", "count(row#[i], \"x\") <= 1", "distinct row#", "sorted row#"]),
    ("v# e#\nrepeat e#: x# y#", "1 <= v# <= 8\n0 <= e# <= 20", &["(x#, y#) is a tree on 1..v#", "(x#, y#) is a simple directed acyclic graph on 0..v#-1", "(x#, y#) is a connected graph on 1..v#", "1 <= x# < y# <= v#\ndistinct (x#, y#)"]),
    ("m#\nname#[m#]\nwho#", "1 <= m# <= 5\nname# is 1 to 3 of \"a-c\"\nwho# in name#", &["distinct name#", "name#[m#] = who#", "sum(len(name#)) <= 6"]),
    ("repeat t# until \"end\":\n  one of:\n    \"+\" p#\n    \"say\" s#", "0 <= t# <= 6\np# has 2 decimals\n|p#| < 3\ns# matches \"[ab]( ?[ab])*\"\nlen(s#) <= 7", &["sum(p#) >= 0", "s# != \"a\""]),
    ("q#\nrepeat q#:\n  l# b#[l#]\n  d#", "1 <= q# <= 4\n0 <= l# <= 5\n1 <= b# <= l#\nd# is 0 to 3 of \"01\"", &["sum(l#) <= 6", "distinct b#", "len(d#) = l#"]),
];

fn random_description(rng: &mut Rng) -> String {
    let (mut layout, mut constraints) = (Vec::new(), Vec::new());
    for number in 0..rng.usize(1..=3) {
        let (lines, needed, optional) = PIECES[rng.usize(..PIECES.len())];
        let own = |text: &str| text.replace('#', &number.to_string());
        layout.push(own(lines));
        constraints.push(own(needed));
        constraints
            .extend((0..rng.usize(1..=2)).map(|_| own(optional[rng.usize(..optional.len())])));
    }
    if rng.bool() {
        layout = vec![format!("T\nrepeat T:\n{}", textwrap::indent(&layout.join("\n"), "  "))];
        constraints.push("1 <= T <= 3".into());
    }
    rng.shuffle(&mut constraints);
    let [layout, constraints] =
        [layout, constraints].map(|lines| textwrap::indent(&lines.join("\n"), "  "));
    format!("input:\n{layout}\nwhere:\n{constraints}\n")
}

#[test]
fn in_random_descriptions() {
    let (rng, mut usable, mut cases) = (&mut Rng::with_seed(0), 0, 0);
    for _ in 0..80 {
        let text = random_description(rng);
        // Constraints that are drawn together may contradict each other.
        if let Some(task) = task("random.problem".as_ref(), &text) {
            (usable, cases) = (usable + 1, cases + check_cases(&task, &text));
        }
    }
    assert!(usable > 60 && cases > 50 * usable, "{usable} {cases}");
}
