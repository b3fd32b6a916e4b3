//! `queens problems`: the registry, as a table.

use crate::output::{Destination, Status};
use crate::problems::ALL;
use anyhow::Result;
use std::io::Write;

pub fn run(destination: &Destination) -> Result<Status> {
    let width = ALL.iter().map(|problem| problem.id.len()).fold(0, usize::max);
    destination.write(|out| {
        for problem in ALL {
            write!(out, "{:width$}  {}", problem.id, problem.title)?;
            if !problem.aliases.is_empty() {
                write!(out, " (also {})", problem.aliases.join(", "))?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}
