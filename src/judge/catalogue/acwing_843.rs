//! For one size, every solution drawn in `.` and `Q`, in the order of a search row by row.

use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::generate::{every_size, lines};
use crate::judge::problem::{
    Answer, Case, Drawing, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, mistake,
};
use crate::render::text;
use crate::text::tokens::Number;
use anyhow::Result;
use std::io;
use std::rc::Rc;

const SIZE: Number = Number("N", 1..=9);

pub const PROBLEM: Problem = Problem {
    id: "acwing-843",
    aliases: &[],
    title: "N queens: draw every solution",
    judge: Judge::new(Rule::LineEnds, Assumed, 1, Stated),
    framing: Framing::One,
    read: |input| Ok(Rc::new(Size(input.number(&SIZE)?))),
    print,
    layout: Layout::Grids(Drawing::DOTS),
    freedom: Freedom::AnyOrder,
    tests: || every_size(SIZE.1, &[(1, "smallest"), (3, "none"), (4, "sample"), (9, "largest")]),
    mistakes: &[mistake::RISING, mistake::FALLING, mistake::DIAGONALS, mistake::COLUMNS],
    remedy: "mark the taken rows and diagonals in arrays, and give up a branch at its first attack",
    program: include_str!("acwing_843.c"),
};

struct Size(usize);

impl Case for Size {
    fn write(&self) -> String {
        lines([self.0])
    }

    fn solve(&self, mistake: &Mistake) -> Result<Answer> {
        Ok(Answer::placements(self.0, mistake.solutions_by_rows(self.0)?))
    }
}

fn print(out: &mut Vec<u8>, _case: usize, answer: &Answer) -> io::Result<()> {
    for queens in &answer.placements {
        text::board(out, answer.size, queens.iter().copied())?;
        out.push(b'\n');
    }
    Ok(())
}
