//! The eight symmetries of an empty board, used as weights.
//!
//! The light queens of a solution take four sets of lines: even rows, odd rows, even columns and
//! odd columns. A rotation or a reflection only permutes, reverses or complements those sets, so
//! of each family of them one is counted, and weighed by the size of the family. Each set has a
//! *key* that reversing or complementing leaves alone, and the odd rows *lead*: they must equal
//! their key, and no set that a symmetry could bring into their place may have a larger one.
//!
//! One family, on an even board: say the four sets have the keys 5, 3, 2 and 1. Each of the eight
//! symmetries brings one of the four into the place of the odd rows, as it is or complemented. Just
//! one brings the set with the key 5 there as its own key. That member is counted, with weight 8.
//! If the even rows have the key 5 too, two members are counted, and each has weight 4.

use super::half::{Axis, Parity};
use crate::board::{Board, Lines};

/// Lines of one parity that the light queens take. The dark queens take the rest.
#[derive(Clone, Copy)]
pub struct Set {
    pub light: Lines,
    pub key: Lines,
}

#[derive(Clone, Copy)]
pub enum Symmetry {
    /// Blocked squares, or a board too small to turn.
    None,
    /// An even size. The four sets change places like the sides of a square.
    Even { half: usize },
    /// An odd size. Odd rows change places only with odd columns.
    Odd { half: usize },
}

fn reversed(set: Lines, lines: usize) -> Lines {
    set.reverse_bits() >> (Lines::BITS as usize - lines)
}

impl Symmetry {
    pub fn of(board: &Board) -> Self {
        let half = board.size() / 2;
        match board.size() % 2 {
            _ if half == 0 || !board.is_empty() => Self::None,
            0 => Self::Even { half },
            _ => Self::Odd { half },
        }
    }

    /// A set is counted only beside odd rows whose key is at least its own.
    pub fn key(self, axis: Axis, set: Lines) -> Lines {
        let either = |set: Lines| set.min(set ^ axis.all());
        match (self, axis.parity) {
            (Self::Even { half }, Parity::Even) => either(reversed(set, half)),
            (Self::Even { .. }, Parity::Odd) => either(set),
            (Self::Odd { half }, Parity::Odd) => set.min(reversed(set, half)),
            _ => 0,
        }
    }

    pub fn counts_odd_rows(self, rows: &Set) -> bool {
        matches!(self, Self::None) || rows.key == rows.light
    }

    /// On an odd board, the mirror that reverses the columns halves these.
    pub fn counts_even_columns(self, columns: &Set) -> bool {
        !matches!(self, Self::Odd { half } if columns.light > reversed(columns.light, half + 1))
    }

    /// One factor of the weight. `lead` is the key of the odd rows.
    pub fn row_weight(self, lead: Lines, even: &Set) -> u8 {
        match self {
            Self::None => 1,
            Self::Even { .. } => doubled_if(even.key != lead),
            Self::Odd { half } => doubled_if(reversed(lead, half) != lead),
        }
    }

    /// The other factor.
    ///
    /// On an even board, each of the sets that tie for the lead is counted as the leader, so their
    /// weights must add up to 8. The weight starts at 2, and doubles if the even rows do not tie,
    /// and again if neither set of columns does. When three sets tie, the one that faces the odd
    /// one out so gets 4, and the other two get 2 each.
    pub fn column_weight(self, lead: Lines, even: &Set, odd: &Set) -> u8 {
        match self {
            Self::None => 1,
            Self::Even { .. } => 2 * doubled_if(even.key != lead && odd.key != lead),
            Self::Odd { half } => {
                doubled_if(reversed(even.light, half + 1) != even.light)
                    * doubled_if(odd.key != lead)
            }
        }
    }
}

fn doubled_if(condition: bool) -> u8 {
    1 + u8::from(condition)
}
