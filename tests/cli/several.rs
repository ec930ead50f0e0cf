//! Several solutions in one command, and a folder of tests.

use serde_json::Value;

use crate::support::Folder;

fn verdicts(report: &Value) -> Vec<String> {
    let text = |solution: &Value| {
        format!("{} {}", solution["path"].as_str().unwrap(), solution["verdict"].as_str().unwrap())
    };
    let mut verdicts: Vec<_> = report["solutions"].as_array().unwrap().iter().map(text).collect();
    verdicts.sort();
    verdicts
}

#[test]
fn a_folder_gives_one_table_with_like_failures_together() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .python("class/a.py", "print(max(a))")
        .python("class/b.py", "print(sum(a))")
        .python("class/c.py", "print(");
    folder.python("class/d/main.py", "print(sorted(a)[-1])").write("class/e.cs", "");
    let command = "dpcheck check sum.problem class --cases 50 --seed 1";
    let ran = folder.sh(command);
    ran.exits(1).says("1 of 4 solutions passed").says("SyntaxError").says("skipped class/e.cs");
    let after_a = ran.stdout.lines().skip_while(|line| !line.starts_with("a.py")).nth(1).unwrap();
    assert!(after_a.starts_with("d/main.py  wrong answer"), "{}", ran.stdout);

    let report = folder.sh(&format!("{command} --json")).exits(1).json();
    let expected = [
        "class/a.py wrong-answer",
        "class/b.py pass",
        "class/c.py compile-error",
        "class/d/main.py wrong-answer",
    ];
    assert_eq!(verdicts(&report), expected);
    assert_eq!(report["solutions"][0]["counterexample"]["size"], 3);
    folder
        .sh("dpcheck check sum.problem class/b.py sum.py --cases 0")
        .exits(0)
        .says("PASS sum: 2 of 2");
}

#[test]
fn each_meets_the_counterexamples_of_the_others_in_any_order() {
    let Some(folder) = Folder::with_sum("") else { return };
    // Only the first one's shrinking comes upon the one input that the second gets wrong.
    folder
        .python("a.py", "print(sum(a) + (max(a) > 7**9))")
        .python("b.py", "print(sum(a) + (a == [7**9 + 1]))");
    folder.sh("dpcheck check sum.problem b.py --cases 0 --seed 1").exits(0);
    for (order, saved) in [("a.py b.py", "one"), ("b.py a.py", "other")] {
        let ran = folder.sh(&format!(
            "dpcheck check sum.problem {order} --cases 0 --seed 1 --json --regressions {saved}"
        ));
        assert_eq!(verdicts(&ran.json()), ["a.py wrong-answer", "b.py wrong-answer"]);
    }
}

#[test]
fn a_counterexample_from_another_is_not_laid_on_the_file_that_it_was_shrunk_from() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("regressions/sum/old.in", "2\n0 40353608\n")
        .python("a.py", "print(sum(a) + (max(a) > 7**9))")
        .python("b.py", "print(sum(a) + (a == [7**9 + 1]))");
    let report = folder.sh("dpcheck check sum.problem a.py b.py --cases 0 --json").json();
    let path = report["solutions"][1]["counterexample"]["path"].as_str().unwrap();
    assert_eq!(folder.read(path), "1\n40353608\n");
}

#[test]
fn only_takes_a_folder_of_tests_and_regressions_says_that_it_does_not() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("tests/1.in", "1\n5\n")
        .write("tests/1.ans", "5\n")
        .write("tests/2.in", "2\n81 19\n")
        .write("tests/2.out", "100\n");
    folder.python("a.py", "print(sum(a) + (a == [9 * 9, 9 + 9 + 1]))");
    folder.sh("dpcheck check sum.problem sum.py --only tests").exits(0).says("2 cases");
    folder.sh("dpcheck check sum.problem a.py --only tests").exits(1).says("tests/2.in");
    folder
        .sh("dpcheck check sum.problem a.py --cases 0 --regressions tests")
        .exits(0)
        .says("2 tests in it went unread");
    folder
        .write("tests/1.ans", "6\n")
        .sh("dpcheck check sum.problem sum.py --only tests")
        .refuses("1.ans");
    folder
        .write("empty/.keep", "")
        .sh("dpcheck check sum.problem sum.py --only empty")
        .refuses("holds no test");
}
