//! Opens what the user names as a program.

use super::language;
use super::source::{File, Source};
use crate::text::wording::named;
use crate::text::{LIMIT_BYTES, printable};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::Read;
use std::path::{self, Path, PathBuf};

pub enum Subject {
    Source(Source),
    Executable(PathBuf),
}

impl Subject {
    pub fn open(path: &Path) -> Result<Self> {
        let unreadable = || format!("cannot read {}", named(path));
        let is_folder = path.is_dir();
        if let Some(language) = language::of(path).filter(|_| !is_folder) {
            let mut bytes = Vec::new();
            let file = fs::File::open(path).with_context(unreadable)?;
            file.take(LIMIT_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(unreadable)?;
            let file = File::new(file_name(path), bytes)?;
            return Ok(Self::Source(Source::new(language, vec![file])));
        }
        path.metadata().with_context(unreadable)?;
        ensure!(
            !is_folder && is_executable(path),
            "cannot run {}: it is {}no language that test builds; give a {} file, or any executable",
            named(path),
            if is_folder { "a folder, and " } else { "" },
            language::extensions()
        );
        Ok(Self::Executable(path::absolute(path)?))
    }

    /// Fit to print.
    pub fn name(&self) -> String {
        match self {
            Self::Source(source) => source.name(),
            Self::Executable(path) => printable(&file_name(path)),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Executable(_) => None,
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// On a disk from Windows every file has the right to run, so its first bytes must agree.
fn is_executable(path: &Path) -> bool {
    let starts: [&[u8]; _] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let mut start = [0; 4];
    let _ = fs::File::open(path).and_then(|mut file| file.read(&mut start));
    let is_batch =
        cfg!(windows) && path.extension().is_some_and(|end| end == "bat" || end == "cmd");
    let may_run =
        cfg!(windows) || path::absolute(path).is_ok_and(|path| which::which(path).is_ok());
    is_batch || (may_run && starts.iter().any(|known| start.starts_with(known)))
}
