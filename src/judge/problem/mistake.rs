//! Mistakes that students make, each a small variation of a solver. Those that many problems
//! share stand here, and a problem declares its own beside its solver.

use crate::board::search::{self, Rules, Step};
use crate::board::solution::{squares, swapped};
use crate::board::{Board, Row, Square};
use crate::engine::count;
use crate::judge::cause::Kind;
use anyhow::{Result, ensure};
use std::ops::ControlFlow::{Break, Continue};

/// A search that lacks a rule is vast on all but small boards: it is given up after so many steps.
const MOST_STEPS: usize = 4_000_000;

#[derive(PartialEq)]
pub struct Mistake {
    pub kind: Kind,
    /// Completes "a program that ...".
    pub story: &'static str,
    pub rules: Rules,
}

pub const RISING: Mistake = Mistake::ignoring(
    Rules { rising: false, ..Rules::ALL },
    "ignores the diagonals along which row + column stays the same",
);
pub const FALLING: Mistake = Mistake::ignoring(
    Rules { falling: false, ..Rules::ALL },
    "ignores the diagonals along which row - column stays the same",
);
pub const DIAGONALS: Mistake = Mistake::ignoring(
    Rules { rising: false, falling: false, ..Rules::ALL },
    "ignores both directions of diagonals",
);
pub const ROWS: Mistake =
    Mistake::ignoring(Rules { rows: false, ..Rules::ALL }, "lets two queens share a row");
/// The same as [`ROWS`], in a search that goes row by row.
pub const COLUMNS: Mistake =
    Mistake::ignoring(Rules { rows: false, ..Rules::ALL }, "lets two queens share a column");
const BLOCKS: Mistake = Mistake::new(Kind::Rule, "ignores the blocked squares");
const MARKS: Mistake = Mistake::new(Kind::Rule, "takes the blocked squares for the free ones");
pub const GIVEN: Mistake = Mistake::new(Kind::Rule, "ignores the queens that the input gives");
pub const SWAPPED: Mistake = Mistake::new(
    Kind::Transposed,
    "reads a square as column and row, where the input has row and column",
);
pub const DESCENDING: Mistake = Mistake::new(
    Kind::Order,
    "tries the last position first, and so finds the solutions in reverse",
);

pub const OF_EMPTY_BOARDS: &[Mistake] = &[RISING, FALLING, DIAGONALS, ROWS, COLUMNS];
pub const OF_BLOCKED_BOARDS: &[Mistake] =
    &[BLOCKS, MARKS, RISING, FALLING, DIAGONALS, ROWS, COLUMNS];

impl Mistake {
    /// What a right program does.
    pub const NONE: Self = Self::new(Kind::Rule, "makes no mistake");

    pub const fn new(kind: Kind, story: &'static str) -> Self {
        Self { kind, story, rules: Rules::ALL }
    }

    const fn ignoring(rules: Rules, story: &'static str) -> Self {
        Self { kind: Kind::Rule, story, rules }
    }

    /// What a search column by column finds on an empty board, in its order.
    pub fn solutions(&self, size: usize) -> Result<Vec<Vec<Square>>> {
        if *self == COLUMNS {
            return self.solutions_by_rows(size);
        }
        self.listed(size)
    }

    /// What a search row by row finds on an empty board, in its order.
    pub fn solutions_by_rows(&self, size: usize) -> Result<Vec<Vec<Square>>> {
        Ok(self.listed(size)?.iter().map(|queens| swapped(queens)).collect())
    }

    fn listed(&self, size: usize) -> Result<Vec<Vec<Square>>> {
        let mut found = Vec::new();
        self.search(&Board::empty(size), |rows| found.push(squares(rows).collect()))?;
        if *self == DESCENDING {
            found.reverse();
        }
        Ok(found)
    }

    /// How many solutions a board with `blocked` squares has.
    pub fn count(&self, size: usize, blocked: &[Square]) -> Result<u128> {
        let blocked = match *self {
            BLOCKS => Vec::new(),
            MARKS => Square::all(size).filter(|square| !blocked.contains(square)).collect(),
            COLUMNS => swapped(blocked),
            _ => blocked.to_vec(),
        };
        let board = Board::with(size, &[], &blocked);
        if self.rules == Rules::ALL {
            return count::solutions(&board);
        }
        let mut found = 0;
        self.search(&board, |_| found += 1)?;
        Ok(found)
    }

    fn search(&self, board: &Board, mut visit: impl FnMut(&[Row])) -> Result<()> {
        let mut steps = 0;
        let outcome = search::walk(board, self.rules, |step, rows| {
            if step == Step::Solution {
                visit(rows);
            }
            steps += 1;
            if steps > MOST_STEPS { Break(()) } else { Continue(()) }
        });
        ensure!(outcome.is_continue(), "the board is too large to try this mistake on");
        Ok(())
    }
}
