//! Reads an output as a person would: it finds what the program answers for each case, and takes
//! notes on the text around that. There is one reader for each family of layouts.

mod grids;
mod headers;
mod lists;
mod shape;
mod tables;
mod values;

use crate::board::Square;
use crate::board::solution::first_attack;
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::{Answer, Layout, Problem};
use crate::text::quote;
use std::rc::Rc;

/// More lines than any likely mistake prints: the 40,320 permutations of 8 take 362,880. An
/// endless loop is diagnosed from this many.
const MOST_LINES: usize = 1_000_000;

#[derive(Default)]
pub struct Reading<'a> {
    /// One for each case, as far as the output goes.
    pub replies: Vec<Reply<'a>>,
    /// What is wrong with the text around the answers.
    pub faults: Vec<Cause>,
    /// Faults that lie in white space alone.
    pub spacing: Vec<Cause>,
}

/// What the output says for one case.
#[derive(Default)]
pub struct Reply<'a> {
    pub placements: Vec<Printed>,
    pub value: Option<&'a str>,
}

/// A board or a list of rows in the output.
pub struct Printed {
    pub line: usize,
    /// The number in its header or before it.
    pub number: Option<usize>,
    /// From the left.
    pub queens: Vec<Square>,
    pub state: State,
}

pub enum State {
    /// It has as many queens as it should, though they may attack each other.
    Whole,
    /// It stops early.
    Cut,
    Spoilt(Cause),
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// Reads a tidied `output` that should hold `answers`.
pub fn read<'a>(problem: &Problem, answers: &[Rc<Answer>], output: &'a str) -> Reading<'a> {
    let all = (1..).zip(output.lines()).map(|(number, text)| Line { number, text });
    let mut lines = Vec::from_iter(all.take(MOST_LINES));
    if let Layout::Grids(drawing) = problem.layout {
        return grids::read(drawing, &answers[0], &lines);
    }
    lines.retain(|line| !line.text.is_empty());
    let mut reading = match problem.layout {
        Layout::Table(heading) => tables::read(heading, answers, &lines),
        Layout::Digits | Layout::Rows => lists::read(problem, answers, &lines),
        layout => values::read(layout == Layout::CaseValue, answers, &lines),
    };
    reading.replies.truncate(answers.len());
    reading
}

impl Reading<'_> {
    /// The first case whose reply is wrong, or wrongly numbered.
    pub fn first_wrong(&self, answers: &[Rc<Answer>]) -> Option<usize> {
        self.replies.iter().zip(answers).position(|(reply, answer)| {
            let mut numbers = (1..).zip(&reply.placements);
            !reply.says(answer)
                || numbers.any(|(due, printed)| printed.number.is_some_and(|number| number != due))
        })
    }
}

impl Printed {
    pub fn is_solution(&self) -> bool {
        let queens = self.queens.iter().copied();
        matches!(self.state, State::Whole) && first_attack(queens.len(), queens).is_none()
    }
}

impl Reply<'_> {
    pub fn says(&self, answer: &Answer) -> bool {
        let value = self.value.map(str::to_ascii_lowercase);
        value == answer.value
            && self.placements.iter().map(|printed| &printed.queens).eq(&answer.placements)
    }
}

impl<'a> Line<'a> {
    /// The same line, narrowed to a `part` of its text.
    fn part(self, part: &'a str) -> Self {
        Self { text: part, ..self }
    }

    fn extra(self) -> Cause {
        let Self { number, text } = self;
        let sentence = format!(
            "line {number} has {}, which is no part of the answer; print no prompt, total or debug text",
            quote(text)
        );
        Cause::new(Kind::Extra, sentence)
    }
}

/// The cause for an output that answers only `answered` of `cases`.
fn unanswered(answered: usize, cases: usize) -> Option<Cause> {
    let sentence = format!(
        "the output answers {answered} of the {cases} cases; check the loop that reads them"
    );
    (answered < cases).then(|| Cause::new(Kind::Missing, sentence))
}

/// The runs of digits in `text`.
fn numerals(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}
