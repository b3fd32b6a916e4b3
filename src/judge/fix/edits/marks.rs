//! Edits of the marks that a search sets, tests and takes back.

use super::outline::{Edits, Outline};
use crate::judge::source::Language;
use crate::judge::source::lexer::Class;
use std::collections::BTreeSet;
use std::ops::Range;

const OPPOSITES: [(&str, &str); 6] =
    [("1", "0"), ("true", "false"), ("True", "False"), ("+=", "-="), ("++", "--"), ("1", "-1")];

fn opposite(word: &str) -> Option<&'static str> {
    OPPOSITES.iter().find_map(|&(one, other)| {
        if word == one { Some(other) } else { (word == other).then_some(one) }
    })
}

/// After a recursive call, takes back the marks before it that nothing takes back: all, and each.
pub fn undo(outline: &Outline) -> Edits {
    let mut edits = Vec::new();
    let calls = (0..outline.statements.len()).filter(|&one| outline.recurs(one));
    // The call may stand under an `if`, and the marks before that.
    for call in calls.flat_map(|call| [call].into_iter().chain(outline.ancestors(call).take(1))) {
        let siblings = outline.children(outline.statements[call].parent);
        let Some(place) = siblings.iter().position(|&one| one == call) else { continue };
        let last = siblings[place..]
            .iter()
            .take_while(|&&one| one == call || matches!(outline.first_word(one), "else" | "elif"))
            .last();
        let last = *last.expect("the call is there");
        let later = outline.key(
            outline.statements[last].tokens.end
                ..outline.statements[siblings[siblings.len() - 1]].tokens.end,
        );
        let mut lacking = Vec::new();
        for &mark in siblings[..place].iter().filter(|&&one| outline.statements[one].is_simple()) {
            let is_undone = |text: &String| {
                later.contains(
                    &text
                        .replace(' ', "")
                        .split_inclusive('=')
                        .next()
                        .unwrap_or_default()
                        .to_owned(),
                )
            };
            lacking.extend(
                inverses(outline, outline.body(mark))
                    .into_iter()
                    .filter(|ways| !ways.iter().any(is_undone)),
            );
        }
        if lacking.len() > 1 {
            edits.push(
                outline.after(last, &Vec::from_iter(lacking.iter().map(|ways| ways[0].clone()))),
            );
        }
        edits.extend(lacking.into_iter().flatten().map(|text| outline.after(last, &[text])));
    }
    edits
}

/// For each thing that a statement changes, the ways to change it back.
fn inverses(outline: &Outline, body: Range<usize>) -> Vec<Vec<String>> {
    let code = &outline.code;
    let signs = Vec::from_iter(code.outermost(body.clone()).filter(|&at| code.at(at) == "="));
    let with = |at: usize, text: &str| {
        format!(
            "{}{text}{}",
            &outline.text(body.start..at + 1)
                [..outline.text(body.start..at + 1).len() - code.at(at).len()],
            &outline.text(at..body.end)[code.at(at).len()..]
        )
    };
    if let Some(&last) = signs.last() {
        if code.outermost(body.clone()).any(|at| code.at(at) == ",") {
            // A swap is its own inverse.
            return vec![vec![outline.text(body).into()]];
        }
        let values = other_values(outline, last + 1..body.end);
        let starts = [body.start].into_iter().chain(signs.iter().map(|sign| sign + 1));
        let targets = starts.zip(&signs).filter(|&(start, _)| {
            outline.end_of_operand(start).is_some()
                && code.at(start + 1) != "="
                && !code.is(start + 1, Class::Name)
        });
        let assign = |target: &str| {
            values
                .iter()
                .map(|value| format!("{target}{}{value}", outline.in_style(" = ")))
                .collect()
        };
        return targets
            .map(|(start, &end)| assign(outline.text(start..end)))
            .filter(|ways: &Vec<String>| !ways.is_empty())
            .collect();
    }
    let mut ways = Vec::new();
    for at in code.outermost(body.clone()) {
        let (object, argument) = (
            outline.text(body.start..at.saturating_sub(1).max(body.start)),
            outline.text(at + 2..body.end - 1),
        );
        match code.at(at) {
            "+=" | "-=" | "++" | "--" => {
                ways.extend(opposite(code.at(at)).map(|sign| with(at, sign)))
            }
            "|=" | "^=" => ways.push(with(at, "^=")),
            "append" | "push" => ways.push(format!("{object}.pop()")),
            "push_back" | "emplace_back" => ways.push(format!("{object}.pop_back()")),
            "insert" if outline.is(Language::Rust) => {
                ways.push(format!("{object}.remove(&({argument}))"))
            }
            "insert" => ways.push(with(at, "erase")),
            "add" => {
                ways.extend([with(at, "remove"), format!("{object}.remove({object}.size() - 1)")])
            }
            "swap" => ways.push(outline.text(body.clone()).into()),
            name if outline.functions.contains(&name) => ways
                .extend(opposite(code.before(body.end - 1)).map(|value| with(body.end - 2, value))),
            _ => {}
        }
    }
    Vec::from_iter((!ways.is_empty()).then_some(ways))
}

