//! How a source text has to be saved and started.

use regex::Regex;

pub struct Layout {
    pub text: String,
    /// The file's name, without its extension.
    pub stem: String,
    /// The class to start, in a language that has to be told.
    pub main: String,
}

pub fn as_it_is(text: String) -> Layout {
    Layout { text, stem: "Main".into(), main: "Main".into() }
}

/// The copy of a Python file is UTF-8, whatever encoding the original declares.
pub fn without_coding_line(text: String) -> Layout {
    let declaration = Regex::new(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]").expect("it is valid");
    as_it_is(declaration.replace(&text, "$1").into_owned())
}
