//! The flags that `list` and `count` share: which solutions are wanted.

use crate::board::{Board, Square};
use crate::input::quote;
use crate::solution::first_attack;
use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct Constraints {
    /// Keep the first solution of each class under rotation and reflection
    #[arg(long, conflicts_with_all = ["place", "block"])]
    pub unique: bool,
    /// Require a queen on column C, row R, counted from 1 at the top left (repeatable)
    #[arg(long, value_name = "C,R", value_parser = square, allow_hyphen_values = true)]
    place: Vec<Square>,
    /// Forbid a queen on a square (repeatable)
    #[arg(long, value_name = "C,R", value_parser = square, allow_hyphen_values = true)]
    block: Vec<Square>,
}

fn square(text: &str) -> Result<Square, String> {
    let index = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let pair = text.split_once(',');
    match pair.and_then(|(column, row)| index(column).zip(index(row))) {
        Some((column, row)) => Ok(Square { column, row }),
        None => Err(format!("expected COLUMN,ROW, each from 1 to N, found {}", quote(text))),
    }
}

impl Constraints {
    pub fn board(&self, size: usize) -> Result<Board> {
        let mut squares = self.place.iter().chain(&self.block);
        if let Some(square) = squares.find(|square| square.column.max(square.row) >= size) {
            bail!("square {square} is off the {size}x{size} board");
        }
        Ok(Board::with(size, &self.place, &self.block))
    }

    /// Why the flags alone rule out every solution of a board that [`Self::board`] accepted.
    pub fn contradiction(&self, size: usize) -> Option<String> {
        if let Some((one, other)) = first_attack(size, self.place.iter().copied()) {
            return Some(format!("the queens on {one} and {other} attack each other"));
        }
        let square = self.place.iter().find(|square| self.block.contains(square))?;
        Some(format!("square {square} is both placed and blocked"))
    }
}
