//! Examines the placements that an output has for one case, whatever their layout.

use super::coverage::{self, Identities};
use super::reading::{Printed, Reply, State};
use crate::board::Square;
use crate::board::solution::swapped;
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::{Answer, Freedom, Problem};
use std::collections::HashMap;

pub fn examine(problem: &Problem, answer: &Answer, reply: &Reply) -> Vec<Cause> {
    let printed = &reply.placements;
    let mut causes = Vec::new();
    for placement in printed {
        if let State::Spoilt(cause) = &placement.state {
            causes.push(cause.clone());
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
    causes.extend(coverage::examine(answer.placements.len(), printed, &identities, ordered));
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
        let mut cause = Cause::attack(size, placement.queens.iter().copied())?;
        cause.sentence = format!("in {} {}", coverage::place(printed, at), cause.sentence);
        Some(cause)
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
    let mut previous = None;
    for (at, placement) in printed.iter().enumerate() {
        if let Some(number) = placement.number {
            // A number that moved or vanished along with its board is that board's mistake.
            let before = number.checked_sub(1);
            let explained =
                before.is_some() && [Some(at), identities[at], previous].contains(&before);
            if !explained {
                let sentence = format!(
                    "{} is numbered {number}; count up from 1",
                    coverage::place(printed, at)
                );
                return Some(Cause::new(Kind::Numbering, sentence));
            }
        }
        previous = placement.number;
    }
    None
}
