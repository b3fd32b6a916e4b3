//! `queens one`.

use crate::common::*;

#[test]
fn the_construction_is_valid_from_the_smallest_size_to_the_largest() {
    for n in [1, 8, 9, 1000, 10_000_000] {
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

#[test]
fn a_board_reads_the_same_in_either_form_however_it_was_typed() {
    let grid = "......\nQ.....\n......\n......\n......\n......\n";
    for board in [
        grid.into(),
        utf16(grid),
        format!("6\n\n{}", grid.replace('.', ". ").replace('Q', "q ").trim_end()).into(),
        "2 0 0 0 0 0".into(),
        "\u{feff}6\r\n[2, 0, 0,\r\n 0, 0, 0]\r\n".into(),
        Vec::from("2\n0\n0\n0\n0\n0\n"),
    ] {
        assert_eq!(piped("one --board -", &*board).ok(), "2 4 6 1 3 5\n");
        assert_eq!(piped("list 6 --board -", &*board).ok(), "2 4 6 1 3 5\n");
        assert_eq!(piped("count --board -", &*board).ok(), "1\n");
        assert_eq!(piped("count --board - --block 2,4", board).ok(), "0\n");
    }
    assert_eq!(piped("list --board -", "....\n#...\n....\n....").ok(), "3 1 4 2\n");
    assert_eq!(piped("one 4 --board - --place 1,3", "4\n0\n0\n0\n0").ok(), "3 1 4 2\n");
}

#[test]
fn a_bad_board_is_named_with_its_line() {
    let open = |columns: usize| "0 ".repeat(columns);
    for (args, board, words) in [
        ("one", "...\n\n..\n...", ["line 3", "3 cells, found 2"]),
        ("one", "..\n..\n..", ["line 3", "the end after 2 rows"]),
        ("one", "3\n...\n...", ["line 3", "expected 3 rows"]),
        ("one", "..\n.*", ["line 2", "Kattis"]),
        ("one", "..\n.x", ["line 2", "\"x\""]),
        ("one", "1 0\n0 5", ["line 2", "0 to 4"]),
        ("one", "5\n1 0 0 0", ["line 1", "N is 5"]),
        ("one", "3\n0\n0\n0", ["line 1", "give N"]),
        ("one", " \n", ["standard input", "empty"]),
        ("one 5", "0 0 0 0", ["N=4", "N=5"]),
        ("one", &".".repeat(1001), ["line 1", "N=1000"]),
        ("one", &open(1_000_001), ["1000000", "more"]),
        ("list", &open(33), ["N=32", "N=33"]),
        ("count", &open(29), ["N=28", "N=29"]),
        ("list --unique", "0", ["--unique", "--board"]),
    ] {
        piped(&format!("{args} --board -"), board).fails(2, &words);
    }
    queens("one 1000001 --seed 1").fails(2, &["N=1000000"]);
}

#[test]
fn a_million_queens_are_finished_around_the_given_ones() {
    let full = numbers(queens("one 1000000 --seed 7").ok().trim_end());
    assert!(full.len() == 1_000_000 && is_solution(&full));
    let half = Vec::from_iter(full.iter().enumerate().map(|(column, &row)| column % 2 * row));
    let finished = numbers(piped("one --board -", format!("{half:?}")).ok().trim_end());
    assert!(is_solution(&finished) && finished != full);
    assert!(half.iter().zip(&finished).all(|(&given, &row)| given == 0 || given == row));
}

#[test]
fn a_seed_always_gives_the_same_solution_and_another_seed_another() {
    let solution = |seed: u8| queens(&format!("one 50 --seed {seed}")).ok();
    assert!(solution(1) == solution(1) && solution(1) != solution(2));
}

#[test]
fn no_solution_comes_with_its_reason() {
    queens("one 100000 --place 7,7 --place 9,9").fails(1, &["7,7 and 9,9 attack"]);
    queens("one 3 --place 2,2").fails(1, &["no solution", "has no square"]);
    queens("one 3 --seed 1").fails(1, &["no solution", "complete search"]);
}

/// Every queen must stand on a light square, and 60 of them cannot all have their own diagonals.
fn too_hard() -> String {
    lines((0..60).map(|row| if row % 2 == 0 { ".#" } else { "#." }.repeat(30)))
}

#[test]
fn a_time_limit_leaves_the_question_open() {
    piped("one --board - --time-limit 0.2", too_hard()).fails(2, &["the question is open"]);
}

#[test]
#[cfg(unix)]
fn a_long_search_shows_that_it_is_working() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, too_hard()).unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(["one", "--board"]).arg(file.path()).env("TERM", "xterm");
    rexpect::session::spawn_command(command, Some(60_000))
        .unwrap()
        .exp_string("searching")
        .unwrap();
}

#[test]
fn a_board_file_may_be_a_matrix_or_pairs() {
    for board in ["0 0 1 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "(1,2)  (2,4)  (3,1)  (4,3)", "4\n2,,,"] {
        assert_eq!(piped("one --board -", board).ok(), "2 4 1 3\n", "{board}");
    }
    assert_eq!(piped("one --board -", "2,,0,0,0,0").ok(), "2 4 6 1 3 5\n");
}

/// Backtracking alone does not finish it: every second queen of a regular solution is given.
#[test]
fn a_board_that_needs_the_local_search_is_finished() {
    let whole = Vec::from_iter((2..=1000).step_by(2).chain((1..1000).step_by(2)));
    let half = whole.iter().enumerate().map(|(at, &row)| if at % 2 == 0 { row } else { 0 });
    let given = Vec::from_iter(half);
    let board = Vec::from_iter(given.iter().map(usize::to_string)).join(" ");
    let found = numbers(piped("one --board -", board).ok().trim_end());
    assert!(found.len() == 1000 && is_solution(&found));
    assert!(given.iter().zip(&found).all(|(&given, &row)| given == 0 || given == row));
}
