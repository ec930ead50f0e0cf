//! Saved cases after the reference or the bounds were mended, and tests that are run as they are.

use crate::support::{Folder, SUM};

const CHECK: &str = "dpcheck check sum.problem sum.py --cases 20 --seed 1";

#[test]
fn todays_answer_wins_over_a_saved_one_and_both_files_stay() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("kept/sum/old.in", "2\n7 7\n").write("kept/sum/old.out", "15\n");
    let changed = "kept/sum/old.out: the saved answer is 15, but sum.py now prints 14";
    for command in
        [CHECK, &format!("{CHECK} --only kept/sum/old.in"), "dpcheck gen sum.problem --out set"]
    {
        folder.sh(&format!("{command} --regressions kept")).exits(0).says(changed);
    }
    assert_eq!(folder.sh("cat set/*saved-old.out kept/sum/*").stdout, "14\n2\n7 7\n15\n");

    folder.python("a.py", "print(sum(a) + (a == [7, 7]))");
    let ran = folder.sh("dpcheck check sum.problem a.py --regressions kept --no-shrink");
    folder.sh(ran.exits(1).says("printed 15, expected 14").says(changed).rerun()).exits(1);
    // Anywhere else it is the user's own test.
    folder
        .sh(&format!("{CHECK} --only kept/sum"))
        .refuses("sum.py disagrees with the answer given");
}

#[test]
fn a_saved_case_that_is_no_longer_valid_is_skipped_and_named() {
    let Some(folder) = Folder::with_sum("validator: valid.py") else { return };
    folder.python("valid.py", "assert a != [77], 'too lucky'");
    for (name, input) in [("far", "1\n2000000000\n"), ("lucky", "1\n77\n"), ("good", "1\n5\n")] {
        folder.write(&format!("regressions/sum/{name}.in"), input);
    }
    for command in [CHECK, "dpcheck replay sum.problem"] {
        let ran = folder.sh(command);
        ran.exits(0)
            .says("far.in: it is no longer valid: line 2")
            .says("lucky.in: valid.py rejects it");
    }
    folder
        .write("regressions/sum/gone.out", "1\n")
        .sh(CHECK)
        .exits(0)
        .says("gone.out: it pairs with no");
}

#[test]
fn only_gives_the_solution_the_files_own_bytes() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("a.py", "import sys\nprint(int(sys.stdin.buffer.read()[2:]) + (b'\\r' in open('/dev/stdin', 'rb').read()))");
    folder.write("tests/input1.txt", "1\r\n5\r\n").write("tests/output1.txt", "5\r\n");
    for only in ["tests", "tests/input1.txt"] {
        let ran = folder.sh(&format!("dpcheck check sum.problem a.py --only {only}"));
        ran.exits(1).says("The file has CRLF line ends");
    }
    folder.write("sum.problem", SUM).write("tests/output1.txt", "6\n");
    folder.sh("dpcheck check sum.problem a.py --only tests").exits(0).says("PASS");
}

#[test]
fn samples_are_found_where_each_tool_keeps_them() {
    const INPUT: &str = "2\n3 4\n";
    for files in [
        &[("test/sample-1.in", INPUT), ("test/sample-1.out", "7")][..],
        &[("in1.txt", INPUT), ("ans1.txt", "7"), ("out1.txt", "0")],
        &[("a_1.in", INPUT), ("a_1.ans", "7")],
        &[("a_input0.txt", INPUT), ("a_output0.txt", "7")],
        &[("samples/01", INPUT), ("samples/01.a", "7")],
        &[("samples/1.IN.txt", INPUT), ("samples/1.Out.txt", "7")],
        &[(".cph/.a.py_5f.prob", r#"{"tests": [{"input": "2\n3 4", "output": "7"}]}"#)],
        &[("testcases/a.yml", "cases:\n  - in: |\n      2\n      3 4\n    out: 7")],
    ] {
        let Some(folder) = Folder::with_sum("") else { return };
        folder.write("sum.problem", SUM).python("a.py", "print(0)");
        files.iter().for_each(|(name, text)| _ = folder.write(name, text));
        folder.sh("dpcheck check sum.problem a.py --no-shrink").exits(1).says("expected 7");
    }
}

#[test]
fn a_file_that_is_not_used_as_a_sample_is_named() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("in1.txt", "x\n")
        .write("ans1.txt", "1\n")
        .sh(CHECK)
        .exits(0)
        .says("in1.txt: does not fit");
    folder.write("b1.in", "1\n1\n").write("b1.out", "9\n");
    folder.sh(CHECK).exits(0).says("b1.in: it may be another problem's");
    folder
        .write("other.problem", SUM)
        .sh(CHECK)
        .exits(0)
        .says("in1.txt: it may be another problem's");
    folder.write("samples/1.in", "1\n1\n").write("samples/2.ans", "1\n").write("samples/x.dat", "");
    let ran = folder.sh(CHECK);
    ran.exits(0)
        .says("1.in has no answer")
        .says("2.ans: it pairs with no input")
        .says("x.dat: it is not");
}
