//! What a drawn board should look like: which lines are rows, and whether they make a board.

use super::grids::Drawn;
use super::{Line, Printed, State};
use crate::board::Square;
use crate::judge::cause::{Cause, Kind};
use crate::judge::problem::Drawing;
use crate::text::quote;

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Blank,
    /// Cells, though perhaps too many, too few or of other symbols.
    Row,
    /// A last line that is only the start of a header or of a row.
    Stub,
    Text,
}

pub struct Shape {
    pub drawing: Drawing,
    pub size: usize,
}

fn cells(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|cell| !cell.is_ascii_whitespace())
}

impl Shape {
    fn is_symbol(&self, cell: char) -> bool {
        cell == self.drawing.empty || cell == self.drawing.queen
    }

    /// The kind of each line, and the first prompt that stood before a row.
    pub fn classify<'a>(
        &self,
        lines: &[Line<'a>],
    ) -> (Vec<(LineKind, Line<'a>)>, Option<Line<'a>>) {
        let (mut classified, mut first_prompt) = (Vec::new(), None);
        for (at, &line) in lines.iter().enumerate() {
            // A prompt has no line end, so it shares the line of a row.
            let prompt = line.text.trim_end_matches(|cell| self.is_symbol(cell));
            let after_prompt = &line.text[prompt.len()..];
            classified.push(if line.text.is_empty() {
                (LineKind::Blank, line)
            } else if at + 1 == lines.len() && self.is_stub(line.text) {
                (LineKind::Stub, line)
            } else if self.is_row(line.text) {
                (LineKind::Row, line)
            } else if self.drawing.header.is_none()
                && after_prompt.len() == self.size
                && prompt.ends_with([' ', ':'])
            {
                first_prompt.get_or_insert(line.part(prompt));
                (LineKind::Row, line.part(after_prompt))
            } else {
                (LineKind::Text, line)
            });
        }
        (classified, first_prompt)
    }

    fn is_stub(&self, text: &str) -> bool {
        let begins_row =
            cells(text).all(|cell| self.is_symbol(cell)) && cells(text).count() < self.size;
        let label = self.drawing.header.map(str::trim_end);
        label.is_some_and(|label| begins_row || text.starts_with(label) || label.starts_with(text))
    }

    fn is_row(&self, text: &str) -> bool {
        let count = cells(text).count();
        if cells(text).all(|cell| self.is_symbol(cell)) {
            // A few digits are more likely a number.
            return 2 * count > self.size || !self.drawing.queen.is_ascii_digit();
        }
        if count != self.size && count != self.size + 1 {
            return false;
        }
        // In other symbols, a row has one cell that differs from all the rest.
        let mut sorted = Vec::from_iter(cells(text));
        sorted.sort();
        match sorted[..] {
            [only] => !only.is_ascii_digit(),
            [first, second, .., last_but_one, last] => {
                first != last && (first == last_but_one || second == last)
            }
            _ => false,
        }
    }

    pub fn printed(&self, board: &Drawn) -> Printed {
        let marks = board
            .rows
            .iter()
            .flat_map(|row| cells(row.text))
            .map(|cell| cell == self.drawing.queen);
        let mut queens = Square::marked(self.size, marks);
        queens.sort();
        let state = match self.misshapen(board, queens.len()) {
            Some(sentence) => State::Spoilt(Cause::new(Kind::Shape, sentence)),
            None if board.rows.len() < self.size => State::Cut,
            None => State::Whole,
        };
        if !matches!(state, State::Whole) {
            queens.clear();
        }
        Printed { line: board.rows[0].number, number: None, queens, state }
    }

    fn misshapen(&self, board: &Drawn, queens: usize) -> Option<String> {
        let (size, Drawing { empty, queen, .. }) = (self.size, self.drawing);
        let whole = board.rows.len() == size;
        for Line { number, text } in
            board.rows.iter().copied().chain(board.stray.filter(|_| !whole))
        {
            let count = cells(text).count();
            if !cells(text).all(|cell| self.is_symbol(cell)) {
                return Some(format!(
                    "line {number} is {}; print {queen} for a queen and {empty} for an empty square",
                    quote(text)
                ));
            } else if count != size {
                return Some(format!("line {number} has {count} cells, where a row has {size}"));
            }
        }
        let line = board.rows[0].number;
        if !whole || queens == size {
            None
        } else if queens == size * size - size && size > 2 {
            Some(format!(
                "the board at line {line} has {queens} of {queen}: the symbols look swapped, for {queen} is the queen"
            ))
        } else if queens > size {
            Some(format!(
                "the board at line {line} has {queens} queens, not {size}; is each taken off again on the way back?"
            ))
        } else {
            Some(format!("the board at line {line} has {queens} queens, not {size}"))
        }
    }
}

/// The fault of an output whose boards all have too many rows, or all too few.
pub fn wrong_height(size: usize, lines: &[(LineKind, Line)]) -> Option<Cause> {
    let runs =
        Vec::from_iter(lines.split(|line| line.0 != LineKind::Row).filter(|run| !run.is_empty()));
    let (height, line) = (runs[0].len(), runs[0][0].1.number);
    let alike = runs.iter().all(|run| run.len() == height);
    // One short run has merely stopped early, a long one may be boards with no gaps, and even
    // parts of a board may have text between them.
    let suspect = if runs.len() == 1 {
        size < height && height < 2 * size
    } else {
        !size.is_multiple_of(height) && !height.is_multiple_of(size)
    };
    let sentence = format!("the board at line {line} has {height} rows, not {size}");
    (alike && suspect).then(|| Cause::new(Kind::Shape, sentence))
}

pub fn misspaced(kind: LineKind, Line { number, text }: Line) -> Option<Cause> {
    let sentence = match kind {
        LineKind::Blank => format!("line {number} is blank; print no empty lines"),
        LineKind::Row if text.split(' ').any(|cell| cell.chars().count() != 1) => {
            format!("line {number} is {}; print each cell and then one space", quote(text))
        }
        _ => return None,
    };
    Some(Cause::new(Kind::Spacing, sentence))
}
