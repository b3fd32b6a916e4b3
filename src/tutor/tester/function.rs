//! What is particular to a function that a driver calls.

use crate::judge::catalogue::leetcode;
use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::{Checker, Problem, Task};
use crate::program::build::{Driver, Program};
use crate::program::source::Source;
use anyhow::{Result, bail};

/// For a driver that has found no method of the right name and type to call.
pub fn what_is_due(program: &Program, messages: &str) -> Option<String> {
    let driver = program.compiled.as_ref()?.unit.driver.as_ref()?;
    messages.contains(&format!("{} cannot call", Driver::NAME)).then(|| driver.what_is_due.clone())
}

/// LeetCode builds C and C++ with the address sanitizer, which ends the run at a bad access.
pub fn stop_at_bad_access(report: &mut Report) {
    if report.has(Kind::Bounds) && report.verdict != Verdict::RuntimeError {
        let mut stopped = Report::new(Verdict::RuntimeError);
        stopped.add(report.causes.drain(..).filter(|cause| cause.kind == Kind::Bounds));
        stopped
            .remarks
            .push("the judge builds with the address sanitizer, which stops there".into());
        *report = Report { input: report.input.take(), passed: report.passed, ..stopped };
    }
    for cause in report.causes.iter_mut().filter(|cause| cause.kind == Kind::Bounds) {
        cause.advice = None;
    }
}

/// Points a rejected `class Solution` with no `main` to the problems that it was written for.
pub fn point_to_leetcode(problem: &Problem, source: &Source, report: &mut Report) -> Result<()> {
    let code = source.code();
    let has_class = code.has("class Solution") || code.has("impl Solution");
    let is_named = ["solveNQueens", "totalNQueens", "solve_n_queens", "total_n_queens"]
        .iter()
        .any(|name| code.has(name));
    let has_main = code.has("main (") || code.has("__name__");
    let has_not_run = matches!(report.verdict, Verdict::CompileError | Verdict::RuntimeError)
        || report.has(Kind::Empty);
    if !has_not_run || !(has_class || is_named) || has_main && !is_named {
        return Ok(());
    }
    let [boards, count] = [leetcode::BOARDS.id, leetcode::COUNT.id];
    let pointer = format!(
        "this looks like a function for LeetCode: test it as {boards} (every board) or {count} (the count)"
    );
    if problem.checker == Checker::Homework(Task::Any) && !has_main {
        bail!(pointer);
    }
    report.remarks.push(pointer);
    Ok(())
}
