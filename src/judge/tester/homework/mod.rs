//! Finds out how a homework program takes N and what it sets out to do, by running it.

use super::course::{Course, Offer, is_starved};
use super::{Attempt, Tester};
use crate::board::Board;
use crate::engine::count::Counter;
use crate::judge::catalogue::homework;
use crate::judge::check::homework::{Look, UNREADABLE, look};
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::{Task, Test};
use crate::judge::runner::{Ending, Limits, Run};
use crate::judge::source::Source;
use crate::judge::source::lexer::Class;
use anyhow::{Result, bail, ensure};
use std::ops::RangeInclusive;
use std::time::Duration;

const PROBED: RangeInclusive<usize> = 4..=8;

/// A run that only tests a guess about the program's input gets no longer than this.
const GLANCE: Duration = Duration::from_secs(2);

/// What is typed after N, for a program that pauses after its answer or offers to go again.
const TAILS: [(&str, usize); 3] = [("\n", 5000), ("n\n", 1), ("0\n", 1)];

const NOT_UNDERSTOOD: &str = "the program asks for something besides N, and test has only N to give, so its \
    input was not understood; run it yourself, and give its output to `queens check --problem homework`";

struct Probe {
    run: Run,
    look: Look,
}

/// Sets the tester's course to what the program does. Returns how it was read, and the runs that
/// can serve as those of the first tests.
pub fn meet(tester: &mut Tester, asked: Task) -> Result<(String, Vec<Run>)> {
    let mut offer = Offer::default();
    let mut probes = vec![first_probe(tester, &mut offer)?];
    for size in PROBED.skip(1) {
        let is_settled =
            probes.len() == 2 && probes[1].look.has_placements && !follows_offer(&probes);
        if is_settled || !has_ended(&probes[probes.len() - 1].run) {
            break;
        }
        probes.push(probe(tester, &offer, size, tester.limits().time)?);
    }

    let has_read = probes.iter().any(|probe| probe.run.has_read);
    let mut task = task_of(&probes, asked)?;
    let origin = if takes_size(tester, &probes)? {
        if has_read { "N from standard input" } else { "N from the first argument" }.into()
    } else {
        let (size, how) = fixed_size(tester.program.source(), &probes[0].look)?;
        offer.fixed = Some(size);
        if has_read && depends_on_input(tester, &offer, &probes)? {
            // It took our number for something else, such as the place of its first queen.
            ensure!(matches!(asked, Task::Any | Task::One), NOT_UNDERSTOOD);
            task = Task::One;
        }
        probes.truncate(1);
        how
    };

    let answered = probes.iter().rfind(|probe| probe.look.task.is_some());
    offer.is_legible = answered.is_some();
    let form = answered.unwrap_or(&probes[0]).look.form.clone();
    let problem = homework::of(task);
    let tests = offer.fixed.map(|size| vec![Test::cheap("fixed", format!("{size}\n"))]);
    tester.course = Course::of(problem);
    tester.course.tests = tests.unwrap_or(std::mem::take(&mut tester.course.tests));
    tester.course.offer = Some(offer);
    let guessed = if asked == Task::Any && task != Task::Any { ", as a guess" } else { "" };
    Ok((
        format!("{task}{guessed}; {origin}; {form}"),
        probes.into_iter().map(|probe| probe.run).collect(),
    ))
}

fn has_ended(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(_))
}

fn run(tester: &Tester, offer: &Offer, size: usize, time: Duration) -> Result<Run> {
    let (program, limits) =
        (&tester.program, Limits { time: time.min(tester.limits().time), ..tester.limits() });
    offer.run(&program.workshop, &program.start, size, limits, &format!("trying N={size}"))
}

fn probe(tester: &Tester, offer: &Offer, size: usize, time: Duration) -> Result<Probe> {
    let run = run(tester, offer, size, time)?;
    let output = &run.output.content;
    // Of a flood, the start is enough.
    let end = if has_ended(&run) { output.len() } else { output.floor_char_boundary(1 << 20) };
    Ok(Probe { look: look(&output[..end])?, run })
}

