//! For each placement of eight queens, the fewest to move within their columns to solve it.

use super::generate::{lines, scattered};
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::board::Row;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::solution::squares;
use crate::table::SOLUTIONS;
use anyhow::Result;

const MOST_CASES: usize = 999;
const ROW: Number = Number("a row", 1..=SIZE);

pub const PROBLEM: Problem = Problem {
    id: "uva-11085",
    aliases: &[],
    title: "Back to the 8-Queens",
    grading: Grading::LinePerCase,
    read,
    sample: include_str!("../../fixtures/uva-11085/sample.in"),
    cases: || {
        let solved = |rows: &[Row; SIZE]| rows.map(|row| (row + 1).to_string()).join(" ");
        vec![
            ("solved", lines(SOLUTIONS.iter().map(solved))),
            ("largest", lines((0..MOST_CASES).map(|k| scattered(k, SIZE, 1..9)))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let starts = input.until(None, MOST_CASES, |input| input.numbers(SIZE, &ROW))?;
    Answer::later(|out| {
        for (case, start) in (1..).zip(starts) {
            let moves = SOLUTIONS
                .iter()
                .map(|rows| squares(rows).filter(|s| start[s.column] != s.row + 1).count());
            text::case(out, case, moves.fold(SIZE, usize::min))?;
        }
        Ok(())
    })
}
