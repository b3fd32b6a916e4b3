//! Judges the placements of a homework program.

use super::MOST_LISTED;
use crate::board::solution::{first_of_class, is_first_of_class, squares, swapped};
use crate::board::{Board, Row, Square, search};
use crate::judge::cause::{Cause, Kind, picture};
use crate::judge::check::{Report, flaws, variations};
use crate::judge::problem::generate::spaced;
use crate::judge::problem::{Task, mistake};
use crate::text::placements::{Form, Placement};
use anyhow::{Result, ensure};
use std::collections::{HashMap, HashSet};

type Shown<'p, 'a> = Vec<&'p Placement<'a>>;

fn is_solution(placement: &Placement, size: usize) -> bool {
    placement.size == size && placement.is_solution()
}

fn rows_of(placement: &Placement) -> Vec<Row> {
    placement.sorted_queens().iter().map(|queen| queen.row as Row).collect()
}

/// Half-filled boards beside finished ones are the search at work, and no part of the answer.
pub fn without_steps<'p, 'a>(all: &'p [Placement<'a>], size: usize) -> Shown<'p, 'a> {
    let queens = |one: &Placement| one.marks.iter().filter(|mark| mark[1] >= one.origin[1]).count();
    let (steps, mut full): (Shown, Shown) =
        all.iter().partition(|one| queens(one) < size && one.size <= size);
    let are_growing_lists = steps.len() > full.len() && steps.iter().all(|step| step.size < size);
    let has_early_steps = are_growing_lists || steps.iter().any(|step| queens(step) + 2 <= size);
    if full.is_empty() && steps.iter().any(|step| queens(step) != queens(steps[0])) {
        return Vec::from_iter(steps.into_iter().max_by_key(|step| queens(step)));
    } else if full.is_empty() || !has_early_steps {
        return all.iter().collect();
    }
    // A search that shows a queen before testing it also shows full boards that it then rejects.
    if steps.iter().any(|step| has_two_in_a_line(step)) && full.iter().any(|one| one.is_solution())
    {
        full.retain(|one| one.is_solution());
    }
    if steps.len() > 1 {
        // The last step is the solution, which is then shown again.
        full.dedup_by(|one, before| one.marks == before.marks);
    }
    full
}

fn has_two_in_a_line(step: &Placement) -> bool {
    let (mut rows, mut columns) = (HashSet::new(), HashSet::new());
    !step.queens().all(|queen| rows.insert(queen.row) && columns.insert(queen.column))
}

/// Whether they show one answer: alone, shown twice, or at the end of a local search.
pub fn lead_to_one(shown: &Shown) -> bool {
    let Some((last, earlier)) = shown.split_last() else { return true };
    let solutions = Vec::from_iter(earlier.iter().filter(|one| one.is_solution()));
    let is_only_solution = last.is_solution()
        && solutions.len() <= 1
        && solutions.iter().all(|one| one.marks == last.marks);
    earlier.is_empty() || is_only_solution
}

/// Whether they are the unique solutions: one of each class under rotation and reflection. Where
/// there is only one class, one solution says nothing of that.
pub fn are_one_of_each_class(shown: &Shown, size: usize) -> Result<bool> {
    if shown.len() < 2 || size > MOST_LISTED || !shown.iter().all(|one| is_solution(one, size)) {
        return Ok(false);
    }
    let classes: HashSet<_> = shown.iter().map(|one| first_of_class(&rows_of(one))).collect();
    Ok(classes.len() == shown.len() && classes.len() == due(size, Task::Unique)?.len())
}

/// The solutions that must be shown, or for the unique ones the first of each class.
fn due(size: usize, task: Task) -> Result<Vec<Vec<Row>>> {
    ensure!(
        size <= MOST_LISTED,
        "all the solutions are judged up to N={MOST_LISTED}, and these have N={size}"
    );
    let mut all = search::all(&Board::empty(size));
    all.retain(|rows| task != Task::Unique || is_first_of_class(rows));
    Ok(all)
}

