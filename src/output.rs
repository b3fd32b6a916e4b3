//! Where answers and notes go, and how a run ends.

use crate::input::is_standard;
use anyhow::{Context, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

/// The exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    /// A rejected answer, or no solution.
    Negative = 1,
    Trouble = 2,
}

pub type Sink = BufWriter<Box<dyn Write>>;

/// Holds the whole answer to OpenJudge 2698, which therefore leaves in one `write`.
const BUFFER_BYTES: usize = 64 << 10;

// Standard output, or the file that `-o` names.
#[derive(clap::Args, Default)]
pub struct Destination {
    /// Write the exact bytes to FILE, not to standard output
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl Destination {
    /// Opens the destination, then runs `work` on it. Opening empties an existing file, so a
    /// command calls this only once it has accepted its arguments and its input.
    pub fn write(&self, work: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Status> {
        let (target, name): (Box<dyn Write>, _) = match &self.path {
            Some(path) if !is_standard(path) => {
                let file = File::create(path).with_context(|| format!("cannot create {path:?}"))?;
                (Box::new(file), format!("{path:?}"))
            }
            _ => (Box::new(io::stdout().lock()), "standard output".into()),
        };
        let mut sink = BufWriter::with_capacity(BUFFER_BYTES, target);
        match work(&mut sink).map_err(anyhow::Error::downcast::<io::Error>) {
            Ok(()) => written(sink.flush(), &name),
            Err(Ok(failed_write)) => written(Err(failed_write), &name),
            Err(Err(other)) => Err(other),
        }
    }

    pub fn write_bytes(&self, bytes: &[u8]) -> Result<Status> {
        self.write(|out| Ok(out.write_all(bytes)?))
    }
}

/// Judges a write: a reader that has seen enough and closed the pipe is no error.
pub fn written(result: io::Result<()>, name: &str) -> Result<Status> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context(format!("cannot write to {name}"))
        }
        _ => Ok(Status::Success),
    }
}

/// One line on standard error. If that fails there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("queens: {message}\n").as_bytes());
}

pub fn no_solution(reason: impl Display) -> Status {
    note(format_args!("no solution: {reason}"));
    Status::Negative
}

/// `3, 7-9, 92`, for a message, cut short after `most` ranges.
pub fn ranges(numbers: &[usize], most: usize) -> String {
    let mut runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let shown = Vec::from_iter(runs.by_ref().take(most)).join(", ");
    match runs.next() {
        Some(_) => format!("{shown}, ... ({} in all)", numbers.len()),
        None => shown,
    }
}
