//! A counterexample as text.

use itertools::Itertools;
use textwrap::core::display_width;

use super::difference::around;
use super::screen::{self, wrapped};
use crate::harness::shrink::CutOff;
use crate::harness::{Counterexample, Saved};
use crate::task::{Culprit, Failure, FixedKind, Origin};
use crate::text::{Frame, block, counted, cropped, escaped, grouped, quoted};

/// What is left of the screen beside an indent.
const WIDTH: usize = screen::WIDTH - 4;
pub const OUTPUT: Frame = Frame { lines: 6, width: WIDTH };
/// A value this short stands beside its title.
const INLINE: usize = 60;

/// What a command puts around the counterexample itself.
#[derive(Default)]
pub struct Surroundings {
    /// Before the headline.
    pub label: String,
    pub notes: Vec<String>,
    pub seed: Option<u64>,
    /// The last lines. They are never broken, so that they can be pasted.
    pub commands: Vec<String>,
    /// Whether to say all that is known, however many rows that takes.
    pub is_verbose: bool,
    pub is_drawn: bool,
}

/// How many lines each part may take.
#[derive(Clone, Copy)]
struct Room {
    input: usize,
    output: usize,
    stderr: usize,
    notes: usize,
    has_picture: bool,
    has_gaps: bool,
}

impl Room {
    const AMPLE: Self = Self {
        input: 40,
        output: 12,
        stderr: 12,
        notes: usize::MAX,
        has_picture: true,
        has_gaps: true,
    };

    /// Each gives up what matters least of what the one before still had.
    fn ever_tighter() -> impl Iterator<Item = Self> {
        let steps: [fn(&mut Self); 11] = [
            |room| (room.output, room.stderr) = (5, 6),
            |room| room.has_gaps = false,
            |room| (room.output, room.stderr) = (3, 4),
            |room| room.output = 1,
            |room| *room = Self { output: 3, has_picture: false, has_gaps: true, ..*room },
            |room| room.has_gaps = false,
            |room| (room.output, room.stderr) = (1, 2),
            |room| *room = Self { input: 3, output: 3, stderr: 4, has_gaps: true, ..*room },
            |room| (room.stderr, room.has_gaps) = (2, false),
            |room| (room.output, room.stderr) = (1, 0),
            |room| (room.input, room.notes) = (1, 1),
        ];
        steps.into_iter().scan(Self::AMPLE, |room, tighten| {
            tighten(room);
            Some(*room)
        })
    }
}

/// All that is known, for a test's output.
pub fn describe(found: &Counterexample, notes: Vec<String>) -> String {
    report(found, &Surroundings { notes, is_verbose: true, ..Surroundings::default() })
}

/// As much as fits on the screen.
pub fn report(found: &Counterexample, surroundings: &Surroundings) -> String {
    let input = found.failure.case.to_string();
    let in_room = |room| Page { found, surroundings, input: &input, room }.text();
    if surroundings.is_verbose {
        return in_room(Room::AMPLE);
    }
    let texts = Room::ever_tighter().map(in_room);
    let until_one_fits = texts.take_while_inclusive(|text| screen::rows(text) > screen::ROWS);
    until_one_fits.last().expect("there is a room")
}

pub fn reason(found: &Counterexample) -> String {
    // The answer may have been saved from a reference that is no longer trusted that far.
    let is_doubtful = found.failure.is_unconfirmed && matches!(found.origin, Origin::Saved(_));
    let doubt = if is_doubtful {
        " (no reference confirms this answer, so if it is out of date, delete its file)"
    } else {
        ""
    };
    format!("{}{doubt}", found.failure.reason)
}

pub fn headline(problem: &str, failure: &Failure, reason: &str) -> String {
    let verdict = failure.verdict.name().replace('-', " ");
    let borderline = if failure.borderline { " (borderline)" } else { "" };
    format!("{}: {verdict}{borderline}: {}", escaped(problem), escaped(reason))
}

struct Page<'a> {
    found: &'a Counterexample,
    surroundings: &'a Surroundings,
    input: &'a str,
    room: Room,
}

