//! What a mend must show beyond the inputs that it was searched with.

use super::trial::Trials;
use crate::judge::check::Verdict;
use crate::judge::problem::{Checker, Task};
use crate::program::run::tolerate;
use crate::program::source::Source;
use crate::program::source::code::Code;
use crate::tutor::tester::Tester;
use crate::tutor::watch::copy::{self, Detail};
use anyhow::Result;

/// One past the sizes that homework is tested with. The judges' own cases go beyond the small ones.
const LARGER: usize = 9;

/// The size that takes the place of a fixed one.
const OTHER: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    Holds,
    /// N is fixed, and neither its search nor another size could be tried.
    RestsOnOneSize,
    /// That may be another bug, such as arrays that are too small.
    FailsWhenLarger,
    Fails,
}

impl Proof {
    pub fn warning(self) -> Option<String> {
        match self {
            Self::RestsOnOneSize => Some(
                "N is fixed in the source and no other could be tried, so this rests on one size"
                    .into(),
            ),
            Self::FailsWhenLarger => Some(format!(
                "the program is then right up to N={}, but not for N={LARGER}",
                LARGER - 1
            )),
            Self::Holds | Self::Fails => None,
        }
    }
}

pub fn of(mended: &Source, tester: &Tester, trials: &Trials) -> Result<Proof> {
    let is_wrong_on = |source: &Source, size: usize| -> Result<Option<bool>> {
        let Some(built) = trials.build(vec![source.clone()])? else { return Ok(None) };
        let Some(variant) = built.runnable(0, false) else { return Ok(None) };
        let attempt = tolerate(trials.screen.attempt(&variant, &format!("{size}\n"), true))?;
        Ok(attempt
            .ok()
            .map(|attempt| matches!(attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)))
    };
    let manner = &tester.course.manner;
    Ok(match manner.fixed_size() {
        None if manner.is_homework() && is_wrong_on(mended, LARGER)? == Some(true) => {
            Proof::FailsWhenLarger
        }
        None => Proof::Holds,
        // The screen lets no wrong step pass.
        Some(_) if trials.screen.watches && copy::of(mended, Detail::Brief).is_some() => {
            Proof::Holds
        }
        Some(size) => {
            let other = if size == OTHER { OTHER + 1 } else { OTHER };
            match with_size(mended, size, other)
                .map(|source| is_wrong_on(&source, other))
                .transpose()?
            {
                Some(Some(true)) => Proof::Fails,
                Some(Some(false)) => Proof::Holds,
                _ => Proof::RestsOnOneSize,
            }
        }
    })
}

/// The source for another size, if no other number in it can depend on the size.
fn with_size(source: &Source, size: usize, other: usize) -> Option<Source> {
    let mut text = source.editable();
    let code = Code::new(&text, source.language);
    let numbers =
        Vec::from_iter(code.tokens.iter().filter_map(|token| {
            Some((token.start..token.end(), token.text.parse::<usize>().ok()?))
        }));
    if numbers.iter().any(|&(_, number)| number > 2 && number != size) {
        return None;
    }
    for (bytes, _) in numbers.into_iter().rev().filter(|&(_, number)| number == size) {
        text.replace_range(bytes, &other.to_string());
    }
    source.edited(&text).ok().filter(|changed| changed.text != source.text)
}

/// Homework must keep its task and its size, as far as the original showed them.
pub fn does_the_same_task(before: &Tester, after: &Tester) -> bool {
    let is_same = match (before.course.problem.checker, after.course.problem.checker) {
        // A broken search may find nothing, and print only its total, or find only one.
        (Checker::Homework(Task::Any), _)
        | (Checker::Homework(Task::Count | Task::One), Checker::Homework(Task::All)) => true,
        (before, after) => before == after,
    };
    is_same && before.course.manner.fixed_size() == after.course.manner.fixed_size()
}
