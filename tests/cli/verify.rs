use crate::support::Folder;

#[test]
fn the_fixed_cases_alone_cover_every_edge_so_no_seed_can_miss_one() {
    let report = Folder::new().sh("dpcheck verify --cases 0 --json").verdict("pass");
    let edges: Vec<_> = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|p| p["edges"].as_array().unwrap())
        .collect();
    assert!(edges.iter().all(|edge| edge["covered"] == true));
    for name in [
        "K = 1",
        "K = 5",
        "80 letters at K = 5",
        "wrapping over the top left",
        "80 letters, wrapping both ways",
    ] {
        let edge = edges.iter().find(|edge| edge["name"] == name).unwrap();
        assert!(edge["naive_finished"].as_u64() > Some(0), "{name}");
    }
}

#[test]
fn a_seed_gives_the_same_run_at_any_number_of_jobs() {
    for options in [
        "2602 20166 --cases 3000",
        "2602 --cases 30000 --engine quickcheck --inject jump-at-most-64",
    ] {
        let run = |seed, jobs| {
            Folder::new()
                .sh(&format!("dpcheck verify {options} --json --seed {seed} --jobs {jobs}"))
                .json()
        };
        assert_eq!(run(5, 1), run(5, 7));
    }
    let edges = |seed| {
        Folder::new().sh(&format!("dpcheck verify 2602 --cases 500 --json --seed {seed}")).json()["problems"].take()
    };
    assert_ne!(edges(1), edges(2));
}

#[test]
fn the_summary_counts_apart_what_the_naive_solver_did_not_finish() {
    let ran = Folder::new().sh("dpcheck verify 2602 --cases 100 --seed 9 --verbose");
    ran.exits(0)
        .says("naive ran out of steps on")
        .says("memo = table only")
        .says(", 100 random")
        .says("seed 9");
}

#[test]
fn by_default_the_edge_cases_take_a_few_lines_and_the_famous_ones_are_there() {
    let ran = Folder::new().sh("dpcheck verify --cases 0");
    ran.exits(0)
        .says("K = 1 … K = 5")
        .says("80 letters at K = 1")
        .says("wrapping over the top, bottom");
    assert!(ran.stdout.lines().count() < 40, "{}", ran.stdout);
}

#[test]
fn an_injected_fault_is_found_shrunk_saved_and_replayed() {
    let folder = Folder::new();
    let ran = folder.sh("dpcheck verify 2186 --inject reach-at-most-four --regressions 'my cases'");
    ran.exits(1).says("FAIL letter-board: wrong answer").says("No smaller case fails");
    assert_eq!(folder.read("my cases/letter-board/reach-at-most-four.in"), "1 6 5\nAAAAAA\nAA\n");
    assert_eq!(folder.read("my cases/letter-board/reach-at-most-four.out"), "30\n");
    folder.sh(ran.rerun()).exits(1).says("Expected: 30\nActual:   28");
    folder.sh("dpcheck replay 'my cases'").exits(0);

    let again = folder
        .sh("dpcheck verify 2186 --inject reach-at-most-four --regressions 'my cases' --json");
    assert_eq!(again.verdict("wrong-answer")["cases"], 1, "saved cases run first");
    assert_eq!(folder.list("my cases/letter-board").len(), 2);
}

#[test]
fn minimality_is_claimed_only_where_it_was_shown() {
    for (fault, verdict) in [
        ("sixteen-bits", "wrong-answer"),
        ("alphabet-one-short", "runtime-error"),
        ("no-memo", "time-limit"),
    ] {
        let report = Folder::new()
            .sh(&format!("dpcheck verify 20166 --inject {fault} --json"))
            .verdict(verdict);
        assert_eq!(report["counterexample"]["minimal"], false, "{fault}");
    }
}

#[test]
fn a_different_case_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("regressions/letter-board/stay-put.in", "1 1 1\nB\nB\n");
    folder
        .sh("dpcheck verify 2186 --inject stay-put")
        .exits(1)
        .says("Saved as regressions/letter-board/stay-put-");
    assert_eq!(folder.list("regressions/letter-board").len(), 3);
    assert_eq!(folder.read("regressions/letter-board/stay-put.in"), "1 1 1\nB\nB\n");
}

#[test]
fn a_damaged_saved_case_stops_the_run() {
    Folder::new()
        .write("regressions/stone-bridges/bad.in", "RG\nR\n")
        .sh("dpcheck verify 2602")
        .refuses("bad.in: line 3");
}

#[test]
fn faults_are_listed_with_each_engines_result() {
    let report =
        Folder::new().sh("dpcheck faults 2602 --cases 200 --seed 1 --json").exits(0).json();
    let first = &report["faults"][0];
    assert_eq!(
        (&first["problem"], &first["name"]),
        (&"stone-bridges".into(), &"straight-across".into())
    );
    for engine in ["proptest", "quickcheck", "arbitrary", "exhaustive"] {
        assert_eq!(first["engines"][engine]["size"], 4);
    }
}
