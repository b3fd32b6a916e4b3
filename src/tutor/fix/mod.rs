//! Searches for one small change after which a program passes.
//!
//! A student's bug is often one token or one line, and the cases cover a problem almost wholly. So
//! the [`edits`] are tried, likeliest first, and [`screen`]ed on small inputs. Only a survivor gets
//! the whole test.

mod edits;
mod saved;
mod screen;

use super::tester::{self, Request, Tester};
use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::{Checker, Task};
use crate::program::runner::{Interrupted, Subject};
use crate::program::source::Source;
use anyhow::Result;
use edits::Edit;
use saved::Saved;
use screen::Screen;
use std::time::Duration;

/// The whole test is outside the budget, so only this many survivors get it.
const MOST_SURVIVORS: usize = 12;

pub enum Outcome {
    AlreadyRight,
    /// No small change is likely to help a program that does not compile, or is merely slow.
    Unsuited(Verdict),
    Mended(Mend),
    NotFound {
        tried: usize,
        of: usize,
    },
}

pub struct Mend {
    /// The hunks of a unified diff, for the file as it is saved.
    pub hunks: Vec<u8>,
    pub description: String,
    /// Whether the program is then right, but too slow.
    pub is_slow: bool,
    pub search_time: Duration,
}

fn is_sound(report: &Report) -> bool {
    !report.has(Kind::Bounds) && !report.has(Kind::Code)
}

fn is_merely_slow(report: &Report) -> bool {
    report.has(Kind::Slow) && is_sound(report)
}

/// Whether `fix` would search for a change to a program with this report.
pub fn may_help(report: &Report) -> bool {
    let is_right = report.verdict == Verdict::Accepted && is_sound(report);
    !is_right && report.verdict != Verdict::CompileError && !is_merely_slow(report)
}

pub fn fix(request: Request, source: &Source, budget: Duration) -> Result<Outcome> {
    let (report, tester) = tester::test_and_keep(request, &Subject::Source(source.clone()))?;
    let Some(tester) = tester.filter(|_| may_help(&report)) else {
        return Ok(match report.verdict {
            Verdict::Accepted => Outcome::AlreadyRight,
            verdict => Outcome::Unsuited(verdict),
        });
    };

    let saved = Saved::new(source);
    let edits = edits::all(&saved.text, source.language, &report, &tester.sample_output()?);
    let variant = |edit: &Edit| saved.with_text(&edit.applied_to(&saved.text));
    let mut screen = Screen::new(&tester, &report, request.progress, &edits, budget)?;
    for _ in 0..MOST_SURVIVORS {
        let Some(edit) = screen.next_survivor(&variant)? else { break };
        let mended = variant(edit)?;
        let (after, again) = match tester::test_and_keep(request, &Subject::Source(mended.clone()))
        {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(_) => continue,
            Ok(tested) => tested,
        };
        let is_slow = is_merely_slow(&after);
        let passes = is_slow || (after.verdict == Verdict::Accepted && is_sound(&after));
        if passes && again.is_some_and(|again| does_the_same_task(&tester, &again)) {
            let (hunks, description) =
                (saved::hunks(source, &mended), edit.description(&saved.text));
            return Ok(Outcome::Mended(Mend {
                hunks,
                description,
                is_slow,
                search_time: screen.spent,
            }));
        }
        screen.add_input(after.input);
    }
    Ok(Outcome::NotFound { tried: screen.tried, of: edits.len() })
}

/// Homework must keep its task and its size, as far as the original showed them.
fn does_the_same_task(before: &Tester, after: &Tester) -> bool {
    let size = |tester: &Tester| tester.course.offer.as_ref().map(|offer| offer.fixed);
    let is_same = match (before.course.problem.checker, after.course.problem.checker) {
        // A search that finds nothing prints only its total.
        (Checker::Homework(Task::Any), _)
        | (Checker::Homework(Task::Count), Checker::Homework(Task::All)) => true,
        (before, after) => before == after,
    };
    is_same && size(before) == size(after)
}
