//! Judges an output: the verdict, its causes, and the first place that differs.

mod difference;
mod drawn;
mod free_answers;
mod mistakes;
mod report;
mod white_space;

pub use report::{Report, Verdict};

use crate::input::Text;
use crate::input::tokens::Case;
use crate::problems::Grading;
use difference::Difference;
use report::{Cause, Kind};
use white_space::{tidy, visible};

/// What an output is held against.
pub struct Reference<'a> {
    pub grading: Grading,
    pub answer: String,
    pub cases: &'a [Case<'a>],
    /// Whether bytes count, or only what most judges look at.
    pub exact: bool,
}

pub fn judge(reference: Reference, output: &Text) -> Report {
    let Reference { grading, answer, cases, exact } = reference;
    let (answer, fault) = match grading {
        Grading::AnyOrder => free_answers::any_order(&answer, &output.content),
        Grading::AnySolution => free_answers::any_solution(&answer, &output.content),
        _ => (answer, None),
    };
    let (expected, found) = (tidy(&answer), tidy(&output.content));
    let blemishes = white_space::blemishes(&answer, &output.content);
    let mark = output.mark.map(|encoding| format!("a {encoding} byte-order mark"));

    let mut causes = Vec::from_iter(fault);
    let mut verdict = if !causes.is_empty() || !visible(&expected).eq(visible(&found)) {
        Verdict::WrongAnswer
    } else if expected != found {
        Verdict::PresentationError
    } else {
        Verdict::Accepted
    };
    if found.is_empty() && !expected.is_empty() {
        let sentence = "nothing was printed; check that the program runs and flushes its output";
        causes = vec![Cause::new(Kind::Empty, sentence)];
    } else if verdict != Verdict::Accepted && causes.is_empty() {
        if grading == Grading::NumberedBoards {
            causes = mistakes::find(&found);
        }
        if verdict == Verdict::PresentationError {
            causes.retain(|cause| matches!(cause.kind, Kind::Header | Kind::Spacing));
        }
        if causes.is_empty() {
            causes.extend(plain_cause(verdict, &expected, &found));
        }
    }

    let (mut forgiven, mut compared) = (Vec::new(), (&expected, &found));
    if !exact {
        forgiven.extend(mark.into_iter().chain(blemishes));
    } else if !found.is_empty() || expected.is_empty() {
        compared = (&answer, &output.content);
        if answer != output.content {
            verdict = verdict.max(Verdict::PresentationError);
        }
        if !blemishes.is_empty() {
            let sentence = format!("--exact does not forgive {}", blemishes.join(", "));
            causes.push(Cause::new(Kind::Spacing, sentence));
        }
        if let Some(mark) = mark {
            verdict = Verdict::WrongAnswer;
            let sentence = format!("the output starts with {mark}; save it as plain ASCII");
            causes.push(Cause::new(Kind::Extra, sentence));
        }
    }
    let line_per_case = matches!(grading, Grading::LinePerCase | Grading::AnySolution);
    let difference = Difference::between(compared.0, compared.1);
    let difference = difference.map(|place| place.within(if line_per_case { cases } else { &[] }));
    Report::new(verdict, causes, difference, forgiven)
}

/// What can be said without understanding the answer.
fn plain_cause(verdict: Verdict, expected: &str, found: &str) -> Option<Cause> {
    let (wanted, got) = (expected.lines().count(), found.lines().count());
    let (kind, sentence) = if verdict == Verdict::PresentationError && found.contains('\r') {
        (Kind::Spacing, "a line ends in CR alone; end each with LF".into())
    } else if verdict == Verdict::PresentationError {
        (Kind::Spacing, "only the white space differs from the answer".into())
    } else if got < wanted && expected.starts_with(found.trim_end()) {
        (Kind::Missing, format!("the output stops at line {got} of {wanted}"))
    } else if found.starts_with(expected) {
        (
            Kind::Extra,
            format!("the answer has ended before line {}; print nothing after it", wanted + 1),
        )
    } else {
        return None;
    };
    Some(Cause::new(kind, sentence))
}
