//! A tier: the solutions with a given number of light queens. It is cut into jobs.
//!
//! The jobs and their order decide what a shard counts. To change them is to change the
//! meaning of stored records, and needs a new record version.

use super::half::{Axis, Half, Parity, Parity::*};
use super::symmetry::Symmetry;
use crate::board::{Board, Lines};
use std::cmp::Reverse;
use std::ops::Range;

/// The most sets of even rows in one job.
const BAND: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    Light,
    Dark,
}

/// Lines of one parity that the light queens take. The dark queens take the rest.
#[derive(Clone, Copy)]
pub struct Set {
    pub light: Lines,
    pub key: Lines,
    /// The spread of the lines that the major colour gets.
    pub spread: usize,
}

pub struct Tier<'a> {
    pub board: &'a Board,
    pub symmetry: Symmetry,
    /// The number of light queens on even and on odd rows.
    light_queens: [usize; 2],
    pub odd_rows: Vec<Set>,
    /// Sets that agree near the centre stand together, because they share a pivot row.
    pub even_rows: Vec<Set>,
    /// For each parity, the sets of columns by descending spread. A set's place is its slot.
    pub columns: [Vec<Set>; 2],
}

/// One set of odd rows, with a band of the sets of even rows.
pub struct Job {
    pub odd_rows: Set,
    band: Range<usize>,
}

/// A set of columns that a job counts.
pub struct Columns {
    pub slot: usize,
    pub spread: usize,
    /// In the job's table of counts, the cell for a set of even columns and a set of odd ones is
    /// at the sum of their two offsets.
    pub cell: usize,
}

impl<'a> Tier<'a> {
    pub fn all(board: &'a Board) -> impl Iterator<Item = Self> {
        (0..=board.size() / 2).map(|odd| Self::new(board, [odd + board.size() % 2, odd]))
    }

    fn new(board: &'a Board, light_queens: [usize; 2]) -> Self {
        let symmetry = Symmetry::of(board);
        let (odd_rows, even_rows, columns) = Default::default();
        let mut tier = Self { board, symmetry, light_queens, odd_rows, even_rows, columns };
        tier.odd_rows = tier.sets(Odd, |columns| Half::new(board, Odd, columns).open_rows());
        tier.even_rows = tier.sets(Even, |columns| Half::new(board, Even, columns).open_rows());
        tier.columns = [Even, Odd].map(|parity| {
            let mut sets = tier.sets(parity, |rows| Half::new(board, rows, parity).open_columns());
            sets.sort_by_key(|set| Reverse(set.spread));
            sets
        });
        tier.odd_rows.retain(|set| symmetry.counts_odd_rows(set));
        tier.columns[Even as usize].retain(|set| symmetry.counts_even_columns(set));
        let even = Axis { size: board.size(), parity: Even };
        let outward = even.outward(even.all());
        tier.even_rows.sort_by_cached_key(|set| {
            outward.iter().fold(0, |bits, row| bits << 1 | set.light >> row & 1)
        });
        tier
    }

    /// The sets of this tier's size that leave no line to a colour which cannot use it. `open`
    /// gives the lines with an allowed square where they cross the lines of some parity.
    fn sets(&self, parity: Parity, open: impl Fn(Parity) -> Lines) -> Vec<Set> {
        let axis = Axis { size: self.board.size(), parity };
        let (open_light, open_dark) = (open(parity), open(parity.other()));
        let sets = (0..=axis.all()).filter(|light| {
            light.count_ones() as usize == self.light_queens[parity as usize]
                && light & !open_light == 0
                && light | open_dark == axis.all()
        });
        let spread = |light| axis.spread(self.major().lines(axis, light));
        sets.map(|light| Set { light, key: self.symmetry.key(axis, light), spread: spread(light) })
            .collect()
    }

    /// The number of a colour's queens on even and on odd rows.
    pub fn queens(&self, colour: Colour) -> [usize; 2] {
        let (size, [even, odd]) = (self.board.size(), self.light_queens);
        match colour {
            Colour::Light => [even, odd],
            Colour::Dark => [size.div_ceil(2) - even, size / 2 - odd],
        }
    }

    /// The colour with at least half of the queens.
    pub fn major(&self) -> Colour {
        match 2 * self.light_queens.iter().sum::<usize>() >= self.board.size() {
            true => Colour::Light,
            false => Colour::Dark,
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs = Vec::new();
        for &odd_rows in &self.odd_rows {
            let all = 0..self.even_rows.len();
            let counted: Vec<usize> =
                all.filter(|&at| self.even_rows[at].key <= odd_rows.key).collect();
            let length = counted.len().div_ceil(counted.len().div_ceil(BAND).max(1));
            let bands = counted.chunks(length.max(1)).map(|band| band[0]..band[band.len() - 1] + 1);
            jobs.extend(bands.map(|band| Job { odd_rows, band }));
        }
        jobs
    }

    /// The sets of even rows that `job` must visit: the place of each in [`Self::even_rows`], and
    /// the spread that a solution's columns then need.
    ///
    /// The spread bound: k queens of one colour stand on k different diagonals of each direction,
    /// so they cannot all be near the centre. With x and y in half squares from the centre, the
    /// values of x + y are 4 or more apart, and so their squares sum to at least 4(k³ - k)/3.
    /// So do those of x - y, and the mean of the two sums is the sum of x² + y².
    pub fn visits(&self, job: &Job) -> impl Iterator<Item = (usize, usize)> {
        let k: usize = self.queens(self.major()).iter().sum();
        let least = 4 * (k.pow(3) - k) / 3;
        let widest: Option<usize> =
            self.columns.iter().map(|sets| Some(sets.first()?.spread)).sum();
        job.band.clone().filter_map(move |at| {
            let even_rows = self.even_rows[at];
            let needed = least.saturating_sub(job.odd_rows.spread + even_rows.spread);
            (even_rows.key <= job.odd_rows.key && needed <= widest?).then_some((at, needed))
        })
    }

    /// The even and the odd sets of columns that `job` counts, by descending spread.
    pub fn columns_of(&self, job: &Job) -> [Vec<Columns>; 2] {
        let counted = |parity: Parity, stride: usize| -> Vec<Columns> {
            let sets = self.columns[parity as usize].iter().enumerate();
            let sets = sets.filter(|(_, set)| set.key <= job.odd_rows.key).zip(0..);
            sets.map(|((slot, set), place)| Columns {
                slot,
                spread: set.spread,
                cell: place * stride,
            })
            .collect()
        };
        let odd = counted(Odd, 1);
        [counted(Even, odd.len()), odd]
    }
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }

    /// The lines of this colour's queens, when the light ones take `light`.
    pub fn lines(self, axis: Axis, light: Lines) -> Lines {
        if self == Self::Light { light } else { axis.all() ^ light }
    }

    /// The columns in which rows of some parity have squares of this colour.
    pub fn columns(self, rows: Parity) -> Parity {
        if self == Self::Light { rows } else { rows.other() }
    }
}
