//! For each number b, the b-th solution as eight digits.

use super::generate::counted;
use super::{Answer, Grading, Problem};
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::table::SOLUTIONS;
use anyhow::Result;

const MOST_QUERIES: usize = 100_000;
const INDEX: Number = Number("b", 1..=SOLUTIONS.len());

pub const PROBLEM: Problem = Problem {
    id: "openjudge-2754",
    aliases: &["ybt-1214"],
    title: "Eight queens: the b-th solution",
    grading: Grading::LinePerCase,
    read,
    sample: include_str!("../../fixtures/openjudge-2754/sample.in"),
    cases: || {
        vec![
            ("every-solution", counted(1..SOLUTIONS.len() + 1)),
            ("largest", counted((0..MOST_QUERIES).map(|k| k * 37 % SOLUTIONS.len() + 1))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let queries = input.counted(MOST_QUERIES, |input| input.number(&INDEX))?;
    Answer::later(|out| {
        for b in queries {
            text::rows(out, &SOLUTIONS[b - 1], "")?;
        }
        Ok(())
    })
}
