//! The two kinds of case that many problems share.

use super::generate::{grid, lines};
use super::{Answer, Case, Mistake};
use crate::board::Square;
use crate::board::puzzle::Puzzle;
use crate::text::tokens::{Number, Tokens};
use anyhow::Result;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The answer for an empty board of some size, from a program that makes some mistake.
pub type Solver = fn(usize, Mistake) -> Result<Answer>;

/// A case that is only N.
pub struct Size(usize, Solver);

impl Size {
    pub fn read(
        input: &mut Tokens,
        sizes: RangeInclusive<usize>,
        solver: Solver,
    ) -> Result<Rc<dyn Case>> {
        Ok(Rc::new(Self(input.number(&Number("N", sizes))?, solver)))
    }
}

impl Case for Size {
    fn write(&self) -> String {
        lines([self.0])
    }

    fn solve(&self, mistake: Mistake) -> Result<Answer> {
        (self.1)(self.0, mistake)
    }

    fn size(&self) -> Option<usize> {
        Some(self.0)
    }

    fn on_open_board(&self, size: usize) -> Option<String> {
        Some(lines([size]))
    }
}

/// The number of solutions.
pub fn count(size: usize, mistake: Mistake) -> Result<Answer> {
    Ok(Answer::number(mistake.count(size, &[])?))
}

/// Every solution, in the order of a search row by row.
pub fn boards(size: usize, mistake: Mistake) -> Result<Answer> {
    Ok(Answer::placements(size, mistake.solutions_by_rows(size)?))
}

/// How a problem writes a board with blocked squares.
#[derive(Clone, Copy)]
pub struct Notation {
    /// Whether N stands before the board.
    pub gives_size: bool,
    /// Whether `*` is a blocked square and `.` a free one, or the reverse.
    pub star_blocks: bool,
}

/// A case whose answer is the number of solutions that avoid some squares.
struct Blocked {
    notation: Notation,
    size: usize,
    squares: Vec<Square>,
}

impl Notation {
    pub fn read(self, input: &mut Tokens, sizes: RangeInclusive<usize>) -> Result<Rc<dyn Case>> {
        let size = if self.gives_size { input.number(&Number("N", sizes))? } else { *sizes.end() };
        let (free, blocked) = if self.star_blocks { ('.', '*') } else { ('*', '.') };
        Ok(Rc::new(Blocked { notation: self, size, squares: input.grid(size, free, blocked)? }))
    }

    pub fn write(self, size: usize, blocked: &[Square]) -> String {
        let heading = if self.gives_size { lines([size]) } else { String::new() };
        heading + &grid(size, |square| blocked.contains(&square) == self.star_blocks)
    }
}

impl Case for Blocked {
    fn write(&self) -> String {
        self.notation.write(self.size, &self.squares)
    }

    fn solve(&self, mistake: Mistake) -> Result<Answer> {
        Ok(Answer::number(mistake.count(self.size, &self.squares)?))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::empty(self.size).with(&[], &self.squares))
    }

    fn on_open_board(&self, size: usize) -> Option<String> {
        self.notation.gives_size.then(|| self.notation.write(size, &[]))
    }
}
