//! For a chessboard on which `.` is free and `*` is blocked, the number of solutions.

use crate::board::Square;
use crate::eight::SIZE;
use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::generate::{grid, obstacles};
use crate::judge::problem::{
    Answer, Case, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, Test, Weight, mistake,
};
use anyhow::Result;
use std::rc::Rc;

pub const PROBLEM: Problem = Problem {
    id: "cses-1624",
    aliases: &[],
    title: "Chessboard and Queens",
    judge: Judge::new(Rule::Lines, Assumed, 1, Stated),
    framing: Framing::One,
    read: |input| Ok(Rc::new(Blocked(input.grid(SIZE, '.', '*')?))),
    print: Answer::print_lines,
    layout: Layout::Value,
    freedom: Freedom::None,
    tests,
    mistakes: mistake::OF_BLOCKED_BOARDS,
    remedy: "mark the taken rows and diagonals in arrays, and give up a branch at its first attack",
    program: include_str!("cses_1624.c"),
};

struct Blocked(Vec<Square>);

impl Case for Blocked {
    fn write(&self) -> String {
        grid(SIZE, |square| self.0.contains(&square))
    }

    fn solve(&self, mistake: &Mistake) -> Result<Answer> {
        Ok(Answer::number(mistake.count(SIZE, &self.0)?))
    }
}

fn tests() -> Vec<Test> {
    let random = |percent| Blocked(obstacles(SIZE, percent, percent)).write();
    vec![
        Test::cheap("all-blocked", grid(SIZE, |_| true)),
        Test::cheap("half-blocked", random(50)),
        Test::cheap("fifth-blocked", random(20)),
        Test::cheap("last-row", grid(SIZE, |s| s.row == SIZE - 1)),
        Test::cheap("last-column", grid(SIZE, |s| s.column == SIZE - 1)),
        Test::cheap("diagonal", grid(SIZE, |s| s.column == s.row)),
        Test::cheap("sample", include_str!("../../../fixtures/cses-1624/sample.in")),
        Test::new("largest", Weight::Heavy, grid(SIZE, |_| false)),
        Test::timed(grid(SIZE, |_| false)),
    ]
}
