//! Tells a slow program from one that never ends.

use super::process::Ending;
use super::shrink::shrink;
use super::{Attempt, Tester};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::{Test, Weight};
use crate::text::TooLong;
use anyhow::Result;
use std::time::Duration;

/// A program that has not ended on a cheap input by then is stuck, not slow.
const PATIENCE: Duration = Duration::from_secs(4);

const ENDLESS_ADVICE: &str =
    "check that each loop ends, and that reading stops at the end of the input";

enum Finding {
    Slow(String),
    Endless(String),
    /// Worth saying, but not enough for a cause.
    Remark(String),
}

/// A program that is not `sound` has made a bad access, after which its time says nothing.
pub fn explain(
    tester: &Tester,
    test: &Test,
    mut attempt: Attempt,
    is_sound: bool,
) -> Result<(Report, Attempt)> {
    let mut report = Report::new(Verdict::TimeLimitExceeded);
    report.remarks.push(format!("it was stopped after {:.2} s", attempt.time.as_secs_f64()));
    let timed_out = matches!(attempt.ending, Ending::TimedOut);
    if timed_out && !is_sound {
        return Ok((report, attempt));
    }

    let finding = if timed_out && test.weight == Weight::Cheap && tester.limit < PATIENCE {
        let doing = "waiting longer, to tell slow from endless";
        examine(tester, test, &tester.attempt(&attempt.input, PATIENCE, doing)?)?
    } else {
        examine(tester, test, &attempt)?
    };
    // Fewer cases of a slow input would only come nearer to the limit.
    if !matches!(finding, Finding::Slow(_)) {
        attempt = shrink(tester, attempt)?;
    }
    match finding {
        Finding::Slow(what) => {
            report.add([Cause::new(Kind::Slow, format!("{what}; {}", tester.problem.remedy))])
        }
        Finding::Endless(what) => {
            report.add([Cause::new(Kind::Endless, format!("{what}; {ENDLESS_ADVICE}"))])
        }
        Finding::Remark(what) => report.remarks.push(what),
    }
    Ok((report, attempt))
}

fn examine(tester: &Tester, test: &Test, attempt: &Attempt) -> Result<Finding> {
    let seconds = attempt.time.as_secs_f64();
    let answer_length = attempt.trial.input.output()?.len();
    let is_still_printing = attempt.trial.output.content.len() > 10 * answer_length + 100_000;
    let is_smallest = test.name == tester.tests[0].name;
    Ok(match attempt.ending {
        Ending::Flooded => Finding::Endless(format!("it printed {TooLong}")),
        Ending::Exited(_) if attempt.is_right() => {
            Finding::Slow(format!("it is right, but takes {seconds:.2} s even on a small input"))
        }
        Ending::Exited(_) => {
            Finding::Remark(format!("given more time, it gets {}", attempt.verdict.name()))
        }
        Ending::TimedOut if is_still_printing => {
            Finding::Endless("it was still printing, far past the length of the answer".into())
        }
        Ending::TimedOut if is_smallest => Finding::Endless(format!(
            "it had not ended after {seconds:.0} s, even on the smallest input"
        )),
        Ending::TimedOut if test.weight == Weight::Cheap => {
            Finding::Remark("this input is small, so a loop may never end on it".into())
        }
        Ending::TimedOut => Finding::Slow(
            "it is right on the smaller inputs, but over the limit on this one".into(),
        ),
    })
}
