//! `queens count` with no N: sizes from a pipe, or in a dialogue at a terminal.

use crate::board::MAX_SIZE;
use crate::board::puzzle::Puzzle;
use crate::cli::files::Destination;
use crate::cli::output::{Status, note};
use crate::cli::sink::Sink;
use crate::render::text;
use crate::text::Text;
use crate::text::tokens::{Number, Tokens};
use anyhow::{Result, anyhow};
use std::io::{self, BufRead, Write};

pub const SIZE: Number = Number("N", 0..=MAX_SIZE);

/// A size whose board was accepted. It is one byte, because the input may hold millions.
#[derive(Clone, Copy)]
struct Admitted(u8);

/// The sizes asked so far, so that each is checked once and counted once.
pub struct Questions<'a> {
    /// Makes the puzzle of a size, or refuses it.
    puzzle_of: &'a dyn Fn(usize) -> Result<Puzzle>,
    count_of: &'a dyn Fn(&Puzzle) -> Result<u128>,
    puzzles: [Option<Puzzle>; MAX_SIZE + 1],
    counts: [Option<u128>; MAX_SIZE + 1],
}

impl<'a> Questions<'a> {
    pub fn new(
        puzzle_of: &'a dyn Fn(usize) -> Result<Puzzle>,
        count_of: &'a dyn Fn(&Puzzle) -> Result<u128>,
    ) -> Self {
        Self { puzzle_of, count_of, puzzles: [const { None }; _], counts: [None; _] }
    }

    /// Checks the whole input before the first answer.
    pub fn answer_all(mut self, destination: &Destination) -> Result<Status> {
        let sizes = self.read(Tokens::new(&destination.read(None)?))?;
        destination.write(|out| self.answer(&sizes, out))
    }

    fn admit(&mut self, size: usize) -> Result<Admitted> {
        if self.puzzles[size].is_none() {
            self.puzzles[size] = Some((self.puzzle_of)(size)?);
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
                    (self.count_of)(self.puzzles[size].as_ref().expect("the size was admitted"))?
                }
            };
            self.counts[size] = Some(count);
            text::line(out, count)?;
        }
        Ok(out.flush()?)
    }

    /// Prompts, and answers line by line. A typing mistake is reported but does not end the run.
    pub fn converse(mut self, destination: &Destination) -> Result<Status> {
        let mut status = Status::Success;
        destination.write(|out| {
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
