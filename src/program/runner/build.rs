//! Turns the user's file into a program, built as its judge would build it.

use super::compiler::{BUILD_LIMITS, Compiler};
use super::messages::{self, Diagnostic};
use super::process::{Invocation, Limits, Run, Workshop};
use super::program::{Compiled, Program};
use super::unit::Unit;
use super::{Ending, sanitized};
use crate::engine::progress::Progress;
use crate::judge::problem::Problem;
use crate::program::source::{Language, Source};
use crate::text::wording::named;
use crate::text::{LIMIT_BYTES, printable};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::thread;

/// The warnings among which `tester` looks for leads.
const C_FLAGS: &[&str] = &["-O2", "-Wall", "-Wempty-body"];

/// The standards that are tried when the judge's refuses a source, oldest first.
const OTHER_C: &[&str] = &["-std=gnu89", "-std=gnu99", "-std=gnu11", "-std=gnu2x"];
const OTHER_CPP: &[&str] = &[
    "-std=gnu++98",
    "-std=gnu++11",
    "-std=gnu++14",
    "-std=gnu++17",
    "-std=gnu++20",
    "-std=gnu++23",
];

pub enum Subject {
    Source(Source),
    Executable(PathBuf),
}

pub enum Built<'a> {
    Ready(Box<Program<'a>>),
    /// The compiler's messages that matter.
    Refused(Vec<String>),
}

pub fn open(path: &Path) -> Result<Subject> {
    let unreadable = || format!("cannot read {}", named(path));
    let is_folder = path.is_dir();
    if let Some(language) = Language::of(path).filter(|_| !is_folder) {
        let mut bytes = Vec::new();
        let file = File::open(path).with_context(unreadable)?;
        file.take(LIMIT_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(unreadable)?;
        return Ok(Subject::Source(Source::new(name_of(path), language, bytes)?));
    }
    path.metadata().with_context(unreadable)?;
    ensure!(
        !is_folder && is_executable(path),
        "cannot run {}: it is {}no language that test builds; give a {} file, or any executable",
        named(path),
        if is_folder { "a folder, and " } else { "" },
        Language::EXTENSIONS
    );
    Ok(Subject::Executable(path::absolute(path)?))
}

/// On a disk from Windows every file has the right to run, so its first bytes must agree.
fn is_executable(path: &Path) -> bool {
    let starts: [&[u8]; _] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let mut start = [0; 4];
    let _ = File::open(path).and_then(|mut file| file.read(&mut start));
    let is_batch =
        cfg!(windows) && path.extension().is_some_and(|end| end == "bat" || end == "cmd");
    let may_run =
        cfg!(windows) || path::absolute(path).is_ok_and(|path| which::which(path).is_ok());
    is_batch || (may_run && starts.iter().any(|known| start.starts_with(known)))
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn build<'a>(
    subject: &Subject,
    problem: &Problem,
    progress: Progress<'a>,
) -> Result<Built<'a>> {
    let source = match subject {
        Subject::Source(source) => source,
        Subject::Executable(path) => {
            let mut start = Invocation::default().with([path]);
            if problem.judge.defines_online_judge {
                start = start.setting("ONLINE_JUDGE", "1");
            }
            let workshop = Workshop::new(name_of(path), progress)?;
            return Ok(Built::Ready(Box::new(Program { workshop, start, compiled: None })));
        }
    };
    let workshop = Workshop::new(source.name.clone(), progress)?;
    let mut compiler = Compiler::new(source.language, problem.judge, &workshop)?;
    let unit = Unit::new(source, problem);
    unit.write(&workshop)?;

    let (mut plain, mut sanitized) = thread::scope(|scope| {
        let second = scope.spawn(|| sanitized::build(&workshop, &compiler, &unit, source));
        let plain = build_plain(&workshop, &compiler, &unit, None);
        anyhow::Ok((plain?, second.join().expect("a build does not panic")?))
    })?;
    let mut refusal = None;
    if !plain.ending.is_success() {
        let Some((standard, run)) = under_another_standard(&workshop, &compiler, &unit, &plain)?
        else {
            return Ok(Built::Refused(why_refused(&workshop, &unit, &plain)));
        };
        refusal = Diagnostic::all(&plain.messages, &unit.copy, "error").next();
        (compiler.standard, plain) = (standard, run);
        sanitized = sanitized::build(&workshop, &compiler, &unit, source)?;
    }

    let extra = problem.judge.extra(Some(source.language));
    let megabytes = problem.allowance.memory(extra).unwrap_or(Limits::MOST_MEGABYTES);
    let start = unit.start(&workshop, &compiler, &plain_product(compiler.standard), megabytes);
    let warnings = Diagnostic::all(&plain.messages, &unit.copy, "warning").collect();
    let compiled =
        Compiled { source: source.clone(), compiler, unit, sanitized, warnings, refusal };
    Ok(Built::Ready(Box::new(Program { workshop, start, compiled: Some(compiled) })))
}

fn plain_product(standard: &str) -> String {
    format!("plain{}", standard.replace(|c: char| !c.is_alphanumeric(), ""))
}

fn build_plain(
    workshop: &Workshop,
    compiler: &Compiler,
    unit: &Unit,
    standard: Option<&str>,
) -> Result<Run> {
    let flags = match compiler.language {
        Language::C | Language::Cpp => [C_FLAGS, standard.as_slice()].concat(),
        Language::Rust => vec!["-O"],
        Language::Java | Language::Python => Vec::new(),
    };
    let product = plain_product(standard.unwrap_or(compiler.standard));
    compiler.compile(workshop, &unit.to_compile, &flags, &product)
}

/// The nearest standard that takes a source which the judge's has refused: a newer one first.
fn under_another_standard(
    workshop: &Workshop,
    compiler: &Compiler,
    unit: &Unit,
    refused: &Run,
) -> Result<Option<(&'static str, Run)>> {
    let is_source_error = Diagnostic::all(&refused.messages, &unit.copy, "error").next().is_some();
    let all = match compiler.language {
        Language::C => OTHER_C,
        Language::Cpp if is_source_error => OTHER_CPP,
        _ => return Ok(None),
    };
    let year = |flag: &str| flag[flag.len() - 2..].to_owned();
    let own = all.iter().position(|flag| year(flag) == year(compiler.standard));
    let (older, newer) = own.map_or((&all[..0], &all[1..]), |at| (&all[..at], &all[at + 1..]));
    let mut others = newer.to_vec();
    // C++98 would take a narrowing, but that is a bug in the source and no matter of dialect.
    if !refused.messages.lines().any(|line| line.contains("error") && line.contains("narrow")) {
        others.extend(older.iter().rev());
    }
    let attempt =
        |&standard: &&'static str| match build_plain(workshop, compiler, unit, Some(standard)) {
            Ok(run) if !run.ending.is_success() => None,
            built => Some(built.map(|run| (standard, run))),
        };
    others.par_iter().find_map_first(attempt).transpose()
}

fn why_refused(workshop: &Workshop, unit: &Unit, run: &Run) -> Vec<String> {
    match run.ending {
        Ending::Exited(_) => messages::of_compiler(workshop, unit, &run.messages),
        Ending::OutOfMemory | Ending::Flooded => vec!["the compiler ran out of room".into()],
        _ => vec![format!("the compiler had not ended after {:?}", BUILD_LIMITS.time)],
    }
}
