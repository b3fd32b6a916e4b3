//! A list turned on its side: for each diagonal, the set of placements that have a queen on it.

use super::half::Half;
use super::list::List;
use super::tier::Columns;
use crate::board::members;

/// One bit for each of up to 16 placements, all from one group.
pub type Lane = u16;

pub const LANES: usize = 64;

/// A set of the placements of one block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bits(pub [Lane; LANES]);

impl Bits {
    pub const NONE: Self = Self([0; LANES]);
}

/// As many placements as the join handles at a time.
pub struct Block {
    /// How many lanes are in use.
    pub lanes: usize,
    /// The [`Columns::cell`] of each lane's group.
    pub cells: [u32; LANES],
    /// The [`Columns::spread`] of the first group, which is the largest.
    pub spread: usize,
    pub present: Bits,
    pub on_diagonal: Vec<Bits>,
}

/// Indexes the groups of `list` that are `counted`, in that order.
pub fn index(list: &List, half: &Half, counted: &[Columns]) -> Vec<Block> {
    let mut lanes = Vec::new();
    for columns in counted {
        lanes.extend(
            list.group(columns.slot).chunks(Lane::BITS as usize).map(|lane| (columns, lane)),
        );
    }
    let blocks = lanes.chunks(LANES).map(|lanes| {
        let (mut cells, mut present) = ([0; LANES], Bits::NONE);
        for (lane, (columns, placements)) in lanes.iter().enumerate() {
            cells[lane] = columns.cell as u32;
            present.0[lane] = Lane::MAX >> (Lane::BITS as usize - placements.len());
        }
        let mut on_diagonal = vec![Bits::NONE; 2 * half.rows.size];
        for (queen, &row) in list.rows.iter().enumerate() {
            let mut on_column = [Bits::NONE; 16];
            for (lane, (_, placements)) in (0..LANES).zip(lanes) {
                for (bit, placement) in placements.iter().enumerate() {
                    on_column[placement.column(queen)].0[lane] |= 1 << bit;
                }
            }
            for column in members(half.columns.all()) {
                for diagonal in half.diagonals(row, column) {
                    on_diagonal[diagonal]
                        .0
                        .iter_mut()
                        .zip(on_column[column].0)
                        .for_each(|(all, more)| *all |= more);
                }
            }
        }
        Block { lanes: lanes.len(), cells, spread: lanes[0].0.spread, present, on_diagonal }
    });
    blocks.collect()
}
