//! The report of each verdict, which must fit a terminal of 80×24 above the prompt.

use snapbox::{Data, assert_data_eq};

use crate::support::{Folder, Ran, can_build, program, repository};

#[track_caller]
fn matches_snapshot(name: &str, ran: &Ran) {
    let text = &ran.exits(1).stdout;
    let rows: usize = text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(rows <= 23, "{rows} rows:\n{text}");
    // Only a command is left for the terminal to wrap.
    assert!(
        text.lines().all(|line| line.chars().count() <= 80 || line.contains(": dpcheck ")),
        "{text}"
    );
    assert_data_eq!(
        text,
        Data::read_from(&repository(&format!("tests/snapshots/{name}.txt")), None)
    );
}

/// For a program that should print the sum of `case`, or else of any list.
fn of_the_sum(name: &str, rest: &str, case: Option<&str>, options: &str) {
    let Some(folder) = Folder::with_sum("") else { return };
    let only = case.map_or("--cases 0", |case| {
        folder.write("case.in", case);
        "--only case.in"
    });
    let command = format!("dpcheck check sum.problem a.py --seed 1 {only} {options}");
    matches_snapshot(name, &folder.python("a.py", rest).sh(&command));
}

#[test]
fn a_wrong_answer_draws_only_the_word_that_is_wrong() {
    let source = program(
        "torus.py",
        &[("(row + down) % rows,", "(row + down) % rows if word[0] == 'a' else row,")],
    );
    let folder = Folder::new();
    folder.write("case.in", "3 3 2\nabx\nxxx\nxcx\nab\nbc\n");
    if let Some(ran) = folder.check("torus-words", "a.py", source, "--only case.in") {
        matches_snapshot("wrong-answer", &ran);
    }
}

#[test]
fn a_format_error_is_not_drawn() {
    let source = program("bridges.py", &[("sum(ways[-1])", "sum(ways[-1]) / 1")]);
    if let Some(ran) = Folder::new().check("stone-bridges", "a.py", source, "--cases 0") {
        matches_snapshot("format", &ran);
    }
}

#[test]
fn a_long_output_shows_its_first_difference() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder
        .write("case.in", "1\n7\n")
        .python("sum.py", "for k in range(500): print(*range(k, k + 60))");
    folder.python(
        "a.py",
        "for k in range(500): print(*(v + (k > 299 and v > k + 49) for v in range(k, k + 60)))",
    );
    matches_snapshot("long-output", &folder.sh("dpcheck check sum.problem a.py --only case.in"));
}

#[test]
fn a_runtime_error_names_the_exception_and_the_line() {
    of_the_sum(
        "runtime-error",
        "def last():\n    return a[1]\nprint(sum(a) + 0 * last())",
        None,
        "",
    );
}

#[test]
fn a_timeout_sums_up_a_large_input() {
    let source = program("board.c", &[("memo[state] != -1", "memo[state] > 0")]);
    let (folder, row) = (Folder::new(), "A".repeat(100) + "\n");
    folder.write("case.in", format!("100 100 5\n{}{}B\n", row.repeat(100), "A".repeat(79)));
    if let Some(ran) =
        folder.check("letter-board", "a.c", source, "--only case.in --time-limit 0.2")
    {
        matches_snapshot("time-limit", &ran);
    }
}

#[test]
fn the_limits_on_memory_and_output() {
    of_the_sum("memory-limit", "kept = b'x' * (200 << 20)", Some("1\n5\n"), "--memory-limit 64");
    of_the_sum("output-limit", "print('again\\n' * 200_000)", Some("1\n5\n"), "--output-limit 1");
}

#[test]
fn each_language_names_its_crash() {
    for (file, source, headline) in [
        (
            "a.java",
            "class A {\n static int[] a = {};\n public static void main(String[] s) {\n a[0]++; } }",
            "ArrayIndexOutOfBoundsException at line 4",
        ),
        ("a.js", "let a;\na.b;", "TypeError at line 2"),
        ("a.rs", "fn main() {\n None::<u8>.unwrap();\n}", "panic at line 2"),
        ("a.cpp", "#include <vector>\nint main() { std::vector<int>().at(1); }", "out_of_range"),
        ("a.c", "int main(void) { *(volatile int *)0 = 1; }", "segmentation fault"),
    ] {
        if let Some(ran) = Folder::new().check("2602", file, source, "--only sample.in") {
            ran.exits(1).says(&format!("runtime error: {headline}"));
        }
    }
}

#[test]
fn a_saved_case_is_explained_by_its_path_alone_and_replay_says_what_it_ran() {
    let Some(folder) = Folder::with_sum("").filter(|_| can_build("a.py")) else { return };
    let ran = folder.python("a.py", "print(max(a))").sh("dpcheck check sum.problem a.py --cases 0");
    let explain = ran.stdout.lines().find_map(|line| line.strip_prefix("To see more: ")).unwrap();
    assert!(explain.starts_with("dpcheck explain regressions/sum/"));
    folder.sh(explain).exits(0).says("n = 2").says("Answer:");
    let replayed = folder.sh("dpcheck replay");
    let retest =
        replayed.exits(0).says("Your own program was not run").stdout.lines().last().unwrap();
    folder.sh(&retest.replace("SOURCE", "a.py")).exits(1);
    folder
        .write("case.in", "RG\nRI\nIG\n")
        .sh("dpcheck explain case.in")
        .exits(0)
        .says("R(devil,1)");
}
