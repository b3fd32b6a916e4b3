//! Finds the compiler or interpreter that the user has for a language.

use super::process::{Invocation, Limits, Workshop};
use crate::program::source::Language;
use crate::text::quote;
use anyhow::{Context, Result, bail};
use std::env;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

const PROBE_LIMITS: Limits = Limits::of_time(Duration::from_secs(20));

/// Fails in Python 2, and in the stub that Windows has in place of Python.
const PYTHON_PROBE: &str = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";

pub struct Tool {
    pub command: Invocation,
    /// What an empty program takes of memory, if that is much.
    pub baseline: u64,
}

/// The variable that chooses a tool, its usual names, and what to install.
fn lore(language: Language) -> (Option<&'static str>, &'static [&'static str], &'static str) {
    match language {
        Language::C => (Some("CC"), &["cc", "gcc", "clang"], "GCC (on Windows, MinGW-w64)"),
        Language::Cpp => (Some("CXX"), &["c++", "g++", "clang++"], "G++ (on Windows, MinGW-w64)"),
        Language::Python => (Some("PYTHON"), &["python3", "py", "python"], "Python 3"),
        Language::Java => (None, &["javac"], "a JDK"),
        Language::Rust => (None, &["rustc"], "Rust"),
    }
}

pub fn find(language: Language, workshop: &Workshop) -> Result<Tool> {
    let (variable, names, package) = lore(language);
    let value = variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
    if let Some(variable) = variable.filter(|_| !value.trim().is_empty()) {
        let command = chosen(value.trim()).with_context(|| {
            format!(
                "{variable} is {}, which is no program: install {package}, or correct {variable}",
                quote(&value)
            )
        })?;
        if language != Language::Python {
            return Ok(Tool { command, baseline: 0 });
        }
        let empty = workshop.run_tool(
            &command.clone().with(["-c", "pass"]),
            PROBE_LIMITS,
            "starting Python",
        )?;
        if !empty.ending.is_success() {
            bail!(
                "{variable} is {}, which does not run Python: install {package}, or correct {variable}",
                quote(&value)
            );
        }
        return Ok(Tool { command, baseline: empty.peak });
    }
    for path in names.iter().flat_map(which::which_all).flatten() {
        let command = Invocation::default().with([path::absolute(path)?]);
        if language != Language::Python {
            return Ok(Tool { command, baseline: 0 });
        } else if let Some(python) = python_behind(command, workshop)? {
            return Ok(python);
        }
    }
    let remedy = variable.map_or("put it on PATH".into(), |name| format!("set {name} to its path"));
    let (extension, names) = (language.extension(), names.join(" or "));
    bail!(
        "a .{extension} file needs {names}, and none that works is on PATH: install {package}, or {remedy}"
    )
}

/// The real interpreter, if `launcher` starts one. A launcher can take longer than the program.
fn python_behind(launcher: Invocation, workshop: &Workshop) -> Result<Option<Tool>> {
    let probe = launcher.clone().with(["-c", PYTHON_PROBE]).setting("PYTHONUTF8", "1");
    let run = match workshop.run_tool(&probe, PROBE_LIMITS, "starting Python") {
        Err(error) if error.is::<super::Interrupted>() => return Err(error),
        Ok(run) if run.ending.is_success() => run,
        _ => return Ok(None),
    };
    let real = Path::new(run.output.content.trim());
    let command = if real.is_file() { Invocation::default().with([real]) } else { launcher };
    Ok(Some(Tool { command, baseline: run.peak }))
}

/// A variable's value as a command. Its path may hold spaces, with or without quotes around it,
/// so the longest beginning that names a program is the path, and the rest are flags.
fn chosen(value: &str) -> Option<Invocation> {
    let ends = value.match_indices(' ').map(|(at, _)| at).chain([value.len()]);
    ends.rev().find_map(|end| {
        let path = which::which(value[..end].trim_matches(['"', '\''])).ok()?;
        let path = path::absolute(path).ok()?;
        let command = Invocation::default().with([&path]).with(value[end..].split_whitespace());
        Some(command.setting("PATH", search_path_with(path.parent()?)?))
    })
}

/// A compiler finds its libraries and its helpers through `PATH`, and so does what it builds.
fn search_path_with(folder: &Path) -> Option<std::ffi::OsString> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    // On Windows, another compiler's libraries of the same names must not come first.
    folders.insert(if cfg!(windows) { 0 } else { folders.len() }, folder.into());
    env::join_paths(folders).ok()
}
