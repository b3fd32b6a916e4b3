//! For each size up to a 0, the number of solutions.

use super::generate::lines;
use super::{Answer, Grading, Memo, Problem};
use crate::board::Board;
use crate::count;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use anyhow::Result;

const MOST_QUERIES: usize = 100_000;
const SIZE: Number = Number("N", 1..=10);

pub const PROBLEM: Problem = Problem {
    id: "hdu-2553",
    aliases: &[],
    title: "N queens: many counts",
    grading: Grading::LinePerCase,
    read,
    sample: include_str!("../../fixtures/hdu-2553/sample.in"),
    cases: || {
        vec![
            ("every-size", lines(SIZE.1.chain([0]))),
            ("largest", lines(SIZE.1.cycle().take(MOST_QUERIES).chain([0]))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let sizes = input.until(Some("0"), MOST_QUERIES, |input| input.number(&SIZE))?;
    Answer::later(|out| {
        let mut counts = Memo::new();
        for size in sizes {
            let count = counts.get(size, |&size| count::solutions(&Board::empty(size)))?;
            text::line(out, *count)?;
        }
        Ok(())
    })
}
