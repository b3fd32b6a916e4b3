//! Words a replay: the wrong step as a fact, and the usual bug as a guess.

use super::copy::Shape;
use super::log::{Outcome, Try};
use super::reading::{Read, Reading};
use super::replay::{Fault, Replay, WrongStep};
use crate::board::search::{Directions, Step};
use crate::board::solution::squares;
use crate::board::{Row, Square};
use crate::render::trace::Naming;
use crate::text::wording::counted;
use std::collections::{BTreeSet, HashSet};

/// A wrong step, told.
pub struct Told {
    /// In the whole text of the source.
    pub line: usize,
    /// Completes "it ...".
    pub deed: String,
    pub picture: Vec<String>,
    pub guess: Option<String>,
}

pub fn naming(reading: &Reading) -> Naming {
    Naming {
        by_rows: !reading.by_columns,
        first_level: reading.first_level,
        first_place: reading.first_place,
    }
}

/// `loop_line` is named where no condition can be.
pub fn wrong_step(read: &Read, wrong: &WrongStep, loop_line: usize) -> Told {
    let (reading, replay, names) = (&read.reading, &read.replay, naming(&read.reading));
    let (level, [level_word, place_word]) = (wrong.queens.len(), names.words());
    let at = Square { column: level, row: wrong.place.unwrap_or(0) as usize };
    let (square, level_name) =
        (names.square(at), format!("{level_word} {}", level as i64 + names.first_level));
    let deed = match wrong.fault {
        Fault::TakesAttacked(queen) => {
            let line =
                if queen.row == at.row { format!("its {place_word}") } else { "a diagonal".into() };
            format!(
                "puts a queen on {square}, which the queen on {} attacks along {line}",
                names.square(queen)
            )
        }
        Fault::TakesBlocked => format!("puts a queen on {square}, which is blocked"),
        Fault::TakesTwice => format!("puts a queen on {square} a second time"),
        Fault::Refuses => format!("passes over {square}, which is free"),
        Fault::NeverTries if gives_up(read, wrong) => {
            format!("never steps back to try {square}, which is free")
        }
        Fault::NeverTries => {
            format!("never tries {square}, which is free{}", values_of(reading, wrong))
        }
        Fault::StopsEarly => format!(
            "stops with {} on the board, and never tries {level_name}",
            counted(level, "queen")
        ),
        Fault::StopsAtFirst => format!(
            "stops at the first of {} solutions, and never tries {square}",
            reading.all_solutions
        ),
        Fault::OffBoard(value) if reading.shape == Shape::Bits => {
            format!("takes the bit {value} in {level_name}, which is off the board")
        }
        Fault::OffBoard(value) => {
            format!("tries {place_word} {value} of {level_name}, which is off the board")
        }
        Fault::GoesOn => {
            format!("has all {level} queens on the board, and goes on to {level_name}")
        }
    };
    let own_loop = wrong.tried.or(wrong.call.tries.first()).map_or(loop_line, |tried| tried.line);
    let line = deciding_test(replay, wrong, at).unwrap_or(own_loop);
    Told { line, deed, picture: picture(reading, wrong), guess: guess(read, wrong, at) }
}

/// Whether it never goes on from a queen that it lifts. A loop over rows may
/// start again from another first queen.
fn gives_up(Read { reading, replay }: &Read, wrong: &WrongStep) -> bool {
    let places_again = |pair: &[(Step, Vec<Row>)], least: usize| {
        pair[0].0 == Step::Lift && pair[1].0 == Step::Place && pair[1].1.len() >= least
    };
    let never_does = |least| !replay.steps.windows(2).any(|pair| places_again(pair, least));
    let has_met_dead_end = replay.steps[..wrong.steps].iter().any(|step| step.0 == Step::DeadEnd);
    if reading.shape == Shape::RowByRow { never_does(2) } else { has_met_dead_end && never_does(1) }
}

/// What a counted loop did go through.
fn values_of(reading: &Reading, wrong: &WrongStep) -> String {
    match &wrong.call.tries[..] {
        [first, .., last] if reading.shape == Shape::Counted => {
            format!(": there its loop goes from {} to {}", first.value, last.value)
        }
        _ => String::new(),
    }
}

/// The line of the condition that kept a queen out, or of the one that should have.
fn deciding_test(replay: &Replay, wrong: &WrongStep, at: Square) -> Option<usize> {
    let admitting: HashSet<Outcome> =
        replay.taken.iter().flat_map(|tried| tried.outcomes.iter().copied()).collect();
    let keeping_out = |tried: &Try| {
        tried.outcomes.iter().find(|outcome| !admitting.contains(outcome)).map(|outcome| outcome.0)
    };
    match wrong.fault {
        Fault::Refuses => keeping_out(wrong.tried?),
        Fault::TakesAttacked(queen) => {
            let is_alike = |square, other: Option<Square>| {
                other.is_some_and(|other| direction(other, square) == direction(queen, at))
            };
            let tests = |wants_alike: bool| {
                let refused = replay
                    .refused
                    .iter()
                    .filter(|(_, square, other)| !wants_alike || is_alike(*square, *other));
                BTreeSet::from_iter(refused.filter_map(|(tried, ..)| keeping_out(tried)))
            };
            let only = [tests(true), tests(false)].into_iter().find(|lines| lines.len() == 1);
            only.and_then(|lines| lines.first().copied()).or(Some(wrong.tried?.outcomes.last()?.0))
        }
        _ => None,
    }
}

