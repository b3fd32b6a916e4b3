//! The search through edits. A variant that gets further than the program it came from becomes a
//! *branch*, and the best few branches are searched on from, beside the original. Two bugs can hide
//! each other, so one that gets just as far by other moves is a branch too, with fewer tries.

use super::edits::{self, Edit, Lead};
use super::patch::Patch;
use super::screen::{Failure, Runnable, Score, Screen};
use crate::program::build::{Batch, Batcher};
use crate::program::run::tolerate;
use crate::program::source::Source;
use crate::tutor::watch::copy::{self, Detail, Watched};
use anyhow::Result;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub const MOST_CHANGES: usize = 3;

/// Of each twelve variants, so many come from the original, and from the three best branches.
const SHARES: [usize; 4] = [3, 6, 2, 1];

/// The same, while no branch has got further than the original.
const LEVEL_SHARES: [usize; 2] = [8, 4];

/// The variants of a branch that has got no further than the one it came from.
const LEVEL_TRIES: usize = 30;

/// A variant that ran out of time is tried again after so many others.
const SECOND_TURN: usize = 60;

pub struct Branch {
    pub patch: Patch,
    pub failure: Failure,
    is_level: bool,
    /// `None` until it is first drawn from.
    queue: Option<VecDeque<Candidate>>,
}

impl Branch {
    fn new(patch: Patch, failure: Failure) -> Self {
        Self { patch, failure, is_level: false, queue: None }
    }
}

#[derive(Clone)]
pub struct Candidate {
    pub patch: Patch,
    branch: usize,
    is_patient: bool,
}

pub struct Beam<'a> {
    source: &'a Source,
    pub screen: Screen<'a>,
    batcher: Batcher<'a>,
    /// What the first test has shown, and a right output.
    lead: Lead,
    answer: String,
    /// The original comes first.
    branches: Vec<Branch>,
    seen: HashSet<String>,
    pub tried: usize,
}

enum Fate {
    Passes,
    Fails(Failure),
    DoesNotBuild,
    Untried,
}

/// A batch, with the watched copy of each variant that has one.
pub struct Built<'a>(Batch<'a>, Vec<Option<Watched>>);

impl Built<'_> {
    pub fn runnable(&self, at: usize, is_patient: bool) -> Option<Runnable<'_>> {
        let (mut start, watched) = (self.0.starts[at].clone()?, self.1[at].as_ref());
        start.log_bytes = watched.map(|_| u64::MAX);
        Some(Runnable { workshop: &self.0.workshop, start, watched, is_patient })
    }
}

impl<'a> Beam<'a> {
    pub fn new(
        source: &'a Source,
        screen: Screen<'a>,
        batcher: Batcher<'a>,
        lead: Lead,
        answer: String,
    ) -> Result<Self> {
        let seen = HashSet::from([source.editable()]);
        let mut beam =
            Self { source, screen, batcher, lead, answer, branches: Vec::new(), seen, tried: 0 };
        let mut fate = beam.try_alone(&Patch::default())?;
        beam.screen.watches = !matches!(fate, Fate::DoesNotBuild);
        beam.screen.is_unpruned = beam.lead.search_is_right.is_none()
            && matches!(&fate, Fate::Fails(failure) if failure.lead.is_unpruned);
        if beam.screen.is_unpruned || !beam.screen.watches {
            fate = beam.try_alone(&Patch::default())?;
        }
        // What only the sanitizers see fails no input here.
        let failure = if let Fate::Fails(failure) = fate { failure } else { Failure::default() };
        beam.branches.push(Branch::new(Patch::default(), failure));
        Ok(beam)
    }

    pub fn is_over(&self) -> bool {
        self.batcher.home.is_past_deadline()
    }

    /// The branches that are searched on from, the best first.
    fn best_branches(&self) -> Vec<usize> {
        let mut best = Vec::from_iter(1..self.branches.len());
        best.sort_by_key(|&at| {
            let Branch { failure, is_level, patch, .. } = &self.branches[at];
            (*is_level, Reverse(failure.score), patch.steps.len())
        });
        best
    }

