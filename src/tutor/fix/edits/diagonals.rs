//! Edits of the tests for an attack.

use super::{Change, Edits};
use crate::program::source::outline::{Outline, among};
use std::ops::Range;

/// The `-` of tokens that are one difference.
fn minus_in(outline: &Outline, tokens: &Range<usize>) -> Option<usize> {
    outline.find(tokens, "-").filter(|&at| at > tokens.start)
}

/// What the first `abs(...)` among the tokens holds, or else they themselves.
fn without_abs(outline: &Outline, tokens: &Range<usize>) -> Range<usize> {
    match tokens.clone().find(|&at| outline.code.reads(at, "abs (")) {
        Some(abs) => outline.inside(abs + 1),
        None => tokens.clone(),
    }
}

/// The two sides of an `==` or a `!=`.
fn sides(outline: &Outline, at: usize) -> Option<[Range<usize>; 2]> {
    among(outline.code.at(at), "== !=").then(|| outline.operands(at).into())
}

/// Adds `test` after the comparison at `at`, as one more way to be attacked.
fn and_also(outline: &Outline, at: usize, test: &str) -> Change {
    let join = outline.word(if outline.code.at(at) == "==" { "||" } else { "&&" });
    outline.append(outline.operands(at).1.end, &format!(" {join} {test}"))
}

/// A difference in a comparison can be negative.
pub fn add_abs(outline: &Outline, at: usize, edits: &mut Edits) {
    let Some(sides) = sides(outline, at) else { return };
    let mut changes = Vec::new();
    for side in sides.iter().filter(|side| minus_in(outline, side).is_some()) {
        let text = format!("{}({})", outline.word("abs"), outline.text(side));
        changes.push(outline.replace(side, text));
    }
    edits.add_each(changes.clone());
    edits.add_together(changes);
}

/// A test for the diagonals alone: beside `abs(a - b)`, a and b must differ.
pub fn add_column(outline: &Outline, at: usize, edits: &mut Edits) {
    for side in sides(outline, at).into_iter().flatten() {
        if let Some(minus) = minus_in(outline, &without_abs(outline, &side)) {
            let (one, other) = outline.operands(minus);
            let sign = outline.code.at(at);
            let test = format!("{} {sign} {}", outline.text(&one), outline.text(&other));
            edits.add(and_also(outline, at, &test));
        }
    }
}

/// A test for one direction alone: `a + b == c + d` has a twin with differences.
pub fn add_direction(outline: &Outline, at: usize, edits: &mut Edits) {
    let Some([left, right]) = sides(outline, at) else { return };
    let test = outline.text(&(left.start..right.end));
    for (old, new) in [('+', "-"), ('-', "+")] {
        if test.matches(old).count() == 2 {
            edits.add(and_also(outline, at, &test.replace(old, new)));
        }
    }
}

/// A test for the column alone: `q[i] == c`, where a parameter is this queen's row.
pub fn add_diagonals(outline: &Outline, at: usize, edits: &mut Edits) {
    let Some([left, right]) = sides(outline, at) else { return };
    let Some(function) = outline.function_at(at) else { return };
    let code = &outline.code;
    if left.len() != 4 || code.at(left.start + 1) != "[" || right.len() > 4 {
        return;
    }
    let (abs, sign, index) = (outline.word("abs"), code.at(at), code.at(left.start + 2));
    let columns = format!("{abs}({} - {})", outline.text(&left), outline.text(&right));
    for row in outline.variables(function.head()) {
        edits.add(and_also(outline, at, &format!("{columns} {sign} {} - {index}", code.at(row))));
    }
}

/// A scan along a diagonal may go the wrong way. `at` is the step of one of its two counters.
pub fn turn_scan(outline: &Outline, at: usize, edits: &mut Edits) {
    let code = &outline.code;
    let Some(scan) = outline.node_at(at).filter(|node| node.starts_with("for")) else { return };
    if !among(code.at(at), "++ --") || !outline.has(&scan.head(), "&&") {
        return;
    }
    let counter = if outline.is_variable(at + 1) { code.at(at + 1) } else { code.before(at) };
    let after_counter = |signs| {
        scan.head().find(|&sign| code.before(sign) == counter && among(code.at(sign), signs))
    };
    let (Some(first), Some(test)) = (after_counter("="), after_counter("< <= > >=")) else {
        return;
    };
    let (step, old_sign, new_sign, bounds) = match code.at(at) {
        "++" => ("--", "+", "-", vec![" >= 0".into(), " >= 1".into()]),
        _ => {
            let sizes = super::size_names(outline).into_iter();
            let bounds = sizes.flat_map(|size| [format!(" < {size}"), format!(" <= {size}")]);
            ("++", "-", "+", bounds.collect::<Vec<String>>())
        }
    };
    for bound in bounds {
        let condition = test - 1..outline.operands(test).1.end;
        let new_condition = outline.in_style(&format!("{counter}{bound}"));
        let mut changes =
            vec![outline.replace(&condition, new_condition), outline.replace_one(at, step)];
        let offset = outline.find(&outline.operands(first).1, old_sign);
        changes.extend(offset.map(|sign| outline.replace_one(sign, new_sign)));
        edits.add_together(changes);
    }
}
