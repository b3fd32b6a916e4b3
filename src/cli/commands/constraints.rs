//! The flags that `one`, `list` and `count` share: which solutions are wanted.

use crate::board::Square;
use crate::board::puzzle::Puzzle;
use crate::cli::files::Destination;
use crate::text::{self, quote};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;

/// The flags that break the board's symmetry.
pub const FLAGS: [&str; 3] = ["board", "place", "block"];

#[derive(clap::Args)]
pub struct Constraints {
    /// Start from a grid of . Q and #, or from each column's row (0 if open); N may be left out
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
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
    pub fn are_given(&self) -> bool {
        self.board.is_some() || !self.place.is_empty() || !self.block.is_empty()
    }

    /// The puzzle that the flags describe, if it is no larger than `most`.
    pub fn puzzle(&self, size: Option<usize>, most: usize, files: &Destination) -> Result<Puzzle> {
        let start = match &self.board {
            Some(path) => text::puzzle::read(&files.read(Some(path))?, size)?,
            None => Puzzle::empty(size.context("give N, or a --board")?),
        };
        let size = start.size;
        ensure!(size <= most, "this search stops at N={most}, and the board has N={size}");
        let mut squares = self.place.iter().chain(&self.block);
        if let Some(square) = squares.find(|square| square.column.max(square.row) >= size) {
            bail!("square {square} is off the {size}x{size} board");
        }
        Ok(start.with(&self.place, &self.block))
    }
}
