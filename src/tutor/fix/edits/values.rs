//! Edits of the numbers and names in an expression.

use super::Edits;
use crate::program::source::declarations::is_type;
use crate::program::source::lexer::Class;
use crate::program::source::outline::{Outline, among};
use std::collections::BTreeSet;
use std::ops::Range;

/// A name is replaced by those that stand within so many lines of it.
const NEAR: usize = 3;

/// After these a name is no number that is read.
const NOT_BEFORE_A_NUMBER: &str = "& ++ -- ! not >> for global nonlocal && || and or";
const AFTER_A_VALUE: &str = ") ] ; , : << { && || and or for } ..";

pub fn numbers(outline: &Outline, at: usize, edits: &mut Edits) {
    let code = &outline.code;
    let Ok(value) = code.at(at).parse::<u32>() else { return };
    let around = at.saturating_sub(4)..at + 5;
    let is_in_table = around.filter(|&near| code.is(near, Class::Number)).count() > 4;
    let is_array_size = code.before(at) == "[" && code.at(at + 1) == "]" && value > 2;
    let mut others = Vec::new();
    if is_in_table {
        return;
    } else if !is_array_size {
        others.push(value.saturating_add(1).to_string());
        others.push(value.saturating_sub(1).to_string());
    }
    if value == 8 {
        others.extend(super::size_names(outline).into_iter().map(String::from));
    } else if value == 0 && among(code.before(at), "= [") && code.at(at + 1) != "," {
        others.push("-1".into());
    }
    edits.add_each(others.into_iter().map(|other| outline.replace_one(at, other)));
}

pub fn off_by_one(outline: &Outline, at: usize, edits: &mut Edits) {
    if let Some(end) = end_of_number(outline, at) {
        edits.add(outline.append(end, " + 1"));
        edits.add(outline.append(end, " - 1"));
    }
}

/// The end of a value that starts at `at`, if it is likely a number.
fn end_of_number(outline: &Outline, at: usize) -> Option<usize> {
    let (code, word) = (&outline.code, outline.code.at(at));
    if among(word, "int nextInt") && code.at(at + 1) == "(" {
        return Some(code.skip(at + 1));
    } else if !outline.is_variable(at) && !among(word, "len self") {
        return None;
    }
    let (end, node) = (outline.end_of_operand(at)?, outline.node_at(at)?);
    let is_whole_array = end == at + 1 && code.has(&format!("{word} ["));
    let is_read = !is_type(code.before(at)) && !among(code.before(at), NOT_BEFORE_A_NUMBER);
    let ends_value = among(code.at(end), AFTER_A_VALUE) || end == node.head().end;
    (node.is_action() && is_read && ends_value && !is_whole_array).then_some(end)
}

/// A name gives way to a parameter, a name near it, or the size.
pub fn other_names(outline: &Outline, at: usize, edits: &mut Edits) {
    let code = &outline.code;
    if !outline.is_variable(at) || is_type(code.before(at)) || !outline.is_in_action(at) {
        return;
    }
    let (function, line) = (outline.function_at(at), code.tokens[at].line);
    let mut names = BTreeSet::from_iter(super::size_names(outline));
    if let Some(function) = function {
        names.extend(outline.variables(function.head()).map(|other| code.at(other)));
    }
    for other in code.all().filter(|&other| code.tokens[other].line.abs_diff(line) <= NEAR) {
        let is_in_scope = outline.function_at(other) == function || outline.is_indented();
        if is_in_scope && outline.is_variable(other) {
            names.insert(code.at(other));
        }
    }
    let is_container = |name| code.has(&format!("{name} [")) || code.has(&format!("{name} ."));
    let own_kind = is_container(code.at(at));
    for name in names.into_iter().filter(|&name| is_container(name) == own_kind) {
        edits.add(outline.replace_one(at, name));
    }
}

pub fn swaps(outline: &Outline, at: usize, edits: &mut Edits) {
    if let Some((one, other)) = pair_at(outline, at) {
        let (first, second) = (outline.text(&one), outline.text(&other));
        edits.add_together([outline.replace(&one, second), outline.replace(&other, first)]);
    }
}

/// Two subscripts, two arguments or the two sides of a difference.
fn pair_at(outline: &Outline, at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let (code, node) = (&outline.code, outline.node_at(at).filter(|node| node.is_action())?);
    match code.at(at) {
        "[" if code.at(code.skip(at)) == "[" => {
            Some((outline.inside(at), outline.inside(code.skip(at))))
        }
        "," | "-" | ">>" if !is_type(node.first_word()) => {
            let (left, right) = outline.operands(at);
            let is_no_value = code.is(left.start, Class::Literal) || code.at(left.start) == "cin";
            (!left.is_empty() && !right.is_empty() && !is_no_value).then_some((left, right))
        }
        // `q[i] == j` for `q[j] == i`.
        "==" if code.reads(at.checked_sub(3)?, "[ _ ]") && outline.is_variable(at + 1) => {
            Some((at - 2..at - 1, at + 1..at + 2))
        }
        _ => None,
    }
}
