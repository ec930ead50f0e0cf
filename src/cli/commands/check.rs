//! `check`: test somebody's program, and say what the verdict means.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::replay::as_argument;
use crate::cli::args::Check;
use crate::cli::console::{
    BAD, BOLD, GOOD, Output, Progress, Status, WARNING, catch_interrupts, command_line, styled,
};
use crate::cli::registry::Registry;
use crate::cli::{json, summary};
use crate::harness::search::{Quota, Settings};
use crate::harness::text::{block, counted, escaped, grouped, quoted};
use crate::harness::{Error, Result};
use crate::problem::Limits;
use crate::runner::check::{Checked, Request};
use crate::runner::{MIB, Overrides, Sanitized, Target, Tools};

/// By default a program gets as many tiny and random cases as it can do in these times.
const TINY_TIME: Duration = Duration::from_millis(700);
const RANDOM_TIME: Duration = Duration::from_secs(2);
const OUTPUT_LIMIT_MB: u64 = 32;
/// A pass that needs more than this share of the time limit is called borderline.
const CLOSE_CALL: f64 = 0.8;

pub fn run(registry: &Registry, args: &Check) -> Result<Output> {
    let problem = registry.get(&args.problem);
    let (progress, interrupted) = (Progress::start(), &catch_interrupts(false)?);
    let progress = &|phase: &str, cases| progress.show(problem.name(), phase, cases);
    let usual = args.search.settings(&None, args.search.time);
    let (tiny, random) = match (args.search.cases, args.search.time) {
        (Some(cases), None) => (usual.tiny, Quota::cases(cases)),
        (Some(_), Some(time)) => (Quota { time: Some(time / 4), ..usual.tiny }, usual.random),
        (None, Some(time)) => (Quota::time(time / 4), Quota::time(time * 3 / 4)),
        (None, None) => (Quota::time(TINY_TIME), Quota { time: Some(RANDOM_TIME), ..usual.random }),
    };
    let (regressions, only) = (Some(&*args.reporting.regressions), args.only.as_deref());
    let limits = Limits::Judge;
    let settings = Settings {
        limits,
        tiny,
        random,
        regressions,
        only,
        count_faults: true,
        interrupted,
        progress,
        ..usual
    };

    let checked = problem.check(&request(args)?, &settings);
    let unfinished =
        checked.as_ref().map_or(true, |checked| checked.report.counterexample.is_none());
    if unfinished && interrupted() {
        return Ok(Output::interrupted(
            checked.map_or(0, |checked| checked.report.tally.cases),
            settings.seed,
        ));
    }
    let checked = checked?;
    let (report, found) = (&checked.report, checked.report.counterexample.as_ref());
    let status = Status::failed_if(found.is_some() || report.uncovered().next().is_some());
    let rerun = found.and_then(|found| Some(rerun_command(args, found.path()?)));
    if args.reporting.json {
        let found = found.map(|found| (found, rerun.as_deref()));
        return Ok(json::verdict(
            status,
            report.tally.cases,
            found,
            as_json(&checked, settings.seed),
        ));
    }

    let mut notes = notes(&checked, args);
    let text = match found {
        Some(found) => {
            summary::counterexample(found, notes, rerun.as_deref())
                + &format!("\nSeed {}", settings.seed)
        }
        None => {
            notes.insert(0, pass(&checked, &settings, status));
            notes.join("\n\n")
        }
    };
    Ok(Output::new(text, status))
}

fn request(args: &Check) -> Result<Request<'_>> {
    let words = |command: &Option<String>| {
        let words = shlex::split(command.as_deref().unwrap_or_default());
        let words = words.ok_or_else(|| {
            Error::Other(format!(
                "a quote is left open in {:?}",
                command.as_deref().unwrap_or_default()
            ))
        })?;
        Ok::<_, Error>(words.into_iter().map(OsString::from).collect())
    };
    let tools = Tools { compiler: words(&args.compiler)?, interpreter: words(&args.interpreter)? };
    let output_mb = args.output_limit.unwrap_or(OUTPUT_LIMIT_MB);
    Ok(Request {
        target: args
            .source
            .as_ref()
            .map_or(Target::Command(&args.command), |path| Target::Source(path, tools)),
        overrides: Overrides { time: args.time_limit, memory_mb: args.memory_limit, output_mb },
        warm: !args.cold,
    })
}

