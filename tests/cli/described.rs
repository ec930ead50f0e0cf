//! Every command on a description.

use crate::support::{Folder, SUM, can_build};

#[test]
fn solve_validates_and_answers() {
    let Some(folder) = Folder::with_sum("") else { return };
    assert_eq!(
        folder.sh("printf '2\\r\\n 3  4' | dpcheck solve sum.problem").exits(0).stdout,
        "7\n"
    );
    let refused = folder.sh("printf '2\\n3 2000000000' | dpcheck solve sum.problem");
    refused.refuses("line 2: expected `|a| <= 1e9`, found a[2] = 2000000000");
}

#[test]
fn explain_names_the_values_and_draws_a_tree() {
    let folder = Folder::new();
    folder.write(
        "tree.problem",
        "input:\n n\n repeat n - 1: u v\nwhere:\n 1 <= n <= 9\n (u, v) is a tree on 1..n",
    );
    let ran =
        folder.write("case.in", "4\n1 2\n2 3\n4 1\n").sh("dpcheck explain tree.problem case.in");
    ran.exits(0).says("u = 4, v = 1").says("  1\n  ├─2\n  │ └─3\n  └─4");
}

#[test]
fn gen_writes_only_what_a_reference_answers() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("sum.problem", format!("{SUM}reference: sum.py when n <= 6"));
    folder.sh("dpcheck gen sum.problem --out tests").exits(0).says("had no trusted answer");
    assert_eq!(folder.sh("head -qn1 tests/*.in | sort -u").stdout, "1\n2\n3\n4\n5\n6\n");
    folder
        .write("sum.problem", SUM)
        .sh("dpcheck gen sum.problem --out none")
        .refuses("Name a reference");
}

#[test]
fn a_failure_is_shrunk_saved_and_replayed() {
    let Some(folder) = Folder::with_sum("") else { return };
    let ran = folder
        .python("a.py", "print(sum(set(a)))")
        .sh("dpcheck check sum.problem a.py --cases 0 --json");
    let found = &ran.verdict("wrong-answer")["counterexample"];
    assert_eq!((&found["input"], &found["expected"]), (&"2\n1 1\n".into(), &"2".into()));
    folder.sh(found["rerun"].as_str().unwrap()).exits(1);
    folder.sh("dpcheck replay sum.problem").exits(0).says("confirms the answer to 1");
    folder.sh("dpcheck replay sum.problem --reference a.py").exits(1);
}

#[test]
fn with_no_reference_only_crashes_are_found_and_the_report_says_so() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("sum.problem", SUM)
        .python("wrong.py", "print(0)")
        .python("crashes.py", "assert n < 50");
    folder
        .sh("dpcheck check sum.problem wrong.py --cases 20")
        .exits(0)
        .says("no answer was compared");
    let report =
        folder.sh("dpcheck check sum.problem crashes.py --cases 0 --json").verdict("runtime-error");
    assert_eq!(report["counterexample"]["size"], 51);
    folder.sh("dpcheck verify sum.problem").refuses("no reference to cross-check");
}

#[test]
fn the_report_names_what_no_compared_case_reached() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("sum.problem", format!("{SUM}reference: sum.py when n <= 7"))
        .python("sum.py", "print(-(a != [1, 0]))");
    let ran = folder.sh("dpcheck check sum.problem sum.py --cases 100 --seed 1");
    ran.exits(0)
        .says("answers compared up to n = 7; beyond that, only run")
        .says("no compared case reached n = 50");
    ran.says("nearly all answers were the same").says("fewest values first");
}

#[test]
fn a_seed_gives_the_same_cases_at_any_number_of_jobs() {
    let Some(folder) = Folder::with_sum("") else { return };
    let cases = |jobs| {
        let log = folder.path(format!("log-{jobs}"));
        // The path has no quotes or digits, which would be taken for words to try.
        let spelled: Vec<_> =
            log.to_str().unwrap().bytes().map(|byte| vec!["1"; byte.into()].join("+")).collect();
        folder.python(
            "a.py",
            &format!(
                "print(sum(a))\nopen(bytes([{}]), 'a').write(str(a) + chr(5 + 5))",
                spelled.join(",")
            ),
        );
        folder
            .sh(&format!("dpcheck check sum.problem a.py --cases 1400 --seed 3 --jobs {jobs}"))
            .exits(0);
        folder.sh(&format!("sort -u log-{jobs}")).stdout
    };
    let alone = cases(1);
    assert!(alone.lines().count() > 1000 && alone == cases(5));
}

