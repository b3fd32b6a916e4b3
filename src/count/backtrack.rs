//! Counting by visiting every solution, and a forecast of what that costs.

use super::{Method, Progress};
use crate::board::{Board, Square, members};
use crate::search::{self, Attacks};
use rayon::prelude::*;
use std::ops::ControlFlow;

/// A part of this many steps takes some milliseconds.
const STEPS_PER_PART: f64 = 2e6;

const WALKS: u32 = 100;

pub fn count(board: &Board, method: Method) -> u128 {
    let mut found = 0;
    let tally = |_: &_| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = match method {
        Method::Recursive => search::recursive(board, tally),
        Method::Iterative | Method::Fast => search::iterative(board, tally),
    };
    found
}

/// Counts in the current pool, cutting the board into parts that each take a moment.
pub fn count_in_parts(board: &Board, method: Method, progress: Progress) -> u128 {
    progress(0.0);
    let whole = Part { board: board.clone(), steps: steps(board), share: 1.0 };
    whole.count(method, progress)
}

struct Part {
    board: Board,
    steps: f64,
    /// Its share of the whole work.
    share: f64,
}

impl Part {
    fn count(&self, method: Method, progress: Progress) -> u128 {
        let undecided = |&column: &usize| self.board.allowed(column).count_ones() > 1;
        match (0..self.board.size()).find(undecided) {
            Some(column) if self.steps > STEPS_PER_PART => {
                self.split(column).par_iter().map(|part| part.count(method, progress)).sum()
            }
            _ => {
                let found = count(&self.board, method);
                progress(self.share);
                found
            }
        }
    }

    /// A part for each square of `column`.
    fn split(&self, column: usize) -> Vec<Self> {
        let mut parts = Vec::new();
        for row in members(self.board.allowed(column)) {
            let mut board = self.board.clone();
            board.place(Square { column, row });
            parts.push(Self { steps: 1.0 + steps(&board), board, share: 0.0 });
        }
        let all_steps: f64 = parts.iter().map(|part| part.steps).sum();
        for part in &mut parts {
            part.share = self.share * part.steps / all_steps;
        }
        parts
    }
}

/// About how many queens a search of `board` places, by Knuth's method: walk down the tree at
/// random, and suppose that every branch is as bushy as the one taken.
pub fn steps(board: &Board) -> f64 {
    let mut random = fastrand::Rng::with_seed(0);
    let mut total = 0.0;
    for _ in 0..WALKS {
        let (mut attacks, mut breadth) = (Attacks::default(), 1.0);
        for column in 0..board.size() {
            let free = board.allowed(column) & !attacks.rows();
            let choice = random.usize(..free.count_ones().max(1) as usize);
            let Some(row) = members(free).nth(choice) else { break };
            breadth *= f64::from(free.count_ones());
            total += breadth;
            attacks = attacks.after(1 << row);
        }
    }
    total / f64::from(WALKS)
}
