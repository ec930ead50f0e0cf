//! Each kind of fault seen in real solutions, put into a right program.

use crate::support::{Folder, is_cold_pass, program};

/// `size` is that of the shrunk input, where it does not depend on the machine's speed.
fn caught(file: &str, edits: &[(&str, &str)], verdict: &str, size: Option<u64>) {
    let problem = match file {
        "board.c" => "letter-board",
        "torus.py" => "torus-words",
        _ => "stone-bridges",
    };
    let limit = if verdict == "time-limit" { "--time-limit 0.15" } else { "" };
    let Some(ran) = Folder::new().check(
        problem,
        file,
        program(file, edits),
        &format!("--cases 0 --json {limit}"),
    ) else {
        return;
    };
    let report = ran.verdict(verdict);
    // Shrinking is bounded in time, and Python started cold gets few attempts.
    let size = size.filter(|_| !(is_cold_pass() && file.ends_with(".py")));
    assert!(
        size.is_none_or(|size| report["counterexample"]["size"] == size),
        "{}",
        report["counterexample"]
    );
}

#[test]
fn rows_and_columns_mixed_up() {
    caught(
        "board.c",
        &[("column < columns; column++", "column < rows; column++")],
        "wrong-answer",
        Some(3),
    );
    caught(
        "torus.py",
        &[("for column in range(columns)", "for column in range(min(rows, columns))")],
        "wrong-answer",
        Some(13),
    );
}

#[test]
fn step_added_to_the_position() {
    caught("board.c", &[("[way] * step", "[way] + step - 1")], "wrong-answer", Some(4));
}

#[test]
fn memo_keyed_without_the_position() {
    caught("board.c", &[("* 80 + position;", "* 80;")], "wrong-answer", Some(6));
}

#[test]
fn marker_added_into_the_sum() {
    caught(
        "board.c",
        &[("memo[state] = sum;", "memo[state] = rows * columns == 1 ? -1 : sum;")],
        "wrong-answer",
        Some(3),
    );
}

#[test]
fn staying_put_allowed() {
    caught("board.c", &[("step = 1", "step = 0")], "wrong-answer", Some(3));
}

#[test]
fn only_the_first_start_tried() {
    caught(
        "board.c",
        &[
            ("== word[0])", "== word[0] && !started++)"),
            ("int total = 0", "int started = 0, total = 0"),
        ],
        "wrong-answer",
        Some(3),
    );
}

#[test]
fn word_keeps_its_newline() {
    caught(
        "board.c",
        &[("scanf(\"%s\", word);", "getchar(), fgets(word, 82, stdin);")],
        "wrong-answer",
        Some(2),
    );
}

#[test]
fn table_read_one_past_its_end() {
    caught("board.c", &[("assert(state <", "assert(state + 1 <")], "runtime-error", Some(10_080));
}

#[test]
fn table_one_stone_short() {
    caught("Bridges.java", &[("[2][101][20]", "[2][100][20]")], "runtime-error", None);
}

#[test]
fn one_letter_words_never_counted() {
    caught("torus.py", &[("print(sum(", "print((len(word) > 1) * sum(")], "wrong-answer", Some(10));
}

#[test]
fn repeated_words_collapsed() {
    caught(
        "torus.py",
        &[("for word in words:", "for word in dict.fromkeys(words):")],
        "wrong-answer",
        Some(11),
    );
}

#[test]
fn stored_zero_taken_for_not_computed() {
    caught("bridges.cpp", &[("if (known[", "if (memo[")], "time-limit", None);
}

#[test]
fn no_memo() {
    caught("board.c", &[("memo[state] != -1", "0")], "time-limit", None);
}

#[test]
fn a_scan_of_every_cell_for_each_state() {
    let scan = "int sum = 0;
        for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) {
            int apart = abs(r - row) + abs(c - column);
            if ((r == row || c == column) && apart > 0 && apart <= reach && board[r][c] == word[position + 1])
                sum += ways(r, c, position + 1);
        }
        return memo[state] = sum;";
    let edits = [("int sum = 0;", scan), ("<string.h>", "<string.h>\n#include <stdlib.h>")];
    caught("board.c", &edits, "time-limit", None);
}
