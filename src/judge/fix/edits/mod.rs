//! The small edits to try on a source, likeliest first. They read tokens, not syntax: the compiler
//! throws out those that make no sense. [`table`] lists every kind.

mod conditions;
mod flow;
mod marks;
mod outline;
mod printing;
mod rewrite;
mod table;
mod values;

use crate::judge::cause::Kind;
use crate::judge::check::{Report, Verdict};
use crate::judge::source::Language;
use crate::text::printable;
use outline::Outline;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use table::{Family, How};

/// Edits are sought in a source of up to so many tokens, which is some 500 lines.
const MOST_TOKENS: usize = 6000;

/// An edit at a line that the report names, or of a family that suits its cause, is tried as if
/// it were this many times as likely.
const BOOST: u32 = 4;

/// Puts `text` in place of some bytes of the source.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Change {
    bytes: Range<usize>,
    text: String,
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
        let mut text = source.to_owned();
        for change in self.changes.iter().rev() {
            text.replace_range(change.bytes.clone(), &change.text);
        }
        text
    }

    pub fn description(&self, source: &str) -> String {
        let Change { bytes, text } = &self.changes[0];
        let (old, new) = (source[bytes.clone()].trim(), text.trim());
        let is_brief = |text: &str| text.len() <= 40 && !text.contains('\n') && text.is_ascii();
        let detail = match (old, new) {
            _ if !is_brief(old)
                || !is_brief(new)
                || self.changes.iter().any(|other| other.text != *text) =>
            {
                String::new()
            }
            ("", "") => String::new(),
            ("", new) => format!(": it adds `{new}`"),
            (old, "") => format!(": it removes `{old}`"),
            (old, new) => format!(": `{old}` becomes `{new}`"),
        };
        let line = line_of(source, bytes.start);
        printable(&format!("the change at line {line} {}{detail}", self.family.words))
    }
}

fn line_of(source: &str, byte: usize) -> usize {
    1 + source[..byte].matches('\n').count()
}

/// `answer` is a right output, whose words a program may have misspelt.
pub fn all(source: &str, language: Language, report: &Report, answer: &str) -> Vec<Edit> {
    let Some(outline) = Outline::new(source, language, answer, MOST_TOKENS) else {
        return Vec::new();
    };
    let named = Vec::from_iter(
        report
            .causes
            .iter()
            .filter(|cause| cause.kind != Kind::Dialect)
            .filter_map(|cause| cause.line),
    );
    let is_of_format = report.verdict == Verdict::PresentationError;
    let mut edits = Vec::new();
    for family in table::FAMILIES.iter().filter(|family| family.languages.contains(&language)) {
        let suits = family
            .suits
            .iter()
            .any(|&kind| report.has(kind) || kind == Kind::Spacing && is_of_format);
        if family.rank == table::IF_IT_SUITS && !suits {
            continue;
        }
        let found = match family.how {
            How::Rewrite(rules) => rewrite::all(&outline, rules),
            How::Find(find) => find(&outline),
        };
        for (mut changes, handicap) in with_alike(&outline, found) {
            changes.sort_by_key(|change| (change.bytes.start, change.bytes.end));
            let is_named = changes.iter().any(|change| {
                named.iter().any(|line| line.abs_diff(line_of(source, change.bytes.start)) <= 1)
            });
            let mut rank = family.rank * BOOST * BOOST * handicap;
            rank /= if suits { BOOST } else { 1 } * if is_named { BOOST } else { 1 };
            if changes.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start) {
                edits.push(Edit { changes, family, rank });
            }
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    let mut seen = HashSet::from([source.to_owned()]);
    edits.retain(|edit| seen.insert(edit.applied_to(source)));
    edits
}

/// A student who is wrong once is wrong each time. So like changes are also made together: in
/// every copy of one subscript or one statement, and on one line. Each edit comes with a handicap.
fn with_alike(outline: &Outline, edits: Vec<Vec<Change>>) -> Vec<(Vec<Change>, u32)> {
    let source = outline.code.text;
    let mut groups: BTreeMap<(String, &str, &str), Vec<Change>> = BTreeMap::new();
    for edit in &edits {
        let [change] = &edit[..] else { continue };
        let line = line_of(source, change.bytes.start).to_string();
        for context in outline.surroundings(&change.bytes).into_iter().chain([line]) {
            groups
                .entry((context, &source[change.bytes.clone()], &change.text))
                .or_default()
                .push(change.clone());
        }
    }
    let mut all =
        Vec::from_iter(edits.iter().filter(|edit| !edit.is_empty()).map(|edit| (edit.clone(), 1)));
    for ((context, ..), group) in groups.into_iter().filter(|(_, group)| group.len() > 1) {
        if context.starts_with('[') && group.len() > 2 {
            // A subscript that stands alike in the test, the mark and the undoing is wrong in all.
            for (_, handicap) in
                all.iter_mut().filter(|(edit, _)| edit.len() == 1 && group.contains(&edit[0]))
            {
                *handicap = BOOST;
            }
        }
        all.push((group, if context.starts_with('[') { 1 } else { 2 }));
    }
    all
}
