//! Several changes to one source. Each is kept by its place in the original, so any can be dropped.

use super::edits::{Edit, line_of};
use crate::program::source::Source;
use crate::program::source::writing::{self, Change};
use anyhow::Result;

#[derive(Clone)]
pub struct Step {
    changes: Vec<Change>,
    /// Completes "the change at line N".
    what: String,
    /// What was wrong before it.
    pub fault: String,
}

#[derive(Clone, Default)]
pub struct Patch {
    /// In the order in which they were found: each mends what shows once the earlier are made.
    pub steps: Vec<Step>,
}

impl Patch {
    fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::from_iter(self.steps.iter().flat_map(|step| step.changes.clone()));
        changes.sort_by_key(|change| (change.bytes.start, change.bytes.end));
        changes
    }

    pub fn text(&self, original: &str) -> String {
        writing::applied(original, &self.changes())
    }

    pub fn source(&self, original: &Source) -> Result<Source> {
        original.edited(&self.text(&original.editable()))
    }

    /// One more step, by an edit of this patch's `text`. `None` if it touches what is new there.
    pub fn with(&self, edit: &Edit, text: &str, fault: &str) -> Option<Self> {
        let (earlier, mut changes) = (self.changes(), Vec::new());
        for change in &edit.changes {
            changes.push(in_original(&earlier, narrowed(change, text))?);
        }
        let step = Step { changes, what: edit.description(text), fault: fault.into() };
        Some(Self { steps: [&self.steps[..], &[step]].concat() })
    }

    pub fn without(&self, step: usize) -> Self {
        let mut rest = self.clone();
        rest.steps.remove(step);
        rest
    }
}

impl Step {
    pub fn description(&self, source: &Source) -> String {
        let (text, first) = (source.editable(), &self.changes[0]);
        // A line that is taken out starts with the end of the line before it.
        let old = &text[first.bytes.clone()];
        let start = first.bytes.start
            + if old.trim().is_empty() { 0 } else { old.len() - old.trim_start().len() };
        let place = source.place(line_of(&text, start));
        let named = if source.files.len() > 1 {
            source.named(place)
        } else {
            format!("line {}", place.line)
        };
        format!("the change at {named} {}", self.what)
    }
}

/// The change without the text that it leaves as it is.
fn narrowed(change: &Change, text: &str) -> Change {
    let (old, new) = (&text[change.bytes.clone()], &*change.text);
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|pair| pair.0.len_utf8()).sum()
    };
    let start: usize = same(&mut old.chars().zip(new.chars()));
    let end: usize = same(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    Change {
        bytes: change.bytes.start + start..change.bytes.end - end,
        text: new[start..new.len() - end].into(),
    }
}

/// Moves a change of the patched text to its place in the original.
fn in_original(earlier: &[Change], mut change: Change) -> Option<Change> {
    for Change { bytes, text } in earlier {
        if change.bytes.end <= bytes.start {
            break;
        } else if change.bytes.start < bytes.start + text.len() {
            return None;
        }
        let moved = |byte: usize| byte + bytes.len() - text.len();
        change.bytes = moved(change.bytes.start)..moved(change.bytes.end);
    }
    Some(change)
}

/// For each file that differs, its path and the hunks of a unified diff with one line of context.
pub fn hunks(old: &Source, new: &Source) -> Vec<(String, Vec<u8>)> {
    let mut all = Vec::new();
    for (old, new) in old.files.iter().zip(&new.files).filter(|(old, new)| old.bytes != new.bytes) {
        let patch =
            diffy::DiffOptions::new().set_context_len(1).create_patch_bytes(&old.bytes, &new.bytes);
        let (formatter, mut whole) =
            (diffy::PatchFormatter::new().suppress_blank_empty(false), Vec::new());
        formatter.write_patch_into(&patch, &mut whole).expect("a vector takes every write");
        let without_names = whole.splitn(3, |&byte| byte == b'\n').last().unwrap_or_default();
        all.push((old.path.clone(), without_names.into()));
    }
    all
}
