//! The 92 boards of OpenJudge 2698, by search. `build.rs` runs this too, to make the table.

use crate::board::Board;
use crate::board::search;
use crate::render::text::{self, RowEnd};
use std::io::{self, Write};

/// The side of a chessboard.
pub const SIZE: usize = 8;

pub fn write(out: &mut impl Write, end: RowEnd) -> io::Result<()> {
    (1..)
        .zip(search::all(&Board::empty(SIZE)))
        .try_for_each(|(number, rows)| text::judge(out, number, &rows, end))
}
