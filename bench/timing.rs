//! Builds, runs and times whole processes.

use anyhow::{Context, Result, ensure};
use std::process::Command;
use std::time::{Duration, Instant};

pub const SCRATCH: &str = "target/bench";

/// What a command prints. Its words are split at spaces, with no shell.
pub fn output(command: &str) -> Result<String> {
    let words: Vec<&str> = command.split_whitespace().collect();
    run(Command::new(words[0]).args(&words[1..]))
}

fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_owned();
    let done = command.output().with_context(|| format!("make bench needs {name:?}"))?;
    let message = String::from_utf8_lossy(&done.stderr);
    ensure!(done.status.success(), "{command:?} failed: {message}");
    Ok(String::from_utf8(done.stdout)?)
}

/// Compiles `bench/NAME.c`, and returns the program's path.
pub fn compile(name: &str, flags: &str) -> Result<String> {
    let program = format!("{SCRATCH}/{name}");
    output(&format!("cc {flags} -I{SCRATCH} bench/{name}.c -o {program}"))?;
    Ok(program)
}

/// The median time of each command, by `hyperfine`. The commands take turns, `runs` runs each in
/// each of `rounds` rounds, so that a noisy moment does not fall on one of them alone.
pub fn quick<const K: usize>(
    commands: &[String; K],
    rounds: usize,
    runs: usize,
) -> Result<[Duration; K]> {
    let csv = format!("{SCRATCH}/times.csv");
    let flags = format!("--shell=none --warmup=1 --runs={runs} --export-csv={csv}");
    let mut medians = [const { Vec::new() }; K];
    for _ in 0..rounds {
        run(Command::new("hyperfine").args(flags.split(' ')).args(commands))?;
        let table = std::fs::read_to_string(&csv)?;
        for (times, row) in medians.iter_mut().zip(table.lines().skip(1)) {
            // From the right, because a command may hold commas.
            let median = row.rsplit(',').nth(4).context("hyperfine gave no median")?;
            times.push(Duration::from_secs_f64(median.parse()?));
        }
    }
    Ok(medians.map(median))
}

/// The median time of each long command, in turns. Every run must print the count beside it.
pub fn slow<const K: usize>(
    commands: &[(String, Option<u64>); K],
    rounds: usize,
) -> Result<[Duration; K]> {
    let mut all = [const { Vec::new() }; K];
    for _ in 0..rounds {
        for (times, (command, count)) in all.iter_mut().zip(commands) {
            let start = Instant::now();
            let printed = output(command)?;
            times.push(start.elapsed());
            ensure!(printed.trim_end().parse().ok() == *count, "{command} printed {printed}");
        }
    }
    Ok(all.map(median))
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

/// One row of the table: a time, and its ratio to another.
pub fn report(name: &str, time: Duration, other: Option<(Duration, &str)>) {
    let ratio = other.map(|(base, name)| format!("{:>9.4}  {name}", time.div_duration_f64(base)));
    println!("{name:<52}{time:>12.2?}{}", ratio.unwrap_or_default());
}