#[test]
fn what_cannot_be_used_is_refused_with_the_place_and_the_mend() {
    let folder = Folder::new();
    folder.sh("dpcheck check lis a.py").refuses("describe its input in a file");
    folder.sh("dpcheck solve lis.problem").refuses("lis.problem: No such file");
    for (more, message) in [
        ("reference: gone.py", "there is no such file"),
        ("refrence: a.py", "did you mean `reference`?"),
        ("  sum(a) > 1e12", "no value of"),
        ("  distinct a\n  a[i] = a[1]\n  n > 1", "no input was found that satisfies"),
        ("  a[i] < a", "no input was found that satisfies"),
        ("  a is prime\n  a % 4 = 0", "no input was found that satisfies"),
        (&format!("  n < 1{}", "0".repeat(30_000)), "a number may have 20000 digits"),
        (&"# long\n".repeat(10_000), "may have 64 KiB"),
    ] {
        folder
            .write("a.problem", format!("{SUM}{more}\n"))
            .sh("dpcheck solve a.problem")
            .refuses(message);
    }
}

#[test]
fn a_problem_of_one_number_is_timed_and_listed_only_to_its_size() {
    if can_build("a.py") {
        let ran = Folder::new()
            .write("one.problem", "input:\n  n\nwhere:\n  1 <= n <= 1e12\nreference: a.py\n")
            .write("a.py", "print(int(input()) % 7)")
            .sh("dpcheck check one.problem a.py --cases 10");
        ran.exits(0).says("up to size 1:").says("slowest case");
    }
}

#[test]
fn gen_names_the_bounds_that_its_tests_do_not_reach() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("sum.problem", format!("{SUM}reference: sum.py when n <= 6"));
    folder.sh("dpcheck gen sum.problem --out tests").exits(0).says("no test reaches n = 50");
}

#[test]
fn lists_that_are_compared_in_all_pairs_are_not_both_generated_at_full_size() {
    let Some(folder) = Folder::with_sum("") else { return };
    let description =
        "input:\n  n\n  a[n]\n  b[n]\nwhere:\n  1 <= n <= 1e5\n  |a|, |b| <= 1e9\n  |a - b| != 1\n";
    folder.write("a.problem", description);
    let ran = folder.sh("dpcheck check a.problem sum.py --reference sum.py --cases 10");
    ran.exits(0).says("no compared case reached n = 100000");
}

#[test]
fn a_million_rows_are_reached() {
    let description =
        "input:\n  n\n  repeat n: a b c\nwhere:\n  1 <= n <= 1e6\n  0 <= a, b, c <= 9\n";
    let source =
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); return n == 1000000; }";
    if can_build("a.c") {
        let folder = Folder::new();
        folder.write("rows.problem", description).write("a.c", source);
        folder
            .sh("dpcheck check rows.problem a.c --cases 0 --no-shrink")
            .exits(1)
            .says("n = 1000000");
    }
}

#[test]
fn a_graph_that_may_be_dense_is_also_tried_long_and_thin() {
    let description = "input:\n  n m\n  repeat m: u v\nwhere:\n  2 <= n <= 300\n  0 <= m <= 1e5\n  \
                       (u, v) is a simple graph on 1..n\n";
    let source = "n, m = map(int, input().split())\n\
                  assert sum(input() == f'{u} {u + 1}' for u in range(1, m + 1)) < 299 or m > n";
    if can_build("a.py") {
        let folder = Folder::new();
        folder.write("thin.problem", description).write("a.py", source);
        folder.sh("dpcheck check thin.problem a.py --cases 0 --no-shrink").exits(1);
    }
}

#[test]
fn the_spaces_inside_a_string_are_part_of_it() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("a.problem", "input:\n  n s\nwhere:\n  1 <= n <= 3\n  s is 1 to 9 of \"ab \"\n")
        .write("samples/1.in", "1   a  b \n")
        .write("samples/1.out", "4\n")
        .write("a.py", "print(len(input()) - 2)");
    folder.sh("dpcheck check a.problem a.py --cases 20").exits(0);
    folder.sh("dpcheck solve a.problem samples/1.in --reference a.py").exits(0).says("4");
}
