//! Edits that remove a statement, or change where a loop ends.

use super::Edits;
use crate::program::source::node::Node;
use crate::program::source::outline::Outline;

const READERS: &str = "scanf cin input nextInt readLine readline stdin";

/// The most tokens in the body of an `if` that is removed whole.
const SMALL_BODY: usize = 8;

pub fn delete(node: Node, edits: &mut Edits) {
    // A bare body goes together with its head.
    let is_one_line = node.is_simple() && !node.is_bare();
    let is_small_branch =
        node.starts_with("if else") && node.tokens().len() <= node.head().len() + SMALL_BODY;
    if node.is_bare() && node.starts_with(";") {
        // It ended the statement above it too soon.
        edits.add(node.outline.remove(&node.tokens()));
    } else if (is_one_line || is_small_branch) && !node.is_declaration() {
        edits.add(node.deleted());
    }
}

pub fn delete_files(outline: &Outline, edits: &mut Edits) {
    let openers = outline.nodes().filter(|node| node.starts_with("freopen"));
    edits.add_together(openers.map(Node::deleted));
}

/// One jump for another, or a new one at the end of a branch.
pub fn jumps(node: Node, edits: &mut Edits) {
    let is_in_loop = !node.loops().is_empty();
    let is_jump = node.starts_with("return break continue");
    let ends_branch =
        node.parent().is_some_and(|parent| parent.starts_with("if")) && node.later().is_empty();
    for jump in ["continue", "break", "return"] {
        if is_jump && is_in_loop {
            edits.add(node.replaced_by(jump));
        } else if !is_jump && ends_branch && node.is_simple() && (is_in_loop || jump == "return") {
            edits.add_together(node.followed_by(&[jump]));
        }
    }
}

/// Ends a loop over the cases at the closing 0.
pub fn stop_at_zero(node: Node, edits: &mut Edits) {
    let (outline, head) = (node.outline, node.head());
    if !outline.has(&head, READERS) {
        return;
    }
    for name in outline.variables(head.clone()).map(|at| outline.code.at(at)) {
        if node.starts_with("while") && outline.code.before(head.end) == ")" {
            edits.add(outline.append(head.end - 1, &format!(" && {name} != 0")));
        } else if node.is_simple() && !node.loops().is_empty() {
            let stop = outline.guarded(&format!("{name} == 0"), "break");
            edits.add_together(node.followed_by(&[stop]));
        }
    }
}
