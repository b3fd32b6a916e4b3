//! Judges an output in three steps: compare it with the answer, diagnose it, and report.

mod comparison;
mod coverage;
mod diagnosis;
mod difference;
mod freedom;
mod placements;
mod reading;
mod report;
mod variations;
mod white_space;

#[cfg(test)]
mod tests;

pub use report::{Report, Verdict};

use crate::judge::problem::Input;
use crate::text::Text;
use anyhow::Result;
use comparison::Comparison;

/// An input, and what a program printed for it.
pub struct Trial {
    pub input: Input,
    pub output: Text,
}

pub fn verdict(trial: &Trial) -> Result<Verdict> {
    Ok(Comparison::new(trial, false)?.verdict())
}

/// `others` are more trials of the same program, which can confirm or rule out a mistake.
pub fn judge(trial: &Trial, exact: bool, others: &[Trial]) -> Result<Report> {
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
