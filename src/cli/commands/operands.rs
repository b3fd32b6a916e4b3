//! The problem and the programs that `test` and `fix` are given. With no problem, it is homework.

use crate::judge::catalogue;
use crate::judge::problem::Problem;
use crate::program::language;
use crate::text::quote;
use anyhow::{Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Operands {
    /// Any name that `queens problems` lists. Leave it out, or say homework, for a format of your own
    #[arg(value_name = "PROBLEM")]
    first: PathBuf,
    /// A .c, .cpp, .cc, .cxx, .C, .rs, .java or .py file; for test, also an executable, or several
    #[arg(value_name = "PROGRAM")]
    rest: Vec<PathBuf>,
}

impl Operands {
    pub fn split(&self) -> Result<(&'static Problem, Vec<PathBuf>)> {
        let name = self.first.to_string_lossy();
        let is_file = language::of(&self.first).is_some() || self.first.exists();
        match catalogue::named_or_homework(&name) {
            Ok(problem) if !self.rest.is_empty() => Ok((problem, self.rest.clone())),
            Ok(problem) if !is_file => bail!("name your program after {}", problem.id),
            Err(complaint) if !is_file && self.first.extension().is_none() => {
                bail!("{}: {complaint}", quote(&name))
            }
            _ => Ok((
                &catalogue::homework::ANY,
                [std::slice::from_ref(&self.first), &self.rest].concat(),
            )),
        }
    }
}
