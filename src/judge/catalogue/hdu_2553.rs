//! For each size up to a 0, the number of solutions.

use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::generate::lines;
use crate::judge::problem::{
    Answer, Case, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, Test, Weight, mistake,
};
use crate::text::tokens::Number;
use anyhow::Result;
use std::rc::Rc;

const MOST_QUERIES: usize = 100_000;
const SIZE: Number = Number("N", 1..=10);

pub const PROBLEM: Problem = Problem {
    id: "hdu-2553",
    aliases: &[],
    title: "N queens: many counts",
    judge: Judge::new(Rule::Lines, Assumed, 1, Stated),
    framing: Framing::UntilZero(MOST_QUERIES),
    read: |input| Ok(Rc::new(Size(input.number(&SIZE)?))),
    print: Answer::print_lines,
    layout: Layout::Value,
    freedom: Freedom::None,
    tests,
    mistakes: mistake::OF_EMPTY_BOARDS,
    remedy: "the sizes repeat: count each of the ten once, and answer from an array",
    program: include_str!("hdu_2553.c"),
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

fn tests() -> Vec<Test> {
    let repeated = |count: usize| lines(SIZE.1.cycle().take(count).chain([0]));
    vec![
        Test::cheap("smallest", lines([1, 0])),
        Test::cheap("several", lines([1, 4, 2, 6, 4, 3, 5, 0])),
        Test::cheap("sample", include_str!("../../../fixtures/hdu-2553/sample.in")),
        Test::new("every-size", Weight::Heavy, lines(SIZE.1.chain([0]))),
        Test::new("largest", Weight::Unfit, repeated(MOST_QUERIES)),
        Test::timed(repeated(10_000)),
    ]
}
