//! Roughly how long work takes, for the forecast. The unit is about a nanosecond of one core.

use super::split::Job;
use super::tier::{Colour, Columns, Tier};
use crate::board::Board;

/// The effort of a tier is taken from about this many of its jobs, and this many visits of each.
const SAMPLED_JOBS: usize = 200;
const SAMPLED_VISITS: usize = 3;

pub fn of_jobs(tier: &Tier, jobs: &[Job]) -> f64 {
    sampled_sum(jobs, SAMPLED_JOBS, |job| of_job(tier, job, &tier.columns_of(job)))
}

pub fn of_job(tier: &Tier, job: &Job, counted: &[Vec<Columns>; 2]) -> f64 {
    let (model, visits) = (Model::new(tier), Vec::from_iter(tier.visits(job)));
    sampled_sum(&visits, SAMPLED_VISITS, |visit| model.of_visit(counted, visit.needed))
}

/// The sum of `value` over `items`, judged from about `samples` evenly spaced ones.
fn sampled_sum<T>(items: &[T], samples: usize, value: impl Fn(&T) -> f64) -> f64 {
    let stride = items.len().div_ceil(samples);
    items.chunks(stride).map(|chunk| value(&chunk[chunk.len() / 2]) * chunk.len() as f64).sum()
}

pub struct Model {
    per_cell: f64,
}

impl Model {
    pub fn new(tier: &Tier) -> Self {
        let pairs = |colour| {
            let [even, odd] = tier.queens(colour);
            group(tier.split.board, even)
                * group(tier.split.board, odd)
                * if even + odd >= 12 { 0.3 } else { 1.0 }
        };
        Self { per_cell: (600.0 + pairs(Colour::Light) + pairs(Colour::Dark)) / 100.0 }
    }

    pub fn of_visit(&self, [even, odd]: &[Vec<Columns>; 2], needed: usize) -> f64 {
        let wide_enough =
            |even: &Columns| odd.partition_point(|odd| even.spread + odd.spread >= needed);
        even.iter().map(wide_enough).sum::<usize>() as f64 * self.per_cell
    }
}

/// Of the k! ways to match k rows with k columns, about this many have no two queens on a diagonal.
fn group(board: &Board, queens: usize) -> f64 {
    let apart = 1.0 - 8.0 / (3 * board.size().max(4)) as f64;
    (0..queens).map(|earlier| (earlier + 1) as f64 * apart.powi(earlier as i32)).product()
}
