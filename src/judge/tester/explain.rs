//! From a failed run to its cause, by further runs.

use super::process::Ending;
use super::shrink::shrink;
use super::{Attempt, Tester, bounds, time_out};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::{self, Report, Trial, Verdict};
use crate::judge::problem::{Input, Test, Weight};
use anyhow::Result;
use std::time::{Duration, Instant};

/// The time for running the other cheap tests, to learn more of a wrong answer.
const SURVEY_BUDGET: Duration = Duration::from_secs(5);

/// Where the report of a crash starts: in Java, in Rust and in C++. Python's comes last.
const CRASH_MARKS: &[&str] = &["Exception in thread", "panicked at", "terminate called"];

pub fn failure(tester: &Tester, test: &Test, attempt: Attempt) -> Result<Report> {
    // After a bad access anything can happen, so nothing is concluded from time or from order.
    let bad_access = bounds::find(&tester.program, &attempt.input)?;
    let is_sound = bad_access.is_none();
    let (mut report, attempt) = match attempt.verdict {
        Verdict::TimeLimitExceeded => time_out::explain(tester, test, attempt, is_sound)?,
        Verdict::RuntimeError => crash(tester, attempt)?,
        _ => wrong_output(tester, attempt)?,
    };
    if is_sound && let Some(state) = state(tester, &attempt, &report)? {
        // It explains whatever is wrong with the placements.
        report.causes.retain(|cause| matches!(cause.kind, Kind::Header | Kind::Numbering));
        report.evidence = None;
        report.add([state]);
    }
    report.add(bad_access);
    report.input = Some(attempt.input);
    Ok(report)
}

fn crash(tester: &Tester, attempt: Attempt) -> Result<(Report, Attempt)> {
    let attempt = shrink(tester, attempt)?;
    let mut report = Report::new(Verdict::RuntimeError);
    if let Ending::Exited(status) = attempt.ending {
        report.remarks.push(format!("it ended with {status}"));
    }
    report.remarks.extend(tester.program.excerpt(&attempt.messages, CRASH_MARKS));
    Ok((report, attempt))
}

fn wrong_output(tester: &Tester, mut attempt: Attempt) -> Result<(Report, Attempt)> {
    let mut others = Vec::new();
    if attempt.verdict == Verdict::WrongAnswer {
        others = survey(tester, &attempt)?;
        // The smallest failure may be too small to show its cause.
        if !shows_cause(&attempt.trial, &others)? {
            for other in &others {
                if check::verdict(other)? == Verdict::WrongAnswer && shows_cause(other, &others)? {
                    let input = Input::write(tester.problem, &other.input.cases);
                    let again = tester.attempt(&input, tester.limit, "trying another input")?;
                    if again.verdict == attempt.verdict {
                        attempt = again;
                    }
                    break;
                }
            }
        }
    }
    let attempt = shrink(tester, attempt)?;
    Ok((check::judge(&attempt.trial, false, &others)?, attempt))
}

fn shows_cause(trial: &Trial, others: &[Trial]) -> Result<bool> {
    let causes = check::judge(trial, false, others)?.causes;
    Ok(causes.iter().any(|cause| cause.kind != Kind::Empty))
}

/// What the program prints for the cheap tests on which it ends.
fn survey(tester: &Tester, failure: &Attempt) -> Result<Vec<Trial>> {
    let start = Instant::now();
    let mut trials = Vec::new();
    for test in tester.tests.iter().filter(|test| test.weight == Weight::Cheap) {
        if test.input == failure.input && failure.cases() == 1 {
            continue;
        }
        let limit = tester.limit.min(SURVEY_BUDGET.saturating_sub(start.elapsed()));
        let attempt = tester.attempt(&test.input, limit, "trying the other small inputs")?;
        if attempt.verdict == Verdict::TimeLimitExceeded {
            break;
        } else if attempt.ending.is_success() {
            trials.push(attempt.trial);
        }
    }
    Ok(trials)
}

/// The cause for a case that fails after others, if it is right alone.
fn state(tester: &Tester, failure: &Attempt, report: &Report) -> Result<Option<Cause>> {
    let cases = &failure.trial.input.cases;
    let is_right_on = |cases| -> Result<bool> {
        let input = Input::write(tester.problem, cases);
        Ok(tester.attempt(&input, tester.limit, "trying a case alone")?.is_right())
    };
    let last = cases.len() - 1;
    let (case, fails) = match (report.verdict, report.wrong_case) {
        (Verdict::WrongAnswer, Some(case)) if case > 0 => (case, "wrong"),
        (Verdict::RuntimeError, _) if last > 0 && is_right_on(&cases[..last])? => (last, "crashes"),
        _ => return Ok(None),
    };
    let earlier = if case == 1 { "case 1".into() } else { format!("cases 1 to {case}") };
    let sentence = format!(
        "case {} is right alone, but {fails} after {earlier}; reset your counters between cases",
        case + 1
    );
    Ok(is_right_on(&cases[case..=case])?.then(|| Cause::new(Kind::State, sentence)))
}
