//! The failures of references, checkers and validators are their own, and never a solution's.

use crate::support::{Folder, SUM, can_build, repository};

const CHECK: &str = "dpcheck check sum.problem right.py --cases 50 --seed 1";

fn folder(settings: &str) -> Option<Folder> {
    Folder::with_sum(settings).inspect(|folder| _ = folder.python("right.py", "print(sum(a))"))
}

#[test]
fn references_that_disagree_are_shown_on_a_shrunk_case() {
    let Some(folder) = folder("reference: other.py") else { return };
    folder.python("other.py", "print(sum(a) + (n > 2 and a[2] > 5))");
    folder.sh(CHECK).refuses("a reference is at fault");
    let report = folder.sh("dpcheck verify sum.problem --cases 50 --json").verdict("wrong-answer");
    assert_eq!(report["counterexample"]["input"], "3\n0 0 6\n");
    folder
        .python("other.py", "print(sum(a))")
        .sh("dpcheck verify sum.problem --cases 50")
        .exits(0)
        .says("two references agree");
}

#[test]
fn a_crash_of_a_reference_is_shrunk_and_not_laid_on_a_sample() {
    let Some(folder) = folder("") else { return };
    folder
        .write("samples/1.in", "1\n1\n")
        .write("samples/1.out", "1\n")
        .python("sum.py", "assert n < 9\nprint(sum(a))");
    let ran = folder.sh(&format!("{CHECK} --verbose"));
    ran.refuses("the reference sum.py crashed: AssertionError at line 3");
    ran.refuses("9\n    0 0 0 0 0 0 0 0 0\n");
    ran.refuses("Found by timing the reference");
}

#[test]
fn a_reference_that_answers_nothing_or_not_a_tiny_case_lets_no_solution_pass() {
    let Some(folder) = folder("") else { return };
    folder.write("samples/1.in", "1\n1\n").write("samples/1.out", "1\n");
    for when in ["True", "a == [0, 1]"] {
        folder.python("sum.py", &format!("f = lambda: f()\nif {when}: f()\nprint(sum(a))"));
        folder.sh(CHECK).refuses("the reference sum.py gave no answer: RecursionError");
    }
}

#[test]
fn one_case_that_a_reference_gives_up_on_does_not_end_the_comparing_of_larger_ones() {
    let Some(folder) = folder("") else { return };
    let stuck =
        "import time\nf = lambda: f()\nif a == [0, 77]: time.sleep(0.3); f()\nprint(sum(a))";
    folder.python("sum.py", stuck).write("regressions/sum/a.in", "2\n0 77\n");
    folder.python("right.py", "print(sum(a) + (n > 2 and max(a) > 10**6))").sh(CHECK).exits(1);
}

#[test]
fn the_samples_check_the_reference_and_the_description() {
    let Some(folder) = folder("samples: tests") else { return };
    folder
        .write("tests/1.in", "1\n1\n")
        .write("tests/1.ans", "2\n")
        .sh(CHECK)
        .refuses("a reference or a sample is at fault");
    folder.write("tests/1.in", "0\n\n").sh(CHECK).refuses("1.in: does not fit the description");
}

#[test]
fn a_checker_that_fails_gives_no_verdict() {
    let Some(folder) = folder("checker: check.py") else { return };
    folder.write("check.py", "exit(3)").sh(CHECK).refuses("the checker check.py is at fault");
    folder.write("check.py", "1 / 0").sh(CHECK).refuses("it rejects the answer of sum.py");
    folder.write("check.py", "print('too long'); exit(1)").sh(CHECK).refuses("is wrong: too long");
}

#[test]
fn a_checker_gets_each_output_exactly_as_it_was_printed() {
    let Some(folder) = folder("checker: check.py") else { return };
    let check = "import sys\nout, ans = (open(it).read() for it in sys.argv[2:])\n\
                 sys.exit(int(out) != int(ans) or not (out.endswith(' \\n') and ans.endswith(' \\n')))";
    folder.write("check.py", check).python("sum.py", "print(sum(a), '')");
    folder.python("right.py", "print(f'{sum(a):+} ')").sh(CHECK).exits(0);
}

