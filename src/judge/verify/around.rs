//! The text around the placements. Prompts, headings and totals are passed over, but never a line
//! that may be a spoilt solution.

use super::Stop;
use crate::judge::cause::{Cause, Kind};
use crate::text::placements::cells::{is_separator, words};
use crate::text::placements::strips::wording;
use crate::text::placements::totals::{Role, figures};
use crate::text::placements::{Form, LEAST_SIZE, Placement, Strip, numbers};
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Default)]
pub struct Around<'a> {
    /// A line that is one number. What follows shows whether it is N, a count or a stray.
    lone: Option<(usize, i32)>,
    /// The last line of words since the last placement, and the one above that placement.
    text: Option<Strip<'a>>,
    heading: Option<Strip<'a>>,
    /// The last placement's first strip.
    model: Option<&'a str>,
    /// The last heading that came in its turn and has had no placement yet.
    unanswered: Option<usize>,
}

fn wrong_size(line: usize, queens: usize, size: usize) -> ControlFlow<Stop> {
    let sentence = match size {
        0 => "the row of column 1 is off the 1x1 board".into(),
        _ => format!("wrong size: it has {queens} queens, and the first solution has {size}"),
    };
    Break(Stop::Invalid(line, Cause::new(Kind::Shape, sentence)))
}

fn unclear(strip: Strip) -> ControlFlow<Stop> {
    Break(Stop::Unclear(strip.line, strip.text.trim().chars().take(100).collect()))
}

fn last_number(strip: Strip) -> Option<i32> {
    numbers::all_in(strip.text).take(3).last().map(|number| number.value)
}

impl<'a> Around<'a> {
    /// `count` solutions of `size` have come before.
    pub fn text(&mut self, strip: Strip<'a>, count: usize, size: usize) -> ControlFlow<Stop> {
        let is_numeric = |(_, word): (usize, &str)| word.parse::<i128>().is_ok();
        let Some(first) = words(strip.text).next() else { return Continue(()) };
        if is_numeric(first) && words(strip.text).all(is_numeric) {
            let (queens, value) =
                (words(strip.text).count(), last_number(strip).unwrap_or_default());
            if queens > 1 {
                return if size == 0 {
                    unclear(strip)
                } else {
                    wrong_size(strip.line, queens, size)
                };
            }
            // The total may follow N at the start.
            let is_after_size = count == 0 && self.lone.is_some_and(|(line, _)| line == 1);
            if let Some((line, _)) = self.lone.filter(|_| !is_after_size) {
                return wrong_size(line, 1, size);
            }
            self.lone = self.lone.or(Some((strip.line, value)));
            return Continue(());
        }
        let has_words = wording(strip.text).next().is_some();
        let is_worded_like = |other: &str| has_words && wording(strip.text).eq(wording(other));
        if self.model.is_some_and(is_worded_like) && count > 0
            || looks_like_list(strip.text, size)
            || looks_like_row(strip.text)
        {
            return unclear(strip);
        }
        if let Some(heading) = self.heading.filter(|heading| is_worded_like(heading.text))
            && last_number(heading).is_some_and(|number| {
                number >= count as i32 - 1
                    && Some(number + 1) <= last_number(strip)
                    && number <= count as i32
            })
        {
            self.end_heading()?;
            self.unanswered = Some(strip.line);
        }
        if has_words {
            self.text = Some(strip);
        }
        Continue(())
    }

