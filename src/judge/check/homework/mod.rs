//! The checker for homework, which has no format. Prompts, headers, symbols, order, the base and a
//! transposed board are never faults: only what the output says about queens is judged.

mod boards;
mod margins;
mod page;
mod tiny;
mod total;

use super::{Origin, Report, Trial, Verdict, diagnosis};
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::Task;
use crate::text::placements::totals::Role;
use crate::text::placements::{self, LEAST_SIZE, Placement};
use anyhow::{Result, ensure};
use page::Page;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The largest sizes whose solutions are listed, and counted, to judge an output.
pub const MOST_LISTED: usize = 14;
pub const MOST_COUNTED: usize = 18;

pub const UNREADABLE: &str = "the output holds no answer that can be read. These forms can: a board drawn \
    with any two symbols, a list of rows such as 2 4 1 3, pairs such as (1,2), chess squares such as a2, \
    a sentence with numbers for each queen, and a count";

/// What one output shows of the program that printed it.
pub struct Look {
    /// `None` if it has no answer.
    pub task: Option<Task>,
    /// The size of its placements, or else the size that it states.
    pub size: Option<usize>,
    pub has_placements: bool,
    pub has_several_sizes: bool,
    pub counts: Vec<u64>,
    pub form: String,
    /// The same for two outputs with the same placements and counts, whatever their timings.
    pub fingerprint: u64,
}

impl Look {
    pub fn states(&self, count: u128) -> bool {
        self.counts.iter().any(|&printed| u128::from(printed) == count)
    }
}

pub fn look(output: &str) -> Result<Look> {
    let output = placements::without_colour(output);
    let page = Page::read(&output);
    let counts = Vec::from_iter(page.counts().iter().map(|figure| figure.value));
    let mut hasher = DefaultHasher::new();
    counts.hash(&mut hasher);
    page.placements.iter().for_each(|placement| placement.marks.hash(&mut hasher));
    Ok(Look {
        task: guess(&page)?,
        size: page.size().or(page.stated_size()),
        has_placements: !page.placements.is_empty(),
        has_several_sizes: by_size(&page).len() > 1
            || (page.placements.is_empty() && !page.table().is_empty()),
        counts,
        form: page.form(),
        fingerprint: hasher.finish(),
    })
}

fn guess(page: &Page) -> Result<Option<Task>> {
    let Some(size) = page.size() else {
        let is_count =
            !page.table().is_empty() || (!page.counts().is_empty() && total::is_all_there_is(page));
        return Ok(is_count.then_some(Task::Count));
    };
    let groups = by_size(page);
    let shown = boards::without_steps(groups.last().map_or(&[], |group| group), size);
    // Only a printed total tells one solution from all, with most of them lost.
    let has_total =
        groups.len() == 1 && page.counts().first().is_some_and(|figure| figure.role == Role::Total);
    Ok(Some(if boards::are_one_of_each_class(&shown, size)? {
        Task::Unique
    } else if has_total || !boards::lead_to_one(&shown) {
        Task::All
    } else {
        Task::One
    }))
}

/// The placements of each size, if the program goes through several sizes; or else all of them.
fn by_size<'p, 'a>(page: &'p Page<'a>) -> Vec<&'p [Placement<'a>]> {
    let groups = Vec::from_iter(page.placements.chunk_by(|one, next| one.size == next.size));
    let are_rising = groups.is_sorted_by(|one, next| one[0].size < next[0].size);
    let large = Vec::from_iter(groups.into_iter().filter(|group| group[0].size >= LEAST_SIZE));
    let solved = large.iter().filter(|group| group.iter().any(Placement::is_solution)).count();
    // A list that grows by one queen at a time is the search at work.
    let grows =
        |pair: &[&[Placement]]| pair[1][0].marks.starts_with(&pair[0][pair[0].len() - 1].marks);
    if are_rising && solved > 1 && !large.windows(2).all(grows) {
        large
    } else {
        vec![&page.placements]
    }
}

/// `trial` has no case if N is to be read from the output.
pub fn judge(trial: &Trial, task: Task) -> Result<Report> {
    let output = placements::without_colour(&trial.output.content);
    let page = Page::read(&output);
    let given = trial.input.cases.first().and_then(|(_, case)| case.size());
    let task = if task == Task::Any { guess(&page)?.unwrap_or(Task::All) } else { task };

    let mut report = Report::new(Verdict::Accepted);
    match given {
        Some(size) if size < LEAST_SIZE => {
            report.add(tiny::fault(&page, &output, task, size, trial.origin))
        }
        _ if output.trim().is_empty() => report.add([diagnosis::nothing_printed()]),
        _ if task.is_count() => total::judge_count(&page, task, given, &mut report)?,
        _ if page.placements.is_empty() => {
            report.is_unreadable =
                !page.is_short() && page.counts().first().is_none_or(|count| count.value != 0);
            let advice = "if the search finds none, check the test for attacks, and that each mark is undone";
            report.add([
                Cause::new(Kind::Missing, "the output has no solution in it").advising(advice)
            ]);
        }
        _ => judge_placements(&page, task, given, &mut report)?,
    }
    if !report.causes.is_empty() {
        report.verdict = Verdict::WrongAnswer;
    }
    if trial.origin == Origin::Saved {
        let size = match given.or(page.size()).or(page.stated_size()) {
            Some(size) if given.is_some() => format!("N={size} from the input"),
            Some(size) => format!("N={size} from the output"),
            None => "N from the output".into(),
        };
        report.reading = Some(format!("{task}; {size}; {}", page.form()));
    }
    Ok(report)
}

fn judge_placements(
    page: &Page,
    task: Task,
    given: Option<usize>,
    report: &mut Report,
) -> Result<()> {
    let groups = by_size(page);
    if let [all] = groups[..] {
        let size = given.or(page.size()).expect("there are placements");
        let shown = boards::judge(all, size, task, report)?;
        if page.is_read_whole {
            report.add(total::beside_boards(page, size, task, shown)?);
        }
    } else {
        for group in groups {
            boards::judge(group, group[0].size, task, report)?;
        }
    }
    let is_faulty = report.has(Kind::Duplicate) || report.has(Kind::Attack);
    ensure!(page.is_read_whole || is_faulty, "the output is too long to be judged as homework");
    Ok(())
}
