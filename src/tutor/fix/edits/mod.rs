//! The small edits to try on a source, likeliest first. They read tokens, not syntax: the compiler
//! throws out those that make no sense.
//!
//! [`table`] lists every kind, and the other files each find some.

mod alike;
mod conditions;
mod diagonals;
mod flow;
mod literals;
mod marks;
mod moves;
mod printing;
mod resets;
mod returns;
mod rewrite;
mod table;
mod undo;
mod values;
mod variables;

use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::program::source::Source;
use crate::program::source::code::Code;
use crate::program::source::outline::{Outline, among};
use crate::program::source::writing::{self, Change};
use crate::text::printable;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use table::{Family, How};

/// Edits are sought in a source of up to so many tokens, which is some 500 lines.
const MOST_TOKENS: usize = 6000;

/// An edit at a line that the report names, or of a family that suits its cause, is tried as if
/// it were this many times as likely.
const BOOST: u32 = 4;

/// The most bytes of a change that its description quotes.
const MOST_QUOTED: usize = 40;

/// What one family has found. Each edit is one change, or several.
struct Edits<'a> {
    found: Vec<Vec<Change>>,
    /// A right output.
    answer: &'a str,
}

impl Edits<'_> {
    fn add(&mut self, change: Change) {
        self.add_together([change]);
    }

    fn add_together(&mut self, changes: impl IntoIterator<Item = Change>) {
        let changes = Vec::from_iter(changes);
        if !changes.is_empty() {
            self.found.push(changes);
        }
    }
}

pub struct Edit {
    /// In the order of the source.
    changes: Vec<Change>,
    family: &'static Family,
    /// The lower, the sooner it is tried.
    rank: u32,
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        writing::applied(source, &self.changes)
    }

    pub fn description(&self, source: &str) -> String {
        let Change { bytes, text } = &self.changes[0];
        let start =
            format!("the change at line {} {}", line_of(source, bytes.start), self.family.words);
        let (old, new) = (source[bytes.clone()].trim(), text.trim());
        let is_brief =
            |text: &str| text.len() <= MOST_QUOTED && !text.contains('\n') && text.is_ascii();
        let are_alike = self.changes.iter().all(|other| other.text == *text);
        printable(&match (old, new) {
            _ if !is_brief(old) || !is_brief(new) || !are_alike => start,
            ("", new) => format!("{start}: it adds `{new}`"),
            (old, "") => format!("{start}: it removes `{old}`"),
            (old, new) => format!("{start}: `{old}` becomes `{new}`"),
        })
    }
}

fn line_of(source: &str, byte: usize) -> usize {
    1 + source[..byte].matches('\n').count()
}

/// `answer` is a right output, whose words a program may have misspelt.
pub fn all(program: &Source, source: &str, report: &Report, answer: &str) -> Vec<Edit> {
    let language = program.language;
    let code = Code::new(source, language);
    if code.tokens.len() > MOST_TOKENS {
        return Vec::new();
    }
    let (outline, mut edits) = (Outline::new(code), Vec::new());
    for family in table::FAMILIES.iter().filter(|family| family.languages.contains(&language)) {
        let suits = family.suits.iter().any(|&kind| shows(report, kind));
        if family.rank == table::IF_IT_SUITS && !suits {
            continue;
        }
        for (mut changes, handicap) in alike::with_groups(&outline, find(&outline, family, answer))
        {
            changes.sort_by_key(|change| (change.bytes.start, change.bytes.end));
            let overlaps = changes.windows(2).any(|pair| pair[0].bytes.end > pair[1].bytes.start);
            let mut rank = family.rank * handicap;
            if !suits {
                rank *= BOOST;
            }
            if !changes
                .iter()
                .any(|change| names(report, program, line_of(source, change.bytes.start)))
            {
                rank *= BOOST;
            }
            if !overlaps {
                edits.push(Edit { changes, family, rank });
            }
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    // Two edits may give one text, and some give the old one.
    let mut seen = HashSet::new();
    let hasher = RandomState::new();
    seen.insert(hasher.hash_one(source));
    edits.retain(|edit| seen.insert(hasher.hash_one(edit.applied_to(source))));
    edits
}

fn find(outline: &Outline, family: &Family, answer: &str) -> Vec<Vec<Change>> {
    let mut edits = Edits { found: Vec::new(), answer };
    for how in family.ways {
        match how {
            How::Rewrite(rules) => {
                for at in outline.code.all().filter(|&at| !outline.is_decoration(at)) {
                    rewrite::apply(outline, at, rules, &mut edits);
                }
            }
            How::Token(find) => outline.code.all().for_each(|at| find(outline, at, &mut edits)),
            How::Action(find) => {
                let actions = outline.nodes().filter(|node| node.is_action());
                actions.for_each(|node| find(node, &mut edits));
            }
            How::Whole(find) => find(outline, &mut edits),
        }
    }
    edits.found
}

fn shows(report: &Report, kind: Kind) -> bool {
    report.has(kind) || (kind == Kind::Spacing && report.verdict == Verdict::PresentationError)
}

/// Whether a cause names `line`, or one next to it.
fn names(report: &Report, program: &Source, line: usize) -> bool {
    let causes = report.causes.iter().filter(|cause| cause.kind != Kind::Dialect);
    causes
        .filter_map(|cause| cause.place)
        .any(|place| program.line_number(place).abs_diff(line) <= 1)
}

/// The two things that the loops most often run to: likely the size of the board.
fn size_names<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let (code, mut uses) = (&outline.code, BTreeMap::new());
    for at in 2..code.tokens.len() {
        let is_bound = among(code.before(at), "< <= .. ==") || code.reads(at - 2, "range (");
        if is_bound && (outline.is_variable(at) || code.at(at) == "8") {
            *uses.entry(code.at(at)).or_insert(0) += 1;
        }
    }
    let mut names = Vec::from_iter(uses.keys().copied());
    names.sort_by_key(|name| Reverse(uses[name]));
    names.truncate(2);
    names
}
