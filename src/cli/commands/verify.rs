//! `queens verify`: checks solutions that any program found.

use crate::cli::files::Destination;
use crate::cli::guesses;
use crate::cli::output::{Status, note};
use crate::judge::verify::{self, Verification};
use crate::text::wording::counted;
use anyhow::Result;
use std::fmt::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Solutions in any usual form, with any text around them [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        guesses::require_no_numbers(self.file.as_deref(), "verify")?;
        let text = self.destination.read(self.file.as_deref())?;
        self.destination.require_unread()?;
        let mut report = String::new();
        let status = match verify::verify(&text)? {
            Verification::Valid { count, size, notes } => {
                notes.iter().for_each(note);
                writeln!(report, "valid\n{} for N={size}", counted(count, "solution"))?;
                Status::Success
            }
            Verification::Invalid { line, cause } => {
                writeln!(report, "invalid\nline {line}: {cause}")?;
                cause.picture.iter().try_for_each(|row| writeln!(report, " {}", row.trim_end()))?;
                Status::Negative
            }
        };
        self.destination.write_bytes(report.as_bytes())?;
        Ok(status)
    }
}
