//! Problem packages, read and written.

use crate::support::{Folder, SUM, can_build};

const SIGN: &str = "print('Yes' if sum(a) > 0 else 'No')";

/// Its problem is whether a list's sum is positive.
fn package(config: &str) -> Option<Folder> {
    let folder = Folder::new();
    folder.write("sign/sign.problem", SUM).write("sign/problem.yaml", config);
    folder.write("sign/data/sample/1.in", "2\n3 4\n").write("sign/data/sample/1.ans", "Yes\n");
    folder.python("sign/submissions/accepted/a.py", SIGN);
    can_build("a.py").then_some(folder)
}

#[test]
fn verify_lists_each_wrong_submission_and_what_it_could_not_use() {
    let Some(folder) = package("name: Sign\n") else { return };
    folder.python("sign/submissions/accepted/b/main.py", "import word\nprint(word.of(sum(a)))");
    folder
        .write("sign/submissions/accepted/b/word.py", "of = lambda s: 'YES' if s > 0 else 'NO'\n");
    folder
        .write("sign/submissions/accepted/c.hs", "")
        .write("sign/input_validators/format.ctd", "");
    folder.python("sign/submissions/wrong_answer/ties.py", &SIGN.replace('>', ">="));
    folder
        .python("sign/submissions/wrong_answer/right.py", SIGN)
        .python("sign/submissions/run_time_error/broken.py", "(");
    let ran = folder.sh("dpcheck verify sign --cases 50");
    ran.exits(0)
        .says("Input: 1 / 0")
        .says("right.py not caught")
        .says("1 of 2 wrong submissions caught");
    ran.says("c.hs: its language is not known")
        .says("format.ctd: it is not a program")
        .says("broken.py: it does not build");
    ran.says("at least two references agree");
}

#[test]
fn an_accepted_submission_that_is_wrong_is_named_and_the_rest_go_on() {
    let Some(folder) = package("") else { return };
    folder
        .python("sign/submissions/accepted/b.py", SIGN)
        .python("sign/submissions/accepted/c.py", &SIGN.replace('>', ">="));
    folder.python("sign/submissions/wrong_answer/first.py", &SIGN.replace("sum(a)", "a[0]"));
    let report = folder.sh("dpcheck verify sign --cases 50 --json").verdict("wrong-answer");
    assert_eq!(
        report["counterexample"]["reason"],
        "accepted/c.py disagrees with the other references"
    );
    assert_eq!(report["solutions"][0]["verdict"], "wrong-answer");
}

#[test]
fn the_default_validator_heeds_its_flags() {
    for (flags, right, printed, code) in [
        ("", "'Yes'", "'YES'", 0),
        ("case_sensitive", "'Yes'", "'YES'", 1),
        ("", "1, 2", "1, '', 2", 0),
        ("space_change_sensitive", "1, 2", "1, '', 2", 1),
        ("", "100.0", "100", 1),
        ("float_tolerance 1e-3", "100.0", "100.05", 0),
        ("float_absolute_tolerance 1e-3", "100.0", "100.05", 1),
        ("float_relative_tolerance 1e-3", "0.001", "0.0015", 1),
    ] {
        let Some(folder) = package(&format!("validator_flags: {flags}\n")) else { return };
        folder.sh("rm -r sign/data");
        folder
            .python("sign/submissions/accepted/a.py", &format!("print({right})"))
            .python("a.py", &format!("print({printed})"));
        folder.write("case.in", "1\n1\n").sh("dpcheck check sign a.py --only case.in").exits(code);
    }
    let Some(folder) = package("validator_flags: float_tolerance\n") else { return };
    folder.sh("dpcheck verify sign").refuses("expected a number after float_tolerance");
    folder
        .write("sign/problem.yaml", "validation: custom interactive")
        .sh("dpcheck verify sign")
        .refuses("interactive");
}

#[test]
fn validators_are_called_as_the_format_says() {
    let Some(folder) = package("validation: custom\nvalidator_flags: letters 1\n") else { return };
    let output = "import sys\n_, given, answer, feedback, _, letters = sys.argv\nassert open(given).read()\n\
        if input()[:int(letters)] == open(answer).read()[:int(letters)]: sys.exit(42)\n\
        open(feedback + 'judgemessage.txt', 'w').write('another letter')\nsys.exit(43)\n";
    folder
        .write("sign/output_validators/first/first.py", output)
        .write("sign/data/testdata.yaml", "input_validator_flags: 0");
    folder.write("sign/data/secret/last/testdata.yaml", "input_validator_flags: nothing suits");
    // An exit code of 0 is no yes.
    folder.python(
        "sign/input_validators/nonzero.py",
        "import sys\nsys.exit(0 if sum(a) == int(sys.argv[1]) else 42)",
    );
    folder
        .python("a.py", "print('Y' if sum(a) >= 0 else 'N')")
        .sh("dpcheck check sign a.py --cases 50")
        .exits(0)
        .says("validators rejected");
    folder
        .python("a.py", "print('Y')")
        .sh("dpcheck check sign a.py --cases 0")
        .exits(1)
        .says("another letter");
    folder
        .write("sign/output_validators/first/first.py", "")
        .sh("dpcheck check sign a.py --cases 0")
        .refuses("is at fault");
}

#[test]
fn gen_writes_a_package_with_the_saved_counterexamples() {
    let Some(folder) = Folder::with_sum("tolerance: 1e-6\nmemory limit: 64 MB") else { return };
    folder
        .write("saved/sum/a bug.in", "3\n17 -4 9\n")
        .write("samples/one.in", "1\n8\n")
        .write("samples/one.out", "8\n");
    folder.sh("dpcheck gen sum.problem --format package --out out --regressions saved").exits(0);
    let flags = "case_sensitive float_absolute_tolerance 1e-6 float_relative_tolerance 1e-6";
    let config = format!(
        "name: 'sum'\nvalidation: default\nvalidator_flags: {flags}\nlimits:\n  memory: 64\n"
    );
    assert_eq!(folder.read("out/problem.yaml"), config);
    assert_eq!(
        folder.sh("cat out/data/sample/*.ans out/data/secret/*-saved-a_bug.ans").stdout,
        "8\n22\n"
    );
    folder.sh("cp sum.problem sum.py out && dpcheck check out sum.py --only out/data").exits(0);
    folder.sh("dpcheck gen sum.problem --out other --regressions missing").refuses("missing");
}

#[test]
fn a_limit_is_read_in_quotes_too_and_is_never_silently_dropped() {
    let Some(folder) = package("limits:\n  memory: '300'\n") else { return };
    let check = "dpcheck check sign sign/submissions/accepted/a.py --cases 0 --json";
    let report = folder.write("sign/.timelimit", "1.5\n").sh(check).verdict("pass");
    assert_eq!(report["memory"]["limit"], (2 * 300 + 32) << 20);
    assert_eq!(report["time"]["limit"], 3.0 * 1.5 + 2.0);
    folder.write("sign/.timelimit", "1,5").sh(check).refuses("a number for the time limit");
    folder.write("sign/.timelimit", "").write("sign/problem.yaml", "limits:\n  memory: 1 GB\n");
    folder.sh(check).refuses("a number for `memory`");
}
