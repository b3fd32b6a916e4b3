//! Turns the user's file into commands that run it.

use super::java;
use super::language::{Language, language_of};
use super::process::{Ending, Run, Workshop};
use crate::text::{Text, printable};
use anyhow::{Context, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;
use std::{fs, thread};

const BUILD_LIMIT: Duration = Duration::from_secs(60);

/// The most lines of a compiler's or a program's messages that a report shows.
const MOST_MESSAGES: usize = 8;

pub struct Program {
    pub workshop: Workshop,
    pub command: Vec<OsString>,
    pub sanitized: Sanitized,
    /// The name and the text of the copy that was built; empty for an executable.
    pub source_name: String,
    pub source: String,
}

pub enum Sanitized {
    NotForThisLanguage,
    NotInstalled,
    Command(Vec<OsString>),
}

pub enum Built {
    Ready(Program),
    /// The compiler's messages that matter.
    Refused(Vec<String>),
}

pub fn build(path: &Path) -> Result<Built> {
    let path = &path::absolute(path)?;
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut program = Program {
        workshop: Workshop::new(name)?,
        command: vec![path.into()],
        sanitized: Sanitized::NotForThisLanguage,
        source_name: String::new(),
        source: String::new(),
    };
    let Some(language) = language_of(path) else {
        return Ok(Built::Ready(program));
    };

    // The copy has a harmless name, and is UTF-8 however the original was saved.
    program.source = Text::read_from(
        fs::File::open(path).with_context(|| format!("cannot read {path:?}"))?,
        format!("{path:?}"),
    )?
    .content;
    let names = match language.extensions {
        ["java"] => java::names(&program.source),
        _ => java::Names { file: "main".into(), class: String::new() },
    };
    program.source_name = format!("{}.{}", names.file, language.extensions[0]);
    fs::write(program.workshop.folder.path().join(&program.source_name), &program.source)?;

    let words = |template, executable| program.words(template, executable, &names.class);
    let compile = |template, executable| -> Result<Run> {
        let command = with_chosen_compiler(words(template, executable), language)?;
        let run = program.workshop.run(&command, "", BUILD_LIMIT, "building");
        run.with_context(|| format!("a .{} file needs {:?}", language.extensions[0], command[0]))
    };
    let (plain, sanitized) = thread::scope(|scope| {
        let second =
            language.sanitize.map(|template| scope.spawn(move || compile(template, "sanitized")));
        (
            compile(language.build, "plain"),
            second.map(|build| build.join().expect("a build does not panic")),
        )
    });
    let plain = plain?;
    if matches!(plain.ending, Ending::TimedOut) {
        return Ok(Built::Refused(vec![format!(
            "the compiler had not ended after {BUILD_LIMIT:?}"
        )]));
    } else if !plain.ending.is_success() {
        return Ok(Built::Refused(
            program.excerpt(&plain.messages, &["error", "undefined reference"]),
        ));
    }
    let sanitized = match sanitized.transpose()? {
        None => Sanitized::NotForThisLanguage,
        Some(build) if build.ending.is_success() => {
            Sanitized::Command(words(language.run, "sanitized"))
        }
        Some(_) => Sanitized::NotInstalled,
    };
    Ok(Built::Ready(Program { command: words(language.run, "plain"), sanitized, ..program }))
}

/// `command`, with the words of `CC` or `CXX` in place of the usual compiler, if that is set.
fn with_chosen_compiler(mut command: Vec<OsString>, language: &Language) -> Result<Vec<OsString>> {
    let chosen = language.variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
    let words = if Path::new(&chosen).is_file() {
        vec![&*chosen]
    } else {
        chosen.split_whitespace().collect()
    };
    if let Some((compiler, flags)) = words.split_first() {
        // The command runs in another folder.
        let is_path = compiler.contains(path::is_separator);
        let compiler =
            if is_path { path::absolute(compiler)?.into() } else { OsString::from(compiler) };
        command.splice(..1, [compiler].into_iter().chain(flags.iter().map(OsString::from)));
    }
    Ok(command)
}

impl Program {
    fn words(&self, template: &str, executable: &str, class: &str) -> Vec<OsString> {
        let word = |word| match word {
            "SOURCE" => OsString::from(&self.source_name),
            "PROGRAM" => {
                self.workshop.folder.path().join(format!("{executable}{EXE_SUFFIX}")).into()
            }
            "CLASS" => class.into(),
            _ => OsString::from(word),
        };
        template.split(' ').map(word).collect()
    }

    /// A few lines of `messages`: from the first that has one of `marks`, or else the last ones.
    /// They name the user's file, not the copy.
    pub fn excerpt(&self, messages: &str, marks: &[&str]) -> Vec<String> {
        let lines = Vec::from_iter(messages.lines().filter(|line| !line.trim().is_empty()));
        let marked = lines.iter().position(|line| marks.iter().any(|mark| line.contains(mark)));
        let start = marked.unwrap_or(lines.len().saturating_sub(MOST_MESSAGES));
        let folder = self.workshop.folder.path().join("");
        let show = |line: &&str| {
            let mut line = line.replace(&*folder.to_string_lossy(), "").replace('\t', "    ");
            if !self.source_name.is_empty() {
                line = line.replace(&self.source_name, &self.workshop.name);
            }
            String::from_iter("  ".chars().chain(printable(&line).chars().take(160)))
        };
        lines[start..].iter().take(MOST_MESSAGES).map(show).collect()
    }
}
