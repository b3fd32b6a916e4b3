//! Reads outputs that have, for each case, a heading and then numbered placements.

use super::lists::Numbers;
use super::{Line, Reading, Reply, unanswered};
use crate::judge::cause::{Cause, Kind};
use crate::judge::check::white_space::visible;
use crate::judge::problem::Answer;
use crate::text::quote;
use std::rc::Rc;

#[derive(Default)]
struct Table<'a> {
    /// Its lines before the first placement.
    heading: Vec<Line<'a>>,
    reply: Reply<'a>,
}

impl Table<'_> {
    fn ends_well_before(&self, line: Line) -> bool {
        self.reply.placements.last().is_some_and(|last| last.line + 1 < line.number)
    }

    fn has_begun(&self, title: &str) -> bool {
        !self.reply.placements.is_empty() || self.heading.iter().any(|&line| resembles(line, title))
    }
}

pub fn read<'a>(heading: &[&str], answers: &[Rc<Answer>], lines: &[Line<'a>]) -> Reading<'a> {
    let size = answers.first().map_or(0, |answer| answer.size);
    let mut reading = Reading::default();
    let mut tables: Vec<Table> = Vec::new();
    for &line in lines {
        let mut numbers = Numbers::of(line, false);
        // The heading numbers the columns, which is no placement.
        let is_placement = numbers.prompt.is_empty()
            && numbers.look_like_rows(size)
            && !numbers.values.iter().copied().eq(1..=size);
        let starts_table = match tables.last() {
            None => true,
            // With no heading, a table starts where the numbers start again after a gap.
            Some(table) if is_placement => {
                numbers.values[0] == 1
                    && table.ends_well_before(line)
                    && numbers.values.len() > size
            }
            Some(table) => resembles(line, heading[0]) && table.has_begun(heading[0]),
        };
        if starts_table {
            tables.push(Table::default());
        }
        let table = tables.last_mut().expect("the first line starts a table");
        if is_placement {
            let mut printed = numbers.placement(size, Kind::Shape);
            if printed.is_solution() {
                reading.faults.push(Cause::new(
                    Kind::Numbering,
                    format!(
                        "line {} has no number before its rows; count up from 1 in each table",
                        line.number
                    ),
                ));
            } else {
                let number = numbers.values.remove(0);
                printed = numbers.placement(size, Kind::Shape);
                printed.number = Some(number);
            }
            table.reply.placements.push(printed);
        } else if table.reply.placements.is_empty() {
            table.heading.push(line);
        } else {
            reading.faults.push(line.extra());
        }
    }

    reading.faults.extend(unanswered(tables.len(), answers.len()));
    if tables.len() > answers.len() {
        let sentence =
            format!("the output has {} tables for {} cases", tables.len(), answers.len());
        reading.faults.push(Cause::new(Kind::Extra, sentence));
    }
    for (number, table) in (1..).zip(tables) {
        reading.faults.extend(heading_fault(heading, &table.heading, number));
        reading.replies.push(table.reply);
    }
    reading
}

/// Whether `line` is an attempt at `wanted`, perhaps after a prompt.
fn resembles(line: Line, wanted: &str) -> bool {
    let letters =
        |text: &str| String::from_iter(visible(text).take(200).map(char::from)).to_uppercase();
    let (found, wanted) = (letters(line.text), letters(wanted));
    found.ends_with(&wanted) || strsim::normalized_levenshtein(&found, &wanted) > 0.5
}

fn heading_fault(heading: &[&str], lines: &[Line], table: usize) -> Option<Cause> {
    let mut rest = lines.iter();
    let mut extra = None;
    for wanted in heading {
        let Some(line) = rest.clone().find(|&&line| resembles(line, wanted)) else {
            let sentence = format!("table {table} lacks the heading {}", quote(wanted));
            return Some(Cause::new(Kind::Header, sentence));
        };
        for skipped in rest.by_ref().take_while(|earlier| earlier.number != line.number) {
            extra.get_or_insert(*skipped);
        }
        if visible(line.text).eq(visible(wanted)) {
            continue;
        }
        let Some(prompt) = line.text.strip_suffix(wanted) else {
            let sentence = format!(
                "line {} is {}; print exactly {}",
                line.number,
                quote(line.text),
                quote(wanted)
            );
            return Some(Cause::new(Kind::Header, sentence));
        };
        extra.get_or_insert(line.part(prompt));
    }
    extra.or(rest.next().copied()).map(Line::extra)
}
