//! The judges' problems: `solve`, the programs to submit, and `test`.

use crate::QUEENS;
use crate::timing::{SCRATCH, output, quick, report};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::time::Duration;

pub fn all() -> Result<()> {
    let list = output(&format!("{QUEENS} problems --long"))?;
    let first_words =
        Vec::from_iter(list.lines().filter_map(|line| line.split_whitespace().next()));
    // Each problem has a line that starts with its id, one with its time limit, and two more.
    for problem in first_words.chunks(4) {
        let (id, limit) = (problem[0], Duration::from_secs(problem[1].parse()?));
        let dir = format!("{SCRATCH}/{id}");
        let _ = fs::remove_dir_all(&dir);
        output(&format!("{QUEENS} cases {id} {dir}"))?;
        let largest = if id == "openjudge-2698" { "timed" } else { "largest" };
        let [time] = quick(&[format!("{QUEENS} solve {id} {dir}/{largest}.in")], 1, 5)?;
        report(&format!("{id}: solve, largest"), time, Some((limit, "the time limit")));

        output(&format!("{QUEENS} source --problem {id} -o {dir}/main.c"))?;
        let verdict = output(&format!("{QUEENS} test {id} {dir}/main.c"))?;
        let slowest =
            verdict.split("the slowest took ").nth(1).and_then(|rest| rest.split(' ').next());
        let slowest = Duration::from_secs_f64(slowest.context("the report has no time")?.parse()?);
        ensure!(!verdict.contains("cause:"), "{id}: {verdict}");
        report(
            &format!("{id}: its program, slowest case"),
            slowest,
            Some((limit, "the time limit")),
        );
    }

    let source = "fixtures/programs/openjudge-2698--row-by-row.cpp";
    let right = format!("{SCRATCH}/right.cpp");
    fs::write(&right, fs::read_to_string(source)?.replace("board[x][y]", "board[y][x]"))?;
    let commands =
        [format!("c++ -O2 {right} -o {SCRATCH}/right"), format!("{QUEENS} test 2698 {right}")];
    let [compile, test] = quick(&commands, 3, 2)?;
    report("c++ -O2, a program for 2698", compile, None);
    let allowance = 2 * compile + Duration::from_millis(500);
    report("queens test 2698", test, Some((allowance, "twice that and half a second")));
    class(&right)
}

/// Marks eight copies of `program`, on one core and on two.
fn class(program: &str) -> Result<()> {
    let class = [program; 8].join(" ");
    let commands =
        ["0", "0,1"].map(|cores| format!("taskset -c {cores} {QUEENS} test 2698 {class}"));
    let [one, two] = quick(&commands, 1, 2)?;
    report("a class of eight, on one core", one, Some((two, "two cores")));
    Ok(())
}
