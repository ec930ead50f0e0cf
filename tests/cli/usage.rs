use crate::support::Folder;

#[test]
fn each_command_has_an_example() {
    for command in ["verify", "solve", "replay", "faults", "check", "explain", "gen", "completions"]
    {
        Folder::new()
            .sh(&format!("dpcheck {command} --help"))
            .exits(0)
            .says("Example")
            .says(&format!("dpcheck {command} "));
    }
}

#[test]
fn a_mistyped_name_gets_the_valid_ones() {
    let folder = Folder::new();
    folder.sh("dpcheck solve letterboard").refuses("letter-board, torus-words, stone-bridges");
    folder.sh("dpcheck verify 2602 --inject stay-put").refuses("straight-across, either-bridge");
    folder
        .sh("dpcheck verify --engine hypothesis")
        .refuses("proptest, quickcheck, arbitrary, exhaustive");
}

#[test]
fn senseless_numbers_are_refused() {
    for option in ["--jobs 0", "--time 0", "--time nan", "--time 1e300", "--cases=-1"] {
        Folder::new().sh(&format!("dpcheck verify {option}")).refuses("invalid value");
    }
}

#[test]
fn a_number_that_is_too_large_gets_the_limit() {
    Folder::new().sh("dpcheck verify --time 1e9").refuses("at most 100,000,000 seconds");
    Folder::new().sh("dpcheck verify --jobs 300").refuses("threads from 1 to 255");
}

#[test]
fn version_and_completions_are_printed() {
    Folder::new().sh("dpcheck --version").exits(0).says(env!("CARGO_PKG_VERSION"));
    Folder::new().sh("dpcheck completions bash").exits(0).says("stone-bridges");
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let folder = Folder::new();
    let mut child =
        folder.command("dpcheck").args(["verify", "2602", "--cases", "0"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    if cfg!(target_os = "linux") {
        folder.sh("dpcheck completions bash > /dev/full").refuses("No space left");
    }
}
