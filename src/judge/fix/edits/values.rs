//! Edits of variables, numbers and sizes.

use super::outline::{Edits, Outline};
use crate::judge::source::Language;
use crate::judge::source::declarations::{self, is_type};
use crate::judge::source::lexer::Class;
use std::collections::BTreeSet;

/// A name is replaced by those that stand within so many lines of it.
const NEAR: usize = 3;

/// What the loops most often run to: likely the size of the board.
pub fn size_names<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let code = &outline.code;
    let is_bound = |&at: &usize| {
        matches!(code.before(at), "<" | "<=" | ".." | "==")
            || at > 1 && code.reads(at - 2, "range (")
    };
    let bounds = Vec::from_iter(
        code.all()
            .filter(is_bound)
            .filter(|&at| outline.is_variable(at) || code.at(at) == "8")
            .map(|at| code.at(at)),
    );
    let mut names = Vec::from_iter(BTreeSet::from_iter(bounds.iter().copied()));
    names.sort_by_key(|name| {
        std::cmp::Reverse(bounds.iter().filter(|other| *other == name).count())
    });
    names.truncate(2);
    names
}

pub fn numbers(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let is_table = |at: usize| {
        (at.saturating_sub(4)..at + 5).filter(|&near| code.is(near, Class::Number)).count() > 4
    };
    for at in code.all().filter(|&at| !is_table(at)) {
        let Ok(value) = code.at(at).parse::<u32>() else { continue };
        let is_size = code.before(at) == "[" && code.at(at + 1) == "]" && value > 2;
        let others = [Some(value.saturating_add(1)), value.checked_sub(1)]
            .into_iter()
            .flatten()
            .filter(|_| !is_size);
        edits.extend(others.map(|other| vec![outline.replace(at..at + 1, other.to_string())]));
        if value == 8 {
            edits.extend(
                size_names(outline).into_iter().map(|name| vec![outline.replace(at..at + 1, name)]),
            );
        } else if value == 0 && matches!(code.before(at), "=" | "[") && code.at(at + 1) != "," {
            edits.push(vec![outline.replace(at..at + 1, "-1")]);
        }
    }
    edits
}

pub fn off_by_one(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    for at in
        code.all().filter(|&at| outline.is_variable(at) || matches!(code.at(at), "len" | "self"))
    {
        let Some(end) = outline.end_of_operand(at) else { continue };
        let Some(statement) = outline.statement_of(at).filter(|&one| outline.is_action(one)) else {
            continue;
        };
        let is_array = end == at + 1 && code.has(&format!("{} [", code.at(at)));
        let is_read = !is_type(code.before(at))
            && !matches!(
                code.before(at),
                "&" | "++"
                    | "--"
                    | "!"
                    | "not"
                    | ">>"
                    | "for"
                    | "global"
                    | "nonlocal"
                    | "&&"
                    | "||"
                    | "and"
                    | "or"
            );
        let ends_value = matches!(
            code.at(end),
            ")" | "]" | ";" | "," | ":" | "<<" | "{" | "&&" | "||" | "and" | "or" | "for" | "}"
        ) || end == outline.statements[statement].head_end;
        if !is_array && is_read && ends_value {
            edits.extend(
                [" + 1", " - 1"].map(|step| vec![outline.append(end, outline.in_style(step))]),
            );
        }
    }
    for at in
        code.all().filter(|&at| matches!(code.at(at), "int" | "nextInt") && code.at(at + 1) == "(")
    {
        edits.extend(
            [" + 1", " - 1"]
                .map(|step| vec![outline.append(code.skip(at + 1), outline.in_style(step))]),
        );
    }
    edits
}

pub fn other_names(outline: &Outline) -> Edits {
    let code = &outline.code;
    let variables = Vec::from_iter(code.all().filter(|&at| outline.is_variable(at)));
    let is_container =
        |name: &str| code.has(&format!("{name} [")) || code.has(&format!("{name} ."));
    let function =
        |at: usize| outline.statement_of(at).map(|one| outline.function_of(one).unwrap_or(one));
    let mut edits = Vec::new();
    for &at in variables.iter().filter(|&&at| {
        !is_type(code.before(at))
            && outline.statement_of(at).is_some_and(|one| outline.is_action(one))
    }) {
        let is_parameter = |other: usize| outline.statement_of(other) == function(at);
        let is_near = |&&other: &&usize| {
            code.tokens[at].line.abs_diff(code.tokens[other].line) <= NEAR
                && (function(other) == function(at) || outline.is(Language::Python))
                || is_parameter(other)
        };
        let names: BTreeSet<&str> = variables
            .iter()
            .filter(is_near)
            .map(|&other| code.at(other))
            .chain(size_names(outline))
            .collect();
        let alike =
            names.into_iter().filter(|name| is_container(name) == is_container(code.at(at)));
        edits.extend(alike.map(|name| vec![outline.replace(at..at + 1, name)]));
    }
    edits
}

