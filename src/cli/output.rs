//! Where answers and notes go, and how a run ends.

use crate::text::is_standard;
use anyhow::{Context, Result, ensure};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::{self, Path, PathBuf};

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A rejected answer, or no solution.
    Negative = 1,
    Trouble = 2,
}

pub type Sink = BufWriter<Target>;

pub enum Target {
    Standard(StdoutLock<'static>),
    File { file: File, has_old_content: bool },
}

impl Target {
    fn file(path: &Path) -> io::Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        // A device or a pipe has no content to drop.
        let has_old_content = file.metadata()?.is_file();
        Ok(Self::File { file, has_old_content })
    }

    fn drop_old_content(&mut self) -> io::Result<()> {
        if let Self::File { file, has_old_content } = self
            && *has_old_content
        {
            file.set_len(0)?;
            *has_old_content = false;
        }
        Ok(())
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.drop_old_content()?;
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File { file, .. } => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File { file, .. } => file.flush(),
        }
    }
}

/// Holds the whole answer to OpenJudge 2698, which therefore leaves in one `write`.
const BUFFER_BYTES: usize = 64 << 10;

// Standard output, or the file that `-o` names.
#[derive(clap::Args)]
pub struct Destination {
    /// Write the exact bytes to FILE, not to standard output
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl Destination {
    /// A destination for something that may never be written. A missing folder is named now.
    pub fn checked(path: PathBuf) -> Result<Self> {
        let folder_exists = path::absolute(&path)?.parent().is_some_and(Path::is_dir);
        ensure!(
            folder_exists && !path.is_dir(),
            "cannot create {path:?}: it is not a file in an existing folder"
        );
        Ok(Self { path: Some(path) })
    }

    /// The file that `-o` names, if it names one.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| !is_standard(path))
    }

    /// Opens the destination, so that a bad path is named at once, and then runs `work` on it.
    /// An existing file keeps its content until the answer begins to arrive.
    pub fn write(&self, work: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Status> {
        let (target, name) = match self.file() {
            Some(path) => {
                let file = Target::file(path).with_context(|| format!("cannot create {path:?}"))?;
                (file, format!("{path:?}"))
            }
            None => (Target::Standard(io::stdout().lock()), "standard output".into()),
        };
        let mut sink = BufWriter::with_capacity(BUFFER_BYTES, target);
        if let Err(error) = work(&mut sink) {
            let failed_write = error.downcast::<io::Error>()?;
            return written(Err(failed_write), &name);
        }
        // An empty answer replaces the old content too.
        written(sink.flush().and_then(|()| sink.get_mut().drop_old_content()), &name)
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
