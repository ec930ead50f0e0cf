//! A pass needs evidence. What falls short says why, and what can be had is got first.

use crate::support::{Folder, SUM, can_build};

const CHECK: &str = "dpcheck check sum.problem sum.py --cases 400 --seed 1";
const ONE_NUMBER: &str = "input:\n  n\nwhere:\n  1 <= n <= 1000\nreference: sum.py\n";

#[test]
fn a_reference_that_stops_at_tiny_cases_is_named_with_the_cause() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.python("a.py", "print(sum(a))");
    for (stop, cause) in [
        ("raise RecursionError", "sum.py ran out of stack from n = 3"),
        ("raise MemoryError", "sum.py ran out of memory from n = 3"),
    ] {
        folder.python("sum.py", &format!("if n > 2: {stop}\nprint(sum(a))"));
        let ran = folder.sh("dpcheck check sum.problem a.py --cases 100");
        assert!(!ran.exits(3).says("INCONCLUSIVE sum").says(cause).stdout.contains("PASS"));
    }
}

#[test]
fn every_command_keeps_the_rule() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("sum.problem", format!("{SUM}reference: sum.py when n <= 2"));
    folder.python("a.py", "print(sum(a))").python("wrong.py", "print(0)");
    let cause = "sum.py was ruled out by its `when` from n = 3";
    // It is longer than any case that the reference answers.
    folder
        .write("regressions/sum/long.in", "6\n1 1 1 1 1 1\n")
        .write("regressions/sum/long.out", "6\n");
    let report = folder.sh(&format!("{CHECK} --json")).verdict("inconclusive");
    assert_eq!(report["inconclusive"]["cause"], cause);
    let several = "dpcheck check sum.problem a.py wrong.py --cases 50 --json";
    assert_eq!(folder.sh(several).verdict("fail")["solutions"][0]["verdict"], "inconclusive");
    folder.sh("dpcheck gen sum.problem --out set").exits(3).says(cause);
    folder
        .sh("dpcheck verify sum.problem --cases 50 --regressions none")
        .exits(3)
        .says("nothing was compared");
    folder.write("sum.problem", format!("{SUM}reference: sum.py when n <= 2\nreference: a.py"));
    folder.sh("dpcheck verify sum.problem --cases 50").exits(3).says(cause);
}

#[test]
fn a_reference_gets_a_higher_recursion_limit_and_its_own_modules() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("depth.py", "def down(n):\n    return n and down(n - 1)");
    let deep =
        "import sys, depth\nsys.setrecursionlimit(1200)\nprint(sum(a) + depth.down(n * 400))";
    folder.python("sum.py", deep).python("a.py", "print(sum(a) + (n > 40))");
    folder.sh("dpcheck check sum.problem a.py --cases 100").exits(1);
}

#[test]
fn an_exponential_reference_or_a_problem_of_few_inputs_is_enough() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("sum.problem", ONE_NUMBER).write("a.py", "print(2 ** int(input()))");
    folder.write("sum.py", "print(sum(1 for _ in range(2 ** int(input()) * 500)) // 500)");
    folder.sh("dpcheck check sum.problem a.py --cases 100").exits(0).says("PASS");
    folder.write("sum.problem", ONE_NUMBER.replace("1000", "3")).write("sum.py", "print(7)");
    folder.sh(CHECK).exits(0).says("PASS");
}

#[test]
fn one_answer_to_every_generated_case_is_no_evidence() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("samples/1.in", "2\n918273 5\n").write("samples/1.out", "1\n");
    folder.python("sum.py", "print(1 if a == [918273, 5] else -1)");
    folder.sh(CHECK).exits(3).says("every generated case had the answer -1");
    let tests = "input:\n n\n repeat n: a\nwhere:\n 1 <= n <= 9\n |a| <= 1e9\nreference: a.py";
    folder.write("several/a.problem", tests);
    folder.write("several/a.py", "for i in range(int(input())): print(f'Case #{i + 1}: NO')");
    folder
        .sh("dpcheck check several/a.problem several/a.py --cases 50")
        .exits(3)
        .says("the answer NO");
}

#[test]
fn a_reference_that_never_prints_is_an_error_and_one_that_seldom_does_is_not() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.python("sum.py", "pass").python("a.py", "print(sum(a))");
    for command in ["check sum.problem a.py", "gen sum.problem --out set"] {
        folder.sh(&format!("dpcheck {command}")).refuses("sum.py printed nothing on any case");
    }
    folder.python("sum.py", "if n == 2 and a[0] == -a[1]: print(1)").sh(CHECK).exits(0);
}

#[test]
fn a_validator_that_lets_only_the_sample_through_is_named() {
    let Some(folder) = Folder::with_sum("validator: valid.py") else { return };
    folder.python("valid.py", "assert a == [918273, 5], 'not the one'");
    folder.sh(CHECK).exits(3).says("valid.py rejected").says("not the one");
    folder.write("samples/1.in", "2\n918273 5\n").write("samples/1.out", "918278\n");
    folder.sh(CHECK).exits(3).says("valid.py rejected");
    folder.python("valid.py", "assert n < 3").sh(CHECK).exits(3).says("none was valid from n = 3");
}

#[test]
fn the_cases_that_a_validator_accepts_are_joined_into_longer_ones() {
    let Some(folder) = Folder::with_sum("validator: valid.py") else { return };
    let blocks =
        "assert n % 2 == 0 and all(y == 7919 * x + 104729 for x, y in zip(a[::2], a[1::2]))";
    folder.python("valid.py", blocks).python("a.py", "print(sum(a[:11]))");
    folder.write("samples/1.in", "2\n3 128486\n").write("samples/1.out", "128489\n");
    folder.sh("dpcheck check sum.problem a.py --cases 1000 --seed 1 --no-shrink").exits(1);
}

#[test]
fn with_nothing_to_compare_with_the_headline_is_not_pass() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("sum.problem", SUM).python("a.py", "print(0)").write("check.py", "");
    for solutions in ["a.py", "a.py sum.py"] {
        let ran = folder.sh(&format!("dpcheck check sum.problem {solutions} --cases 20"));
        assert!(!ran.exits(0).says("NO CRASH sum").stdout.to_lowercase().contains("pass"));
    }
    folder.write("sum.problem", format!("{SUM}checker: check.py"));
    folder.sh(CHECK).exits(3).says("there is a checker, but no reference");
}

#[test]
fn the_setting_that_would_accept_an_output_is_named() {
    for (right, other, setting) in [
        (
            "print('YES' if n > 1 else 'NO')",
            "print('Yes' if n > 1 else 'No')",
            "`ignore case: yes`",
        ),
        ("print(n / 3)", "print(f'{n / 3:.7f}')", "`tolerance: 1e-6`"),
        ("print(*sorted(a))", "print(*a)", "`checker: FILE`"),
    ] {
        if can_build("a.py") {
            let folder = Folder::with_sum("").unwrap();
            folder.python("sum.py", right).python("a.py", other);
            folder.sh("dpcheck check sum.problem a.py --cases 50").exits(1).says(setting);
        }
    }
}
