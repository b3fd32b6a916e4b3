//! `queens one`: a single solution of a board of any size.

use crate::input::tokens::Number;
use crate::output::{Destination, Status, no_solution};
use crate::render::{Format, Printer};
use crate::solution;
use anyhow::{Result, ensure};

const SIZE: Number = Number("N", 1..=10_000_000);

/// The largest size for a format that draws every square.
const MOST_DRAWN: usize = 1000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The side of the board, 1 to 10000000 (to 1000 for judge, board and svg)
    #[arg(value_name = "N", value_parser = |n: &str| SIZE.parse(n))]
    size: usize,
    /// How the solution is written
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let size = self.size;
        ensure!(
            size <= MOST_DRAWN || matches!(self.format, Format::Rows | Format::Pairs),
            "this format draws every square, so it stops at N={MOST_DRAWN}: \
             for N={size}, use --format rows or pairs"
        );
        let solution = solution::construct(size);
        let status = self.destination.write(|out| {
            let mut printer = Printer::new(out, self.format);
            solution.iter().try_for_each(|rows| printer.print(1, rows))?;
            Ok(printer.finish()?)
        })?;
        Ok(match solution {
            Some(_) => status,
            None => no_solution(format!("{size} queens do not fit on this board")),
        })
    }
}
