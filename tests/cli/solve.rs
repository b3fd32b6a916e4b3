//! `queens problems` and `queens solve`. Each problem's folder of fixtures is found by its id.

use crate::common::*;

#[test]
fn every_problem_matches_its_golden_files_however_the_input_was_saved() {
    for id in problems() {
        for path in inputs(&id) {
            let (args, input) = (format!("solve {id}"), fixture(&path));
            let found = Run::from(command(&args).arg(&path).output().unwrap()).ok();
            if id == "poj-3239" {
                let solutions: Vec<_> = found.lines().map(numbers).collect();
                assert!(solutions.iter().all(|rows| is_solution(rows)));
                assert_eq!(lines(solutions.iter().map(Vec::len).chain([0])), input);
            } else {
                assert_same(&found, &fixture(path.with_extension("out")), &format!("{path:?}"));
            }
            let loose = format!("\u{feff}\n {}", input.trim_end().replace('\n', " \r\n\r\n\t"));
            for saved in [loose.into_bytes(), utf16(&input)] {
                assert_same(&piped(&args, saved).ok(), &found, &format!("{path:?}, resaved"));
            }
        }
    }
}

#[test]
fn every_name_selects_its_problem_in_any_case() {
    let list = queens("problems").ok();
    for (id, aliases) in [
        ("openjudge-2698", "2698, poj-2698, noi-1700, ybt-1213"),
        ("openjudge-2754", "ybt-1214"),
        ("luogu-p1219", "usaco-checker"),
    ] {
        assert!(list.lines().any(|line| line.starts_with(id) && line.contains(aliases)));
        let input = &inputs(id)[0];
        for name in aliases.split(", ").chain([id]) {
            let found = piped(&format!("solve {}", name.to_uppercase()), fixture(input));
            assert_same(&found.ok(), &fixture(input.with_extension("out")), name);
        }
    }
}

#[test]
fn a_number_or_an_id_without_hyphens_selects_its_problem() {
    for id in problems() {
        let (_, number) = id.split_once('-').unwrap();
        let input = fixture(&inputs(&id)[0]);
        let answer = piped(&format!("solve {id}"), &*input).ok();
        for name in [&id.replace('-', ""), &number.to_uppercase(), number.trim_start_matches('p')] {
            assert_same(&piped(&format!("solve {name}"), &*input).ok(), &answer, name);
        }
    }
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    for (typed, meant) in [("uva705", "uva-750"), ("hud-2553", "hdu-2553"), ("9636", "boj-9663")] {
        queens(&format!("solve {typed}")).fails(2, &["did you mean", meant]);
    }
    queens("solve sudoku").fails(2, &["sudoku", "queens problems"]);
}

#[test]
fn the_closing_zero_may_be_missing_and_cells_may_be_spaced() {
    assert_eq!(piped("solve hdu-2553", "8 4").ok(), "92\n2\n");
    assert_eq!(piped("solve hdu-2553", "0").ok(), "");
    let spaced = "4\n. * . .\n. . . .\n....\n.. ..";
    assert_eq!(piped("solve uva-11195", spaced).ok(), "Case 1: 1\n");
}

#[test]
fn bad_input_gets_one_message_with_the_line_the_expected_and_the_found() {
    let many = |line: &str, count| line.repeat(count);
    for (id, input, line, expected, found) in [
        ("openjudge-2754", "2\n1\n93\n", 3, "b from 1 to 92", "\"93\""),
        ("openjudge-2754", "3\n1\n2\n\n", 3, "b from", "the end"),
        ("openjudge-2754", "100001", 1, "a count from 0 to 100000", "\"100001\""),
        ("hdu-2553", "", 1, "N from 1 to 10", "the end"),
        ("hdu-2553", "8\n0\n8\n", 3, "the end of the input", "\"8\""),
        ("hdu-2553", &many("8\n", 100_001), 100_001, "the end after 100000", "\"8\""),
        ("boj-9663", "15", 1, "N from 1 to 14", "\"15\""),
        ("luogu-p1219", "5", 1, "N from 6 to 13", "\"5\""),
        ("luogu-p1562", "2\n**\n*x\n", 3, "row 2 as 2 characters", "\"*x\""),
        ("cses-1624", ".......\n........\n", 1, "row 1 as 8", "\".......\""),
        ("uva-11195", "3\n...\n...\n", 3, "row 3", "the end"),
        ("uva-11195", &many("3 ... ... ...\n", 11), 11, "the end after 10", "\"3\""),
        ("acwing-843", "10", 1, "N from 1 to 9", "\"10\""),
        ("poj-3239", "8\n7\n0", 2, "N from 8 to 300", "\"7\""),
        ("uva-750", "1\n\n1 9", 3, "a column from 1 to 8", "\"9\""),
        ("uva-167", "1\n5 100", 2, "a number from 0 to 99", "\"100\""),
        ("uva-11085", "1 2 3 4 5 6 7 8\n1 2", 2, "a row from 1 to 8", "the end"),
        ("aizu-alds1-13-a", "1\n0 0", 2, "queens with one completion", "4 comp"),
        ("aizu-alds1-13-a", "2\n0 0\n1 1", 3, "queens with one completion", "0 comp"),
        ("kattis-8queens", "Q.......", 1, "row 1", "\"Q.......\""),
    ] {
        let run = piped(&format!("solve {id}"), input);
        run.fails(2, &[&format!("line {line}: expected {expected}"), &format!("found {found}")]);
        assert_eq!(run.err.lines().count(), 1);
    }
}

#[test]
fn the_long_list_has_each_limit_and_rule_and_marks_the_assumed() {
    let list = queens("problems --long").ok();
    let below =
        |id: &str| list.lines().skip_while(|line| !line.starts_with(id)).nth(1).unwrap().trim();
    assert!(below("uva-750").starts_with("3 s (assumed); strict"));
    assert!(
        below("hdu-2553").starts_with("1 s; lines") && below("hdu-2553").ends_with("(assumed)")
    );
    assert_eq!(below("kattis-8queens"), "1 s (assumed); tokens: any white space, any letter case");
}
