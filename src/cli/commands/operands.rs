//! The problem and the programs that `test` and `fix` are given. With no problem, it is homework.

use crate::judge::catalogue;
use crate::judge::problem::Problem;
use crate::program::language;
use crate::text::quote;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Operands {
    /// Any name that `queens problems` lists. Leave it out, or say homework, for a format of your own
    #[arg(value_name = "PROBLEM")]
    first: Option<PathBuf>,
    /// A .c, .cpp, .cc, .cxx, .C, .rs, .java, .py or .ipynb file, or a folder or a zip; for test, also an executable, or several
    #[arg(value_name = "PROGRAM")]
    rest: Vec<PathBuf>,
}

impl Operands {
    /// Where a flag names the programs.
    pub fn problem(&self) -> Result<&'static Problem> {
        ensure!(self.rest.is_empty(), "--class names the programs: name no other");
        let Some(name) = self.first.as_ref().map(|first| first.to_string_lossy()) else {
            return Ok(&catalogue::homework::ANY);
        };
        catalogue::named_or_homework(&name)
            .map_err(|complaint| anyhow!("{}: {complaint}", quote(&name)))
    }

    pub fn split(&self) -> Result<(&'static Problem, Vec<PathBuf>)> {
        let first = self
            .first
            .as_ref()
            .context("name your program, after its problem if it is for a judge")?;
        let name = first.to_string_lossy();
        let is_file = language::of(first).is_some() || first.exists();
        match catalogue::named_or_homework(&name) {
            Ok(problem) if !self.rest.is_empty() => Ok((problem, self.rest.clone())),
            Ok(problem) if !is_file => bail!("name your program after {}", problem.id),
            Err(complaint) if !is_file && first.extension().is_none() => {
                bail!("{}: {complaint}", quote(&name))
            }
            _ => {
                Ok((&catalogue::homework::ANY, [std::slice::from_ref(first), &self.rest].concat()))
            }
        }
    }
}
