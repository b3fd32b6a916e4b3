//! Runs the build that has the sanitizers, and puts what they report in a student's words.

use super::{Attempt, Tester};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::{Report, Verdict};
use crate::program::runner::{Compiled, Limits, Sanitized};
use crate::program::source::Language;
use crate::text::printable;
use anyhow::Result;
use std::time::Duration;

/// That build is slow, and a fault nearly always comes early: it gets no time verdict.
const LIMITS: Limits = Limits::of_time(Duration::from_millis(500));

const LUCK: &str = "what it does then is luck, and may differ at the judge";

const ENDLESS_CALLS: &str = "calls without end, until the stack overflows; see that each call \
    comes nearer to the case that returns";
const HUGE_ARRAY: &str =
    ", most likely with a huge local array in this function; make the array global or static";

/// The same line in so many frames of a stack is a recursion.
const DEEP: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    BadAccess,
    NoReturn,
    /// Only the sanitizers' own need of room may be to blame, unless the plain build crashes too.
    Crash,
}

/// A piece of a report, the fault, and what the line does. The first that fits is taken.
const REPORTS: &[(&str, Fault, &str)] = &[
    ("runtime error: index ", Fault::BadAccess, "uses index"),
    ("-buffer-", Fault::BadAccess, "reaches outside an array"),
    ("-use-after-", Fault::BadAccess, "uses memory that is no longer its own"),
    ("out-of-bounds index", Fault::BadAccess, "uses an index outside a container"),
    ("size()' failed", Fault::BadAccess, "uses an index outside a container"),
    ("< _Nm' failed", Fault::BadAccess, "uses an index outside an array"),
    ("empty()' failed", Fault::BadAccess, "takes an element from an empty container"),
    ("in an empty container", Fault::BadAccess, "takes an element from an empty container"),
    (
        "the end of a value-returning",
        Fault::NoReturn,
        "ends a function that must return a value, and the program gets here with no return; add one, or make the function void",
    ),
    ("runtime error: division by zero", Fault::Crash, "divides by zero"),
    ("null pointer", Fault::Crash, "uses a null pointer"),
    ("Sanitizer: stack-overflow", Fault::Crash, "overflows the stack"),
    (
        "the zero page",
        Fault::Crash,
        "uses a null pointer, or a number as an address (as scanf does without &)",
    ),
    ("Sanitizer: SEGV", Fault::Crash, "uses an address that is not its own"),
    (
        "instance of 'std::out_of_range'",
        Fault::Crash,
        "throws out_of_range: a position is outside its container or string",
    ),
    ("terminate called", Fault::Crash, "throws an exception that nothing catches"),
    ("double-free", Fault::Crash, "frees the same memory twice"),
];

/// One run of the sanitized build.
pub struct Probe {
    pub attempt: Attempt,
    pub fault: Option<(Fault, Cause)>,
}

pub fn probe(tester: &Tester, input: &str) -> Result<Option<Probe>> {
    let Some(compiled) = &tester.program.compiled else { return Ok(None) };
    let (Sanitized::Reporting(start) | Sanitized::Trapping(start)) = &compiled.sanitized else {
        return Ok(None);
    };
    let attempt = tester.attempt_with(start, LIMITS, input, "looking for a bad access")?;
    let mut fault = None;
    if !attempt.run.ending.is_success() {
        fault = reported(compiled, &attempt.run.messages);
    }
    if matches!(compiled.sanitized, Sanitized::Trapping(_)) && attempt.run.ending.is_trap() {
        // GCC 13 and later trap at a missing return too, and then nothing tells the two apart.
        let lacks_return =
            compiled.warnings.iter().any(|warning| warning.text.contains("return-type"));
        let what = "uses an index outside an array (this compiler gives no line)";
        let cause = Cause::at(Kind::Bounds, &compiled.source, None, what).advising(LUCK);
        fault = (!lacks_return || compiled.source.language != Language::Cpp)
            .then_some((Fault::BadAccess, cause));
    }
    Ok(Some(Probe { attempt, fault }))
}

