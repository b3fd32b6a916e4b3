//! Chooses how drawings are read. `1`, `*` and `X` are a queen in one text and an empty square in
//! the next, so a sample suggests some ways, and the one that makes the most boards wins.

use super::cells::{Symbols, ends_prompt, without_label};
use super::strips::{self, Strip};
use super::{Form, Hint, Item, LEAST_SIZE};
use std::collections::BTreeMap;

/// So much is taken from each end of a long text.
const SAMPLE_BYTES: usize = 16 << 10;

/// A sample holds a few rows even of the widest board.
const LEAST_SAMPLE_LINES: usize = 4;
const MOST_SAMPLE_BYTES: usize = 128 << 10;

/// Where no reading gives a solution, these are likelier to be empty squares than queens.
const PLAIN_EMPTY: [&str; 6] = [".", "0", "-", "_", "·", "□"];

const USUAL: [(&str, &str); 2] = [("Q", "."), ("1", "0")];

/// What a way of reading makes of the sample. The order of the fields is that of their weight.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    solutions: usize,
    full_boards: usize,
    has_plain_empty: bool,
    squares: usize,
    rows_with_queens: usize,
}

/// `read` reads a text in a given way.
pub fn symbols<'a, R: Iterator<Item = Item<'a>>>(
    text: &'a str,
    hint: Hint,
    read: impl Fn(&'a str, Symbols<'a>) -> R,
) -> Option<Symbols<'a>> {
    let samples = samples(text);
    let sample = Vec::from_iter(samples.iter().flat_map(|part| strips::of(part)));
    let mut best: Option<(Score, Symbols)> = None;
    for (mut symbols, is_usual) in suggestions(&sample, hint) {
        symbols.width =
            hint.size.or_else(|| usual_width(&symbols, &sample)).unwrap_or(symbols.width);
        let may_be_border = symbols.empty.iter().any(|cell| !matches!(*cell, "." | "0"));
        for has_borders in [false, true].into_iter().filter(|&has| may_be_border || !has) {
            let symbols = Symbols { has_borders, ..symbols.clone() };
            let items = samples.iter().flat_map(|part| read(part, symbols.clone()));
            let is_given = hint.symbols.is_some() && best.is_none();
            let Some((score, is_flawless)) = score(items, &symbols, is_usual, is_given) else {
                continue;
            };
            if is_flawless {
                return Some(symbols);
            } else if best.as_ref().is_none_or(|best| score > best.0) {
                best = Some((score, symbols));
            }
        }
    }
    best.map(|(_, symbols)| symbols)
}

/// The start and the end of `text`, in whole lines where those are not huge.
fn samples(text: &str) -> Vec<&str> {
    if text.len() <= 2 * SAMPLE_BYTES {
        return vec![text];
    }
    let most = text.floor_char_boundary(MOST_SAMPLE_BYTES);
    let ends = text[..most].match_indices('\n').map(|(at, _)| at).skip(LEAST_SAMPLE_LINES);
    let (head, rest) =
        text.split_at(ends.into_iter().find(|&at| at >= SAMPLE_BYTES).unwrap_or(most));
    let tail = &rest[rest.floor_char_boundary(rest.len().saturating_sub(SAMPLE_BYTES))..];
    vec![head, tail.split_once('\n').map_or("", |(_, lines)| lines)]
}

/// The score, if the text is believably drawn in this way, and whether every drawing is a solution.
fn score<'a>(
    items: impl Iterator<Item = Item<'a>>,
    symbols: &Symbols,
    is_usual: bool,
    is_given: bool,
) -> Option<(Score, bool)> {
    let has_plain_empty =
        symbols.empty.iter().all(|cell| PLAIN_EMPTY.contains(cell)) && !symbols.empty.is_empty();
    let mut score = Score { has_plain_empty, ..Score::default() };
    let (mut drawings, mut rows, mut odd_rows, mut other_lists, mut most_queens) = (0, 0, 0, 0, 0);
    for item in items {
        let Item::Placement(placement) = item else { continue };
        if placement.form != Form::Drawing {
            other_lists += usize::from(!placement.is_solution());
            continue;
        }
        let queens = placement.marks.len().min(placement.height);
        (drawings, rows, most_queens) =
            (drawings + 1, rows + placement.height, most_queens.max(queens));
        odd_rows += placement.odd_rows;
        score.solutions += usize::from(placement.is_solution());
        score.full_boards += usize::from(placement.is_full());
        score.squares += usize::from(placement.is_square() && placement.size >= LEAST_SIZE);
        score.rows_with_queens += queens;
    }
    let has_queens = most_queens >= if is_usual { 1 } else { LEAST_SIZE - 1 };
    let are_all_bare = drawings > 0 && score.squares == drawings;
    // Some lists of numbers look like rows by chance.
    let may_be_lists = symbols.empty.iter().any(|cell| is_number(cell)) && rows < 2 * other_lists;
    let has_another_queen = 2 * odd_rows > score.rows_with_queens;
    let is_believable =
        is_given || (has_queens || are_all_bare) && !may_be_lists && !has_another_queen;
    let is_flawless = drawings > 0 && score.solutions == drawings && symbols.width >= LEAST_SIZE;
    is_believable.then_some((score, is_flawless))
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// The ways to try, the likeliest first, and whether each is a usual one.
fn suggestions<'a>(sample: &[Strip<'a>], hint: Hint) -> impl Iterator<Item = (Symbols<'a>, bool)> {
    let usual = hint.symbols.into_iter().chain(USUAL).map(|pair| (Symbols::of(pair), true));
    let cuts = [(false, false), (true, false), (false, true), (true, true)];
    let seen = cuts.into_iter().flat_map(|(by_words, is_labelled)| {
        let cut = Symbols { by_words, is_labelled, ..Symbols::default() };
        let mut ways = from_counts(&cut, sample);
        ways.extend(on_spaces(&cut, sample));
        ways.into_iter().map(|symbols| (symbols, false))
    });
    usual.chain(seen)
}

