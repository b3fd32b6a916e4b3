//! What `build.rs` computed.

use crate::board::Row;
use crate::eight::SIZE;
use crate::render::text::RowEnd;

/// The solutions of the eight-queens puzzle, ascending.
pub const SOLUTIONS: &[[Row; SIZE]] = &include!(concat!(env!("OUT_DIR"), "/solutions.rs"));

/// The output that OpenJudge 2698 wants.
pub fn output(end: RowEnd) -> &'static [u8] {
    match end {
        RowEnd::Space => include_bytes!(concat!(env!("OUT_DIR"), "/spaced.txt")),
        RowEnd::Bare => include_bytes!(concat!(env!("OUT_DIR"), "/bare.txt")),
    }
}
