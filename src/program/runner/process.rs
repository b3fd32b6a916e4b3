//! Runs one command in a temporary folder, within limits, and leaves no process of it behind.

use super::Ending;
use super::usage::{MEGABYTE, Usage};
use crate::engine::progress::{News, Progress};
use crate::text::wording::named;
use crate::text::{LIMIT_BYTES, Text};
use anyhow::{Context, Result, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::any::Any;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fmt, thread};
use tempfile::TempDir;
use wait4::{ResUse, Wait4};

/// How often a running program is asked whether it has ended.
const POLL: Duration = Duration::from_millis(1);

/// Only on Linux can a sleep be told from a wait for a core, or for a virus scanner.
const UNSEEN_DELAY: Duration = Duration::from_secs(if cfg!(target_os = "linux") { 0 } else { 3 });

/// How much of the end of standard error is kept.
const MESSAGE_BYTES: u64 = 1 << 20;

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

#[derive(Clone, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The file to which it writes its answer, if standard output is not to be judged.
    pub answer_file: Option<&'static str>,
}

impl Invocation {
    pub fn with(mut self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    pub fn setting(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// Where no judge sets a limit, this one keeps the machine alive.
    pub const MOST_MEGABYTES: u64 = 2048;

    pub const fn of_time(time: Duration) -> Self {
        Self { time, memory: Self::MOST_MEGABYTES * MEGABYTE }
    }
}

pub struct Run {
    pub ending: Ending,
    /// Processor time; for a program that was stopped waiting, the time by the clock.
    pub time: Duration,
    pub peak: u64,
    pub output: Text,
    pub messages: String,
    /// Whether it took anything from standard input.
    pub has_read: bool,
    /// The name of a file that it created.
    pub created: Option<String>,
}

/// The folder in which one program is built and run.
pub struct Workshop<'a> {
    folder: TempDir,
    progress: Progress<'a>,
    /// The user's name for the program.
    pub name: String,
}

impl<'a> Workshop<'a> {
    pub fn new(name: String, progress: Progress<'a>) -> Result<Self> {
        let folder = TempDir::with_prefix("queens-").context("cannot create a temporary folder")?;
        Ok(Self { folder, progress, name })
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(file);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", named(&path)))
    }

    /// Runs a tool among the sources. `doing` is what a user who waits is told.
    pub fn run_tool(&self, tool: &Invocation, limits: Limits, doing: &str) -> Result<Run> {
        self.run_in(None, tool, "", limits, doing)
    }

    /// Runs a program in an empty folder, so that no run sees the files of another.
    pub fn run(&self, what: &Invocation, input: &str, limits: Limits, doing: &str) -> Result<Run> {
        let room = TempDir::new_in(&self.folder)?;
        let mut run = self.run_in(Some(room.path()), what, input, limits, doing)?;
        if let Some(file) = what.answer_file {
            let answer = File::open(room.path().join(file));
            run.output = answer.map_or(Ok(Text::default()), start_of)?;
        } else if let Some(Ok(file)) = fs::read_dir(&room)?.next() {
            run.created = Some(file.file_name().to_string_lossy().into());
        }
        if cfg!(windows) {
            // There the C library and Python turn each LF into CRLF on its way out.
            run.output.content = run.output.content.replace("\r\n", "\n");
        }
        Ok(run)
    }

    fn run_in(
        &self,
        room: Option<&Path>,
        what: &Invocation,
        input: &str,
        limits: Limits,
        doing: &str,
    ) -> Result<Run> {
        // Files, unlike pipes, never block a program that reads nothing or prints much.
        let scratch = || tempfile::tempfile_in(&self.folder);
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut command = Command::new(&what.words[0]);
        command.args(&what.words[1..]).current_dir(room.unwrap_or(self.folder.path()));
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.env("TMPDIR", self.folder.path()).env_remove("ONLINE_JUDGE");
        command.envs(what.environment.iter().cloned());
        let mut family = Family::start(command)
            .with_context(|| format!("cannot run {}", named(what.words[0].as_ref())))?;

        let (mut usage, doing) = (Usage::of(family.group.id())?, format!("{}: {doing}", self.name));
        let ending = loop {
            thread::sleep(POLL);
            let account = family.try_wait()?;
            if let Some(account) = account {
                usage.settle(account.rusage);
            } else if !usage.look() && !INTERRUPTED.load(Ordering::Relaxed) {
                continue;
            }
            empty_if_long(&mut stderr)?;
            if what.answer_file.is_some() {
                empty_if_long(&mut stdout)?;
            }
            if INTERRUPTED.load(Ordering::Relaxed) {
                bail!(Interrupted);
            } else if stdout.metadata()?.len().max(room.map_or(0, bytes_in)) > LIMIT_BYTES as u64 {
                break Ending::Flooded;
            } else if usage.peak > limits.memory {
                break Ending::OutOfMemory;
            } else if usage.time > limits.time {
                break Ending::OutOfTime;
            } else if let Some(account) = account {
                break Ending::Exited(account.status);
            } else if usage.waited > limits.time.saturating_add(UNSEEN_DELAY) {
                break Ending::Waiting;
            }
            (self.progress)(News::Doing(&doing));
        };
        let time = if ending == Ending::Waiting { usage.start.elapsed() } else { usage.time };
        drop(family);

        let (output, messages) = (start_of(stdout)?, end_of(stderr)?);
        let has_read = stdin.stream_position()? > 0;
        Ok(Run { ending, time, peak: usage.peak, output, messages, has_read, created: None })
    }
}

fn empty_if_long(file: &mut File) -> io::Result<()> {
    if file.metadata()?.len() > LIMIT_BYTES as u64 {
        file.set_len(0)?;
        file.rewind()?;
    }
    Ok(())
}

fn bytes_in(folder: &Path) -> u64 {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| file.metadata().ok()).map(|about| about.len()).sum()
}

fn start_of(mut file: File) -> Result<Text> {
    file.rewind()?;
    Text::read_from(file.take(LIMIT_BYTES as u64), "the output".into())
}

fn end_of(mut file: File) -> Result<String> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MESSAGE_BYTES)))?;
    Ok(Text::read_from(file.take(MESSAGE_BYTES), "the messages".into())?.content)
}

/// A process and all that it starts. Dropping it kills them.
///
/// Only the process itself is ever waited for. On Windows, the wrapper's own `wait` and `kill` wait
/// for a message from the job, and would do so for ever once its `try_wait` has taken the last.
struct Family {
    group: Box<dyn ChildWrapper>,
    has_ended: bool,
}

impl Family {
    fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { group: command.spawn()?, has_ended: false })
    }

    fn leader(&mut self) -> &mut Child {
        let inner: &mut dyn Any = self.group.inner_mut();
        inner.downcast_mut().expect("the one wrapper holds a plain child")
    }

    fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        let account = self.leader().try_wait4()?;
        self.has_ended = account.is_some();
        Ok(account)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // It is an error only that all have ended already.
        let _ = self.group.start_kill();
        if !self.has_ended {
            let _ = self.leader().kill().and_then(|()| self.leader().wait());
        }
    }
}