/// The text of each strip that could be a row, without its label or its prompt.
fn row_texts<'a>(
    cut: &Symbols,
    sample: &[Strip<'a>],
) -> impl Iterator<Item = (Strip<'a>, &'a str)> {
    sample.iter().filter_map(|&strip| match cut.is_labelled {
        true => Some((strip, without_label(strip.text)?.1)),
        false => Some((strip, strip.text.rsplit(ends_prompt).next()?)),
    })
}

/// The empty square is what fills most of a row. The queen stands once in a row, and moves.
fn from_counts<'a>(cut: &Symbols<'a>, sample: &[Strip<'a>]) -> Vec<Symbols<'a>> {
    let (mut rows, mut moves, mut last_place) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    for (_, text) in row_texts(cut, sample) {
        let counts = tally(cut.cells(text).map(|(_, cell)| cell));
        let width: usize = counts.values().sum();
        if width < LEAST_SIZE || counts.len() > 4 || counts.len() == width {
            continue;
        }
        for (column, (_, cell)) in
            cut.cells(text).enumerate().filter(|(_, (_, cell))| counts[cell] == 1)
        {
            if last_place.insert(cell, column) != Some(column) {
                *moves.entry(cell).or_insert(0) += 1;
            }
        }
        rows.push(counts);
    }
    let mut ways = Vec::new();
    if let Some(queen) = commonest(moves) {
        let with_queen = rows.iter().filter(|counts| counts.get(queen) == Some(&1));
        let others = tally(
            with_queen
                .clone()
                .flatten()
                .flat_map(|(&cell, &count)| std::iter::repeat_n(cell, count)),
        );
        let least = with_queen.count() * 5 / 4;
        let empty: Vec<&str> =
            others.into_iter().filter(|&(_, count)| count > least).map(|(cell, _)| cell).collect();
        // A board that is never wiped has more queens than empty squares.
        let reversed = empty.first().filter(|_| PLAIN_EMPTY.contains(&queen)).copied();
        ways.push(Symbols { queen: Some(queen), empty, ..cut.clone() });
        ways.extend(reversed.map(|other| Symbols {
            queen: Some(other),
            empty: vec![queen],
            ..cut.clone()
        }));
    }
    let fillers =
        rows.iter().filter_map(|counts| commonest(counts.clone()).filter(|_| counts.len() <= 2));
    if let Some(empty) = commonest(tally(fillers)) {
        ways.push(Symbols { queen: None, empty: vec![empty], ..cut.clone() });
    }
    // Of the numbers, only 0 stands for an empty square, and 1 beside a queen of 0 or 8.
    let can_be_empty = |way: &Symbols, cell: &str| match cell.parse::<u64>() {
        Ok(1) => {
            matches!(way.queen, Some("0" | "8")) || way.queen.is_some_and(|queen| !is_number(queen))
        }
        Ok(number) => number == 0,
        Err(_) => true,
    };
    ways.retain(|way| {
        (1..=2).contains(&way.empty.len()) && way.empty.iter().all(|cell| can_be_empty(way, cell))
    });
    ways
}

/// Where only the queens are drawn, their distances from the margin give the columns.
fn on_spaces<'a>(cut: &Symbols<'a>, sample: &[Strip<'a>]) -> Option<Symbols<'a>> {
    let mut lone = Vec::new();
    for (strip, text) in row_texts(cut, sample).filter(|_| !cut.by_words) {
        let mut cells = cut.cells(text);
        let label = &strip.text[..strip.text.len() - text.len()];
        if let (Some((at, cell)), None) = (cells.next(), cells.next())
            && (cut.is_labelled || label.is_empty())
            && !is_number(cell)
        {
            lone.push((cell, label.chars().count() + text[..at].chars().count()));
        }
    }
    let queen = commonest(tally(lone.iter().map(|&(cell, _)| cell)))?;
    let offsets = tally(lone.iter().filter(|lone| lone.0 == queen).map(|lone| lone.1));
    let offsets = Vec::from_iter(offsets.into_keys());
    let pitch = offsets.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    // A first row that is hidden by a prompt may have had the first or the last column.
    let lone_rows = lone.iter().filter(|lone| lone.0 == queen).count();
    let (mut margin, mut width) =
        (offsets[0], (offsets[offsets.len() - 1] - offsets[0]) / pitch + 1);
    if lone_rows == width
        && sample.iter().any(|strip| {
            strip.text.contains(ends_prompt)
                && cut.cells(strip.text).last().is_some_and(|cell| cell.1 == queen)
        })
    {
        (margin, width) = (margin.checked_sub(pitch).unwrap_or(margin), width + 1);
    }
    Some(Symbols { queen: Some(queen), margin, pitch, width, ..cut.clone() })
}

fn usual_width(symbols: &Symbols, sample: &[Strip]) -> Option<usize> {
    let widths = row_texts(symbols, sample).filter_map(|(_, text)| {
        let known = symbols.cells(text).filter(|(_, cell)| symbols.is_known(cell)).count();
        let width = symbols.cells(text).count();
        let has_right_label = symbols.is_labelled && known + 1 == width && symbols.queen.is_some();
        (known + 1 >= width && width > 2).then_some(if has_right_label { known } else { width })
    });
    commonest(tally(widths)).filter(|_| !symbols.empty.is_empty())
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts
}

fn commonest<T: Ord>(counts: BTreeMap<T, usize>) -> Option<T> {
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}
