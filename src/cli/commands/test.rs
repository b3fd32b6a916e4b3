//! `queens test`: from a source file to its verdict and the cause.

use super::operands::Operands;
use crate::cli::files::Destination;
use crate::cli::output::{Status, note};
use crate::cli::progress::Indicator;
use crate::engine::progress::News;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::Problem;
use crate::judge::runner::{self, Interrupted};
use crate::judge::source::Language;
use crate::judge::tester::{self, Request};
use crate::text::{printable, tokens::seconds, wording::named};
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    operands: Operands,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Write the failing input to FILE, ready for a debugger
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The processor time for each input [default: the judge's limit for the language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (problem, programs) = self.operands.split()?;
        ensure!(
            self.save.is_none() || programs.len() == 1,
            "--save takes the input of one program: name only one"
        );
        let save = self.save.clone().map(Destination::checked).transpose()?;
        for destination in save.iter().chain([&self.destination]) {
            spare_programs(destination, &programs)?;
        }
        ensure!(
            !save.as_ref().is_some_and(|save| save.is_also(&self.destination)),
            "--save and --output name one file, so the input would be written over: name two"
        );
        runner::catch_interruptions()?;

        let mut worst = Status::Success;
        self.destination.write(|out| {
            if let [program] = &programs[..] {
                let report = self.test(problem, program)?;
                worst = status(&report);
                report.notes.iter().for_each(note);
                if let (Some(save), Some(input)) = (&save, &report.input) {
                    save.write_bytes(input.as_bytes())?;
                }
                return Ok(write!(out, "{report}")?);
            }
            for program in &programs {
                let (line, status) = self.mark(problem, program)?;
                worst = worst.max(status);
                writeln!(out, "{line}")?;
                out.flush()?;
            }
            Ok(())
        })?;
        Ok(worst)
    }

    fn test(&self, problem: &'static Problem, program: &Path) -> Result<Report> {
        let indicator = Indicator::spinner();
        let progress = &|news: News| indicator.tell(news);
        let request = Request { problem, time_limit: self.time_limit.time_limit, progress };
        tester::test(request, &runner::open(program)?)
    }

    /// One line for one of several programs. Trouble with one does not stop the rest.
    fn mark(&self, problem: &'static Problem, program: &Path) -> Result<(String, Status)> {
        let name = printable(&program.to_string_lossy());
        match self.test(problem, program) {
            Ok(report) => {
                report.notes.iter().for_each(|text| note(format_args!("{name}: {text}")));
                let words = Vec::from_iter(report.causes.iter().map(|cause| cause.kind.word()));
                Ok((
                    format!("{name}\t{}\t{}", report.verdict.name(), words.join(",")),
                    status(&report),
                ))
            }
            Err(error) if error.is::<Interrupted>() => Err(error),
            Err(error) => {
                note(format_args!("{name}: {error:#}"));
                Ok((format!("{name}\tNot Judged\t"), Status::Trouble))
            }
        }
    }
}

fn status(report: &Report) -> Status {
    if report.verdict == Verdict::Accepted { Status::Success } else { Status::Negative }
}

/// Refuses a destination that is one of `programs`, or any other source file.
pub fn spare_programs(destination: &Destination, programs: &[PathBuf]) -> Result<()> {
    programs.iter().for_each(|program| destination.spare(program));
    destination.require_unread()?;
    if let Some(path) = destination.file() {
        ensure!(
            !path.exists() || Language::of(path).is_none(),
            "{} looks like a program, and would be written over: name another file",
            named(path)
        );
    }
    Ok(())
}
