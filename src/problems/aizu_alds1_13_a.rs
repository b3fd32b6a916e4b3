//! For some queens already placed, the one solution that holds them.

use super::generate::counted;
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::board::Board;
use crate::input::tokens::Tokens;
use crate::render::text;
use crate::search;
use crate::solution::squares;
use crate::table::SOLUTIONS;
use anyhow::Result;

pub const PROBLEM: Problem = Problem {
    id: "aizu-alds1-13-a",
    aliases: &[],
    title: "8 Queens Problem: finish the board",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/aizu-alds1-13-a/sample.in"),
    cases: || {
        let queens = |count: usize| {
            let pairs = squares(&SOLUTIONS[0]).map(|s| format!("{} {}", s.row, s.column));
            counted(pairs.collect::<Vec<_>>()[..count].iter())
        };
        vec![("corner", queens(2)), ("largest", queens(SIZE))]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let placed = input.counted(SIZE, |input| input.square(0..=SIZE - 1))?;
    let mut solutions = search::all(&Board::with(SIZE, &placed, &[]));
    if solutions.len() != 1 {
        let found = solutions.len();
        return Err(
            input.error(format!("expected queens with one completion, found {found} completions"))
        );
    }
    let solution = solutions.remove(0);
    Answer::later(move |out| Ok(text::board(out, &solution)?))
}
