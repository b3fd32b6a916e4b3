//! For each grid of numbers, the largest sum under the queens of a solution.

use super::generate::{counted, lines, scattered};
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::solution::squares;
use crate::table::SOLUTIONS;
use anyhow::Result;

const MOST_GRIDS: usize = 20;
/// The statement starts at 1, but test files in circulation hold zeros.
const VALUE: Number = Number("a number", 0..=99);

pub const PROBLEM: Problem = Problem {
    id: "uva-167",
    aliases: &[],
    title: "The Sultan's Successors",
    grading: Grading::LinePerCase,
    read,
    sample: include_str!("../../fixtures/uva-167/sample.in"),
    cases: || {
        let grid = |k: usize, values: std::ops::Range<u64>| {
            let rows = (0..SIZE).map(|row| scattered(k * SIZE + row, SIZE, values.clone()));
            lines(rows).trim_end().to_owned()
        };
        vec![
            ("extremes", counted([grid(0, 1..2), grid(0, 99..100)].iter())),
            ("largest", counted((0..MOST_GRIDS).map(|k| grid(k, 1..100)))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let grids = input.counted(MOST_GRIDS, |input| input.numbers(SIZE * SIZE, &VALUE))?;
    Answer::later(|out| {
        for grid in grids {
            let sums = SOLUTIONS
                .iter()
                .map(|rows| squares(rows).map(|s| grid[s.row * SIZE + s.column]).sum());
            text::aligned(out, sums.fold(0, usize::max), 5)?;
            out.push(b'\n');
        }
        Ok(())
    })
}
