//! Each hint is given where it is true, and not for a near miss.

use crate::support::{Folder, READ, can_build, program};

/// The name of the hint, or nothing.
fn hint_in(folder: &Folder, command: &str) -> String {
    let report = folder.sh(&format!("{command} --seed 1 --json")).exits(1).json();
    report["hint"]["fault"].as_str().unwrap_or_default().into()
}

/// For a Python program that should print a list's sum. `READ` in it stands for reading `n` and `a`.
#[track_caller]
fn for_the_sum(rows: &[(&str, &str)]) {
    let Some(folder) = Folder::with_sum("") else { return };
    for (index, (source, hint)) in rows.iter().enumerate() {
        folder.write("a.py", source.replace("READ\n", READ));
        let command =
            format!("dpcheck check sum.problem a.py --cases 300 --regressions saved-{index}");
        assert_eq!(hint_in(&folder, &command), *hint, "{source}");
    }
}

#[track_caller]
fn built_in(problem: &str, file: &str, edits: &[(&str, &str)], options: &str, hint: &str) {
    if can_build(file) {
        let folder = Folder::new();
        folder.write(file, program(file, edits));
        assert_eq!(
            hint_in(&folder, &format!("dpcheck check {problem} {file} --cases 0 {options}")),
            hint,
            "{edits:?}"
        );
    }
}

#[test]
fn a_file_in_place_of_stdin() {
    for_the_sum(&[
        ("import sys\nsys.stdin = open('C:/in/input.txt')\nREAD\nprint(sum(a))", "opens-a-file"),
        ("READ\nprint(sum(a), file=open('no/log.txt', 'w'))", ""),
    ]);
    let reopens = r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); std::cin >>"#;
    built_in("2602", "bridges.cpp", &[("std::cin >>", reopens)], "", "opens-a-file");
}

#[test]
fn the_same_output_for_every_input() {
    for_the_sum(&[
        ("print(0)  # 'input.txt'", "same-output"),
        ("READ\nprint(0 if n < 3 else sum(a))", ""),
    ]);
}

#[test]
fn a_newline_is_blamed_only_where_it_is_the_cause() {
    let keeps = ("scanf(\"%s\", word);", "getchar(), fgets(word, 82, stdin);");
    built_in("2186", "board.c", &[keeps], "", "newline-kept");
    built_in(
        "2602",
        "bridges.py",
        &[("[input(), input()]", "['G', 'G']"), ("input()", "'R'")],
        "",
        "same-output",
    );
}

#[test]
fn the_answer_among_other_output() {
    for_the_sum(&[
        ("print('Numbers:', end='')\nREAD\nprint(sum(a))", "extra-output"),
        ("READ\nprint(a)\nprint('sum =', sum(a))", "extra-output"),
        ("READ\nprint('sum =', max(a))", ""),
    ]);
}

#[test]
fn another_format() {
    for_the_sum(&[("READ\nprint(sum(a) / 1)", "format"), ("READ\nprint(sum(a) + 0.5)", "")]);
    let Some(folder) = Folder::with_sum("") else { return };
    for (index, (right, wrong, hint)) in [
        ("print('YES' if sum(a) > 0 else 'NO')", "print('Yes' if sum(a) > 0 else 'No')", "format"),
        ("print('YES' if sum(a) > 0 else 'NO')", "print('no' if sum(a) > 0 else 'yes')", ""),
        ("print(f'{sum(a) / 7:.6f}')", "print(f'{sum(a) / 7:.2f}')", "format"),
        ("print(f'{sum(a) / 7:.6f}')", "print(f'{a[0] / 7:.2f}')", ""),
        ("print(*sorted(a))", "print(sorted(a))", "format"),
        ("print(*sorted(a))", "print(a)", ""),
    ]
    .into_iter()
    .enumerate()
    {
        folder.python("sum.py", right).python("a.py", wrong);
        let command =
            format!("dpcheck check sum.problem a.py --cases 0 --regressions saved-{index}");
        assert_eq!(hint_in(&folder, &command), hint, "{wrong}");
    }
}

