//! What dpcheck must know of a language, and which language a file or a tool belongs to.

mod table;

use std::ffi::OsStr;
use std::path::Path;

pub use table::LANGUAGES;

use super::layout::Layout;
use super::modules::Imports;
use super::standards::Standards;
use crate::runner::limits::Allowance;
use crate::task::ToolKind;

/// An argument may hold `{source}`, its `{folder}`, `{out}` for what is built and `{main}`, and
/// `{heap}` and `{stack}` in MiB.
pub type Args = &'static [&'static str];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub compiler: Option<Tool>,
    pub other_compilers: &'static [&'static str],
    pub standards: Option<Standards>,
    /// What the compiler is given to say which it is. Without that, no build is cached.
    pub version: Args,
    /// More arguments for the compiler, which make the program start sooner. The first that work
    /// here are used.
    pub quick_starts: &'static [Args],
    /// Whether those make the binary its own warm runner.
    pub forks_itself: bool,
    /// More arguments for the compiler, for the second build with sanitizers.
    pub sanitizers: Args,
    /// Whether it has `#include`, and its compiler takes GCC's options for that.
    pub has_headers: bool,
    pub imports: Option<Imports>,
    /// Words of a failed build that point to a missing library, and what to do about it.
    pub advice: Option<(&'static str, &'static str)>,
    /// Without one, the binary runs.
    pub interpreter: Option<Tool>,
    pub other_interpreters: &'static [&'static str],
    /// What the interpreter is given to print its own path, which skips a version manager's slow
    /// wrapper.
    pub locate: Args,
    /// What it is given, before a module's name, to succeed only if that is installed.
    pub finds_module: Args,
    /// What it is given to check the syntax.
    pub syntax_check: Args,
    /// What it is given to show that it is fit for the job, if the syntax check fails.
    pub self_test: Args,
    /// What it is given to start a runner that stays loaded between cases.
    pub warm: Args,
    /// The same for a reference or the like, if that has a quicker way which isolates cases less.
    pub trusted_warm: Args,
    /// What it is given first, to lift a limit of its own on recursion.
    pub deep_recursion: Args,
    /// Another interpreter, which many judges offer too.
    pub faster: Option<&'static str>,
    /// Whether the order of a set is drawn at each start. Warm runners are then replaced now and
    /// again, or one order would stand for all.
    pub random_hashes: bool,
    /// Files to write beside the source, by name.
    pub support_files: &'static [(&'static str, &'static str)],
    pub tool_environment: &'static [(&'static str, &'static str)],
    pub layout: fn(String) -> Layout,
    pub allowance: Allowance,
    /// Whether the runtime has a limit of its own on its heap, and maps far more than it uses.
    pub limits_own_memory: bool,
    /// What the runtime says when the heap is full.
    pub out_of_memory: Option<&'static str>,
    /// What it says when it is too old for what the compiler built.
    pub too_old: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    /// Each gives way to an option of the user's that sets the same thing.
    pub options: Args,
    /// What makes it build, or run, the program.
    pub args: Args,
}

impl Language {
    /// The row for a program that was built by other means.
    pub const UNKNOWN: Self = table::NATIVE;

    pub fn of_file(extension: &str, interpreter: Option<&OsStr>) -> Option<&'static Self> {
        let takes_it = |language: &&Self| language.extensions.contains(&extension);
        interpreter
            .and_then(Self::of_interpreter)
            .filter(takes_it)
            .or(LANGUAGES.iter().find(takes_it))
    }

    pub fn of_interpreter(program: &OsStr) -> Option<&'static Self> {
        let is_named = |tool: Tool| family(tool.name.as_ref()) == family(program);
        LANGUAGES.iter().find(|row| row.interpreter.is_some_and(is_named))
    }

    pub fn has_a_tool_like(&self, kind: ToolKind, program: &OsStr) -> bool {
        let (usual, others) = match kind {
            ToolKind::Compiler => (self.compiler, self.other_compilers),
            ToolKind::Interpreter => (self.interpreter, self.other_interpreters),
        };
        let mut known = usual.iter().map(|tool| &tool.name).chain(others);
        known.any(|name| family(name.as_ref()) == family(program))
    }
}

/// `python`, `python3.12` and `/usr/bin/python3` are all of one.
fn family(program: &OsStr) -> Option<&str> {
    let name = Path::new(program).file_name()?.to_str()?;
    Some(name.trim_end_matches(|letter: char| letter.is_ascii_digit() || ".-".contains(letter)))
}
