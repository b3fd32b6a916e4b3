//! For one size, the number of solutions.

use super::generate::lines;
use super::{Answer, Grading, Problem};
use crate::board::Board;
use crate::count;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use anyhow::Result;

const SIZE: Number = Number("N", 1..=14);

pub const PROBLEM: Problem = Problem {
    id: "boj-9663",
    aliases: &[],
    title: "N queens: one count",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/boj-9663/sample.in"),
    cases: || {
        vec![
            ("smallest", lines(SIZE.1.min())),
            ("none", lines([3])),
            ("largest", lines(SIZE.1.max())),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let board = Board::empty(input.number(&SIZE)?);
    Answer::later(move |out| Ok(text::line(out, count::solutions(&board)?)?))
}
