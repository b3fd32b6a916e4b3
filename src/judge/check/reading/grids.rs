//! Reads outputs that draw their boards cell by cell.

use super::shape::{LineKind, Shape, misspaced, wrong_height};
use super::{Line, Reading, Reply, State, headers};
use crate::judge::problem::{Answer, Drawing};

/// One board, or what there is of it.
#[derive(Default)]
pub struct Drawn<'a> {
    /// The line of text before its first row, whatever that says.
    pub header: Option<Line<'a>>,
    /// Whether that line is known for a header.
    headed: bool,
    pub rows: Vec<Line<'a>>,
    /// Text among its rows.
    pub stray: Option<Line<'a>>,
}

struct Reader<'a> {
    drawing: Drawing,
    size: usize,
    boards: Vec<Drawn<'a>>,
    open: Drawn<'a>,
    /// The first text that belongs to no board.
    extra: Option<Line<'a>>,
}

pub fn read<'a>(drawing: Drawing, answer: &Answer, lines: &[Line<'a>]) -> Reading<'a> {
    let size = answer.size;
    let shape = Shape { drawing, size };
    let (lines, extra) = shape.classify(lines);
    let mut reader = Reader { drawing, size, boards: Vec::new(), open: Drawn::default(), extra };
    let mut reading = Reading::default();
    if !lines.iter().any(|line| line.0 == LineKind::Row) {
        return reading;
    }
    if let Some(fault) = wrong_height(size, &lines) {
        reading.faults.push(fault);
        return reading;
    }
    let mut stub = None;
    for &(kind, line) in &lines {
        match kind {
            LineKind::Blank if reader.open.rows.len() > 1 && !reader.open.headed => reader.close(),
            LineKind::Blank => {}
            LineKind::Row => reader.row(line),
            LineKind::Stub => stub = Some(line),
            LineKind::Text => reader.text(line),
        }
    }
    reader.close();

    let mut placements = Vec::from_iter(reader.boards.iter().map(|board| shape.printed(board)));
    let all_there =
        placements.iter().filter(|printed| !matches!(printed.state, State::Cut)).count()
            >= answer.placements.len();
    match drawing.header {
        Some(label) if headers::follow_boards(label, &reader.boards, stub) => {
            reading.faults.push(headers::misplaced(label))
        }
        Some(label) => {
            headers::examine(label, &reader.boards, &mut placements, &mut reading);
            reading.faults.extend(stub.filter(|_| all_there).map(Line::extra));
        }
        None => reading
            .faults
            .extend(reader.boards.iter().find_map(|board| board.header).map(Line::extra)),
    }
    reading.faults.extend(reader.extra.map(Line::extra));
    if drawing.spaced {
        reading.spacing.extend(lines.iter().find_map(|&(kind, line)| misspaced(kind, line)));
    }
    reading.replies.push(Reply { placements, value: None });
    reading
}

impl<'a> Reader<'a> {
    fn row(&mut self, line: Line<'a>) {
        if self.open.rows.len() == self.size {
            self.close();
        }
        self.open.rows.push(line);
    }

    fn text(&mut self, line: Line<'a>) {
        let latest = if self.open.rows.is_empty() { self.boards.last() } else { Some(&self.open) };
        let previous = latest.and_then(|board| board.header);
        let is_header =
            self.drawing.header.is_some_and(|label| headers::is_header(label, line, previous));
        let has_begun = self.open.headed || !self.open.rows.is_empty();
        if has_begun && self.open.rows.len() < self.size && !is_header {
            self.open.stray.get_or_insert(line);
        } else {
            self.close();
            (self.open.header, self.open.headed) = (Some(line), is_header);
        }
    }

    fn close(&mut self) {
        let board = std::mem::take(&mut self.open);
        if board.rows.is_empty() {
            self.extra = self.extra.or(board.header.filter(|_| !board.headed));
            return;
        }
        if board.rows.len() == self.size {
            self.extra = self.extra.or(board.stray);
        }
        self.boards.push(board);
    }
}
