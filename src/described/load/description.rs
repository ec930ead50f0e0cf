//! A description that has been read and found usable, and the [`Task`] that is made of it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use itertools::Itertools;

use super::reading::{Reading, read};
use super::samples::Samples;
use crate::described::case::data::MAX_VALUES;

use crate::described::generate::assemble::DeadEnd;
use crate::described::generate::maker::Maker;
use crate::described::generate::tactics::Tactics;
use crate::described::language::meaning::Meaning;
use crate::described::language::mistake::{Mistake, Span};
use crate::described::language::model::Condition;

use crate::described::language::syntax::tree::{Settings, Word};
use crate::described::oracle::tokens_checker::TokensChecker;
use crate::described::oracle::{Reference, References, Validator};
use crate::described::search::space::{Generator, Space, commonest};
use crate::error::{Error, Result, bail};
use crate::task::{Case, Checker, Deadline, Scale, Setup, Task, ToolChoice};
use crate::text::{decoded, escaped, with_plain_line_ends};

const MAX_KIB: usize = 64;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY_MB: u64 = 256;
/// Constraints that so many tries cannot meet are taken to be impossible.
const TRIES_AT_AN_EXAMPLE: usize = 600;
/// So are those on which so many have taken all the work that a case may cost.
const COSTLY_TRIES: usize = 40;
/// There are fewer tries where even the smallest case is large.
const VALUES_AT_AN_EXAMPLE: usize = 100_000;

pub struct Description {
    /// Its stem is the problem's name, and its folder is where other paths start.
    pub path: PathBuf,
    pub settings: Settings,
    /// The files that are to be checked, which samples may be named after.
    pub solutions: Vec<PathBuf>,
    /// By reference in `settings`: where it is trusted.
    pub whens: Vec<Vec<Condition>>,
    /// What judges outputs, unless a program does.
    pub tokens: TokensChecker,
    maker: Arc<Maker>,
}

/// What runs beside the description.
#[derive(Default)]
pub struct Helpers {
    pub references: Vec<Reference>,
    pub validators: Vec<Box<dyn Validator>>,
    pub generators: Vec<Box<dyn Generator>>,
    pub checker: Option<Arc<dyn Checker>>,
}

impl Description {
    pub fn load(path: &Path) -> Result<Self> {
        let read = |file: File| io::read_to_string(decoded(file).take(MAX_KIB as u64 * 1024 + 1));
        Self::parse(path, &File::open(path).and_then(read).map_err(|error| Error::at(path, error))?)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        if text.len() > MAX_KIB * 1024 {
            return Err(Error::at(path, format!("a description may have {MAX_KIB} KiB")));
        }
        let source = with_plain_line_ends(text.trim_start_matches('\u{feff}'));
        let tactics = Tactics::chosen()?;
        let Reading { tree, meaning: Meaning { model, whens } } =
            read(&source).map_err(|mistake| shown(&mistake, path, &source))?;
        Ok(Self {
            path: path.into(),
            tokens: TokensChecker::default().with_settings(&tree.settings),
            settings: tree.settings,
            solutions: Vec::new(),
            whens,
            maker: Arc::new(Maker::new(model, tactics)),
        })
    }

    /// The file or folder that a setting names. It must be there.
    pub fn locate(&self, path: &Word) -> Result<PathBuf> {
        let full = self.folder().join(&path.text);
        if full.exists() {
            return Ok(full);
        }
        let help = "paths are relative to the description";
        Err(self.mistake(path.span, "there is no such file", help))
    }

    pub fn mistake(&self, span: Span, message: &str, help: &str) -> Error {
        shown(&Mistake::new(span, message, help), &self.path, &self.maker.model.text)
    }

    pub fn setup(&self) -> Setup {
        let Settings { time_limit, memory_limit_mb, ref tools, .. } = self.settings;
        let beside =
            |tool: &ToolChoice| ToolChoice { folder: self.folder().into(), ..tool.clone() };
        Setup {
            time: time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
            memory_mb: memory_limit_mb.unwrap_or(DEFAULT_MEMORY_MB),
            tools: tools.iter().map(beside).collect(),
            files: self.settings.files.clone(),
            prefers_newest_standard: true,
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// `helpers` gets the samples. It is called only once the description and its samples have
    /// proved sound, since building programs takes long.
    pub fn into_task(
        mut self,
        helpers: impl FnOnce(&mut Self, &[Case]) -> Result<Helpers>,
    ) -> Result<Task> {
        let usual_folder = self.folder().join("samples");
        let Samples { cases: samples, skipped } = match &self.settings.samples {
            Some(folder) => Samples::load(&self.maker, &self.locate(folder)?)?,
            None if usual_folder.is_dir() => Samples::load(&self.maker, &usual_folder)?,
            None if self.path.is_file() => Samples::find(&self.maker, &self.path, &self.solutions),
            None => Samples::default(),
        };
        let example =
            samples.first().map_or_else(|| self.example(), |sample| Ok(sample.case.clone()))?;
        let Helpers { references, validators, generators, checker } =
            helpers(&mut self, &samples.iter().map(|it| it.case.clone()).collect_vec())?;
        let texts = references.iter().map(|reference| reference.solution.text()).collect();
        let checker = checker.unwrap_or_else(|| Arc::new(self.tokens));
        let oracle = References::new(
            self.maker.clone(),
            samples.clone(),
            references,
            validators,
            checker.clone(),
        );
        for sample in &samples {
            if let Some(why) = oracle.invalidity(&sample.case, true)? {
                bail!("the sample {} is not valid: {why}", escaped(&sample.name));
            }
        }
        Ok(Task {
            name: self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            alias: None,
            is_editable: true,
            skipped,
            setup: self.setup(),
            space: Arc::new(Space::new(self.maker, samples, generators, texts, example)),
            oracle: Box::new(oracle),
            checker,
            faults: Vec::new(),
            fuzzer_faults: Vec::new(),
            symptoms: Vec::new(),
        })
    }

    /// Any valid case. Without one, the error marks the constraint that was most often in the way.
    fn example(&self) -> Result<Case> {
        let (mut rng, mut obstacles, mut costly) = (Rng::with_seed(0), Vec::new(), 0);
        let below = &mut |limit| rng.usize(..limit);
        let tries = (VALUES_AT_AN_EXAMPLE / self.maker.sizes().start().max(&1))
            .clamp(3, TRIES_AT_AN_EXAMPLE);
        for scale in [Scale::Small, Scale::Small, Scale::Medium].into_iter().cycle().take(tries) {
            match self.maker.random(scale, Deadline::NEVER, below) {
                Ok(case) => return Ok(case),
                Err(DeadEnd::Stuck(span) | DeadEnd::Repeat(span)) => obstacles.push(span),
                Err(DeadEnd::WornOut(span)) => {
                    obstacles.push(span);
                    costly += 1;
                    if costly == COSTLY_TRIES {
                        break;
                    }
                }
                Err(DeadEnd::Stopped) => break,
                Err(DeadEnd::TooLarge) => {
                    let message = "even the smallest case is too large";
                    let help = format!("a case may have {MAX_VALUES} values");
                    return Err(self.mistake(Span::default(), message, &help));
                }
            }
        }
        let worst = commonest(obstacles.into_iter().counts()).unwrap_or_default();
        let help = "loosen the constraints; if some input does meet them, add it as a sample";
        Err(self.mistake(worst, "no input was found that satisfies the constraints", help))
    }
}

fn shown(mistake: &Mistake, path: &Path, source: &str) -> Error {
    Error::Other(escaped(&mistake.render(&path.to_string_lossy(), source).replace('\u{a0}', " ")))
}
