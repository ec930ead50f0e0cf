//! What every program is given under default settings, whatever the seed and its speed.

use crate::support::{Folder, program};

/// With no random case at all.
fn board_is_caught(edit: (&str, &str)) {
    let source = program("board.c", &[edit]);
    let ran = Folder::new().check("2186", "a.c", source, "--cases 0 --json");
    ran.map(|ran| ran.verdict("wrong-answer"));
}

#[test]
fn colliding_memo_keys_are_caught() {
    board_is_caught((
        "(row * 100 + column) * 80 + position",
        "(row * 100 + column) * 64 + position",
    ));
}

#[test]
fn a_program_that_is_wrong_at_one_middling_size_is_caught() {
    board_is_caught(("\", total)", "\", rows == 37 ? 0 : total)"));
}

#[test]
fn a_slow_starter_gets_the_same_least_work_as_any() {
    let slow = "sh -c 'sleep 0.01; exec dpcheck solve 2602'";
    let report = Folder::new().sh(&format!("dpcheck check 2602 --json -- {slow}")).verdict("pass");
    let stages = &report["problems"][0]["phases"];
    assert!(stages["sweep"] == 100 && stages["random"].as_u64() >= Some(384), "{stages}");
    assert_eq!(report["cut_short"], false);
}

#[test]
fn litter_is_ignored_and_a_case_that_cannot_be_used_is_named() {
    let folder = Folder::new();
    for name in ["Thumbs.db", "desktop.ini", "a.in~", "a.out.bak", "__MACOSX/a.in", "notes.txt"] {
        folder.write(&format!("regressions/2602/{name}"), b"\xff litter");
    }
    folder.write("regressions/2602/long.in", format!("{0}\n{0}\n{0}\n", "R".repeat(21)));
    let ran = folder.sh("dpcheck check 2602 --cases 0 -- dpcheck solve 2602");
    ran.exits(0)
        .says("skipped regressions/2602/long.in: it is outside the judge's limits")
        .says("skipped regressions/2602/notes.txt: it is not a case");
    assert_eq!(ran.stdout.matches("skipped").count(), 2);
    folder.sh("dpcheck replay").exits(0).says("right on 1 case").says("notes.txt");
    folder.sh("dpcheck verify 2602 --cases 0 --verbose").exits(0).says("1 saved").says("notes.txt");
}
