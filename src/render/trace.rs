//! The steps of the recursive search as text, in the words of `dfs.c`.

use super::text;
use crate::board::Row;
use crate::board::search::Step;
use crate::text::wording::counted;
use std::fmt;
use std::io::{self, Write};

#[derive(Default)]
pub struct Totals {
    pub placements: u64,
    pub dead_ends: u64,
    pub solutions: u64,
}

impl Totals {
    pub fn add(&mut self, step: Step) {
        match step {
            Step::Place => self.placements += 1,
            Step::DeadEnd => self.dead_ends += 1,
            Step::Solution => self.solutions += 1,
            Step::Lift => {}
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [placements, dead_ends, solutions] = [
            counted(self.placements, "placement"),
            counted(self.dead_ends, "dead end"),
            counted(self.solutions, "solution"),
        ];
        write!(f, "{placements}, {dead_ends}, {solutions}")
    }
}

/// One line, indented by the queens that were on the board before. `totals` include this step.
pub fn line(out: &mut impl Write, step: Step, rows: &[Row], totals: &Totals) -> io::Result<()> {
    let (column, row) = (rows.len(), rows.last().map_or(0, |row| row + 1));
    let is_of_last_queen = matches!(step, Step::Place | Step::Lift);
    write!(out, "{:1$}", "", 2 * (column - usize::from(is_of_last_queen)))?;
    match step {
        Step::Place => writeln!(out, "place a queen in column {column}, row {row}"),
        Step::Lift => writeln!(out, "lift the queen from column {column}, row {row}"),
        Step::DeadEnd => writeln!(out, "dead end: every row of column {} is attacked", column + 1),
        Step::Solution => {
            write!(out, "solution {}: ", totals.solutions)?;
            text::rows(out, rows, " ")
        }
    }
}
