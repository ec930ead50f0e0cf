//! Answers that are known without any solver.

use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{OutOfSteps, Problem, Steps};
use num_bigint::BigUint;

use crate::{case, for_each_problem};

/// The naive solver has to agree only if it finishes.
#[track_caller]
fn all_answer<P: Problem>(case: &P, expected: impl ToString) {
    let naive = case.naive(&mut Steps::new(200_000)).ok();
    for answer in naive.into_iter().chain([case.memo(), case.table()]).chain(case.tuned_table()) {
        assert_eq!(answer.to_string(), expected.to_string(), "{case:?}");
    }
}

fn rows(letter: &str, rows: usize, columns: usize) -> String {
    (letter.repeat(columns) + "/").repeat(rows)
}

for_each_problem!(the_official_samples_are_answered);

fn the_official_samples_are_answered<P: Problem>() {
    assert!(!P::SAMPLES.is_empty());
    for (input, answer) in P::SAMPLES {
        let sample: P = case(input);
        assert_eq!(sample.to_string(), *input);
        assert!(sample.naive(&mut Steps::new(10_000)).is_ok());
        all_answer(&sample, answer);
    }
}

#[test]
fn a_uniform_torus_has_eight_ways_on_from_every_cell() {
    for (n, m, len) in [(3, 3, 1), (3, 10, 5), (10, 3, 4), (10, 10, 5), (4, 4, 22), (7, 5, 80)] {
        let torus: TorusWords = case(&format!("{n} {m} 1/{}{}", rows("z", n, m), "z".repeat(len)));
        all_answer(&torus, BigUint::from(n * m) << (3 * (len - 1)));
    }
}

#[test]
fn uniform_bridges_have_two_crossings_for_each_choice_of_columns() {
    for (n, len) in [(1, 1), (3, 4), (9, 4), (20, 20), (67, 33), (100, 20), (1000, 200)] {
        let bridges: StoneBridges = case(&format!("{}/{}", "S".repeat(len), rows("S", 2, n)));
        let twice_binomial =
            (0..len).fold(BigUint::from(2_u8), |ways, k| ways * n.saturating_sub(k) / (k + 1));
        all_answer(&bridges, twice_binomial);
    }
}

/// The lengths take the answer through every switch from one width of the table to the next.
#[test]
fn a_uniform_board_within_reach_is_a_rooks_graph() {
    for (n, m, longest) in
        [(1, 1, 3), (2, 2, 240), (1, 3, 130), (6, 6, 80), (3, 17, 40), (51, 2, 30)]
    {
        for len in 1..=longest {
            let board: LetterBoard =
                case(&format!("{n} {m} 50/{}{}", rows("Z", n, m), "Z".repeat(len)));
            all_answer(&board, BigUint::from(n + m - 2).pow(len as u32 - 1) * n * m);
        }
    }
}

/// Here the cells reach the table's clamp one after another, not all at once.
#[test]
fn an_uneven_board_is_exact_on_both_sides_of_the_clamp() {
    for len in 20..70 {
        let board: LetterBoard = case(&format!("2 9 2/AAAAZZZZZ/AAAAZZZAA/{}", "A".repeat(len)));
        assert_eq!(board.tuned_table(), Some(board.memo()));
    }
}

#[test]
fn the_largest_reach_does_not_overflow_a_limb() {
    let board: LetterBoard = case(&format!("101 101 50/{}{}", rows("A", 101, 101), "A".repeat(17)));
    assert_eq!(board.tuned_table(), Some(board.memo()));
}

#[test]
fn the_naive_solver_pays_for_every_path() {
    let board: LetterBoard = case("2 2 1/AA/AA/AAAAAAAAAA");
    assert_eq!(board.naive(&mut Steps::new(2047)), Err(OutOfSteps));
    assert_eq!(board.naive(&mut Steps::new(4092)).unwrap().to_string(), "2048");
}

#[test]
fn the_deepest_cases_fit_on_a_tiny_stack() {
    let deepest = || {
        all_answer::<LetterBoard>(&case(&format!("1 2 1/AB/{}", "AB".repeat(500))), 1);
        all_answer::<TorusWords>(&case(&format!("3 3 1/abx/xxx/xxx/{}", "ab".repeat(500))), 1);
        all_answer::<StoneBridges>(
            &case(&format!("{}/{}{}", "R".repeat(400), rows("R", 1, 2000), rows("S", 1, 2000))),
            0,
        );
        all_answer::<StoneBridges>(&case(&rows("R", 3, 400)), 2);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(deepest).unwrap().join().unwrap();
}

#[test]
fn a_case_shows_its_parts() {
    let board: LetterBoard = case("2 3 4/ABC/DEF/FED");
    assert_eq!(
        (board.rows(), board.reach(), board.word()),
        (vec![&b"ABC"[..], b"DEF"], 4, &b"FED"[..])
    );
    let torus: TorusWords = case("3 4 2/abcd/efgh/ijkl/a/bc");
    assert_eq!(
        (torus.rows()[2], torus.words()),
        (&b"ijkl"[..], &[b"a".to_vec(), b"bc".to_vec()][..])
    );
    let bridges: StoneBridges = case("R/IN/GS");
    assert_eq!((bridges.scroll(), bridges.bridges()), (&b"R"[..], [&b"IN"[..], b"GS"]));
    assert_eq!(
        format!("{board:?} {torus:?} {bridges:?}"),
        "2 3 4/ABC/DEF/FED 3 4 2/abcd/efgh/ijkl/a/bc R/IN/GS"
    );
}
