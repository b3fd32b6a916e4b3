//! What `build.rs` computed.

use crate::answer::SIZE;
use crate::board::Row;
use crate::render::text::RowEnd;

/// The solutions of the eight-queens puzzle, ascending.
pub const SOLUTIONS: &[[Row; SIZE]] = &include!(concat!(env!("OUT_DIR"), "/solutions.rs"));

/// The answer to OpenJudge 2698.
pub fn answer(end: RowEnd) -> &'static [u8] {
    match end {
        RowEnd::Space => include_bytes!(concat!(env!("OUT_DIR"), "/spaced.txt")),
        RowEnd::Bare => include_bytes!(concat!(env!("OUT_DIR"), "/bare.txt")),
    }
}
