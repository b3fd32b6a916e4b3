//! The first thing that keeps a placement from being a solution.

use crate::board::Row;
use crate::board::solution::squares;
use crate::judge::cause::{Cause, Kind};
use crate::text::placements::{Form, Placement};

/// The row of each column's queen, or the flaw and its line. `due` is the first solution's size.
pub fn rows_of(placement: &Placement, due: usize) -> Result<Box<[Row]>, (usize, Cause)> {
    let (line, size) = (placement.strip.line, placement.size);
    let flaw = |sentence: String| Err((line, Cause::new(Kind::Shape, sentence)));
    if let Some((strip, width)) = placement.ragged {
        let sentence = format!("the row has {width} cells, and the board's first has {size}");
        return Err((strip.line, Cause::new(Kind::Shape, sentence)));
    } else if placement.height != size {
        return flaw(format!("the board has {} rows of {size} cells", placement.height));
    }

    const NO_QUEEN: Row = Row::MAX;
    let (mut rows, mut off_board) = (vec![NO_QUEEN; size], None);
    for &mark in &placement.marks {
        let Some(column) = placement.square([mark[0], placement.origin[1]]).map(|top| top.column)
        else {
            return flaw(format!("column {} is off the board", mark[0]));
        };
        let row = placement.square(mark).map_or(0, |queen| queen.row as Row);
        if placement.square(mark).is_none() {
            off_board.get_or_insert(column);
        }
        match std::mem::replace(&mut rows[column], row) {
            NO_QUEEN => {}
            above if placement.form == Form::Drawing => {
                let (column, above, row) = (column + 1, above + 1, row + 1);
                return flaw(format!(
                    "the queens on {column},{above} and {column},{row} (column,row) share a column"
                ));
            }
            _ => {
                return flaw(format!(
                    "two queens share column {}, and so attack each other",
                    mark[0]
                ));
            }
        }
    }
    if let Some(column) = rows.iter().position(|&row| row == NO_QUEEN) {
        flaw(format!("column {} has no queen", column + 1))
    } else if size != due {
        flaw(format!("wrong size: it has {size} queens, and the first solution has {due}"))
    } else if let Some(column) = off_board {
        flaw(format!("the row of column {} is off the {size}x{size} board", column + 1))
    } else if let Some(attack) = Cause::attack(size, squares(&rows)) {
        Err((line, attack))
    } else {
        Ok(rows.into())
    }
}
