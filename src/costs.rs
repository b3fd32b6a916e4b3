//! The measured constants that choose a method. Times are nanoseconds of one core, and only their
//! ratios matter: an error of a factor of two changes little. No answer depends on any of them.
//!
//! To measure them again, run `make bench ONLY=methods`: it times each way of counting on seeded
//! boards from open to tight, and prints each time as a ratio to what these predict.

use crate::board::Board;
use crate::estimate::{plain_steps, tight_steps};

/// One queen placed by a search column by column.
const PLAIN_STEP: f64 = 5.0;

/// One choice made by the search of the tightest line, with the forced moves that follow it.
const TIGHT_STEP: f64 = 15.0;

/// However few squares are allowed, the bulk count goes through the ways of giving the undecided
/// rows and columns to the two colours: this, times four for each such column.
const BULK_SPLIT: f64 = 0.02;

/// Beyond that, it does the work of the search of the tightest line in this share of the time.
const BULK_SHARE: f64 = 0.02;

/// Less work than this is not worth a thread, or a choice of method.
pub const INSTANT: f64 = 1e6;

/// A count by search is cut into parts no longer than this, for the threads and the progress bar.
pub const PART: f64 = 2e7;

/// `list` walks a branch no longer than this without asking whether it holds a solution.
pub const SHORT_WALK: f64 = 3e5;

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
    time / TIGHT_STEP
}
