//! Roughly how long work takes, for the forecast. The unit is the test of one pair in the join.

use super::half::Parity;
use super::split::Job;
use super::tier::{Colour, Columns, Tier};
use crate::costs;

/// The effort of a tier is taken from about this many of its jobs, and this many visits of each.
const SAMPLED_JOBS: usize = 200;
const SAMPLED_VISITS: usize = 3;

/// What a cell costs besides its pairs, and what it costs to list one placement.
const PER_CELL: f64 = 600.0;
const PER_PLACEMENT: f64 = 2000.0;

/// The share of the pairs that is left to test after a pivot.
const AFTER_PIVOT: f64 = 0.4;

pub fn of_jobs(tier: &Tier, jobs: &[Job]) -> f64 {
    sampled_sum(jobs, SAMPLED_JOBS, |job| of_job(tier, job, &tier.columns_of(job)))
}

pub fn of_job(tier: &Tier, job: &Job, [even, odd]: &[Vec<Columns>; 2]) -> f64 {
    let size = tier.split.board.size();
    let (mut per_cell, mut per_visit) = (PER_CELL, 0.0);
    for colour in [Colour::Light, Colour::Dark] {
        let [streamed, indexed] = tier.queens(colour);
        let share = if costs::pivot_pays(streamed + indexed, size) { AFTER_PIVOT } else { 1.0 };
        per_cell += group(size, streamed) * group(size, indexed) * share;
        if !tier.keeps_streams() {
            let groups = tier.columns[colour.columns(Parity::Even) as usize].len();
            per_visit += group(size, streamed) * groups as f64 * PER_PLACEMENT;
        }
    }
    let cells = |needed: usize| -> usize {
        even.iter().map(|even| odd.partition_point(|odd| even.spread + odd.spread >= needed)).sum()
    };
    let visits = Vec::from_iter(tier.visits(job));
    sampled_sum(&visits, SAMPLED_VISITS, |visit| per_visit + cells(visit.needed) as f64 * per_cell)
}

/// The sum of `value` over `items`, judged from about `samples` evenly spaced ones.
fn sampled_sum<T>(items: &[T], samples: usize, value: impl Fn(&T) -> f64) -> f64 {
    let stride = items.len().div_ceil(samples);
    items.chunks(stride).map(|chunk| value(&chunk[chunk.len() / 2]) * chunk.len() as f64).sum()
}

/// Of the k! ways to match k rows with k columns, about this many have no two queens on a diagonal.
fn group(size: usize, queens: usize) -> f64 {
    let apart = 1.0 - 8.0 / (3 * size.max(4)) as f64;
    (0..queens).map(|earlier| (earlier + 1) as f64 * apart.powi(earlier as i32)).product()
}
