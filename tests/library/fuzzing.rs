//! How a fuzzer's bytes become a case, and the corpus that each target starts from.

use std::{env, fs, iter};

use arbitrary::{Arbitrary, Unstructured};
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{FuzzCase, Problem, Random};
use fastrand::Rng;

use crate::for_each_problem;

for_each_problem!(
    the_fuzz_body_accepts_any_bytes,
    bytes_that_are_not_read_change_nothing,
    one_byte_mostly_changes_one_cell,
    a_fuzz_case_shows_as_the_judge_would_print_it,
);

fn decode<P: Problem>(bytes: &[u8]) -> P {
    Random::<P, true>::arbitrary(&mut Unstructured::new(bytes)).unwrap().0
}

fn random_bytes(len: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::with_seed(0);
    iter::repeat_with(move || (0..len).map(|_| rng.u8(..)).collect())
}

fn the_fuzz_body_accepts_any_bytes<P: Problem>() {
    for (len, bytes) in (0..120).cycle().zip(random_bytes(120)).take(3000) {
        dpcheck::fuzz::<P>(&bytes[..len]);
    }
}

fn bytes_that_are_not_read_change_nothing<P: Problem>() {
    for bytes in random_bytes(200).take(2000) {
        let unread = &mut Unstructured::new(&bytes);
        let case = Random::<P, true>::arbitrary(unread).unwrap().0;
        assert!(unread.len() >= 200 - 112, "the mutator would not reach every byte");
        assert_eq!(decode::<P>(&bytes[..bytes.len() - unread.len()]), case);
    }
}

fn one_byte_mostly_changes_one_cell<P: Problem>() {
    let (mut rng, mut changed, mut changed_little) = (Rng::with_seed(1), 0, 0);
    for mut bytes in random_bytes(112).take(5000) {
        let before = decode::<P>(&bytes).to_string();
        bytes[rng.usize(..112)] = rng.u8(..);
        let after = decode::<P>(&bytes).to_string();
        let letters = iter::zip(before.bytes(), after.bytes()).filter(|(a, b)| a != b).count();
        changed += usize::from(before != after);
        changed_little += usize::from(before.len() == after.len() && (1..=4).contains(&letters));
    }
    assert!(changed > 100 && changed_little * 2 > changed, "{changed_little} of {changed}");
}

fn a_fuzz_case_shows_as_the_judge_would_print_it<P: Problem>() {
    let shown =
        format!("{:#?}\n", FuzzCase::<P>::arbitrary(&mut Unstructured::new(b"ab")).unwrap());
    assert_eq!(shown, decode::<P>(b"ab").to_string());
}

#[test]
fn two_dozen_bytes_can_describe_a_full_size_case() {
    let mut cases = random_bytes(24).take(10_000).map(|bytes| decode::<LetterBoard>(&bytes));
    assert!(cases.any(|case| case.size() == 100 * 100 + 80));
}

/// After a change to a generator, `DPCHECK_RESEED=1 cargo test the_corpus` writes new seeds.
fn has_seed<P: Problem>(name: &str, is_wanted: impl Fn(&P) -> bool) {
    let folder = format!("{}/fuzz/corpus/{}", env!("CARGO_MANIFEST_DIR"), P::NAME);
    let path = format!("{folder}/seed-{name}");
    if env::var_os("DPCHECK_RESEED").is_some() {
        let mut fitting = random_bytes(112).filter(|bytes| is_wanted(&decode(bytes)));
        let smallest = fitting.by_ref().take(8).min_by_key(|bytes| decode::<P>(bytes).size());
        fs::create_dir_all(folder).and(fs::write(&path, smallest.unwrap())).unwrap();
    }
    assert!(is_wanted(&decode(&fs::read(&path).unwrap())), "{path}");
}

fn has_paths(case: &impl Problem) -> bool {
    !case.memo()[0].is_zero()
}

/// Whether the part of the rules that this fault leaves out decides the answer.
fn exposes<P: Problem>(fault: &str) -> impl Fn(&P) -> bool {
    let fault = P::FAULTS.iter().find(|known| known.name == fault).unwrap();
    |case| {
        let answer = case.memo();
        case.within_judge_limits(&answer) && (fault.run)(case) != Ok(answer.to_string())
    }
}

#[test]
fn the_corpus_starts_each_target_at_the_edges() {
    has_seed::<LetterBoard>("k-5", exposes("reach-at-most-four"));
    has_seed("80-letters", |case: &LetterBoard| case.word().len() == 80 && has_paths(case));
    has_seed("full-size", |case: &LetterBoard| case.size() == 100 * 100 + 80 && has_paths(case));
    has_seed::<TorusWords>("wrap-side", exposes("no-wrap-top"));
    has_seed::<TorusWords>("wrap-corner", exposes("no-wrap-corners"));
    has_seed("80-letters", |case: &TorusWords| case.words()[0].len() == 80 && has_paths(case));
    has_seed::<StoneBridges>("long-jump", exposes("jump-at-most-64"));
    has_seed("20-letters", |case: &StoneBridges| case.scroll().len() == 20 && has_paths(case));
}
