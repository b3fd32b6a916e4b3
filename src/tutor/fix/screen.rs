//! Builds the variants in batches, on every core, and runs each on small inputs until one fails.

use super::edits::Edit;
use crate::engine::progress::{News, Progress, QUIET};
use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::judge::problem::Weight;
use crate::program::build::{Batch, Batcher};
use crate::program::language::{Language, Pace};
use crate::program::run::{Limits, Workshop, tolerate};
use crate::program::source::Source;
use crate::tutor::tester::Tester;
use anyhow::{Context, Result};
use rayon::prelude::*;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A variant that runs out of time is most likely endless, but may only do the work that the bug
/// left undone. So it goes back into the queue, and then gets this many times as long.
const SECOND_CHANCE: u32 = 8;

#[derive(Clone, Copy)]
struct Candidate {
    /// Its place among the edits.
    edit: usize,
    has_timed_out: bool,
}

#[derive(PartialEq)]
enum Fate {
    Survived,
    Rejected,
    TimedOut,
    /// The budget ran out before its turn.
    Untried,
}

#[derive(Clone, PartialEq)]
struct Input {
    text: String,
    /// A right variant may be too slow for a large input, as it is built without optimisation.
    is_large: bool,
}

impl Input {
    /// Whether `text` is this input, or some of its cases. A first line may be their count.
    fn holds(&self, text: &str) -> bool {
        let has_line = |line| self.text.lines().any(|own| own == line);
        self.text == text || (text.lines().count() > 2 && text.lines().skip(1).all(has_line))
    }
}

/// A variant that waits to be run: its batch of this round, and its place there.
struct Built {
    candidate: Candidate,
    batch: usize,
    variant: usize,
}

pub struct Screen<'a> {
    tester: &'a Tester<'a>,
    batcher: Batcher<'a>,
    progress: Progress<'a>,
    edits: &'a [Edit],
    queue: VecDeque<Candidate>,
    /// The batches of this round, and those of their variants that have not been run.
    batches: Vec<Batch<'a>>,
    built: Vec<Built>,
    /// The one that last rejected a variant comes first.
    inputs: Mutex<Vec<Input>>,
    time: Duration,
    budget: Duration,
    pub spent: Duration,
    pub tried: usize,
}

impl<'a> Screen<'a> {
    pub fn new(
        tester: &'a Tester,
        report: &Report,
        progress: Progress<'a>,
        edits: &'a [Edit],
        budget: Duration,
    ) -> Result<Self> {
        let compiled = tester.program.compiled.as_ref().context("only a source can be changed")?;
        let cheap = tester.course.tests.iter().filter(|test| test.weight == Weight::Cheap);
        let inputs =
            Vec::from_iter(cheap.map(|test| Input { text: test.input.clone(), is_large: false }));
        let mut screen = Self {
            tester,
            batcher: Batcher::new(
                compiled,
                Workshop::new(compiled.source.name(), QUIET)?,
                report.has(Kind::Bounds),
            ),
            progress,
            edits,
            queue: (0..edits.len()).map(|edit| Candidate { edit, has_timed_out: false }).collect(),
            batches: Vec::new(),
            built: Vec::new(),
            time: time_for_a_run(tester, compiled.source.language, &inputs[inputs.len() - 1].text)?,
            inputs: Mutex::new(inputs),
            budget,
            spent: Duration::ZERO,
            tried: 0,
        };
        screen.add_input(report.input.clone());
        Ok(screen)
    }

    /// Puts an input on which the whole test has failed at the front, or second if it is large.
    pub fn add_input(&mut self, text: Option<String>) {
        let Some(text) = text else { return };
        let inputs = self.inputs.get_mut().expect("no holder panics");
        let is_large = !inputs.iter().any(|input| !input.is_large && input.holds(&text));
        inputs.retain(|input| input.text != text);
        let place = if is_large { inputs.len().min(1) } else { 0 };
        inputs.insert(place, Input { text, is_large });
    }

