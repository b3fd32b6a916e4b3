//! Edits that take a mark back after a recursive call.

use super::Edits;
use crate::program::source::lexer::Class;
use crate::program::source::node::Node;
use crate::program::source::outline::{Outline, among};
use std::collections::BTreeSet;
use std::ops::Range;

const OPPOSITES: [(&str, &str); 6] =
    [("1", "0"), ("true", "false"), ("True", "False"), ("+=", "-="), ("++", "--"), ("1", "-1")];

/// The statements that could take one mark back, the likeliest first.
type Ways = Vec<String>;

fn opposite(word: &str) -> Option<&'static str> {
    let mut both_ways = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.find(|pair| pair.0 == word).map(|pair| pair.1)
}

pub fn after_call(call: Node, edits: &mut Edits) {
    if call.recurs() {
        undo_marks_before(call, edits);
        // The call may stand under an `if`, and the marks before that.
        if let Some(outer) = call.parent() {
            undo_marks_before(outer, edits);
        }
    }
}

/// Takes back the marks that nothing takes back: all together, and each alone.
fn undo_marks_before(call: Node, edits: &mut Edits) {
    let place = call.last_branch();
    let later =
        String::from_iter(place.later().iter().map(|node| call.outline.key(&node.tokens())));
    let is_there = |way: &String| {
        let target = way.split_inclusive('=').next().unwrap_or_default();
        later.contains(&target.replace(' ', ""))
    };
    let mut lacking = Vec::new();
    for mark in call.earlier().into_iter().filter(|node| node.is_simple() && !node.is_declaration())
    {
        lacking.extend(inverses(call.outline, &mark.content()));
    }
    lacking.retain(|ways| !ways.is_empty() && !ways.iter().any(is_there));
    if lacking.len() > 1 {
        edits.add_together(place.followed_by(&Vec::from_iter(lacking.iter().map(|ways| &ways[0]))));
    }
    for way in lacking.iter().flatten() {
        edits.add_together(place.followed_by(&[way]));
    }
}

/// For each thing that a statement changes, the ways to change it back.
fn inverses(outline: &Outline, statement: &Range<usize>) -> Vec<Ways> {
    let code = &outline.code;
    let signs = Vec::from_iter(code.outermost(statement.clone()).filter(|&at| code.at(at) == "="));
    let Some(&last) = signs.last() else {
        let each = code.outermost(statement.clone());
        return vec![each.flat_map(|at| inverses_of_word(outline, statement, at)).collect()];
    };
    if outline.find(statement, ",").is_some() {
        // A swap is its own inverse.
        return vec![vec![outline.text(statement).into()]];
    }
    let values = earlier_values(outline, &(last + 1..statement.end));
    let (mut all, mut start) = (Vec::new(), statement.start);
    for sign in signs {
        let is_plain_name_or_declared = sign == start + 1 || code.is(start + 1, Class::Name);
        if !is_plain_name_or_declared {
            let target = outline.text(&(start..sign));
            all.push(values.iter().map(|value| outline.assignment(target, value)).collect());
        }
        start = sign + 1;
    }
    all
}

/// The ways to reverse a statement, if the word at `at` is what makes the change.
fn inverses_of_word(outline: &Outline, statement: &Range<usize>, at: usize) -> Ways {
    let code = &outline.code;
    let with = |at: usize, word: &str| {
        let (whole, own) = (outline.bytes(statement), outline.bytes(&(at..at + 1)));
        format!("{}{word}{}", &code.text[whole.start..own.start], &code.text[own.end..whole.end])
    };
    let object = outline.text(&(statement.start..at.saturating_sub(1)));
    match code.at(at) {
        "+=" if code.has(&format!("string {}", code.before(at))) => {
            vec![format!("{}.pop_back()", code.before(at))]
        }
        "+=" | "-=" | "++" | "--" => Vec::from_iter(opposite(code.at(at)).map(|to| with(at, to))),
        "|=" | "^=" => vec![with(at, "^=")],
        "append" | "push" => vec![format!("{object}.pop()")],
        "push_back" | "emplace_back" => vec![format!("{object}.pop_back()")],
        "insert" if !code.language.syntax.brackets_conditions => {
            vec![format!("{object}.remove(&({}))", outline.text(&outline.inside(at + 1)))]
        }
        "insert" => vec![with(at, "erase")],
        "add" => vec![with(at, "remove"), format!("{object}.remove({object}.size() - 1)")],
        "swap" => vec![outline.text(statement).into()],
        // `mark(r, c, true)`.
        name if outline.functions.contains(&name) && statement.len() > 3 => {
            let last = statement.end - 2;
            Vec::from_iter(opposite(code.at(last)).map(|value| with(last, value)))
        }
        _ => Vec::new(),
    }
}

/// What a marked cell may have held before it got `value`.
fn earlier_values(outline: &Outline, value: &Range<usize>) -> Vec<String> {
    let (code, word) = (&outline.code, outline.text(value));
    if let Some(other) = opposite(word) {
        return vec![other.into()];
    } else if !code.is(value.start, Class::Literal) {
        return vec!["0".into(), "-1".into()];
    }
    let mut symbols = BTreeSet::new();
    for token in code.tokens.iter().filter(|token| token.class == Class::Literal) {
        let symbol = token.text.get(1..2).filter(|symbol| !among(symbol, "\\ % \" '"));
        symbols.extend(symbol.filter(|_| token.text != word));
    }
    let quote = &word[..1];
    let likeliest = ["."].into_iter().chain(symbols.into_iter().take(4));
    likeliest.map(|symbol| format!("{quote}{symbol}{quote}")).collect()
}
