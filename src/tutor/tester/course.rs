//! What a program is put through: a problem's inputs, and the judging of each run.

use crate::judge::check::{self, Origin, Trial, Verdict};
use crate::judge::problem::{Input, Problem, Test, Weight};
use crate::program::runner::{Ending, Invocation, Limits, Run, Workshop};
use crate::text::Text;
use crate::text::placements::LEAST_SIZE;
use anyhow::Result;
use std::mem;

pub struct Course {
    pub problem: &'static Problem,
    /// The problem's tests that are fit for timing, each input once.
    pub tests: Vec<Test>,
    /// For homework.
    pub offer: Option<Offer>,
}

/// How a homework program is given N: on standard input, and as its first argument.
#[derive(Clone, Default)]
pub struct Offer {
    /// The size of a program that takes none.
    pub fixed: Option<usize>,
    /// What is typed after N.
    pub tail: String,
    /// Whether any of its answers could be read.
    pub is_legible: bool,
}

impl Offer {
    pub fn run(
        &self,
        workshop: &Workshop,
        start: &Invocation,
        size: usize,
        limits: Limits,
        doing: &str,
    ) -> Result<Run> {
        // Whatever else such a program takes the number for, a small one is safest.
        let size = if self.fixed.is_some() { LEAST_SIZE } else { size };
        workshop.run(
            &start.clone().with([size.to_string()]),
            &format!("{size}\n{}", self.tail),
            limits,
            doing,
        )
    }
}

/// One run on one input.
pub struct Attempt {
    pub input: String,
    pub trial: Trial,
    pub verdict: Verdict,
    /// Its output has gone into the trial.
    pub run: Run,
}

impl Attempt {
    pub fn cases(&self) -> usize {
        self.trial.input.cases.len()
    }

    pub fn output(&self) -> &str {
        &self.trial.output.content
    }

    pub fn is_silent(&self) -> bool {
        self.output().trim().is_empty()
    }

    /// Whether it gave the right answers, if perhaps with the wrong spaces.
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::PresentationError)
    }
}

impl Course {
    pub fn of(problem: &'static Problem) -> Self {
        let mut tests: Vec<Test> = Vec::new();
        for test in (problem.tests)() {
            let is_new = tests.iter().all(|earlier| earlier.input != test.input);
            if test.weight != Weight::Unfit && is_new {
                tests.push(test);
            }
        }
        Self { problem, tests, offer: None }
    }

    pub fn attempt(
        &self,
        workshop: &Workshop,
        start: &Invocation,
        input: &str,
        limits: Limits,
        doing: &str,
    ) -> Result<Attempt> {
        let run = match &self.offer {
            Some(offer) => offer.run(workshop, start, input.trim().parse()?, limits, doing)?,
            None => workshop.run(start, input, limits, doing)?,
        };
        self.judge(input, run)
    }

    pub fn judge(&self, input: &str, mut run: Run) -> Result<Attempt> {
        let is_refusal =
            self.offer.is_some() && input.trim().parse::<usize>()? < LEAST_SIZE && refuses(&run);
        let trial = Trial {
            input: Input::read(self.problem, &Text::of(input))?,
            output: mem::take(&mut run.output),
            origin: Origin::Run,
        };
        let verdict = match run.ending {
            _ if is_refusal => Verdict::Accepted,
            Ending::OutOfTime | Ending::Waiting | Ending::Flooded => Verdict::TimeLimitExceeded,
            Ending::OutOfMemory => Verdict::MemoryLimitExceeded,
            ending if ending.is_success() => check::verdict(&trial)?,
            _ if run.messages.contains("java.lang.OutOfMemoryError") => {
                Verdict::MemoryLimitExceeded
            }
            // The status of a `void main` is whatever was left behind.
            _ if self.offer.is_some() && !has_crashed(&run) => check::verdict(&trial)?,
            _ => Verdict::RuntimeError,
        };
        Ok(Attempt { input: input.into(), trial, verdict, run })
    }
}

/// Whether the system or an exception ended it, or a sanitizer.
fn has_crashed(run: &Run) -> bool {
    let marks =
        ["Traceback (most", "Exception in thread", "panicked at", "Sanitizer", "runtime error:"];
    run.ending.is_crash() || marks.iter().any(|mark| run.messages.contains(mark))
}

/// Whether it turns a size down on purpose: by an exception of its own, or by asking again.
fn refuses(run: &Run) -> bool {
    let marks = [
        "  raise ",
        "AssertionError",
        "Assertion `",
        "IllegalArgumentException",
        "invalid_argument",
        "runtime_error",
    ];
    is_starved(run) || marks.iter().any(|mark| run.messages.contains(mark))
}

/// Whether it went on reading at the end of its input, and so crashed or kept prompting.
pub fn is_starved(run: &Run) -> bool {
    let complaints = [
        "EOFError",
        "NoSuchElementException",
        "parse null",
        "NumberFormatException: null",
        "kind: Empty",
    ];
    let has_complained =
        !run.ending.is_success() && complaints.iter().any(|words| run.messages.contains(words));
    let keeps_prompting = !run.ending.has_exited() && run.output.content.len() > 1 << 20;
    run.has_read && (has_complained || keeps_prompting)
}
