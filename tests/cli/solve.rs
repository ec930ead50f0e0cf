use crate::support::{BRIDGES_SAMPLE, Folder};

#[test]
fn every_solver_prints_the_answers_and_nothing_else() {
    let folder = Folder::new();
    folder.write("case", "3 3 2\naaa\naba\naaa\naa\nbb\n");
    for command in [
        "torus-words case",
        "20166 < case",
        "20166 - --solver memo < case",
        "20166 case --solver naive",
        "20166 case --solver table",
    ] {
        assert_eq!(folder.sh(&format!("dpcheck solve {command}")).exits(0).stdout, "56\n0\n");
    }
}

#[test]
fn the_naive_solver_gives_up_and_says_so() {
    let stones = "R".repeat(100);
    let ran = Folder::new()
        .write("case", format!("{}\n{stones}\n{stones}\n", &stones[..20]))
        .sh("dpcheck solve 2602 case --solver naive");
    ran.refuses("ran out of its budget");
}

#[test]
fn bad_input_is_refused_with_the_file_and_the_line() {
    let folder = Folder::new();
    folder.write("a b.in", format!("{BRIDGES_SAMPLE}\x1b[2J\n"));
    folder
        .sh("dpcheck solve 2602 'a b.in'")
        .refuses(r#"'a b.in': line 4: expected the end of the input, found "\u{1b}[2J""#);
    folder.sh("dpcheck solve 2602 missing").refuses("missing: No such file");
    folder.sh("dpcheck solve 2602 .").refuses("Is a directory");
}

#[test]
fn an_endless_stream_is_refused() {
    for stream in ["yes R", "yes ''", "cat /dev/zero"] {
        Folder::new().sh(&format!("{stream} | dpcheck solve 2602")).refuses("stdin: line ");
    }
}
