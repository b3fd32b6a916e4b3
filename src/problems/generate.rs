//! Pieces of the inputs that `queens cases` writes.

use crate::board::Square;
use std::ops::Range;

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

/// `count` numbers in `range`, separated by spaces, that look random but depend only on `seed`.
pub fn scattered(seed: usize, count: usize, range: Range<u64>) -> String {
    let number = |index: usize| {
        let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        (range.start + ((mixed * mixed) >> 24) % (range.end - range.start)).to_string()
    };
    let numbers: Vec<String> = (seed * count..).take(count).map(number).collect();
    numbers.join(" ")
}
