//! A position packed into vectors.
//!
//! Each open column and row gets a 16-bit *lane*: a bit for each of its live spots, and a top bit
//! that says it has no queen yet. Each spot gets a mask of the bits that survive a queen on it.
//! A step is then an AND, a count of the bits in each lane, and a minimum:
//!
//! ```text
//! bits in the lane    0          1          2 or more
//! the line is         filled     dead       open, with one spot fewer than that
//! ```

use super::spots::Spot;
use fearless_simd::{prelude::*, u16x16};

/// The lanes in one vector. A processor with narrower vectors uses several for it.
pub const WIDTH: usize = 16;
const FIRST_LANES: [u16; WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
pub const MOST_LANES: usize = 8 * WIDTH;

/// The most spots in one lane.
pub const MOST_SPOTS: usize = 15;
pub const UNFILLED: u16 = 1 << MOST_SPOTS;

/// A lane for each line, in `V` vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes<const V: usize>(pub [[u16; WIDTH]; V]);

impl<const V: usize> Lanes<V> {
    pub const NONE: Self = Self([[0; WIDTH]; V]);

    #[inline(always)]
    pub fn lane(&mut self, lane: usize) -> &mut u16 {
        &mut self.0.as_flattened_mut()[lane]
    }
}

pub struct Tables<const V: usize> {
    /// The spot of each bit of each lane.
    pub spot_at: [[u16; 16]; MOST_LANES],
    /// For each spot, the bits that survive a queen on it.
    pub survivors: Vec<Lanes<V>>,
}

/// The unfilled line with the fewest spots, and their number. With every line filled, that is 255.
#[inline(always)]
pub fn tightest<S: Simd, const V: usize>(simd: S, lanes: &Lanes<V>) -> (u8, u8) {
    let mut least = u16x16::splat(simd, u16::MAX);
    // The high byte gets the bits less one, and the low byte the number of the lane.
    let mut numbers = u16x16::from_slice(simd, &FIRST_LANES) - 256;
    for vector in &lanes.0 {
        let bits = u16x16::from_slice(simd, vector).count_ones();
        least = least.min((bits << 8) + numbers);
        numbers += WIDTH as u16;
    }
    let [lane, spots] = least.reduce_min().to_le_bytes();
    (lane, spots)
}

/// The tables for `live`, and the lanes with every spot in them. `scratch` is left all zeros.
#[inline(always)]
pub fn pack<const V: usize>(
    live: &[Spot],
    lanes: usize,
    scratch: &mut [u16],
) -> (Tables<V>, Lanes<V>) {
    // Number the lines from 1: first the columns and rows, as their lanes, then the diagonals.
    let mut lines = 0;
    for directions in [0..2, 2..4] {
        for &line in live.iter().flat_map(|spot| &spot.0[directions.clone()]) {
            let number = &mut scratch[line as usize];
            lines += u16::from(*number == 0);
            *number = if *number == 0 { lines } else { *number };
        }
    }
    let place = |line: u32| usize::from(scratch[line as usize] - 1);

    let mut tables =
        Tables { spot_at: [[0; 16]; MOST_LANES], survivors: Vec::with_capacity(live.len()) };
    let (mut start, mut on_line) = (Lanes::<V>::NONE, vec![Lanes::<V>::NONE; lines.into()]);
    for (index, spot) in (0..).zip(live) {
        let places = spot.0.map(place);
        for &lane in &places[..2] {
            let bit = start.lane(lane).trailing_ones();
            *start.lane(lane) |= 1 << bit;
            tables.spot_at[lane][bit as usize] = index;
            places.iter().for_each(|&line| *on_line[line].lane(lane) |= 1 << bit);
        }
    }
    for (lane, own_line) in on_line[..lanes].iter_mut().enumerate() {
        *start.lane(lane) |= UNFILLED;
        *own_line.lane(lane) |= UNFILLED;
    }
    for spot in live {
        let mut survivors = Lanes([[u16::MAX; WIDTH]; V]);
        for line in spot.0.map(place) {
            let struck = on_line[line].0.as_flattened();
            survivors
                .0
                .as_flattened_mut()
                .iter_mut()
                .zip(struck)
                .for_each(|(bits, struck)| *bits &= !struck);
        }
        tables.survivors.push(survivors);
    }
    live.iter().flat_map(|spot| spot.0).for_each(|line| scratch[line as usize] = 0);
    (tables, start)
}
