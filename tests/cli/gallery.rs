//! The gallery's right solutions pass, and its wrong ones shrink to the sizes in `smallest.txt`.

use std::collections::BTreeMap;
use std::{env, fs};

use crate::support::{Folder, can_build, repository};

/// The clock ends the shrinking of a larger case, so it need only come within a factor of two.
const LARGE: u64 = 2_000;

#[test]
#[ignore = "it takes minutes, so only .ci/run asks for it"]
fn each_solution_ends_as_recorded() {
    assert!(can_build("a.py") && can_build("a.cpp"));
    let recorded = fs::read_to_string(repository("examples/gallery/smallest.txt")).unwrap();
    let rows = recorded
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap());
    let recorded: BTreeMap<_, _> =
        rows.map(|(path, size)| (path.to_string(), size.trim().to_string())).collect();

    let mut reached = BTreeMap::new();
    for problem in fs::read_dir(repository("examples/gallery"))
        .unwrap()
        .map(|it| it.unwrap().path())
        .filter(|it| it.is_dir())
    {
        let (name, folder) = (problem.file_name().unwrap().to_str().unwrap(), Folder::new());
        let seed = env::var("DPCHECK_SEED").unwrap_or("1".into());
        let check = format!(
            "dpcheck check {name}/{name}.problem {name}/right.* {name}/wrong-* --cases 2500 --seed {seed} --json"
        );
        let report =
            folder.sh(&format!("cp -r '{}' . && {check}", problem.display())).exits(1).json();
        let solutions = report["solutions"].as_array().unwrap();
        assert_eq!(solutions[0]["verdict"], "pass", "{name}");
        for wrong in &solutions[1..] {
            let path = wrong["path"].as_str().unwrap();
            let least = recorded[path].parse().unwrap_or(0);
            let size = match (wrong["verdict"].as_str().unwrap(), &wrong["counterexample"]["size"])
            {
                (verdict @ ("time-limit" | "pass"), _) => verdict.into(),
                (_, size)
                    if least > LARGE && (least..2 * least).contains(&size.as_u64().unwrap()) =>
                {
                    least.to_string()
                }
                (_, size) => size.to_string(),
            };
            reached.insert(path.to_string(), size);
        }
    }
    assert_eq!(reached, recorded);
}
