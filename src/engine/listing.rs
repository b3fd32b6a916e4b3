//! The solutions in ascending order, without the stalls of a plain search.
//!
//! A search column by column meets an obstacle on the right again under every way of filling the
//! left. So the tree is cut into branches, and only short ones are walked. A long one is dropped
//! if [`finish`] proves it hopeless, and counted in one go if all of it is to be skipped.

use crate::board::{Board, Row};
use crate::board::{search, solution};
use crate::engine::costs;
use crate::engine::count;
use crate::engine::finish;
use anyhow::Result;
use fearless_simd::Level;
use std::ops::ControlFlow::{self, Break, Continue};

/// Which of the solutions are wanted.
#[derive(Clone, Copy)]
pub struct Selection {
    pub skip: u64,
    pub limit: Option<u64>,
    /// Whether only the first of each class under rotation and reflection counts.
    pub unique: bool,
}

/// Calls `visit` with each selected solution and its number, from 1. Returns how many solutions
/// were skipped or visited.
pub fn each(
    board: &Board,
    selection: Selection,
    level: Level,
    visit: impl FnMut(u64, &[Row]) -> Result<()>,
) -> Result<u64> {
    let mut listing = Listing { selection, level, visit, passed: 0, is_fertile: false };
    listing.branch(board).break_value().transpose()?;
    Ok(listing.passed)
}

struct Listing<V> {
    selection: Selection,
    level: Level,
    visit: V,
    passed: u64,
    /// Whether the last walk met a solution. While walks do, asking first would only waste time.
    is_fertile: bool,
}

impl<V: FnMut(u64, &[Row]) -> Result<()>> Listing<V> {
    /// How many solutions may still be skipped by counting them. A count knows nothing of classes.
    fn jump(&self) -> u64 {
        if self.selection.unique { 0 } else { self.selection.skip.saturating_sub(self.passed) }
    }

    fn branch(&mut self, board: &Board) -> ControlFlow<Result<()>> {
        let Some(board) = &board.settled() else { return Continue(()) };
        let walk_time = costs::plain(board);
        let is_printing = self.is_fertile && self.jump() == 0;
        let longest_walk = if is_printing { costs::FERTILE_WALK } else { costs::SHORT_WALK };
        if walk_time < longest_walk {
            return self.walk(board);
        }
        let proof_steps = costs::tight_steps_in(walk_time * costs::PROOF_SHARE);
        if !self.is_fertile && finish::is_hopeless(board, proof_steps, self.level) {
            return Continue(());
        }
        // If the count turns out too large to skip, it has cost less than walking past the skip.
        if self.jump() > 0 && count::cost(board) < self.jump() as f64 * costs::PER_SOLUTION {
            match count::solutions(board) {
                Err(error) => return Break(Err(error)),
                Ok(all) if all <= u128::from(self.jump()) => {
                    self.passed += all as u64;
                    return Continue(());
                }
                Ok(_) => {}
            }
        }
        board.first_choice().into_iter().try_for_each(|queen| self.branch(&board.with_queen(queen)))
    }

    fn walk(&mut self, board: &Board) -> ControlFlow<Result<()>> {
        self.is_fertile = false;
        let Selection { skip, limit, unique } = self.selection;
        search::iterative(board, |rows| {
            self.is_fertile = true;
            if unique && !solution::is_first_of_class(rows) {
                return Continue(());
            }
            self.passed += 1;
            if self.passed <= skip {
                return Continue(());
            }
            let visited = (self.visit)(self.passed, rows);
            let has_enough = Some(self.passed - skip) == limit;
            if visited.is_err() || has_enough { Break(visited) } else { Continue(()) }
        })
    }
}
