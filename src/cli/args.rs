//! The arguments of each command.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum, value_parser};

use itertools::Itertools;

use super::console::as_argument;
use super::registry::Registry;
use crate::task::engines::Engine;
use crate::task::{ToolChoice, ToolKind};
use crate::text::grouped;

const REGRESSIONS: &str = "regressions";
const EXIT_CODES: &str = "Exit codes: 0 nothing wrong; 1 a counterexample, or an edge case left uncovered; \
                          2 bad usage, bad input, or a program that does not build; 3 too little was compared.";

/// In each example, `{bin}` and `{problem}` stand for this binary and its first problem.
#[derive(Subcommand)]
pub enum Command {
    /// Cross-check the solvers or references, and show which edge cases were covered
    #[command(after_help = "Example:\n  {bin} verify {problem} --engine quickcheck --seed 7")]
    Verify(Verify),
    /// Test your own solution, and shrink the input that breaks it
    #[command(
        after_help = "Examples:\n  {bin} check {problem} Main.java\n  {bin} check {problem} -- ./my-solution\n  {bin} check lis.problem mine.cpp --reference brute.py\n  {bin} check lis.problem submissions/"
    )]
    Check(Check),
    /// Print the answers, and nothing else
    #[command(after_help = "Example:\n  {bin} solve {problem} case.in --solver memo")]
    Solve(Solve),
    /// Show a case with its values named, or its paths and its table drawn
    ///
    /// A saved case needs no PROBLEM.
    #[command(
        after_help = "Examples:\n  {bin} explain {problem} case.in\n  {bin} explain regressions/{problem}/case.in"
    )]
    Explain(Case),
    /// Rerun saved cases and fuzzer artifacts
    #[command(after_help = "Example:\n  {bin} replay fuzz/artifacts/{problem}")]
    Replay(Replay),
    /// List the known faults, and how quickly each engine catches each
    ///
    /// Each engine works alone here, with no saved or fixed case to help.
    #[command(after_help = "Example:\n  {bin} faults {problem} --seeds 20")]
    Faults(Faults),
    /// Write a test set as NAME.in and NAME.out, or as a problem package
    #[command(after_help = "Example:\n  {bin} gen {problem} --out tests")]
    Gen(Gen),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <({bin} completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Search {
    /// Repeat the run that printed this seed [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Random cases for each problem; any fixed ones come on top
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    /// Keep searching this long; shrinking a failure may take 4 s more
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub jobs: Option<u8>,
}

#[derive(Args, Clone, Default)]
pub struct Programs {
    /// For a description: a solution to trust, in place of those that it names
    #[arg(long = "reference", value_name = "FILE")]
    pub references: Vec<PathBuf>,
    /// Compile every program of its language with this, such as "clang++ -std=c++20"
    #[arg(long, value_name = "COMMAND")]
    pub compiler: Vec<String>,
    /// Run every program of its language with this, such as pypy3
    #[arg(long, value_name = "COMMAND")]
    pub interpreter: Vec<String>,
    /// A compiler for one file, or for the solution, reference, checker, validator or generator
    #[arg(long, num_args = 2, value_names = ["PROGRAM", "COMMAND"])]
    pub compiler_for: Vec<String>,
    /// An interpreter, likewise
    #[arg(long, num_args = 2, value_names = ["PROGRAM", "COMMAND"])]
    pub interpreter_for: Vec<String>,
}

#[derive(Args)]
pub struct Reporting {
    /// Where cases are saved, and read from
    #[arg(long, value_name = "DIR", default_value = REGRESSIONS)]
    pub regressions: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Say all that is known, however long that is
    #[arg(long, short)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    pub programs: Programs,
    /// Paths of descriptions or packages, or built-in problems [default: all that are built in]
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Use only this engine [default: all]
    #[arg(long, value_name = "E")]
    pub engine: Option<Engine>,
    /// Swap in a known fault, to watch it being caught
    #[arg(long, value_name = "FAULT")]
    pub inject: Option<String>,
    /// Report the first failure as it is, and save nothing
    #[arg(long)]
    pub no_shrink: bool,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct Check {
    /// The path of a description or a package, or a built-in problem
    pub problem: String,
    #[command(flatten)]
    pub programs: Programs,
    /// A Python, C, C++, Java, Kotlin, Go, Rust, JavaScript or TypeScript file; or several, or a folder
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,
    /// Any program that reads a case on stdin; it runs in the current folder
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// CPU time for one case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one case [default: likewise]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..1 << 20))]
    pub memory_limit: Option<u64>,
    /// Output for one case, on stdout and on stderr each [default: 32]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=1024))]
    pub output_limit: Option<u64>,
    /// Start the program afresh for every case
    #[arg(long)]
    pub cold: bool,
    /// Run just this test, or this folder of NAME.in with NAME.out or NAME.ans
    #[arg(long, value_name = "PATH")]
    pub only: Option<PathBuf>,
    /// Report the first failure as it is, and save nothing
    #[arg(long)]
    pub no_shrink: bool,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args, Clone)]
pub struct Case {
    /// The path of a description or a package, or a built-in problem
    pub problem: String,
    #[command(flatten)]
    pub programs: Programs,
    /// A case in the judge's format [default: stdin]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub case: Case,
    /// `tuned` is the table at its fastest
    #[arg(long, default_value = "tuned", value_parser = ["naive", "memo", "table", "tuned"])]
    pub solver: String,
}

#[derive(Args)]
pub struct Replay {
    /// Files, folders or fuzzer artifacts [default: the regressions folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Swap in a known fault
    #[arg(long, value_name = "FAULT")]
    pub inject: Option<String>,
    /// A description, or the problem of files that are not in a folder named after it
    #[arg(long)]
    pub problem: Option<String>,
    #[command(flatten)]
    pub programs: Programs,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct Faults {
    /// [default: all]
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Use only this engine [default: all]
    #[arg(long, value_name = "E")]
    pub engine: Option<Engine>,
    /// Take medians over this many seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub seeds: u64,
    #[command(flatten)]
    pub search: Search,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Gen {
    /// The path of a description or a package, or a built-in problem
    pub problem: String,
    #[command(flatten)]
    pub programs: Programs,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[arg(long, value_name = "F", default_value = "flat")]
    pub format: Format,
    /// Add the counterexamples that are saved there
    #[arg(long, value_name = "DIR")]
    pub regressions: Option<PathBuf>,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Random cases; the fixed ones come on top [default: enough for about 50 in all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=100_000))]
    pub cases: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// NAME.in and NAME.out
    Flat,
    /// problem.yaml, data/sample and data/secret, for Kattis and DOMjudge
    Package,
}

impl Programs {
    pub fn tools(&self) -> Vec<ToolChoice> {
        let mut tools = Vec::new();
        for (kind, general, aimed) in [
            (ToolKind::Compiler, &self.compiler, &self.compiler_for),
            (ToolKind::Interpreter, &self.interpreter, &self.interpreter_for),
        ] {
            let general = general.iter().map(|command| (None, command));
            let aimed = aimed.iter().tuples().map(|(program, it)| (Some(program.clone()), it));
            tools.extend(general.chain(aimed).map(|(program, command)| ToolChoice {
                kind,
                program,
                command: command.clone(),
                folder: PathBuf::new(),
            }));
        }
        tools
    }

    /// The same options again, for a command that is offered.
    pub fn to_words(&self) -> Vec<OsString> {
        let mut words = Vec::new();
        for reference in &self.references {
            words.extend(["--reference".into(), as_argument(reference)]);
        }
        for ToolChoice { kind, program, command, .. } in self.tools() {
            let flag = format!("--{kind}{}", if program.is_some() { "-for" } else { "" });
            words.extend([flag].into_iter().chain(program).chain([command]).map(OsString::from));
        }
        words
    }
}

impl Reporting {
    /// What another command needs in order to know a saved case for one.
    pub fn to_words(&self) -> Vec<OsString> {
        let words = ["--regressions".into(), as_argument(&self.regressions)];
        if self.regressions.as_os_str() == REGRESSIONS { Vec::new() } else { words.into() }
    }
}

/// The arguments, told the names of this binary's problems.
pub fn definition(bin: &'static str, problems: &Registry) -> clap::Command {
    let first = &problems.built_in().first().expect("a Cli has at least one problem").name;
    let names =
        problems.built_in().iter().map(|task| PossibleValue::new(&task.name).aliases(&task.alias));
    let names = ProblemParser(names.collect());
    let offer_names = |arg: clap::Arg| match arg.get_id().as_str() {
        "problem" | "problems" => arg.value_parser(names.clone()),
        _ => arg,
    };
    Command::augment_subcommands(clap::Command::new(bin))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .long_about(None)
        .after_help(EXIT_CODES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .mut_subcommands(|command| {
            let example = command.get_after_help().map_or_default(ToString::to_string);
            let example = example.replace("{bin}", bin).replace("{problem}", first);
            command.after_help(example).mut_args(offer_names)
        })
}

/// Offers the built-in names to help and completions, and takes a description's path as well.
#[derive(Clone)]
struct ProblemParser(Vec<PossibleValue>);

impl TypedValueParser for ProblemParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned()))
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    const MAX_SECONDS: u32 = 100_000_000;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > MAX_SECONDS.into() => {
            Err(format!("expected at most {} seconds", grouped(MAX_SECONDS.into())))
        }
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0".into()),
    }
}

fn jobs(text: &str) -> Result<u8, String> {
    let jobs = text.parse().ok().filter(|&jobs| jobs > 0);
    jobs.ok_or_else(|| format!("expected a number of threads from 1 to {}", u8::MAX))
}
