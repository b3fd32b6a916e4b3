//! The bottom of the search tree, where nearly all the time goes.
//!
//! Each open column and row gets a 16-bit *lane*: a bit for each of its live spots, and a top bit
//! that says it has no queen yet. Each spot gets a mask of the bits that survive a queen on it.
//! A step is then an AND, a count of the bits in each lane, and a minimum:
//!
//! ```text
//! bits in the lane    0          1          2 or more
//! the line is         filled     dead       open, with one spot fewer than that
//! ```
//!
//! The search goes depth first, but a *batch* of nodes at a time. The steps of a batch do not
//! wait for each other and take no branch, so the processor overlaps them.

use super::Halt;
use super::listed::{Goal, Search};
use super::spots::Spot;
use fearless_simd::{dispatch, prelude::*, u16x16};
use std::ops::ControlFlow::{self, Break, Continue};

/// The lanes in one vector. A processor with narrower vectors uses several for it.
const WIDTH: usize = 16;
const FIRST_LANES: [u16; WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
pub const MOST_LANES: usize = 8 * WIDTH;

/// The most spots in one lane.
pub const MOST_SPOTS: usize = 15;
const UNFILLED: u16 = 1 << MOST_SPOTS;

const BATCH: usize = 32;

/// A lane for each line, in `V` vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes<const V: usize>([[u16; WIDTH]; V]);

impl<const V: usize> Lanes<V> {
    const NONE: Self = Self([[0; WIDTH]; V]);

    #[inline(always)]
    fn lane(&mut self, lane: usize) -> &mut u16 {
        &mut self.0.as_flattened_mut()[lane]
    }
}

/// A position in the search, without its lanes.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The line to branch on, and those of its spots that have not been tried.
    lane: u8,
    untried: u16,
    /// How it was reached: its parent's place in the batch above, and the spot that was taken.
    parent: u8,
    queen: u16,
}

/// Nodes of one depth that wait for their turn.
#[derive(Clone)]
struct Batch<const V: usize> {
    len: usize,
    nodes: [Node; BATCH],
    lanes: [Lanes<V>; BATCH],
}

struct Tables<const V: usize> {
    /// The spot of each bit of each lane.
    spot_at: [[u16; 16]; MOST_LANES],
    /// For each spot, the bits that survive a queen on it.
    survivors: Vec<Lanes<V>>,
}

/// Goes on with `search` from a position with `lanes` unfilled lines, which all have a live spot.
pub fn search(search: &mut Search, live: &[Spot], lanes: usize) -> ControlFlow<Halt> {
    // The number of vectors is a constant, so that the loop over them is unrolled.
    match lanes.div_ceil(WIDTH) {
        ..=2 => dispatch!(search.level, simd => run::<_, 2>(simd, search, live, lanes)),
        3 => dispatch!(search.level, simd => run::<_, 3>(simd, search, live, lanes)),
        4 => dispatch!(search.level, simd => run::<_, 4>(simd, search, live, lanes)),
        5 | 6 => dispatch!(search.level, simd => run::<_, 6>(simd, search, live, lanes)),
        7 => dispatch!(search.level, simd => run::<_, 7>(simd, search, live, lanes)),
        _ => dispatch!(search.level, simd => run::<_, 8>(simd, search, live, lanes)),
    }
}

#[inline(always)]
fn run<S: Simd, const V: usize>(
    simd: S,
    search: &mut Search,
    live: &[Spot],
    lanes: usize,
) -> ControlFlow<Halt> {
    let (tables, mut start) = pack::<V>(live, lanes, &mut search.scratch);
    let mut batches =
        vec![Batch { len: 0, nodes: [Node::default(); BATCH], lanes: [Lanes::<V>::NONE; BATCH] }];
    let (lane, _) = tightest(simd, &start);
    batches[0].nodes[0] =
        Node { lane, untried: *start.lane(lane.into()) & !UNFILLED, ..Node::default() };
    (batches[0].lanes[0], batches[0].len) = (start, 1);

    let (mut depth, last) = (0, lanes / 2);
    loop {
        if batches[depth].len == 0 {
            let Some(above) = depth.checked_sub(1) else { return Continue(()) };
            depth = above;
        } else if depth < last {
            if batches.len() == depth + 1 {
                batches.push(Batch { len: 0, ..batches[0].clone() });
            }
            let (above, below) = batches.split_at_mut(depth + 1);
            let steps = expand(simd, &tables, &mut above[depth], &mut below[0]);
            (search.meter)(steps)?;
            depth += 1;
        } else if search.goal == Goal::All {
            search.found += std::mem::take(&mut batches[last].len) as u128;
        } else {
            let mut at = 0;
            for batch in batches[1..=last].iter().rev() {
                search.path.push(live[usize::from(batch.nodes[at].queen)]);
                at = batch.nodes[at].parent.into();
            }
            return Break(Halt::Found);
        }
    }
}

/// Tries the untried spots of `parents`, the last parent first, until `children` is full.
/// Returns the number of steps.
#[inline(always)]
fn expand<S: Simd, const V: usize>(
    simd: S,
    tables: &Tables<V>,
    parents: &mut Batch<V>,
    children: &mut Batch<V>,
) -> u64 {
    let (mut waiting, mut born, mut steps) = (parents.len, 0, 0);
    while waiting > 0 && born < BATCH {
        let parent = (waiting - 1) % BATCH;
        let node = &mut parents.nodes[parent];
        let queen = tables.spot_at[usize::from(node.lane) % MOST_LANES]
            [node.untried.trailing_zeros() as usize % 16];
        node.untried &= node.untried - 1;
        waiting -= usize::from(node.untried == 0);

        let (survivors, child) = (&tables.survivors[usize::from(queen)], &mut children.lanes[born]);
        for v in 0..V {
            let lanes = u16x16::from_slice(simd, &parents.lanes[parent].0[v])
                & u16x16::from_slice(simd, &survivors.0[v]);
            lanes.store_slice(&mut child.0[v]);
        }
        let (lane, spots) = tightest(simd, child);
        let untried = *child.lane(lane.into()) & !UNFILLED;
        children.nodes[born] = Node { lane, untried, parent: parent as u8, queen };
        // A dead child is simply written over by the next.
        born += usize::from(spots != 0);
        steps += 1;
    }
    (parents.len, children.len) = (waiting, born);
    steps
}

/// The unfilled line with the fewest spots, and their number. With every line filled, that is 255.
#[inline(always)]
fn tightest<S: Simd, const V: usize>(simd: S, lanes: &Lanes<V>) -> (u8, u8) {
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
fn pack<const V: usize>(live: &[Spot], lanes: usize, scratch: &mut [u16]) -> (Tables<V>, Lanes<V>) {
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