#[test]
fn a_checker_that_crashes_on_one_output_leaves_the_other_solutions_their_verdicts() {
    let Some(folder) = folder("checker: check.py") else { return };
    let check = "import sys\nout, ans = (open(it).read() for it in sys.argv[2:])\n\
                 sys.exit(3 if 'none' in out else out != ans)";
    folder
        .write("check.py", check)
        .python("words.py", "print('none')")
        .python("wrong.py", "print(0)");
    let all = "dpcheck check sum.problem right.py words.py wrong.py --cases 50 --json";
    let report = folder.sh(all).verdict("fail");
    let verdicts = report["solutions"].as_array().unwrap().iter().map(|it| &it["verdict"]);
    assert!(verdicts.eq(["pass", "checker-error", "wrong-answer"].iter()), "{report}");
    folder.sh("dpcheck check sum.problem words.py").refuses("check.py cannot judge this output");
}

#[test]
fn a_checker_that_rejects_a_second_reference_names_it() {
    let Some(folder) = folder("reference: other.py\nchecker: check.py") else { return };
    folder.write("check.py", "import sys\nsys.exit('x' in open(sys.argv[2]).read())");
    folder.python("other.py", "print('x')").sh(CHECK).refuses("it rejects the answer of other.py");
}

#[test]
fn a_validator_that_rejects_most_cases_does_not_keep_large_ones_from_being_compared() {
    let Some(folder) = folder("validator: valid.py\ngenerator: make.py") else { return };
    folder
        .python("valid.py", "exit(n > 33 and len(set(a)) != 2)")
        .python("sum.py", "assert n < 34 or len(set(a)) == 2\nprint(sum(a))");
    folder.write("make.py", "import sys\nprint(50)\nprint(*[0, int(sys.argv[1]) % 99 + 1] * 25)");
    let ran = folder.python("right.py", "print(sum(a) + (n > 44))").sh(&format!("{CHECK} --json"));
    assert_eq!(ran.verdict("wrong-answer")["counterexample"]["size"], 46);
}

#[test]
fn a_slow_reference_that_can_reach_full_size_is_taken_there() {
    let Some(folder) = folder("") else { return };
    let slow = "import time\nend = time.process_time() + n * 3e-5\nwhile time.process_time() < end: pass\nprint(sum(a))";
    folder
        .write("sum.problem", SUM.replace("50", "4000") + "reference: sum.py")
        .python("sum.py", slow);
    folder
        .python("right.py", "print(sum(a[:3999]))")
        .sh(&format!("{CHECK} --no-shrink"))
        .exits(1)
        .says("n = 4000");
}

#[test]
fn a_reference_that_is_slow_in_a_size_times_a_value_is_not_taken_for_exponential() {
    let Some(folder) = folder("") else { return };
    let slow = "import time\nend = time.process_time() + sum(map(abs, a)) * 8e-12\nwhile time.process_time() < end: pass\nprint(sum(a))";
    folder.python("sum.py", slow).python("right.py", "print(sum(a) + (n > 44))");
    let ran = folder.sh(&format!("{CHECK} --json").replace("50", "1000"));
    assert_eq!(ran.verdict("wrong-answer")["counterexample"]["size"], 46);
}

#[test]
fn a_brute_force_is_never_taken_to_where_its_mask_overflows() {
    let gallery = repository("examples/gallery/subset-sum").display().to_string();
    for seed in (1..=20).filter(|_| can_build("brute.cpp") && can_build("right.py")) {
        let command = format!(
            "dpcheck check '{gallery}/subset-sum.problem' '{gallery}/right.py' --cases 100 --seed {seed}"
        );
        Folder::new().sh(&command).exits(0).says("beyond that, only run");
    }
}

