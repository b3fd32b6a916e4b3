//! Marks many programs on all cores, and hands the marks over in the order given.

mod layout;

pub use layout::{Student, students};

use super::tester::{self, Request};
use crate::engine::progress::QUIET;
use crate::judge::check::{Report, Verdict};
use crate::program::run::tolerate;
use crate::program::subject::Subject;
use crate::text::wording::{counted, ranges};
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

pub struct Mark {
    /// Or why there is none.
    pub report: Result<Report, String>,
    /// The file that is started, if one was found.
    pub file: String,
    /// The sizes or the cases that it passed, and the task of homework.
    pub passed: String,
    pub task: &'static str,
}

impl Mark {
    pub fn verdict(&self) -> &'static str {
        self.report.as_ref().map_or(Verdict::NONE, |report| report.verdict.name())
    }

    pub fn whole_report(&self) -> String {
        match &self.report {
            Ok(report) => report.to_string(),
            Err(reason) => format!("{}\n{reason}\n", Verdict::NONE),
        }
    }

    /// Or what else there is to say.
    pub fn first_cause(&self) -> String {
        let report = match &self.report {
            Ok(report) => report,
            Err(reason) => return reason.clone(),
        };
        let cause =
            report.causes.first().map(|cause| format!("{}: {}", cause.kind.word(), cause.sentence));
        let doubt = report.doubts.first().map(|doubt| format!("doubt: {doubt}"));
        let remark = report
            .watched
            .first()
            .or(report.remarks.first())
            .filter(|_| report.verdict != Verdict::Accepted);
        cause.or(doubt).or(remark.map(|remark| remark.trim().into())).unwrap_or_default()
    }
}

/// Opens each of `count` programs by its place, and gives that place and its mark to `take`.
pub fn mark(
    request: Request,
    count: usize,
    open: impl Fn(usize) -> Result<Subject> + Sync,
    mut take: impl FnMut(usize, Mark) -> Result<()>,
) -> Result<()> {
    let (request, next) = (Request { progress: QUIET, ..request }, AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..count.min(rayon::current_num_threads()) {
            let (sender, open, next) = (sender.clone(), &open, &next);
            scope.spawn(move || {
                let mut places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&at| at < count);
                let _ = places.try_for_each(|at| {
                    sender.send((at, mark_one(request, open(at)))).map_err(drop)
                });
            });
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (at, mark) in receiver {
            early.insert(at, mark?);
            while let Some(mark) = early.remove(&due) {
                take(due, mark)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// Trouble with one program does not stop the rest.
fn mark_one(request: Request, subject: Result<Subject>) -> Result<Mark> {
    let file = subject.as_ref().map(Subject::name).unwrap_or_default();
    let tested = tolerate(subject.and_then(|subject| tester::test_and_keep(request, &subject)))?;
    let (report, tester) = match tested {
        Ok(tested) => tested,
        Err(error) => {
            return Ok(Mark {
                report: Err(format!("{error:#}")),
                file,
                passed: String::new(),
                task: "",
            });
        }
    };
    let (passed, task) = match tester.as_ref().map(|tester| &tester.course) {
        Some(course) if course.manner.is_homework() => {
            let mut sizes = Vec::from_iter(
                course.tests[..report.passed]
                    .iter()
                    .filter_map(|test| test.input.trim().parse().ok()),
            );
            sizes.sort();
            let task = course.problem.id.strip_prefix("homework-").unwrap_or_default();
            (
                if sizes.is_empty() {
                    "none".into()
                } else {
                    format!("N={}", ranges(&sizes).join(","))
                },
                task,
            )
        }
        Some(course) => {
            (format!("{} of {}", report.passed, counted(course.tests.len(), "case")), "")
        }
        None => ("none".into(), ""),
    };
    Ok(Mark { report: Ok(report), file, passed, task })
}

/// A few lines for the teacher.
pub fn summary(marks: &[Mark]) -> Vec<String> {
    let commonest = |words: Vec<String>| {
        let mut counts = BTreeMap::new();
        words.into_iter().for_each(|word| *counts.entry(word).or_insert(0) += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Vec::from_iter(counts.into_iter().take(5).map(|(word, count)| format!("{word} ({count})")))
    };
    let (passed, others): (Vec<_>, Vec<_>) =
        marks.iter().map(Mark::verdict).partition(|&verdict| verdict == Verdict::Accepted.name());
    let causes = marks.iter().flat_map(|mark| &mark.report).flat_map(|report| &report.causes);
    let tasks = commonest(
        marks.iter().filter(|mark| !mark.task.is_empty()).map(|mark| mark.task.into()).collect(),
    );

    let mut lines = vec![format!("{} of {} passed", passed.len(), counted(marks.len(), "student"))];
    for (heading, words) in [
        ("the others", commonest(others.into_iter().map(String::from).collect())),
        ("the commonest causes", commonest(causes.map(|cause| cause.kind.word()).collect())),
    ] {
        lines.extend((!words.is_empty()).then(|| format!("{heading}: {}", words.join(", "))));
    }
    if tasks.len() > 1 {
        lines.push(format!(
            "warning: they were judged by different tasks: {}; to hold all to one, name homework-all, homework-one or homework-count",
            tasks.join(", ")
        ));
    }
    lines
}
