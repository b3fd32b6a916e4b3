//! Listing, finishing and counting, on empty boards and on seeded puzzles.

use crate::QUEENS;
use crate::timing::{SCRATCH, compile, output, quick, report, slow};
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::env;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The C counter at N=14, by which other times can be compared between machines.
fn yardstick() -> Result<Duration> {
    let command = compile("count", "-O3 -march=native")? + " 14";
    let [time] = slow(&[(command, Some(365_596))], 9)?;
    report("C counter, N=14", time, None);
    Ok(time)
}

pub fn list() -> Result<()> {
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

    let blocks = (3..=20).map(|row| format!(" --block 19,{row} --block 20,{row}"));
    let commands = [
        format!("{QUEENS} count 20{}", String::from_iter(blocks)),
        format!("{QUEENS} list 32 --limit 1 --place 14,5"),
    ];
    let [count, first] = quick(&commands, 1, 3)?;
    report("count 20, two columns in two rows", count, Some((baseline, "C counter")));
    report("list 32 --limit 1 --place 14,5", first, Some((baseline, "C counter")));

    let commands =
        [format!("{QUEENS} count 18"), format!("{QUEENS} list 18 --skip 300000000 --limit 1")];
    ensure!(
        output(&commands[1])? == "9 6 18 10 12 7 16 1 3 15 8 4 2 17 13 11 5 14\n",
        "the skip is wrong"
    );
    let [count, skip] = quick(&commands, 2, 1)?;
    report("list 18 --skip 300000000 --limit 1", skip, Some((count, "count 18")));
    Ok(())
}

fn grid(size: usize, mut is_blocked: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = String::new();
    for row in 0..size {
        text.extend((0..size).map(|column| if is_blocked(column, row) { '#' } else { '.' }));
        text.push('\n');
    }
    text
}

/// About as tight as the hardest boards with blocked squares that the field uses.
fn blocked(random: &mut Rng) -> String {
    grid(56, |_, _| random.f64() > 0.128)
}

/// A board of 21 without 19 of its diagonals.
fn diagonals(random: &mut Rng) -> String {
    // The rising diagonals have the numbers 0 to 40, and the falling ones 80 to 120.
    let lines = random.choose_multiple((0..=40).chain(80..=120), 19);
    grid(21, |column, row| lines.contains(&(column + row)) || lines.contains(&(100 + column - row)))
}

fn half_of_a_million(random: &mut Rng) -> Result<String> {
    let solution = output(&format!("{QUEENS} one 1000000 --seed 1"))?;
    Ok(Vec::from_iter(solution.split_whitespace().map(|row| if random.bool() { row } else { "0" }))
        .join(" "))
}

fn every_second_queen(size: usize) -> Result<String> {
    let solution = output(&format!("{QUEENS} one {size}"))?;
    let rows = solution.split_whitespace().zip([true, false].into_iter().cycle());
    Ok(Vec::from_iter(rows.map(|(row, is_kept)| if is_kept { row } else { "0" })).join(" "))
}

/// Times `one` on each kind of board. `PEER` may name another solver, to be timed in turns: it
/// gets each board on standard input.
pub fn finish() -> Result<()> {
    let (yardstick, peer) = (yardstick()?, env::var("PEER").ok());
    let random = &mut Rng::with_seed(2698);
    let kinds = [
        ("20 boards of 56, blocked at random", Vec::from_iter((0..20).map(|_| blocked(random)))),
        (
            "40 boards of 21 without 19 diagonals",
            Vec::from_iter((0..40).map(|_| diagonals(random))),
        ),
        (
            "5 boards of 1,000,000, half filled",
            (0..5).map(|_| half_of_a_million(random)).collect::<Result<_>>()?,
        ),
        ("N=100,000, every second queen given", vec![every_second_queen(100_000)?]),
        (
            "N=300, every third diagonal blocked",
            vec![grid(300, |column, row| (column + row) % 3 == 0)],
        ),
    ];
    let (board, solution) = (format!("{SCRATCH}/board"), format!("{SCRATCH}/solution"));
    for (name, boards) in kinds {
        let (mut ours, mut theirs, mut solved) = (Duration::ZERO, Duration::ZERO, 0);
        for text in boards {
            fs::write(&board, text)?;
            let time = |command: &mut Command| -> Result<(Duration, Option<i32>)> {
                command.stdin(File::open(&board)?).stdout(Stdio::null()).stderr(Stdio::null());
                let start = Instant::now();
                let status = command.status()?;
                Ok((start.elapsed(), status.code()))
            };
            let (spent, status) =
                time(Command::new(QUEENS).args(["one", "--board", "-", "-o", &solution]))?;
            ours += spent;
            if status != Some(1) {
                output(&format!("{QUEENS} verify {solution}"))?;
                solved += 1;
            }
            if let Some(peer) = &peer {
                theirs += time(&mut Command::new(peer))?.0;
            }
        }
        let baseline = if peer.is_some() { (theirs, "PEER") } else { (yardstick, "C counter") };
        report(&format!("{name} ({solved} solved)"), ours, Some(baseline));
    }
    Ok(())
}

/// The way that `count` chooses, beside the plain search, on boards from open to tight.
pub fn methods() -> Result<()> {
    let (random, board) = (&mut Rng::with_seed(2698), format!("{SCRATCH}/board"));
    for (size, percent) in
        [(12, 0), (14, 1), (14, 30), (16, 20), (16, 40), (18, 35), (20, 50), (24, 62)]
    {
        fs::write(&board, grid(size, |_, _| random.u32(..100) < percent))?;
        let count =
            |method| format!("{QUEENS} count --board {board} --threads 1 --method {method}");
        let expected = output(&count("iterative"))?.trim().parse().ok();
        let [plain, fast] =
            slow(&["iterative", "fast"].map(|method| (count(method), expected)), 3)?;
        report(&format!("N={size}, {percent}% blocked"), fast, Some((plain, "--method iterative")));
    }
    Ok(())
}
