//! The inner loop: counts the compatible pairs between a stream and one block of an index.
//!
//! First, for each code, a table gets the set of the block's placements that leave both of its
//! queens safe. A streamed placement is then compatible with the AND of its codes' sets, and a
//! count of the bits in each lane tallies up to 1,024 pairs at once. `S` is the processor's kind
//! of vector, whatever its width.

use super::half::Half;
use super::index::{Bits, Block, LANES, Lane};
use super::stream::Stream;
use super::tier::Columns;
use crate::board::members;
use fearless_simd::prelude::*;

/// The vectors in a block, if they are of the narrowest kind: 128 bits.
const MOST_VECTORS: usize = LANES / 8;

/// How many placements a byte can tally, at up to 8 pairs each.
const PER_BYTE: usize = u8::MAX as usize / 8;

/// How many placements a lane can tally, at up to 16 pairs each.
pub const PER_LANE: usize = (Lane::MAX / Lane::BITS as Lane) as usize;

/// Every byte is a valid position, so the inner loop checks no bounds. One set more keeps
/// the same code of two tables from competing for a place in the cache.
pub type Table = [Bits; 257];

/// At most [`PER_LANE`] streamed placements of one group.
pub struct Run<'a> {
    pub columns: &'a Columns,
    pub codes: &'a [u8],
}

/// What becomes of the counts.
pub trait Tally {
    /// Takes numbers of pairs, each for the cell that lies some way past `start`.
    fn add(&mut self, start: usize, counts: impl Iterator<Item = (u32, Lane)>);

    /// Takes numbers of pairs for the cells from `start` on.
    #[inline(always)]
    fn add_in_step(&mut self, start: usize, counts: &[Lane]) {
        self.add(start, (0..).zip(counts.iter().copied()));
    }
}

pub struct Join<'a> {
    /// The half-board of the stream.
    pub half: &'a Half,
    pub stream: &'a Stream,
    pub runs: &'a [Run<'a>],
    pub block: &'a Block,
    /// Scratch space: a table for each code of a placement.
    pub tables: &'a mut [Table],
    /// Whether most lanes will count nothing, so that finding the others pays.
    pub sparse: bool,
}

// Everything is inlined into the caller's `dispatch!`, which enables the processor's features.
// The width and the number of codes are constants, so that the loops over them are unrolled.
impl Join<'_> {
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S, tally: &mut impl Tally) {
        match self.block.lanes.next_multiple_of(S::u16s::LEN) {
            ..=16 => self.of_width::<S, 16>(simd, tally),
            17..=32 => self.of_width::<S, 32>(simd, tally),
            33..=48 => self.of_width::<S, 48>(simd, tally),
            _ => self.of_width::<S, LANES>(simd, tally),
        }
    }

    #[inline(always)]
    fn of_width<S: Simd, const WIDTH: usize>(mut self, simd: S, tally: &mut impl Tally) {
        let vectors = WIDTH.div_ceil(S::u16s::LEN);
        self.fill_tables(simd, vectors);
        match self.stream.length() {
            1 => self.count::<S, 1>(simd, vectors, tally),
            2 => self.count::<S, 2>(simd, vectors, tally),
            3 => self.count::<S, 3>(simd, vectors, tally),
            4 => self.count::<S, 4>(simd, vectors, tally),
            5 => self.count::<S, 5>(simd, vectors, tally),
            _ => unreachable!("the spread bound leaves at most ten queens beside the pivot"),
        }
    }

    #[inline(always)]
    fn fill_tables<S: Simd>(&mut self, simd: S, vectors: usize) {
        let (half, block, width) = (self.half, self.block, self.half.columns.len());
        self.tables.iter_mut().for_each(|table| table[0] = block.present);
        for (rows, table) in self.stream.rows.chunks(2).zip(&mut *self.tables) {
            // Each row multiplies the entries so far by its columns. Column 0 comes last,
            // because its entries replace them.
            for (&row, known) in rows.iter().zip([1, width]) {
                for column in (0..width).rev() {
                    let [rising, falling] =
                        half.diagonals(row, column).map(|d| &block.on_diagonal[d]);
                    let mut safe = [S::u16s::splat(simd, 0); MOST_VECTORS];
                    for (v, safe) in safe[..vectors].iter_mut().enumerate() {
                        *safe = !(load(simd, rising, v) | load(simd, falling, v));
                    }
                    for code in 0..known {
                        for (v, &safe) in safe[..vectors].iter().enumerate() {
                            let both = load(simd, &table[code], v) & safe;
                            store::<S>(both, &mut table[column * known + code], v);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn count<S: Simd, const CODES: usize>(self, simd: S, vectors: usize, tally: &mut impl Tally) {
        let tables = &self.tables[..CODES];
        for run in self.runs {
            let mut lanes = [S::u16s::splat(simd, 0); MOST_VECTORS];
            for batch in run.codes.as_chunks::<CODES>().0.chunks(PER_BYTE) {
                let mut bytes = [S::u8s::splat(simd, 0); MOST_VECTORS];
                for codes in batch {
                    for (v, sum) in bytes[..vectors].iter_mut().enumerate() {
                        let mut compatible = S::u16s::splat(simd, Lane::MAX);
                        for (table, &code) in tables.iter().zip(codes) {
                            compatible &= load(simd, &table[usize::from(code)], v);
                        }
                        *sum += compatible.to_bytes().count_ones();
                    }
                }
                for v in 0..vectors {
                    lanes[v] += bytes[v].pairwise_widening_add();
                }
            }
            let (mut counts, mut nonzero) = (Bits::NONE, 0);
            for (v, &sums) in lanes[..vectors].iter().enumerate() {
                store::<S>(sums, &mut counts, v);
                nonzero |= sums.simd_gt(0).to_bitmask() << (v * S::u16s::LEN);
            }
            let count = |lane: usize| (self.block.cells[lane], counts.0[lane]);
            let (start, block) = (run.columns.cell, self.block);
            if block.is_in_step {
                tally.add_in_step(
                    start + block.cells[0] as usize,
                    &counts.0[..vectors * S::u16s::LEN],
                );
            } else if self.sparse {
                tally.add(start, members(nonzero).map(count));
            } else {
                tally.add(start, (0..block.lanes).map(count));
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, bits: &Bits, vector: usize) -> S::u16s {
    S::u16s::from_slice(simd, &bits.0[vector * S::u16s::LEN..][..S::u16s::LEN])
}

#[inline(always)]
fn store<S: Simd>(lanes: S::u16s, bits: &mut Bits, vector: usize) {
    lanes.store_slice(&mut bits.0[vector * S::u16s::LEN..][..S::u16s::LEN]);
}
