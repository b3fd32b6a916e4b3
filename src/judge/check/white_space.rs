//! White space: what each judge sees of it, and how to describe a difference in it.

use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::Strictness;

const SPACES: [char; 3] = [' ', '\t', '\r'];

/// `text` without what `rule` forgives.
pub fn judged(text: &str, rule: Strictness) -> String {
    match rule {
        Strictness::Strict => text.into(),
        Strictness::LineEnds => text.trim_end_matches('\n').to_owned() + "\n",
        Strictness::Lines => tidy(text),
        Strictness::Tokens => text
            .split_ascii_whitespace()
            .flat_map(|word| [word, "\n"])
            .collect::<String>()
            .to_ascii_lowercase(),
    }
}

/// `text` with LF after every line, no spaces at line ends, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in body(text).lines() {
        tidied += line.trim_end_matches(SPACES);
        tidied.push('\n');
    }
    tidied
}

fn body(text: &str) -> &str {
    text.trim_end_matches([' ', '\t', '\r', '\n'])
}

/// The bytes that are not white space.
pub fn visible(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

/// In words, how an accepted `output` differs from `answer`.
pub fn blemishes(answer: &str, output: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    let only_at_end =
        |(a, b): (&str, &str)| a != b && a.trim_end_matches(SPACES) == b.trim_end_matches(SPACES);
    if answer.lines().zip(output.lines()).any(only_at_end) {
        found.push("spaces added or dropped at line ends");
    }
    let final_breaks = |text: &str| text[body(text).len()..].matches('\n').count();
    if final_breaks(output) == 0 && !body(output).is_empty() {
        found.push("no final newline");
    } else if final_breaks(output) != final_breaks(answer) {
        found.push("blank lines added or dropped at the end");
    }
    if tidy(answer) != tidy(output) {
        found.push("other letter case or white space");
    }
    found
}

/// What to change, in a text that differs from the expected one in white space alone.
pub fn advice(expected: &str, found: &str) -> Option<Cause> {
    let (mut wanted_lines, mut found_lines) =
        (expected.split_inclusive('\n'), found.split_inclusive('\n'));
    for number in 1.. {
        let sentence = match (wanted_lines.next(), found_lines.next()) {
            (None, None) => break,
            (None, Some(_)) => format!(
                "line {number} is an empty line after the answer; print nothing after the last line"
            ),
            (Some(_), None) => {
                format!("line {number} is absent; end the output with an empty line")
            }
            (Some(wanted), Some(line)) if wanted == line => continue,
            (Some(wanted), Some(line)) => format!("line {number} {}", line_advice(wanted, line)),
        };
        return Some(Cause::new(Kind::Spacing, sentence));
    }
    None
}

fn line_advice(wanted: &str, line: &str) -> &'static str {
    if line.ends_with("\r\n") {
        "ends in \\r\\n, and the \\r counts as a space; print \\n alone"
    } else if line.contains('\r') {
        "ends in CR alone; end each line with LF"
    } else if body(line).is_empty() && !body(wanted).is_empty() {
        "is empty; leave it out"
    } else if body(wanted).is_empty() && !body(line).is_empty() {
        "must be empty; print an empty line before it"
    } else if !visible(wanted).eq(visible(line)) {
        "ends in the wrong place; break the lines as shown below"
    } else if body(wanted) != body(line) {
        "has other spaces than the judge's; print them as shown below"
    } else if !line.ends_with('\n') {
        "has no newline at its end; print one after the last line too"
    } else if line.len() > wanted.len() {
        "ends in a space; print spaces only between the items of a line"
    } else {
        "lacks the space at its end; print one after the last item too"
    }
}
