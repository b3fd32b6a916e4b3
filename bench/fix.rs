//! How many of the labelled programs `queens fix` mends, and how soon.

use crate::QUEENS;
use crate::timing::{SCRATCH, median, quick, report};
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::time::Duration;

pub fn all() -> Result<()> {
    let source = "fixtures/programs/openjudge-2698--row-by-row.cpp";
    let compile = format!("c++ -O2 {source} -o {SCRATCH}/baseline");
    let [compile] = quick(&[compile], 3, 1)?;
    report("c++ -O2, a program for 2698", compile, None);
    for folder in ["bugs", "fresh"] {
        for (kind, times) in search_times(folder)? {
            let mended = Vec::from_iter(times.iter().flatten().copied());
            let name = format!("{folder}, {kind}: {} of {} mended", mended.len(), times.len());
            report(&name, median(mended), Some((compile, "that compile")));
        }
    }
    Ok(())
}

/// For each kind of problem, how long each search took if it found a change.
fn search_times(folder: &str) -> Result<BTreeMap<&'static str, Vec<Option<Duration>>>> {
    let mut times: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for label in fs::read_to_string(format!("fixtures/{folder}/labels.tsv"))?.lines().skip(1) {
        let [name, problem, verdicts, cause, ..] = Vec::from_iter(label.split('\t'))[..] else {
            continue;
        };
        if verdicts == "AC" || cause == "slow" {
            continue;
        }
        let path = format!("fixtures/{folder}/{name}");
        let run = Command::new(QUEENS).args(["fix", problem, &path]).output()?;
        let said = String::from_utf8_lossy(&run.stderr);
        let seconds = said.split("found in ").nth(1).and_then(|rest| rest.split(' ').next());
        let time = seconds.map(str::parse).transpose()?.map(Duration::from_secs_f64);
        let kind = ["homework", "leetcode"].into_iter().find(|kind| problem.starts_with(kind));
        times.entry(kind.unwrap_or("judges")).or_default().push(time);
        if time.is_none() {
            eprintln!("not mended: {name}");
        }
    }
    Ok(times)
}