/// The same program under the same limits, on the saved case alone.
fn rerun_command(args: &Check, case: &Path) -> String {
    let options = [
        ("--compiler", args.compiler.clone()),
        ("--interpreter", args.interpreter.clone()),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--output-limit", args.output_limit.map(|limit| limit.to_string())),
    ];
    let mut words: Vec<OsString> = vec!["check".into(), args.problem.clone().into()];
    words.extend(args.source.as_deref().map(as_argument));
    words.extend(
        options
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.into(), value?.into()]))
            .flatten(),
    );
    words.extend(["--only".into(), as_argument(case)]);
    words.extend(args.command.first().map(|_| "--".into()));
    command_line(words.into_iter().chain(args.command.iter().cloned()))
}

fn pass(checked: &Checked, settings: &Settings, status: Status) -> String {
    let Checked { report, limits, measured, sanitized, .. } = checked;
    let (caught, known) = report.faults;
    let close = measured.slowest > limits.cpu.mul_f64(CLOSE_CALL);
    let lines = [
        Some(summary::cases(report)),
        summary::exhausted(report)
            .or(settings.only.is_none().then(|| "not exhaustive at any size".into())),
        summary::edges(&report.coverage),
        (known > 0).then(|| format!("these cases catch {caught} of {known} known faults")),
        Some(format!(
            "slowest case {:.3} s of {} s{}, peak memory {} of {} MiB",
            measured.slowest.as_secs_f64(),
            limits.cpu.as_secs_f64(),
            if close { styled(WARNING, " (borderline)") } else { String::new() },
            measured.peak_memory.div_ceil(MIB),
            limits.memory / MIB,
        )),
        (measured.warm_runs > 0).then(|| {
            format!(
                "{} warm, {} cold",
                counted(measured.warm_runs, "run"),
                grouped(measured.cold_runs)
            )
        }),
        sanitized.as_ref().filter(|sanitized| sanitized.wanted > 0).map(sanitizer_totals),
    ];
    let verdict =
        if status == Status::Fine { styled(GOOD, "PASS") } else { styled(BAD, "INCOMPLETE") };
    format!(
        "{verdict} {}: no case failed, seed {}\n{}",
        report.problem,
        settings.seed,
        summary::indented(lines)
    )
}

fn sanitizer_totals(Sanitized { finished, wanted, findings }: &Sanitized) -> String {
    let findings = counted(findings.len() as u64, "finding");
    match finished {
        0 => "the sanitizers could not be built or run here".into(),
        _ => format!("sanitizers finished {finished} of {wanted} edge cases: {findings}"),
    }
}

fn notes(checked: &Checked, args: &Check) -> Vec<String> {
    let changing = checked.other_output.iter().map(|output| {
        let note = styled(WARNING, "The program's output changes from run to run.");
        format!("{note} Another run printed:\n{}", block(output, 6, 120))
    });
    let hint = checked
        .hint
        .map(|(_, how)| format!("{} the program behaves as if {how}.", styled(BOLD, "Hint:")));
    let source = args.source.as_ref().map(quoted).unwrap_or_default();
    let warnings =
        checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings).map(|finding| {
            let place = finding
                .line
                .map(|line| format!("\n  at {source}:{line}\n{}", block(&finding.code, 1, 120)));
            format!(
                "{} a sanitizer found {}{}\n  on this input:\n{}",
                styled(WARNING, "Warning:"),
                escaped(&finding.message),
                place.unwrap_or_default(),
                block(&finding.input, 8, 74),
            )
        });
    changing.chain(hint).chain(warnings).collect()
}

fn as_json(checked: &Checked, seed: u64) -> Value {
    let Checked { report, limits, measured, .. } = checked;
    let findings = checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings);
    let warnings = findings
        .map(|found| json!({ "message": found.message, "line": found.line, "input": found.input }));
    json!({
        "seed": seed.to_string(),
        "problems": [json::report(report)],
        "faults_caught": report.faults.0,
        "time": { "slowest": measured.slowest.as_secs_f64(), "limit": limits.cpu.as_secs_f64() },
        "memory": { "peak": measured.peak_memory, "limit": limits.memory },
        "runs": { "warm": measured.warm_runs, "cold": measured.cold_runs },
        "nondeterministic": checked.other_output.is_some(),
        "hint": checked.hint.map(|(fault, description)| json!({ "fault": fault, "description": description })),
        "warnings": warnings.collect_vec(),
    })
}
