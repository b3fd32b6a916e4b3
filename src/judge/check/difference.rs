//! The first place where two texts differ, side by side, with white space made visible.

use crate::text::quote;
use std::fmt;

/// The columns of the screen that each side gets.
const WIDTH: usize = 36;

pub struct Difference {
    pub expected_line: usize,
    /// Which part of the input the line answers, where that is known.
    case: String,
    expected_title: &'static str,
    expected: Side,
    found: Side,
}

/// A place in one of the texts.
struct Side {
    line: usize,
    column: usize,
    shown: String,
    /// How far into `shown` the place is.
    indent: usize,
}

impl Side {
    /// The place in `text` where `rest` begins.
    fn new(text: &str, rest: &str) -> Self {
        let before = &text[..text.len() - rest.len()];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[start..].chars().count();
        let (dots, skipped) =
            if column > WIDTH * 2 / 3 { ("...", column - WIDTH / 3) } else { ("", 0) };
        let lead =
            dots.to_owned() + &String::from_iter(before[start..].chars().skip(skipped).map(show));
        let indent = lead.chars().count();
        let shown = lead + &rest_of_line(rest, WIDTH.saturating_sub(indent));
        Self { line: before.matches('\n').count() + 1, column: column + 1, shown, indent }
    }
}

impl Difference {
    /// The first character that differs.
    pub fn of_bytes(expected: &str, found: &str) -> Option<Self> {
        let same = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b);
        let at: usize = same.map(|(shared, _)| shared.len_utf8()).sum();
        (expected != found).then(|| {
            Self::new(Side::new(expected, &expected[at..]), Side::new(found, &found[at..]))
        })
    }

    /// The first character that differs and is no mere matter of white space.
    pub fn of_content(expected: &str, found: &str) -> Option<Self> {
        let (mut wanted, mut got) = (expected.trim_ascii_start(), found.trim_ascii_start());
        // Pass whole lines or words that agree. Passing characters would take 2, 10 for 21, 0.
        while !wanted.is_empty() && !got.is_empty() {
            let (wanted_end, got_end) = if visible_line(wanted).eq(visible_line(got)) {
                (line_length(wanted), line_length(got))
            } else if word(wanted) == word(got) {
                (word(wanted).len(), word(got).len())
            } else {
                break;
            };
            (wanted, got) =
                (wanted[wanted_end..].trim_ascii_start(), got[got_end..].trim_ascii_start());
        }
        if wanted.is_empty() && got.is_empty() {
            return None;
        }
        while let Some(next) =
            wanted.chars().next().filter(|&next| next != '\n' && got.starts_with(next))
        {
            [wanted, got] =
                [wanted, got].map(|rest| rest[next.len_utf8()..].trim_start_matches([' ', '\t']));
        }
        Some(Self::new(Side::new(expected, wanted), Side::new(found, got)))
    }

    fn new(expected: Side, found: Side) -> Self {
        Self {
            expected_line: expected.line,
            case: String::new(),
            expected_title: "expected",
            expected,
            found,
        }
    }

    /// Adds that the place is in the answer to a case, which has this `text` from some input line.
    pub fn name_case(&mut self, case: usize, line: usize, text: &str) {
        let start = text.trim_start().lines().next().unwrap_or_default();
        self.case = format!(" (case {case}, from input line {line}: {})", quote(start));
    }

    pub fn expected_is_one_of_many(&mut self) {
        self.expected_title = "expected (or any other solution)";
    }
}

fn visible_line(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().take_while(|&byte| byte != b'\n').filter(|byte| !byte.is_ascii_whitespace())
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn word(text: &str) -> &str {
    text.split_ascii_whitespace().next().unwrap_or_default()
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
        let Self { expected, found, case, .. } = self;
        writeln!(f, "first difference: line {}, column {}{case}", found.line, found.column)?;
        let caret = |side: &Side| " ".repeat(side.indent) + "^";
        writeln!(f, "  {:WIDTH$}  found", self.expected_title)?;
        writeln!(f, "  {:WIDTH$}  {}", expected.shown, found.shown)?;
        writeln!(f, "  {:WIDTH$}  {}", caret(expected), caret(found))
    }
}
