//! Claimed solutions from a file, in any text format that `list` writes.

use super::{Text, list_items, quote};
use anyhow::{Result, bail};

/// What a file says is a solution.
pub struct Claim {
    pub line: usize,
    /// The row of each column's queen, from 0, or what keeps it from having just one.
    pub rows: Result<Vec<i64>, String>,
}

/// Calls `visit` with each claim until it returns something.
pub fn find<T>(text: &Text, mut visit: impl FnMut(Claim) -> Option<T>) -> Result<Option<T>> {
    let Some((_, first)) = text.lines().next() else {
        bail!("{} is empty: there is no solution to verify", text.source);
    };
    let is_matrix =
        list_items(first).all(|word| matches!(word, "0" | "1")) && list_items(first).count() > 2;
    if first.starts_with("No.") || is_matrix {
        grids(text, ['0', '1'], &mut visit)
    } else if first.starts_with(['.', 'Q', 'q']) {
        grids(text, ['.', 'Q'], &mut visit)
    } else {
        lists(text, &mut visit)
    }
}

fn grids<T>(
    text: &Text,
    [empty, queen]: [char; 2],
    visit: &mut impl FnMut(Claim) -> Option<T>,
) -> Result<Option<T>> {
    // Each board is as high as its first row is wide, unless a header ends it sooner.
    let mut lines = text.lines().peekable();
    let is_row = |(_, line): &(usize, &str)| !line.starts_with("No.");
    while let Some(&(header, _)) = lines.peek() {
        lines.next_if(|line| !is_row(line));
        let start = lines.peek().copied().filter(is_row).map_or(header, |(number, _)| number);
        let (mut rows, mut height, mut fault) = (Vec::new(), 0, None);
        while let Some((number, line)) =
            lines.next_if(|line| is_row(line) && height < rows.len().max(1))
        {
            let cells = list_items(line).flat_map(str::chars).map(|cell| cell.to_ascii_uppercase());
            if cells.clone().any(|cell| cell != empty && cell != queen) {
                return Err(text.error(
                    number,
                    format!("expected a row of {empty} and {queen}, found {}", quote(line)),
                ));
            }
            let width = cells.clone().count();
            if height == 0 {
                rows = vec![None; width];
            } else if width != rows.len() {
                let rows = Err(format!(
                    "the row has {width} cells, and the board's first has {}",
                    rows.len()
                ));
                return Ok(visit(Claim { line: number, rows }));
            }
            for (column, _) in cells.enumerate().filter(|&(_, cell)| cell == queen) {
                if let Some(above) = rows[column].replace(height as u32) {
                    let (column, above, row) = (column + 1, above + 1, height + 1);
                    fault.get_or_insert(format!("the queens on {column},{above} and {column},{row} (column,row) share a column"));
                }
            }
            height += 1;
        }
        if height == 0 || height < rows.len() {
            fault = Some(format!("the board has {height} rows of {} cells", rows.len()));
        }
        let found = visit(Claim { line: start, rows: fault.map_or_else(|| one_each(rows), Err) });
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

fn one_each<R: Into<i64>>(rows: Vec<Option<R>>) -> Result<Vec<i64>, String> {
    let row = |(column, row): (usize, Option<R>)| {
        row.map(R::into).ok_or_else(|| format!("column {column} has no queen"))
    };
    (1..).zip(rows).map(row).collect()
}

fn lists<T>(text: &Text, visit: &mut impl FnMut(Claim) -> Option<T>) -> Result<Option<T>> {
    let has_zero = text.lines().any(|(_, line)| list_items(line).any(|word| word == "0"));
    let top = i64::from(!has_zero);
    let mut any = false;
    for (number, line) in text.lines() {
        let numbers = |group: &str| -> Result<Vec<i64>> {
            let parse = |word: &str| match word.parse::<i64>() {
                Ok(value) => Ok(value.saturating_sub(top)),
                Err(_) => Err(text.error(number, format!("expected a row, found {}", quote(word)))),
            };
            list_items(group).map(parse).collect()
        };
        // No board of 2 has a solution, so two numbers in brackets are a column and a row.
        let groups = line.split([')', ']', '}']).filter(|group| list_items(group).next().is_some());
        let has_pairs =
            line.contains(['(', '[']) && groups.clone().all(|group| list_items(group).count() == 2);
        for group in groups.take(if has_pairs { 1 } else { usize::MAX }) {
            any = true;
            let rows =
                if has_pairs { from_pairs(&numbers(line)?, top) } else { Ok(numbers(group)?) };
            if let Some(found) = visit(Claim { line: number, rows }) {
                return Ok(Some(found));
            }
        }
    }
    if !any {
        bail!("{} has no solution to verify", text.source);
    }
    Ok(None)
}

/// `numbers` are a column, a row, a column and so on, each from 0.
fn from_pairs(numbers: &[i64], top: i64) -> Result<Vec<i64>, String> {
    let mut rows = vec![None; numbers.len() / 2];
    for pair in numbers.chunks(2) {
        let named = pair[0].saturating_add(top);
        match usize::try_from(pair[0]).ok().and_then(|column| rows.get_mut(column)) {
            None => return Err(format!("column {named} is off the board")),
            Some(Some(_)) => {
                return Err(format!("two queens share column {named}, and so attack each other"));
            }
            Some(row) => *row = Some(pair[1]),
        }
    }
    one_each(rows)
}
