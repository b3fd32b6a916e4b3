//! For each size up to a 0, any one solution.

use super::generate::lines;
use super::{Answer, Grading, Memo, Problem};
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::solution;
use anyhow::Result;

const MOST_QUERIES: usize = 10_000;
const SIZE: Number = Number("N", 8..=300);

pub const PROBLEM: Problem = Problem {
    id: "poj-3239",
    aliases: &[],
    title: "Solution to the n Queens Puzzle",
    grading: Grading::AnySolution,
    read,
    sample: include_str!("../../fixtures/poj-3239/sample.in"),
    cases: || {
        vec![
            ("every-size", lines(SIZE.1.chain([0]))),
            ("largest", lines(SIZE.1.max()).repeat(MOST_QUERIES) + "0\n"),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let sizes = input.until(Some("0"), MOST_QUERIES, |input| input.number(&SIZE))?;
    Answer::later(|out| {
        let mut known = Memo::new();
        for size in sizes {
            out.extend_from_slice(known.get(size, |&size| {
                let rows = solution::construct(size).expect("every size from 4 has a solution");
                let mut line = Vec::new();
                text::rows(&mut line, &rows, " ")?;
                Ok(line)
            })?);
        }
        Ok(())
    })
}
