//! Judges the counts that a homework program prints.

use super::MOST_COUNTED;
use super::page::Page;
use crate::board::Board;
use crate::engine::count::{self, Counter};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::{Report, variations};
use crate::judge::problem::{Task, mistake};
use crate::text::placements::totals::{Figure, Role};
use anyhow::{Context, Result, ensure};

fn right_count(size: usize, is_unique: bool) -> Result<u128> {
    ensure!(
        size <= MOST_COUNTED,
        "a count is judged up to N={MOST_COUNTED}, and this one is for N={size}"
    );
    if is_unique { Counter::QUIET.unique(size) } else { count::solutions(&Board::empty(size)) }
}

pub fn wrong(figure: Figure, size: usize, right: u128) -> Cause {
    let Figure { line, value, .. } = figure;
    Cause::new(
        Kind::Total,
        format!("line {line} gives {value}, and the number of solutions for N={size} is {right}"),
    )
}

/// Whether the figures are the answer, and not the end of one that could not be read.
pub fn is_all_there_is(page: &Page) -> bool {
    let lines = page.text.iter().map(|strip| strip.text);
    let without_numbers = lines.clone().filter(|line| !line.contains(|c: char| c.is_ascii_digit()));
    if without_numbers.count() >= 12 || lines.clone().any(|line| line.len() >= 300) {
        return false;
    }
    // A long text may still be a log, in words or in single numbers.
    let is_logged =
        |line: &str| line.contains(char::is_alphabetic) || line.trim().parse::<u64>().is_ok();
    page.text.len() < 20 || lines.rev().skip(4).take(8).all(is_logged)
}

/// For the task of counting. `given` is N, unless it is to be read from the output.
pub fn judge_count(
    page: &Page,
    task: Task,
    given: Option<usize>,
    report: &mut Report,
) -> Result<()> {
    let (table, counts) = (page.table(), page.counts());
    if page.placements.is_empty() && !table.is_empty() {
        for (size, figures) in table.into_iter().filter(|&(size, _)| size > 0) {
            judge_one(&figures, size, task, report)?;
        }
        return Ok(());
    }
    let size = given.or(page.size()).or(page.stated_size());
    // N may only be an echo of the input.
    if counts.iter().all(|figure| figure.role != Role::Total && Some(figure.value as usize) == size)
    {
        report.is_unreadable = page.placements.is_empty() && !page.is_short();
        report.add([Cause::new(Kind::Missing, "the output has no count in it")]);
        return Ok(());
    }
    judge_one(
        &counts,
        size.context("the output does not show N: name a file that holds it with --input")?,
        task,
        report,
    )
}

fn judge_one(figures: &[Figure], size: usize, task: Task, report: &mut Report) -> Result<()> {
    let right = right_count(size, task == Task::CountUnique)?;
    if figures.iter().any(|figure| u128::from(figure.value) == right) {
        return Ok(());
    }
    let figure = figures.iter().find(|figure| figure.value as usize != size).unwrap_or(&figures[0]);
    let value = u128::from(figure.value);
    if size >= 8 && value == right_count(size, true)? {
        report.remarks.push(format!(
            "{value} is the number of unique solutions for N={size}, of {right} in all"
        ));
        return Ok(());
    }
    report.add([wrong(*figure, size, right)]);
    let fits = |mistake: &mistake::Mistake| {
        value >= 10 && mistake.count(size, &[]).is_ok_and(|count| count == value)
    };
    report.add(variations::cause(&Vec::from_iter(
        mistake::OF_EMPTY_BOARDS.iter().copied().filter(fits),
    )));
    Ok(())
}

/// The fault of a total that is printed beside `shown` placements.
pub fn beside_boards(page: &Page, size: usize, task: Task, shown: usize) -> Result<Option<Cause>> {
    let counts = page.counts();
    if counts.is_empty() || size > MOST_COUNTED {
        return Ok(None);
    }
    let (all, unique) = (right_count(size, false)?, right_count(size, true)?);
    let may_count_the_shown =
        matches!(task, Task::One | Task::Unique) || (shown as u128 == unique && shown > 1);
    let is_right = |value: u128| value == all || (may_count_the_shown && value == shown as u128);
    if counts.iter().any(|figure| is_right(figure.value.into())) {
        return Ok(None);
    }
    // In words that we do not know, only a number near that of the boards is surely their total.
    let is_near = |value: u64| value.abs_diff(shown as u64) <= 1 && value != size as u64;
    let is_total = |figure: &Figure| {
        figure.role == Role::Total || (task != Task::One && is_near(figure.value))
    };
    Ok(counts.into_iter().find(is_total).map(|figure| wrong(figure, size, all)))
}
