//! `queens problems`: the registry, as a table.

use crate::cli::files::Destination;
use crate::cli::output::Status;
use crate::judge::catalogue::ALL;
use anyhow::Result;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Also show each one's limits, what its judge forgives, and how it builds
    #[arg(long)]
    long: bool,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let width = ALL.iter().map(|problem| problem.id.len()).fold(0, usize::max);
        self.destination.write(|out| {
            for problem in ALL {
                write!(out, "{:width$}  {}", problem.id, problem.title)?;
                if !problem.aliases.is_empty() {
                    write!(out, " (also {})", problem.aliases.join(", "))?;
                }
                writeln!(out)?;
                if self.long {
                    for line in problem.terms() {
                        writeln!(out, "{:width$}  {line}", "")?;
                    }
                }
            }
            Ok(())
        })
    }
}
