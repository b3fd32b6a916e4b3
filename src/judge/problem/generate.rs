//! Pieces of inputs. Released cases depend on every byte of what these give.

use super::{Test, Weight};
use crate::board::Square;
use crate::board::solution::{construct, squares};
use std::ops::{Range, RangeInclusive};

/// One line for each item.
pub fn lines(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

/// The number of items, then the items.
pub fn counted(items: impl ExactSizeIterator<Item = impl ToString>) -> String {
    format!("{}\n{}", items.len(), lines(items))
}

/// A board of `*` where `starred` holds and `.` elsewhere.
pub fn grid(size: usize, starred: impl Fn(Square) -> bool) -> String {
    let cell = |square| if starred(square) { '*' } else { '.' };
    lines(
        (0..size)
            .map(|row| (0..size).map(|column| cell(Square { column, row })).collect::<String>()),
    )
}

/// The items on one line, with no line end.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// `count` numbers in `range` that look random, but depend only on `seed`.
pub fn scattered(seed: usize, count: usize, range: Range<usize>) -> Vec<usize> {
    let number = |index: usize| {
        let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        range.start + (((mixed * mixed) >> 24) % range.len() as u64) as usize
    };
    (seed * count..).take(count).map(number).collect()
}

/// About `percent` of a board's squares to block. They spare a solution, if there is one.
pub fn obstacles(size: usize, percent: usize, seed: usize) -> Vec<Square> {
    let draws = scattered(seed, size * size, 0..100);
    let mut blocked = Square::marked(size, draws.iter().map(|&draw| draw < percent));
    let solution = construct(size).unwrap_or_default();
    blocked.retain(|&square| !squares(&solution).any(|queen| queen == square));
    blocked
}

/// From N=10, a plain search in a slow language takes a noticeable time.
pub fn weight_of(size: usize) -> Weight {
    if size < 10 { Weight::Cheap } else { Weight::Heavy }
}

/// A test for each size of a problem whose input is one size. `names` has those that stand out.
pub fn every_size(sizes: RangeInclusive<usize>, names: &[(usize, &str)]) -> Vec<Test> {
    let mut tests = Vec::new();
    for size in sizes.clone() {
        let name = names.iter().find(|named| named.0 == size);
        let name = name.map_or_else(|| format!("size-{size}"), |named| named.1.into());
        tests.push(Test::new(name, weight_of(size), lines([size])));
    }
    tests.push(Test::timed(lines(sizes.max())));
    tests
}
