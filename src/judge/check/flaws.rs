//! Flaws of single placements, with the advice that their look calls for.

use crate::board::Square;
use crate::judge::cause::{Cause, Kind};

const SHARED_ROWS: &str =
    "all its rows are alike: are they one shared list, as [[...] * n] * n makes them?";

pub const NO_COPY: &str = "is one shared list stored each time, and not a copy of it?";

/// For a drawn board that has not one queen for each column.
pub fn wrong_number(line: usize, size: usize, queens: &[Square]) -> Cause {
    let sentence = format!("the board at line {line} has {} queens, not {size}", queens.len());
    let cause = Cause::new(Kind::Shape, sentence);
    if queens.is_empty() {
        cause.advising(format!(
            "is it printed after the search has taken the queens off, or {NO_COPY}"
        ))
    } else if has_rows_alike(size, queens) {
        cause.advising(SHARED_ROWS)
    } else if queens.len() > size {
        cause.advising("is each taken off again on the way back?")
    } else {
        cause
    }
}

/// Names two queens that attack each other, if any do. `place` says which board it is.
pub fn attack(place: impl FnOnce() -> String, size: usize, queens: &[Square]) -> Option<Cause> {
    let mut cause = Cause::attack(size, queens.iter().copied())?;
    cause.sentence = format!("in {} {}", place(), cause.sentence);
    if has_rows_alike(size, queens) {
        cause = cause.advising(SHARED_ROWS);
    }
    Some(cause)
}

/// `copy` and `original` say which boards they are.
pub fn duplicate(copy: &str, original: &str, is_all_one: bool) -> Cause {
    let advice = if is_all_one { NO_COPY } else { "print each solution once" };
    Cause::new(Kind::Duplicate, format!("{copy} repeats {original}")).advising(advice)
}

/// Whether each column is full or empty.
fn has_rows_alike(size: usize, queens: &[Square]) -> bool {
    let mut in_column = vec![0; size];
    queens.iter().for_each(|queen| in_column[queen.column] += 1);
    size > 2 && in_column.iter().all(|&count| count == 0 || count == size)
}
