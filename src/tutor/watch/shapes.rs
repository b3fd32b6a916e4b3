//! Finds the search in a source, by its shape alone: no name or array has to be understood.
//!
//! A recursive search is a function that calls itself, perhaps through others, inside one loop. It
//! tells when it is entered, and the loop tells each of its values. [`super::loops`] has the
//! searches with no recursion.

use super::copy::{Event, Plan, Shape};
use super::{counter, loops};
use crate::program::source::node::Node;
use crate::program::source::outline::{Outline, among};
use std::collections::HashSet;
use std::ops::Range;

const DEPTH: &str = "queens_depth";

/// Has `plan` log every search of the source.
pub fn find(plan: &mut Plan) {
    let outline = plan.outline;
    let mut searches = Vec::new();
    for function in outline.nodes().filter(|node| node.name().is_some()) {
        if recursive(function, plan) {
            searches.push(function);
        }
    }
    if searches.is_empty() {
        searches.extend(loops::find(plan));
    }
    for &search in &searches {
        plan.watch_conditions_in(search, &called_from(search));
    }
    callers(&searches, plan);
}

/// The calls of the source's own functions among some tokens, each with the function's name.
fn calls<'a>(outline: &'a Outline, tokens: Range<usize>) -> Vec<(usize, &'a str)> {
    let (code, mut calls) = (&outline.code, Vec::new());
    for at in tokens.filter(|&at| code.at(at + 1) == "(") {
        // A lambda of C++ calls itself as `self(self, ...)`.
        let is_passed_itself = code.at(at + 2) == code.at(at) && code.at(at + 3) == ",";
        let is_definition = outline.node_at(at).is_some_and(|node| node.name().is_some());
        if outline.functions.contains(&code.at(at)) && !is_definition {
            calls.push((at, code.at(at)));
        } else if is_passed_itself {
            calls.extend(outline.function_at(at).and_then(Node::name).map(|name| (at, name)));
        }
    }
    calls
}

/// The functions that a statement may come to call.
pub fn called_from<'a>(node: Node<'a>) -> HashSet<&'a str> {
    reached(node.outline, calls(node.outline, node.tokens()).into_iter().map(|call| call.1))
}

/// Some functions, and all that they may come to call.
fn reached<'a>(outline: &'a Outline, start: impl IntoIterator<Item = &'a str>) -> HashSet<&'a str> {
    let (mut reached, mut waiting) = (HashSet::new(), Vec::from_iter(start));
    while let Some(name) = waiting.pop() {
        if reached.insert(name) {
            for function in outline.nodes().filter(|node| node.name() == Some(name)) {
                waiting.extend(calls(outline, function.tokens()).into_iter().map(|call| call.1));
            }
        }
    }
    reached
}

/// The loops around a statement in its own function, from the innermost.
pub fn own_loops(node: Node) -> Vec<Node> {
    let inside = node.ancestors().take_while(|outer| outer.name().is_none());
    inside.filter(|outer| outer.is_loop()).collect()
}

/// Returns whether `function` is a search, and is now logged.
fn recursive(function: Node, plan: &mut Plan) -> bool {
    let (outline, Some(name)) = (function.outline, function.name()) else { return false };
    let (mut loops, mut in_expressions) = (Vec::new(), Vec::new());
    for (at, callee) in calls(outline, function.tokens()) {
        let Some(node) = outline.node_at(at).filter(|node| node.function() == Some(function))
        else {
            continue;
        };
        if !reached(outline, [callee]).contains(name) {
            continue;
        }
        match own_loops(node)[..] {
            [] => in_expressions.extend(counter::values_in_expression(node, at)),
            [only] if !loops.contains(&only) => loops.push(only),
            [_] => {}
            // It goes over rows and columns, and so has no row of its own.
            _ => return false,
        }
    }
    let Some(counters) = loops.iter().map(|&own| counter::of(own)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    if counters.is_empty() && in_expressions.is_empty() {
        return false;
    }
    plan.enter(function);
    let first_level = first_level(outline, function);
    for (own, counter) in loops.iter().zip(counters) {
        plan.log_counter(&counter, Event::Try, DEPTH, own.line());
        let by_columns = goes_by_columns(outline, function.head(), &counter.value);
        plan.describe(own.line(), counter.shape, by_columns, first_level);
    }
    for values in in_expressions {
        let line = outline.code.tokens[values.start].line;
        plan.log_each(&values, DEPTH, line);
        let by_columns =
            goes_by_columns(outline, function.head(), outline.code.at(values.start - 2));
        plan.describe(line, Shape::Counted, by_columns, first_level);
    }
    true
}

/// The loop from which a search is started may place its first queen, or go through sizes.
fn callers(searches: &[Node], plan: &mut Plan) {
    let outline = plan.outline;
    let names = Vec::from_iter(searches.iter().filter_map(|search| search.name()));
    let inside = reached(outline, names.iter().copied());
    let mut loops = Vec::new();
    for (at, callee) in calls(outline, outline.code.all()) {
        let Some(node) = outline.node_at(at) else { continue };
        let is_outside =
            node.function().and_then(Node::name).is_none_or(|own| !inside.contains(own));
        let starts_search = reached(outline, [callee]).iter().any(|name| names.contains(name));
        let Some(&own) = own_loops(node).first() else { continue };
        if is_outside && starts_search && !loops.contains(&own) {
            loops.push(own);
        }
    }
    for own in loops {
        log_as_outer(own, plan);
    }
}

pub fn log_as_outer(own: Node, plan: &mut Plan) {
    if let Some(counter) =
        counter::of(own).filter(|counter| counter.is_number && counter.shape == Shape::Counted)
    {
        plan.log_counter(&counter, Event::Outer, "0", own.line());
    }
}

/// Whether the names suggest that each call fills a column, and the loop goes over the rows.
pub fn goes_by_columns(outline: &Outline, level: Range<usize>, counter: &str) -> bool {
    let (rows, columns) = ("r row rows fila linha hang", "c col column columna coluna lie");
    let has = |names| outline.has(&level, names);
    !has(rows) && !among(counter, columns) && (has(columns) || among(counter, rows))
}

/// The number of the first row, if the call that starts the search shows it.
fn first_level(outline: &Outline, function: Node) -> Option<i64> {
    let code = &outline.code;
    let is_start = |&(at, name): &(usize, &str)| {
        Some(name) == function.name() && !function.tokens().contains(&at)
    };
    let (start, _) = calls(outline, code.all()).into_iter().find(is_start)?;
    let is_whole = |&at: &usize| among(code.before(at), "( ,") && among(code.at(at + 1), ", )");
    let mut arguments = code.outermost(outline.inside(start + 1)).filter(is_whole);
    arguments.find_map(|at| code.at(at).parse().ok().filter(|level| matches!(level, 0 | 1)))
}