#[test]
fn right_modulo_a_power_of_two_or_a_prime() {
    for_the_sum(&[
        ("READ\nprint((sum(a) + 2**31) % 2**32 - 2**31)", "overflow"),
        ("READ\nprint(min(sum(a), 2**31 - 1))", ""),
        ("READ\nprint(sum(a) % (10**9 + 7))", "modulus"),
        ("READ\nprint(max(a) % (10**9 + 7))", ""),
    ]);
}

#[test]
fn state_that_is_not_reset() {
    let Some(folder) = Folder::with_sum("") else { return };
    let description =
        "input:\n  T\n  repeat T: x y\nwhere:\n  1 <= T <= 9\n  0 <= x, y <= 99\nreference: sum.py";
    let source = |body: &str| {
        format!(
            "s = 0\nfor t in range(int(input())):\n    x, y = map(int, input().split())\n    {body}\n"
        )
    };
    folder.write("sum.problem", description).write("sum.py", source("print(x + y)"));
    for (body, hint) in [("s += x + y; print(s)", "state-not-reset"), ("t or print(x + y)", "")] {
        let command = format!("dpcheck check sum.problem a.py --cases 0 --regressions saved{hint}");
        assert_eq!(hint_in(folder.write("a.py", source(body)), &command), hint);
    }
}

#[test]
fn the_recursion_limit_and_not_an_endless_recursion() {
    for_the_sum(&[
        ("READ\nf = lambda k: f(k - 1) if k else sum(a)\nprint(f(n * 100))", "recursion-limit"),
        ("READ\nf = lambda k: f(k - 1) if k else sum(a) + 1\nprint(f(n * 1000))", ""),
    ]);
}

#[test]
fn a_timeout_that_a_faster_interpreter_would_not_have() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write("case.in", "1\n5\n");
    // It stands for a loop that PyPy is quick at, without depending on this machine's speed.
    let slow = "import sys, time\nwhile time.process_time() < 0.9 and not hasattr(sys, 'pypy_version_info'): pass\n";
    for (rest, hint) in [
        ("print(sum(a))", "slow-interpreter"),
        ("while True: pass", ""),
        ("while n > 40: pass\nprint(sum(a))", ""),
    ] {
        folder.python("a.py", &format!("{slow}{rest}"));
        assert_eq!(
            hint_in(&folder, "dpcheck check sum.problem a.py --only case.in --time-limit 0.5"),
            hint
        );
    }
}

#[test]
fn a_stored_zero_is_told_from_no_memo() {
    let limit = "--time-limit 0.15";
    built_in("2602", "bridges.cpp", &[("if (known[", "if (memo[")], limit, "zero-means-unknown");
    built_in("2602", "bridges.cpp", &[("if (known[", "if (false && known[")], limit, "no-memo");
    built_in(
        "2186",
        "board.c",
        &[("memo[state] != -1", "memo[state] > 0")],
        limit,
        "zero-means-unknown",
    );
    built_in("2186", "board.c", &[("memo[state] != -1", "0")], limit, "no-memo");
    built_in(
        "2186",
        "board.c",
        &[("int total = 0;", "int total = 0; for (volatile int n = rows; n > 50;);")],
        limit,
        "",
    );
}

#[test]
fn a_memo_by_the_cell_alone_in_any_order_of_moves() {
    let by_cell = ("* 80 + position;", "* 80;");
    let reordered = (
        "DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1}",
        "DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0}",
    );
    let stores_the_end = (
        "if (!word[position + 1]) return 1;",
        "if (memo[state] == -1 && !word[position + 1]) memo[state] = 1;",
    );
    built_in("2186", "board.c", &[by_cell, reordered], "", "memo-without-position");
    built_in("2186", "board.c", &[by_cell, stores_the_end], "", "memo-without-position");
    built_in("2186", "board.c", &[("* 80 + position;", "* 80 + position % 7;")], "", "");
}
