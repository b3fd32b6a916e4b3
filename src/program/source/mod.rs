//! A user's source file, and what can be told of it from its tokens.

pub mod code;
pub mod declarations;
pub mod java;
mod language;
pub mod lexer;
pub mod statements;

pub use language::Language;

use crate::text::{Text, quote};
use anyhow::Result;
use code::Code;

#[derive(Clone)]
pub struct Source {
    /// The user's name for the file, fit to print.
    pub name: String,
    pub language: Language,
    /// As it is saved.
    pub bytes: Vec<u8>,
    pub text: String,
}

impl Source {
    pub fn new(name: String, language: Language, bytes: Vec<u8>) -> Result<Self> {
        let text = Text::read_from(&bytes[..], name.clone())?.content;
        Ok(Self { name, language, bytes, text })
    }

    pub fn code(&self) -> Code<'_> {
        Code::new(&self.text, self.language)
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// How every cause names a line.
    pub fn place(&self, number: usize) -> Option<String> {
        Some(format!("line {number} of {}, {},", self.name, quote(self.line(number)?.trim())))
    }

    /// What is given to the compiler: UTF-8, unless the file tells Python its own encoding.
    pub fn copy(&self) -> &[u8] {
        let names_encoding = |line: &str| line.starts_with('#') && line.contains("coding");
        let is_declared = self.language == Language::Python
            && self.bytes.starts_with(b"#")
            && self.text.lines().take(2).any(names_encoding);
        if is_declared { &self.bytes } else { self.text.as_bytes() }
    }
}