/// Two subscripts, two arguments, or the two sides of a difference change places.
pub fn swaps(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let mut swap = |one: std::ops::Range<usize>, other: std::ops::Range<usize>| {
        edits.push(vec![
            outline.replace(one.clone(), outline.text(other.clone())),
            outline.replace(other, outline.text(one)),
        ]);
    };
    for at in
        code.all().filter(|&at| outline.statement_of(at).is_some_and(|one| outline.is_action(one)))
    {
        let second = code.skip(at);
        if code.at(at) == "[" && code.at(second) == "[" {
            swap(at + 1..second - 1, second + 1..code.partner(second));
        } else if matches!(code.at(at), "," | "-" | ">>")
            && !is_type(outline.statement_of(at).map_or("", |one| outline.first_word(one)))
        {
            let (left, right) = outline.operands(at);
            if !left.is_empty()
                && !right.is_empty()
                && !code.is(left.start, Class::Literal)
                && code.at(left.start) != "cin"
            {
                swap(left, right);
            }
        } else if code.at(at) == "=="
            && code.at(at - 1) == "]"
            && code.before(at.saturating_sub(2)) == "["
            && outline.is_variable(at + 1)
        {
            // `q[i] == j` for `q[j] == i`.
            swap(at - 2..at - 1, at + 1..at + 2);
        }
    }
    edits
}

pub fn sizes(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let declared = declarations::all(code, &outline.statements);
    for at in
        code.all().filter(|&at| at > 1 && (outline.is_variable(at) || code.is(at, Class::Number)))
    {
        let is_declared = declared.iter().any(|one| (one.name + 1..one.end).contains(&at));
        let is_size = match (code.before(at - 1), code.before(at)) {
            (before, "[") => {
                is_declared
                    || is_type(before)
                    || before == "String"
                    || before == "]" && code.before(code.partner(at - 2).saturating_sub(1)) == "new"
            }
            ("]", "*") | ("resize" | "assign" | "malloc" | "calloc", "(") | (")", "*") => true,
            (_, ";") => code.at(at + 1) == "]",
            (_, "(") => {
                outline.statement_of(at).is_some_and(|one| outline.first_word(one) == "vector")
                    || code.before(at - 1) == ">"
            }
            (name, "=") => name.starts_with(char::is_uppercase) && code.is(at, Class::Number),
            _ => code.is(at - 2, Class::Directive),
        };
        let word = code.at(at);
        let larger = match word.parse::<u32>() {
            _ if !is_size => continue,
            Ok(size) => {
                [size.saturating_add(1), size.saturating_mul(2), size.max(8).saturating_mul(12)]
                    .map(|size| size.to_string())
            }
            Err(_) if code.before(at) == "*" => {
                [format!("({word} + 1)"), format!("(2 * {word})"), format!("(2 * {word} + 1)")]
            }
            Err(_) => [format!("{word} + 1"), format!("2 * {word}"), format!("2 * {word} + 1")],
        };
        edits.extend(larger.map(|size| vec![outline.replace(at..at + 1, outline.in_style(&size))]));
    }
    // An array that is too large for the stack has room among the statics.
    for one in declared
        .iter()
        .filter(|one| one.is_local && one.end > one.name + 1 && is_type(code.before(one.name)))
    {
        edits.push(vec![outline.replace(one.name - 1..one.name - 1, "static ")]);
    }
    edits
}

pub fn first_values(outline: &Outline) -> Edits {
    let mut unset = declarations::all(&outline.code, &outline.statements);
    unset.retain(|one| one.is_local && !one.has_value);
    let zero = |one: &declarations::Declared| {
        outline.append(
            one.end,
            outline.in_style(if one.end > one.name + 1 { " = {0}" } else { " = 0" }),
        )
    };
    let mut edits = Vec::from_iter(unset.iter().map(|one| vec![zero(one)]));
    edits.push(unset.iter().filter(|one| one.may_be_read_unset(&outline.code)).map(zero).collect());
    edits.extend(
        outline.code.places("malloc (").map(|at| vec![outline.replace(at..at + 2, "calloc(1, ")]),
    );
    edits
}

pub fn own_loop_variables(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let declared = declarations::all(code, &outline.statements);
    for at in code.places("for ( _ =") {
        let (name, function) =
            (code.at(at + 2), outline.statement_of(at).and_then(|one| outline.function_of(one)));
        let is_global = declared.iter().any(|one| code.at(one.name) == name && !one.is_local);
        // Old C wants it at the top of the function.
        match function.and_then(|function| outline.children(Some(function)).first().copied()) {
            Some(first) if is_global && outline.is(Language::C) => {
                edits.push(outline.before(first, &format!("int {name}")))
            }
            _ if is_global => edits.push(vec![outline.replace(at + 2..at + 2, "int ")]),
            _ => {}
        }
    }
    // A second declaration hides the variable that was meant.
    for one in declared.iter().filter(|one| one.is_local && is_type(code.before(one.name))) {
        if declared.iter().any(|outer| !outer.is_local && code.at(outer.name) == code.at(one.name))
        {
            edits.push(vec![outline.replace(one.name - 1..one.name + 1, code.at(one.name))]);
        }
    }
    edits
}

