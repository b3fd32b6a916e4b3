//! Short random tries, and one complete try that pauses now and then for more of them.
//!
//! Work is measured in steps and never by the clock, so the same seed gives the same solution.

use super::listed::{Goal, SPOTS_PER_STEP, Search};
use super::open::Open;
use super::spots::Spots;
use super::{Halt, Meter, Outcome, matching};
use crate::board::Square;
use crate::board::puzzle::Puzzle;
use fastrand::Rng;
use fearless_simd::Level;
use std::cell::Cell;
use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

/// A roomy board is filled at random until this many columns are open.
const LEFT_TO_SEARCH: usize = 200;

/// Nearly every roomy board yields to one of so many tries, which cost less than examining it.
const FIRST_TRIES: usize = 3;

/// The most open columns, and free squares, of a board that is searched whole.
const MOST_OPEN: usize = 4000;
const MOST_LISTED: usize = 2_000_000;

/// Filling this many columns takes about as long as one brief search.
const COLUMNS_PER_RETRY: usize = 100_000;

/// A short try may take this many steps more than a way down the tree with no turning back.
const SPARE_STEPS: u64 = 10_000;

/// The complete try takes this many steps for each step of the short ones.
const COMPLETE_SHARE: u64 = 16;

/// The caller is asked after this many steps, which is about a millisecond.
const STEPS_BETWEEN_QUESTIONS: u64 = 100_000;

struct Tries<'a> {
    start: Open<'a>,
    level: Level,
    random: Rng,
    clock: &'a Clock<'a>,
    /// How many short tries there have been, and their steps.
    made: u64,
    steps: u64,
}

/// What is worked out about the board once the first tries have failed.
#[derive(Default)]
struct Known {
    /// The squares of the tight lines, if the board is large.
    tight: Option<Spots>,
    /// All its free squares, if they are few enough to list.
    whole: Option<Spots>,
}

/// Asks the caller, every so many steps, whether to go on.
struct Clock<'a> {
    keep_going: &'a dyn Fn() -> bool,
    steps_since_question: Cell<u64>,
    stopped: Cell<bool>,
}

impl Clock<'_> {
    fn spend(&self, steps: u64) -> ControlFlow<Halt> {
        self.steps_since_question.set(self.steps_since_question.get() + steps);
        if self.steps_since_question.get() > STEPS_BETWEEN_QUESTIONS {
            self.steps_since_question.set(0);
            self.stopped.set(self.stopped.get() || !(self.keep_going)());
        }
        if self.stopped.get() { Break(Halt::Stopped) } else { Continue(()) }
    }
}

pub fn finish(puzzle: &Puzzle, seed: u64, level: Level, keep_going: &dyn Fn() -> bool) -> Outcome {
    let clock = Clock { keep_going, steps_since_question: Cell::new(0), stopped: Cell::new(false) };
    let (start, random) = (Open::new(puzzle), Rng::with_seed(seed));
    let mut tries = Tries { start, level, random, clock: &clock, made: 0, steps: 0 };
    let Break(outcome) = tries.until_settled();
    outcome
}

