//! For one size, the number of solutions.

use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::generate::{every_size, lines};
use crate::judge::problem::{
    Answer, Case, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, mistake,
};
use crate::text::tokens::Number;
use anyhow::Result;
use std::rc::Rc;

const SIZE: Number = Number("N", 1..=14);

pub const PROBLEM: Problem = Problem {
    id: "boj-9663",
    aliases: &[],
    title: "N queens: one count",
    judge: Judge::new(Rule::Lines, Assumed, 10, Stated),
    framing: Framing::One,
    read: |input| Ok(Rc::new(Size(input.number(&SIZE)?))),
    print: Answer::print_lines,
    layout: Layout::Value,
    freedom: Freedom::None,
    tests: || every_size(SIZE.1, &[(1, "smallest"), (3, "none"), (8, "sample"), (14, "largest")]),
    mistakes: mistake::OF_EMPTY_BOARDS,
    remedy: "do not rescan the earlier queens: keep the taken rows and diagonals in arrays or bit masks, and mirror the first column",
    program: include_str!("boj_9663.c"),
};

struct Size(usize);

impl Case for Size {
    fn write(&self) -> String {
        lines([self.0])
    }

    fn solve(&self, mistake: &Mistake) -> Result<Answer> {
        Ok(Answer::number(mistake.count(self.0, &[])?))
    }
}