impl Page<'_> {
    fn text(&self) -> String {
        let Self { found, surroundings, room, .. } = *self;
        let headline =
            surroundings.label.clone() + &headline(&found.problem, &found.failure, &reason(found));
        let mut parts = vec![wrapped(&headline, "  "), self.evidence()];
        parts.extend(found.picture.clone().filter(|_| room.has_picture && surroundings.is_drawn));
        parts.extend(surroundings.notes.iter().take(room.notes).map(|note| wrapped(note, "  ")));
        parts.push(self.history().into_iter().chain(surroundings.commands.clone()).join("\n"));
        parts.join(if room.has_gaps { "\n\n" } else { "\n" })
    }

    /// The input, and what was said of it.
    fn evidence(&self) -> String {
        let failure = &self.found.failure;
        let mut sections = vec![self.input("Input", self.input, self.found.summary.as_deref())];
        if let Some(derived) = &failure.derived {
            sections.push(self.output("Its answer", &failure.expected));
            sections.push(self.input("Derived input", &derived.to_string(), None));
            sections.push(self.output("Its answer", &failure.actual));
            return sections.join("\n");
        }
        if !matches!(failure.culprit, Culprit::Solvers(_)) {
            let is_known = failure.culprit != Culprit::Solution || failure.trusted.is_some();
            sections.push(
                self.output("Expected", if is_known { &failure.expected } else { "(not known)" }),
            );
            sections.push(self.output("Actual", &failure.actual));
        }
        sections.extend(failure.solvers.iter().map(|it| self.output(&it.solver, &it.said)));
        if !failure.stderr.trim().is_empty() && self.room.stderr > 0 {
            let lines = failure.stderr.lines().filter(|line| !line.trim().is_empty()).collect_vec();
            let end = lines[lines.len().saturating_sub(self.room.stderr)..].join("\n");
            sections.push(format!("End of stderr:\n{}", block(&end, self.frame(self.room.stderr))));
        }
        sections.join("\n")
    }

    /// Whole if there is room, with long lines broken. Otherwise its start, and a summary.
    fn input(&self, title: &str, text: &str, summary: Option<&str>) -> String {
        let frame = Frame { lines: self.room.input, width: WIDTH };
        if text.len() <= frame.lines * WIDTH {
            let options = textwrap::Options::new(WIDTH).subsequent_indent("↪ ");
            let broken = text.lines().map(|line| textwrap::fill(line, &options)).join("\n");
            if broken.lines().count() <= frame.lines {
                return format!("{title}:\n{}", block(&broken, frame));
            }
        }
        let start = text.lines().take(frame.lines.min(3)).join("\n");
        let lines = counted(text.lines().count() as u64, "line");
        let size = format!("{lines}, {}", counted(text.len() as u64, "byte"));
        let summary = summary.map(|summary| format!("\n{}", block(&in_two_lines(summary), OUTPUT)));
        format!("{title} ({size}):\n{}\n    …{}", block(&start, frame), summary.unwrap_or_default())
    }

    fn output(&self, title: &str, text: &str) -> String {
        let title = format!("{}:", escaped(title));
        let line = match text.trim_end() {
            "" => "(nothing)".into(),
            short if short.len() <= INLINE && !short.contains(['\n', '\t']) => escaped(short),
            _ => {
                let token = self.found.failure.wrong_token.unwrap_or(0);
                return format!("{title}\n{}", around(text, token, self.frame(self.room.output)));
            }
        };
        let gap = if display_width(&title) + display_width(&line) < WIDTH { " " } else { "\n    " };
        format!("{title:9}{gap}{line}")
    }

    fn frame(&self, lines: usize) -> Frame {
        Frame { lines, width: if self.surroundings.is_verbose { 200 } else { WIDTH } }
    }

    /// Where it came from, how far it shrank, and where it is now.
    fn history(&self) -> Vec<String> {
        let Self { found, surroundings, .. } = *self;
        let (size, mut sentences) = (found.failure.case.size(), Vec::new());
        let is_sample = matches!(found.origin, Origin::Fixed { kind: FixedKind::Sample, .. });
        let is_artifact = matches!(found.origin, Origin::Artifact(_));
        if surroundings.is_verbose || is_artifact || (is_sample && size == found.found_size) {
            sentences.push(format!("Found by {}.", origin(&found.origin)));
        }
        if size < found.found_size {
            let [from, to] = [found.found_size, size].map(|size| grouped(size as u64));
            sentences.push(format!("Shrunk from size {from} to {to}."));
        }
        sentences.extend(cut_off(found));
        sentences.extend(found.minimal.map(|tried| match tried {
            0 => "There is no smaller case.".into(),
            _ if surroundings.is_verbose => {
                format!("No smaller case fails: {} tried.", counted(tried, "pattern"))
            }
            _ => "No smaller case fails.".into(),
        }));
        sentences.extend(surroundings.seed.map(|seed| format!("Seed {seed}.")));
        let sentences = Some(wrapped(&sentences.join(" "), "")).filter(|it| !it.is_empty());
        sentences.into_iter().chain(whereabouts(&found.saved)).collect()
    }
}

pub fn cut_off(found: &Counterexample) -> Option<String> {
    Some(match found.shrinking_cut_off.as_ref()? {
        CutOff::Deadline(_) if found.failure.borderline => return None,
        CutOff::Deadline(time) => {
            format!("Shrinking was stopped after {:.1} s.", time.as_secs_f64())
        }
        CutOff::Panic(message) => format!(
            "Shrinking ended early through a fault in dpcheck or in the problem's own Rust code, \
             not in the solution: it {}.",
            escaped(message)
        ),
    })
}

pub fn whereabouts(saved: &Saved) -> Option<String> {
    match saved {
        Saved::At(path) => Some(format!("Saved as {}", quoted(path))),
        Saved::Already(path) => Some(format!("The case is {}", quoted(path))),
        Saved::Failed { cause } => Some(wrapped(&format!("It could not be saved: {cause}"), "  ")),
        Saved::NotAsked => None,
    }
}

fn in_two_lines(text: &str) -> String {
    let lines = textwrap::wrap(text, WIDTH);
    match lines.split_first() {
        Some((first, rest @ [_, ..])) => format!("{first}\n{}", cropped(&rest.join(" "), WIDTH)),
        _ => text.into(),
    }
}

fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Saved(path) => format!("the saved case {}", quoted(path)),
        Origin::Fixed { kind: FixedKind::Sample, .. } => "an official sample".into(),
        Origin::Fixed { kind: FixedKind::Edge, name } => format!("the edge case {name}"),
        Origin::Fixed { kind: FixedKind::Slow, name } => format!("the slow case {name}"),
        Origin::Fixed { kind: FixedKind::Sweep, name } => format!("the sweep of sizes, at {name}"),
        Origin::Fixed { kind: FixedKind::Supplied, name } => format!("`{name}`"),
        Origin::Engine(engine) => format!("the {engine} engine"),
        Origin::Mutation => "changing a case that had a rare answer".into(),
        Origin::Offspring => "changing or joining cases that the validators accepted".into(),
        Origin::Sketch { .. } => "a mid-size random case".into(),
        Origin::Large => "a large random case".into(),
        Origin::Shared => "another solution's counterexample".into(),
        Origin::Preparing => "timing the reference".into(),
        Origin::OwnTest => "the test's own generator".into(),
        Origin::Artifact(path) => format!("the fuzzer's artifact {}", quoted(path)),
    }
}
