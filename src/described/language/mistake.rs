//! What is wrong with a description, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// Bytes of the description's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start, end: other.end }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// Fails with a mistake at this place.
    pub fn refuse<T>(self, message: impl Into<String>, help: impl Into<String>) -> Parsed<T> {
        Err(Mistake::new(self, message, help))
    }
}

#[derive(Debug)]
pub struct Mistake {
    pub span: Span,
    pub message: String,
    /// The likely mend.
    pub help: String,
}

pub type Parsed<T> = Result<T, Mistake>;

impl Mistake {
    pub fn new(span: Span, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: help.into() }
    }

    /// The message, and under it the line with the place marked.
    pub fn render(&self, path: &str, source: &str) -> String {
        let mark = AnnotationKind::Primary.span(self.span.range()).label(&self.help);
        let snippet = Snippet::source(source).path(path).annotation(mark);
        let report = [Level::ERROR.no_name().primary_title(&self.message).element(snippet)];
        Renderer::plain().render(&report)
    }
}

/// "did you mean …?", if one of the `known` words is like `word`. Otherwise `fallback`.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>, fallback: &str) -> String {
    let distance = |known: &&str| strsim::osa_distance(&word.to_lowercase(), &known.to_lowercase());
    match known.into_iter().min_by_key(distance) {
        Some(nearest) if distance(&nearest) <= (word.len() + 1) / 3 => {
            format!("did you mean `{nearest}`?")
        }
        _ => fallback.into(),
    }
}
