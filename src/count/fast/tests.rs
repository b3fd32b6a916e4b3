//! One suite for every kind of vector that this processor has, and for the portable code.

use super::*;
use crate::board::Square;
use crate::levels::levels;
use crate::search;

/// Compares every back end with the plain search, and returns the count.
fn agree(board: &Board) -> usize {
    let expected = search::all(board).len();
    for level in levels() {
        let found = count(board, Shard::WHOLE, level, &|_| ());
        assert_eq!(found, expected as u128, "{level:?} on {board:?}");
    }
    expected
}

#[test]
fn every_back_end_agrees_with_the_search_on_empty_boards() {
    for size in 0..=13 {
        agree(&Board::empty(size));
    }
}

#[test]
fn every_back_end_agrees_with_the_search_on_random_masks() {
    let mut random = fastrand::Rng::with_seed(2698);
    let mut solvable = 0;
    for size in (1..=13).cycle().take(130) {
        let share = random.f64() / 3.0;
        let blocked: Vec<Square> = Square::all(size).filter(|_| random.f64() < share).collect();
        let placed = random.choose_multiple(Square::all(size), size % 2);
        solvable += usize::from(agree(&Board::with(size, &placed, &blocked)) > 0);
    }
    assert!(solvable > 50, "only {solvable} masks had a solution");
}

/// Large boards reach the pivots and the longer codes.
#[test]
fn every_back_end_agrees_with_the_search_on_large_boards_that_are_partly_filled() {
    let mut random = fastrand::Rng::with_seed(2698);
    for size in 16..=MAX_BULK_SIZE {
        let corner = Board::with(size, &[Square { column: 0, row: size / 2 }], &[]);
        let solution = search::first(&corner, 1).remove(0);
        let placed = random.choose_multiple(crate::solution::squares(&solution), size - 13);
        assert!(agree(&Board::with(size, &placed, &[])) > 0);
    }
}

/// With so many open columns, the streams are not kept from job to job.
#[test]
fn every_back_end_agrees_with_the_search_on_large_boards_that_are_mostly_blocked() {
    let mut random = fastrand::Rng::with_seed(2698);
    for size in [23, 24] {
        let solution = search::first(&Board::empty(size), 1).remove(0);
        let mut blocked: Vec<Square> = Square::all(size).collect();
        blocked.retain(|square| match square.row.abs_diff(solution[square.column] as usize) {
            0 | 2 => false,
            distance => distance % 2 == 1 || random.f64() < 0.8,
        });
        let board = Board::with(size, &[], &blocked);
        assert!(board.undecided_columns() == size && agree(&board) > 0);
    }
}

#[test]
fn the_spread_bound_leaves_no_more_queens_than_the_join_unrolls() {
    for size in 0..=MAX_BULK_SIZE {
        let board = Board::empty(size);
        for tier in Split::all(&board).map(Tier::new) {
            // The first queen is the pivot, and five codes hold ten more.
            if tier.queens(tier.major)[0] > 11 {
                assert!(tier.split.jobs().iter().all(|job| tier.visits(job).next().is_none()));
            }
        }
    }
}

#[test]
fn the_counters_have_room_at_the_largest_size() {
    let factorial = |n: usize| (1..=n as u128).try_fold(1, u128::checked_mul).unwrap();
    let cell = factorial(MAX_BULK_SIZE / 4).pow(2) * 4;
    assert!(cell <= u32::MAX.into());
    assert!(cell * index::LANES as u128 * u128::from(index::Lane::MAX) <= u64::MAX.into());
    assert!(factorial(MAX_BULK_SIZE) < 1 << 98);
    assert!(MAX_BULK_SIZE.div_ceil(2).pow(2) <= 1 << u8::BITS);
}
