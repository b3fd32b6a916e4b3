//! For each board up to a 0, on which `.` is free and `*` is blocked, the number of solutions.

use super::generate::grid;
use super::{Answer, Grading, Memo, Problem};
use crate::board::Board;
use crate::count;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use anyhow::Result;

const MOST_CASES: usize = 10;
const LARGEST: usize = 15;

pub const PROBLEM: Problem = Problem {
    id: "uva-11195",
    aliases: &[],
    title: "Another n-Queen Problem",
    grading: Grading::LinePerCase,
    read,
    sample: include_str!("../../fixtures/uva-11195/sample.in"),
    cases: || {
        // Each board blocks another square, so none is symmetric and none repeats.
        let hard = |k| format!("{LARGEST}\n{}", grid(LARGEST, |s| (s.column, s.row) == (k, 0)));
        vec![
            ("smallest", format!("3\n{}0\n", grid(3, |_| false))),
            ("all-blocked", format!("6\n{}0\n", grid(6, |_| true))),
            ("largest", (0..MOST_CASES).map(hard).collect::<String>() + "0\n"),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let boards = input.until(Some("0"), MOST_CASES, |input| {
        let size = input.number(&Number("N", 3..=LARGEST))?;
        Ok(Board::with(size, &[], &input.grid(size, '.', '*')?))
    })?;
    Answer::later(|out| {
        let mut counts = Memo::new();
        for (case, board) in (1..).zip(boards) {
            text::case(out, case, *counts.get(board, count::solutions)?)?;
        }
        Ok(())
    })
}