/// The line that two squares share, as the slope of it.
fn direction(queen: Square, square: Square) -> i64 {
    let sign = |one: usize, other: usize| (one as i64 - other as i64).signum();
    sign(square.row, queen.row) * sign(square.column, queen.column)
}

fn guess(read: &Read, wrong: &WrongStep, at: Square) -> Option<String> {
    let (reading, before) = (&read.reading, &read.replay.steps[..wrong.steps]);
    let mut lifted = before
        .iter()
        .filter(|step| step.0 == Step::Lift)
        .filter_map(|step| squares(&step.1).last());
    // A square that is left out before any is tried shows no early end.
    let follows_lift = before.last().is_some_and(|step| step.0 == Step::Lift);
    let shows_refusals = matches!(reading.shape, Shape::Counted | Shape::Swapped | Shape::RowByRow);
    let is_kept_out =
        wrong.fault == Fault::Refuses || (wrong.fault == Fault::NeverTries && !shows_refusals);
    Some(match wrong.fault {
        Fault::TakesAttacked(queen) => {
            let line = match direction(queen, at) {
                0 => format!("a queen in the same {}", naming(reading).words()[1]),
                1 => "the diagonals along which row - column stays the same".into(),
                _ => "the diagonals along which row + column stays the same".into(),
            };
            format!("the test or the mark for {line} is missing, or has a wrong index or bound")
        }
        Fault::TakesBlocked => "the board is read wrongly, or is not looked at".into(),
        Fault::TakesTwice => "the loop's counter is changed in its body, or is shared with the other calls".into(),
        Fault::NeverTries if gives_up(read, wrong) => "it keeps the first square that fits; a search must come back, lift that queen and try the next".into(),
        Fault::StopsAtFirst => "a return or a break after a solution ends the whole search".into(),
        Fault::StopsEarly | Fault::GoesOn => "the test for a full board is off by one, or does not end the call".into(),
        Fault::OffBoard(_) if reading.shape == Shape::Bits => "the set of free squares is not cut to N bits".into(),
        Fault::OffBoard(_) => "a bound of the loop is off".into(),
        _ if is_kept_out && reading.shape == Shape::SteppingBack => return None,
        _ if is_kept_out && reading.shape != Shape::Bits && lifted.any(|queen| Directions::ALL.attack(queen, at)) => {
            "a queen that was lifted earlier attacked that square; are all its marks taken back?".into()
        }
        _ if is_kept_out && !reading.board.is_empty() => "the board is read wrongly, or the test for an attack is too strict".into(),
        _ if is_kept_out => "the test for an attack is too strict: two lines share one mark, or it looks at a queen that is not there".into(),
        _ if follows_lift => "the loop ends too soon: by its bound, by a return or a break in it, or by a counter that the calls share".into(),
        _ => "look at where the loop starts and ends".into(),
    })
}

/// The board at the wrong step. `x` is an attacked square of the level that is being filled.
fn picture(reading: &Reading, wrong: &WrongStep) -> Vec<String> {
    let (size, level) = (reading.size(), wrong.queens.len());
    let queens = Vec::from_iter(squares(&wrong.queens).chain(reading.standing().iter().copied()));
    let cell = |square: Square| {
        let is_attacked = queens.iter().any(|&queen| Directions::ALL.attack(queen, square));
        match wrong.place {
            Some(place) if square == (Square { column: level, row: place as usize }) => {
                if wrong.fault.is_omission() { "[ ]" } else { "[Q]" }
            }
            _ if queens.contains(&square) => " Q ",
            _ if reading.puzzle.is_blocked(square) => " # ",
            _ if square.column == level && is_attacked => " x ",
            _ => " . ",
        }
    };
    let turned = |square: Square| if reading.by_columns { square } else { square.transposed() };
    let line =
        |row| String::from_iter((0..size).map(|column| cell(turned(Square { column, row }))));
    (0..size).map(|row| format!(" {}", line(row).trim_end())).collect()
}

/// For a search with no wrong step. It completes "for N=4, ...".
pub fn right_search(read: &Read) -> String {
    let Read { reading, replay } = read;
    let level = naming(reading).words()[0];
    let mut text = String::from("every step of its search is right");
    if reading.ignores_input {
        text += " for an open board, which is what it searches";
    }
    if reading.hides_last_level {
        text += &format!(" as far as the last {level}, whose queen cannot be seen");
    }
    let (reached, all) = (replay.solutions, reading.all_solutions);
    let verb = if reading.hides_last_level { "has room for" } else { "reaches" };
    if replay.is_cut_short {
        text + &format!(", up to its first solution; in all it {verb} {reached} of the {all}")
    } else if replay.is_halved {
        text + &format!(
            "; it takes one half of the first {level}, and so {verb} {reached} of the {all} solutions"
        )
    } else {
        text + &format!(", and it {verb} {}", counted(reached, "solution"))
    }
}
