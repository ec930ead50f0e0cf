//! The tokens of one line, read from left to right.

use super::lexer::{self, Token};
use super::numerals;
use super::tree::Word;
use crate::described::language::mistake::{Mistake, Parsed, Span};

/// It bounds how deep an expression can be, and so how deep anything recurses.
const MAX_TOKENS: usize = 256;

pub struct Tokens {
    tokens: Vec<(Token, Span)>,
    /// The index of the next one. It may be put back.
    pub at: usize,
    pub line: Span,
    /// The commas that were taken to join two names, and could also part two constraints.
    pub doubtful_commas: Vec<Span>,
    /// Whether brackets may not hold a condition for now.
    pub allows_only_numbers: bool,
}

impl Tokens {
    pub fn new(source: &str, line: Span) -> Parsed<Self> {
        let tokens = lexer::tokens(source, line)?;
        if let Some((_, span)) = tokens.get(MAX_TOKENS) {
            let help = format!("a line may have {MAX_TOKENS} tokens");
            return span.refuse("this line is too long", help);
        }
        numerals::refuse_unclear(source, &tokens)?;
        Ok(Self { tokens, at: 0, line, doubtful_commas: Vec::new(), allows_only_numbers: false })
    }

    pub fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.at).map(|(token, _)| token)
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    /// Of the next token, or else of the end of the line.
    pub fn span(&self) -> Span {
        let end = Span { start: self.line.end, end: self.line.end };
        self.tokens.get(self.at).map_or(end, |(_, span)| *span)
    }

    /// From `start` to the last token that was read.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at - 1].1)
    }

    /// Whether the next token is this symbol or word.
    pub fn sees(&self, text: &str) -> bool {
        match self.peek() {
            Some(Token::Symbol(symbol)) => *symbol == text,
            Some(Token::Name(name)) => name == text,
            _ => false,
        }
    }

    /// Reads the next token if it is this symbol or word.
    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.sees(text);
        self.at += usize::from(is_there);
        is_there
    }

    /// Reads all of these, or none.
    pub fn eat_all(&mut self, words: &[&str]) -> bool {
        let start = self.at;
        let all_there = words.iter().all(|word| self.eat(word));
        if !all_there {
            self.at = start;
        }
        all_there
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub fn name(&mut self) -> Parsed<Word> {
        let Some(Token::Name(name)) = self.peek() else { return Err(self.expected("a name")) };
        Ok(self.take_word(name.clone()))
    }

    pub fn text(&mut self) -> Parsed<Word> {
        let Some(Token::Text(text)) = self.peek() else {
            return Err(self.expected("a string in quotes"));
        };
        Ok(self.take_word(text.clone()))
    }

    pub fn finish(&self) -> Parsed<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> Mistake {
        Mistake::new(self.span(), format!("expected {what}"), format!("{what} belongs here"))
    }

    fn take_word(&mut self, text: String) -> Word {
        self.at += 1;
        Word { text, span: self.tokens[self.at - 1].1 }
    }
}
