//! What a program is put through: a problem's inputs, and the judging of each run.

use crate::judge::check::{self, Origin, Trial, Verdict};
use crate::judge::problem::{Input, Problem, Test, Weight};
use crate::judge::runner::{Ending, Invocation, Limits, Run, Workshop};
use crate::text::Text;
use anyhow::Result;
use std::mem;

pub struct Course {
    pub problem: &'static Problem,
    /// The problem's tests that are fit for timing, each input once.
    pub tests: Vec<Test>,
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
        Self { problem, tests }
    }

    pub fn attempt(
        &self,
        workshop: &Workshop,
        start: &Invocation,
        input: &str,
        limits: Limits,
        doing: &str,
    ) -> Result<Attempt> {
        self.judge(input, workshop.run(start, input, limits, doing)?)
    }

    pub fn judge(&self, input: &str, mut run: Run) -> Result<Attempt> {
        let trial = Trial {
            input: Input::read(self.problem, &Text::of(input))?,
            output: mem::take(&mut run.output),
            origin: Origin::Run,
        };
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::Waiting | Ending::Flooded => Verdict::TimeLimitExceeded,
            Ending::OutOfMemory => Verdict::MemoryLimitExceeded,
            ending if ending.is_success() => check::verdict(&trial)?,
            _ if run.messages.contains("java.lang.OutOfMemoryError") => {
                Verdict::MemoryLimitExceeded
            }
            _ => Verdict::RuntimeError,
        };
        Ok(Attempt { input: input.into(), trial, verdict, run })
    }
}
