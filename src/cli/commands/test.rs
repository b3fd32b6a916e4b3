//! `queens test`: from a source file to its verdict and the cause.

use crate::cli::output::{Destination, Status, note};
use crate::judge::catalogue;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::Problem;
use crate::judge::tester::{self, Interrupted};
use crate::text::{printable, tokens::seconds};
use anyhow::{Result, anyhow, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// Any name that `queens problems` lists
    #[arg(value_parser = catalogue::named)]
    problem: &'static Problem,
    /// A .c, .cpp, .cc, .rs, .java or .py file, or an executable. Several get a line each
    #[arg(value_name = "PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// The time for each input [default: the judge's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Write the failing input to FILE, ready for a debugger
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        ensure!(
            self.save.is_none() || self.programs.len() == 1,
            "--save takes the input of one program: name only one"
        );
        for written in self.save.as_deref().into_iter().chain(self.destination.file()) {
            let Ok(existing) = written.canonicalize() else { continue };
            let is_it =
                |program: &PathBuf| program.canonicalize().is_ok_and(|path| path == existing);
            ensure!(
                !self.programs.iter().any(is_it) && tester::language_of(written).is_none(),
                "{written:?} looks like a program, and would be written over: name another file"
            );
        }
        let save = self.save.clone().map(Destination::checked).transpose()?;
        tester::catch_interruptions()?;

        let mut worst = Status::Success;
        self.destination.write(|out| {
            if let [program] = &self.programs[..] {
                let report = self.test(program)?;
                worst = status(&report);
                report.notes.iter().for_each(note);
                if let (Some(save), Some(input)) = (&save, &report.input) {
                    save.write_bytes(input.as_bytes())?;
                }
                return Ok(write!(out, "{report}")?);
            }
            for program in &self.programs {
                let (line, status) = self.mark(program)?;
                worst = worst.max(status);
                writeln!(out, "{line}")?;
                out.flush()?;
            }
            Ok(())
        })?;
        Ok(worst)
    }

    fn test(&self, program: &Path) -> Result<Report> {
        let limit = self.time_limit.unwrap_or(Duration::from_secs(self.problem.judge.seconds));
        // The destination would take an error of input or output for its own failed write.
        tester::test(self.problem, program, limit).map_err(|error| {
            match error.is::<Interrupted>() {
                true => anyhow!(Interrupted),
                false => anyhow!("{error:#}"),
            }
        })
    }

    /// One line for one of several programs. Trouble with one does not stop the rest.
    fn mark(&self, program: &Path) -> Result<(String, Status)> {
        let name = printable(&program.to_string_lossy());
        match self.test(program) {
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
                note(format_args!("{name}: {error}"));
                Ok((format!("{name}\tNot Judged\t"), Status::Trouble))
            }
        }
    }
}

fn status(report: &Report) -> Status {
    if report.verdict == Verdict::Accepted { Status::Success } else { Status::Negative }
}
