//! The two backtracking searches: one on the call stack, one on an explicit stack.
//!
//! Both fill the columns from the left and try each column's rows from the top, so both visit
//! the solutions in the judge's ascending order. They take exponential time and constant memory.

use crate::board::{Board, Lines, MAX_SIZE, Row};
use std::ops::ControlFlow::{self, Continue};

/// The rows of one column that the queens to its left attack.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    level: Lines,
    rising: Lines,
    falling: Lines,
}

impl Attacks {
    pub fn rows(self) -> Lines {
        self.level | self.rising | self.falling
    }

    /// The attacks on the next column, once this one has its queen in the one row of `queen`.
    pub fn after(self, queen: Lines) -> Self {
        Self {
            level: self.level | queen,
            rising: (self.rising | queen) >> 1,
            falling: (self.falling | queen) << 1,
        }
    }
}

/// Removes the topmost row from `rows`, and returns it as a set of one.
fn take_first(rows: &mut Lines) -> Lines {
    let first = *rows & rows.wrapping_neg();
    *rows ^= first;
    first
}

/// Calls `visit` with each solution until it breaks, by recursion.
pub fn recursive<B>(
    board: &Board,
    mut visit: impl FnMut(&[Row]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    fn fill<B>(
        board: &Board,
        column: usize,
        attacks: Attacks,
        rows: &mut [Row],
        visit: &mut impl FnMut(&[Row]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if column == rows.len() {
            return visit(rows);
        }
        let mut untried = board.allowed(column) & !attacks.rows();
        while untried != 0 {
            let queen = take_first(&mut untried);
            rows[column] = queen.trailing_zeros();
            fill(board, column + 1, attacks.after(queen), rows, visit)?;
        }
        Continue(())
    }

    let Some(board) = board.settled() else {
        return Continue(());
    };
    let rows = &mut [0; MAX_SIZE][..board.size()];
    fill(&board, 0, Attacks::default(), rows, &mut visit)
}

/// Calls `visit` with each solution until it breaks, in a loop.
pub fn iterative<B>(
    board: &Board,
    mut visit: impl FnMut(&[Row]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(board) = board.settled() else {
        return Continue(());
    };
    let rows = &mut [0; MAX_SIZE][..board.size()];
    if rows.is_empty() {
        return visit(rows);
    }
    let (mut column, mut attacks, mut untried) = (0, Attacks::default(), board.allowed(0));
    let mut stack = [(column, attacks, untried); MAX_SIZE];
    let mut depth = 0;
    loop {
        let queen = take_first(&mut untried);
        rows[column] = queen.trailing_zeros();
        // Only a column with rows left to try stays on the stack, so one pop always finds work.
        // Adding the condition, not branching on it, spares the processor a guess.
        stack[depth] = (column, attacks, untried);
        depth += usize::from(untried != 0);

        column += 1;
        attacks = attacks.after(queen);
        untried = board.allowed(column) & !attacks.rows();
        if untried == 0 {
            if column == rows.len() {
                visit(rows)?;
            }
            if depth == 0 {
                return Continue(());
            }
            depth -= 1;
            (column, attacks, untried) = stack[depth];
        }
    }
}

/// The first `limit` solutions.
pub fn first(board: &Board, limit: usize) -> Vec<Vec<Row>> {
    let mut found = Vec::new();
    let _ = recursive(board, |rows| {
        found.push(rows.to_vec());
        match found.len() < limit {
            true => Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    found
}

/// Every solution.
pub fn all(board: &Board) -> Vec<Vec<Row>> {
    first(board, usize::MAX)
}
