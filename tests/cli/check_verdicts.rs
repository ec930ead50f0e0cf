use crate::support::{Folder, program};

#[test]
fn a_right_program_passes_in_each_language() {
    for file in
        ["bridges.py", "bridges.c", "bridges.cpp", "Bridges.java", "bridges.rs", "bridges.js"]
    {
        let folder = Folder::new();
        let Some(ran) = folder.check("2602", file, program(file, &[]), "--cases 10 --verbose")
        else {
            continue;
        };
        ran.exits(0)
            .says("31 of 31 edge cases covered")
            .says("27 of 27 known faults")
            .says("exhaustive up to size 3");
        assert!(!ran.stdout.contains("Warning"), "{}", ran.stdout);
        assert_eq!(folder.list("").len(), 2, "nothing is written beside the source");
    }
}

#[test]
fn right_programs_pass_the_other_problems() {
    for (problem, file) in [("2186", "board.c"), ("20166", "torus.py")] {
        Folder::new()
            .check(problem, file, program(file, &[]), "--cases 100 --json")
            .map(|ran| ran.verdict("pass"));
    }
}

#[test]
fn only_inputs_within_the_judges_limits_are_sent_even_while_shrinking() {
    let guard = "if len(scroll) > 20 or len(bridges[0]) > 100 or sum(ways[-1]) >= 2**31:\n    open(LOG, 'w')\nprint(sum(ways[-1]) % 10**9)";
    let folder = Folder::new();
    let guard = guard.replace("LOG", &format!("{:?}", folder.path("too-big")));
    folder.write("regressions/stone-bridges/long.in", format!("{0}\n{0}\n{0}\n", "R".repeat(21)));
    let Some(ran) = folder.check(
        "2602",
        "a.py",
        program("bridges.py", &[("print(sum(ways[-1]))", &guard)]),
        "--cases 0 --json",
    ) else {
        return;
    };
    let report = ran.verdict("wrong-answer");
    let expected: u64 = report["counterexample"]["expected"].as_str().unwrap().parse().unwrap();
    assert!((1_000_000_000..1 << 31).contains(&expected));
    assert!(!folder.path("too-big").exists());
}

#[test]
fn a_report_has_all_that_it_takes_to_understand_and_rerun_a_failure() {
    let folder = Folder::new();
    let source = program("bridges.c", &[("ways[k - 1][1 - bridge]", "ways[k - 1][bridge]")]);
    let Some(ran) = folder.check("2602", "it's (1) $x.c", source, "--time-limit 2.5") else {
        return;
    };
    ran.exits(1)
        .says("Input:\n    GG\n    GI\n    IG\nExpected: 1\nActual:   0")
        .says("No smaller case fails");
    ran.says("Hint: the program behaves as if every move stays on the same bridge.");
    assert!(ran.rerun().contains("--time-limit 2.5"));
    folder.sh(ran.rerun()).exits(1);
    folder
        .write("it's (1) $x.c", program("bridges.c", &[]))
        .sh(ran.rerun())
        .exits(0)
        .says("1 case");
}

#[test]
fn a_bug_that_only_starts_like_a_known_fault_gets_no_hint() {
    let source = program(
        "bridges.py",
        &[("print(sum(ways[-1]))", "print(0 if len(bridges[0]) == 1 else sum(ways[-1]))")],
    );
    let Some(ran) = Folder::new().check("2602", "a.py", source, "--json") else { return };
    assert!(ran.verdict("wrong-answer")["hint"].is_null());
}

#[test]
fn outputs_are_compared_token_by_token() {
    for (print, verdict) in [
        ("print(' ', ANSWER, end=' \\r\\n\\n')", "pass"),
        ("print(ANSWER, 0)", "wrong-answer"),
        ("pass", "wrong-answer"),
    ] {
        let source = program(
            "bridges.py",
            &[("print(sum(ways[-1]))", &print.replace("ANSWER", "sum(ways[-1])"))],
        );
        Folder::new()
            .check("2602", "a.py", source, "--only sample.in --json")
            .map(|ran| ran.verdict(verdict));
    }
}

#[test]
fn a_right_answer_with_a_bad_exit_is_a_runtime_error() {
    let source = program("bridges.c", &[("return 0;", "return 3;")]);
    Folder::new()
        .check("2602", "a.c", source, "")
        .map(|ran| ran.exits(1).says("runtime error: it ended with exit code 3").code);
}

#[test]
fn a_programs_control_characters_never_reach_the_terminal() {
    let source = r"import sys; print('\x1b]0;a\x07\x9b'); sys.stderr.write('\x1b[2J\u202e')";
    for options in ["", "--json"] {
        let Some(ran) = Folder::new().check("2602", "\x1b[1m.py", source, options) else { return };
        assert!(!ran.exits(1).stdout.contains(['\x1b', '\x07', '\u{9b}']), "{:?}", ran.stdout);
        assert!(!options.is_empty() || ran.stdout.contains(r"\u{1b}[2J\u{202e}"));
    }
}

