//! For each board up to a 0, on which `.` is free and `*` is blocked, the number of solutions.

use crate::board::Square;
use crate::judge::problem::Known::Stated;
use crate::judge::problem::generate::{grid, lines, obstacles};
use crate::judge::problem::{
    Answer, Case, Framing, Freedom, Judge, Layout, Mistake, Problem, Rule, Test, Weight, mistake,
};
use crate::text::tokens::{Number, Tokens};
use anyhow::Result;
use std::rc::Rc;

const MOST_CASES: usize = 10;
const LARGEST: usize = 15;

pub const PROBLEM: Problem = Problem {
    id: "uva-11195",
    aliases: &[],
    title: "Another n-Queen Problem",
    judge: Judge::new(Rule::Strict, Stated, 5, Stated),
    framing: Framing::UntilZero(MOST_CASES),
    read,
    print: Answer::print_case,
    layout: Layout::CaseValue,
    freedom: Freedom::None,
    tests,
    mistakes: mistake::OF_BLOCKED_BOARDS,
    remedy: "keep the attacked rows and diagonals in three bit masks, and try only the free bits",
    program: include_str!("uva_11195.c"),
};

struct Blocked {
    size: usize,
    squares: Vec<Square>,
}

fn read(input: &mut Tokens) -> Result<Rc<dyn Case>> {
    let size = input.number(&Number("N", 3..=LARGEST))?;
    Ok(Rc::new(Blocked { size, squares: input.grid(size, '.', '*')? }))
}

impl Case for Blocked {
    fn write(&self) -> String {
        lines([self.size]) + &grid(self.size, |square| self.squares.contains(&square))
    }

    fn solve(&self, mistake: &Mistake) -> Result<Answer> {
        Ok(Answer::number(mistake.count(self.size, &self.squares)?))
    }
}

fn input(boards: impl IntoIterator<Item = (usize, Vec<Square>)>) -> String {
    let written = boards.into_iter().map(|(size, squares)| Blocked { size, squares }.write());
    written.collect::<String>() + "0\n"
}

fn tests() -> Vec<Test> {
    // The larger the board, the more of it is blocked, so that each stays quick.
    let cheap = |size: usize| (size, obstacles(size, 5 * (size - 3), 1));
    // Each board blocks another square, so none is symmetric and none repeats.
    let nearly_open = |size, column| (size, vec![Square { column, row: 0 }]);
    vec![
        Test::cheap("smallest", input([(3, vec![])])),
        Test::cheap("all-blocked", input([(6, Square::all(6).collect())])),
        Test::cheap("several", input([cheap(7), (4, vec![]), cheap(5), (7, vec![]), cheap(6)])),
        Test::cheap("sample", include_str!("../../../fixtures/uva-11195/sample.in")),
        Test::new("middle-sizes", Weight::Heavy, input((8..LARGEST).map(cheap))),
        Test::new("largest-blocked", Weight::Heavy, input([cheap(LARGEST)])),
        Test::new(
            "largest",
            Weight::Unfit,
            input((0..MOST_CASES).map(|k| nearly_open(LARGEST, k))),
        ),
        Test::timed(input((0..5).map(|k| nearly_open(LARGEST - 1, k)))),
    ]
}
