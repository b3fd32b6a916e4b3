//! `queens count`: the number of solutions, for one size or for each size on standard input.

use super::constraints::Constraints;
use crate::board::{Board, MAX_SIZE};
use crate::count::shard::{MOST_PARTS, Shard};
use crate::count::{Counter, MAX_BULK_SIZE, Method, record::Record};
use crate::input::tokens::{Number, Tokens};
use crate::input::{Text, quote};
use crate::output::{Destination, Sink, Status, note};
use crate::progress::Forecast;
use crate::render::text;
use anyhow::{Result, anyhow, ensure};
use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Duration;

/// The length of the shards that a long count is advised to use.
const SHARD_TIME: Duration = Duration::from_secs(600);

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq)]
enum MethodFlag {
    /// Count in bulk, or search where the board is so small or so tight that this is quicker
    #[default]
    Fast,
    /// Backtracking on the call stack
    Recursive,
    /// Backtracking on an explicit stack
    Iterative,
}

fn shard(text: &str) -> Result<Shard, String> {
    let Some((number, parts)) = text.split_once('/') else {
        return Err(format!("expected I/K, such as 3/16, found {}", quote(text)));
    };
    let parts = Number("K", 1..=MOST_PARTS).parse(parts)?;
    Ok(Shard { number: Number("I", 1..=parts).parse(number)?, parts })
}

const SIZE: Number = Number("N", 0..=MAX_SIZE);

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The side of the board, 0 to 32 (to 28 if it is empty); without it, sizes are read from standard input
    #[arg(value_name = "N", value_parser = |n: &str| SIZE.parse(n))]
    size: Option<usize>,
    /// How to count
    #[arg(long, value_enum, default_value_t)]
    method: MethodFlag,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = |t: &str| Number("T", 1..=4096).parse(t))]
    threads: Option<usize>,
    /// Count only part I of K, and print a record for `queens merge`
    #[arg(long, value_name = "I/K", value_parser = shard, requires = "size", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["unique", "place", "block"])]
    shard: Option<Shard>,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if let Some((size, shard)) = self.size.zip(self.shard) {
            self.board(size)?;
            ensure!(self.method == MethodFlag::Fast, "only --method fast can count a --shard");
            return self.destination.write(|out| {
                let sum = self.watched(size, |counter| counter.shard(size, shard))?;
                Ok(writeln!(out, "{}", Record::new(size, shard, sum))?)
            });
        }
        let mut questions =
            Questions { args: &self, boards: [const { None }; _], counts: [None; _] };
        let sizes = match self.size {
            Some(size) => vec![questions.admit(size)?],
            None if io::stdin().is_terminal() => return questions.converse(),
            None => questions.read(Tokens::new(&Text::read(None)?))?,
        };
        self.destination.write(|out| questions.answer(&sizes, out))
    }

    /// Runs `count` with a counter that shows its progress.
    fn watched(&self, size: usize, count: impl FnOnce(Counter) -> Result<u128>) -> Result<u128> {
        let method = match self.method {
            MethodFlag::Fast => Method::Fast,
            MethodFlag::Recursive => Method::Recursive,
            MethodFlag::Iterative => Method::Iterative,
        };
        let advice = |left| self.advice(size, left);
        let forecast = Forecast::new(&advice);
        let most_threads = self.threads.unwrap_or(usize::MAX);
        count(Counter { method, most_threads, progress: &|share| forecast.advance(share) })
    }

    /// How to count in shards, where that is possible, if `left` is too long to risk.
    fn advice(&self, size: usize, left: Duration) -> String {
        if !self.board(size).is_ok_and(|board| board.is_empty()) {
            return String::new();
        }
        let pieces = left.div_duration_f64(SHARD_TIME).ceil() as usize;
        let parts =
            pieces.saturating_mul(self.shard.map_or(1, |shard| shard.parts)).min(MOST_PARTS);
        let what = if self.constraints.unique { "all the solutions (not --unique)" } else { "it" };
        format!(
            "; to count {what} in shards, of which an interruption loses only one:\n  \
             for i in $(seq {parts}); do [ -s n{size}-$i.txt ] || \
             queens count {size} --shard $i/{parts} -o n{size}-$i.txt || break; done\n  \
             queens merge n{size}-*.txt"
        )
    }

    fn board(&self, size: usize) -> Result<Board> {
        let board = self.constraints.board(size)?;
        ensure!(
            size <= MAX_BULK_SIZE || !board.is_empty(),
            "an empty board stops at N={MAX_BULK_SIZE}: N={size} would take years of processor \
             time, and the counters are sized for {MAX_BULK_SIZE}"
        );
        Ok(board)
    }
}

/// A size whose board was accepted. It is one byte, because the input may hold millions.
#[derive(Clone, Copy)]
struct Admitted(u8);

/// The sizes asked so far, so that each is checked once and counted once.
struct Questions<'a> {
    args: &'a Args,
    boards: [Option<Board>; MAX_SIZE + 1],
    counts: [Option<u128>; MAX_SIZE + 1],
}

impl Questions<'_> {
    fn admit(&mut self, size: usize) -> Result<Admitted> {
        if self.boards[size].is_none() {
            self.boards[size] = Some(self.args.board(size)?);
        }
        Ok(Admitted(size as u8))
    }

    fn read(&mut self, mut tokens: Tokens) -> Result<Vec<Admitted>> {
        let mut sizes = Vec::new();
        while sizes.is_empty() || !tokens.at_end() {
            let size = tokens.number(&SIZE)?;
            sizes.push(self.admit(size).map_err(|error| tokens.error(error))?);
        }
        Ok(sizes)
    }

    fn answer(&mut self, sizes: &[Admitted], out: &mut Sink) -> Result<()> {
        for &Admitted(size) in sizes {
            let size = usize::from(size);
            let count = match self.counts[size] {
                Some(count) => count,
                None => {
                    out.flush()?;
                    self.count(size)?
                }
            };
            self.counts[size] = Some(count);
            text::line(out, count)?;
        }
        Ok(out.flush()?)
    }

    fn count(&self, size: usize) -> Result<u128> {
        let constraints = &self.args.constraints;
        let board = self.boards[size].as_ref().expect("the size was admitted");
        constraints.contradiction(size).into_iter().for_each(note);
        self.args.watched(size, |counter| match constraints.unique {
            true => counter.unique(size),
            false => counter.all(board),
        })
    }

    /// Prompts, and answers line by line. A typing mistake is reported but does not end the run.
    fn converse(&mut self) -> Result<Status> {
        let mut status = Status::Success;
        self.args.destination.write(|out| {
            let prompt = || io::stderr().write_all(b"N? ").ok();
            prompt();
            for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
                let line = line.map_err(|error| anyhow!("cannot read the terminal: {error}"))?;
                let text = Text::read_from(&line[..], "standard input".into())?;
                let tokens = Tokens::from_line(&text, number);
                if !tokens.at_end() {
                    match self.read(tokens) {
                        Ok(sizes) => self.answer(&sizes, out)?,
                        Err(error) => {
                            note(error);
                            status = Status::Trouble;
                        }
                    }
                }
                prompt();
            }
            let _ = writeln!(io::stderr());
            Ok(())
        })?;
        Ok(status)
    }
}
