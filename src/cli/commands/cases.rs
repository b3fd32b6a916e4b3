//! `queens cases`: test files in the layout that `oj test` reads.

use crate::cli::files::Destination;
use crate::cli::output::{Status, note};
use crate::judge::catalogue;
use crate::judge::problem::{Input, Problem, Test};
use crate::text::{Text, wording::named};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Any name that `queens problems` lists
    #[arg(value_parser = catalogue::named)]
    problem: &'static Problem,
    /// Where NAME.in and NAME.out go; it is created if need be
    dir: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let Self { problem, dir } = self;
        fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", named(&dir)))?;
        let tests = (problem.tests)();
        let count = tests.len();

        // Look at every file before writing any, so that a refusal changes nothing.
        let mut new = Vec::new();
        for Test { name, input, .. } in tests {
            let input = Text::of(input);
            let output = Input::read(problem, &input)?.output()?;
            for (extension, text) in [("in", input.content), ("out", output)] {
                let path = dir.join(&name).with_extension(extension);
                match holds(&path, &text) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => new.push((path, text)),
                    same => ensure!(
                        same.with_context(|| format!("cannot read {}", named(&path)))?,
                        "{} exists and differs; nothing was written",
                        named(&path)
                    ),
                }
            }
        }
        for (path, text) in new {
            Destination::checked(path)?.write_bytes(text.as_bytes())?;
        }
        note(format_args!("cases of {} in {}: {count}", problem.id, named(&dir)));
        Ok(Status::Success)
    }
}

fn holds(path: &Path, text: &str) -> io::Result<bool> {
    Ok(fs::metadata(path)?.len() == text.len() as u64 && fs::read(path)? == text.as_bytes())
}
