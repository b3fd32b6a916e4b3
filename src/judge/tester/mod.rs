//! Tests a user's program: builds it, runs it on a problem's inputs, and explains its first failure.

mod bounds;
mod explain;
mod java;
mod language;
mod process;
mod program;
mod shrink;
mod time_out;

pub use language::language_of;
pub use process::{Interrupted, catch_interruptions};

use crate::judge::cause::Kind;
use crate::judge::check::{self, Report, Trial, Verdict};
use crate::judge::problem::{Input, Problem, Test, Weight};
use crate::text::Text;
use anyhow::Result;
use process::Ending;
use program::{Built, Program, Sanitized};
use std::path::Path;
use std::time::Duration;

struct Tester {
    problem: &'static Problem,
    /// The problem's tests that are fit for timing, each input once.
    tests: Vec<Test>,
    program: Program,
    limit: Duration,
}

/// One run on one input.
struct Attempt {
    input: String,
    trial: Trial,
    verdict: Verdict,
    ending: Ending,
    time: Duration,
    messages: String,
}

impl Attempt {
    fn cases(&self) -> usize {
        self.trial.input.cases.len()
    }

    fn is_silent(&self) -> bool {
        self.trial.output.content.trim().is_empty()
    }

    /// Whether it gave the right answers, if perhaps with the wrong spaces.
    fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::PresentationError)
    }
}

pub fn test(problem: &'static Problem, path: &Path, limit: Duration) -> Result<Report> {
    let program = match program::build(path)? {
        Built::Ready(program) => program,
        Built::Refused(remarks) => {
            return Ok(Report { remarks, ..Report::new(Verdict::CompileError) });
        }
    };
    let mut tests: Vec<Test> = Vec::new();
    for test in (problem.tests)() {
        if test.weight != Weight::Unfit && tests.iter().all(|earlier| earlier.input != test.input) {
            tests.push(test);
        }
    }
    let tester = Tester { problem, tests, program, limit };
    let mut report = tester.until_first_failure()?;
    tester.look_for_bad_access(&mut report)?;
    Ok(report)
}

impl Tester {
    fn attempt(&self, input: &str, limit: Duration, doing: &str) -> Result<Attempt> {
        let run = self.program.workshop.run(&self.program.command, input, limit, doing)?;
        let trial =
            Trial { input: Input::read(self.problem, &Text::of(input))?, output: run.output };
        let verdict = match run.ending {
            Ending::TimedOut | Ending::Flooded => Verdict::TimeLimitExceeded,
            ending if !ending.is_success() => Verdict::RuntimeError,
            _ => check::verdict(&trial)?,
        };
        Ok(Attempt {
            input: input.into(),
            trial,
            verdict,
            ending: run.ending,
            time: run.time,
            messages: run.messages,
        })
    }

    fn until_first_failure(&self) -> Result<Report> {
        let mut report = Report::new(Verdict::Accepted);
        let mut slowest = Duration::ZERO;
        for (number, test) in (1..).zip(&self.tests) {
            let doing = format!("case {number} of {}, {}", self.tests.len(), test.name);
            let attempt = self.attempt(&test.input, self.limit, &doing)?;
            if attempt.verdict != Verdict::Accepted {
                return explain::failure(self, test, attempt);
            }
            slowest = slowest.max(attempt.time);
            if report.notes.is_empty() && test.weight == Weight::Cheap {
                report.notes = check::judge(&attempt.trial, false, &[])?.notes;
            }
        }
        let (count, slowest, limit) =
            (self.tests.len(), slowest.as_secs_f64(), self.limit.as_secs_f64());
        let noun = if count == 1 { "case" } else { "cases" };
        report.remarks.push(format!(
            "{count} {noun} passed; the slowest took {slowest:.2} s of the {limit} s limit"
        ));
        Ok(report)
    }

    /// A bad access is reported whatever the verdict, since the judge's machine may differ.
    fn look_for_bad_access(&self, report: &mut Report) -> Result<()> {
        if matches!(self.program.sanitized, Sanitized::NotInstalled) {
            report.notes.push(
                "the compiler's sanitizers are not installed, so array bounds were not checked"
                    .into(),
            );
        }
        for test in &self.tests {
            if report.causes.iter().any(|cause| cause.kind == Kind::Bounds) {
                break;
            }
            if let Some(cause) = bounds::find(&self.program, &test.input)? {
                report.add([cause]);
                match report.input {
                    None => report.input = Some(test.input.clone()),
                    Some(_) => report.remarks.push(format!(
                        "the bad access is on another input, {}.in of `queens cases`",
                        test.name
                    )),
                }
            }
        }
        Ok(())
    }
}