    pub fn placement(&mut self, placement: &Placement<'a>, count: usize) -> ControlFlow<Stop> {
        // N, or the number of this solution, from 1 or from 0.
        let expected = [placement.size, count + 1, count];
        if let Some((line, value)) = self.lone.take()
            && !expected.contains(&(value as usize))
        {
            return match count {
                0 => Break(Stop::Unclear(line, value.to_string())),
                _ => wrong_size(line, 1, placement.size),
            };
        }
        if let Some(odd) = placement.odd {
            return unclear(odd);
        }
        let is_misnumbered =
            placement.number.is_some_and(|number| ![count, count + 1].contains(&(number as usize)));
        let is_log = placement.form == Form::Sentences && !placement.is_full();
        let is_placeholder = |word: Option<(usize, &str)>| {
            word.is_some_and(|(_, word)| {
                matches!(
                    &*word.to_lowercase(),
                    "x" | "?" | "_" | "-" | "*" | "none" | "null" | "nil" | "nan"
                )
            })
        };
        let is_only = |text| words(text).nth(1).is_none();
        let has_placeholder = [placement.before, placement.after]
            .into_iter()
            .any(|side| is_only(side) && is_placeholder(words(side).next()));
        if is_misnumbered || is_log || has_placeholder && placement.form == Form::List {
            return unclear(placement.strip);
        }
        (self.heading, self.unanswered) = (self.text.take(), None);
        self.model = Some(placement.strip.text).filter(|_| {
            placement.form != Form::Drawing
                && (count > 0
                    || placement.form == Form::Sentences
                    || placement.before.contains(|c: char| c.is_ascii_digit()))
        });
        // A whole list is too long to go through again for each line of text.
        if placement.form != Form::Sentences {
            self.model = self.model.map(|_| placement.before);
        }
        Continue(())
    }

    fn end_heading(&mut self) -> ControlFlow<Stop> {
        match self.unanswered.take() {
            Some(line) => Break(Stop::Invalid(
                line,
                Cause::new(Kind::Shape, "the board has 0 rows of 0 cells"),
            )),
            None => Continue(()),
        }
    }

    /// A number at the end must be the total.
    pub fn end(&mut self, count: usize, size: usize) -> ControlFlow<Stop> {
        match self.lone {
            Some((line, value)) if value as usize != count || count == 0 => {
                wrong_size(line, 1, size)
            }
            _ => self.end_heading(),
        }
    }

    /// A note on a last line that gives another total.
    pub fn wrong_total(&self, count: usize) -> Option<String> {
        let strip = self.text?;
        let figures = figures(strip.line, strip.text);
        let total = figures.iter().find(|figure| figure.role == Role::Total)?;
        let is_right = figures.iter().any(|figure| figure.value == count as u64);
        (!is_right).then(|| {
            format!("line {} gives a total of {}, and {count} are shown", strip.line, total.value)
        })
    }
}

/// Whether it is mostly numbers, or has numbers at both ends of as many words as a solution has.
fn looks_like_list(text: &str, size: usize) -> bool {
    let tail = text.rsplit([':', '=']).next().unwrap_or_default();
    let is_number = |(_, word): (usize, &str)| {
        word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) && word != "-"
    };
    let (all, numbers) = (words(tail).count(), words(tail).filter(|&word| is_number(word)).count());
    let ends_in_numbers =
        words(tail).next().is_some_and(is_number) && words(tail).last().is_some_and(is_number);
    // One word of digits with a stray character among them.
    let digits = tail.bytes().filter(u8::is_ascii_digit).count();
    let is_spoilt_word = all == 1
        && tail.len() == text.len()
        && digits >= 3
        && digits + 1 == tail.trim().chars().count()
        && digits + 1 == size;
    let is_square = all == 3 && tail.contains(['x', '×', '*']) && numbers == 2;
    numbers > 1 && 2 * numbers > all && !is_square
        || ends_in_numbers && all == size && all >= LEAST_SIZE
        || is_spoilt_word
}

/// Whether one symbol fills most of it, and another stands once.
fn looks_like_row(text: &str) -> bool {
    let cells = text.chars().filter(|&cell| !is_separator(cell));
    let (width, Some(second)) = (cells.clone().count(), cells.clone().nth(1)) else { return false };
    let most = cells
        .clone()
        .take(1)
        .chain([second])
        .map(|filler| cells.clone().filter(|&cell| cell == filler).count())
        .max();
    width >= LEAST_SIZE && most == Some(width - 1)
}