fn first_probe(tester: &Tester, offer: &mut Offer) -> Result<Probe> {
    let first = probe(tester, offer, *PROBED.start(), tester.limits().time)?;
    if !is_starved(&first.run) {
        return Ok(first);
    }
    // An answer may have come before the question. Only an empty line is safe to give before one.
    for (typed, times) in
        TAILS.into_iter().take(if first.look.task.is_some() { TAILS.len() } else { 1 })
    {
        let longer = Offer { tail: typed.repeat(times), ..Offer::default() };
        let again = probe(tester, &longer, *PROBED.start(), GLANCE)?;
        if again.run.ending.is_success() {
            *offer = longer;
            return Ok(again);
        }
    }
    ensure!(!has_ended(&first.run) && first.look.has_placements, NOT_UNDERSTOOD);
    Ok(first)
}

/// Whether the boards grow with the N that is offered.
fn follows_offer(probes: &[Probe]) -> bool {
    let drawn = PROBED.zip(probes).filter(|(_, probe)| probe.look.has_placements);
    let sizes =
        Vec::from_iter(drawn.filter_map(|(offered, probe)| Some((offered, probe.look.size?))));
    let is_offered = |&(offered, size): &(usize, usize)| offered == size;
    sizes.iter().any(|size| size.1 != sizes[0].1)
        || sizes.iter().all(is_offered) && probes.len() > 1
}

fn takes_size(tester: &Tester, probes: &[Probe]) -> Result<bool> {
    let first = &probes[0];
    let names_arguments = |source: &Source| {
        ["argv [ 1", "args [ 0", "env :: args", "argparse"]
            .iter()
            .any(|pattern| source.code().has(pattern))
    };
    let could_take = first.run.has_read || tester.program.source().is_some_and(names_arguments);
    let is_same_as_first = |probe: &Probe| {
        probe.look.fingerprint == first.look.fingerprint && probe.look.size == first.look.size
    };
    Ok(if probes.len() == 1 {
        could_take
            && first
                .look
                .size
                .is_none_or(|size| size == *PROBED.start() || !first.look.has_placements)
    } else if probes.iter().any(|probe| probe.look.has_placements) {
        follows_offer(probes)
    } else if !probes.iter().all(is_same_as_first) {
        could_take || tester.program.source().is_none()
    } else {
        // A program with a size of its own may read too, to wait for a key.
        could_take
            && !first.look.has_several_sizes
            && size_with_count(&first.look, 7..=14)?.is_none()
    })
}

