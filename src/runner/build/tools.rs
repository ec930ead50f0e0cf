//! Which of the compilers and interpreters that the user chose is meant for which program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::{LANGUAGES, Language};
use super::source::extension;
use crate::error::{Error, Result, bail};
use crate::runner::role::Role;
use crate::task::{ToolChoice, ToolKind};
use crate::text::{excerpt, quoted};

/// What one program is built and run with.
#[derive(Default)]
pub struct Tools {
    pub compiler: Chosen,
    pub interpreter: Chosen,
}

/// A tool with its options. There are no words where the usual one will do.
#[derive(Default)]
pub struct Chosen {
    pub words: Vec<OsString>,
    /// Where its relative paths start.
    pub folder: PathBuf,
}

impl Tools {
    /// A choice for this very file wins, then one for its role, and then one for its language.
    /// Among equals the last does.
    pub fn choose(choices: &[ToolChoice], path: &Path, role: Role) -> Result<Self> {
        let fitting = choices.iter().map(|choice| Ok((fit(choice, path, role)?, choice)));
        let fitting: Vec<_> = fitting.collect::<Result<_>>()?;
        let best = |kind| {
            let of_kind = fitting.iter().filter(|(fit, it)| fit.is_some() && it.kind == kind);
            match of_kind.max_by_key(|(fit, _)| fit) {
                Some((_, it)) => Ok(Chosen { words: words(it)?, folder: it.folder.clone() }),
                None => Result::Ok(Chosen::default()),
            }
        };
        Ok(Self { compiler: best(ToolKind::Compiler)?, interpreter: best(ToolKind::Interpreter)? })
    }
}

/// From the loosest to the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Language,
    Role,
    File,
}

fn fit(choice: &ToolChoice, path: &Path, role: Role) -> Result<Option<Fit>> {
    words(choice)?;
    let suits_language =
        Language::of_file(&extension(path), None).is_some_and(|it| suggests(choice, it));
    let Some(program) = &choice.program else { return Ok(suits_language.then_some(Fit::Language)) };
    if Role::ALL.iter().any(|role| role.name() == program) {
        let applies = role.name() == program && (suits_language || suggests_nothing(choice));
        return Ok(applies.then_some(Fit::Role));
    }
    let named = choice.folder.join(program).canonicalize().map_err(|_| {
        let roles = Role::ALL.map(Role::name).join(", ");
        let (kind, program) = (choice.kind, quoted(program));
        Error::Other(format!(
            "a {kind} is given for {program}, which is no file, nor one of: {roles}"
        ))
    })?;
    Ok(path.canonicalize().is_ok_and(|path| path.starts_with(named)).then_some(Fit::File))
}

/// Any of its words may name the tool, since the first may be a wrapper such as `env`.
pub fn suggests(choice: &ToolChoice, language: &Language) -> bool {
    words(choice).iter().flatten().any(|word| language.has_a_tool_like(choice.kind, word))
}

fn suggests_nothing(choice: &ToolChoice) -> bool {
    !LANGUAGES.iter().any(|language| suggests(choice, language))
}

/// A choice that names neither a program nor a known tool would be passed over in silence.
pub fn refuse_unclear(choices: &[ToolChoice]) -> Result<()> {
    let Some(unclear) = choices.iter().find(|it| it.program.is_none() && suggests_nothing(it))
    else {
        return Ok(());
    };
    words(unclear)?;
    let (kind, command) = (unclear.kind, excerpt(&unclear.command));
    bail!(
        "it is not clear which programs the {kind} {command} is for. Name a file or a role, as in \
         `--{kind}-for reference COMMAND`, or in a description `{kind} for reference: COMMAND`"
    )
}

fn words(choice: &ToolChoice) -> Result<Vec<OsString>> {
    match shlex::split(&choice.command) {
        Some(words) => Ok(words.into_iter().map(OsString::from).collect()),
        None => bail!("a quote is left open in {:?}", choice.command),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Each choice is `COMMAND` or `PROGRAM: COMMAND`.
    fn compiler(choices: &[&str], file: &str, role: Role) -> Result<String> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join("b.cpp"), "")?;
        let choice = |text: &&str| ToolChoice {
            kind: ToolKind::Compiler,
            program: text.split_once(": ").map(|(program, _)| program.into()),
            command: text.rsplit(": ").next().unwrap().into(),
            folder: folder.path().into(),
        };
        let choices = choices.iter().map(choice).collect_vec();
        refuse_unclear(&choices)?;
        let tools = Tools::choose(&choices, &folder.path().join(file), role)?;
        Ok(tools.compiler.words.iter().map(|word| word.display()).join(" "))
    }

    #[test]
    fn the_closest_choice_wins_and_none_strays_into_another_language() {
        let choices =
            ["b.cpp: mine", "checker: g++ -DC", "g++ -DOLD", "env A=1 g++-14", "rustc -g"];
        for (file, role, chosen) in [
            ("a.cpp", Role::Solution, "env A=1 g++-14"),
            ("a.cpp", Role::Validator, "env A=1 g++-14"),
            ("a.cpp", Role::Checker, "g++ -DC"),
            ("b.cpp", Role::Checker, "mine"),
            ("a.rs", Role::Checker, "rustc -g"),
            ("a.py", Role::Checker, ""),
        ] {
            assert_eq!(compiler(&choices, file, role).unwrap(), chosen, "{file} {role:?}");
        }
    }

    #[test]
    fn a_choice_that_could_reach_no_program_is_refused() {
        for (choice, message) in [
            ("mine -O2", "not clear which programs"),
            ("refrence: g++", "is no file, nor one of"),
            ("g++ 'x", "a quote is left open"),
        ] {
            let error = compiler(&[choice], "a.cpp", Role::Reference).unwrap_err();
            assert!(error.to_string().contains(message), "{error}");
        }
    }
}
