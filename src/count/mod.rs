//! Counting: picks a way to count a board, and runs it on as many threads as can help.

mod backtrack;
mod fast;
pub mod record;
pub mod shard;
pub mod shard_set;
mod turns;

pub use fast::MAX_BULK_SIZE;

use crate::board::Board;
use anyhow::{Context, Result};
use fearless_simd::Level;
use shard::Shard;
use std::thread;

/// A search of fewer steps takes about a millisecond, and is not worth a thread.
const STEPS_PER_THREAD: f64 = 200_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// Whichever way is expected to be quickest.
    Fast,
    Recursive,
    Iterative,
}

/// Is called, from any thread, with each share of the work that gets done. The shares add up to
/// about 1, and the first call marks the end of the planning.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

#[derive(Clone, Copy)]
pub struct Counter<'a> {
    pub method: Method,
    pub most_threads: usize,
    pub progress: Progress<'a>,
}

impl Counter<'_> {
    pub const QUIET: Self =
        Self { method: Method::Fast, most_threads: usize::MAX, progress: &|_| () };

    pub fn all(self, board: &Board) -> Result<u128> {
        let (all, _) = self.count(board, || 0)?;
        Ok(all)
    }

    /// The solutions of the empty board that differ under rotation and reflection.
    pub fn unique(self, size: usize) -> Result<u128> {
        let (all, fixed) = self.count(&Board::empty(size), || turns::fixed(size))?;
        Ok(turns::classes(all, fixed))
    }

    pub fn shard(self, size: usize, shard: Shard) -> Result<u128> {
        let board = Board::empty(size);
        let steps = backtrack::steps(&board) / shard.parts as f64;
        self.in_pool(steps, || fast::count(&board, shard, Level::new(), self.progress))
    }

    /// Counts the solutions, and does some `other` work in the same pool.
    fn count(self, board: &Board, other: impl FnOnce() -> u128 + Send) -> Result<(u128, u128)> {
        let Some(board) = &board.settled() else { return Ok((0, other())) };
        let steps = backtrack::steps(board);
        if steps < STEPS_PER_THREAD {
            return Ok((backtrack::count(board, self.method), other()));
        }
        // However few squares are allowed, the fast count goes through every way of giving the
        // open rows and columns to the two colours. The 200 is measured, on random masks.
        let fast_steps = 4f64.powi(board.undecided_columns() as i32) / 200.0;
        let bulk =
            self.method == Method::Fast && board.size() <= MAX_BULK_SIZE && fast_steps < steps;
        let count = || match bulk {
            true => fast::count(board, Shard::WHOLE, Level::new(), self.progress),
            false => backtrack::count_in_parts(board, self.method, self.progress),
        };
        self.in_pool(steps, || rayon::join(count, other))
    }

    /// Runs `work` on no more threads than there are cores, or than its `steps` can keep busy.
    fn in_pool<T: Send>(self, steps: f64, work: impl FnOnce() -> T + Send) -> Result<T> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let busy = (steps / STEPS_PER_THREAD) as usize;
        let threads = self.most_threads.min(cores).min(busy).max(1);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(pool.context("cannot start the threads")?.install(work))
    }
}

/// The number of solutions, by the fastest means.
pub fn solutions(board: &Board) -> Result<u128> {
    Counter::QUIET.all(board)
}
