//! An open destination. A file keeps its old content until the first byte of the answer arrives.

use super::output::FailedWrite;
use std::fs::File;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

/// Holds the whole answer to OpenJudge 2698, which therefore leaves in one `write`.
const BUFFER_BYTES: usize = 64 << 10;

/// Each error of a write to it holds a [`FailedWrite`].
pub type Sink = BufWriter<Target>;

pub struct Target {
    stream: Stream,
    name: String,
    has_old_content: bool,
}

enum Stream {
    Standard(StdoutLock<'static>),
    File(File),
}

pub fn standard() -> Sink {
    let stream = Stream::Standard(io::stdout().lock());
    let target = Target { stream, name: "standard output".into(), has_old_content: false };
    BufWriter::with_capacity(BUFFER_BYTES, target)
}

pub fn file(path: &Path, name: String) -> io::Result<Sink> {
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    // A device or a pipe has no content to drop, and Windows tells nothing about NUL.
    let has_old_content = file.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
    let target = Target { stream: Stream::File(file), name, has_old_content };
    Ok(BufWriter::with_capacity(BUFFER_BYTES, target))
}

impl Target {
    pub fn has_old_content(&self) -> bool {
        self.has_old_content
    }

    pub fn drop_old_content(&mut self) -> io::Result<()> {
        if let Stream::File(file) = &self.stream
            && self.has_old_content
        {
            file.set_len(0).map_err(|reason| self.failed(reason))?;
            self.has_old_content = false;
        }
        Ok(())
    }

    fn stream(&mut self) -> &mut dyn Write {
        match &mut self.stream {
            Stream::Standard(out) => out,
            Stream::File(file) => file,
        }
    }

    fn failed(&self, reason: io::Error) -> io::Error {
        io::Error::new(reason.kind(), FailedWrite { destination: self.name.clone(), reason })
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.drop_old_content()?;
        self.stream().write(bytes).map_err(|reason| self.failed(reason))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush().map_err(|reason| self.failed(reason))
    }
}
