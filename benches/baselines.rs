//! The tables against textbook C++ memos, side by side. Needs `g++`.

mod inputs;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use dpcheck::{Answer, Count, Problem};
use fastrand::Rng;
use inputs::{board, bridges, torus};

/// Each side gets this many turns, and its median counts.
const TURNS: usize = 15;
const TURN: Duration = Duration::from_millis(30);
/// Cases in rotation, so that the branch predictor cannot learn one by heart.
const CASES: usize = 16;

fn main() {
    // `cargo test --all-targets` starts benchmarks too, without this flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    println!("{:48} {:>12} {:>12} {:>7}", "", "C++ memo", "table", "ratio");

    let race = Race::<LetterBoard>::new(scratch.path());
    for letters in 1..=4 {
        race.whole_process(&format!("dead end, {letters} letters"), |rng| {
            board(rng, letters, 100, 80, "Z")
        });
    }
    race.whole_process("largest answer", |rng| board(rng, 1, 100, 80, ""));
    for letters in [1, 4, 16, 26] {
        race.in_process(&format!("{letters} letters"), |rng| board(rng, letters, 100, 80, ""));
    }

    let race = Race::<TorusWords>::new(scratch.path());
    for (letters, distinct) in [(26, 1000), (4, 1000), (26, 10), (4, 10), (1, 1)] {
        let name = format!("{letters} letters, {distinct} distinct");
        race.in_process(&name, |rng| torus(rng, letters, 10, 1000, distinct));
    }

    let race = Race::<StoneBridges>::new(scratch.path());
    for letters in [1, 2, 5] {
        race.in_process(&format!("{letters} letters"), |rng| bridges(rng, letters, 100, 20));
    }
}

struct Race<P> {
    baseline: PathBuf,
    input: PathBuf,
    problem: std::marker::PhantomData<P>,
}

impl<P: Problem> Race<P> {
    fn new(scratch: &Path) -> Self {
        let (baseline, input) = (scratch.join(P::NAME), scratch.join("input"));
        let source = format!("{}/benches/baselines/{}.cpp", env!("CARGO_MANIFEST_DIR"), P::NAME);
        assert!(
            Command::new("g++")
                .args(["-O2", "-w", &source, "-o"])
                .arg(&baseline)
                .status()
                .unwrap()
                .success()
        );
        Self { baseline, input, problem: std::marker::PhantomData }
    }

    fn whole_process(&self, name: &str, make: impl Fn(&mut Rng) -> String) {
        self.confirm(&make(&mut Rng::new()));
        let timed = |command: &mut Command| {
            let start = Instant::now();
            self.output(command);
            start.elapsed().as_secs_f64()
        };
        let ours = || timed(Command::new(env!("CARGO_BIN_EXE_dpcheck")).args(["solve", P::NAME]));
        report::<P>(
            &format!("{name}, whole process"),
            || timed(&mut Command::new(&self.baseline)),
            ours,
        );
    }

    fn in_process(&self, name: &str, make: impl Fn(&mut Rng) -> String) {
        let texts: Vec<_> = (0..CASES).map(|_| make(&mut Rng::new())).collect();
        let cases: Vec<P> = texts.iter().map(|text| self.confirm(text)).collect();
        fs::write(&self.input, texts.concat()).unwrap();
        let theirs = || {
            let nanoseconds =
                self.output(Command::new(&self.baseline).arg(TURN.as_millis().to_string()));
            nanoseconds.trim().parse::<f64>().unwrap() / 1e9
        };
        let ours = || {
            let (start, mut solved) = (Instant::now(), 0);
            while start.elapsed() < TURN {
                cases.iter().for_each(|case| drop(black_box(fastest(case))));
                solved += CASES;
            }
            start.elapsed().as_secs_f64() / solved as f64
        };
        report::<P>(name, theirs, ours);
    }

    /// A race means nothing unless both sides get the same answer, as far as 32 bits go.
    fn confirm(&self, text: &str) -> P {
        fs::write(&self.input, text).unwrap();
        let case: P = dpcheck::parse(text.as_bytes()).unwrap();
        let wrapped = |count: &Count| {
            let digits =
                count.to_string().into_bytes().into_iter().map(|digit| u32::from(digit - b'0'));
            format!(
                "{}\n",
                digits.fold(0_u32, |high, digit| high.wrapping_mul(10).wrapping_add(digit))
            )
        };
        assert_eq!(
            self.output(&mut Command::new(&self.baseline)),
            fastest(&case).iter().map(wrapped).collect::<String>()
        );
        case
    }

    fn output(&self, command: &mut Command) -> String {
        let output = command.stdin(fs::File::open(&self.input).unwrap()).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }
}

fn fastest(case: &impl Problem) -> Answer {
    case.tuned_table().unwrap_or_else(|| case.table())
}

fn report<P: Problem>(name: &str, theirs: impl Fn() -> f64, ours: impl Fn() -> f64) {
    let (theirs, ours): (Vec<_>, Vec<_>) = (0..TURNS).map(|_| (theirs(), ours())).unzip();
    let [theirs, ours] = [theirs, ours].map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[TURNS / 2] * 1e6
    });
    println!(
        "{:48} {theirs:9.1} µs {ours:9.1} µs {:6.1}×",
        format!("{}: {name}", P::NAME),
        theirs / ours
    );
}
