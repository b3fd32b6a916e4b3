//! `queens solve`: a judge's exact output for an input.

use crate::input::tokens::Tokens;
use crate::output::{Destination, Status};
use crate::problems::Problem;
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Any name that `queens problems` lists
    #[arg(value_parser = Problem::named)]
    problem: &'static Problem,
    /// The problem's input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let input = self.problem.input(self.file.as_deref())?;
        let answer = self.problem.read(&mut Tokens::new(&input))?;
        self.destination.write(|out| Ok(out.write_all(answer.compute()?.as_bytes())?))
    }
}
