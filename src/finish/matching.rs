//! Simple reasons that there is no solution: some columns have too few rows between them.
//!
//! Forget the diagonals, and give each column a row of its own, moving earlier columns to other
//! rows where that helps. If a column can get none, then it and the columns that it tried to move
//! have one row fewer than they need (Hall's theorem). The same holds with rows for columns.

use super::spots::Spots;
use crate::render::text::ranges;
use std::collections::hash_map::{Entry, HashMap};

/// The most ranges of lines that a reason lists.
const MOST_RANGES: usize = 8;

/// Lines of one direction with too few of the other, as places in [`Spots::lines`].
pub struct Shortage {
    needy: Vec<usize>,
    shared: Vec<usize>,
}

/// A shortage among the required columns or rows; the smaller, if there is one of each.
pub fn shortage(spots: &Spots) -> Option<Shortage> {
    let mut crossing = vec![Vec::new(); spots.lines.len()];
    for spot in &spots.all {
        let [column, row] = spot.crossing();
        crossing[column].push(row as u32);
        crossing[row].push(column as u32);
    }
    let sides = [0..spots.open(), spots.open()..spots.lines.len()];
    let shortages = sides.into_iter().filter_map(|side| {
        let mut lines = Vec::from_iter(side.filter(|&line| spots.required[line]));
        // The tightest lines first: they need fewer moves, and give a shorter reason.
        lines.sort_by_key(|&line| crossing[line].len());
        let mut partners = vec![None; crossing.len()];
        lines.into_iter().find_map(|line| find_partner(line, &crossing, &mut partners).err())
    });
    shortages.min_by_key(|shortage| shortage.needy.len())
}

/// Searches breadth first for a chain of moves that ends on a line with no partner.
fn find_partner(
    line: usize,
    crossing: &[Vec<u32>],
    partners: &mut [Option<usize>],
) -> Result<(), Shortage> {
    let mut shortage = Shortage { needy: vec![line], shared: Vec::new() };
    let mut wanted_by = HashMap::new();
    let mut next = 0;
    while let Some(&needy) = shortage.needy.get(next) {
        next += 1;
        let others = crossing[needy].iter().map(|&other| other as usize);
        if let Some(free) = others.clone().find(|&other| partners[other].is_none()) {
            let (mut taker, mut taken) = (needy, free);
            loop {
                partners[taken] = Some(taker);
                let Some(given_up) = partners[taker].replace(taken) else { return Ok(()) };
                (taker, taken) = (wanted_by[&given_up], given_up);
            }
        }
        for other in others {
            if let Entry::Vacant(entry) = wanted_by.entry(other) {
                entry.insert(needy);
                shortage.shared.push(other);
                shortage.needy.extend(partners[other]);
            }
        }
    }
    Err(shortage)
}

impl Shortage {
    pub fn reason(&self, spots: &Spots) -> String {
        let (kind, other) =
            if self.needy[0] < spots.open() { ("column", "row") } else { ("row", "column") };
        let list = |lines: &[usize]| {
            let mut numbers =
                Vec::from_iter(lines.iter().map(|&line| spots.lines[line] as usize + 1));
            numbers.sort();
            let all = ranges(&numbers);
            let more = if all.len() > MOST_RANGES { ", ..." } else { "" };
            all[..all.len().min(MOST_RANGES)].join(", ") + more
        };
        let (needy, shared) = (list(&self.needy), list(&self.shared));
        match self.shared.len() {
            0 => format!("{kind} {needy} has no square left"),
            1 => format!("2 {kind}s ({needy}) share only 1 {other} ({shared})"),
            count => {
                format!("{} {kind}s ({needy}) share only {count} {other}s ({shared})", count + 1)
            }
        }
    }
}