#[test]
fn output_that_changes_from_run_to_run_is_reported_as_such() {
    let Some(ran) = Folder::new().check("2602", "a.py", "import os; print(os.getpid())", "") else {
        return;
    };
    ran.exits(1).says("changes from run to run");
}

#[test]
fn a_close_timeout_is_borderline() {
    let source = program(
        "bridges.c",
        &[
            ("#include <string.h>", "#include <string.h>\n#include <time.h>"),
            ("return 0;", "while (clock() < 0.53 * CLOCKS_PER_SEC);"),
        ],
    );
    let Some(ran) =
        Folder::new().check("2602", "a.c", source, "--time-limit 0.5 --only sample.in --json")
    else {
        return;
    };
    assert_eq!(ran.verdict("time-limit")["counterexample"]["borderline"], true);
}

#[test]
fn a_sanitizer_finding_is_a_warning_beside_a_pass() {
    let source = program("bridges.c", &[("unsigned ways", "int ways")]);
    let Some(ran) = Folder::new().check("2602", "a.c", source, "--cases 0") else { return };
    ran.exits(0)
        .says("PASS")
        .says("a sanitizer found signed integer overflow")
        .says("at a.c:13\n    if (bridges[bridge]");
}

#[test]
fn any_command_runs_in_the_users_folder() {
    let folder = Folder::new();
    folder
        .write("run me.sh", "exec dpcheck solve 2602")
        .sh("dpcheck check 2602 --cases 10 --json -- sh 'run me.sh'")
        .verdict("pass");
    let ran = folder.sh("dpcheck check 2602 -- sh -c 'echo \"1\"'");
    folder.sh(ran.exits(1).rerun()).exits(1);
}

#[test]
fn what_cannot_be_built_or_run_exits_2_with_the_tools_own_message() {
    let folder = Folder::new();
    for (file, message) in [
        ("my.c", "my.c:1:"),
        ("my.py", "SyntaxError"),
        ("my.js", "SyntaxError"),
        ("My.java", "My.java:1: error"),
    ] {
        folder.check("2602", file, "what is this (", "").inspect(|ran| ran.refuses(message));
    }
    folder.sh("dpcheck check 2602 my.c --compiler no-such-cc").refuses("cannot run no-such-cc");
    folder
        .sh("dpcheck check 2602 my.c --interpreter pypy3")
        .refuses("--interpreter does not apply to C");
    folder.sh("dpcheck check 2602 -- ./no-such-program").refuses("cannot run ./no-such-program");
    folder.sh("dpcheck check 2602 missing.py").refuses("missing.py: No such file");
    folder.sh("dpcheck check 2602 main.rb").refuses("-- COMMAND");
}

#[test]
fn the_compiler_and_its_standard_can_be_chosen() {
    let source = program(
        "bridges.c",
        &[(
            "int main(void) {",
            "_Static_assert(__STDC_VERSION__ == 199901L, \"\");\nint main(void) {",
        )],
    );
    Folder::new()
        .check("2602", "a.c", source, "--compiler 'gcc -std=gnu99' --only sample.in --json")
        .map(|ran| ran.verdict("pass"));
}

#[test]
fn the_users_own_options_win() {
    let source = format!("#ifdef __OPTIMIZE__\n#error\n#endif\n{}", program("bridges.c", &[]));
    let options = "--compiler 'gcc -O0' --only sample.in --json";
    Folder::new().check("2602", "a.c", source, options).map(|ran| ran.verdict("pass"));
}

#[test]
fn sanitizers_that_cannot_start_do_not_count_as_clean() {
    let guard = "int main(void) {\n#ifndef __OPTIMIZE__\nreturn 1;\n#endif";
    let source = program("bridges.c", &[("int main(void) {", guard)]);
    let Some(ran) = Folder::new().check("2602", "a.c", source, "--cases 0") else { return };
    ran.exits(0).says("the sanitizers could not be built or run");
}

#[test]
fn a_wrong_saved_answer_is_not_blamed_on_the_program() {
    let folder = Folder::new();
    folder.write("regressions/2602/a.in", "R\nR\nR\n").write("regressions/2602/a.out", "1\n");
    folder.sh("dpcheck check 2602 -- dpcheck solve 2602").refuses("a.out: is not the answer");
}

#[test]
fn the_runs_that_failed_are_counted_too() {
    let report = Folder::new().sh("dpcheck check 2602 --json -- echo 77").verdict("wrong-answer");
    assert!(report["runs"]["cold"].as_u64() > Some(0), "{report}");
}
