//! The text around the placements of a homework program, and the figures in it.

use crate::text::placements::strips::{self, wording};
use crate::text::placements::totals::{self, Figure, Role};
use crate::text::placements::{LEAST_SIZE, Placement, Strip, numbers};

/// Of a long text, at least so many lines are kept at each end.
const KEPT_LINES: usize = 200;

/// More lines than all the boards for N=14 have.
const MOST_LINES: usize = 6_400_000;

/// The lines that are no part of a placement in any form, and the prompts before placements.
pub fn lines<'a>(output: &'a str, forms: &[Vec<Placement<'a>>]) -> Vec<Strip<'a>> {
    let mut placements = Vec::from_iter(forms.iter().flatten());
    placements.sort_by_key(|placement| placement.strip.line);
    let (mut placements, mut lines) = (placements.into_iter().peekable(), Vec::new());
    for strip in strips::lines(output).take(MOST_LINES) {
        while placements.next_if(|placement| placement.last_line < strip.line).is_some() {}
        let text = match placements.peek() {
            Some(placement) if placement.strip.line == strip.line => placement.before,
            Some(placement) if placement.strip.line < strip.line => "",
            _ => strip.text,
        };
        if !text.trim().is_empty() {
            lines.push(Strip { text, ..strip });
        }
        if lines.len() == 4 * KEPT_LINES {
            lines.drain(KEPT_LINES..3 * KEPT_LINES);
        }
    }
    lines
}

/// The same for the lines that one statement prints.
fn key(strip: &Strip) -> String {
    wording(strip.text).take(12).collect()
}

/// A total stands before the first placement or after the last. Of lines with one wording, which
/// count along, only the last can be a total, and then only if no placements stand between them.
pub fn figures(lines: &[Strip], placements: &[Placement]) -> Vec<Figure> {
    let first = placements.first().map_or(0, |placement| placement.strip.line);
    let last = placements.last().map_or(0, |placement| placement.last_line);
    let is_among = |strip: &Strip| first < strip.line && strip.line <= last;
    let has_number = |strip: &Strip| numbers::all_in(strip.text).next().is_some();
    let headings =
        Vec::from_iter(lines.iter().filter(|line| is_among(line) && has_number(line)).map(key));
    let keys = Vec::from_iter(lines.iter().map(key));

    let mut found = Vec::new();
    for (at, strip) in lines.iter().enumerate().filter(|(_, strip)| !is_among(strip)) {
        let (is_before, is_bare) = (strip.line <= first, keys[at].is_empty());
        let later_alike = keys[at + 1..].iter().filter(|&key| *key == keys[at]).count();
        let counts_along = later_alike > if is_bare { LEAST_SIZE } else { 0 };
        // A bare number at the very end is a total even where bare numbers head the boards.
        let is_heading = headings.contains(&keys[at]) && (is_before || !is_bare);
        if is_heading || counts_along {
            continue;
        }
        for figure in totals::figures(strip.line, strip.text) {
            let is_sure_total = figure.role == Role::Total && !figure.may_be_heading;
            if !is_before || is_sure_total || figure.role == Role::Size {
                found.push(figure);
            }
        }
    }
    found
}
