//! A list packed for the join: one byte, a *code*, holds the columns of two queens.

use super::half::Half;
use super::list::List;

pub struct Stream {
    /// The row of each queen.
    pub rows: Vec<usize>,
    codes: Vec<u8>,
    starts: Vec<u32>,
}

impl Stream {
    pub fn new(List { rows, placements, starts }: List, half: &Half) -> Self {
        let mut stream = Self { rows, codes: Vec::new(), starts };
        let (length, width) = (stream.length(), half.columns.len());
        stream.codes = vec![0; length * placements.len()];
        for (codes, placement) in stream.codes.chunks_exact_mut(length).zip(placements) {
            for (pair, code) in codes.iter_mut().enumerate() {
                *code = (placement.column(2 * pair + 1) * width + placement.column(2 * pair)) as u8;
            }
        }
        stream
    }

    /// The number of codes in a placement. A placement of no queens is the one code 0.
    pub fn length(&self) -> usize {
        self.rows.len().div_ceil(2).max(1)
    }

    /// The codes of one slot's placements.
    pub fn group(&self, slot: usize) -> &[u8] {
        let [start, end] = [slot, slot + 1].map(|at| self.starts[at] as usize * self.length());
        &self.codes[start..end]
    }
}
