//! Counting: picks a way to count a board, and runs it on every core.

mod backtrack;
mod fast;
pub mod record;
pub mod shard;
mod turns;
mod workers;

pub use fast::MAX_SIZE as MAX_EMPTY_SIZE;

use crate::board::Board;
use anyhow::Result;
use fearless_simd::Level;
use indicatif::ProgressBar;
use shard::Shard;

/// A search of fewer steps takes about a millisecond, and starts no threads.
const INSTANT_STEPS: f64 = 200_000.0;

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq)]
pub enum Method {
    /// Count in bulk; backtrack where the board is so small or so full that this is quicker
    #[default]
    Fast,
    /// Backtracking on the call stack
    Recursive,
    /// Backtracking on an explicit stack
    Iterative,
}

#[derive(Clone, Copy, Default)]
pub struct Counter {
    pub method: Method,
    /// One for each core, if it is not given.
    pub threads: Option<usize>,
}

impl Counter {
    pub fn all(self, board: &Board) -> Result<u128> {
        self.count(board, || 0).map(|counts| counts.0)
    }

    /// The solutions of the empty board that differ under rotation and reflection.
    pub fn unique(self, size: usize) -> Result<u128> {
        let (all, fixed) = self.count(&Board::empty(size), || turns::fixed(size))?;
        Ok(turns::classes(all, fixed))
    }

    pub fn shard(self, size: usize, shard: Shard) -> Result<u128> {
        workers::run(self.threads, |bar| fast::count(&Board::empty(size), shard, Level::new(), bar))
    }

    /// Counts the solutions, and does some `other` work in the same pool.
    fn count(self, board: &Board, other: impl FnOnce() -> u128 + Send) -> Result<(u128, u128)> {
        let Some(board) = &board.settled() else { return Ok((0, other())) };
        let steps = backtrack::steps(board, 200);
        if steps < INSTANT_STEPS {
            return Ok((backtrack::count(board, self.method), other()));
        }
        // However few squares are allowed, the fast count goes through every way of giving the
        // open rows and columns to the two colours. The 200 is measured, on random masks.
        let fast_steps = 4f64.powi(board.open_columns() as i32) / 200.0;
        let bulk =
            self.method == Method::Fast && board.size() <= fast::MAX_SIZE && fast_steps < steps;
        let count = |bar: &ProgressBar| match bulk {
            true => fast::count(board, Shard::WHOLE, Level::new(), bar),
            false => backtrack::count_in_parts(board, self.method, bar),
        };
        workers::run(self.threads, |bar| rayon::join(|| count(bar), other))
    }
}

/// The number of solutions, by the fastest means.
pub fn solutions(board: &Board) -> Result<u128> {
    Counter::default().all(board)
}
