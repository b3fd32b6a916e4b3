//! Examines the placements that an output has for one case, whatever their layout.

use super::coverage::{self, Identities};
use super::flaws;
use super::reading::{Fit, Printed, Reply};
use crate::board::Square;
use crate::board::solution::swapped;
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::{Answer, Freedom, Problem};
use std::collections::HashMap;

pub fn faults(problem: &Problem, answer: &Answer, reply: &Reply) -> Vec<Cause> {
    let printed = &reply.placements;
    let mut causes = Vec::new();
    for placement in printed {
        if let Fit::Spoilt(cause) = &placement.fit
            && causes.iter().all(|earlier: &Cause| earlier.kind != cause.kind)
        {
            causes.push(Cause::clone(cause));
        }
    }
    causes.extend(attack(answer.size, printed));
    if problem.freedom == Freedom::AnySolution {
        return causes;
    }
    let all_valid = causes.is_empty();

    let places: HashMap<&[Square], usize> =
        answer.placements.iter().map(Vec::as_slice).zip(0..).collect();
    let identify = |queens: &[Square]| places.get(queens).copied();
    let mut identities: Identities = printed.iter().map(|one| identify(&one.queens)).collect();
    let ordered = problem.freedom == Freedom::None;
    if ordered {
        let if_swapped: Identities =
            printed.iter().map(|one| identify(&swapped(&one.queens))).collect();
        if reads_better(&if_swapped, &identities) {
            identities = if_swapped;
            let sentence = "rows and columns are swapped, as a search row by row leaves them; \
                            fill the board column by column, or print cell [j][i]";
            causes.push(Cause::new(Kind::Transposed, sentence));
        }
    }
    causes.extend(coverage::faults(answer.placements.len(), printed, &identities, ordered));
    causes.extend(numbering(printed, &identities));

    if answer.value.is_some() && !printed.is_empty() {
        if reply.value.is_none() {
            causes.push(Cause::new(Kind::Missing, "the count after the solutions is absent"));
        } else if all_valid
            && causes.is_empty()
            && identities.contains(&None)
            && reply.value == answer.value.as_deref()
        {
            let sentence =
                "the count is right and these are solutions, but not the first in ascending order";
            causes.push(Cause::new(Kind::Order, sentence));
        }
    }
    causes
}

fn attack(size: usize, printed: &[Printed]) -> Option<Cause> {
    printed.iter().enumerate().find_map(|(at, placement)| {
        let queens = Some(&placement.queens).filter(|queens| !queens.is_empty())?;
        flaws::attack(|| coverage::place(printed, at), size, queens)
    })
}

/// Whether most of the solutions are in sequence under one reading, and more than under the other.
fn reads_better(these: &Identities, those: &Identities) -> bool {
    let in_sequence = |identities: &Identities| {
        (0..identities.len()).filter(|&at| coverage::follows(identities, at)).count()
    };
    let solutions = these.iter().zip(those).filter(|(a, b)| a.or(**b).is_some()).count();
    in_sequence(these) > in_sequence(those).max(solutions / 2)
}

fn numbering(printed: &[Printed], identities: &Identities) -> Option<Cause> {
    for (at, placement) in printed.iter().enumerate() {
        let Some(number) = placement.number else { continue };
        // A number that moved or vanished along with its board is that board's mistake.
        let is_its_place = number == at + 1;
        let is_its_own = identities[at].is_some_and(|index| number == index + 1);
        let counts_on = at > 0 && printed[at - 1].number.is_some_and(|before| number == before + 1);
        if !(is_its_place || is_its_own || counts_on) {
            let place = coverage::place(printed, at);
            let sentence = format!("{place} is numbered {number}; count up from 1");
            return Some(Cause::new(Kind::Numbering, sentence));
        }
    }
    None
}
