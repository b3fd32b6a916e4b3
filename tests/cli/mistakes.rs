//! Each known mistake, made here by a plain search that shares nothing with the binary's solvers.

use crate::common::*;

/// Whether two queens, so many rows and columns apart, are seen to attack each other.
type Rule = fn(i32, i32) -> bool;

const RIGHT: Rule = |rows, columns| rows == 0 || rows.abs() == columns;

/// Each placement that `attack` allows, as the row in each column, from 1.
fn search(size: i32, attack: Rule) -> Vec<Vec<i32>> {
    let mut placements = vec![Vec::new()];
    for column in 0..size {
        let mut longer = Vec::new();
        for placed in &placements {
            for row in 1..=size {
                if !(0..).zip(placed).any(|(at, other)| attack(row - other, column - at)) {
                    longer.push([&placed[..], &[row]].concat());
                }
            }
        }
        placements = longer;
    }
    placements
}

fn joined(rows: &[i32], glue: &str) -> String {
    Vec::from_iter(rows.iter().map(i32::to_string)).join(glue)
}

/// A board with a line for each number, and the queen at that place in it.
fn drawn(places: &[i32]) -> String {
    let cell = |at, place| if at == place { 'Q' } else { '.' };
    lines(places.iter().map(|&place| String::from_iter((1..=8).map(|at| cell(at, place)))))
}

#[track_caller]
fn is_told(problem: &str, input: &str, output: String, story: &str) {
    let dir = folder(&[("in", input)]);
    check(problem, &dir.path().join("in"), output).says("Wrong Answer", &[story]);
}

#[test]
fn a_rule_that_is_left_out_is_named() {
    let rules: [(Rule, &str); 4] = [
        (|rows, columns| rows == 0 || rows == columns, "along which row + column"),
        (|rows, columns| rows == 0 || rows == -columns, "along which row - column"),
        (|rows, _| rows == 0, "ignores both directions"),
        (|rows, columns| rows.abs() == columns, "share a row"),
    ];
    for (rule, story) in rules {
        let found = search(6, rule);
        let first = lines(found[..3].iter().map(|rows| joined(rows, " ")));
        is_told("luogu-p1219", "6", format!("{first}{}\n", found.len()), story);
    }
}

#[test]
fn misread_blocks_are_named() {
    let board = "........\n".repeat(7) + "**......\n";
    let all = search(8, RIGHT);
    is_told("cses-1624", &board, lines([all.len()]), "ignores the blocked squares");
    let free = all.iter().filter(|rows| rows[0] != 8 && rows[1] != 8).count();
    let board = board.replace('.', "x").replace('*', ".").replace('x', "*");
    is_told("cses-1624", &board, lines([free]), "takes the blocked squares for the free");
}

#[test]
fn a_wrong_place_in_the_list_is_named() {
    let all = search(8, RIGHT);
    for (taken, story) in
        [(10, "from 0, where b counts from 1"), (8, "takes number b - 1"), (82, "in reverse")]
    {
        is_told("2754", "1\n10", lines([joined(&all[taken], "")]), story);
    }
}

#[test]
fn a_misread_square_is_named() {
    let all = search(8, RIGHT);
    for (row, column, story) in [
        (5, 2, "reads a square as column and row"),
        (3, 6, "takes the square as counted from 0"),
        (3, 5, "takes the row as counted from 0"),
        (2, 6, "takes the column as counted from 0"),
    ] {
        let through = (1..).zip(all.iter().filter(|rows| rows[column - 1] == row));
        let table = lines(through.map(|(k, rows)| format!("{k:2}      {}", joined(rows, " "))));
        let heading = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n";
        is_told("uva-750", "1\n2 5", format!("{heading}{table}"), story);
    }
}

#[test]
fn given_queens_that_are_ignored_are_named() {
    let input = fixture("aizu-alds1-13-a/sample.in");
    is_told("aizu-alds1-13-a", &input, drawn(&search(8, RIGHT)[0]), "ignores the queens");
}

#[test]
fn rows_from_another_start_are_named() {
    let all = search(8, RIGHT);
    let given = Vec::from_iter(all.iter().step_by(7));
    let input = lines(given.iter().map(|rows| joined(rows, " ")));
    for (shift, story) in [(-1, "has rows from 0 in its solutions"), (1, "lowers the input's")] {
        let moves = |from: &[i32], to: &[i32]| (0..8).filter(|&k| from[k] != to[k] + shift).count();
        let fewest = given.iter().map(|from| all.iter().map(|to| moves(from, to)).min().unwrap());
        let output = lines((1..).zip(fewest).map(|(case, moves)| format!("Case {case}: {moves}")));
        is_told("uva-11085", &input, output, story);
    }
}
