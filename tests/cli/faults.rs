//! The harness's power, measured on the known faults.

use std::fs;

use dpcheck::Problem;
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};

use crate::support::{Folder, repository};

/// The exhaustive engine goes smallest first, so where it catches a fault, its size is the true
/// minimum, and the other engines' shrunk sizes must match it.
fn each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size<P: Problem>() {
    let folder = Folder::new();
    let report = folder.sh(&format!("dpcheck faults {} --seed 0 --json", P::NAME)).json();
    let faults = report["faults"].as_array().unwrap();
    assert!(faults.len() >= 12);

    for fault in faults {
        let name = fault["name"].as_str().unwrap();
        let case = fs::read(repository(&format!("regressions/{}/{name}.in", P::NAME))).unwrap();
        let replay = format!("dpcheck replay --problem {} --inject {name} case.in", P::NAME);
        folder.write("case.in", &case).sh(&replay).exits(1);
        let size = dpcheck::parse::<P>(&case[..]).unwrap().size() as u64;
        for (engine, result) in fault["engines"].as_object().unwrap() {
            match result["size"].as_u64() {
                None => assert_eq!(engine, "exhaustive", "{name} was missed"),
                // A key collision needs two far-apart states, and has many local minima.
                Some(shrunk) if name.starts_with("key-") => assert!(shrunk < 3 * size, "{name}"),
                Some(shrunk) => assert_eq!(shrunk, size, "{name}, from {engine}"),
            }
        }
    }
}

#[test]
fn letter_board() {
    each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size::<LetterBoard>();
}

#[test]
fn torus_words() {
    each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size::<TorusWords>();
}

#[test]
fn stone_bridges() {
    each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size::<StoneBridges>();
}
