//! Edits that make the marks which a search sets agree with those that it tests.

use super::Edits;
use crate::program::source::outline::{Outline, among};
use std::ops::Range;

const JOINS: &str = "&& || and or";

/// `name[...]`, with a variable in its subscript.
struct Cell {
    tokens: Range<usize>,
    /// The same for like cells.
    key: String,
    is_set: bool,
}

fn cells(outline: &Outline) -> Vec<Cell> {
    let (code, mut cells) = (&outline.code, Vec::new());
    for at in outline.variables(code.all()).filter(|&at| code.at(at + 1) == "[") {
        let tokens = at..code.skip(at + 1);
        if outline.variables(outline.inside(at + 1)).next().is_some() {
            let is_set = code.at(tokens.end) == "=";
            cells.push(Cell { key: outline.key(&tokens), tokens, is_set });
        }
    }
    cells
}

/// The cells that are set, and the rest.
fn set_and_tested(outline: &Outline) -> (Vec<Cell>, Vec<Cell>) {
    cells(outline).into_iter().partition(|cell| cell.is_set)
}

impl Cell {
    fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| other.key == self.key)
    }
}

/// A mark that is set but never tested gets a test like the term after the join at `at`.
pub fn add_test(outline: &Outline, at: usize, edits: &mut Edits) {
    let code = &outline.code;
    if !among(code.at(at), JOINS) {
        return;
    }
    let ((set, tested), (_, term)) = (set_and_tested(outline), outline.operands(at));
    let mut tests = Vec::new();
    for model in tested.iter().filter(|cell| term.contains(&cell.tokens.start)) {
        for untested in set.iter().filter(|cell| model.is_among(&set) && !cell.is_among(&tested)) {
            let (old, new) = (outline.text(&model.tokens), outline.text(&untested.tokens));
            tests.push(outline.text(&term).replace(old, new));
        }
    }
    for add in code.places(". add (").filter(|&add| !outline.has(&term, code.before(add))) {
        let (set, member) = (code.before(add), outline.text(&outline.inside(add + 2)));
        tests.push(match (outline.is_indented(), outline.has(&term, "not !")) {
            (true, true) => format!("{member} not in {set}"),
            (true, false) => format!("{member} in {set}"),
            (false, true) => format!("!{set}.contains({member})"),
            (false, false) => format!("{set}.contains({member})"),
        });
    }
    for test in tests {
        edits.add(outline.append(term.end, &format!(" {} {test}", code.at(at))));
    }
}

/// A mark that is tested but not set is set wherever its neighbour in the test is.
pub fn add_mark(outline: &Outline, edits: &mut Edits) {
    let (set, tested) = set_and_tested(outline);
    for test in outline.nodes().filter(|node| outline.has(&node.head(), JOINS)) {
        let terms = tested.iter().filter(|cell| test.head().contains(&cell.tokens.start));
        for cell in terms.clone() {
            for neighbour in terms.clone().filter(|other| other.key != cell.key) {
                set_beside(outline, cell, neighbour, &set, edits);
            }
        }
    }
}

fn set_beside(outline: &Outline, cell: &Cell, neighbour: &Cell, set: &[Cell], edits: &mut Edits) {
    // Each statement that sets a cell like `model`, with the value.
    let settings = |model: &Cell| {
        let alike = set.iter().filter(|other| other.key == model.key);
        let nodes = alike.filter_map(|other| outline.node_at(other.tokens.start));
        Vec::from_iter(nodes.map(|node| (node, outline.code.before(node.content().end))))
    };
    let (own, mut changes) = (settings(cell), Vec::new());
    for (node, value) in settings(neighbour) {
        if own.iter().all(|&(_, given)| given != value) {
            let mark = outline.assignment(outline.text(&cell.tokens), value);
            changes.extend(node.followed_by(&[mark]));
        }
    }
    edits.add_together(changes);
}

/// Gives a rare cell the subscript that its array has elsewhere, or the array that its subscript has.
pub fn other_subscripts(outline: &Outline, edits: &mut Edits) {
    let cells = cells(outline);
    let uses = |cell: &Cell| cells.iter().filter(|other| other.key == cell.key).count();
    let function = |cell: &Cell| outline.function_at(cell.tokens.start);
    for cell in cells.iter().filter(|cell| uses(cell) < 3) {
        let (array, subscript) = cell.key.split_once('[').unwrap_or_default();
        for model in cells.iter().filter(|other| function(other) == function(cell)) {
            let (other_array, other_subscript) = model.key.split_once('[').unwrap_or_default();
            let is_only_use = uses(cell) == 1;
            let has_long_subscript = model.tokens.len() > 4;
            let is_believable = uses(model) >= 2 || (is_only_use && has_long_subscript);
            let is_alike = array == other_array || (is_only_use && subscript == other_subscript);
            if is_believable && is_alike && model.key != cell.key {
                edits.add(outline.replace(&cell.tokens, outline.text(&model.tokens)));
            }
        }
    }
}
