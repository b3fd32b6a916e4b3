//! Counting.

pub mod turns;

use crate::board::Board;
use crate::search;
use std::ops::ControlFlow;

#[derive(clap::ValueEnum, Clone, Copy, Default)]
pub enum Method {
    /// Backtracking on the call stack
    Recursive,
    /// Backtracking on an explicit stack
    #[default]
    Iterative,
}

pub fn solutions(board: &Board) -> anyhow::Result<u128> {
    Ok(by(board, Method::default()))
}

pub fn by(board: &Board, method: Method) -> u128 {
    let mut found = 0;
    let tally = |_: &_| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = match method {
        Method::Recursive => search::recursive(board, tally),
        Method::Iterative => search::iterative(board, tally),
    };
    found
}
