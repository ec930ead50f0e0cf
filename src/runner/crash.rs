//! What a crash was, in a few words, from what the program's runtime said of it.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::LazyLock;

use nix::sys::signal::Signal;
use regex::Regex;

use crate::text::cropped;

/// Each captures `what`, and may capture `why`. The first pattern that matches anywhere counts.
const REPORTS: [&str; 7] = [
    r#"(?m)^Exception in thread "[^"]*" (?:[\w$]+\.)*(?<what>[\w$]+)(?:: (?<why>.*))?"#,
    r"(?m)^terminat.* (?:instance of '|exception of type )(?:std::)?(?<what>\w+)",
    r"(?m)(?<what>Assertion) (?<why>.* failed)",
    r"(?m)^thread '.* (?<what>panic)ked at .*:\n(?<why>.*)",
    r"(?m)^(?<what>panic|fatal error): (?:runtime error: )?(?<why>.*)",
    // Python ends with the exception that was not handled.
    r"(?s)Traceback \(most recent call last\).*\n(?:\w+\.)*(?<what>[A-Z]\w+)(?:: (?<why>[^\n]*))?\n?\z",
    r"(?m)^(?:Uncaught )?(?<what>\w*Error)(?: \[\w+\])?: (?<why>.*)",
];
const MAX_DETAIL: usize = 60;

static PATTERNS: LazyLock<[Regex; REPORTS.len()]> =
    LazyLock::new(|| REPORTS.map(|report| Regex::new(report).expect("it is valid")));

/// `file` is the name, without its folder, of the source that was built.
pub fn describe(status: ExitStatus, stderr: &str, file: Option<&str>) -> String {
    let Some(report) = PATTERNS.iter().find_map(|pattern| pattern.captures(stderr)) else {
        return by_status(status);
    };
    let line = file.and_then(|file| users_line(stderr, file));
    let line = line.map_or_default(|line| format!(" at line {line}"));
    let why =
        report.name("why").map(|why| format!(": {}", cropped(why.as_str().trim(), MAX_DETAIL)));
    format!("{}{line}{}", &report["what"], why.unwrap_or_default())
}

/// The innermost: Python lists it last, and the others first.
fn users_line<'a>(stderr: &'a str, file: &str) -> Option<&'a str> {
    let file = regex::escape(file);
    let place = Regex::new(&format!(r#"(?s)(?:.*/{file}", line |[/(]{file}:)(\d+)"#)).ok()?;
    Some(place.captures(stderr)?.get(1)?.as_str())
}

fn by_status(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(|number| Signal::try_from(number).ok())) {
        (Some(code), _) => format!("it ended with exit code {code}"),
        (_, Some(Signal::SIGSEGV)) => "segmentation fault (SIGSEGV)".into(),
        (_, Some(Signal::SIGFPE)) => "division by zero, or the like (SIGFPE)".into(),
        (_, Some(signal)) => format!("it was ended by {signal}"),
        (None, None) => format!("it ended with {status}"),
    }
}
