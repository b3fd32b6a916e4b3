//! `queens check`: the local judge.

use crate::check::{self, Reference, Report, Verdict};
use crate::input::tokens::Tokens;
use crate::input::{Text, TooLong, is_standard};
use crate::output::{Destination, Status, note};
use crate::problems::Problem;
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Any name that `queens problems` lists
    #[arg(long, value_name = "ID", value_parser = Problem::named, default_value = "2698")]
    problem: &'static Problem,
    /// The input that your program read
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Compare bytes: forgive no line ends, spaces or byte-order mark
    #[arg(long)]
    exact: bool,
    /// What your program printed [default: standard input]
    output: Option<PathBuf>,
    /// Ignored; `oj test --judge-command` passes it
    expected: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (problem, input, output) =
            (self.problem, self.input.as_deref(), self.output.as_deref());
        ensure!(
            input.is_some() || !problem.takes_input(),
            "{} has an input: name its file with --input",
            problem.id
        );
        ensure!(
            !(input.is_some_and(is_standard) && output.is_none_or(is_standard)),
            "the input and the output cannot both come from standard input"
        );
        let input = problem.input(input)?;
        let mut tokens = Tokens::new(&input);
        let answer = problem.read(&mut tokens)?;
        let output = match Text::read(output) {
            Err(error) if error.is::<TooLong>() => None,
            read => Some(read?),
        };

        let mut status = Status::Negative;
        self.destination.write(|out| {
            let reference = Reference {
                grading: problem.grading,
                answer: answer.compute()?,
                cases: &tokens.cases,
                exact: self.exact,
            };
            let report = output
                .map_or_else(Report::too_much_output, |output| check::judge(reference, &output));
            if !report.forgiven.is_empty() {
                note(format_args!("forgave {}", report.forgiven.join(", ")));
            }
            if report.verdict == Verdict::Accepted {
                status = Status::Success;
            }
            Ok(write!(out, "{report}")?)
        })?;
        Ok(status)
    }
}
