//! `queens test` on several programs: all cores mark them, and the rows keep the order given.

use crate::cli::files::Destination;
use crate::cli::output::Status;
use crate::cli::progress::Indicator;
use crate::engine::progress::{News, QUIET};
use crate::program::run::tolerate;
use crate::program::subject::Subject;
use crate::text::{printable, wording::named};
use crate::tutor::tester::{self, Request};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{fs, thread};

/// The characters of a report's name. Even at four bytes each, a file system takes them.
const LONGEST_NAME: usize = 60;

pub struct Marked {
    /// The file, the verdict and the cause words, with tabs between them.
    pub row: String,
    pub status: Status,
    pub report: String,
    pub notes: Vec<String>,
}

/// Gives each program's place and mark to `take`, in order.
pub fn mark(
    request: Request,
    programs: &[PathBuf],
    indicator: &Indicator,
    mut take: impl FnMut(usize, Marked) -> Result<()>,
) -> Result<()> {
    let request = Request { progress: QUIET, ..request };
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..programs.len().min(rayon::current_num_threads()) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let at = next.fetch_add(1, Relaxed);
                    let Some(program) = programs.get(at) else { break };
                    if sender.send((at, mark_one(request, program))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (at, marked) in receiver {
            early.insert(at, marked?);
            while let Some(marked) = early.remove(&due) {
                indicator.suspend(|| take(due, marked))?;
                due += 1;
            }
            indicator.tell(News::Doing(&format!("marked {due} of {}", programs.len())));
        }
        Ok(())
    })
}

/// Trouble with one program does not stop the rest.
fn mark_one(request: Request, program: &Path) -> Result<Marked> {
    let name = cell(program);
    match tolerate(Subject::open(program).and_then(|subject| tester::test(request, &subject)))? {
        Ok(report) => {
            let words = Vec::from_iter(report.causes.iter().map(|cause| cause.kind.word()));
            Ok(Marked {
                row: format!("{name}\t{}\t{}", report.verdict.name(), words.join(",")),
                status: Status::of(&report),
                report: report.to_string(),
                notes: report.notes.iter().map(|note| format!("{name}: {note}")).collect(),
            })
        }
        Err(error) => Ok(Marked {
            row: format!("{name}\tNot Judged\t"),
            status: Status::Trouble,
            report: format!("Not Judged\n{error:#}\n"),
            notes: vec![format!("{name}: {error:#}")],
        }),
    }
}

/// A file's name, such that a spreadsheet takes it as text and not as a formula.
fn cell(program: &Path) -> String {
    let name = printable(&program.to_string_lossy());
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '"', '\'']);
    if is_formula { format!("./{name}") } else { name }
}

/// A file in `folder` for each program: `ann/main.c` gets `ann_main.c.txt`.
pub fn report_files(folder: &Path, programs: &[PathBuf]) -> Result<Vec<Destination>> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", named(folder)))?;
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for program in programs {
        let stem = flattened(program);
        let (mut name, mut number) = (format!("{stem}.txt"), 1);
        // Some file systems ignore letter case.
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}.{number}.txt");
        }
        let file = Destination::checked(folder.join(name))?;
        file.spare_programs(programs)?;
        files.push(file);
    }
    Ok(files)
}

/// The end of a path, as one name.
fn flattened(path: &Path) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let name = Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("_");
    name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME)).collect()
}
