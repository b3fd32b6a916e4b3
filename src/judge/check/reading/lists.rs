//! Reads outputs in which a placement is a line with the row of each column's queen.

use super::{Line, Printed, Reading, Reply, State, numerals, unanswered};
use crate::board::Square;
use crate::board::solution::first_attack;
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::{Answer, Freedom, Layout, Problem};
use crate::text::quote;
use std::rc::Rc;

/// More numbers than any placement has. A longer line is read this far.
const MOST_NUMBERS: usize = 1000;

/// The numbers that end a line.
pub struct Numbers<'a> {
    pub line: Line<'a>,
    /// The text before them.
    pub prompt: &'a str,
    pub values: Vec<usize>,
    /// Whether commas, brackets or the like stand among them.
    punctuated: bool,
}

impl<'a> Numbers<'a> {
    /// With `joined`, each digit is a number.
    pub fn of(line: Line<'a>, joined: bool) -> Self {
        let plain = |c: char| c.is_ascii_digit() || c.is_ascii_whitespace();
        let punctuated = line.text.contains(',') && !line.text.contains(char::is_alphabetic);
        let prompt = if punctuated { "" } else { line.text.trim_end_matches(plain) };
        let runs = numerals(&line.text[prompt.len()..]);
        let values = match joined {
            true => runs
                .flat_map(str::bytes)
                .map(|digit| usize::from(digit - b'0'))
                .take(MOST_NUMBERS)
                .collect(),
            false => runs.map(|run| run.parse().unwrap_or(usize::MAX)).take(MOST_NUMBERS).collect(),
        };
        Self { line, prompt, values, punctuated }
    }

    /// Whether they were surely meant as a placement on a board of `size`.
    pub fn look_like_rows(&self, size: usize) -> bool {
        self.values.len() >= if self.prompt.is_empty() { 2 } else { size }
    }

    /// Reads them as a placement. `off_board` is the word for a row that does not exist.
    pub fn placement(&self, size: usize, off_board: Kind) -> Printed {
        let (line, count) = (self.line.number, self.values.len());
        let from = |top: usize| -> Option<Vec<Square>> {
            let square = |(column, row): (usize, &usize)| {
                Some(Square { column, row: row.checked_sub(top).filter(|&row| row < size)? })
            };
            self.values.iter().take(size).enumerate().map(square).collect()
        };
        let solves_from =
            |top| from(top).is_some_and(|queens| first_attack(size, queens).is_none());
        let spoilt =
            |kind, what: String| State::Spoilt(Cause::new(kind, format!("line {line} {what}")));

        let state = if self.punctuated {
            spoilt(
                Kind::Shape,
                format!(
                    "is {}; print the rows alone, with no commas or brackets",
                    quote(self.line.text)
                ),
            )
        } else if count > size && solves_from(1) {
            spoilt(
                Kind::Extra,
                format!("has more numbers after its {size} rows; print those alone"),
            )
        } else if count != size {
            spoilt(
                Kind::Shape,
                format!("has {count} rows, where a placement has one for each of {size} columns"),
            )
        } else if from(1).is_some() {
            State::Whole
        } else if let Some(top) = [0, 2].into_iter().find(|&top| solves_from(top)) {
            spoilt(
                Kind::Offset,
                format!("is a solution whose rows count from {top}; the judge counts from 1"),
            )
        } else {
            spoilt(
                off_board,
                format!("is {}, which has a row outside 1 to {size}", quote(self.line.text)),
            )
        };
        let queens = from(1).filter(|_| matches!(state, State::Whole)).unwrap_or_default();
        Printed { line, number: None, queens, state }
    }
}

pub fn read<'a>(problem: &Problem, answers: &[Rc<Answer>], lines: &[Line<'a>]) -> Reading<'a> {
    let joined = problem.layout == Layout::Digits;
    let any_solution = problem.freedom == Freedom::AnySolution;
    let off_board = if any_solution { Kind::Invalid } else { Kind::Shape };
    // An input with several cases has one placement for each.
    let one_each = problem.framing.has_cases();
    let due: usize =
        answers.iter().map(|answer| answer.placements.len() + answer.value.iter().count()).sum();

    let mut reading = Reading::default();
    let (mut placements, mut value) = (Vec::new(), None);
    for (at, &line) in lines.iter().enumerate() {
        let numbers = Numbers::of(line, joined);
        let Some(answer) = answers.get(if one_each { placements.len() } else { 0 }) else {
            reading.faults.push(line.extra());
            break;
        };
        // Where there are lines to spare, one of the wrong length is taken for debug text.
        let spare = lines.len() - at > due.saturating_sub(placements.len() + value.iter().count());
        let is_value = answer.value.is_some() && numbers.values.len() == 1;
        if is_value {
            let earlier = value.replace((line, numerals(line.text).next_back()));
            reading.faults.extend(earlier.map(|(line, _)| line.extra()));
        } else if numbers.look_like_rows(answer.size)
            && (numbers.values.len() == answer.size || !spare)
        {
            placements.push(numbers.placement(answer.size, off_board));
        } else if spare {
            reading.faults.push(line.extra());
            continue;
        } else {
            let sentence = format!(
                "line {} is {}, where {} rows are due",
                line.number,
                quote(line.text),
                answer.size
            );
            let state = State::Spoilt(Cause::new(off_board, sentence));
            placements.push(Printed { line: line.number, number: None, queens: Vec::new(), state });
            continue;
        }
        if !numbers.prompt.is_empty() {
            reading.faults.push(line.part(numbers.prompt).extra());
        }
    }

    if one_each {
        reading.faults.extend(unanswered(placements.len(), answers.len()));
        reading.replies.extend(
            placements.into_iter().map(|printed| Reply { placements: vec![printed], value: None }),
        );
    } else {
        reading.replies.push(Reply { placements, value: value.and_then(|(_, value)| value) });
    }
    reading
}
