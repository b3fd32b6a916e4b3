//! `queens verify`: checks solutions that any program found.

use crate::cli::files::Destination;
use crate::cli::output::Status;
use crate::judge::verify::Verifier;
use crate::text::{solutions, wording::counted};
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
        let text = self.destination.read(self.file.as_deref())?;
        self.destination.require_unread()?;
        let mut verifier = Verifier::default();
        let fault = solutions::find(&text, |claim| {
            let line = claim.line;
            verifier.admit(claim).err().map(|cause| (line, cause))
        })?;
        self.destination.write(|out| {
            let Some((line, cause)) = &fault else {
                let (solutions, size) = (counted(verifier.count(), "solution"), verifier.size);
                return Ok(writeln!(out, "valid\n{solutions} for N={size}")?);
            };
            writeln!(out, "invalid\nline {line}: {}", cause.sentence)?;
            Ok(cause.picture.iter().try_for_each(|row| writeln!(out, " {}", row.trim_end()))?)
        })?;
        Ok(if fault.is_some() { Status::Negative } else { Status::Success })
    }
}
