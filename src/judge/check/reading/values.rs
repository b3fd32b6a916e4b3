//! Reads outputs that have a line for each case, with a number or a word.

use super::{Line, Reading, Reply, numerals, unanswered};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::white_space::visible;
use crate::judge::problem::Answer;
use crate::text::quote;
use std::rc::Rc;

/// A line, cut around the last word that could be a value.
#[derive(Clone, Copy)]
struct Parts<'a> {
    line: Line<'a>,
    before: &'a str,
    value: &'a str,
    after: &'a str,
}

impl<'a> Parts<'a> {
    fn of(line: Line<'a>, numeric: bool) -> Option<Self> {
        let of_value = |c: char| if numeric { c.is_ascii_digit() } else { c.is_ascii_alphabetic() };
        let end = line.text.rfind(of_value)? + 1;
        let before =
            line.text[..end].trim_end_matches(|c| of_value(c) || numeric && matches!(c, '-' | '.'));
        let (value, after) = (&line.text[before.len()..end], &line.text[end..]);
        Some(Self { line, before, value, after })
    }

    /// Whether it has just the form of an answer.
    fn is_plain(&self, labelled: bool) -> bool {
        let start = self.before.trim_start().to_ascii_lowercase();
        self.after.is_empty() && if labelled { start.starts_with("case") } else { start.is_empty() }
    }

    fn says(&self, answer: &Answer) -> bool {
        answer.value.as_ref().is_some_and(|value| value.eq_ignore_ascii_case(self.value))
    }
}

pub fn read<'a>(labelled: bool, answers: &[Rc<Answer>], lines: &[Line<'a>]) -> Reading<'a> {
    let is_number = |value: &String| numerals(value).next().is_some();
    let numeric = answers.iter().flat_map(|answer| &answer.value).all(is_number);
    let mut found: Vec<Parts> = lines.iter().filter_map(|&line| Parts::of(line, numeric)).collect();
    let mut reading = Reading::default();

    if lines.len() > answers.len() {
        found = meant(found, labelled, answers);
        let kept = |at: usize| found.get(at).map(|parts| parts.line.number);
        let other = lines.iter().enumerate().find(|(at, line)| kept(*at) != Some(line.number));
        reading.faults.extend(other.map(|(_, line)| line.extra()));
    } else if found.len() < answers.len() {
        // Lines that hold several answers, or none, cannot be matched with their cases.
        let numbers_in_line = 1 + usize::from(labelled);
        let single = |parts: &Parts| numerals(parts.line.text).count() <= numbers_in_line;
        if found.len() < lines.len() || !found.iter().all(single) {
            return reading;
        }
        reading.faults.extend(unanswered(found.len(), answers.len()));
    }

    for (case, (parts, answer)) in (1..).zip(found.iter().zip(answers)) {
        reading.replies.push(Reply { value: Some(parts.value), ..Reply::default() });
        // "not valid" is a wrong answer, but no prompt.
        let wordy = parts.before.contains(char::is_alphabetic) && numeric;
        if labelled {
            reading.faults.extend(label_fault(parts, case));
        } else if !parts.before.trim().is_empty() && (wordy || parts.says(answer)) {
            reading.faults.push(parts.line.part(parts.before).extra());
        }
        if !parts.after.is_empty() {
            reading.faults.push(parts.line.part(parts.after).extra());
        }
    }
    reading
}

/// Of more lines than there are cases, those that were meant as the answers.
fn meant<'a>(mut found: Vec<Parts<'a>>, labelled: bool, answers: &[Rc<Answer>]) -> Vec<Parts<'a>> {
    let plain: Vec<Parts> =
        found.iter().copied().filter(|parts| parts.is_plain(labelled)).collect();
    if plain.len() >= answers.len() {
        found = plain;
    }
    let mut rest = found.iter();
    let right = answers.iter().map(|answer| rest.find(|parts| parts.says(answer)).copied());
    right.collect::<Option<_>>().unwrap_or_else(|| found.into_iter().take(answers.len()).collect())
}

fn label_fault(parts: &Parts, case: usize) -> Option<Cause> {
    let Parts { line, before, .. } = *parts;
    let (label, number) = (format!("Case {case}:"), line.number);
    if visible(before).eq(visible(&label)) {
        return None;
    }
    if let Some(prompt) = before.trim_end().strip_suffix(&label) {
        return Some(line.part(prompt).extra());
    }
    let without_digits = visible(before).filter(|byte| !byte.is_ascii_digit());
    Some(match numerals(before).next() {
        Some(figure) if without_digits.eq(*b"Case:") => {
            let sentence =
                format!("line {number} numbers case {case} as {}; count up from 1", quote(figure));
            Cause::new(Kind::Numbering, sentence)
        }
        _ => {
            let sentence = format!(
                "line {number} is {}; start it with exactly \"{label} \"",
                quote(line.text)
            );
            Cause::new(Kind::Header, sentence)
        }
    })
}
