//! For each size up to a 0, any one solution.

use crate::board::solution::{construct, squares};
use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::cases::Size;
use crate::judge::problem::generate::{lines, scattered};
use crate::judge::problem::{
    Answer, Framing, Freedom, Judge, Layout, Mistake, Problem, Strictness, Test, Weight,
};
use anyhow::Result;
use std::ops::RangeInclusive;

const MOST_QUERIES: usize = 10_000;
const SIZES: RangeInclusive<usize> = 8..=300;

pub const PROBLEM: Problem = Problem {
    id: "poj-3239",
    aliases: &[],
    title: "Solution to the n Queens Puzzle",
    judge: Judge::new(Strictness::Lines, Stated, 1, Assumed),
    framing: Framing::UntilZero(MOST_QUERIES),
    read: |input| Size::read(input, SIZES, solve),
    print: Answer::print_lines,
    layout: Layout::Rows,
    freedom: Freedom::AnySolution,
    tests,
    mistakes: &[],
    remedy: "backtracking does not reach N=300: construct a solution from the even rows and then the odd ones",
    program: include_str!("poj_3239.c"),
};

fn solve(size: usize, _: Mistake) -> Result<Answer> {
    let rows = construct(size).expect("every size from 4 has a solution");
    Ok(Answer::placements(size, [squares(&rows).collect()]))
}

fn tests() -> Vec<Test> {
    let timed = scattered(0, 20, 100..301).into_iter().chain([300, 0]);
    vec![
        Test::cheap("sample", include_str!("../../../fixtures/poj-3239/sample.in")),
        // A construction differs with N modulo 6.
        Test::cheap("several", lines([9, 8, 13, 10, 12, 11, 15, 14, 0])),
        Test::new("every-size", Weight::Heavy, lines(SIZES.chain([0]))),
        Test::new("largest", Weight::Unfit, lines(SIZES.max()).repeat(MOST_QUERIES) + "0\n"),
        Test::timed(lines(timed)),
    ]
}
