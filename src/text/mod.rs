//! The one reader: files and standard input become text here, and tokens in [`tokens`].

pub mod puzzle;
pub mod solutions;
pub mod tokens;
pub mod wording;

use anyhow::{Context, Error, Result, anyhow};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const LIMIT_MB: usize = 64;
pub const LIMIT_BYTES: usize = LIMIT_MB << 20;

/// The error for input past the limit.
#[derive(Debug)]
pub struct TooLong;

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "more than the limit of {LIMIT_MB} MB")
    }
}

impl std::error::Error for TooLong {}

#[derive(Default)]
pub struct Text {
    /// Where it came from, for messages.
    pub source: String,
    /// Bytes that are not text have become U+FFFD.
    pub content: String,
    /// The encoding that a leading byte-order mark named, if there was one.
    pub mark: Option<&'static str>,
}

impl Text {
    pub fn of(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    /// Reads a file; no path, or `-`, means standard input.
    pub fn read(path: Option<&Path>) -> Result<Self> {
        match path.filter(|path| !is_standard(path)) {
            Some(path) => {
                let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
                Self::read_from(file, format!("{path:?}"))
            }
            None => Self::read_from(io::stdin().lock(), "standard input".into()),
        }
    }

    /// The lines that are not blank, trimmed, each with its number. CR alone ends a line too.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let pieces = self.content.lines().flat_map(|line| line.split('\r'));
        // Joining files with `cat` leaves their byte-order marks at the starts of lines.
        let trimmed = pieces.map(|line| line.trim_start_matches('\u{feff}').trim());
        (1..).zip(trimmed).filter(|(_, line)| !line.is_empty())
    }

    pub fn error(&self, line: usize, message: impl fmt::Display) -> Error {
        anyhow!("{}, line {line}: {message}", self.source)
    }

    pub fn read_from(reader: impl Read, source: String) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = reader.take(LIMIT_BYTES as u64 + 1).read_to_end(&mut bytes);
        if read.with_context(|| format!("cannot read {source}"))? > LIMIT_BYTES {
            return Err(TooLong).context(source);
        }
        Ok(Self {
            source,
            content: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
            mark: encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| encoding.name()),
        })
    }
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A user's text inside a message: cut short, with control characters escaped.
pub fn quote(text: &str) -> String {
    let mut chars = text.chars();
    let shown: String = chars.by_ref().take(48).collect();
    let more = if chars.next().is_some() { "..." } else { "" };
    format!("{shown:?}{more}")
}

/// A user's text with its control characters escaped, so that it stays on its line as text.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character.is_control() {
            true => shown.extend(character.escape_debug()),
            false => shown.push(character),
        }
    }
    shown
}

/// The words of a list of numbers, however it is punctuated.
pub fn list_items(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}');
    line.split(is_separator).filter(|word| !word.is_empty())
}
