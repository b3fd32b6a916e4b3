//! What a homework program has printed: its placements, in their main form, and its figures.

use crate::text::placements::strips::{self, is_ruler, wording};
use crate::text::placements::totals::{Figure, Role, figures};
use crate::text::placements::{
    self, Form, Hint, Item, LEAST_SIZE, Placement, Strip, Symbols, numbers,
};
use std::collections::{BTreeMap, HashMap};

/// More than there are solutions for N=14. An output that has more is read this far.
const MOST_ITEMS: usize = 800_000;

/// Figures are sought in so many lines at each end of the text.
const MOST_LINES: usize = 200;

pub struct Page<'a> {
    /// One solution may be shown in several forms. These are in the one that shows the most.
    pub placements: Vec<Placement<'a>>,
    symbols: Option<Symbols<'a>>,
    /// The numbers around the placements, without those that only count along.
    pub figures: Vec<Figure>,
    /// The lines that are no part of a placement.
    pub text: Vec<Strip<'a>>,
    pub is_read_whole: bool,
}

impl<'a> Page<'a> {
    pub fn read(output: &'a str) -> Self {
        let mut reader = placements::read(output, Hint::default());
        let mut by_form: BTreeMap<Form, Vec<Placement>> = BTreeMap::new();
        for item in reader.by_ref().take(MOST_ITEMS) {
            if let Item::Placement(placement) = item {
                by_form.entry(placement.form).or_default().push(placement);
            }
        }
        let is_read_whole = reader.next().is_none();
        let mut forms = Vec::from_iter(by_form.into_values().filter(|form| is_meant(form)));
        forms.sort_by_cached_key(|form| {
            let count = |holds: fn(&Placement) -> bool| {
                form.iter().filter(|one| one.size >= LEAST_SIZE && holds(one)).count()
            };
            // The drawing wins a tie, and whatever else has solutions does not beat a spoilt one.
            let is_drawn = form[0].form == Form::Drawing
                && count(|one| one.is_square() && one.marks.len() >= one.size) > 0;
            std::cmp::Reverse((
                is_drawn,
                count(|one| one.is_solution()),
                count(|one| one.is_full()),
            ))
        });

        let text = lines_outside(output, &forms);
        let mut placements = forms.into_iter().next().unwrap_or_default();
        count_alike(&mut placements);
        let figures = figures_around(&text, &placements);
        Self { placements, symbols: reader.symbols, figures, text, is_read_whole }
    }

    /// The size of most solutions; failing that, of most placements.
    pub fn size(&self) -> Option<usize> {
        let mut votes = BTreeMap::new();
        for placement in &self.placements {
            // A list that lacks its last queen may still name the last row.
            let last_row =
                placement.marks.iter().map(|mark| mark[1] - placement.origin[1] + 1).max();
            let size = placement.size + usize::from(last_row == Some(placement.size as i32 + 1));
            let (solutions, all) = votes.entry(size).or_insert((false, 0));
            (*solutions, *all) =
                (*solutions || size >= LEAST_SIZE && placement.is_solution(), *all + 1);
        }
        // The search at work shows shorter lists, and some of those are solutions by chance.
        let weight = |(&size, &(solved, all)): (&usize, &(bool, usize))| {
            (solved, if solved { size } else { all }, size)
        };
        votes.iter().map(weight).max().map(|(_, _, size)| size)
    }

    /// N, if the text says it.
    pub fn stated_size(&self) -> Option<usize> {
        let figure = self.figures.iter().rfind(|figure| figure.role == Role::Size)?;
        Some(figure.value as usize)
    }

    /// The figures that may be the number of solutions, the likeliest first.
    pub fn counts(&self) -> Vec<Figure> {
        let of = |role| self.figures.iter().rev().filter(move |figure| figure.role == role);
        of(Role::Total).chain(of(Role::Unknown)).copied().collect()
    }

    /// For a table of several sizes: each size, with the other figures of its line.
    pub fn table(&self) -> Vec<(usize, Vec<Figure>)> {
        let mut rows: Vec<(usize, Vec<Figure>)> = Vec::new();
        for strip in &self.text {
            let mut figures = figures(strip.line, strip.text);
            figures.retain(|figure| figure.role != Role::Work);
            let Some(size) = figures.first().map(|first| first.value as usize) else { continue };
            let counts = Vec::from_iter(
                figures[1..].iter().copied().filter(|figure| figure.role != Role::Size),
            );
            match rows.last() {
                _ if counts.is_empty() => {}
                Some(&(last, _)) if size != last + 1 && rows.len() > 2 => break,
                Some(&(last, _)) if size != last + 1 => rows = vec![(size, counts)],
                _ => rows.push((size, counts)),
            }
        }
        let is_table = rows.len() > 2 && rows[rows.len() - 1].0 <= super::MOST_COUNTED;
        if is_table { rows } else { Vec::new() }
    }

    /// Whether the text is too little to hold a placement, in whatever form.
    pub fn is_short(&self) -> bool {
        let mut widths = HashMap::new();
        for strip in self.text.iter().filter(|strip| !is_border(strip.text)) {
            *widths.entry(strip.text.trim().chars().count()).or_insert(0) += 1;
        }
        let numbers: usize =
            self.text.iter().map(|strip| numbers::all_in(strip.text).take(20).count()).sum();
        let words = self
            .text
            .iter()
            .filter(|strip| !is_border(strip.text))
            .flat_map(|strip| strip.text.split_whitespace());
        let is_code = |word: &str| {
            word.len() >= LEAST_SIZE * LEAST_SIZE + 4 && word.is_ascii() && !is_ruler(word)
        };
        let length: usize = self.text.iter().map(|strip| strip.text.len()).sum();
        widths.values().all(|&lines| lines < LEAST_SIZE)
            && numbers < 2 * LEAST_SIZE
            && length < 600
            && !words.into_iter().any(is_code)
    }

