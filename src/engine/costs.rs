//! The measured constants that choose a method. Times are nanoseconds of one core, and only their
//! ratios matter: an error of a factor of two changes little. No answer depends on any of them.
//!
//! To measure them again, run `make bench ONLY=methods`, which times the plain search and the
//! chosen way on boards from open to tight. Set [`BULK_SPLIT`] to infinity to time the search of
//! the tightest line on all of them, and to zero to time the bulk count; the right value gives each
//! board the lesser time. The step costs are such a time over the steps that
//! [`crate::engine::estimate`] gives. For the last three items, change one and run `make bench ONLY=count`.

use crate::board::Board;
use crate::engine::estimate::{plain_steps, tight_steps};

/// One queen placed by a search column by column.
const PLAIN_STEP: f64 = 7.0;

/// One choice made by the search of the tightest line, with the forced moves that follow it.
const TIGHT_STEP: f64 = 35.0;

/// One queen placed by that search, forced or not.
const PACKED_STEP: f64 = 10.0;

/// However few squares are allowed, the bulk count goes through the ways of giving the undecided
/// rows and columns to the two colours: this, times four for each such column.
const BULK_SPLIT: f64 = 0.025;

/// Beyond that, it does the work of the search of the tightest line in this share of the time.
const BULK_SHARE: f64 = 0.05;

/// Less work than this is not worth a thread, or a choice of method.
pub const INSTANT: f64 = 1e6;

/// A count by search is cut into parts no longer than this, for the threads and the progress bar.
pub const PART: f64 = 2e7;

/// `list` walks a branch no longer than this without asking whether it holds a solution.
pub const SHORT_WALK: f64 = 3e5;

/// While its walks meet solutions, it takes branches this long, and so plans less.
pub const FERTILE_WALK: f64 = 1e7;

/// The share of a walk's time that `list` may spend on proving it needless.
pub const PROOF_SHARE: f64 = 0.1;

/// `list` takes at least this long to walk past one solution.
pub const PER_SOLUTION: f64 = 200.0;

pub fn plain(board: &Board) -> f64 {
    plain_steps(board) * PLAIN_STEP
}

pub fn tight(board: &Board) -> f64 {
    tight_steps(board) * TIGHT_STEP
}

/// `tight` is the cost of the same board by [`tight`].
pub fn bulk(board: &Board, tight: f64) -> f64 {
    4f64.powi(board.undecided_columns() as i32) * BULK_SPLIT + tight * BULK_SHARE
}

/// The steps of the search of the tightest line that fit in `time`.
pub fn tight_steps_in(time: f64) -> f64 {
    time / PACKED_STEP
}

/// Whether a colour of so many queens is counted with a pivot. With fewer, its groups are too
/// small to be worth splitting, and on a small board the extra lists cost more than they save.
pub fn pivot_pays(queens: usize, size: usize) -> bool {
    queens >= if size <= 17 { 13 } else { 12 }
}

/// From this many queens of a colour, so many lanes count nothing that finding the others pays.
pub const SPARSE_FROM: usize = 10;

/// With up to this many columns to fill, the streams of a whole tier are worth their memory.
/// Beyond it, each job builds them again, which is then a small part of its work.
pub const KEEP_STREAMS_UP_TO: usize = 22;
