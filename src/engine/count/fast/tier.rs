//! A tier: the solutions with a given number of light queens, laid out for speed.
//!
//! [`Split`] says what each job counts. Everything here may be tuned without changing a sum.

use super::half::{Axis, Parity, Parity::*};
use super::split::{Job, Split};
use super::symmetry::Set;
use crate::board::Lines;
use crate::engine::costs;
use std::cmp::Reverse;

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    Light,
    Dark,
}

pub struct Tier<'a> {
    pub split: Split<'a>,
    /// The colour with at least half of the queens. The other is the minor colour.
    pub major: Colour,
    /// For each parity, the sets of columns by descending spread. A set's place is its slot.
    pub columns: [Vec<Set>; 2],
    /// The spread of each of those, and of each set of even rows.
    column_spreads: [Vec<usize>; 2],
    even_row_spreads: Vec<usize>,
}

/// One set of even rows that a job must count.
#[derive(Clone, Copy)]
pub struct Visit {
    /// Its place in [`Split::even_rows`].
    pub even_rows: usize,
    /// The spread that a solution's columns then need.
    pub needed: usize,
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
    pub fn new(split: Split<'a>) -> Self {
        let size = split.board.size();
        let light_queens: usize = split.light_queens.iter().sum();
        let major = if 2 * light_queens >= size { Colour::Light } else { Colour::Dark };
        let spreads = |parity, sets: &[Set]| {
            Vec::from_iter(sets.iter().map(|set| major.spread(size, parity, set)))
        };
        let columns = [Even, Odd].map(|parity| {
            let mut sets = split.columns(parity);
            sets.sort_by_cached_key(|set| Reverse(major.spread(size, parity, set)));
            sets
        });
        let column_spreads = [Even, Odd].map(|parity| spreads(parity, &columns[parity as usize]));
        let even_row_spreads = spreads(Even, &split.even_rows);
        Self { split, major, columns, column_spreads, even_row_spreads }
    }

    /// Whether the streams are built once for the tier, and not by each job.
    pub fn keeps_streams(&self) -> bool {
        self.split.board.undecided_columns() <= costs::KEEP_STREAMS_UP_TO
    }

    /// The number of a colour's queens on even and on odd rows.
    pub fn queens(&self, colour: Colour) -> [usize; 2] {
        let (size, [even, odd]) = (self.split.board.size(), self.split.light_queens);
        match colour {
            Colour::Light => [even, odd],
            Colour::Dark => [size.div_ceil(2) - even, size / 2 - odd],
        }
    }

    /// The sets of even rows of `job` that the spread bound does not rule out.
    ///
    /// The spread bound: k queens of one colour stand on k different diagonals of each direction,
    /// so they cannot all be near the centre. With x and y in half squares from the centre, the
    /// values of x + y are 4 or more apart, and so their squares sum to at least 4(k³ - k)/3.
    /// So do those of x - y, and the mean of the two sums is the sum of x² + y².
    pub fn visits(&self, job: &Job) -> impl Iterator<Item = Visit> {
        let k: usize = self.queens(self.major).iter().sum();
        let least = 4 * (k.pow(3) - k) / 3;
        let odd_rows = self.major.spread(self.split.board.size(), Odd, &job.odd_rows);
        let widest: Option<usize> = self.column_spreads.iter().map(|spreads| spreads.first()).sum();
        self.split.even_rows_of(job).filter_map(move |even_rows| {
            let needed = least.saturating_sub(odd_rows + self.even_row_spreads[even_rows]);
            (needed <= widest?).then_some(Visit { even_rows, needed })
        })
    }

    /// The even and the odd sets of columns that `job` counts, by descending spread.
    pub fn columns_of(&self, job: &Job) -> [Vec<Columns>; 2] {
        let counted = |parity: Parity, stride: usize| {
            let mut counted = Vec::new();
            for (slot, set) in self.columns[parity as usize].iter().enumerate() {
                if set.key <= job.odd_rows.key {
                    let spread = self.column_spreads[parity as usize][slot];
                    counted.push(Columns { slot, spread, cell: counted.len() * stride });
                }
            }
            counted
        };
        // The cells follow one another along the columns that the minor colour indexes.
        let indexed = self.major.other().columns(Odd);
        let near = counted(indexed, 1);
        let far = counted(indexed.other(), near.len());
        if indexed == Even { [near, far] } else { [far, near] }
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

    /// The spread of this colour's lines, when the light queens take `set`.
    fn spread(self, size: usize, parity: Parity, set: &Set) -> usize {
        let axis = Axis { size, parity };
        axis.spread(self.lines(axis, set.light))
    }

    /// The columns in which rows of some parity have squares of this colour.
    pub fn columns(self, rows: Parity) -> Parity {
        if self == Self::Light { rows } else { rows.other() }
    }
}
