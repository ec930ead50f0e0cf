//! Running cases on a build with sanitizers. A judge would not, so findings are only warnings.

use regex::Regex;

use super::limits::RunLimits;
use super::process::{End, Feed, Launch, Pool, Run, Start};
use super::program::Program;
use crate::error::Result;
use crate::task::{Case, Deadline};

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
    pub input: String,
}

/// `None` for a language without sanitizers.
pub fn run(program: &Program, cases: &[Case], deadline: Deadline) -> Result<Option<Sanitized>> {
    let Program { built, limits, .. } = program;
    let mut sanitized = Sanitized { wanted: cases.len(), ..Sanitized::default() };
    let (cpu, memory) = (limits.cpu * 5, limits.memory * 8);
    let limits = RunLimits { cpu, passing_cpu: cpu, memory, ..*limits };
    let (Some(launch), Some(source)) =
        (Launch::new(built, Start::Sanitized, limits), &built.source)
    else {
        return Ok((!built.language.sanitizers.is_empty()).then_some(sanitized));
    };
    let pool = Pool::new(launch);
    let cancelled = || deadline.has_passed();

    let text = std::fs::read_to_string(&source.copy)?;
    let name = regex::escape(&source.copy.file_name().unwrap_or_default().to_string_lossy());
    let place = Regex::new(&format!(r"{name}:(\d+)")).expect("it is valid");
    // An address report names its kind in its summary, which comes after the stack trace.
    let report_pattern =
        r"runtime error: (.*)|ERROR: AddressSanitizer(?s:.*?)SUMMARY: AddressSanitizer: (\S+)";
    let report_pattern = Regex::new(report_pattern).expect("it is valid");

    for input in cases.iter().map(Case::to_string).take_while(|_| !cancelled()) {
        let Run { end, stderr: report, .. } = pool.run(Feed::stdin(&input), limits, &cancelled)?;
        // A sanitizer that cannot start also exits, with an error and no finding.
        let clean_exit = matches!(end, End::Exited(status) if status.success());
        sanitized.finished += usize::from(clean_exit || report_pattern.is_match(&report));
        for found in report_pattern.captures_iter(&report) {
            let (whole, [message]) = (found.get(0).expect("it matched"), found.extract().1);
            // The first mention of the program's own file, from the start of the report's first line.
            let start = report[..whole.start()].rfind('\n').unwrap_or(0);
            let line = place.captures(&report[start..]).and_then(|place| place[1].parse().ok());
            if sanitized.findings.iter().all(|known| known.line != line) {
                let code = line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
                let (message, code) = (message.into(), code.unwrap_or_default().trim().into());
                sanitized.findings.push(Finding { message, line, code, input: input.clone() });
            }
        }
    }
    Ok(Some(sanitized))
}
