//! The one reader of placements. It finds them in any text as a person would, and hands over
//! each with its place, and all the other text too. It knows nothing of judges or causes.
//!
//! 1. [`strips`] cuts the text into lines, and a line of several lists or rows into those.
//! 2. [`cells`] and [`numbers`] cut a strip into its symbols, or its numbers.
//! 3. Strips of one shape are grouped: rows into a [`drawing`], and single queens into a [`column`]
//!    of them. A list of numbers is a placement by itself.
//! 4. [`vote`] tries the [`ways`] of reading a drawing on a sample, and takes the one under which the
//!    most blocks are boards.

pub mod cells;
mod column;
mod drawing;
pub mod numbers;
mod placement;
pub mod strips;
pub mod totals;
mod vote;
mod ways;

#[cfg(test)]
mod tests;

pub use cells::Symbols;
pub use placement::{Form, Placement};
pub use strips::Strip;

use column::Column;
use numbers::List;
use std::borrow::Cow;
use std::collections::VecDeque;
use strips::Strips;

/// No board below this size has a solution, but for the board of one.
pub const LEAST_SIZE: usize = 4;

/// What the caller knows beforehand.
#[derive(Clone, Copy, Default)]
pub struct Hint {
    /// The only form to look for. All else is then text.
    pub form: Option<Form>,
    pub size: Option<usize>,
    /// The usual queen and empty square, which are tried first.
    pub symbols: Option<(&'static str, &'static str)>,
}

pub enum Item<'a> {
    Placement(Placement<'a>),
    /// The numbers of the columns, above or below a drawing.
    Label(Strip<'a>),
    Text(Strip<'a>),
}

/// Goes through a text once, in linear time.
pub struct Reader<'a> {
    /// How the boards are drawn, if any are.
    pub symbols: Option<Symbols<'a>>,
    hint: Hint,
    strips: Strips<'a>,
    ready: VecDeque<Item<'a>>,
    column: Option<Column<'a>>,
    /// The last line of text, which may head the next board.
    heading: &'a str,
    /// Whether the lists start with a count of themselves; `None` before the first.
    are_numbered: Option<bool>,
}

pub fn read(text: &str, hint: Hint) -> Reader<'_> {
    let may_be_drawn = hint.form.is_none_or(|form| form == Form::Drawing);
    let trial = |sample, symbols| Reader::new(sample, hint, Some(symbols));
    Reader::new(text, hint, if may_be_drawn { vote::symbols(text, hint, trial) } else { None })
}

/// Reads drawings in the hint's own symbols, with no vote.
pub fn read_as_hinted(text: &str, hint: Hint) -> Reader<'_> {
    let symbols = hint
        .symbols
        .map(|pair| Symbols { width: hint.size.unwrap_or_default(), ..Symbols::of(pair) });
    Reader::new(text, hint, symbols)
}

/// `text` without the codes that colour it at a terminal.
pub fn without_colour(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') { console::strip_ansi_codes(text) } else { text.into() }
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, hint: Hint, symbols: Option<Symbols<'a>>) -> Self {
        let (strips, ready) = (strips::of(text), VecDeque::new());
        Self { symbols, hint, strips, ready, column: None, heading: "", are_numbered: None }
    }

    /// Reads `strip`, and the strips after it that belong with it.
    fn take(&mut self, strip: Strip<'a>) -> Option<Item<'a>> {
        if let Some(queen) = self.only_queen(strip) {
            return Some(Item::Placement(queen));
        }
        if let Some(symbols) = &self.symbols
            && let Some((board, between)) =
                drawing::read(strip, &mut self.strips, symbols, self.hint.size, self.heading)
        {
            self.ready.extend(between.into_iter().map(Item::Text));
            return Some(Item::Placement(board));
        }
        if let Some(item) = self.list(strip) {
            return Some(item);
        }
        if self.hint.form.is_none() && self.hint.size.is_none() && !self.labelled_row_follows() {
            self.column = Column::read(strip, &mut self.strips);
            if self.column.is_some() {
                return None;
            }
        }
        if !strips::is_ruler(strip.text) {
            self.heading = strip.text;
        }
        Some(Item::Text(strip))
    }

    /// The labels of a drawing's rows would pass for a column of numbers.
    fn labelled_row_follows(&self) -> bool {
        let Some(symbols) = self.symbols.as_ref().filter(|way| way.is_labelled) else {
            return false;
        };
        self.strips.clone().next().is_some_and(|next| symbols.row(next.text, None).is_some())
    }

    /// On a board of one, a pair is a whole placement.
    fn only_queen(&self, strip: Strip<'a>) -> Option<Placement<'a>> {
        if self.hint.form.is_some() || self.hint.size != Some(1) {
            return None;
        }
        let [Some(column), Some(row)] = List::longest_in(strip.text)?.values[..] else {
            return None;
        };
        Some(Placement::new(Form::Pairs, strip, 1, vec![[column, row]]))
    }

    fn list(&mut self, strip: Strip<'a>) -> Option<Item<'a>> {
        if self.hint.form == Some(Form::Drawing) {
            return None;
        }
        let list = List::longest_in(strip.text)?;
        let is_joined = match self.hint.form {
            Some(form) => form == Form::Digits,
            None => list.is_joined_digits(),
        };
        let list = if is_joined { list.by_digits() } else { list };
        if !list.is_long_enough(self.hint.size) {
            return None;
        } else if self.symbols.is_some() && list.counts_up() {
            return Some(Item::Label(strip));
        }
        let form = if is_joined { Form::Digits } else { Form::List };
        let mut placement = Placement::of_list(form, strip, list);
        if self.hint.form.is_none() && !is_joined {
            let following = self.strips.clone().filter(|strip| !strips::is_ruler(strip.text));
            let is_numbered = || placement.seems_numbered(following);
            if *self.are_numbered.get_or_insert_with(is_numbered) {
                placement.take_number();
            }
        }
        Some(Item::Placement(placement))
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let waiting = self.ready.pop_front().or_else(|| self.column.as_mut()?.next());
            if waiting.is_some() {
                return waiting;
            }
            let strip = self.strips.next()?;
            if let Some(item) = self.take(strip) {
                return Some(item);
            }
        }
    }
}
