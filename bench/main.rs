//! `make bench`: times the release binary beside C baselines, and checks what each run prints.
//! An argument picks one section.

mod timing;

use anyhow::{Result, ensure};
use std::{env, fs};
use timing::{SCRATCH, compile, output, quick, report};

const QUEENS: &str = "target/release/queens";

type Section = fn() -> Result<()>;

fn main() -> Result<()> {
    let sections: [(&str, Section); _] = [("start", start), ("list", list)];
    let only = env::args().nth(1);
    let wanted = |name: &str| only.as_deref().is_none_or(|only| only == name);
    ensure!(sections.iter().any(|s| wanted(s.0)), "no such section");
    fs::create_dir_all(SCRATCH)?;
    for (name, section) in sections.into_iter().filter(|s| wanted(s.0)) {
        println!("\n{name:<48}{:>12}{:>9}  of", "median", "ratio");
        section()?;
    }
    Ok(())
}

/// The main job, in which start-up dominates.
fn start() -> Result<()> {
    let answer = fs::read_to_string("fixtures/openjudge-2698/all.out")?;
    let lines: Vec<&str> = answer.lines().collect();
    let mut literal = String::new();
    for board in lines.chunks(9) {
        let row_of =
            |column: usize| (0..8).find(|row| board[row + 1].as_bytes()[2 * column] == b'1');
        let rows: Vec<String> = (0..8).filter_map(row_of).map(|row| row.to_string()).collect();
        literal += &format!("{{{}}},\n", rows.join(", "));
    }
    fs::write(format!("{SCRATCH}/boards.inc"), literal)?;
    let commands = [
        compile("table", "-O2")?,
        QUEENS.into(),
        format!("{QUEENS} --mode table"),
        format!("{QUEENS} --mode dfs"),
    ];
    for command in &commands {
        ensure!(output(command)? == answer, "{command} gave a wrong answer");
    }
    let [baseline, plain, table, dfs] = quick(&commands, 40, 100)?;
    report("C table, printf a cell", baseline, None);
    report("queens", plain, Some((baseline, "C table")));
    report("queens --mode table", table, Some((baseline, "C table")));
    report("queens --mode dfs", dfs, Some((table, "--mode table")));
    Ok(())
}

fn list() -> Result<()> {
    let commands = [
        compile("count", "-O3 -march=native")? + " 14",
        format!("{QUEENS} list 14"),
        format!("{QUEENS} one 1000000"),
    ];
    ensure!(output(&commands[0])? == "365596\n", "the baseline miscounts");
    ensure!(output(&commands[1])?.lines().count() == 365_596, "the list is wrong");
    let [baseline, list, one] = quick(&commands, 5, 3)?;
    report("C counter, N=14", baseline, None);
    report("queens list 14", list, Some((baseline, "C counter")));
    report("queens one 1000000", one, None);
    Ok(())
}
