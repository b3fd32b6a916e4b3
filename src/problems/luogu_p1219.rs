//! For one size, the first three solutions and then the number of them all.

use super::generate::lines;
use super::{Answer, Grading, Problem};
use crate::board::Board;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::{count, search};
use anyhow::Result;

const SIZE: Number = Number("N", 6..=13);

pub const PROBLEM: Problem = Problem {
    id: "luogu-p1219",
    aliases: &["usaco-checker"],
    title: "Checker Challenge: three solutions and the count",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/luogu-p1219/sample.in"),
    cases: || vec![("odd", lines([7])), ("largest", lines(SIZE.1.max()))],
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let board = Board::empty(input.number(&SIZE)?);
    Answer::later(move |out| {
        for solution in search::first(&board, 3) {
            text::rows(out, &solution, " ")?;
        }
        Ok(text::line(out, count::solutions(&board)?)?)
    })
}
