//! The squares that can still take a queen, as the search sees them.

use crate::board::{Board, Square, members};

/// A line with at most this many squares is *tight*: filling at random would soon kill it.
pub const TIGHT: usize = 24;

/// A free square, as the numbers of its four lines: its column, its row and its two diagonals.
/// No two lines have the same number, and those of columns and rows are the lowest.
#[derive(Clone, Copy)]
pub struct Spot(pub [u32; 4]);

impl Spot {
    /// Its column and its row: the lines that need a queen.
    pub fn crossing(self) -> [usize; 2] {
        [self.0[0] as usize, self.0[1] as usize]
    }

    /// Whether the two share a line. A spot shares all four with itself.
    pub fn meets(self, other: Self) -> bool {
        let (a, b) = (self.0, other.0);
        (a[0] == b[0]) | (a[1] == b[1]) | (a[2] == b[2]) | (a[3] == b[3])
    }
}

#[derive(Clone)]
pub struct Spots {
    size: usize,
    /// The board's numbers for the open columns, and then for as many open rows.
    pub lines: Vec<u32>,
    /// Whether the search must fill each of those. If so, all of its free squares are listed.
    pub required: Vec<bool>,
    pub all: Vec<Spot>,
}

impl Spots {
    /// No spots yet, and every line required.
    pub fn new(size: usize, columns: &[u32], rows: &[u32]) -> Self {
        let lines = [columns, rows].concat();
        Self { size, required: vec![true; lines.len()], lines, all: Vec::new() }
    }

    /// The squares of the columns that have a choice; `None` if a line has no square left.
    pub fn of_board(board: &Board) -> Option<Self> {
        let board = board.settled()?;
        let open = (0..board.size()).filter(|&column| board.allowed(column).count_ones() > 1);
        let columns = Vec::from_iter(open.map(|column| column as u32));
        let open_rows =
            columns.iter().fold(0, |rows, &column| rows | board.allowed(column as usize));
        let rows = Vec::from_iter(members(open_rows).map(|row| row as u32));
        let mut spots = Self::new(board.size(), &columns, &rows);
        for (i, &column) in columns.iter().enumerate() {
            for (j, &row) in rows.iter().enumerate() {
                if board.allowed(column as usize) >> row & 1 == 1 {
                    spots.add(i, columns.len() + j);
                }
            }
        }
        Some(spots)
    }

    /// The number of open columns.
    pub fn open(&self) -> usize {
        self.lines.len() / 2
    }

    /// Whether the average line is not tight.
    pub fn is_roomy(&self) -> bool {
        self.all.len() > TIGHT * self.open()
    }

    pub fn required_lines(&self) -> usize {
        self.required.iter().filter(|&&required| required).count()
    }

    /// Above the number of every line, diagonals included.
    pub fn line_numbers(&self) -> usize {
        self.lines.len() + 4 * self.size
    }

    pub fn add(&mut self, column: usize, row: usize) {
        self.all.push(self.at(column, row));
    }

    /// The square where a column and a row cross, given their places in [`Self::lines`].
    pub fn at(&self, column: usize, row: usize) -> Spot {
        let (x, y) = (self.lines[column] as usize, self.lines[row] as usize);
        let rising = self.lines.len() + x + y;
        let falling = self.lines.len() + 3 * self.size + y - x;
        Spot([column, row, rising, falling].map(|line| line as u32))
    }

    pub fn square(&self, spot: Spot) -> Square {
        let [column, row] = spot.crossing().map(|line| self.lines[line] as usize);
        Square { column, row }
    }
}
