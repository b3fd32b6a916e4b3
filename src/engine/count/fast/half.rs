//! A half-board: the squares whose rows have one parity and whose columns have one parity.
//!
//! Its lines are numbered on their own, so its line `i` is line `2i` or `2i + 1` of the board.

use crate::board::{Board, Lines, Square, first_lines, members};

#[derive(Clone, Copy, PartialEq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub fn other(self) -> Self {
        if self == Self::Even { Self::Odd } else { Self::Even }
    }
}

/// The even lines, or the odd lines, of a board of some size.
#[derive(Clone, Copy)]
pub struct Axis {
    pub size: usize,
    pub parity: Parity,
}

impl Axis {
    pub fn len(self) -> usize {
        (self.size + 1 - self.parity as usize) / 2
    }

    pub fn all(self) -> Lines {
        first_lines(self.len())
    }

    /// The board's number for one of these lines.
    fn on_board(self, line: usize) -> usize {
        2 * line + self.parity as usize
    }

    /// The sum of the lines' squared distances from the centre of the board, in half squares.
    pub fn spread(self, set: Lines) -> usize {
        members(set).map(|line| (2 * self.on_board(line) + 1).abs_diff(self.size).pow(2)).sum()
    }

    /// The lines of `set`, from the centre outward.
    pub fn outward(self, set: Lines) -> Vec<usize> {
        let mut lines: Vec<usize> = members(set).collect();
        lines.sort_by_key(|line| self.spread(1 << line));
        lines
    }
}

pub struct Half {
    pub rows: Axis,
    pub columns: Axis,
    /// For each row, the columns that may take a queen.
    pub allowed: Vec<Lines>,
}

impl Half {
    pub fn new(board: &Board, rows: Parity, columns: Parity) -> Self {
        let [rows, columns] = [rows, columns].map(|parity| Axis { size: board.size(), parity });
        let allowed = (0..rows.len()).map(|row| {
            let square =
                |column| Square { column: columns.on_board(column), row: rows.on_board(row) };
            members(columns.all())
                .filter(|&column| board.allows(square(column)))
                .map(|column| 1 << column)
                .sum::<Lines>()
        });
        Self { rows, columns, allowed: allowed.collect() }
    }

    /// The rows with an allowed square.
    pub fn open_rows(&self) -> Lines {
        self.allowed.iter().rev().fold(0, |rows, &allowed| rows << 1 | Lines::from(allowed != 0))
    }

    /// The columns with an allowed square.
    pub fn open_columns(&self) -> Lines {
        self.allowed.iter().fold(0, |columns, allowed| columns | allowed)
    }

    /// The two diagonals through a square, as numbers below twice the board's size. The two
    /// half-boards of one colour number their diagonals alike.
    #[inline(always)]
    pub fn diagonals(&self, row: usize, column: usize) -> [usize; 2] {
        let (row, column) = (self.rows.on_board(row), self.columns.on_board(column));
        [(row + column) / 2, (3 * self.rows.size - 1 + row - column) / 2]
    }
}