    pub fn form(&self) -> String {
        let Some(first) = self.placements.first() else {
            return if self.counts().is_empty() { "no answer found" } else { "a count" }.into();
        };
        let top = first.origin[1];
        match (first.form, &self.symbols) {
            (Form::Drawing, Some(Symbols { queen, empty, .. })) => {
                let empty = if empty.is_empty() { "spaces".into() } else { empty.join(" and ") };
                crate::text::printable(&format!(
                    "boards drawn with {} on {empty}",
                    queen.unwrap_or("any mark")
                ))
            }
            (Form::Pairs, _) => format!("pairs from {top}"),
            (Form::Sentences, _) => format!("a sentence for each queen, from {top}"),
            _ => format!("lists, taken as the row of each column's queen, from {top}"),
        }
    }
}

fn is_border(text: &str) -> bool {
    let mut symbols = text.chars().filter(|c| !c.is_whitespace());
    let first = symbols.next();
    is_ruler(text) && symbols.all(|symbol| Some(symbol) == first)
}

/// Whether these were meant as placements, and are not a table, a log or a large number.
fn is_meant(form: &[Placement]) -> bool {
    let is_plausible = |one: &&Placement| match one.form {
        _ if one.size < LEAST_SIZE => false,
        Form::Drawing => one.height + 1 >= one.size && one.height < 2 * one.size,
        Form::List => one.queens().count() + 1 >= one.size,
        Form::Digits => one.is_full() && (form.len() > 1 || one.size > 5) || one.is_solution(),
        // A log that counts along has each queen on the one long diagonal.
        Form::Pairs | Form::Sentences => {
            one.queens().count() + 1 >= one.size
                && !one.queens().all(|queen| queen.column == queen.row)
                && one.size <= 100
        }
    };
    let plausible = form.iter().filter(is_plausible).count();
    plausible > 0 && (form[0].form != Form::Sentences || 2 * plausible > form.len())
}

/// A list with no 0 in it counts from 0 all the same, if its solutions or its fellows do.
fn count_alike(placements: &mut [Placement]) {
    let from_zero = |one: &&Placement| one.origin[1] == 0;
    let model = placements
        .iter()
        .rfind(|one| one.size >= LEAST_SIZE && one.is_solution())
        .or(placements.iter().find(from_zero));
    if let Some(origin) = model.map(|model| model.origin) {
        placements.iter_mut().for_each(|placement| placement.origin = origin);
    }
}

fn lines_outside<'a>(output: &'a str, forms: &[Vec<Placement<'a>>]) -> Vec<Strip<'a>> {
    let mut spans = Vec::from_iter(
        forms.iter().flatten().map(|one| (one.strip.line, one.last_line, one.before)),
    );
    spans.sort_by_key(|span| span.0);
    let (mut spans, mut text) = (spans.into_iter().peekable(), Vec::new());
    for strip in strips::lines(output).take(8 * MOST_ITEMS) {
        while spans.next_if(|span| span.1 < strip.line).is_some() {}
        match spans.peek() {
            Some(&(first, _, before)) if first == strip.line => {
                text.push(Strip { text: before, ..strip })
            }
            Some(&(first, ..)) if first < strip.line => {}
            _ => text.push(strip),
        }
        if text.last().is_some_and(|last| last.text.trim().is_empty()) {
            text.pop();
        } else if text.len() == 4 * MOST_LINES {
            text.drain(MOST_LINES..3 * MOST_LINES);
        }
    }
    text
}

/// A total stands before the first placement or after the last. Of lines with one wording, which
/// count along, only the last can be a total, and then only if no placements stand between them.
fn figures_around(text: &[Strip], placements: &[Placement]) -> Vec<Figure> {
    let (first, last) = match placements {
        [] => (0, 0),
        _ => (placements[0].strip.line, placements[placements.len() - 1].last_line),
    };
    let key = |strip: &Strip| String::from_iter(wording(strip.text).take(12));
    let is_among = |strip: &&Strip| first < strip.line && strip.line <= last;
    let headings = Vec::from_iter(
        text.iter()
            .filter(is_among)
            .filter(|strip| numbers::all_in(strip.text).next().is_some())
            .map(key),
    );
    let keys = Vec::from_iter(text.iter().map(key));

    let mut found = Vec::new();
    for (at, strip) in text.iter().enumerate().filter(|(_, strip)| !is_among(strip)) {
        let is_repeated = !keys[at].is_empty() && keys[at + 1..].contains(&keys[at])
            || keys[at].is_empty()
                && keys[at + 1..].iter().filter(|key| key.is_empty()).count() > LEAST_SIZE;
        let is_before = strip.line <= first;
        // A bare number at the very end is a total even where bare numbers head the boards.
        let is_heading = headings.contains(&keys[at]) && (is_before || !keys[at].is_empty());
        if !is_heading && !is_repeated {
            let figures = figures(strip.line, strip.text).into_iter();
            found.extend(figures.filter(|figure| {
                figure.role == Role::Size
                    || !is_before
                    || figure.role == Role::Total && !figure.may_be_heading
            }));
        }
    }
    found
}
