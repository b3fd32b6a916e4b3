//! Roughly how long work takes, for the forecast. Only the ratios between efforts matter.

use super::half::{Axis, Parity};
use super::split::Job;
use super::symmetry::Set;
use super::tier::{Colour, Columns, Tier, Visit};
use crate::board::members;
use crate::engine::costs;

/// The effort of a tier is taken from about this many of its jobs, and this many visits of each.
const SAMPLED_JOBS: usize = 200;
const SAMPLED_VISITS: usize = 8;

/// What a cell costs besides its pairs, and what it costs to list one placement, in pairs.
const PER_CELL: f64 = 600.0;
const PER_PLACEMENT: f64 = 1000.0;

/// Large groups fill their lanes better, and share their overheads: twice the pairs take less
/// than twice the time. This is fitted to timed jobs of every tier from N=22 to 26.
const PAIRS_POWER: f64 = 0.8;

pub fn of_jobs(tier: &Tier, jobs: &[Job]) -> f64 {
    sampled_sum(jobs, SAMPLED_JOBS, |job| {
        let (counted, visits) = (tier.columns_of(job), Vec::from_iter(tier.visits(job)));
        sampled_sum(&visits, SAMPLED_VISITS, |&visit| of_visit(tier, job, &counted, visit))
    })
}

pub fn of_visit(tier: &Tier, job: &Job, counted: &[Vec<Columns>; 2], visit: Visit) -> f64 {
    let size = tier.split.board.size();
    let (mut per_cell, mut listing) = (PER_CELL, 0.0);
    for colour in [Colour::Light, Colour::Dark] {
        let streamed = group(size, colour, Parity::Even, &tier.split.even_rows[visit.even_rows]);
        let mut indexed = group(size, colour, Parity::Odd, &job.odd_rows);
        let [even, odd] = tier.queens(colour);
        if costs::pivot_pays(even + odd, size) {
            // A central queen attacks about two squares in each row of the other half-board.
            indexed *= (1.0 - 4.0 / size as f64).powi(odd as i32);
        }
        per_cell += streamed * indexed;
        if !tier.keeps_streams() {
            let groups = tier.columns[colour.columns(Parity::Even) as usize].len();
            listing += streamed * groups as f64 * PER_PLACEMENT;
        }
    }
    (listing / per_cell + cells(counted, visit.needed) as f64) * per_cell.powf(PAIRS_POWER)
}

/// How many choices of columns have the `needed` spread.
fn cells([even, odd]: &[Vec<Columns>; 2], needed: usize) -> usize {
    // As the even columns lose spread, ever fewer of the odd ones make up for it.
    let (mut cells, mut wide_enough) = (0, odd.len());
    for even in even {
        while wide_enough > 0 && even.spread + odd[wide_enough - 1].spread < needed {
            wide_enough -= 1;
        }
        cells += wide_enough;
    }
    cells
}

/// About how many placements a group has: the k! ways to match k rows with k columns, times the
/// chance for each two rows that their queens share no diagonal.
fn group(size: usize, colour: Colour, parity: Parity, set: &Set) -> f64 {
    let axis = Axis { size, parity };
    let (rows, width) = (colour.lines(axis, set.light), axis.len());
    let mut ways = 1.0;
    for (count, row) in (1..).zip(members(rows)) {
        ways *= f64::from(count);
        for above in members(rows).take_while(|&above| above < row) {
            ways *= 1.0 - (2 * (width - (row - above))) as f64 / (width * (width - 1)) as f64;
        }
    }
    ways
}

/// The sum of `value` over `items`, judged from about `samples` evenly spaced ones.
fn sampled_sum<T>(items: &[T], samples: usize, value: impl Fn(&T) -> f64) -> f64 {
    let stride = items.len().div_ceil(samples);
    items.chunks(stride).map(|chunk| value(&chunk[chunk.len() / 2]) * chunk.len() as f64).sum()
}
