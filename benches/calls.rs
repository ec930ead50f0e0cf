//! Each library call and each engine, on tiny, full-size and ten-times-size inputs.

mod inputs;

use divan::Bencher;
use divan::counter::ItemsCount;
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{Detail, Engine, Problem, Steps, Test};
use fastrand::Rng;
use inputs::{board, bridges, torus};

const SIZES: [&str; 3] = ["tiny", "full", "tenfold"];

fn main() {
    divan::main();
}

/// Four letters make dense cases, which are the costly ones.
fn text<P: Problem>(size: &str) -> String {
    let (rng, size) =
        (&mut Rng::with_seed(1), SIZES.iter().position(|&name| name == size).unwrap());
    match P::NAME {
        LetterBoard::NAME => board(rng, 4, [4, 100, 317][size], [4, 80, 80][size], ""),
        TorusWords::NAME => torus(rng, 4, [3, 10, 10][size], [2, 1000, 10_000][size], 10_000),
        _ => bridges(rng, 4, [5, 100, 1000][size], [3, 20, 200][size]),
    }
}

fn case<P: Problem>(size: &str) -> P {
    dpcheck::parse(text::<P>(size).as_bytes()).unwrap()
}

#[divan::bench_group(max_time = 0.5)]
mod one_case {
    use super::*;

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn parse<P: Problem>(bencher: Bencher, size: &str) {
        let text = text::<P>(size);
        bencher.bench(|| dpcheck::parse::<P>(text.as_bytes()));
    }

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn naive_for_a_million_steps<P: Problem>(bencher: Bencher, size: &str) {
        let case = case::<P>(size);
        bencher.bench(|| case.naive(&mut Steps::new(1_000_000)));
    }

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn memo<P: Problem>(bencher: Bencher, size: &str) {
        let case = case::<P>(size);
        bencher.bench(|| case.memo());
    }

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn table<P: Problem>(bencher: Bencher, size: &str) {
        let case = case::<P>(size);
        bencher.bench(|| case.table());
    }

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn tuned_table<P: Problem>(bencher: Bencher, size: &str) {
        let case = case::<P>(size);
        bencher.bench(|| case.tuned_table());
    }

    #[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = SIZES)]
    fn picture<P: Problem>(bencher: Bencher, size: &str) {
        let case = case::<P>(size);
        bencher.bench(|| case.picture(Detail::Table));
    }
}

/// On all cores, with the fixed cases on top.
#[divan::bench(types = [LetterBoard, TorusWords, StoneBridges], args = [Engine::Proptest, Engine::Quickcheck, Engine::Arbitrary], sample_count = 1)]
fn verify<P: Problem>(bencher: Bencher, engine: Engine) {
    let cases = 200_000_u64;
    bencher
        .counter(ItemsCount::new(cases))
        .bench(|| Test::<P>::new().engine(engine).cases(cases).verify());
}
