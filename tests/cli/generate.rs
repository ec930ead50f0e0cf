use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{OutOfSteps, Problem};

use crate::support::Folder;

/// Judges the files themselves, not what the command says of them.
fn the_set_is_valid_and_catches_every_fault<P: Problem>() {
    let folder = Folder::new();
    let faults = P::FAULTS.len();
    folder
        .sh(&format!("dpcheck gen {} --out set", P::NAME))
        .exits(0)
        .says(&format!("{faults} of {faults} known faults"));
    let tests: Vec<(P, String)> =
        (folder.list("set").iter().filter_map(|name| name.strip_suffix(".in")))
            .map(|name| [".in", ".out"].map(|end| folder.read(&format!("set/{name}{end}"))))
            .map(|[input, output]| (dpcheck::parse(input.as_bytes()).unwrap(), output))
            .collect();
    assert!((50..=55).contains(&tests.len()));
    assert!(tests.is_sorted_by_key(|(case, _)| case.size()));
    for (case, output) in &tests {
        assert_eq!(format!("{}\n", case.table()), *output);
        assert!(case.within_judge_limits(&case.table()));
    }
    for fault in P::FAULTS {
        let passes = |(case, output): &(P, String)| {
            let said = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| (fault.run)(case)));
            said.unwrap_or(Err(OutOfSteps)).is_ok_and(|said| said == output.trim())
        };
        assert!(!tests.iter().all(passes), "{}", fault.name);
    }
}

#[test]
fn each_problems_set_is_valid_and_catches_every_fault() {
    the_set_is_valid_and_catches_every_fault::<LetterBoard>();
    the_set_is_valid_and_catches_every_fault::<TorusWords>();
    the_set_is_valid_and_catches_every_fault::<StoneBridges>();
}

#[test]
fn a_seed_gives_the_same_files_and_other_files_are_left_alone() {
    let folder = Folder::new();
    folder
        .sh("for out in a a b; do dpcheck gen 2602 --seed 3 --out $out || exit; done; diff -r a b")
        .exits(0);
    folder.sh("dpcheck gen 2602 --seed 4 --out c && diff -r a c").exits(1);

    folder.sh("dpcheck gen 2602 --seed 3 --cases 200 --out a").refuses("another test set");

    let last = folder.list("a").pop().unwrap();
    folder
        .write(&format!("d/{last}"), "mine")
        .sh("dpcheck gen 2602 --seed 3 --out d")
        .refuses("exists with other contents");
    assert_eq!((folder.read(&format!("d/{last}")), folder.list("d").len()), ("mine".into(), 1));
}
