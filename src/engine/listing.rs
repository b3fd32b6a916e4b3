//! The solutions in ascending order, without the stalls of a plain search.
//!
//! A search column by column meets an obstacle on the right again under every way of filling the
//! left. So the tree is cut into branches, and only short ones are walked. A long one is dropped
//! if [`finish`] proves it hopeless, and counted in one go if all of it is to be skipped.

use crate::board::search;
use crate::board::{Board, Row};
use crate::engine::costs;
use crate::engine::count;
use crate::engine::finish;
use anyhow::Result;
use fearless_simd::Level;
use std::ops::ControlFlow::{self, Break, Continue};

/// Calls `visit` with each solution after the first `skip`, until it breaks. `skip` goes down by
/// the number of solutions that were passed.
pub fn each(
    board: &Board,
    skip: &mut u64,
    level: Level,
    visit: impl FnMut(&[Row]) -> ControlFlow<Result<()>>,
) -> Result<()> {
    let mut listing = Listing { skip, level, visit, is_fertile: false };
    listing.branch(board).break_value().unwrap_or(Ok(()))
}

struct Listing<'a, V> {
    skip: &'a mut u64,
    level: Level,
    visit: V,
    /// Whether the last walk met a solution. While walks do, asking first would only waste time.
    is_fertile: bool,
}

impl<V: FnMut(&[Row]) -> ControlFlow<Result<()>>> Listing<'_, V> {
    fn branch(&mut self, board: &Board) -> ControlFlow<Result<()>> {
        let Some(board) = &board.settled() else { return Continue(()) };
        let walk_time = costs::plain(board);
        let is_printing = self.is_fertile && *self.skip == 0;
        let longest_walk = if is_printing { costs::FERTILE_WALK } else { costs::SHORT_WALK };
        if walk_time < longest_walk {
            return self.walk(board);
        }
        let proof_steps = costs::tight_steps_in(walk_time * costs::PROOF_SHARE);
        if !self.is_fertile && finish::is_hopeless(board, proof_steps, self.level) {
            return Continue(());
        }
        // If the count turns out too large to skip, it has cost less than walking past the skip.
        if *self.skip > 0 && count::cost(board) < *self.skip as f64 * costs::PER_SOLUTION {
            match count::solutions(board) {
                Err(error) => return Break(Err(error)),
                Ok(all) if all <= u128::from(*self.skip) => {
                    *self.skip -= all as u64;
                    return Continue(());
                }
                Ok(_) => {}
            }
        }
        board.first_choice().into_iter().try_for_each(|queen| self.branch(&board.with_queen(queen)))
    }

    fn walk(&mut self, board: &Board) -> ControlFlow<Result<()>> {
        self.is_fertile = false;
        search::iterative(board, |rows| {
            self.is_fertile = true;
            if *self.skip == 0 {
                return (self.visit)(rows);
            }
            *self.skip -= 1;
            Continue(())
        })
    }
}
