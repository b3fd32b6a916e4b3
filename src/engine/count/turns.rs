//! The solutions that a rotation leaves unchanged, from which the unique count follows.
//!
//! By Burnside's lemma, the number of classes is the mean number of solutions that each of the
//! eight symmetries fixes. Above N=1 no reflection fixes any. A rotation fixes those whose queens
//! come in whole orbits, so its search places two or four queens at a step and is very shallow.

use crate::board::solution::first_attack;
use crate::board::{Lines, Square, first_lines, members};

/// The number of classes, from the number of `all` solutions and the number [`fixed`].
pub fn classes(all: u128, fixed: u128) -> u128 {
    (all + fixed) / 8
}

/// The solutions of the empty board that the seven other symmetries fix, summed over them.
pub fn fixed(size: usize) -> u128 {
    if size <= 1 {
        // Each of them fixes the one solution.
        return 7;
    }
    let quarter = |square: Square| Square { column: size - 1 - square.row, row: square.column };
    let half = |square| quarter(quarter(square));
    fixed_by(size, half) + 2 * fixed_by(size, quarter)
}

/// The lines that some queens occupy.
#[derive(Clone, Copy, Default)]
struct Occupied {
    columns: Lines,
    rows: Lines,
    /// Bit `row + column`.
    rising: u64,
    /// Bit `row + size - column`.
    falling: u64,
}

impl Occupied {
    fn of(size: usize, Square { column, row }: Square) -> Self {
        Self {
            columns: 1 << column,
            rows: 1 << row,
            rising: 1 << (row + column),
            falling: 1 << (row + size - column),
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            columns: self.columns | other.columns,
            rows: self.rows | other.rows,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }
}

struct Orbits {
    size: usize,
    /// For each square in reading order, what its orbit takes.
    taken: Vec<Occupied>,
    /// For each column, the rows whose orbit does not attack itself.
    sound: Vec<Lines>,
}

fn fixed_by(size: usize, turn: impl Fn(Square) -> Square) -> u128 {
    let (mut taken, mut sound) = (Vec::new(), vec![0; size]);
    for square in Square::all(size) {
        let orbit = [square, turn(square), turn(turn(square)), turn(turn(turn(square)))];
        let lines = orbit.iter().map(|&queen| Occupied::of(size, queen));
        taken.push(lines.fold(Occupied::default(), Occupied::and));
        sound[square.column] |= Lines::from(first_attack(size, orbit).is_none()) << square.row;
    }
    // Turning a fixed solution upside down gives another, so half the first column is enough.
    sound[0] &= first_lines(size / 2);
    2 * Orbits { size, taken, sound }.count(Occupied::default())
}

impl Orbits {
    /// The queens so far are symmetric: if they spare one square of an orbit, they spare all.
    fn count(&self, taken: Occupied) -> u128 {
        let column = taken.columns.trailing_ones() as usize;
        if column == self.size {
            return 1;
        }
        let diagonals = taken.rising >> column | taken.falling >> (self.size - column);
        members(self.sound[column] & !(taken.rows | diagonals as Lines))
            .map(|row| self.count(taken.and(self.taken[row * self.size + column])))
            .sum()
    }
}
