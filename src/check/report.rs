//! What `check` prints: a verdict, a line for each cause, and the first difference.

use super::difference::Difference;
use crate::board::Square;
use crate::input::TooLong;
use crate::solution::first_attack;
use std::fmt;

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "Accepted",
            Self::PresentationError => "Presentation Error",
            Self::WrongAnswer => "Wrong Answer",
        }
    }

    /// Whether `text` starts as a report of `check` does.
    pub fn heads(text: &str) -> bool {
        let verdicts = [Self::Accepted, Self::PresentationError, Self::WrongAnswer];
        verdicts.iter().any(|verdict| text.lines().next() == Some(verdict.name()))
    }
}

/// The name of a variant, in lower case, is the word that users see and scripts match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Empty,
    Transposed,
    Order,
    Numbering,
    Header,
    Missing,
    Duplicate,
    Attack,
    Invalid,
    Spacing,
    Extra,
}

pub struct Cause {
    pub kind: Kind,
    sentence: String,
    picture: String,
}

/// The largest board that a report draws.
const MOST_DRAWN: usize = 9;

impl Cause {
    pub fn new(kind: Kind, sentence: impl Into<String>) -> Self {
        Self { kind, sentence: sentence.into(), picture: String::new() }
    }

    /// Names and draws two of `queens` that attack each other, if any do. `place` is the board.
    pub fn attack(place: &str, size: usize, queens: &[Square]) -> Option<Self> {
        let (one, other) = first_attack(size, queens)?;
        let line = match (one.column == other.column, one.row == other.row) {
            (true, _) => "column",
            (_, true) => "row",
            _ => "diagonal",
        };
        let sentence = format!(
            "in {place} the queens on {one} and {other} (column,row) share a {line}; \
             check that test in the search"
        );
        let mut cause = Self::new(Kind::Attack, sentence);
        for square in Square::all(if size <= MOST_DRAWN { size } else { 0 }) {
            cause.picture += match queens.contains(&square) {
                true if square == one || square == other => "[Q]",
                true => " Q ",
                false => " . ",
            };
            if square.column + 1 == size {
                cause.picture.push('\n');
            }
        }
        Some(cause)
    }
}

pub struct Report {
    pub verdict: Verdict,
    causes: Vec<Cause>,
    difference: Option<Difference>,
    /// For standard error.
    pub forgiven: Vec<String>,
}

impl Report {
    /// Keeps the first cause of each kind.
    pub fn new(
        verdict: Verdict,
        mut causes: Vec<Cause>,
        difference: Option<Difference>,
        forgiven: Vec<String>,
    ) -> Self {
        causes.sort_by_key(|cause| cause.kind);
        causes.dedup_by_key(|cause| cause.kind);
        Self { verdict, causes, difference, forgiven }
    }

    pub fn too_much_output() -> Self {
        let sentence = format!("too much output, {TooLong}; look for an endless loop");
        let causes = vec![Cause::new(Kind::Extra, sentence)];
        Self::new(Verdict::WrongAnswer, causes, None, Vec::new())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.verdict.name())?;
        for Cause { kind, sentence, .. } in &self.causes {
            writeln!(f, "cause: {}: {sentence}", format!("{kind:?}").to_lowercase())?;
        }
        for line in self.causes.iter().flat_map(|cause| cause.picture.lines()) {
            writeln!(f, " {}", line.trim_end())?;
        }
        self.difference.iter().try_for_each(|place| place.fmt(f))
    }
}