    pub fn furthest(&self) -> Option<&Branch> {
        self.best_branches().into_iter().map(|at| &self.branches[at]).find(|one| !one.is_level)
    }

    /// Tries one round of variants. Returns those that pass, or `None` if none is left to try.
    pub fn round(&mut self) -> Result<Option<Vec<Patch>>> {
        let threads = rayon::current_num_threads();
        let round = self.draw(self.batcher.size() * threads);
        if round.is_empty() {
            return Ok(None);
        }
        let size = round.len().div_ceil(threads);
        let built: Vec<_> = round
            .par_chunks(size)
            .map(|chunk| self.build(chunk.iter().map(|one| &one.patch)))
            .collect::<Result<_>>()?;

        let has_enough = AtomicBool::new(false);
        let fate = |(at, candidate): (usize, &Candidate)| {
            let fate = match &built[at / size] {
                Some(built) if !has_enough.load(Relaxed) => self.fate(
                    built.runnable(at % size, candidate.is_patient),
                    self.branches[candidate.branch].failure.score,
                )?,
                _ => Fate::Untried,
            };
            // A search that has become right is gone on from at once.
            let rival = self.branches[candidate.branch].failure.score;
            let is_enough = match &fate {
                Fate::Fails(failure) => {
                    failure.score > rival
                        && rival.has_wrong_step()
                        && failure.lead.search_is_right == Some(true)
                }
                fate => matches!(fate, Fate::Passes),
            };
            has_enough.fetch_or(is_enough, Relaxed);
            Ok((at, fate))
        };
        let mut fates: Vec<_> =
            round.iter().enumerate().par_bridge().map(fate).collect::<Result<_>>()?;
        fates.sort_by_key(|(at, _)| *at);

        let (mut passing, mut untried) = (Vec::new(), Vec::new());
        for (candidate, (_, fate)) in round.into_iter().zip(fates) {
            self.tried += usize::from(!matches!(fate, Fate::Untried) && !candidate.is_patient);
            match fate {
                Fate::Passes => passing.push(candidate.patch),
                Fate::Fails(failure) => self.take_note(candidate, failure),
                Fate::Untried => untried.push(candidate),
                Fate::DoesNotBuild => {}
            }
        }
        untried
            .into_iter()
            .rev()
            .for_each(|candidate| self.queue(candidate.branch).push_front(candidate));
        Ok(Some(passing))
    }

    fn take_note(&mut self, candidate: Candidate, failure: Failure) {
        if failure.has_timed_out && !candidate.is_patient {
            let queue = self.queue(candidate.branch);
            queue.insert(queue.len().min(SECOND_TURN), Candidate { is_patient: true, ..candidate });
            return;
        }
        let parent = &self.branches[candidate.branch];
        let is_new = || self.branches.iter().all(|other| other.failure.opening != failure.opening);
        let is_level = failure.score == parent.failure.score && !parent.is_level && is_new();
        if failure.score > parent.failure.score || (is_level && !failure.opening.is_empty()) {
            self.branches.push(Branch { is_level, ..Branch::new(candidate.patch, failure) });
        }
    }

    /// The next variants, the likeliest first.
    fn draw(&mut self, count: usize) -> Vec<Candidate> {
        let mut round = Vec::new();
        while round.len() < count {
            let is_open = |&at: &usize| {
                let Branch { patch, queue, .. } = &self.branches[at];
                patch.steps.len() < MOST_CHANGES
                    && queue.as_ref().is_none_or(|queue| !queue.is_empty())
            };
            let best = Vec::from_iter(self.best_branches().into_iter().filter(is_open));
            let has_gain = best.first().is_some_and(|&at| {
                self.branches[at].failure.score > self.branches[0].failure.score
            });
            let shares = if has_gain { &SHARES[..] } else { &LEVEL_SHARES };
            let open = Vec::from_iter([0].into_iter().chain(best).zip(shares.iter().copied()));
            if !open.iter().any(|(at, _)| is_open(at)) {
                break;
            }
            // A round may be too small for every share, so they take turns.
            let turns = open.iter().flat_map(|&(at, share)| std::iter::repeat_n(at, share));
            let turn = turns.cycle().nth(self.tried + round.len()).expect("there is a share");
            let with_some = [turn]
                .into_iter()
                .chain(open.iter().map(|(at, _)| *at))
                .find(|&at| !self.queue(at).is_empty());
            round.extend(with_some.and_then(|at| self.queue(at).pop_front()));
        }
        round.sort_by_key(|candidate| candidate.patch.steps.len());
        round
    }

