//! The harness's power, measured on the known faults.

use std::fs;
use std::process::Command;

use dpcheck::Problem;
use serde_json::Value;

use crate::for_each_problem;

for_each_problem!(each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size);

/// The committed size is the true minimum wherever the exhaustive engine reaches the fault.
fn each_engine_catches_each_fault_and_shrinks_it_to_the_committed_size<P: Problem>() {
    let folder = format!("{}/regressions/{}", env!("CARGO_MANIFEST_DIR"), P::NAME);
    let dpcheck =
        |args: &[&str]| Command::new(env!("CARGO_BIN_EXE_dpcheck")).args(args).output().unwrap();
    let report: Value =
        serde_json::from_slice(&dpcheck(&["faults", P::NAME, "--seed", "0", "--json"]).stdout)
            .unwrap();
    let faults = report["faults"].as_array().unwrap();
    assert!(faults.len() >= 12);

    for fault in faults {
        let name = fault["name"].as_str().unwrap();
        let path = format!("{folder}/{name}.in");
        assert_eq!(dpcheck(&["replay", "--inject", name, &path]).status.code(), Some(1), "{path}");
        let size = dpcheck::parse::<P>(fs::File::open(&path).unwrap()).unwrap().size() as u64;
        for (engine, result) in fault["engines"].as_object().unwrap() {
            match result["size"].as_u64() {
                None => assert_eq!(engine, "exhaustive", "{name} was missed"),
                // How small a case can still be slow depends on its shape more than on its size.
                Some(shrunk) if name == "scans-every-cell" => assert!(shrunk <= 200, "{shrunk}"),
                Some(shrunk) => assert_eq!(shrunk, size, "{name}, from {engine}"),
            }
        }
    }
}
