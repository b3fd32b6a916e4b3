//! The first place where two texts differ, side by side, with white space made visible.

use crate::input::quote;
use crate::input::tokens::Case;
use std::fmt;

/// The columns of the screen that each side gets.
const WIDTH: usize = 36;

pub struct Difference {
    line: usize,
    column: usize,
    /// Which part of the input the line answers, where that is known.
    case: Option<String>,
    expected: String,
    found: String,
    /// How far into each side the difference is shown.
    indent: usize,
}

impl Difference {
    pub fn between(expected: &str, found: &str) -> Option<Self> {
        if expected == found {
            return None;
        }
        let same = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b);
        let at: usize = same.map(|(shared, _)| shared.len_utf8()).sum();
        let start = expected[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let column = expected[start..at].chars().count();
        let mut lead: String = expected[start..at].chars().map(show).collect();
        if column > WIDTH * 2 / 3 {
            lead = "...".chars().chain(lead.chars().skip(column - WIDTH / 3)).collect();
        }
        let indent = lead.chars().count();
        let side =
            |text: &str| lead.clone() + &rest_of_line(&text[at..], WIDTH.saturating_sub(indent));
        Some(Self {
            line: expected[..at].matches('\n').count() + 1,
            column: column + 1,
            case: None,
            expected: side(expected),
            found: side(found),
            indent,
        })
    }

    /// Adds the case, for an answer that has a line for each of `cases`.
    pub fn within(mut self, cases: &[Case]) -> Self {
        self.case = cases.get(self.line - 1).map(|Case { line, text }| {
            let start = text.lines().next().unwrap_or_default().trim_end();
            format!(" (case {}, from input line {line}: {})", self.line, quote(start))
        });
        self
    }
}

fn show(character: char) -> String {
    match character {
        ' ' => "·".into(),
        '·' => character.escape_unicode().to_string(),
        '"' | '\'' => character.into(),
        _ => character.escape_debug().to_string(),
    }
}

/// The first line of `text` with its line end, in at most `room` columns.
fn rest_of_line(text: &str, room: usize) -> String {
    let Some(line) = text.split_inclusive('\n').next() else {
        return "<end>".into();
    };
    let mut shown = String::new();
    for piece in line.chars().map(show) {
        if !shown.is_empty() && shown.chars().count() + piece.chars().count() + 3 > room {
            return shown + "...";
        }
        shown += &piece;
    }
    shown
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, column, .. } = self;
        let case = self.case.as_deref().unwrap_or_default();
        writeln!(f, "first difference: line {line}, column {column}{case}")?;
        let caret = " ".repeat(self.indent) + "^";
        for (left, right) in
            [("expected", "found"), (&self.expected, &self.found), (&caret, &caret)]
        {
            writeln!(f, "  {left:WIDTH$}  {right}")?;
        }
        Ok(())
    }
}
