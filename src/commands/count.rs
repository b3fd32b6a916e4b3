//! `queens count`: the number of solutions, for one size or for each size on standard input.

use super::constraints::Constraints;
use crate::board::{Board, MAX_SIZE};
use crate::count::{self, Method};
use crate::input::Text;
use crate::input::tokens::{Number, Tokens};
use crate::output::{Destination, Sink, Status, note};
use crate::render::text;
use anyhow::{Result, anyhow};
use std::io::{self, BufRead, IsTerminal, Write};

const SIZE: Number = Number("N", 0..=MAX_SIZE);

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The side of the board, 0 to 32; without it, sizes are read from standard input
    #[arg(value_name = "N", value_parser = |n: &str| SIZE.parse(n))]
    size: Option<usize>,
    /// How to count
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut questions =
            Questions { args: &self, boards: [const { None }; _], counts: [None; _] };
        let sizes = match self.size {
            Some(size) => vec![questions.admit(size)?],
            None if io::stdin().is_terminal() => return questions.converse(),
            None => questions.read(Tokens::new(&Text::read(None)?))?,
        };
        self.destination.write(|out| questions.answer(&sizes, out))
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
            self.boards[size] = Some(self.args.constraints.board(size)?);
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
        let all = count::by(board, self.args.method);
        Ok(match constraints.unique {
            true => count::turns::unique(size, all),
            false => all,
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
