//! A board of any size with some queens given and some squares blocked.

use crate::board::solution::first_attack;
use crate::board::{Board, Square};

/// The largest puzzle that can be finished.
pub const MAX_PUZZLE_SIZE: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Puzzle {
    pub size: usize,
    /// Both are ascending, with no square twice.
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

impl Puzzle {
    pub fn empty(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// The same puzzle with more queens and more blocked squares.
    pub fn with(mut self, queens: &[Square], blocked: &[Square]) -> Self {
        for (squares, more) in [(&mut self.queens, queens), (&mut self.blocked, blocked)] {
            squares.extend(more);
            squares.sort();
            squares.dedup();
        }
        self
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    /// The puzzle as bit masks, if it is no larger than [`crate::board::MAX_SIZE`].
    pub fn board(&self) -> Board {
        Board::with(self.size, &self.queens, &self.blocked)
    }

    /// Why the given squares alone rule out every solution.
    pub fn contradiction(&self) -> Option<String> {
        if let Some((one, other)) = first_attack(self.size, self.queens.iter().copied()) {
            return Some(format!("the queens on {one} and {other} attack each other"));
        }
        let square = self.queens.iter().find(|&&queen| self.is_blocked(queen))?;
        Some(format!("square {square} is both placed and blocked"))
    }
}
