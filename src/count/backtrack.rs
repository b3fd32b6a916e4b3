//! Counting by visiting every solution, and a forecast of what that costs.

use super::Method;
use crate::board::{Board, Square, members};
use crate::search::{self, Attacks};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::ops::ControlFlow;

/// Enough parts to keep many threads busy and a progress bar moving.
const PARTS: usize = 1000;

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

/// Counts in the current pool, one part for each way to fill the first few columns.
pub fn count_in_parts(board: &Board, method: Method, progress: &ProgressBar) -> u128 {
    let mut parts = vec![board.clone()];
    for column in 0..board.size() {
        if parts.len() < PARTS {
            let fill = |part: Board| {
                members(part.allowed(column)).map(move |row| {
                    let mut filled = part.clone();
                    filled.place(Square { column, row });
                    filled
                })
            };
            parts = parts.into_iter().flat_map(fill).collect();
        }
    }
    let steps: Vec<f64> = parts.par_iter().map(|part| steps(part, 8)).collect();
    let unit = steps.iter().sum::<f64>() / f64::from(u32::MAX);
    progress.set_length(u32::MAX.into());
    let counts = parts.iter().zip(steps).par_bridge().map(|(part, steps)| {
        let found = count(part, method);
        progress.inc((steps / unit) as u64);
        found
    });
    counts.sum()
}

/// About how many queens a search of `board` places, by Knuth's method: walk down the tree at
/// random, and suppose that every branch is as bushy as the one taken.
pub fn steps(board: &Board, walks: u32) -> f64 {
    let mut random = fastrand::Rng::with_seed(0);
    let mut total = 0.0;
    for _ in 0..walks {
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
    total / f64::from(walks)
}
