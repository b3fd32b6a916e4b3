//! Edits of the statements that print.

use super::Edits;
use super::literals::widths;
use crate::program::source::node::Node;
use crate::program::source::outline::{Outline, among};
use std::collections::BTreeSet;

const PRINTERS: &str = "print println printf cout puts putchar";

fn prints(node: Node) -> bool {
    node.is_simple() && node.outline.has(&node.head(), PRINTERS)
}

fn is_in_main(node: Node) -> bool {
    node.function().is_none_or(|function| function.name() == Some("main"))
}

fn print_line_end(outline: &Outline) -> &'static str {
    if outline.code.has("cout") {
        "cout << endl"
    } else {
        outline.code.language.syntax.print_line_end
    }
}

/// A statement that prints a number on a line, padded to `width` if that is not empty.
fn print_number(outline: &Outline, value: &str, width: &str) -> String {
    outline.code.language.syntax.print_number.replace("WIDTH", width).replace("VALUE", value)
}

pub fn pad(node: Node, edits: &mut Edits) {
    let outline = node.outline;
    let is_value =
        |&at: &usize| outline.is_variable(at) || outline.functions.contains(&outline.code.at(at));
    if prints(node)
        && let Some(start) = node.content().find(is_value)
        && let Some(end) = outline.end_of_operand(start)
    {
        for width in widths(edits.answer) {
            edits.add(node.replaced_by(print_number(outline, outline.text(&(start..end)), &width)));
        }
    }
}

pub fn add_line_end(node: Node, edits: &mut Edits) {
    let is_printing_loop = node.is_loop() && node.outline.has(&node.tokens(), PRINTERS);
    if prints(node) || is_printing_loop {
        edits.add_together(node.followed_by(&[print_line_end(node.outline)]));
    }
}

/// Conditions that may hold in every turn of a loop but the first, or but the last.
fn between_turns(of_loop: Node) -> Vec<String> {
    let outline = of_loop.outline;
    let mut names = Vec::from_iter(outline.variables(of_loop.head()).map(|at| outline.code.at(at)));
    names.dedup();
    let Some(turn) = names.first() else { return Vec::new() };
    let mut conditions = vec![format!("{turn} > 0"), format!("{turn} > 1")];
    if let Some(count) = names.get(1) {
        conditions.extend([format!("{turn} < {count}"), format!("{turn} < {count} - 1")]);
    }
    conditions
}

/// What is printed after every case may belong only between them, or a blank line may be due there.
pub fn between_cases(node: Node, edits: &mut Edits) {
    let (outline, Some(cases)) = (node.outline, node.loops().pop()) else { return };
    for condition in between_turns(cases) {
        if prints(node) && outline.variables(node.content()).next().is_none() {
            edits.add(node.replaced_by(outline.guarded(&condition, outline.text(&node.content()))));
        } else if node.parent() == Some(cases) && node.earlier().is_empty() {
            edits.add_together(
                node.preceded_by(&outline.guarded(&condition, print_line_end(outline))),
            );
        } else if node.parent() == Some(cases) && node.later().is_empty() {
            edits.add_together(
                node.followed_by(&[outline.guarded(&condition, print_line_end(outline))]),
            );
        }
    }
}

/// A counter that is never printed, after the call that starts the search, or a writer that is
/// never flushed.
pub fn print_counter(node: Node, edits: &mut Edits) {
    let (outline, code) = (node.outline, &node.outline.code);
    if is_in_main(node) && node.parent() == node.function() && node.later().is_empty() {
        let writers =
            outline.variables(code.all()).filter(|&at| code.before(at).ends_with("Writer"));
        for at in writers {
            edits.add_together(node.followed_by(&[format!("{}.flush()", code.at(at))]));
        }
    }
    if is_in_main(node) && node.is_simple() && outline.calls_own(&node.content()) {
        let counters = outline.variables(code.all()).filter(|&at| among(code.at(at + 1), "++ +="));
        for name in BTreeSet::from_iter(counters.map(|at| code.at(at))) {
            edits.add_together(node.followed_by(&[print_number(outline, name, "")]));
        }
    }
}
