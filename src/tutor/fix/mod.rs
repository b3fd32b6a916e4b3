//! Searches for one small change after which a program passes.
//!
//! A student's bug is often one token or one line, and the cases cover a problem almost wholly. So
//! the [`edits`] are tried, likeliest first, and [`screen`]ed on small inputs. Only a survivor gets
//! the whole test.

mod edits;
mod screen;

use super::tester::{self, Request, Tester};
use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::{Checker, Task};
use crate::program::run::tolerate;
use crate::program::source::Source;
use crate::program::subject::Subject;
use anyhow::Result;
use edits::Edit;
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

    let text = source.editable();
    let edits = edits::all(source, &text, &report, &tester.sample_output()?);
    let variant = |edit: &Edit| source.edited(&edit.applied_to(&text));
    let mut screen = Screen::new(&tester, &report, request.progress, &edits, budget)?;
    for _ in 0..MOST_SURVIVORS {
        let Some(edit) = screen.next_survivor(&variant)? else { break };
        let mended = variant(edit)?;
        let tested = tester::test_and_keep(request, &Subject::Source(mended.clone()));
        let Ok((after, again)) = tolerate(tested)? else { continue };
        let is_slow = is_merely_slow(&after);
        let passes = is_slow || (after.verdict == Verdict::Accepted && is_sound(&after));
        if passes && again.is_some_and(|again| does_the_same_task(&tester, &again)) {
            let (hunks, description) =
                (hunks(&source.files[0].bytes, &mended.files[0].bytes), edit.description(&text));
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
    let size = |tester: &Tester| tester.course.manner.fixed_size();
    let is_same = match (before.course.problem.checker, after.course.problem.checker) {
        // A search that finds nothing prints only its total.
        (Checker::Homework(Task::Any), _)
        | (Checker::Homework(Task::Count), Checker::Homework(Task::All)) => true,
        (before, after) => before == after,
    };
    is_same && size(before) == size(after)
}

/// A unified diff with one line of context, but without the two lines that name the files.
fn hunks(old: &[u8], new: &[u8]) -> Vec<u8> {
    let patch = diffy::DiffOptions::new().set_context_len(1).create_patch_bytes(old, new);
    let mut whole = Vec::new();
    let formatter = diffy::PatchFormatter::new().suppress_blank_empty(false);
    formatter.write_patch_into(&patch, &mut whole).expect("a vector takes every write");
    whole.splitn(3, |&byte| byte == b'\n').last().unwrap_or_default().into()
}