    /// The next edit whose variant is right on all the inputs.
    pub fn next_survivor(
        &mut self,
        variant: &(impl Fn(&Edit) -> Result<Source> + Sync),
    ) -> Result<Option<&'a Edit>> {
        let start = Instant::now();
        let deadline = start.checked_add(self.budget.saturating_sub(self.spent));
        let is_over = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let mut survivor = None;
        while survivor.is_none() && !is_over() && !(self.built.is_empty() && self.queue.is_empty())
        {
            (self.progress)(News::Doing(&format!(
                "trying changes: {} of {}",
                self.tried,
                self.edits.len()
            )));
            if self.built.is_empty() {
                self.build_round(variant)?;
            }
            survivor = self.run_round(&is_over)?;
        }
        self.spent += start.elapsed();
        Ok(survivor.map(|edit| &self.edits[edit]))
    }

    fn build_round(&mut self, variant: &(impl Fn(&Edit) -> Result<Source> + Sync)) -> Result<()> {
        let count = self.queue.len().min(self.batcher.size() * rayon::current_num_threads());
        let round = Vec::from_iter(self.queue.drain(..count));
        let size = count.div_ceil(rayon::current_num_threads());
        let build = |candidates: &[Candidate]| {
            let sources = candidates.iter().map(|candidate| variant(&self.edits[candidate.edit]));
            self.batcher.build(&sources.collect::<Result<Vec<_>>>()?)
        };
        self.batches = round.par_chunks(size).map(build).collect::<Result<_>>()?;
        self.built = round
            .into_iter()
            .enumerate()
            .map(|(at, candidate)| Built { candidate, batch: at / size, variant: at % size })
            .collect();
        Ok(())
    }

    /// Runs the built variants in their order, as far as the first survivor.
    fn run_round(&mut self, is_over: &(impl Fn() -> bool + Sync)) -> Result<Option<usize>> {
        let fates = Mutex::new(Vec::new());
        let has_survivor = || {
            fates.lock().expect("no holder panics").iter().any(|(_, fate)| *fate == Fate::Survived)
        };
        let waiting = self.built.iter().enumerate().take_while(|_| !has_survivor());
        waiting.par_bridge().try_for_each(|(at, built)| {
            let fate = if is_over() { Fate::Untried } else { self.fate(built)? };
            fates.lock().expect("no holder panics").push((at, fate));
            anyhow::Ok(())
        })?;

        let mut fates = fates.into_inner().expect("no holder panics");
        fates.sort_by_key(|(at, _)| *at);
        let first = fates.iter().position(|(_, fate)| *fate == Fate::Survived);
        fates.truncate(first.map_or(fates.len(), |first| first + 1));
        let survivor = first.map(|first| self.built[first].candidate.edit);
        for (Built { candidate, .. }, (_, fate)) in self.built.drain(..fates.len()).zip(fates) {
            self.tried += usize::from(fate != Fate::Untried && !candidate.has_timed_out);
            if fate == Fate::TimedOut && !candidate.has_timed_out {
                let place = self
                    .queue
                    .len()
                    .min(self.batcher.size() + SECOND_CHANCE as usize * candidate.edit);
                self.queue.insert(place, Candidate { has_timed_out: true, ..candidate });
            }
        }
        Ok(survivor)
    }

    fn fate(&self, &Built { candidate, batch, variant }: &Built) -> Result<Fate> {
        let batch = &self.batches[batch];
        let Some(start) = &batch.starts[variant] else { return Ok(Fate::Rejected) };
        let inputs = self.inputs.lock().expect("no holder panics").clone();
        for input in &inputs {
            let is_patient = candidate.has_timed_out || input.is_large;
            let limits = Limits::of_time(self.time * if is_patient { SECOND_CHANCE } else { 1 });
            let attempt =
                self.tester.course.attempt(&batch.workshop, start, &input.text, limits, "");
            let Ok(attempt) = tolerate(attempt)? else { return Ok(Fate::Rejected) };
            let is_out_of_time = attempt.run.ending.is_time_out();
            if attempt.verdict == Verdict::Accepted || (is_out_of_time && input.is_large) {
                continue;
            } else if is_out_of_time {
                return Ok(Fate::TimedOut);
            }
            let mut order = self.inputs.lock().expect("no holder panics");
            if let Some(at) = order.iter().position(|other| other == input && !input.is_large) {
                order[..=at].rotate_right(1);
            }
            return Ok(Fate::Rejected);
        }
        Ok(Fate::Survived)
    }
}

/// Enough for a small search in the language, and for one like the original's.
fn time_for_a_run(tester: &Tester, language: Language, input: &str) -> Result<Duration> {
    let Pace { short_run: least, slack: factor, .. } = language.pace;
    let original = tester.attempt_for(least * 4, input, "timing the program")?.run;
    let has_ended = original.ending.has_exited();
    Ok(if has_ended { least.max(original.time * factor) } else { least })
}
