//! Described problems, through the library.

use std::panic::{self, AssertUnwindSafe};

use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{Described, Limits, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LIST: &str = "input:\n  n\n  a[n]\nwhere:\n  1 <= n <= 5\n  |a| <= 9\n";

fn validated(description: &str, input: &str) -> Result<String, String> {
    Described::new("list", description).validate(input.as_bytes())
}

fn each_accepts_the_others_cases<P: Problem>() {
    let path = format!("{}/examples/built-in/{}.problem", env!("CARGO_MANIFEST_DIR"), P::NAME);
    let (described, rng_seed) = (Described::load(path), RngSeed::Fixed(0));
    let config =
        ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    proptest!(config, |(ours in dpcheck::strategy::<P>(Limits::Judge), theirs in described.strategy())| {
        prop_assert_eq!(described.validate(ours.to_string().as_bytes()), Ok(ours.to_string()));
        let read: P = dpcheck::parse(theirs.as_bytes()).unwrap();
        prop_assert_eq!(read.to_string(), theirs);
        prop_assert!(read.within_judge_limits(&0.into()));
    });
}

#[test]
fn a_built_in_problem_and_its_description_accept_each_others_cases() {
    each_accepts_the_others_cases::<LetterBoard>();
    each_accepts_the_others_cases::<TorusWords>();
    each_accepts_the_others_cases::<StoneBridges>();
}

/// `/` stands for a line break.
#[test]
fn each_constraint_accepts_and_refuses_what_it_says() {
    const PAIRS: &str = "n m/repeat m: u v";
    const BOUNDS: &str = "1 <= n <= 9/0 <= m <= 9/";
    let graph = |kind: &str| format!("{BOUNDS}(u, v) is a {kind} on 1..n");
    let list = |more: &str| format!("0 <= n <= 9/|a| <= 9/{more}");
    #[rustfmt::skip]
    let rows: &[(&str, &str, &str, &str)] = &[
        ("x", "0 ≤ x ≤ 2·10⁵", "200000", "200001"),
        ("x", r"$1 \le x \leq 10^{18} + 10\,000$", "1000000000000010000", "1000000000000010001"),
        ("x y", "−9 <= x, y <= 100,000/x % 3 = 2 or not y < 0", "-1 -1", "-2 -1"),
        ("p", "p has 2 decimals/0 < p < 1", "0.25", "0.125"),
        ("p", "p is prime/p <= 99", "97", "91"),
        ("n/a[n]", &list("distinct a"), "2/1 -1", "2/1 1"),
        ("n/a[n]", &list("sorted a"), "3/1 1 2", "2/2 1"),
        ("n/a[n]", &list("a[i] != i"), "2/2 1", "2/2 2"),
        ("n/a[n]", &list("a[2*i] > a[2*i-1]"), "3/1 2 0", "4/1 2 3 3"),
        ("n/a[n]", &list("sum(a) <= 3 and count(a, 0) = 1"), "3/0 9 -6", "3/0 0 1"),
        ("n/a[n]/x", &list("x in a"), "2/4 5/5", "2/4 5/6"),
        ("n/a[n]/b[2]", &list("|b| <= 9/a != b"), "2/1 2/3 3", "2/1 2/3 1"),
        ("n/a[n]/b[2]", &list("|b| <= 9/b != a[i] + 1"), "2/1 2/1 4", "2/1 2/4 3"),
        ("n/a[n]/b[2]", &list("|b| <= 9/a * b <= 6"), "2/-3 2/-2 3", "2/-4 2/-2 3"),
        ("n/a[n]/b[2]", &list("|b| <= 9/|a - b| < 4"), "2/1 3/0 4", "2/1 3/2 5"),
        ("n/a[n]/b[2]", &list("|b| <= 9/|a - b| > 1"), "3/1 5 9/3 7", "3/1 5 9/3 6"),
        ("n/a[n]/b[2]", &list("|b| <= 9/a = b"), "0//1 2", "2/1 2/1 1"),
        ("n/a[n]/repeat 2: b[2]", &list("b in a"), "2/1 2/1 2/2 2", "2/1 2/1 2/2 3"),
        ("n/a[n]", &list("count(a, max(a)) = 1"), "3/1 1 2", "3/2 1 2"),
        ("repeat 2: k x[k]/b[1]", "1 <= k, x, b <= 3/sum(x) <= k * b", "1 1/3 1 1 1/1", "1 2/3 1 1 1/1"),
        ("a[1]/b[1]", "0 <= a, b <= 3/9 % a != b", "2/0", "0/1"),
        ("s", "s is 1 of \"а–я\"", "м", "–"),
        ("s[2]/t[2]", "s, t are 1 of \"a-c\"/s != t", "a a/b c", "a b/c b"),
        ("n/a[n][2]", &list("max(a) - min(a) < 3"), "2/1 2/3 1", "2/1 2/4 1"),
        ("n/repeat n: s", "1 <= n <= 3/s is 2 of \"a-c-\"/count(s[i], \"a\") = 1", "2/a-/ca", "2/aa/bc"),
        ("s", "s is 1 to 3 of \"a–z\"", "m", "–"),
        ("s", "s matches \"[a–z]\"", "m", "–"),
        ("d t", "d is one of \"N\" \"S\"/t matches \"[+-]d[3-9]\"", "N +d3", "N +d33"),
        ("repeat T until \"0 0\": x y", "1 <= T <= 2/1 <= x, y <= 9", "1 2/3 4/0 0", "1 2/3 4/5 6/0 0"),
        (PAIRS, &graph("tree"), "3 2/1 2/3 1", "3 2/1 2/2 1"),
        (PAIRS, &graph("simple directed graph"), "2 2/1 2/2 1", "2 2/1 2/1 2"),
        (PAIRS, &graph("directed acyclic graph"), "3 3/1 2/2 3/1 3", "3 3/1 2/2 3/3 1"),
        (PAIRS, &graph("connected graph"), "2 2/1 1/2 1", "3 2/1 2/2 1"),
    ];
    for (layout, constraints, valid, invalid) in rows {
        let description = format!("input:/{layout}/where:/{constraints}").replace('/', "\n");
        let [valid, invalid] = [valid, invalid].map(|input| input.replace('/', "\n") + "\n");
        assert_eq!(validated(&description, &valid), Ok(valid), "{description}");
        assert!(
            validated(&description, &invalid).unwrap_err().starts_with("line "),
            "{description}"
        );
    }
}

#[test]
fn solvers_that_disagree_are_reported_on_the_smallest_case() {
    let folder = tempfile::tempdir().unwrap();
    let count = |text: &str| text.split_whitespace().count();
    let described = Described::new("list", LIST).regressions(folder.path());
    let described = described.solver("one", count).solver("other", move |text| count(text).min(3));
    let panic = panic::catch_unwind(AssertUnwindSafe(|| described.verify())).unwrap_err();
    let report: &String = panic.downcast_ref().unwrap();
    assert!(report.contains("Input:\n    3\n    0 0 0\none:      4\nother:    3"), "{report}");
    let fuzzed =
        |byte| panic::catch_unwind(AssertUnwindSafe(|| described.fuzz(&[byte; 64]))).is_err();
    assert!((0..=255).any(fuzzed) && !(0..=255).all(fuzzed));
}

#[test]
fn solvers_that_agree_on_too_little_do_not_pass() {
    let solvers = |answer: &'static str| {
        let solve = move |_: &str| answer;
        Described::new("list", LIST).solver("one", solve).solver("other", solve)
    };
    for (described, cause) in [
        (solvers("-1"), "every generated case had the answer -1"),
        (solvers(""), "printed nothing on any case"),
        (Described::new("list", LIST).solver("one", str::len), "nothing was compared"),
    ] {
        let panic = panic::catch_unwind(AssertUnwindSafe(|| described.verify())).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn a_description_means_the_same_however_it_was_saved() {
    let saved = LIST.replace("  ", "\t").replace(" <=", "\u{a0}<=").replace('\n', "\r\n");
    let saved = format!("\u{feff}{saved}");
    assert_eq!(validated(&saved, "2\r\n-9   9").unwrap(), "2\n-9 9\n");
    assert!(validated(&saved, "1\n10\n").unwrap_err().contains("line 2"));
}

#[test]
fn a_mistake_in_a_description_is_named() {
    for (right, wrong, message) in [
        ("  |a| <= 9\n", "", "`a` has no bounds"),
        ("|a|", "|b|", "there is no name `b`"),
        ("  n\n  a[n]", "  a[n]\n  n", "the count `n` comes later than its list"),
        ("1 <= n", "6 <= n", "no value of `n` satisfies"),
        (
            "<= 9\n",
            "<= 9\n  a <= n, a[1] < 2n\n",
            "`a <= n; a[1] < 2n` or `a <= n < 2n; a <= a[1] < 2n`",
        ),
    ] {
        let error = validated(&LIST.replace(right, wrong), "1\n0\n").unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn each_row_is_held_to_the_total_of_its_own_test() {
    let polygons = "input:\n  t\n  repeat t:\n    n\n    a[n]\nwhere:\n  1 <= t <= 2\n  \
                    3 <= n <= 2e5\n  1 <= a <= 9\n  2 * a < sum(a)\n";
    let long = format!("200000\n{}\n", ["9"; 200_000].join(" "));
    assert!(validated(polygons, &format!("2\n3\n1 1 1\n{long}")).is_ok());
    let error = validated(polygons, &format!("2\n{long}3\n1 1 2\n")).unwrap_err();
    assert!(error.contains("a sum of 4"), "{error}");
}