/// What a marked cell may have held before it got `value`.
fn other_values(outline: &Outline, value: Range<usize>) -> Vec<String> {
    let (code, word) = (&outline.code, outline.text(value.clone()));
    if let Some(other) = opposite(word) {
        return vec![other.into()];
    } else if !code.is(value.start, Class::Literal) {
        return vec!["0".into(), "-1".into()];
    }
    let symbols =
        code.tokens.iter().filter(|token| token.class == Class::Literal && token.text != word);
    let symbols: BTreeSet<&str> = symbols
        .filter_map(|token| token.text.get(1..2))
        .filter(|&symbol| !["\\", "%", "\"", "'"].contains(&symbol))
        .collect();
    let quote = &word[..1];
    ["."]
        .into_iter()
        .chain(symbols.into_iter().take(4))
        .map(|symbol| format!("{quote}{symbol}{quote}"))
        .collect()
}

/// Each `name[...]` with one subscript that holds a variable.
fn cells(outline: &Outline) -> Vec<Range<usize>> {
    let code = &outline.code;
    let starts = code.all().filter(|&at| outline.is_variable(at) && code.at(at + 1) == "[");
    let has_variable =
        |cell: &Range<usize>| (cell.start + 2..cell.end).any(|at| outline.is_variable(at));
    starts.map(|at| at..code.skip(at + 1)).filter(has_variable).collect()
}

/// A mark that is set but never tested gets a test like its neighbour's, and the reverse.
pub fn lacking(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let (set, tested): (Vec<_>, Vec<_>) =
        cells(outline).into_iter().partition(|cell| code.at(cell.end) == "=");
    let is_among = |cell: &Range<usize>, others: &[Range<usize>]| {
        others.iter().any(|other| outline.key(other.clone()) == outline.key(cell.clone()))
    };
    let joins =
        Vec::from_iter(code.all().filter(|&at| matches!(code.at(at), "&&" | "||" | "and" | "or")));
    for &join in &joins {
        let (_, term) = outline.operands(join);
        let with_copy = |old: &str, new: &str| {
            vec![outline.append(
                term.end,
                format!(
                    "{}{}",
                    outline.in_style(&format!(" {} ", code.at(join))),
                    outline.text(term.clone()).replace(old, new)
                ),
            )]
        };
        for model in tested.iter().filter(|cell| term.contains(&cell.start) && is_among(cell, &set))
        {
            let untested = set.iter().filter(|cell| !is_among(cell, &tested));
            edits
                .extend(untested.map(|cell| {
                    with_copy(outline.text(model.clone()), outline.text(cell.clone()))
                }));
        }
        // The same for sets: `x in a`, or `a.contains(x)`.
        for add in code
            .places(". add (")
            .filter(|&add| add > 0 && !term.clone().any(|at| code.at(at) == code.before(add)))
        {
            let (name, member) = (code.before(add), outline.text(add + 3..code.partner(add + 2)));
            let is_negated = term.clone().any(|at| matches!(code.at(at), "not" | "!"));
            let test = match outline.is(Language::Python) {
                true => format!("{member} {}in {name}", if is_negated { "not " } else { "" }),
                false => format!("{}{name}.contains({member})", if is_negated { "!" } else { "" }),
            };
            edits.push(with_copy(outline.text(term.clone()), &test));
        }
    }
    let is_in_test = |cell: &&Range<usize>| {
        joins.iter().any(|&join| outline.statement_of(join) == outline.statement_of(cell.start))
    };
    for cell in tested.iter().filter(is_in_test) {
        // Beside each assignment to a neighbour, both together and each alone.
        let neighbours = tested.iter().filter(|other| {
            outline.statement_of(other.start) == outline.statement_of(cell.start) && *other != cell
        });
        for neighbour in neighbours {
            let models = set
                .iter()
                .filter(|model| outline.key((*model).clone()) == outline.key(neighbour.clone()));
            let mut together = Vec::new();
            for statement in models.filter_map(|model| outline.statement_of(model.start)) {
                let value = code.before(outline.body(statement).end);
                let is_there = |other: &Range<usize>| {
                    outline.key(other.clone()) == outline.key(cell.clone())
                        && outline
                            .statement_of(other.start)
                            .is_some_and(|own| code.before(outline.body(own).end) == value)
                };
                if !set.iter().any(is_there) {
                    together.extend(outline.after(
                        statement,
                        &[format!(
                            "{}{}{value}",
                            outline.text(cell.clone()),
                            outline.in_style(" = ")
                        )],
                    ));
                }
            }
            edits.push(together);
        }
    }
    edits
}

/// Gives a cell the subscript that its array has elsewhere, or the array that its subscript has.
pub fn other_subscripts(outline: &Outline) -> Edits {
    let (cells, code) = (cells(outline), &outline.code);
    let uses = |cell: &Range<usize>| {
        cells
            .iter()
            .filter(|other| outline.key((*other).clone()) == outline.key(cell.clone()))
            .count()
    };
    let function = |cell: &Range<usize>| {
        outline.statement_of(cell.start).and_then(|one| outline.function_of(one))
    };
    let mut edits = Vec::new();
    for cell in &cells {
        for other in cells.iter().filter(|other| {
            function(other) == function(cell)
                && uses(other)
                    >= uses(cell).max(2) - usize::from(uses(cell) == 1 && other.len() > 4)
        }) {
            let is_same_array = code.at(cell.start) == code.at(other.start);
            let is_same_subscript =
                outline.key(cell.start + 1..cell.end) == outline.key(other.start + 1..other.end);
            if is_same_array != is_same_subscript
                && (is_same_array || uses(cell) == 1)
                && uses(cell) < 3
            {
                edits.push(vec![outline.replace(cell.clone(), outline.text(other.clone()))]);
            }
        }
    }
    edits
}