fn reported(compiled: &Compiled, messages: &str) -> Option<(Fault, Cause)> {
    // The program's own words come before the report, and a legend of its terms after it.
    let messages = messages.split("Shadow bytes around").next()?;
    let (at, &(mark, fault, words)) =
        REPORTS.iter().find_map(|report| Some((messages.find(report.0)?, report)))?;
    let line_start = messages[..at].rfind('\n').map_or(0, |end| end + 1);
    let lines = lines_named(&messages[line_start..], &compiled.unit.copy);
    let (mut line, mut what) = (lines.first().copied(), words.to_owned());
    if mark.contains("index ") {
        what = format!("{words} {}", printable(messages[at + mark.len()..].lines().next()?));
    } else if fault == Fault::NoReturn {
        // The sanitizer names the start of the function, and the compiler's warning its end.
        let ends = compiled.warnings.iter().filter(|warning| warning.text.contains("return-type"));
        line = ends.map(|warning| warning.line).filter(|&end| Some(end) >= line).min().or(line);
    } else if mark.contains("stack-overflow") {
        let is_repeated =
            |line: &&usize| lines.iter().filter(|other| other == line).count() >= DEEP;
        match lines.iter().find(is_repeated) {
            Some(&call) => (line, what) = (Some(call), ENDLESS_CALLS.into()),
            None => what += HUGE_ARRAY,
        }
    }
    let cause = match fault {
        Fault::BadAccess => Cause::at(Kind::Bounds, &compiled.source, line, &what).advising(LUCK),
        _ => Cause::at(Kind::Code, &compiled.source, line, &what),
    };
    Some((fault, cause))
}

/// The lines of the user's file that a report mentions, innermost first.
fn lines_named(report: &str, file: &str) -> Vec<usize> {
    let mark = format!("{file}:");
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    report.split(&mark).skip(1).filter_map(number).collect()
}

/// What is undefined is reported whatever the verdict, since the judge's machine may differ.
pub fn try_every_input(tester: &Tester, report: &mut Report) -> Result<()> {
    let Some(compiled) = &tester.program.compiled else { return Ok(()) };
    if let Sanitized::Lacking(why) = compiled.sanitized {
        report.notes.push(format!("{why}, so array bounds were not checked"));
    }
    let mut has_compared = false;
    for test in &tester.course.tests {
        if report.has(Kind::Bounds) {
            break;
        }
        let Some(probe) = probe(tester, &test.input)? else { break };
        if did_not_start(&probe, report) {
            report
                .notes
                .push("the sanitizers could not start, so array bounds were not checked".into());
            break;
        }
        let is_wrong_with_rubbish =
            matches!(probe.attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if report.verdict == Verdict::Accepted && is_wrong_with_rubbish && !has_compared {
            has_compared = true;
            if super::unset::compare(tester, &probe, report)? {
                report.input = Some(test.input.clone());
            }
        }
        let Some((Fault::BadAccess | Fault::NoReturn, cause)) = probe.fault else { continue };
        if !report.has(cause.kind) {
            match report.input {
                None => report.input = Some(test.input.clone()),
                Some(_) => report.remarks.push(format!(
                    "the fault under `{}` is on another input, {}.in of `queens cases`",
                    cause.kind.word(),
                    test.name
                )),
            }
            report.add([cause]);
        }
    }
    Ok(())
}

/// Whether it failed with no report, before the program had read or printed anything.
fn did_not_start(probe: &Probe, report: &Report) -> bool {
    let Attempt { run, verdict, .. } = &probe.attempt;
    let has_complained =
        ["Sanitizer", "ASan", "libasan"].iter().any(|name| run.messages.contains(name));
    let has_failed = match verdict {
        Verdict::RuntimeError => has_complained || report.verdict != Verdict::RuntimeError,
        _ => has_complained && !run.ending.is_success(),
    };
    has_failed && probe.fault.is_none() && !run.has_read && probe.attempt.is_silent()
}
