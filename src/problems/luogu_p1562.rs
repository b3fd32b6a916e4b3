//! For one board on which `*` is free and `.` is blocked, the number of solutions.

use super::generate::grid;
use super::{Answer, Grading, Problem};
use crate::board::Board;
use crate::count;
use crate::input::tokens::{Number, Tokens};
use crate::render::text;
use anyhow::Result;

const LARGEST: usize = 14;

pub const PROBLEM: Problem = Problem {
    id: "luogu-p1562",
    aliases: &[],
    title: "N queens with blocked squares",
    grading: Grading::Fixed,
    read,
    sample: include_str!("../../fixtures/luogu-p1562/sample.in"),
    cases: || {
        vec![
            ("smallest", "1\n*\n".into()),
            ("all-blocked", format!("5\n{}", grid(5, |_| false))),
            (
                "one-blocked",
                format!("{LARGEST}\n{}", grid(LARGEST, |s| (s.column, s.row) != (1, 0))),
            ),
            ("largest", format!("{LARGEST}\n{}", grid(LARGEST, |_| true))),
        ]
    },
};

fn read(input: &mut Tokens) -> Result<Answer> {
    let size = input.number(&Number("N", 1..=LARGEST))?;
    let board = Board::with(size, &[], &input.grid(size, '*', '.')?);
    Answer::later(move |out| Ok(text::line(out, count::solutions(&board)?)?))
}
