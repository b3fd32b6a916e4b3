//! A puzzle from a file: a grid of squares, or the row of each column's queen.

use super::tokens::Number;
use super::{Text, list_items, quote};
use crate::board::Square;
use crate::board::puzzle::{MAX_PUZZLE_SIZE, Puzzle};
use anyhow::{Result, bail};

const MAX_GRID_SIZE: usize = 1000;

/// `stated` is the size that the command line gives, if it gives one.
pub fn read(text: &Text, stated: Option<usize>) -> Result<Puzzle> {
    let Some((number, first)) = text.lines().next() else {
        bail!("{} is empty: expected a grid of . Q and #, or a row for each column", text.source);
    };
    let rest = text.lines().skip(1);
    let is_grid = |line: &str| line.starts_with(['.', 'Q', 'q', '#', '*']);
    let heading = first.parse::<usize>().ok().filter(|_| rest.clone().next().is_some());
    let puzzle = match (heading, rest.clone().next()) {
        (Some(size), Some((_, second))) if is_grid(second) => grid(text, rest, Some(size))?,
        (Some(size), _) if is_heading(text, size, stated)? => {
            rows(text, rest, Some((number, size)))?
        }
        _ if is_grid(first) => grid(text, text.lines(), None)?,
        _ => rows(text, text.lines(), None)?,
    };
    if let Some(stated) = stated.filter(|&stated| stated != puzzle.size) {
        bail!("{} has a board of N={}, but N={stated} was given", text.source, puzzle.size);
    }
    Ok(puzzle)
}

/// Whether the number that is alone on the first line is N, and not the first column's row.
fn is_heading(text: &Text, first: usize, stated: Option<usize>) -> Result<bool> {
    let rest = text.lines().skip(1).map(|(_, line)| line);
    if rest.clone().any(|line| line.parse::<usize>().is_err()) {
        return Ok(true);
    }
    // Every number has a line of its own.
    if rest.clone().count() != first || stated == Some(first + 1) {
        return Ok(false);
    }
    if stated.is_some() || first == 1 || rest.clone().any(|line| line.parse() == Ok(first)) {
        return Ok(true);
    }
    let message = format!(
        "{first} may be N, or the first row of a board of {}: give N on the command line",
        first + 1
    );
    Err(text.error(text.lines().next().map_or(1, |(number, _)| number), message))
}

fn grid<'a>(
    text: &Text,
    lines: impl Iterator<Item = (usize, &'a str)>,
    size: Option<usize>,
) -> Result<Puzzle> {
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    let (mut size, mut row, mut last_line) = (size, 0, 1);
    for (number, line) in lines {
        let cells = line.chars().filter(|cell| !cell.is_whitespace());
        let width = cells.clone().count();
        let size = *size.get_or_insert(width);
        if size > MAX_GRID_SIZE {
            return Err(text.error(
                number,
                format!("a grid stops at N={MAX_GRID_SIZE}, and this one has N={size}"),
            ));
        }
        for (column, cell) in cells.enumerate().take(size) {
            match cell {
                '.' => {}
                'Q' | 'q' => queens.push(Square { column, row }),
                '#' => blocked.push(Square { column, row }),
                '*' => return Err(text.error(number, STAR)),
                _ => {
                    return Err(text.error(
                        number,
                        format!("expected . Q or #, found {}", quote(&cell.to_string())),
                    ));
                }
            }
        }
        if width != size {
            return Err(
                text.error(number, format!("expected a row of {size} cells, found {width}"))
            );
        } else if row == size {
            return Err(text.error(
                number,
                format!("expected the end after {size} rows, found {}", quote(line)),
            ));
        }
        (row, last_line) = (row + 1, number);
    }
    let size = size.unwrap_or_default();
    if row < size {
        return Err(
            text.error(last_line, format!("expected {size} rows, found the end after {row}"))
        );
    }
    Ok(Puzzle::empty(size).with(&queens, &blocked))
}

const STAR: &str = "* is a blocked square on CSES and UVa, a free one on Luogu and a queen on \
                    Kattis: write . for free, Q for a queen and # for blocked";

/// `heading` is the line that gave N, and that N.
fn rows<'a>(
    text: &Text,
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    heading: Option<(usize, usize)>,
) -> Result<Puzzle> {
    let words = lines.flat_map(|(number, line)| list_items(line).map(move |word| (number, word)));
    let size = words.clone().take(MAX_PUZZLE_SIZE + 1).count();
    if !(1..=MAX_PUZZLE_SIZE).contains(&size) {
        let found = if size == 0 { "none" } else { "more" };
        bail!(
            "{}: expected the rows of 1 to {MAX_PUZZLE_SIZE} columns, found {found}",
            text.source
        );
    }
    if let Some((number, stated)) = heading.filter(|&(_, stated)| stated != size) {
        return Err(
            text.error(number, format!("N is {stated}, but the rows of {size} columns follow"))
        );
    }
    let row_or_none = Number("a row (0 for an open column)", 0..=size);
    let mut queens = Vec::new();
    for (column, (number, word)) in words.enumerate() {
        let row = row_or_none.parse(word).map_err(|fault| text.error(number, fault))?;
        if row > 0 {
            queens.push(Square { column, row: row - 1 });
        }
    }
    Ok(Puzzle::empty(size).with(&queens, &[]))
}
