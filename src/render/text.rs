//! The text formats of a solution.

use crate::board::solution::squares;
use crate::board::{Row, Square};
use std::io::{self, Write};

/// What follows the last cell of a matrix row.
#[derive(Clone, Copy)]
pub enum RowEnd {
    Space,
    Bare,
}

pub fn integer(out: &mut impl Write, value: impl itoa::Integer) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(value).as_bytes())
}

/// `value` on a line of its own.
pub fn line(out: &mut impl Write, value: impl itoa::Integer) -> io::Result<()> {
    integer(out, value)?;
    out.write_all(b"\n")
}

/// `2 4 1 3`, if `separator` is a space.
#[inline]
pub fn rows(out: &mut impl Write, solution: &[Row], separator: &str) -> io::Result<()> {
    for (column, row) in solution.iter().enumerate() {
        if column > 0 {
            out.write_all(separator.as_bytes())?;
        }
        integer(out, row + 1)?;
    }
    out.write_all(b"\n")
}

/// `(1,2)  (2,4)  (3,1)  (4,3)`
pub fn pairs(out: &mut impl Write, solution: &[Row]) -> io::Result<()> {
    for (column, row) in solution.iter().enumerate() {
        out.write_all(if column == 0 { b"(" } else { b"  (" })?;
        integer(out, column + 1)?;
        out.write_all(b",")?;
        integer(out, row + 1)?;
        out.write_all(b")")?;
    }
    out.write_all(b"\n")
}

/// `No. k`, then a matrix of `0` and `1`.
pub fn judge(out: &mut impl Write, number: u64, solution: &[Row], end: RowEnd) -> io::Result<()> {
    out.write_all(b"No. ")?;
    line(out, number)?;
    let mut blank = b"0 ".repeat(solution.len());
    if let RowEnd::Bare = end {
        blank.pop();
    }
    grid(out, solution.len(), squares(solution), blank, 2, b'1')
}

/// A matrix of `.` and `Q`.
pub fn board(
    out: &mut impl Write,
    size: usize,
    queens: impl Iterator<Item = Square>,
) -> io::Result<()> {
    grid(out, size, queens, b".".repeat(size), 1, b'Q')
}

/// One copy of the `blank` line for each row, with `mark` written over the queens' cells.
fn grid(
    out: &mut impl Write,
    size: usize,
    queens: impl Iterator<Item = Square>,
    mut blank: Vec<u8>,
    cell_width: usize,
    mark: u8,
) -> io::Result<()> {
    blank.push(b'\n');
    let mut cells = blank.repeat(size);
    for Square { column, row } in queens {
        cells[row * blank.len() + column * cell_width] = mark;
    }
    out.write_all(&cells)
}