/// The size among `sizes` whose right count the output has.
fn size_with_count(look: &Look, sizes: impl IntoIterator<Item = usize>) -> Result<Option<usize>> {
    for size in sizes {
        let count = Counter::QUIET.all(&Board::empty(size))?;
        if look.counts.iter().any(|&printed| u128::from(printed) == count) {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

/// The size of a program that takes none, and how that was told.
fn fixed_size(source: Option<&Source>, look: &Look) -> Result<(usize, String)> {
    let written = source.map(sizes_in).unwrap_or_default();
    let is_near = |size: &usize| {
        written.contains(size)
            || *size >= 7
                && (source.is_none() || written.iter().any(|other| other.abs_diff(*size) == 1))
    };
    let counted =
        if look.has_placements { None } else { size_with_count(look, (4..=16).filter(is_near))? };
    Ok(match look.size.filter(|&size| size >= *PROBED.start() || look.has_placements).or(counted) {
        Some(size) if look.has_several_sizes => (size, "several sizes fixed in the source".into()),
        _ if look.has_several_sizes => (*PROBED.end(), "several sizes fixed in the source".into()),
        Some(size) => (size, format!("N={size} fixed in the source")),
        None => {
            let size = written.first().copied().unwrap_or(*PROBED.end());
            (size, format!("N fixed in the source, at a guess {size}"))
        }
    })
}

/// The numbers in a source that could be N: first one that is given a name like N, then by frequency.
fn sizes_in(source: &Source) -> Vec<usize> {
    let code = source.code();
    let mut sizes = Vec::new();
    for at in code.all().filter(|&at| code.is(at, Class::Number)) {
        let Some(size) = code.at(at).parse::<usize>().ok().filter(|size| (4..=14).contains(size))
        else {
            continue;
        };
        let name = if code.before(at) == "=" { code.before(at - 1) } else { code.before(at) }
            .to_lowercase();
        let is_named = name == "n" || ["size", "queen"].iter().any(|word| name.contains(word));
        sizes.push((size, is_named));
    }
    let weight = |size: usize| {
        let same = sizes.iter().filter(|other| other.0 == size);
        // An array is often one larger than the board.
        (same.clone().any(|other| other.1), size == 8, same.count())
    };
    let mut distinct = Vec::from_iter((4..=14).filter(|&size| weight(size).2 > 0));
    distinct.sort_by_key(|&size| std::cmp::Reverse(weight(size)));
    distinct
}

/// Whether a program of fixed size answers otherwise for another number, and not just at random.
fn depends_on_input(tester: &Tester, offer: &Offer, probes: &[Probe]) -> Result<bool> {
    let differs =
        probes.get(1).is_some_and(|second| second.look.fingerprint != probes[0].look.fingerprint);
    Ok(differs
        && probe(tester, offer, *PROBED.start(), GLANCE)?.look.fingerprint
            == probes[0].look.fingerprint)
}

fn task_of(probes: &[Probe], asked: Task) -> Result<Task> {
    let seen = |task| probes.iter().any(|probe| probe.look.task == Some(task));
    let last = &probes[probes.len() - 1].look;
    let mut counts_classes = probes.len() == PROBED.count();
    for (size, probe) in PROBED.zip(probes) {
        counts_classes &= probe.look.counts.contains(&(Counter::QUIET.unique(size)? as u64));
    }
    Ok(match asked {
        Task::All | Task::Any if last.task == Some(Task::Unique) => Task::Unique,
        Task::Any if seen(Task::All) || seen(Task::Unique) => Task::All,
        Task::Any if seen(Task::One) => Task::One,
        Task::Count | Task::Any
            if counts_classes
                && !last
                    .counts
                    .contains(&(Counter::QUIET.all(&Board::empty(*PROBED.end()))? as u64)) =>
        {
            Task::CountUnique
        }
        Task::Any if seen(Task::Count) => Task::Count,
        _ => asked,
    })
}

/// Refuses to give a verdict that may rest on a misunderstanding.
pub fn require_understood(tester: &Tester, failure: &Attempt, report: &Report) -> Result<()> {
    let Some(offer) = &tester.course.offer else { return Ok(()) };
    ensure!(!report.is_unreadable || offer.is_legible, UNREADABLE);
    if !failure.run.has_read
        || !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    {
        return Ok(());
    }
    let size = failure.input.trim().parse()?;
    let before = look(failure.output())?;
    let is_steady =
        || anyhow::Ok(probe(tester, offer, size, GLANCE)?.look.fingerprint == before.fingerprint);
    // More to read must change nothing but add to the output, as it does in a loop over sizes.
    let more = probe(tester, &Offer { tail: "1\n1\n".into(), ..offer.clone() }, size, GLANCE)?;
    let other = probe(tester, &Offer { tail: "2\n2\n".into(), ..offer.clone() }, size, GLANCE)?;
    let has_changed = |probe: &Probe| {
        has_ended(&probe.run)
            && probe.look.has_placements
            && probe.look.fingerprint != before.fingerprint
            && !probe.run.output.content.starts_with(failure.output().trim_end())
    };
    let is_menu = || {
        let chosen = Offer { tail: format!("{size}\n"), ..Offer::default() };
        anyhow::Ok(
            !offer.is_legible
                && probe(tester, &chosen, 1, GLANCE)?
                    .look
                    .size
                    .is_some_and(|size| size >= *PROBED.start())
                && !before.size.is_some(),
        )
    };
    let is_answered_at_last =
        !before.has_placements && (more.look.has_placements || other.look.has_placements);
    if (has_changed(&more) || has_changed(&other) || is_answered_at_last) && is_steady()?
        || is_menu()?
    {
        bail!(NOT_UNDERSTOOD);
    }
    Ok(())
}