pub fn addresses(outline: &Outline) -> Edits {
    let code = &outline.code;
    let arguments =
        code.places("scanf (").flat_map(|call| code.outermost(call + 2..code.partner(call + 1)));
    let bare = arguments.filter(|&at| code.before(at) == "," && outline.is_variable(at));
    bare.map(|at| vec![outline.replace(at..at, "&")]).collect()
}

pub fn outer_names(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    for at in code.all().filter(|&at| {
        outline.is_variable(at) && matches!(code.at(at + 1), "+=" | "=") && code.before(at) != "."
    }) {
        let Some(function) = outline.statement_of(at).and_then(|one| outline.function_of(one))
        else {
            continue;
        };
        let word = if outline.function_of(function).is_some() { "nonlocal" } else { "global" };
        edits.push(outline.before(function + 1, &format!("{word} {}", code.at(at))));
    }
    edits
}

/// Gives a variable that the search changes its first value again: before a call that starts the
/// search, or at the top of a loop or a function around it.
pub fn resets(outline: &Outline) -> Edits {
    let code = &outline.code;
    let is_changed = |&at: &usize| {
        let end = outline
            .code
            .outermost(at + 1..code.tokens.len())
            .find(|&end| code.at(end) != "[")
            .unwrap_or(at + 1);
        let is_filled = code.at(end) == "."
            && matches!(code.at(end + 1), "append" | "add" | "push_back" | "insert" | "push");
        let is_counter =
            outline.statement_of(at).is_some_and(|one| outline.first_word(one) == "for");
        let is_action = outline.statement_of(at).is_some_and(|one| outline.is_action(one))
            && !is_type(code.before(at));
        is_action
            && !is_counter
            && (is_filled
                || matches!(code.at(end), "++" | "+=" | "|=" | "=")
                || code.before(at) == "++")
    };
    let names: BTreeSet<&str> = code
        .all()
        .filter(|&at| outline.is_variable(at))
        .filter(is_changed)
        .map(|at| code.at(at))
        .collect();

    let is_recursive = |function: usize| {
        (0..outline.statements.len())
            .any(|one| outline.function_of(one) == Some(function) && outline.recurs(one))
    };
    let mut edits = Vec::new();
    for place in (0..outline.statements.len()).filter(|&one| {
        outline.is_action(one) && !outline.function_of(one).is_some_and(is_recursive)
    }) {
        let statement = &outline.statements[place];
        let is_top = statement.parent.is_some_and(|parent| {
            parent + 1 == place
                && !statement.is_bare
                && (outline.is_loop(parent)
                    && outline.ancestors(parent).filter(|&outer| outline.is_loop(outer)).count()
                        < 2
                    || outline.function_of(place) == Some(parent)
                        && outline.name_of(parent).contains("ueens"))
        });
        let starts_search =
            statement.is_simple() && outline.calls(statement.head(), &outline.functions);
        for name in names.iter().filter(|_| is_top || starts_search) {
            edits
                .extend(afresh(outline, name).into_iter().map(|text| outline.before(place, &text)));
        }
    }
    edits
}

/// The statements that could give `name` its first value again.
fn afresh(outline: &Outline, name: &str) -> Vec<String> {
    let code = &outline.code;
    let prefix = if code.has(&format!("self . {name}")) { "self." } else { "" };
    let first =
        code.places(name).find(|&at| outline.is_variable(at)).filter(|&at| code.at(at + 1) == "=");
    let value = first
        .map(|at| outline.operands(at + 1).1)
        .filter(|value| !value.is_empty())
        .map(|value| outline.text(value));
    let assign = |value: &str| format!("{prefix}{name}{}{value}", outline.in_style(" = "));
    let is_array = code.has(&format!("{name} ["));
    let is_filled = ["append", "add", "push_back", "insert", "push"]
        .iter()
        .any(|call| code.has(&format!("{name} . {call}")));
    match value {
        _ if is_filled && prefix.is_empty() => vec![format!("{name}.clear()")],
        _ if is_array && code.language.is_c_family() => {
            vec![format!("memset({name}, 0, sizeof({name}))")]
        }
        Some(value)
            if !outline.calls(
                first.map_or(0..0, |at| outline.operands(at + 1).1),
                &["input", "nextInt"],
            ) =>
        {
            vec![assign(value)]
        }
        None if !is_array => vec![assign("0"), assign(outline.word("false"))],
        _ => Vec::new(),
    }
}
