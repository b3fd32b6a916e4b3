//! For a chessboard on which `.` is free and `*` is blocked, the number of solutions.

use super::generate::grid;
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::board::Board;
use crate::count;
use crate::input::tokens::Tokens;
use crate::render::text;
use anyhow::Result;

pub const PROBLEM: Problem = Problem {
    id: "cses-1624",
    aliases: &[],
    title: "Chessboard and Queens",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/cses-1624/sample.in"),
    cases: || {
        vec![
            ("all-blocked", grid(SIZE, |_| true)),
            ("diagonal", grid(SIZE, |s| s.column == s.row)),
            ("largest", grid(SIZE, |_| false)),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let board = Board::with(SIZE, &[], &input.grid(SIZE, '.', '*')?);
    Answer::later(move |out| Ok(text::line(out, count::solutions(&board)?)?))
}
