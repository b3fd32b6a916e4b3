//! The numbered line above each drawn board. `label` is what stands before its number.

use super::grids::Drawn;
use super::{Line, Printed, Reading, State, numerals};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::white_space::visible;
use crate::text::quote;

/// What stays the same from one header to the next.
fn wording(text: &str) -> impl Iterator<Item = u8> {
    visible(text).filter(|byte| !byte.is_ascii_digit()).map(|byte| byte.to_ascii_lowercase())
}

fn figure(line: Line) -> Option<usize> {
    numerals(line.text).next_back()?.parse().ok()
}

/// The header that `line` should be, going by its number.
fn proper(label: &str, line: Line) -> Option<String> {
    Some(format!("{label}{}", figure(line)?))
}

fn is_proper(label: &str, line: Line) -> bool {
    proper(label, line).is_some_and(|header| header == line.text.trim_start())
}

/// Whether `line` is meant as a header: it is worded like the right one, or like the `previous`.
pub fn is_header(label: &str, line: Line, previous: Option<Line>) -> bool {
    // Passing over a far longer line keeps the time linear when one line is huge.
    let comparable = |previous: &Line| {
        previous.text.len() <= 2 * line.text.len() && wording(previous.text).next().is_some()
    };
    let worded_like = |other: &str| wording(other).eq(wording(line.text));
    worded_like(label)
        || previous.filter(comparable).is_some_and(|previous| worded_like(previous.text))
}

/// Whether the first board has no header, and the `last` line is one with no board.
pub fn follow_boards(label: &str, boards: &[Drawn], last: Option<Line>) -> bool {
    let others_headed = boards.iter().skip(1).all(|board| board.header.is_some());
    boards[0].header.is_none()
        && others_headed
        && last.is_some_and(|line| is_header(label, line, None))
}

pub fn misplaced(label: &str) -> Cause {
    Cause::new(
        Kind::Header,
        format!("each header follows its board; print \"{label}k\" before board k"),
    )
}

/// Gives each of `placements` the number in its header, and takes note of wrong headers.
pub fn examine(
    label: &str,
    boards: &[Drawn],
    placements: &mut Vec<Printed>,
    reading: &mut Reading,
) {
    let headers = || boards.iter().filter_map(|board| board.header);
    let mostly_headed = 2 * headers().count() > boards.len();
    let mostly_proper = 2 * headers().filter(|&line| is_proper(label, line)).count() > boards.len();
    let wrong = |what: String| {
        Cause::new(Kind::Header, format!("{what}; print exactly \"{label}k\" before board k"))
    };

    let mut kept = Vec::new();
    for (board, mut printed) in boards.iter().zip(placements.drain(..)) {
        // Where most boards have no header, other text above one is not taken for a header.
        let header = board.header.filter(|&line| mostly_headed || is_proper(label, line));
        printed.number = header.and_then(figure);
        match header {
            None if mostly_headed && matches!(printed.state, State::Cut) => {
                reading.faults.push(board.rows[0].extra());
                continue;
            }
            None => {
                reading
                    .faults
                    .push(wrong(format!("the board at line {} has no header", printed.line)));
                reading.faults.extend(board.header.map(Line::extra));
            }
            Some(line) if is_proper(label, line) => {}
            Some(line) => {
                let fault = wrong(format!("line {} is {}", line.number, quote(line.text)));
                let right = proper(label, line).unwrap_or_default();
                // A prompt has no line end, so it shares the line of a header.
                match line.text.strip_suffix(&right).filter(|_| mostly_proper && !right.is_empty())
                {
                    Some(prompt) => reading.faults.push(line.part(prompt).extra()),
                    None if visible(line.text).eq(visible(&right)) => reading.spacing.push(fault),
                    None => reading.faults.push(fault),
                }
            }
        }
        kept.push(printed);
    }
    *placements = kept;
}
