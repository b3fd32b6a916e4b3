//! For one size, every solution drawn in `.` and `Q`, in the order of a search row by row.

use super::generate::lines;
use super::{Answer, Grading, Problem};
use crate::board::Board;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use crate::{search, solution};
use anyhow::Result;

const SIZE: Number = Number("N", 1..=9);

pub const PROBLEM: Problem = Problem {
    id: "acwing-843",
    aliases: &[],
    title: "N queens: draw every solution",
    grading: Grading::AnyOrder,
    read,
    sample: include_str!("../../fixtures/acwing-843/sample.in"),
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
    Answer::later(move |out| {
        for rows in search::all(&board) {
            text::board(out, &solution::transposed(&rows))?;
            out.push(b'\n');
        }
        Ok(())
    })
}
