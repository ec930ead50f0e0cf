//! The parsers, on files as people save them and on files that are wrong.

use std::io::Read;

use dpcheck::Problem;
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};

use crate::broken_solvers::Double;
use crate::{case, for_each_problem};

for_each_problem!(a_file_reads_the_same_however_it_was_saved, damaged_samples_never_panic);

fn a_file_reads_the_same_however_it_was_saved<P: Problem>() {
    let clean = P::SAMPLES[0].0;
    let spaced: String =
        clean.chars().flat_map(|c| [Some(c), c.is_alphabetic().then_some(' ')]).flatten().collect();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        format!("\n \n{}", clean.replace('\n', "\n\n")),
        clean.replace(' ', "\t").replace('\n', " \t\n "),
        spaced.replace(' ', "\u{a0}"),
        spaced,
        clean.to_lowercase(),
        clean.to_uppercase(),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(
            dpcheck::parse::<P>(&bytes[..]).unwrap(),
            case(clean),
            "{}",
            bytes.escape_ascii()
        );
    }
}

/// The body of the `parsers` fuzz target.
fn damaged_samples_never_panic<P: Problem>() {
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..3000 {
        let mut bytes = P::SAMPLES[0].0.as_bytes().to_vec();
        let at = rng.usize(..bytes.len());
        let noise = [rng.u8(..), *rng.choice(b"\n\r 019aAR").unwrap()];
        bytes.splice(at..at + rng.usize(..2), noise[rng.usize(..=2)..].to_vec());
        dpcheck::fuzz_parser::<P>(&bytes);
    }
}

