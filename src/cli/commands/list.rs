//! `queens list`: solutions in ascending order.

use super::constraints::{self, Constraints};
use super::format::FormatFlag;
use crate::board::MAX_SIZE;
use crate::board::solution;
use crate::cli::files::Destination;
use crate::cli::output::{Status, no_solution};
use crate::engine::listing;
use crate::render::{Format, Printer, svg::MOST_BOARDS};
use crate::text::tokens::Number;
use anyhow::{Result, ensure};
use fearless_simd::Level;
use std::ops::ControlFlow::{Break, Continue};

/// Up to this size, all the solutions fit on one sheet.
const WHOLE_SHEET_SIZE: usize = 10;

/// From this size, solutions come too slowly to make a reader wait for a full buffer.
const SLOW_SIZE: usize = 24;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The side of the board, 1 to 32
    #[arg(value_name = "N", value_parser = |n: &str| Number("N", 1..=MAX_SIZE).parse(n))]
    #[arg(required_unless_present = "board")]
    size: Option<usize>,
    /// How a solution is written
    #[arg(long, value_enum, default_value_t)]
    format: FormatFlag,
    /// Leave out the first K solutions; the others keep their numbers
    #[arg(long, value_name = "K", default_value_t = 0)]
    #[arg(value_parser = |k: &str| Number("K", 0..=usize::MAX).parse(k))]
    skip: usize,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = |k: &str| Number("K", 1..=usize::MAX).parse(k))]
    limit: Option<usize>,
    /// Keep the first solution of each class under rotation and reflection
    #[arg(long, conflicts_with_all = constraints::FLAGS)]
    unique: bool,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let puzzle = self.constraints.puzzle(self.size, MAX_SIZE, &self.destination)?;
        let (size, format) = (puzzle.size, Format::from(self.format));
        let fits = size <= WHOLE_SHEET_SIZE || self.limit.is_some_and(|k| k <= MOST_BOARDS);
        ensure!(
            format != Format::Svg || fits,
            "a sheet holds at most {MOST_BOARDS} boards: \
             above N={WHOLE_SHEET_SIZE}, give a --limit of at most {MOST_BOARDS}"
        );
        let skip = self.skip as u64;
        let last = self.limit.and_then(|limit| skip.checked_add(limit as u64));

        // Branches are skipped by counting them, and a count knows nothing of classes.
        let jump = if self.unique { 0 } else { skip };
        let (mut left_to_jump, mut visited) = (jump, 0);
        self.destination.write(|out| {
            let mut printer = Printer::new(out, format, &puzzle);
            listing::each(&puzzle.board(), &mut left_to_jump, Level::new(), |rows| {
                if self.unique && !solution::is_first_of_class(rows) {
                    return Continue(());
                }
                visited += 1;
                let number = jump.saturating_add(visited);
                if number <= skip {
                    return Continue(());
                }
                let mut printed = printer.print(number, rows);
                if size >= SLOW_SIZE {
                    printed = printed.and_then(|()| printer.flush());
                }
                match printed.is_err() || Some(number) == last {
                    true => Break(printed.map_err(Into::into)),
                    false => Continue(()),
                }
            })?;
            Ok(printer.finish()?)
        })?;

        let number = (jump - left_to_jump).saturating_add(visited);
        Ok(match puzzle.contradiction() {
            _ if number > skip => Status::Success,
            Some(reason) => no_solution(reason),
            None if number > 0 => no_solution(format!("--skip {skip} passes all {number}")),
            None => no_solution(format!("{size} queens do not fit on this board")),
        })
    }
}
