//! The files of a command. It reads them through its [`Destination`], which can therefore spare
//! them. Files are compared by identity, so a link or another spelling of the path changes nothing.

use super::output::{FailedWrite, Status, note};
use super::sink::{self, Sink};
use crate::program::language;
use crate::text::{Text, wording::named};
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

// Standard output, or the file that `-o` names.
#[derive(clap::Args)]
pub struct Destination {
    /// Write the exact bytes to FILE, not to standard output
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: Option<PathBuf>,
    /// Whether the command reads this same file.
    #[arg(skip)]
    is_read: AtomicBool,
}

impl Destination {
    /// A destination for something that may never be written. A missing folder is named now.
    pub fn checked(path: PathBuf) -> Result<Self> {
        let folder_exists = path::absolute(&path)?.parent().is_some_and(Path::is_dir);
        ensure!(
            folder_exists && !path.is_dir(),
            "cannot create {}: it is not a file in an existing folder",
            named(&path)
        );
        Ok(Self { path: Some(path), is_read: AtomicBool::new(false) })
    }

    /// The file that `-o` names, if it names one.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| !is_standard(path))
    }

    /// Reads a file; no path, or `-`, means standard input.
    pub fn read(&self, path: Option<&Path>) -> Result<Text> {
        let Some(path) = path.filter(|path| !is_standard(path)) else {
            self.spare_file(Handle::stdin().ok());
            return Text::read_from(io::stdin().lock(), "standard input".into());
        };
        self.spare(path);
        read_file(path)
    }

    /// Takes note that the command reads `path`.
    pub fn spare(&self, path: &Path) {
        if self.file().is_some() {
            self.spare_file(identity(path));
        }
    }

    fn spare_file(&self, file: Option<Handle>) {
        if file.is_some() && file == self.file().and_then(identity) {
            self.is_read.store(true, Relaxed);
        }
    }

    /// Whether both name one file, which need not exist yet.
    pub fn is_also(&self, other: &Self) -> bool {
        let (Some(one), Some(other)) = (self.file(), other.file()) else { return false };
        match identity(one) {
            Some(file) => Some(file) == identity(other),
            None => !one.exists() && future_path(one) == future_path(other),
        }
    }

    /// For what is no answer but a report, which must never take the place of its subject.
    pub fn require_unread(&self) -> Result<()> {
        let name = self.file().map(named).unwrap_or_default();
        ensure!(
            !self.is_read.load(Relaxed),
            "{name} is read by this command, and would be written over: name another file"
        );
        Ok(())
    }

    /// Refuses a destination that is one of `programs`, or any other source file.
    pub fn spare_programs(&self, programs: &[PathBuf]) -> Result<()> {
        programs.iter().for_each(|program| self.spare(program));
        self.require_unread()?;
        if let Some(path) = self.file() {
            ensure!(
                !path.exists() || language::of(path).is_none(),
                "{} looks like a program, and would be written over: name another file",
                named(path)
            );
        }
        Ok(())
    }

    /// Opens the destination, so that a bad path is named at once, and then runs `work` on it.
    pub fn write(&self, work: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Status> {
        let mut sink = match self.file() {
            Some(path) => sink::file(path, named(path))
                .with_context(|| format!("cannot create {}", named(path)))?,
            None => sink::standard(),
        };
        let Err(error) = work(&mut sink).and_then(|()| self.finish(&mut sink)) else {
            return Ok(Status::Success);
        };
        let inner = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
        if inner.is_some_and(|inner| inner.is::<FailedWrite>()) {
            return error.downcast::<io::Error>()?.downcast::<FailedWrite>()?.outcome();
        }
        Err(error)
    }

    /// An empty answer replaces the old content too, unless that was the question.
    fn finish(&self, sink: &mut Sink) -> Result<()> {
        sink.flush()?;
        match self.file() {
            Some(path) if self.is_read.load(Relaxed) && sink.get_ref().has_old_content() => {
                note(format_args!("the answer is empty, so {} is left as it was", named(path)));
            }
            _ => sink.get_mut().drop_old_content()?,
        }
        Ok(())
    }

    pub fn write_bytes(&self, bytes: &[u8]) -> Result<Status> {
        self.write(|out| Ok(out.write_all(bytes)?))
    }
}

/// For a look at a file that is not the command's input.
pub fn read_file(path: &Path) -> Result<Text> {
    let file = File::open(path).with_context(|| format!("cannot read {}", named(path)))?;
    Text::read_from(file, named(path))
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Only a plain file has content to lose, and opening a pipe could wait for ever.
fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// Where a file that does not exist yet would be created.
fn future_path(path: &Path) -> PathBuf {
    let path = fs::read_link(path).map_or(path.into(), |target| path.with_file_name(target));
    let path = path::absolute(&path).unwrap_or(path);
    match (path.parent().and_then(|folder| folder.canonicalize().ok()), path.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}
