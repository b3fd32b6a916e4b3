//! Reads an attempt at the 92 numbered matrices, as a person would: forgiving, and taking notes.

use super::white_space::visible;
use crate::answer::SIZE;
use crate::board::Square;

/// More boards than any likely mistake prints (there are 40,320 permutations). An endless loop
/// is diagnosed from this many.
const MOST_BOARDS: usize = 100_000;

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// The last whole number in the line.
    pub fn figure(&self) -> Option<usize> {
        let mut runs = self.text.rsplit(|c: char| !c.is_ascii_digit());
        runs.find(|run| !run.is_empty())?.parse().ok()
    }

    /// What stays the same from one header to the next.
    fn label(&self) -> impl Iterator<Item = u8> {
        visible(self.text).filter(|byte| !byte.is_ascii_digit())
    }
}

/// One matrix, or what there is of it.
#[derive(Default)]
pub struct Drawn<'a> {
    /// The line of text before its first row, whatever that says.
    pub header: Option<Line<'a>>,
    /// Whether that line is known for a header, by its `No.` or by matching the one before.
    certain: bool,
    pub first_row: Line<'a>,
    pub rows: usize,
    /// One bit a cell, in reading order.
    cells: u64,
    /// Text among its rows.
    pub stray: Option<Line<'a>>,
}

impl Drawn<'_> {
    pub fn queens(&self) -> Vec<Square> {
        Square::marked(SIZE, (0..u64::BITS).map(|cell| self.cells >> cell & 1 == 1))
    }

    fn wants_rows(&self) -> bool {
        self.rows < SIZE && (self.rows > 0 || self.certain)
    }
}

#[derive(Default)]
pub struct Attempt<'a> {
    pub boards: Vec<Drawn<'a>>,
    /// The first line that belongs to no board.
    pub extra: Option<Line<'a>>,
    /// The first blank line, or row of cells with the wrong spaces.
    pub misspaced: Option<Line<'a>>,
    /// A last line that is only the start of a header or of a row.
    pub stub: Option<Line<'a>>,
    open: Drawn<'a>,
}

impl<'a> Attempt<'a> {
    pub fn read(output: &'a str) -> Self {
        let mut attempt = Self::default();
        let mut lines = (1..).zip(output.lines()).peekable();
        while let Some((number, text)) = lines.next()
            && attempt.boards.len() < MOST_BOARDS
        {
            let line = Line { number, text };
            let binary = visible(text).all(|cell| matches!(cell, b'0' | b'1'));
            let cells = visible(text).count();
            let begun =
                binary && cells < SIZE || text.starts_with("No.") || "No.".starts_with(text);
            if cells == 0 {
                attempt.misspaced.get_or_insert(line);
            } else if begun && lines.peek().is_none() {
                attempt.stub = Some(line);
            } else if binary && cells == SIZE {
                attempt.row(line);
            } else {
                attempt.text(line);
            }
        }
        attempt.close();
        attempt
    }

    fn row(&mut self, line: Line<'a>) {
        if self.open.rows == SIZE {
            self.close();
        }
        if line.text.len() != 2 * SIZE - 1 || line.text.split(' ').any(|cell| cell.len() != 1) {
            self.misspaced.get_or_insert(line);
        }
        if self.open.rows == 0 {
            self.open.first_row = line;
        }
        for (column, cell) in visible(line.text).enumerate() {
            self.open.cells |= u64::from(cell - b'0') << (self.open.rows * SIZE + column);
        }
        self.open.rows += 1;
    }

    fn text(&mut self, line: Line<'a>) {
        let latest = if self.open.rows > 0 { Some(&self.open) } else { self.boards.last() };
        let previous = latest.and_then(|board| board.header);
        // Comparing a short label only, keeps the time linear when one line is huge.
        let certain = line.label().map(|byte| byte.to_ascii_lowercase()).eq(*b"no.")
            || previous.is_some_and(|header| {
                header.text.len() <= 2 * line.text.len()
                    && header.label().next().is_some()
                    && header.label().eq(line.label())
            });
        if self.open.wants_rows() && !certain {
            self.open.stray.get_or_insert(line);
        } else {
            self.close();
            (self.open.header, self.open.certain) = (Some(line), certain);
        }
    }

    fn close(&mut self) {
        let board = std::mem::take(&mut self.open);
        let extra = match board.rows {
            0 if !board.certain => board.header,
            SIZE => board.stray,
            _ => None,
        };
        self.extra = self.extra.or(extra);
        if board.rows > 0 {
            self.boards.push(board);
        }
    }
}
