//! Problems with many right outputs.
//!
//! Each function validates the output, and returns the right answer that agrees with it for as
//! long as it is valid, with the fault that ends that. The usual comparison does the rest.

use super::report::{Cause, Kind};
use super::white_space::visible;
use crate::board::Square;
use crate::input::tokens::Number;

/// `answer` is every solution, drawn in `.` and `Q`, with an empty line after each.
pub fn any_order(answer: &str, output: &str) -> (String, Option<Cause>) {
    let boards: Vec<&str> = answer.split_inclusive("\n\n").collect();
    let size = answer.find('\n').unwrap_or_default();
    let mut cells = visible(output);
    let (mut order, mut fault) = (Vec::new(), None);
    loop {
        let drawn: Vec<u8> = cells.by_ref().take(size * size).collect();
        let place = format!("board {}", order.len() + 1);
        match boards.iter().find(|board| visible(board).eq(drawn.iter().copied())) {
            Some(board) => match order.iter().position(|earlier| earlier == board) {
                None => {
                    order.push(*board);
                    continue;
                }
                Some(earlier) => {
                    let sentence =
                        format!("{place} repeats board {}; print each once", earlier + 1);
                    fault = Some(Cause::new(Kind::Duplicate, sentence));
                }
            },
            None if drawn.iter().all(|cell| b".Q".contains(cell)) => {
                let queens = Square::marked(size, drawn.iter().map(|&cell| cell == b'Q'));
                fault = Cause::attack(&place, size, &queens);
            }
            None => {}
        }
        break;
    }
    let rest = boards.iter().filter(|board| !order.contains(board));
    (order.iter().chain(rest).copied().collect(), fault)
}

/// `answer` has one solution on each line, of which only the size matters.
pub fn any_solution(answer: &str, output: &str) -> (String, Option<Cause>) {
    // Right numbers on the wrong lines are a matter of presentation, but a fault is best
    // explained by the lines that the user meant.
    let mut words = output.split_ascii_whitespace();
    let by_word = adopt(answer, |size| words.by_ref().take(size).collect());
    if by_word.1.is_none() && words.next().is_none() {
        return by_word;
    }
    let mut lines = output.lines().filter(|line| !line.trim_ascii().is_empty());
    adopt(answer, |size| {
        let line = lines.next().unwrap_or_default();
        line.split_ascii_whitespace().take(size + 1).collect()
    })
}

fn adopt<'a>(answer: &str, mut next: impl FnMut(usize) -> Vec<&'a str>) -> (String, Option<Cause>) {
    let mut adopted = String::new();
    for (case, line) in (1..).zip(answer.lines()) {
        let size = line.split(' ').count();
        let words = next(size);
        if let Some(fault) = fault(&format!("case {case}"), size, &words) {
            return (adopted + &format!("<any solution for N={size}>\n"), Some(fault));
        }
        adopted += &words.join(" ");
        adopted.push('\n');
    }
    (adopted, None)
}

fn fault(place: &str, size: usize, words: &[&str]) -> Option<Cause> {
    let mut queens = Vec::with_capacity(size);
    for (column, word) in words.iter().enumerate() {
        match Number("a row", 1..=size).parse(word) {
            Ok(row) => queens.push(Square { column, row: row - 1 }),
            Err(mismatch) => {
                return Some(Cause::new(Kind::Invalid, format!("in {place}, {mismatch}")));
            }
        }
    }
    match queens.len() {
        few if few < size => {
            Some(Cause::new(Kind::Missing, format!("{place} has {few} of its {size} numbers")))
        }
        many if many > size => {
            Some(Cause::new(Kind::Extra, format!("{place} has more than {size} numbers")))
        }
        _ => Cause::attack(place, size, &queens),
    }
}
