//! `queens one`.

mod common;
use common::*;

#[test]
fn the_construction_is_valid_for_every_size_to_2000_and_for_the_largest() {
    for n in (4..=2000).chain([1, 10_000_000]) {
        let rows = numbers(queens(&format!("one {n}")).ok().trim_end());
        assert!(rows.len() == n && is_solution(&rows), "N={n}");
    }
}

#[test]
fn every_format_shows_the_same_solution() {
    for format in ["rows", "pairs", "judge", "board", "svg"] {
        let listed = queens(&format!("list 4 --limit 1 --format {format}")).ok();
        assert_same(&queens(&format!("one 4 --format {format}")).ok(), &listed, format);
    }
}

#[test]
fn two_and_three_have_no_solution() {
    queens("one 2").fails(1, &["no solution"]);
    queens("one 3 --format svg").fails(1, &["no solution"]);
}

#[test]
fn sizes_past_a_limit_are_refused() {
    queens("one 10000001").fails(2, &["10000001", "1 to 10000000"]);
    for format in ["judge", "board", "svg"] {
        assert!(queens(&format!("one 1000 --format {format}")).ok().lines().count() > 1000);
        queens(&format!("one 1001 --format {format}")).fails(2, &["N=1000", "N=1001"]);
    }
}