impl Tries<'_> {
    fn until_settled(&mut self) -> ControlFlow<Outcome, Infallible> {
        let mut known = Known::default();
        for _ in 0..FIRST_TRIES {
            self.short(&known)?;
        }

        if self.start.columns.len() > LEFT_TO_SEARCH {
            let tight =
                self.start.tight_spots(&mut self.random, &mut |steps| self.clock.spend(steps));
            known.tight = Some(tight.map_break(|_| Outcome::Open)?);
        }
        known.whole = all_spots(&self.start, &mut self.random);
        for spots in known.tight.iter().chain(&known.whole) {
            if let Some(shortage) = matching::shortage(spots) {
                return Break(Outcome::Impossible(shortage.reason(spots)));
            }
        }

        // The tight lines alone may be impossible, even on a board too large to search whole.
        if let Some(tight) = &known.tight {
            self.complete(tight, &known)?;
        }
        if let Some(whole) = &known.whole {
            let queens = self.complete(whole, &known)?;
            return solved(self.start.clone(), &queens);
        }
        loop {
            self.short(&known)?;
        }
    }

    /// Searches `spots` to the end, and returns queens for their required lines.
    fn complete(&mut self, spots: &Spots, known: &Known) -> ControlFlow<Outcome, Vec<Square>> {
        let (level, mut steps, mut settled) = (self.level, 0, None);
        let mut meter = |more| {
            steps += more;
            if steps > COMPLETE_SHARE * self.steps {
                settled = self.short(known).break_value();
            }
            if settled.is_some() { Break(Halt::Stopped) } else { self.clock.spend(more) }
        };
        match first_solution(spots, level, &mut meter) {
            Ok(queens) => Continue(queens),
            Err(None) => Break(Outcome::Impossible("a complete search found none".into())),
            Err(Some(_)) => Break(settled.unwrap_or(Outcome::Open)),
        }
    }

    /// One try with a limit on its steps. Its failure proves nothing.
    fn short(&mut self, known: &Known) -> ControlFlow<Outcome> {
        self.made += 1;
        let mut open = self.start.clone();
        // Each way suits another kind of board, so they take turns.
        match (&known.whole, self.made % 3) {
            (Some(_), 0) => {}
            (Some(whole), 2) => {
                let mut whole = whole.clone();
                self.random.shuffle(&mut whole.all);
                self.steps += whole.all.len() as u64;
                return matching::solution(&whole)
                    .map_or(Continue(()), |queens| solved(open, &queens));
            }
            _ => {
                if let Some(tight) = &known.tight {
                    let mut tight = tight.clone();
                    self.random.shuffle(&mut tight.all);
                    let Some(queens) = self.briefly(&tight)? else { return Continue(()) };
                    open.place_all(&queens);
                }
                open.fill_at_random(LEFT_TO_SEARCH, &mut self.random);
            }
        }
        self.steps += open.solution.len() as u64;
        self.clock.spend(open.solution.len() as u64).map_break(|_| Outcome::Open)?;
        let Some(mut spots) = all_spots(&open, &mut self.random) else { return Continue(()) };
        // A huge board takes far longer to fill than its rest takes to search.
        for _ in 0..=open.solution.len() / COLUMNS_PER_RETRY {
            if let Some(queens) = self.briefly(&spots)? {
                return solved(open, &queens);
            }
            self.random.shuffle(&mut spots.all);
        }
        Continue(())
    }

    /// Searches for a while, and a little longer with each try.
    fn briefly(&mut self, spots: &Spots) -> ControlFlow<Outcome, Option<Vec<Square>>> {
        let depth = spots.required_lines();
        let one_way_down = (spots.all.len() * depth / SPOTS_PER_STEP) as u64;
        let last_step = self.steps + one_way_down + SPARE_STEPS * self.made;
        let mut meter = |more| {
            self.steps += more;
            if self.steps > last_step { Break(Halt::Stopped) } else { self.clock.spend(more) }
        };
        let queens = first_solution(spots, self.level, &mut meter).ok();
        if self.clock.stopped.get() { Break(Outcome::Open) } else { Continue(queens) }
    }
}

/// The free squares in a random order, if they are few enough to list.
fn all_spots(open: &Open, random: &mut Rng) -> Option<Spots> {
    if open.columns.len() > MOST_OPEN {
        return None;
    }
    let mut spots = open.spots(MOST_LISTED)?;
    random.shuffle(&mut spots.all);
    Some(spots)
}

/// Fails with no halt if the search has tried everything.
fn first_solution(spots: &Spots, level: Level, meter: Meter) -> Result<Vec<Square>, Option<Halt>> {
    let mut search = Search::new(spots, Goal::First, level, meter);
    match search.run().break_value() {
        Some(Halt::Found) => Ok(search.path.iter().map(|&spot| spots.square(spot)).collect()),
        halt => Err(halt),
    }
}

fn solved<T>(mut open: Open, queens: &[Square]) -> ControlFlow<Outcome, T> {
    open.place_all(queens);
    Break(Outcome::Solved(open.solution))
}
