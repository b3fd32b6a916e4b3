//! Counts one job: the sum, over its sets of rows and columns, of light times dark times weight.
//!
//! The minor colour's counts fill a table with a cell for each choice of columns. The major
//! colour's counts are never stored: each is multiplied by its cell as it comes.

use super::colour::{Halves, Streams};
use super::effort;
use super::index::{LANES, Lane};
use super::join::Tally;
use super::split::Job;
use super::tier::{Tier, Visit};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

/// What the jobs of one tier share.
pub struct Shared<'a> {
    tier: &'a Tier<'a>,
    level: Level,
    /// The minor colour, then the major.
    colours: [Halves; 2],
    /// For each set of even rows, the streams of both colours, if they are kept.
    streams: Vec<Option<[Streams; 2]>>,
}

impl<'a> Shared<'a> {
    pub fn new(tier: &'a Tier, jobs: &[Job], level: Level) -> Self {
        let colours = [tier.major.other(), tier.major].map(|colour| Halves::new(tier, colour));
        let mut keep = vec![false; tier.split.even_rows.len()];
        if tier.keeps_streams() {
            jobs.iter()
                .flat_map(|job| tier.visits(job))
                .for_each(|visit| keep[visit.even_rows] = true);
        }
        let build = |(&rows, keep): (_, bool)| {
            keep.then(|| colours.each_ref().map(|colour| colour.streams(rows)))
        };
        let streams = tier.split.even_rows.par_iter().zip(keep).map(build).collect();
        Self { tier, level, colours, streams }
    }

    /// Tells `advance` the effort of each visit, as it ends.
    pub fn count(&self, job: &Job, advance: &impl Fn(f64)) -> u128 {
        let (tier, lead) = (self.tier, job.odd_rows.key);
        let counted = tier.columns_of(job);
        // The spare cells at the end take the zeros of a block's unused lanes.
        let mut weights = vec![0; counted[0].len() * counted[1].len() + LANES];
        for even in &counted[0] {
            for odd in &counted[1] {
                let (even_set, odd_set) = (&tier.columns[0][even.slot], &tier.columns[1][odd.slot]);
                weights[even.cell + odd.cell] =
                    tier.split.symmetry.column_weight(lead, even_set, odd_set);
            }
        }
        let [mut minor, mut major] =
            self.colours.each_ref().map(|colour| colour.joiner(job, &counted, self.level));
        let (mut cells, mut total) = (Cells(vec![0; weights.len()]), 0);
        for visit in tier.visits(job) {
            let Visit { even_rows: at, needed } = visit;
            let rows = tier.split.even_rows[at];
            let streams = match &self.streams[at] {
                Some(kept) => kept,
                None => &self.colours.each_ref().map(|colour| colour.streams(rows)),
            };
            cells.0.fill(0);
            minor.join(&streams[0], needed, &mut cells);
            dispatch!(self.level, _ => cells.weigh(&weights));
            let mut products = Products { cells: &cells.0, sum: 0 };
            major.join(&streams[1], needed, &mut products);
            total += products.sum * u128::from(tier.split.symmetry.row_weight(lead, &rows));
            advance(effort::of_visit(tier, job, &counted, visit));
        }
        total
    }
}

/// A count of the minor colour's placements, times their weight.
type Cell = u32;

/// A sum of one run's products.
type RunSum = u64;

struct Cells(Vec<Cell>);

impl Cells {
    #[inline(always)]
    fn weigh(&mut self, weights: &[u8]) {
        self.0.iter_mut().zip(weights).for_each(|(cell, &weight)| *cell *= Cell::from(weight));
    }
}

impl Tally for Cells {
    #[inline(always)]
    fn add(&mut self, start: usize, counts: impl Iterator<Item = (u32, Lane)>) {
        let cells = &mut self.0[start..];
        counts.for_each(|(cell, count)| cells[cell as usize] += Cell::from(count));
    }

    #[inline(always)]
    fn add_in_step(&mut self, start: usize, counts: &[Lane]) {
        let cells = self.0[start..][..counts.len()].iter_mut();
        cells.zip(counts).for_each(|(cell, &count)| *cell += Cell::from(count));
    }
}

struct Products<'a> {
    cells: &'a [Cell],
    sum: u128,
}

impl Tally for Products<'_> {
    #[inline(always)]
    fn add(&mut self, start: usize, counts: impl Iterator<Item = (u32, Lane)>) {
        let cells = &self.cells[start..];
        let products =
            counts.map(|(cell, count)| RunSum::from(cells[cell as usize]) * RunSum::from(count));
        self.sum += u128::from(products.sum::<RunSum>());
    }
}

/// The largest counts that the largest board can have go through the real tallies.
#[test]
fn the_tallies_have_room_at_the_largest_size() {
    let on_each_half: u64 = (1..=super::MAX_BULK_SIZE as u64 / 4).product();
    let (mut cells, mut left) = (Cells(vec![0; LANES]), on_each_half * on_each_half);
    while left > 0 {
        let count = Lane::try_from(left).unwrap_or(Lane::MAX);
        cells.add_in_step(0, &[count; LANES]);
        left -= u64::from(count);
    }
    cells.weigh(&[4; LANES]);
    let mut products = Products { cells: &cells.0, sum: 0 };
    products.add_in_step(0, &[Lane::MAX; LANES]);
    assert_eq!(products.sum, 5040 * 5040 * 4 * LANES as u128 * u128::from(Lane::MAX));
}
