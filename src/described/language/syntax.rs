//! From a description's text to a tree. Names are not looked up here.

mod bullets;
mod commas;
mod constraints;
mod expression;
mod layout;
mod lexer;
mod numerals;
mod settings;
mod tokens;
pub mod tree;

use tokens::Tokens;
use tree::Description;

use super::mistake::{Mistake, Parsed, Span};

enum Section {
    Settings,
    Input,
    Where,
}

/// Line ends must be LF.
pub fn parse(source: &str) -> Parsed<Description> {
    let mut description = Description::default();
    let (mut section, mut section_indent) = (Section::Settings, 0);
    let (mut input_lines, mut where_lines) = (Vec::new(), Vec::new());
    for line in lexer::lines(source) {
        let text = &source[line.span.range()];
        let key = settings::key(text);
        let is_layout =
            key.as_ref().is_some_and(|key| key.starts_with("repeat ") || key == "one of");
        match (key.as_deref(), &section) {
            (Some(header @ ("input" | "where")), _) if text.ends_with(':') => {
                section = if header == "input" { Section::Input } else { Section::Where };
                section_indent = line.indent;
            }
            (None, Section::Input) => input_lines.push(line),
            (Some(_), Section::Input) if is_layout || line.indent > section_indent => {
                input_lines.push(line);
            }
            (None, Section::Where) => where_lines.push(line.span),
            (Some(key), _) => settings::parse(source, line.span, key, &mut description)?,
            (None, Section::Settings) => {
                let help = "put it under `input:` or `where:`";
                return line.span.refuse("this line is in no section", help);
            }
        }
    }
    if input_lines.is_empty() {
        let help = "start with `input:`, and under it one line for each line of input";
        return Err(Mistake::new(Span::default(), "no input is described", help));
    }
    description.layout = layout::parse(source, &input_lines, 0)?;
    for line in bullets::without_marks(source, &where_lines)? {
        let mut tokens = Tokens::new(source, line)?;
        description.constraints.extend(constraints::parse(&mut tokens)?);
        description.doubtful_commas.extend(tokens.doubtful_commas);
    }
    Ok(description)
}