/// Adds the faults to `report`, and returns how many placements are shown.
pub fn judge(all: &[Placement], size: usize, mut task: Task, report: &mut Report) -> Result<usize> {
    let mut shown = without_steps(all, size);
    if task == Task::One && lead_to_one(&shown) {
        shown.drain(..shown.len() - 1);
    } else if task == Task::All && are_one_of_each_class(&shown, size)? {
        task = Task::Unique;
    }

    report.add(shown.iter().find_map(|one| misshapen(one, size)));
    let mut seen = HashMap::new();
    let mut repeated = None;
    for (at, one) in shown.iter().enumerate().filter(|(_, one)| one.size == size && one.is_full()) {
        if !report.has(Kind::Attack) {
            report.add(flaws::attack(|| place(&shown, at), size, &one.sorted_queens()));
        }
        let original = *seen.entry(identity(one, task)).or_insert(at);
        // Two spoilt drawings may have the same rows, and yet differ.
        let is_told_by_rows = one.form != Form::Drawing || one.is_solution();
        if original != at && (is_told_by_rows || one.marks == shown[original].marks) {
            repeated.get_or_insert((at, original));
        }
    }
    if let Some((copy, original)) = repeated {
        let advice = if seen.len() == 1 { flaws::NO_COPY } else { "print each solution once" };
        let sentence = format!("{} repeats {}", place(&shown, copy), place(&shown, original));
        report.add([Cause::new(Kind::Duplicate, sentence).advising(advice)]);
    }

    if report.has(Kind::Attack) && size <= MOST_LISTED {
        report.add(known_mistake(&shown, size, task));
    }
    if task != Task::One && !report.has(Kind::Shape) {
        let due = due(size, task)?;
        let absent = Vec::from_iter(due.iter().filter(|rows| !seen.contains_key(*rows)));
        // A solution that something else replaced is that thing's mistake, and not also missing.
        if shown.len() < due.len() && (!report.has(Kind::Attack) || shown.len() > 1) {
            report.add(missing(&absent, due.len(), size));
        } else if task == Task::Unique && report.causes.is_empty() {
            let (count, others) = (due.len(), "the others are their rotations and reflections");
            report
                .remarks
                .push(format!("these are the {count} unique solutions for N={size}: {others}"));
        }
    }
    Ok(shown.len())
}

fn place(shown: &Shown, at: usize) -> String {
    format!("board {} (line {})", at + 1, shown[at].strip.line)
}

/// For the unique solutions, an image of an earlier one is a repetition too.
fn identity(placement: &Placement, task: Task) -> Vec<Row> {
    let rows = rows_of(placement);
    if task == Task::Unique && placement.is_solution() { first_of_class(&rows) } else { rows }
}

fn misshapen(placement: &Placement, size: usize) -> Option<Cause> {
    let (line, is_drawn) = (placement.strip.line, placement.form == Form::Drawing);
    let sentence = if let Some((strip, width)) = placement.ragged {
        format!(
            "line {} has {width} cells, where the board's first row has {}",
            strip.line, placement.size
        )
    } else if is_drawn && (placement.size != size || placement.height != size) {
        format!(
            "the board at line {line} has {} rows of {} cells, where N is {size}",
            placement.height, placement.size
        )
    } else if is_drawn && !placement.is_full() {
        return Some(flaws::wrong_number(line, size, &placement.sorted_queens()));
    } else if placement.size != size || placement.marks.len() != size {
        format!(
            "the placement at line {line} has {} queens, where N is {size}",
            placement.marks.len()
        )
    } else if !placement.is_full() {
        format!("the placement at line {line} has a queen off the {size}x{size} board")
    } else {
        return None;
    };
    Some(Cause::new(Kind::Shape, sentence))
}

fn missing(absent: &[&Vec<Row>], due: usize, size: usize) -> Option<Cause> {
    let first = Vec::from_iter(squares(absent.first()?));
    let rows = spaced(first.iter().map(|queen| queen.row + 1));
    let sentence = format!(
        "the output lacks {} of the {due} solutions for N={size}, of which the first has the rows {rows}",
        absent.len()
    );
    let advice = "check the loop bounds, and that each mark is undone";
    Some(Cause {
        picture: picture(size, &first, &[]),
        ..Cause::new(Kind::Missing, sentence).advising(advice)
    })
}

/// A mistake whose search gives just these placements, whichever way round they are read.
fn known_mistake(shown: &Shown, size: usize, task: Task) -> Option<Cause> {
    let printed: HashSet<Vec<Square>> = shown.iter().map(|one| one.sorted_queens()).collect();
    let fits = |mistake: &mistake::Mistake| {
        let Ok(found) = mistake.solutions(size) else { return false };
        if task != Task::One {
            return found.len() == printed.len() && found.iter().all(|one| printed.contains(one));
        }
        // On a small board, too many wrong searches start with the same placement.
        let Some(first) = found.first().filter(|_| size >= 6) else { return false };
        printed.contains(first) || (mistake.directions().rows && printed.contains(&swapped(first)))
    };
    variations::cause(&Vec::from_iter(mistake::OF_EMPTY_BOARDS.iter().copied().filter(fits)))
}
