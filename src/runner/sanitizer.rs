//! Running cases on a build with checks: sanitizers, libstdc++'s assertions, or Rust's for overflow.
//! A judge has none, so findings are only warnings.

use std::fs;
use std::sync::LazyLock;

use regex::Regex;

use super::limits::RunLimits;
use super::process::{End, Feed, Launch, Pool, Run, Start};
use super::program::Program;
use crate::error::Result;
use crate::task::{Case, Deadline};

/// Each kind of report has one group, for its message. An address report names its kind in its
/// summary, which comes after the stack trace.
static REPORT: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"runtime error: (.*)",
        r"Assertion '(?<library>.*)' failed",
        r"ERROR: AddressSanitizer(?s:.*?)SUMMARY: AddressSanitizer: (\S+)",
        r"panicked at .*\n(attempt to .* with overflow)",
    ];
    Regex::new(&kinds.join("|")).expect("it is valid")
});
/// What the address sanitizer calls any abort, the program's own `assert` included.
const ABORT: &str = "ABRT";

#[derive(Debug, Default)]
pub struct Sanitized {
    /// Cases that ran to their end or to a finding, of those that were wanted.
    pub finished: usize,
    pub wanted: usize,
    /// One for each source line, with the first input that shows it.
    pub findings: Vec<Finding>,
}

#[derive(Debug)]
pub struct Finding {
    pub message: String,
    pub line: Option<usize>,
    pub code: String,
    /// `None` if it is the compiler's.
    pub case: Option<Case>,
}

/// `None` for a language without such a build.
pub fn run(program: &Program, cases: &[Case], deadline: Deadline) -> Result<Option<Sanitized>> {
    let Program { built, limits, .. } = program;
    let mut sanitized = Sanitized { wanted: cases.len(), ..Sanitized::default() };
    let (cpu, memory) = (limits.cpu * 5, limits.memory * 8);
    let limits = RunLimits { cpu, passing_cpu: cpu, memory, ..*limits };
    let (Some(launch), Some(lines)) =
        (Launch::new(built, Start::Sanitized, limits), Lines::of(program))
    else {
        return Ok((!built.language.sanitizers.is_empty()).then_some(sanitized));
    };
    let (pool, cancelled) = (Pool::new(launch), || deadline.has_passed());

    for case in cases.iter().take_while(|_| !cancelled()) {
        let input = case.to_string();
        let Run { end, stderr: report, .. } = pool.run(Feed::stdin(&input), limits, &cancelled)?;
        // A sanitizer that cannot start also exits, with an error and no finding.
        let clean_exit = matches!(end, End::Exited(status) if status.success());
        sanitized.finished += usize::from(clean_exit || REPORT.is_match(&report));
        for found in REPORT.captures_iter(&report) {
            let message = match (found.name("library"), found.extract().1) {
                (_, [ABORT]) => continue,
                (Some(_), [check]) => {
                    format!("a misuse of the standard library, where `{check}` must hold")
                }
                (None, [message]) => message.into(),
            };
            let start = report[..found.get_match().start()].rfind('\n').unwrap_or(0);
            let finding = lines.finding(message, &report[start..], Some(case));
            if sanitized.findings.iter().all(|known| known.line != finding.line) {
                sanitized.findings.push(finding);
            }
        }
    }
    Ok(Some(sanitized))
}

/// The first variable that the compiler saw being read before it was set. It may be wrong about that.
pub fn unset_variable(program: &Program) -> Option<Finding> {
    let (lines, warnings) = (Lines::of(program)?, program.built.warnings());
    let pattern =
        r"warning: (?:variable )?['‘]([A-Za-z]\w*)['’] (?:is|may be) (?:used )?uninitialized";
    let pattern = Regex::new(pattern).expect("it is valid");
    warnings.lines().find_map(|warning| {
        let message = format!("`{}` may be read before it is set", &pattern.captures(warning)?[1]);
        Some(lines.finding(message, warning, None))
    })
}

/// A program's source, for finding the line that a report is about.
struct Lines {
    text: String,
    place: Regex,
}

impl Lines {
    fn of(program: &Program) -> Option<Self> {
        let copy = &program.built.source.as_ref()?.copy;
        let name = regex::escape(&copy.file_name()?.to_string_lossy());
        let place = Regex::new(&format!(r"{name}:(\d+)")).expect("it is valid");
        Some(Self { text: fs::read_to_string(copy).ok()?, place })
    }

    /// At the report's first mention of the program's own file.
    fn finding(&self, message: String, report: &str, case: Option<&Case>) -> Finding {
        let line: Option<usize> = self.place.captures(report).and_then(|it| it[1].parse().ok());
        let code = line.and_then(|line| self.text.lines().nth(line.checked_sub(1)?));
        Finding { message, line, code: code.unwrap_or_default().trim().into(), case: case.cloned() }
    }
}
