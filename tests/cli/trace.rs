//! `queens trace`.

use crate::common::*;

#[test]
fn the_search_for_two_queens_is_told_step_by_step() {
    let told = "\
place a queen in column 1, row 1
  dead end: every row of column 2 is attacked
lift the queen from column 1, row 1
place a queen in column 1, row 2
  dead end: every row of column 2 is attacked
lift the queen from column 1, row 2
total: 2 placements, 2 dead ends, 0 solutions
";
    assert_same(&queens("trace 2").ok(), told, "trace 2");
}

#[test]
fn the_steps_replay_to_the_published_solutions_and_totals() {
    let trace = queens("trace 8").ok();
    let (mut rows, mut solutions) = (Vec::new(), Vec::new());
    for line in trace.lines() {
        let last_number = || line.rsplit(' ').next().unwrap().parse::<usize>().unwrap();
        match line.split_whitespace().next().unwrap() {
            "place" => rows.push(last_number()),
            "lift" => assert_eq!(rows.pop(), Some(last_number())),
            "solution" => {
                assert_eq!(numbers(line.split_once(": ").unwrap().1), rows);
                solutions.push(rows.clone());
            }
            _ => {}
        }
    }
    assert_eq!(solutions, Vec::from_iter(fixture("list/8-rows.out").lines().map(numbers)));
    assert!(trace.lines().last().unwrap().starts_with("total: 2056 placements"));
    assert!(queens("trace 4").ok().ends_with("total: 16 placements, 4 dead ends, 2 solutions\n"));
}

#[test]
fn it_stops_at_the_limit_or_at_a_closed_pipe() {
    let first = queens("trace 8 --limit 1").ok();
    assert!(first.contains("solution 1: 1 5 8 6 3 7 2 4\ntotal: 113 placements"));
    connected("trace 32", std::process::Stdio::null(), closed_pipe()).ok();
}

#[test]
fn the_tree_has_a_board_for_each_placement_and_marks_its_leaves() {
    for (args, placements, solutions) in [("4", 16, 2), ("6", 152, 4), ("8 --limit 1", 113, 1)] {
        let tree = queens(&format!("trace {args} --format svg")).ok();
        assert_eq!(tree.matches("class=\"node\"").count(), placements + 1);
        assert_eq!(tree.matches(">solution<").count(), solutions);
        assert!(tree.contains(&format!(">{placements}</text>")) && tree.contains(">dead end<"));
    }
    // A queen in the corner of a board of 4 attacks nine squares.
    let tree = queens("trace 4 --format svg").ok();
    let first = tree.lines().filter(|line| line.contains("\"attacked\"")).nth(1).unwrap();
    assert_eq!(first.matches('M').count(), 9);
}

#[test]
fn a_tree_that_is_too_large_is_refused_with_what_would_fit() {
    queens("trace 32 --format svg").fails(2, &["200", "N=6", "N=8 with --limit 1"]);
    let run = queens("trace 7 --format svg");
    run.fails(2, &["200", "N=7 fits with --limit "]);
    let limit: usize =
        run.err.split("--limit ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
    queens(&format!("trace 7 --format svg --limit {limit}")).ok();
    queens(&format!("trace 7 --format svg --limit {}", limit + 1)).fails(2, &["200"]);
}

#[test]
fn the_tree_in_the_readme_is_current() {
    let command = "trace 4 --format svg";
    assert_same(include_str!("../../docs/trace-4.svg"), &queens(command).ok(), command);
}
