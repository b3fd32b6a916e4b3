//! The messages of compilers and of crashes. They are shown with the user's name for the file,
//! and never with a line of a driver.

use super::process::Workshop;
use super::unit::Unit;
use crate::judge::problem::Function;
use crate::text::printable;

/// The most lines that a report shows.
const MOST_LINES: usize = 8;

/// Where the report of a crash starts: in Java, in Rust and in C++. Python's comes last.
const CRASH_MARKS: &[&str] = &["Exception in thread", "panicked at", "terminate called"];

/// Where the reason of a failed build starts. A linker's own last line says nothing.
const BUILD_MARKS: &[&str] = &[
    "error:",
    "error[",
    "undefined reference",
    "multiple definition",
    "relocation",
    "Undefined symbols",
];

/// A warning or an error of GCC or Clang, about a line of the user's file.
pub struct Diagnostic {
    pub line: usize,
    pub text: String,
}

impl Diagnostic {
    /// Those of one `severity` that concern `file`.
    pub fn all(messages: &str, file: &str, severity: &str) -> impl Iterator<Item = Self> {
        let mark = format!("{severity}: ");
        messages.lines().filter_map(move |line| {
            let (place, text) = line.split_once(&mark)?;
            let numbers = place.trim_start_matches("./").strip_prefix(file)?.strip_prefix(':')?;
            let text = printable(text).replace(['‘', '’'], "'");
            Some(Self { line: numbers.split(':').next()?.parse().ok()?, text })
        })
    }
}

pub fn of_compiler(workshop: &Workshop, unit: &Unit, messages: &str) -> Vec<String> {
    let lines = Vec::from_iter(messages.lines().filter(|line| !line.trim().is_empty()));
    let is_reason = |line: &&str| {
        let is_summary = line.contains("ld returned") || line.contains("linker command failed");
        !is_summary && BUILD_MARKS.iter().any(|mark| line.contains(mark))
    };
    let start = lines.iter().position(is_reason).unwrap_or(lines.len().saturating_sub(MOST_LINES));
    let mut lines = &lines[start..];
    if let Some(function) = unit.function {
        // `rustc` gives the place on the line after the error.
        let in_driver = lines.iter().position(|line| line.contains(Function::DRIVER));
        let is_about_call = in_driver
            .is_some_and(|at| at == 0 || lines[at].contains("-->") && at == 1)
            || lines.first().is_some_and(|line| {
                line.contains(&format!("undefined reference to `{}", function.name))
            });
        if is_about_call {
            return vec![function.what_is_due(unit.language)];
        }
        lines = &lines[..in_driver.unwrap_or(lines.len())];
    }
    shown(workshop, Some(unit), lines)
}

pub fn of_program(workshop: &Workshop, unit: Option<&Unit>, messages: &str) -> Vec<String> {
    let is_wanted = |line: &&str| !line.trim().is_empty() && !line.contains(Function::DRIVER);
    let lines = Vec::from_iter(messages.lines().filter(is_wanted));
    let marked = lines.iter().position(|line| CRASH_MARKS.iter().any(|mark| line.contains(mark)));
    shown(workshop, unit, &lines[marked.unwrap_or(lines.len().saturating_sub(MOST_LINES))..])
}

fn shown(workshop: &Workshop, unit: Option<&Unit>, lines: &[&str]) -> Vec<String> {
    let folder = workshop.path("");
    let show = |line: &&str| {
        let mut line = line.replace(&*folder.to_string_lossy(), "").replace('\t', "    ");
        if let Some(unit) = unit {
            line = line.replace(&unit.copy, &workshop.name).replace(Function::JAVA_IMPORTS, "");
        }
        String::from_iter("  ".chars().chain(printable(&line).chars().take(160)))
    };
    lines.iter().take(MOST_LINES).map(show).collect()
}
