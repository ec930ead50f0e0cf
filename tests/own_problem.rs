//! The command line of a crate whose own solvers are broken. With `AS_CLI` set, this is its binary.

use std::process::{Command, ExitCode, Output};
use std::{env, fmt};

use dpcheck::{Answer, Draw, Input, InputError, OutOfSteps, Problem, Steps};
use libtest_mimic::{Arguments, Failed, Trial};

/// Says a word back. Its table is wrong on "Aa", unless `AS_CLI` is `right`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Echo(String);

impl fmt::Display for Echo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0)
    }
}

impl Problem for Echo {
    const NAME: &str = "echo";

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        Ok(Self(String::from_utf8(input.word("the word", b"Aa", 1..=2)?).unwrap()))
    }

    fn naive(&self, _: &mut Steps) -> Result<Answer, OutOfSteps> {
        Ok(self.memo())
    }

    fn memo(&self) -> Answer {
        self.0.as_str().into()
    }

    fn table(&self) -> Answer {
        if self.0 == "Aa" && env::var("AS_CLI").unwrap() != "right" {
            "AA".into()
        } else {
            self.memo()
        }
    }

    fn generate(draw: &mut Draw) -> Self {
        Self(draw.choose(&["a", "A", "aA", "Aa"]).into())
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }
}

fn cli(table: &str, line: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).arg(env::current_exe().unwrap());
    shell.env("AS_CLI", table).current_dir(&folder).output().unwrap()
}

fn a_broken_solver_is_exit_code_2_and_never_the_programs_verdict() -> Result<(), Failed> {
    let ran = cli("wrong", r#""$0" check echo --json -- cat"#);
    let said = String::from_utf8(ran.stderr)?;
    assert_eq!((ran.status.code(), &ran.stdout[..]), (Some(2), &b""[..]), "{said}");
    assert!(said.contains("own solvers are at fault"), "{said}");
    assert!(said.contains("the table solver disagrees"), "{said}");
    Ok(())
}

fn words_keep_their_case_and_are_not_said_to_have_paths() -> Result<(), Failed> {
    let ran = cli("right", r#"echo aA | "$0" solve echo && "$0" verify --cases 100"#);
    let said = String::from_utf8(ran.stdout)?;
    assert!(ran.status.success() && said.starts_with("aA\n") && !said.contains("path"), "{said}");
    Ok(())
}

fn main() -> ExitCode {
    if env::var_os("AS_CLI").is_some() {
        return dpcheck::Cli::new("echo").problem::<Echo>().run();
    }
    macro_rules! trials {
        ($($test:ident),*) => { vec![$(Trial::test(stringify!($test), $test)),*] };
    }
    let trials = trials![
        a_broken_solver_is_exit_code_2_and_never_the_programs_verdict,
        words_keep_their_case_and_are_not_said_to_have_paths
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
