//! The frozen split: which sets of rows make up each job, and the order of the jobs.
//!
//! This file, [`Symmetry`] and [`Shard::holds`] decide what a shard counts. To change any of them
//! is to change the meaning of stored records, and needs a new record version. How a job is then
//! counted is free: nothing here knows of it.
//!
//! [`Shard::holds`]: crate::engine::count::shard::Shard::holds

use super::half::{Axis, Half, Parity, Parity::*};
use super::symmetry::{Set, Symmetry};
use crate::board::{Board, Lines, members};
use std::ops::Range;

/// The most sets of even rows in one job.
const BAND: usize = 128;

/// The solutions with a given number of light queens, cut into jobs.
pub struct Split<'a> {
    pub board: &'a Board,
    pub symmetry: Symmetry,
    /// The number of light queens on even and on odd rows.
    pub light_queens: [usize; 2],
    pub even_rows: Vec<Set>,
}

/// One set of odd rows, with a band of the sets of even rows.
pub struct Job {
    pub odd_rows: Set,
    band: Range<usize>,
}

impl<'a> Split<'a> {
    /// One for each number of light queens that the parity law allows.
    pub fn all(board: &'a Board) -> impl Iterator<Item = Self> {
        (0..=board.size() / 2).map(|odd| Self::new(board, [odd + board.size() % 2, odd]))
    }

    fn new(board: &'a Board, light_queens: [usize; 2]) -> Self {
        let mut even_rows =
            sets(board, light_queens, Even, |columns| Half::new(board, Even, columns).open_rows());
        // Sets that agree near the centre stand together.
        let even = Axis { size: board.size(), parity: Even };
        let mut outward = Vec::from_iter(members(even.all()));
        outward.sort_by_key(|&row| (4 * row + 1).abs_diff(board.size()));
        even_rows.sort_by_cached_key(|set| {
            outward.iter().fold(0, |bits, row| bits << 1 | set.light >> row & 1)
        });
        Self { board, symmetry: Symmetry::of(board), light_queens, even_rows }
    }

    pub fn jobs(&self) -> Vec<Job> {
        let open = |columns| Half::new(self.board, Odd, columns).open_rows();
        let mut jobs = Vec::new();
        for odd_rows in sets(self.board, self.light_queens, Odd, open) {
            if !self.symmetry.counts_odd_rows(&odd_rows) {
                continue;
            }
            let whole = Job { odd_rows, band: 0..self.even_rows.len() };
            let places = Vec::from_iter(self.even_rows_of(&whole));
            // As few bands as will do, of about equal length.
            let bands = places.len().div_ceil(BAND).max(1);
            let length = places.len().div_ceil(bands).max(1);
            for band in places.chunks(length) {
                jobs.push(Job { odd_rows, band: band[0]..band[band.len() - 1] + 1 });
            }
        }
        jobs
    }

    /// The places in [`Self::even_rows`] of the sets that `job` counts.
    pub fn even_rows_of(&self, job: &Job) -> impl Iterator<Item = usize> {
        job.band.clone().filter(|&at| self.even_rows[at].key <= job.odd_rows.key)
    }

    /// The sets of columns of one parity. A job counts those whose key is at most its odd rows'.
    pub fn columns(&self, parity: Parity) -> Vec<Set> {
        let open = |rows| Half::new(self.board, rows, parity).open_columns();
        let mut sets = sets(self.board, self.light_queens, parity, open);
        sets.retain(|set| parity == Odd || self.symmetry.counts_even_columns(set));
        sets
    }
}

/// The sets of the right size that leave no line to a colour which cannot use it, ascending.
/// `open` gives the lines with an allowed square where they cross the lines of some parity.
fn sets(
    board: &Board,
    light_queens: [usize; 2],
    parity: Parity,
    open: impl Fn(Parity) -> Lines,
) -> Vec<Set> {
    let (axis, symmetry) = (Axis { size: board.size(), parity }, Symmetry::of(board));
    let (open_light, open_dark) = (open(parity), open(parity.other()));
    let is_usable = |light: &Lines| {
        light.count_ones() as usize == light_queens[parity as usize]
            && light & !open_light == 0
            && light | open_dark == axis.all()
    };
    (0..=axis.all())
        .filter(is_usable)
        .map(|light| Set { light, key: symmetry.key(axis, light) })
        .collect()
}
