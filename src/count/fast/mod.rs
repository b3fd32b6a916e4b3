//! Counts solutions in bulk, without visiting them. `docs/counting.md` explains it with a picture.
//!
//! A light queen and a dark one never share a diagonal. So for each way of giving the rows and
//! columns to the two colours, the number of solutions is the number of light placements times
//! the number of dark ones. Each colour is in turn two [`half`]-boards that share only diagonals:
//! its placements are the compatible pairs from two short [`list`]s, and the [`join`] tests those
//! pairs hundreds at a time. The work is cut into [`tier`]s and those into [`job`]s.

mod colour;
mod half;
mod index;
mod job;
mod join;
mod list;
mod stream;
mod symmetry;
mod tier;

#[cfg(test)]
mod tests;

use super::shard::Shard;
use crate::board::Board;
use fearless_simd::Level;
use indicatif::ProgressBar;
use rayon::prelude::*;
use tier::{Job, Tier};

/// The largest board. Up to here a code fits a byte, and no counter can overflow:
///
/// - a byte or a lane of the join is emptied before it can be full;
/// - the minor colour has at most 7 queens on each half-board, so a cell is at most 7!² times a
///   weight of 4, which is below 2²⁷;
/// - a run adds 64 products of a cell and a 16-bit lane, which is below 2⁴⁹;
/// - every other sum is part of the total, which is at most 28!, or below 2⁹⁸.
pub const MAX_SIZE: usize = 28;

/// Counts `shard`'s part of the solutions, with the vectors of `level`, in the current pool.
pub fn count(board: &Board, shard: Shard, level: Level, progress: &ProgressBar) -> u128 {
    assert!(board.size() <= MAX_SIZE);
    let tiers: Vec<Tier> = Tier::all(board).collect();
    let mut numbers = 0..;
    let deal = |tier: &Tier| -> (Vec<Job>, Vec<u64>) {
        let mut jobs = tier.jobs();
        jobs.retain(|_| numbers.next().is_some_and(|number| shard.holds(number)));
        jobs.retain(|job| tier.visits(job).next().is_some());
        let efforts = jobs.par_iter().map(|job| job::effort(tier, job)).collect();
        (jobs, efforts)
    };
    let plan: Vec<_> = tiers.iter().map(deal).collect();
    progress.set_length(plan.iter().flat_map(|(_, efforts)| efforts).sum());

    let count_tier = |(tier, (jobs, efforts)): (&Tier, (Vec<Job>, Vec<u64>))| -> u128 {
        let shared = job::Shared::new(tier, &jobs, level);
        // Threads take one job at a time, the largest first, so that they finish together.
        let counts = jobs.iter().zip(efforts).rev().par_bridge().map(|(job, effort)| {
            let count = shared.count(job);
            progress.inc(effort);
            count
        });
        counts.sum()
    };
    tiers.iter().zip(plan).map(count_tier).sum()
}
