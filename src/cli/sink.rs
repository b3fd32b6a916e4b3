//! An open destination: the one writer of every answer, report and saved input.

use super::output::FailedWrite;
use super::replacement::Replacement;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

/// Holds the whole answer to OpenJudge 2698, which therefore leaves in one `write`.
const BUFFER_BYTES: usize = 64 << 10;

/// Each error of a write to it holds a [`FailedWrite`].
pub type Sink = BufWriter<Target>;

pub struct Target {
    stream: Stream,
    name: String,
    pub is_empty: bool,
}

enum Stream {
    Standard(StdoutLock<'static>),
    /// Or a pipe. It has no content to lose.
    Device(File),
    File(Replacement),
}

pub fn standard() -> Sink {
    sink(Stream::Standard(io::stdout().lock()), "standard output".into())
}

/// Past a limit on the size of files, a write is then an error and not the end of the process.
#[cfg(unix)]
fn outlive_the_size_limit() {
    use std::sync::{Once, atomic::AtomicBool};
    static ONCE: Once = Once::new();
    static WAS_RAISED: AtomicBool = AtomicBool::new(false);
    ONCE.call_once(|| {
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &WAS_RAISED)
            .expect("this signal may be caught");
    });
}

pub fn file(path: &Path, name: String) -> io::Result<Sink> {
    #[cfg(unix)]
    outlive_the_size_limit();
    let stream = match File::options().write(true).open(path) {
        Ok(file) if path.is_file() => Stream::File(Replacement::of(path, Some(file))?),
        Ok(device) => Stream::Device(device),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Stream::File(Replacement::of(path, None)?)
        }
        Err(error) => return Err(error),
    };
    Ok(sink(stream, name))
}

fn sink(stream: Stream, name: String) -> Sink {
    BufWriter::with_capacity(BUFFER_BYTES, Target { stream, name, is_empty: true })
}

impl Target {
    /// Until this, a file is as it was.
    pub fn commit(self) -> io::Result<()> {
        let Stream::File(replacement) = self.stream else { return Ok(()) };
        replacement.commit().map_err(|reason| failed(&self.name, reason))
    }

    fn stream(&mut self) -> &mut dyn Write {
        match &mut self.stream {
            Stream::Standard(out) => out,
            Stream::Device(device) => device,
            Stream::File(replacement) => replacement.content(),
        }
    }
}

fn failed(name: &str, reason: io::Error) -> io::Error {
    io::Error::new(reason.kind(), FailedWrite { destination: name.into(), reason })
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_empty &= bytes.is_empty();
        self.stream().write(bytes).map_err(|reason| failed(&self.name, reason))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush().map_err(|reason| failed(&self.name, reason))
    }
}
