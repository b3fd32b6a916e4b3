//! `queens solve`: a judge's exact output for an input.

use crate::cli::files::Destination;
use crate::cli::guesses;
use crate::cli::output::Status;
use crate::judge::catalogue;
use crate::judge::problem::{Framing, Input, Problem};
use crate::text::Text;
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Any name that `queens problems` lists
    #[arg(value_parser = catalogue::named)]
    problem: &'static Problem,
    /// The problem's input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        guesses::require_no_numbers(self.file.as_deref(), &format!("solve {}", self.problem.id))?;
        let input = read_input(self.problem, self.file.as_deref(), &self.destination)?;
        self.destination.write(|out| Ok(out.write_all(input.output()?.as_bytes())?))
    }
}

/// A problem that takes no input does not wait for standard input.
pub fn read_input(
    problem: &'static Problem,
    path: Option<&Path>,
    files: &Destination,
) -> Result<Input> {
    if problem.framing == Framing::None && path.is_none() {
        return Input::read(problem, &Text::default());
    }
    Input::read(problem, &files.read(path)?)
}
