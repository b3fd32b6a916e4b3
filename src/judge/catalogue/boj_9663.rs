//! For one size, the number of solutions.

use crate::judge::problem::Known::{Assumed, Stated};
use crate::judge::problem::cases::{self, Size};
use crate::judge::problem::generate::every_size;
use crate::judge::problem::{
    Answer, Framing, Freedom, Judge, Layout, Problem, Strictness, mistake,
};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 1..=14;

pub const PROBLEM: Problem = Problem {
    id: "boj-9663",
    aliases: &[],
    title: "N queens: one count",
    judge: Judge::new(Strictness::Lines, Assumed, 10, Stated),
    framing: Framing::One,
    read: |input| Size::read(input, SIZES, cases::count),
    print: Answer::print_lines,
    layout: Layout::Value,
    freedom: Freedom::None,
    tests: || every_size(SIZES, &[(1, "smallest"), (3, "none"), (8, "sample"), (14, "largest")]),
    mistakes: mistake::OF_EMPTY_BOARDS,
    remedy: "do not rescan the earlier queens: keep the taken rows and diagonals in arrays or bit masks, and mirror the first column",
    program: include_str!("boj_9663.c"),
};
