//! Judges an output in three steps: compare it with the answer, diagnose it, and report.

mod comparison;
mod coverage;
mod diagnosis;
mod difference;
mod flaws;
mod freedom;
pub mod homework;
mod placements;
mod reading;
mod report;
mod variations;
mod white_space;

#[cfg(test)]
mod tests;

pub use report::{Report, Searching, Verdict};

use crate::judge::cause::Kind;
use crate::judge::problem::{Checker, Input};
use crate::text::Text;
use anyhow::Result;
use comparison::Comparison;
use homework::Legend;

/// An input, and what a program printed for it.
pub struct Trial {
    pub input: Input,
    pub output: Text,
    pub origin: Origin,
    /// What other runs have shown of the numbers in homework's text.
    pub legend: Legend,
}

impl Trial {
    pub fn new(input: Input, output: Text, origin: Origin) -> Self {
        Self { input, output, origin, legend: Legend::default() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A file or a pipe, whose CRLF may come from the user's system.
    Saved,
    /// A run under `test`. A CR is then the program's own, and counts as a space.
    Run,
    /// The start of what such a run printed.
    CutRun,
}

pub fn verdict(trial: &Trial) -> Result<Verdict> {
    Ok(match trial.input.problem.checker {
        Checker::Comparison => Comparison::new(trial, false)?.verdict(),
        Checker::Homework(task) => homework::judge(trial, task)?.verdict,
    })
}

/// For each case whose answer has a value: that value, and the one in the output.
pub fn values(trial: &Trial) -> Result<Vec<(String, Option<String>)>> {
    let (problem, answers) = (trial.input.problem, trial.input.solve()?);
    let found = match problem.checker {
        Checker::Homework(_) => {
            let counts = homework::look(&trial.output.content, &trial.legend)?.counts;
            let is_right = |count: &&i64| answers[0].value == Some(count.to_string());
            vec![counts.iter().find(is_right).or(counts.first()).map(i64::to_string)]
        }
        Checker::Comparison => {
            let tidied = comparison::tidied(trial);
            let replies = reading::read(problem, &answers, &tidied).replies;
            replies.iter().map(|reply| reply.value.map(String::from)).collect()
        }
    };
    let found = found.into_iter().chain(std::iter::repeat(None));
    Ok(answers
        .iter()
        .zip(found)
        .filter_map(|(answer, found)| Some((answer.value.clone()?, found)))
        .collect())
}

/// The numbers of solutions that an output gives, the likeliest first.
pub fn counts(trial: &Trial) -> Result<Vec<i64>> {
    if let Checker::Homework(_) = trial.input.problem.checker {
        return Ok(homework::look(&trial.output.content, &trial.legend)?.counts);
    }
    Ok(values(trial)?.into_iter().filter_map(|(_, found)| found?.parse().ok()).collect())
}

/// Whether an output has a placement, or a count above 0.
pub fn shows_a_solution(trial: &Trial) -> Result<bool> {
    let has_placements = homework::look(&trial.output.content, &trial.legend)?.has_placements;
    Ok(has_placements || counts(trial)?.iter().any(|&count| count > 0))
}

/// How many bytes an output has right from its start, with its white space or without.
pub fn common_start(trial: &Trial, with_spaces: bool) -> Result<usize> {
    let right = trial.input.output()?;
    let bytes = |text| str::bytes(text).filter(|byte| with_spaces || !byte.is_ascii_whitespace());
    Ok(bytes(&right)
        .zip(bytes(&trial.output.content))
        .take_while(|(due, found)| due == found)
        .count())
}

/// Whether the output has begun, and is right as far as it goes.
pub fn is_sound_start(trial: &Trial) -> Result<bool> {
    if trial.input.problem.is_homework() {
        // The last placement may be cut short.
        let is_harmless = |kind| matches!(kind, Kind::Missing | Kind::Shape | Kind::Total);
        let has_begun = homework::look(&trial.output.content, &trial.legend)?.has_placements;
        return Ok(has_begun
            && judge(trial, false, &[])?.causes.iter().all(|cause| is_harmless(cause.kind)));
    }
    let mut printed = white_space::visible(&trial.output.content).peekable();
    let right = trial.input.output()?;
    let mut due = white_space::visible(&right);
    Ok(printed.peek().is_some() && printed.all(|byte| due.next() == Some(byte)))
}

/// `others` are more trials of the same program, which can confirm or rule out a mistake.
pub fn judge(trial: &Trial, exact: bool, others: &[Trial]) -> Result<Report> {
    if let Checker::Homework(task) = trial.input.problem.checker {
        return homework::judge(trial, task);
    }
    let comparison = Comparison::new(trial, exact)?;
    let mut report = Report::new(comparison.verdict());
    if report.verdict == Verdict::Accepted {
        report.notes = comparison.forgiven();
        return Ok(report);
    }
    if comparison.content_differs() {
        diagnosis::of_content(&comparison, others, &mut report);
    } else {
        diagnosis::of_white_space(&comparison, &mut report);
    }
    if exact {
        diagnosis::of_bytes(&comparison, &mut report);
    }
    Ok(report)
}
