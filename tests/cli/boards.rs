//! `queens` with no command, against the golden file.

use crate::common::*;

#[test]
fn every_mode_prints_the_golden_file() {
    for args in ["", "--mode table", "--mode dfs"] {
        assert_same(&queens(args).ok(), &answer(), args);
    }
}

#[test]
fn both_modes_can_drop_the_trailing_space() {
    let expected = answer().replace(" \n", "\n");
    assert_eq!(expected.len(), 12_411);
    for mode in ["table", "dfs"] {
        let found = queens(&format!("--mode {mode} --no-trailing-space")).ok();
        assert_same(&found, &expected, mode);
    }
}

#[test]
fn the_golden_file_holds_92_valid_distinct_boards_in_ascending_order() {
    let text = answer();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((text.len(), lines.len()), (13_147, 92 * 9));
    let mut previous = Vec::new();
    for (k, board) in lines.chunks(9).enumerate() {
        assert_eq!(board[0], format!("No. {}", k + 1));
        let mut rows = vec![0; 8];
        for (row, line) in board.iter().enumerate().skip(1) {
            assert_eq!(line.replacen('1', "0", 1), "0 ".repeat(8));
            rows[line.find('1').unwrap() / 2] = row;
        }
        assert!(is_solution(&rows) && previous < rows, "board {}", k + 1);
        previous = rows;
    }
}

#[test]
#[should_panic(expected = "line 2\nexpected \"0·1·\\n\"\n   found \"0·1\\n\"")]
fn a_mismatch_shows_its_line_with_the_spaces_visible() {
    assert_same("No. 1\n0 1\n", "No. 1\n0 1 \n", "example");
}

#[test]
fn help_version_and_completions_describe_the_program() {
    assert!(queens("--help").ok().contains("Examples:\n  queens "));
    let version = concat!("queens ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(queens("--version").ok(), version);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = queens(&format!("completions {shell}")).ok();
        assert!(script.contains("no-trailing-space"), "{shell}");
    }
}

#[test]
fn an_unknown_mode_is_trouble() {
    queens("--mode bfs").fails(2, &["bfs", "table", "dfs"]);
}
