use crate::support::{BRIDGES_SAMPLE, Folder};

#[test]
fn whatever_is_not_a_whole_case_is_an_error_that_names_it() {
    let folder = Folder::new();
    folder.sh("dpcheck replay").refuses("regressions: No such file");
    folder.write("empty/README.md", "").sh("dpcheck replay empty").refuses("empty: holds no case");
    folder
        .write("notes.txt", "hello")
        .sh("dpcheck replay notes.txt")
        .refuses("notes.txt: is not a case of any problem");
    folder
        .write("orphan/2602/a.out", "3")
        .sh("dpcheck replay orphan")
        .refuses("a.out: an answer without its .in");
    folder.write("2602/a.in", BRIDGES_SAMPLE);
    for (answer, error) in [
        ("", "expected 1 count, found 0"),
        ("3 3", "expected 1 count, found 2"),
        ("three", "expected a count"),
    ] {
        folder
            .write("2602/a.out", answer)
            .sh("dpcheck replay 2602")
            .refuses(&format!("a.out: {error}"));
    }
}

#[test]
fn a_saved_answer_is_checked_however_it_was_saved() {
    let folder = Folder::new();
    folder.write("a.in", BRIDGES_SAMPLE).sh("dpcheck replay a.in --json").verdict("pass");
    folder.write("a.out", b"\xff\xfe3\0\r\0\n\0").sh("dpcheck replay a.in --json").verdict("pass");
    let report =
        folder.write("a.out", "4\n").sh("dpcheck replay a.in --json").verdict("wrong-answer");
    let found = &report["counterexample"];
    assert_eq!([&found["input"], &found["expected"], &found["actual"]], [BRIDGES_SAMPLE, "4", "3"]);
}

#[test]
fn a_file_that_two_problems_can_read_goes_by_its_letters_or_is_refused() {
    let folder = Folder::new();
    folder
        .write("a.out", "72")
        .write("a.in", "3 3 1\naaa\naaa\naaa\naa\n")
        .sh("dpcheck replay a.in")
        .exits(0);
    folder
        .write("a.in", "3 3 1\nAaa\naaa\naaa\naa\n")
        .sh("dpcheck replay a.in")
        .refuses("could be letter-board or torus-words");
    folder.sh("dpcheck replay a.in --problem 20166").exits(0);
}

#[test]
fn an_artifact_is_decoded_shrunk_and_saved() {
    let folder = Folder::new();
    for seed in 0..20_u8 {
        folder.write(&format!("fuzz/artifacts/torus-words/crash-{seed}"), [seed; 24]);
    }
    folder.sh("dpcheck replay fuzz/artifacts").exits(0).says("20 cases");
    let ran = folder.sh("dpcheck replay fuzz/artifacts --inject first-start-only");
    ran.exits(1).says("Found by the fuzzer's artifact");
    assert_eq!(
        folder.read("regressions/torus-words/first-start-only.in"),
        "3 3 1\naaa\naaa\naaa\na\n"
    );
    folder
        .write("fuzz/artifacts/parsers/crash-0", [0xff; 9])
        .sh("dpcheck replay fuzz/artifacts/parsers")
        .exits(0);
}

#[test]
fn a_parser_artifact_says_nothing_of_the_solvers() {
    let folder = Folder::new();
    let ran = folder.write("artifacts/parsers/crash-0", [0xff; 9]).sh("dpcheck replay artifacts");
    ran.exits(0).says("PASS the parsers handle 1 fuzzer artifact");
    assert!(!ran.stdout.contains("solvers"), "{}", ran.stdout);
}

#[test]
fn a_text_case_is_never_decoded_as_the_fuzzers_bytes() {
    let folder = Folder::new();
    for name in ["crash-course", "corpus/stone-bridges/mine"] {
        folder.write(name, BRIDGES_SAMPLE).write(&format!("{name}.out"), "4\n");
        folder.sh(&format!("dpcheck replay {name} --json")).verdict("wrong-answer");
        folder.write(name, "RGS\nRINGS\n").sh(&format!("dpcheck replay {name}")).refuses("line 3");
    }
    folder.write("artifacts/stone-bridges/mine", BRIDGES_SAMPLE);
    let ran = folder.sh("dpcheck replay artifacts --inject newline-kept --json");
    assert_eq!(ran.verdict("wrong-answer")["counterexample"]["input"], BRIDGES_SAMPLE);
}