#[test]
fn a_python_reference_finds_nothing_left_by_its_last_case() {
    let Some(folder) = folder("") else { return };
    let start = "import math, sys\nn, *a = map(int, open(0).read().split())\n\
                 left = hasattr(math, 'seen') or 'seen' in globals() or abs(-1) != 1 or sys.getrecursionlimit() > 5000\n\
                 seen = math.seen = __builtins__.abs = int\nsys.setrecursionlimit(10**6)\n";
    for end in [
        "print(sum(a) + left); exit()",
        "print(sum(a) + left); sys.stdout.close()",
        "sys.stdout = open(1, 'w'); print(sum(a) + left)",
        "out = open(1, 'w'); out.write(str(sum(a) + left))",
    ] {
        folder.write("sum.py", format!("{start}{end}")).sh(CHECK).exits(0);
    }
}

#[test]
fn an_answer_that_only_a_warm_reference_gives_is_never_reported_or_written() {
    let Some(folder) = folder("") else { return };
    folder.python("sum.py", "import sys\nprint(sum(a) + (sys._getframe().f_back is not None))");
    for options in ["", "--no-shrink"] {
        folder.sh(&format!("{CHECK} {options}")).exits(0);
    }
    folder.sh("dpcheck gen sum.problem --out set --cases 5").exits(0);
    folder.python("sum.py", "print(sum(a))").sh(&format!("{CHECK} --only set")).exits(0);
}

#[test]
fn a_reference_whose_warm_runs_differ_on_few_cases_neither_raises_an_alarm_nor_misleads() {
    let Some(folder) = folder("") else { return };
    let is_warm = "(sys._getframe().f_back is not None)";
    folder.python("sum.py", &format!("import sys\nprint(sum(a) + (a == [0, 0, 1] and {is_warm}))"));
    folder.sh(CHECK).exits(0);
    let ran = folder.python("right.py", "print(sum(a) + (n > 9))").sh(&format!("{CHECK} --json"));
    assert_eq!(ran.verdict("wrong-answer")["counterexample"]["size"], 11);
}

#[test]
fn a_reference_whose_answer_changes_from_one_cold_run_to_the_next_is_blamed() {
    let Some(folder) = folder("") else { return };
    let note_the_run =
        format!("runs = open({:?}, 'a')\nif a == [77]: runs.write('.')", folder.path("runs"));
    folder.python("sum.py", &format!("{note_the_run}\nprint(sum(a) + (runs.tell() == 1))"));
    let check = "dpcheck check sum.problem right.py --only case.in";
    folder.write("case.in", "1\n77\n").sh(check).refuses("changes from run to run");
}

#[test]
fn java_may_close_its_descriptors_as_a_reference_or_as_a_validator() {
    let Some(folder) = folder("validator: Valid.java").filter(|_| can_build("a.java")) else {
        return;
    };
    let java = |body: &str| {
        format!(
            "import java.io.*;\nclass Main {{ public static void main(String[] x) throws Exception {{ \
             try (var in = new java.util.Scanner(new FileInputStream(FileDescriptor.in))) {{ \
             long sum = 0; for (int n = in.nextInt(); n > 0; n--) sum += in.nextLong(); {body} }} }} }}"
        )
    };
    let prints = "try (var out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.println(sum); }";
    folder.write("Valid.java", java("")).write("Sum.java", java(prints));
    folder.write(
        "sum.problem",
        "input:\n n\n a[n]\nwhere:\n n = 1\n 1 <= a <= 4\nvalidator: Valid.java",
    );
    let check = "dpcheck check sum.problem right.py wrong.py --reference Sum.java --cases 5 --json";
    let report = folder.python("wrong.py", "print(min(a[0], 3))").sh(check).verdict("fail");
    assert_eq!(report["solutions"][0]["verdict"], "pass");
    assert_eq!(report["solutions"][1]["counterexample"]["input"], "1\n4\n");
}

#[test]
fn a_saved_answer_that_no_reference_confirms_is_said_to_be_one() {
    let Some(folder) = folder("") else { return };
    folder
        .write("sum.problem", format!("{SUM}reference: sum.py when n <= 2"))
        .write("regressions/sum/old.in", "3\n0 0 0\n")
        .write("regressions/sum/old.out", "1\n");
    folder.sh(CHECK).exits(1).says("no reference confirms this answer");
}
