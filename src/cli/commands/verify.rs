//! `queens verify`: checks solutions that any program found.

use crate::cli::output::{Destination, Status};
use crate::judge::verify::Verifier;
use crate::text::{Text, solutions};
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Solutions in any text format of `list`; rows may count from 0 [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let text = Text::read(self.file.as_deref())?;
        let mut verifier = Verifier::default();
        let fault = solutions::find(&text, |claim| {
            let line = claim.line;
            verifier.admit(claim).err().map(|cause| (line, cause))
        })?;
        self.destination.write(|out| {
            let Some((line, cause)) = &fault else {
                let (count, size) = (verifier.count(), verifier.size);
                let noun = if count == 1 { "solution" } else { "solutions" };
                return Ok(writeln!(out, "valid\n{count} {noun} for N={size}")?);
            };
            writeln!(out, "invalid\nline {line}: {}", cause.sentence)?;
            Ok(cause.picture.iter().try_for_each(|row| writeln!(out, " {}", row.trim_end()))?)
        })?;
        Ok(if fault.is_some() { Status::Negative } else { Status::Success })
    }
}