#[track_caller]
fn refused<P: Problem>(text: &str, message: &str) {
    let error = dpcheck::parse::<P>(text.replace('/', "\n").as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn an_error_has_the_line_what_was_expected_and_what_was_found() {
    let board = refused::<LetterBoard>;
    board("", "line 1: expected a line with N M K, found the end of the input");
    board("Input/1 1 1/A/A", r#"line 1: expected a line with N M K, found "Input""#);
    board("1 1 1 1/A/A", r#"line 1: expected a line with N M K, found "1 1 1 1""#);
    board("1 1 0/A/A", r#"line 1: expected K to be 1 to 50, found "0""#);
    board("1 -1 1/A/A", r#"line 1: expected M to be 1 to 1000, found "-1""#);
    board("2 2 1/AB/C/A", r#"line 3: expected row 2 of 2, with 2 letters, found 1 in "C""#);
    board("1 1 1/AB/A", r#"line 2: expected row 1 of 1, with 1 letter, found 2 in "AB""#);
    board(
        "1 2 1/A1/A",
        r#"line 2: expected row 1 of 1, in the letters ABCDEFGHIJKLMNOPQRSTUVWXYZ, found '1' in "A1""#,
    );
    board("1 1 1/A/", "line 3: expected the word, found the end of the input");
    board("1 1 1/A/A/B", r#"line 4: expected the end of the input, found "B""#);
    refused::<TorusWords>("2 3 1/aaa/aaa/a", r#"line 1: expected N to be 3 to 100, found "2""#);
    refused::<TorusWords>(
        "3 3 2/aaa/aaa/aaa/aa bb",
        r#"line 5: expected word 1 of 2, alone on its line, found "aa bb""#,
    );
    refused::<StoneBridges>(
        "R/RG/RGS",
        "line 3: expected an equally long angel bridge, with 2 letters, found 3",
    );
    refused::<StoneBridges>(
        "Ré/R/R",
        "line 1: expected the scroll, in the letters GINRS, found 'é'",
    );
    refused::<StoneBridges>(
        &format!("R/R/R/{}", "é".repeat(41)),
        &format!("line 4: expected the end of the input, found \"{}\"…", "é".repeat(40)),
    );
}

#[test]
fn a_list_has_exactly_the_numbers_asked_for() {
    assert_eq!(case::<Double<'-'>>("07"), Double(7));
    refused::<Double<'-'>>("7 7", r#"line 1: expected a line with 1 × N, found "7 7""#);
    refused::<Double<'-'>>("100", r#"line 1: expected N to be 0 to 99, found "100""#);
}

#[test]
fn lines_are_counted_as_an_editor_counts_them() {
    for end in ["\n", "\r\n", "\r"] {
        refused::<StoneBridges>(&["", "R", "", " ", "R", "?"].join(end), "line 6:");
    }
    refused::<StoneBridges>("R\r \n\n\r\rR\rR\n?", "line 8:");
}

#[test]
fn the_solver_limits_are_exact() {
    let board = |n: usize, m, len| {
        format!("{n} {m} 1/{}{}", ("A".repeat(m) + "/").repeat(n), "A".repeat(len))
    };
    case::<LetterBoard>(&board(1000, 1000, 16));
    refused::<LetterBoard>(
        &board(1000, 1000, 17),
        "line 1002: expected the word, with 1 to 16 letters",
    );
    refused::<LetterBoard>(&board(1, 1, 1001), "line 3: expected the word, with 1 to 1000 letters");

    let torus = |more| {
        format!(
            "100 100 51/{}{}{more}",
            ("a".repeat(100) + "/").repeat(100),
            ("a".repeat(999) + "/").repeat(50)
        )
    };
    case::<TorusWords>(&torus("a".repeat(50)));
    refused::<TorusWords>(
        &torus("a".repeat(51)),
        "line 152: expected at most 50000 letters in all words",
    );
    refused::<StoneBridges>(
        &format!("R/{}", "R".repeat(2001)),
        "line 2: expected the devil bridge, with 1 to 2000",
    );
}

#[test]
fn reading_stops_at_a_bad_header_or_at_the_size_limit() {
    let endless = |start: &'static str, byte| {
        dpcheck::parse::<LetterBoard>(start.as_bytes().chain(std::io::repeat(byte)))
    };
    assert!(
        endless("99999999999999999999 1 1\n", b'A')
            .unwrap_err()
            .to_string()
            .contains("expected N to be")
    );
    assert!(endless("1 1 1\nA\nA\n", b' ').unwrap_err().to_string().contains("less than 16 MiB"));
}

#[test]
fn the_judges_limits_are_exact() {
    fn within<P: Problem>(text: &str, answer: u64) -> bool {
        case::<P>(text).within_judge_limits(&answer.into())
    }
    let grid = |n: usize, m, k| format!("{n} {m} {k}/{}", ("A".repeat(m) + "/").repeat(n));
    for (n, m, k, len, allowed) in [
        (100, 100, 5, 80, true),
        (101, 1, 1, 1, false),
        (1, 101, 1, 1, false),
        (1, 1, 6, 1, false),
        (1, 1, 1, 81, false),
    ] {
        assert_eq!(within::<LetterBoard>(&(grid(n, m, k) + &"A".repeat(len)), 0), allowed);
    }
    for (n, m, k, len, allowed) in [
        (10, 10, 1000, 5, true),
        (11, 3, 1, 1, false),
        (3, 11, 1, 1, false),
        (3, 3, 1001, 1, false),
        (3, 3, 1, 6, false),
    ] {
        assert_eq!(
            within::<TorusWords>(&(grid(n, m, k) + &("a".repeat(len) + "/").repeat(k)), 0),
            allowed
        );
    }
    for (n, len, allowed) in [(100, 20, true), (101, 1, false), (1, 21, false)] {
        assert_eq!(
            within::<StoneBridges>(&format!("{}/{1}/{1}", "R".repeat(len), "R".repeat(n)), 0),
            allowed
        );
    }
    for (answer, allowed) in [((1 << 31) - 1, true), (1 << 31, false)] {
        assert_eq!(
            [within::<LetterBoard>("1 1 1/A/A", answer), within::<StoneBridges>("R/R/R", answer)],
            [allowed; 2]
        );
    }
}
