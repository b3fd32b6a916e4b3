//! Runs one command in a temporary folder, within limits, and leaves no process of it behind.

use crate::text::{LIMIT_BYTES, Text};
use anyhow::{Context, Result, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fmt, thread};
use tempfile::TempDir;

/// How often a running program is looked at.
const POLL: Duration = Duration::from_millis(1);

/// How much of the end of standard error is kept.
const MESSAGE_BYTES: u64 = 256 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The error that Ctrl-C and SIGTERM become, so that everything is cleaned up on the way out.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub fn catch_interruptions() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It printed more than the limit.
    Flooded,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Text,
    pub messages: String,
}

/// The folder in which one program is built and run.
pub struct Workshop {
    pub folder: TempDir,
    /// The user's name for the program.
    pub name: String,
}

impl Workshop {
    pub fn new(name: String) -> Result<Self> {
        let folder = TempDir::with_prefix("queens-").context("cannot create a temporary folder")?;
        Ok(Self { folder, name })
    }

    /// Runs a command on `input`. `doing` is what a user who waits is told.
    pub fn run(
        &self,
        words: &[OsString],
        input: &str,
        limit: Duration,
        doing: &str,
    ) -> Result<Run> {
        // Files, unlike pipes, never block a program that reads nothing or prints much.
        let scratch = || tempfile::tempfile_in(&self.folder);
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.env("TMPDIR", self.folder.path()).env("ONLINE_JUDGE", "1");
        // A leak is no bad access, and looking for leaks is slow.
        command.env("ASAN_OPTIONS", "detect_leaks=0");
        let mut family =
            Family::start(command).with_context(|| format!("cannot run {:?}", words[0]))?;

        let start = Instant::now();
        let ending = loop {
            let status = family.0.try_wait()?;
            if INTERRUPTED.load(Ordering::Relaxed) {
                bail!(Interrupted);
            } else if stdout.metadata()?.len() > LIMIT_BYTES as u64 {
                break Ending::Flooded;
            } else if start.elapsed() > limit {
                break Ending::TimedOut;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            }
            if stderr.metadata()?.len() > LIMIT_BYTES as u64 {
                stderr.set_len(0)?;
                stderr.rewind()?;
            }
            let _ = doing;
            thread::sleep(POLL);
        };
        let time = start.elapsed();
        drop(family);

        stdout.rewind()?;
        let output = Text::read_from(stdout.take(LIMIT_BYTES as u64), "the output".into())?;
        Ok(Run { ending, time, output, messages: end_of(stderr)? })
    }
}

fn end_of(mut file: File) -> Result<String> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MESSAGE_BYTES)))?;
    Ok(Text::read_from(file.take(MESSAGE_BYTES), "the messages".into())?.content)
}

/// A process and all that it starts. Dropping it kills them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn start(command: Command) -> std::io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // It is an error only that all have ended already.
        let _ = self.0.kill();
    }
}
