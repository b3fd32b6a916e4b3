//! Tests a user's program: builds it, runs it on a problem's inputs, and explains its first failure.

mod course;
mod dialect;
mod explain;
mod function;
mod homework;
mod input;
mod leads;
mod manner;
mod resources;
mod sanitizers;
mod shrink;
mod sizes;
mod time_out;
mod unset;

use crate::text::wording::shell_word;
pub use course::{Attempt, Course};
pub use manner::Manner;

use crate::engine::progress::Progress;
use crate::judge::check::{self, Report, Verdict};
use crate::judge::problem::{Checker, Input, Problem, Weight};
use crate::program::build::{self, Built, Program};
use crate::program::run::{Invocation, Limits, Run, tolerate};
use crate::program::subject::Subject;
use crate::text::Text;
use anyhow::{Result, anyhow};
use homework::Meeting;
use resources::Resources;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub problem: &'static Problem,
    /// In place of the judge's, and with no extra time for any language.
    pub time_limit: Option<Duration>,
    pub progress: Progress<'a>,
}

pub struct Tester<'a> {
    pub course: Course,
    pub program: Box<Program<'a>>,
    resources: Resources,
    /// For standard error, whatever the outcome.
    note: Option<String>,
}

pub fn test(request: Request, subject: &Subject) -> Result<Report> {
    Ok(test_and_keep(request, subject)?.0)
}

/// Also returns the tester, unless the program does not compile.
pub fn test_and_keep<'a>(
    request: Request<'a>,
    subject: &Subject,
) -> Result<(Report, Option<Tester<'a>>)> {
    let course = Course::of(request.problem);
    let manner = course.manner.clone();
    let recipe = manner.recipe(request.problem, subject.source().map(|source| source.language));
    let (mut report, tester) = match build::build(subject, recipe, request.progress)? {
        Built::Refused(remarks) => (Report { remarks, ..Report::new(Verdict::CompileError) }, None),
        Built::Ready(program) => {
            let resources = Resources::new(request, &program);
            let mut tester = Tester { course, program, resources, note: None };
            let tested = tester.test();
            let report = match (tested, tester.note.take()) {
                (Err(error), Some(note)) => {
                    tolerate(Err(error))?.map_err(|error| anyhow!("{error}\n{note}"))?
                }
                (tested, note) => {
                    let mut report = tested?;
                    report.notes.extend(note);
                    report
                }
            };
            (report, Some(tester))
        }
    };
    if let Subject::Source(source) = subject {
        let compiled = tester.as_ref().and_then(|tester| tester.program.compiled.as_ref());
        report.add_each(dialect::find(request.problem.judge, source, compiled, report.verdict));
        match manner {
            Manner::Function(_) => function::stop_at_bad_access(&mut report),
            _ => function::point_to_leetcode(request.problem, source, &mut report)?,
        }
    }
    Ok((report, tester))
}

impl Tester<'_> {
    fn test(&mut self) -> Result<Report> {
        let Meeting { reading, runs, caveat } = match self.problem().checker {
            Checker::Homework(task) => homework::meet(self, task)?,
            Checker::Comparison => Meeting::default(),
        };
        let mut report = self.until_first_failure(runs)?;
        if report.verdict == Verdict::Accepted {
            report.remarks.splice(0..0, caveat);
        }
        sanitizers::try_every_input(self, &mut report)?;
        if self.course.manner.fixed_size().is_some() {
            report.input = None;
        }
        Ok(Report { reading, ..report })
    }

    /// The program, as it would be typed in a command.
    pub fn file_name(&self) -> String {
        shell_word(self.program.workshop.name())
    }

    fn problem(&self) -> &'static Problem {
        self.course.problem
    }

    /// The right output for a small input.
    pub fn sample_output(&self) -> Result<String> {
        Input::read(self.problem(), &Text::of(self.problem().sample()))?.output()
    }

    fn limits(&self) -> Limits {
        self.resources.limits
    }

    /// Runs the program within the judge's limits.
    fn attempt(&self, input: &str, doing: &str) -> Result<Attempt> {
        self.attempt_for(self.limits().time, input, doing)
    }

    pub fn attempt_for(&self, time: Duration, input: &str, doing: &str) -> Result<Attempt> {
        self.attempt_with(&self.program.start, Limits { time, ..self.limits() }, input, doing)
    }

    /// Runs the program on a text that need be no input of the problem.
    fn run_on(&self, text: &str, doing: &str) -> Result<Run> {
        self.program.workshop.run(&self.program.start, text, self.limits(), doing)
    }

    /// Runs any build of the program.
    fn attempt_with(
        &self,
        start: &Invocation,
        limits: Limits,
        input: &str,
        doing: &str,
    ) -> Result<Attempt> {
        self.course.attempt(&self.program.workshop, start, input, limits, doing)
    }

    /// `runs` are those of the first tests, if they have been made already.
    fn until_first_failure(&self, runs: Vec<Run>) -> Result<Report> {
        let mut runs = runs.into_iter();
        let (mut report, tests) = (Report::new(Verdict::Accepted), &self.course.tests);
        let (mut slowest, mut peak) = (Duration::ZERO, 0);
        for (number, test) in (1..).zip(tests) {
            let doing = format!("case {number} of {}, {}", tests.len(), test.name);
            let attempt = match runs.next() {
                Some(run) => self.course.judge(&test.input, run)?,
                None => self.attempt(&test.input, &doing)?,
            };
            if attempt.verdict != Verdict::Accepted {
                return explain::failure(self, test, attempt, slowest);
            }
            (slowest, peak) = (slowest.max(attempt.run.time), peak.max(attempt.run.peak));
            if report.notes.is_empty() && test.weight == Weight::Cheap {
                let Report { notes, remarks, doubts, .. } =
                    check::judge(&attempt.trial, false, &[])?;
                report.notes = notes;
                report.doubts.extend(doubts);
                report.remarks = if remarks.is_empty() { report.remarks } else { remarks };
            }
        }
        report.remarks.extend(self.resources.summary(tests.len(), slowest, peak));
        Ok(report)
    }
}
