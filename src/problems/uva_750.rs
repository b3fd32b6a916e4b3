//! For each square, a table of the solutions that have a queen on it.

use super::generate::counted;
use super::{Answer, Grading, Problem};
use crate::answer::SIZE;
use crate::input::tokens::Tokens;
use crate::render::text;
use crate::table::SOLUTIONS;
use anyhow::Result;

const MOST_QUERIES: usize = 10_000;
const HEADER: &[u8] = b"SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n";

pub const PROBLEM: Problem = Problem {
    id: "uva-750",
    aliases: &[],
    title: "8 Queens Chess Problem",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/uva-750/sample.in"),
    cases: || {
        let square = |k: usize| format!("\n{} {}", k / SIZE % SIZE + 1, k % SIZE + 1);
        vec![
            ("every-square", counted((0..SIZE * SIZE).map(square))),
            ("largest", counted((0..MOST_QUERIES).map(square))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let squares = input.counted(MOST_QUERIES, |input| input.square(1..=SIZE))?;
    Answer::later(|out| {
        for (index, square) in squares.into_iter().enumerate() {
            if index > 0 {
                out.push(b'\n');
            }
            out.extend(HEADER);
            let through =
                SOLUTIONS.iter().filter(|rows| rows[square.column] as usize == square.row);
            for (number, rows) in (1u32..).zip(through) {
                text::aligned(out, number, 2)?;
                out.extend(b"      ");
                text::rows(out, rows, " ")?;
            }
        }
        Ok(())
    })
}
