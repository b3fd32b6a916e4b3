//! For a chessboard on which `*` is a queen, whether it is a solution.

use super::generate::grid;
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::input::tokens::Tokens;
use crate::solution::first_attack;
use crate::table::SOLUTIONS;
use anyhow::Result;
use std::io::Write;

pub const PROBLEM: Problem = Problem {
    id: "kattis-8queens",
    aliases: &[],
    title: "Eight Queens: valid or invalid",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/kattis-8queens/sample.in"),
    cases: || {
        vec![
            ("no-queens", grid(SIZE, |_| false)),
            (
                "seven-queens",
                grid(SIZE, |s| s.column > 0 && SOLUTIONS[0][s.column] as usize == s.row),
            ),
            ("diagonal", grid(SIZE, |s| s.column == s.row)),
            ("antidiagonal", grid(SIZE, |s| s.column + s.row == SIZE - 1)),
            ("largest", grid(SIZE, |_| true)),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let queens = input.grid(SIZE, '.', '*')?;
    let valid = queens.len() == SIZE && first_attack(SIZE, &queens).is_none();
    Answer::later(move |out| Ok(writeln!(out, "{}", if valid { "valid" } else { "invalid" })?))
}