    fn queue(&mut self, at: usize) -> &mut VecDeque<Candidate> {
        if self.branches[at].queue.is_none() {
            let Branch { patch, failure, is_level, .. } = &self.branches[at];
            let (text, lead) = (
                patch.text(&self.source.editable()),
                failure.lead.clone().with(&self.lead, at == 0),
            );
            let patched = |edit: &Edit| patch.with(edit, &text, &failure.fault);
            let mut patches = Vec::from_iter(
                edits::all(&text, self.source.language, &lead, &self.answer)
                    .iter()
                    .filter_map(patched),
            );
            if *is_level {
                patches.truncate(LEVEL_TRIES);
            }
            let original = self.source.editable();
            patches.retain(|patch| self.seen.insert(patch.text(&original)));
            self.branches[at].queue = Some(
                patches
                    .into_iter()
                    .map(|patch| Candidate { patch, branch: at, is_patient: false })
                    .collect(),
            );
        }
        self.branches[at].queue.get_or_insert_default()
    }

    /// `None` if they are not built for want of time, or must be built one by one.
    fn build<'p>(&self, patches: impl Iterator<Item = &'p Patch>) -> Result<Option<Built<'a>>> {
        let sources =
            patches.map(|patch| patch.source(self.source).unwrap_or_else(|_| self.source.clone()));
        self.build_sources(sources.collect())
    }

    pub fn build_sources(&self, mut sources: Vec<Source>) -> Result<Option<Built<'a>>> {
        let watched = Vec::from_iter(
            sources
                .iter()
                .map(|source| self.screen.watches.then(|| copy::of(source, Detail::Brief))?),
        );
        for (source, watched) in sources.iter_mut().zip(&watched) {
            watched.iter().for_each(|watched| source.clone_from(&watched.source));
        }
        Ok(tolerate(self.batcher.build(&sources))?
            .ok()
            .flatten()
            .map(|batch| Built(batch, watched)))
    }

    fn fate(&self, variant: Option<Runnable>, rival: Score) -> Result<Fate> {
        let Some(variant) = variant else { return Ok(Fate::DoesNotBuild) };
        Ok(match tolerate(self.screen.failure(&variant, rival))? {
            Ok(failure) => failure.map_or(Fate::Passes, Fate::Fails),
            Err(_) if self.is_over() => Fate::Untried,
            Err(_) => Fate::Fails(Failure::default()),
        })
    }

    fn try_alone(&self, patch: &Patch) -> Result<Fate> {
        let Some(built) = self.build([patch].into_iter())? else { return Ok(Fate::Untried) };
        self.fate(built.runnable(0, true), Score::default())
    }

    /// The patch without any step that it passes without.
    pub fn least(&self, patch: Patch) -> Result<Patch> {
        // Without its last step it is a branch, which fails.
        for step in 0..patch.steps.len() - 1 {
            if let Fate::Passes = self.try_alone(&patch.without(step))? {
                return self.least(patch.without(step));
            }
        }
        Ok(patch)
    }

    /// Searches on from a patch that has passed here, and then failed the whole test on `input`.
    pub fn retry(&mut self, patch: Patch, input: Option<String>) -> Result<()> {
        self.screen.add_failing(input);
        if let Fate::Fails(failure) = self.try_alone(&patch)? {
            self.branches.push(Branch::new(patch, failure));
        }
        Ok(())
    }
}
