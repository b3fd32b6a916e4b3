//! For one size, the first three solutions and then the number of them all.

use crate::board::Board;
use crate::board::search;
use crate::board::solution::squares;
use crate::judge::problem::Known::Stated;
use crate::judge::problem::generate::{every_size, lines};
use crate::judge::problem::{
    Answer, Case, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, mistake,
};
use crate::text::tokens::Number;
use anyhow::Result;
use std::rc::Rc;

const SIZE: Number = Number("N", 6..=13);
const SHOWN: usize = 3;

pub const PROBLEM: Problem = Problem {
    id: "luogu-p1219",
    aliases: &["usaco-checker"],
    title: "Checker Challenge: three solutions and the count",
    judge: Judge::new(Rule::Lines, Stated, 1, Stated),
    framing: Framing::One,
    read: |input| Ok(Rc::new(Size(input.number(&SIZE)?))),
    print: Answer::print_lines,
    layout: Layout::Rows,
    freedom: Freedom::None,
    tests: || every_size(SIZE.1, &[(6, "sample"), (7, "odd"), (13, "largest")]),
    mistakes: &[
        mistake::DESCENDING,
        mistake::RISING,
        mistake::FALLING,
        mistake::DIAGONALS,
        mistake::ROWS,
    ],
    remedy: "keep the attacked rows and diagonals in three bit masks, and try only the free bits",
    program: include_str!("luogu_p1219.c"),
};

struct Size(usize);

impl Case for Size {
    fn write(&self) -> String {
        lines([self.0])
    }

    fn solve(&self, mistake: &Mistake) -> Result<Answer> {
        let size = self.0;
        let mut solutions = if *mistake == Mistake::NONE {
            let first = search::first(&Board::empty(size), SHOWN);
            first.iter().map(|rows| squares(rows).collect()).collect()
        } else {
            mistake.solutions(size)?
        };
        solutions.truncate(SHOWN);
        Ok(Answer { size, placements: solutions, ..Answer::number(mistake.count(size, &[])?) })
    }
}
