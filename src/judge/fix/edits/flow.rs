//! Edits of whole statements, and of where loops and functions end.

use super::Change;
use super::outline::{Edits, Outline};
use crate::judge::source::Language;
use crate::judge::source::declarations::is_type;
use std::collections::BTreeSet;

const READERS: &[&str] = &["scanf", "cin", "input", "nextInt", "readLine", "readline", "stdin"];

fn actions(outline: &Outline) -> Vec<usize> {
    (0..outline.statements.len()).filter(|&one| outline.is_action(one)).collect()
}

fn declares(outline: &Outline, statement: usize) -> bool {
    is_type(outline.first_word(statement))
        || matches!(
            outline.first_word(statement),
            "let" | "global" | "nonlocal" | "vector" | "string"
        )
}

pub fn deletions(outline: &Outline) -> Edits {
    let mut edits = Vec::new();
    for one in actions(outline).into_iter().filter(|&one| !declares(outline, one)) {
        let statement = &outline.statements[one];
        // A bare body goes together with its head.
        let is_small = statement.is_simple() && !statement.is_bare
            || matches!(outline.first_word(one), "if" | "else")
                && statement.tokens.len() - statement.head().len() <= 8;
        if is_small {
            edits.push(vec![outline.delete(one)]);
        }
    }
    let opens_file = |&one: &usize| outline.first_word(one) == "freopen";
    edits.push(
        actions(outline).into_iter().filter(opens_file).map(|one| outline.delete(one)).collect(),
    );
    edits
}

pub fn stray_semicolons(outline: &Outline) -> Edits {
    let is_stray = |one: &&crate::judge::source::statements::Statement| {
        one.is_bare && outline.code.at(one.tokens.start) == ";"
    };
    outline
        .statements
        .iter()
        .filter(is_stray)
        .map(|one| vec![outline.remove(one.tokens.clone())])
        .collect()
}

/// Moves a statement out of its block, into the block before it, or past its neighbour. The last
/// few of a block may move together.
pub fn moves(outline: &Outline) -> Edits {
    let mut edits = Vec::new();
    for one in actions(outline) {
        let (parent, siblings) =
            (outline.statements[one].parent, outline.children(outline.statements[one].parent));
        let place = siblings.iter().position(|&sibling| sibling == one).unwrap_or_default();
        let is_movable = |&one: &usize| {
            outline.statements[one].is_simple()
                || !outline.text(outline.statements[one].tokens.clone()).contains('\n')
                    && outline.first_word(one) != "else"
        };
        let outer = parent.filter(|&parent| outline.is_action(parent) && siblings.len() > 1);
        let mut runs = vec![&siblings[place..=place]];
        runs.extend(Some(&siblings[place..]).filter(|rest| (2..=4).contains(&rest.len())));
        for run in runs.into_iter().filter(|run| run.iter().all(is_movable)) {
            let texts = Vec::from_iter(
                run.iter()
                    .map(|&one| outline.text(outline.statements[one].tokens.clone()).to_owned()),
            );
            let tokens = outline.statements[run[0]].tokens.start
                ..outline.statements[run[run.len() - 1]].tokens.end;
            let taken = if run.len() == 1 { outline.delete(one) } else { outline.remove(tokens) };
            let mut put = |changes: Vec<Change>| {
                edits.push(changes.into_iter().chain([taken.clone()]).collect())
            };
            if let Some(outer) = outer {
                if place + run.len() == siblings.len() || run.len() == 1 && outline.is_loop(outer) {
                    put(outline.after(last_branch(outline, outer), &texts));
                }
                if run.len() == 1 && (place == 0 || declares(outline, one)) {
                    put(outline.before(outer, &texts[0]));
                }
            }
            if let Some(&previous) = place.checked_sub(1).map(|before| &siblings[before]) {
                let is_block =
                    outline.is_action(previous) && !outline.statements[previous].is_simple();
                outline
                    .children(Some(previous))
                    .last()
                    .filter(|_| is_block)
                    .into_iter()
                    .for_each(|&last| put(outline.after(last, &texts)));
            }
            let Some(&next) =
                siblings.get(place + 1).filter(|&&next| run.len() == 1 && outline.is_action(next))
            else {
                continue;
            };
            if outline.is_loop(next) {
                put(outline.before(next + 1, &texts[0]));
            }
            // Most neighbours do not affect each other.
            let names = |one: usize| {
                BTreeSet::from_iter(
                    outline.statements[one]
                        .tokens
                        .clone()
                        .filter(|&at| outline.is_variable(at) && outline.code.before(at) != "[")
                        .map(|at| outline.code.at(at)),
                )
            };
            let calls = |one: usize| {
                outline.statements[one].tokens.clone().any(|at| outline.code.at(at) == "(")
            };
            if !declares(outline, one)
                && (calls(one) || calls(next) || !names(one).is_disjoint(&names(next)))
            {
                put(outline.after(last_branch(outline, next), &texts));
            }
        }
    }
    edits
}

/// The last `else` that belongs to a statement, or the statement itself.
fn last_branch(outline: &Outline, statement: usize) -> usize {
    let later = outline
        .children(outline.statements[statement].parent)
        .into_iter()
        .filter(|&one| one > statement);
    later
        .take_while(|&one| matches!(outline.first_word(one), "else" | "elif"))
        .last()
        .unwrap_or(statement)
}

/// One jump for another, or a new one at the end of a branch.
pub fn jumps(outline: &Outline) -> Edits {
    let mut edits = Vec::new();
    for one in actions(outline).into_iter().filter(|&one| outline.statements[one].is_simple()) {
        let (body, parent) = (outline.body(one), outline.statements[one].parent);
        let is_in_loop = outline.ancestors(one).any(|outer| outline.is_loop(outer));
        let jumps: &[&str] =
            if is_in_loop { &["continue", "break", "return"] } else { &["return"] };
        if matches!(outline.first_word(one), "return" | "break" | "continue") {
            edits.extend(
                jumps
                    .iter()
                    .filter(|_| is_in_loop)
                    .map(|&jump| vec![outline.replace(body.clone(), jump)]),
            );
        } else if parent.is_some_and(|parent| outline.first_word(parent) == "if")
            && outline.children(parent).last() == Some(&one)
        {
            edits.extend(jumps.iter().map(|&jump| outline.after(one, &[jump.into()])));
        }
    }
    edits
}

/// A function that does not return its value, or a call whose value is lost or ends the loop.
pub fn returns(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let (yes, no) = (outline.word("true"), outline.word("false"));
    for function in (0..outline.statements.len()).filter(|&one| !outline.name_of(one).is_empty()) {
        let (head, tokens) =
            (outline.statements[function].head(), outline.statements[function].tokens.clone());
        let is_sum = |&at: &usize| {
            outline.is_variable(at)
                && matches!(code.at(at + 1), "+=" | "++")
                && code.at(at + 2) != ")"
                || code.reads(at + 1, "= [ ]")
                || code.reads(at + 1, "= 0") && code.starts_line(at)
        };
        let sums: BTreeSet<&str> = tokens.clone().filter(is_sum).map(|at| code.at(at)).collect();
        let Some(&last) = outline.children(Some(function)).last() else { continue };
        let is_void = head.clone().any(|at| code.at(at) == "void");
        let values = || [yes, no, "0", "1"].into_iter().chain(sums.iter().copied());
        if outline.first_word(last) != "return" && !is_void {
            let has_no_value =
                !tokens.clone().any(|at| code.at(at) == "return" && code.at(at + 1) != ";");
            if let Some(kind) = head.clone().find(|&at| is_type(code.at(at))).filter(|_| {
                has_no_value && outline.name_of(function) != "main" && code.language.is_c_family()
            }) {
                edits.push(vec![outline.replace(kind..kind + 1, "void")]);
            }
            edits.extend(values().map(|value| outline.after(last, &[format!("return {value}")])));
        }
        for one in (function..outline.statements.len()).filter(|&one| {
            outline.function_of(one) == Some(function) && outline.statements[one].is_simple()
        }) {
            let (body, is_return) = (outline.body(one), outline.first_word(one) == "return");
            let call = outline.text(body.start + usize::from(is_return)..body.end);
            let mut ways = Vec::new();
            if is_return && body.len() <= 2 && !is_void {
                ways.extend(values().map(|value| format!("return {value}")));
            } else if outline.calls(body.clone(), &outline.functions)
                && outline.end_of_operand(body.start + usize::from(is_return)) == Some(body.end)
                && !is_void
            {
                ways.extend([
                    outline.guarded(call, &format!("return {yes}")),
                    format!("return {call}"),
                    call.into(),
                ]);
                ways.extend(
                    sums.iter().map(|sum| format!("{sum}{}{call}", outline.in_style(" += "))),
                );
            }
            edits.extend(ways.into_iter().map(|text| vec![outline.replace(body.clone(), text)]));
        }
    }
    edits
}

/// Ends a loop over the cases at the closing 0, or at the end of the input.
pub fn stop_at_the_end(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let reads =
        |one: usize| outline.statements[one].head().any(|at| READERS.contains(&code.at(at)));
    for one in actions(outline).into_iter().filter(|&one| reads(one)) {
        let (head, body) = (outline.statements[one].head(), outline.body(one));
        let is_in_loop = outline.ancestors(one).any(|outer| outline.is_loop(outer));
        for name in head.clone().filter(|&at| outline.is_variable(at)).map(|at| code.at(at)) {
            if outline.first_word(one) == "while" && code.before(head.end) == ")" {
                edits.push(vec![
                    outline.append(head.end - 1, outline.in_style(&format!(" && {name} != 0"))),
                ]);
            } else if is_in_loop && outline.statements[one].is_simple() {
                edits.push(outline.after(
                    one,
                    &[outline.guarded(&outline.in_style(&format!("{name} == 0")), "break")],
                ));
            }
        }
        if is_in_loop
            && outline.is(Language::Python)
            && code.starts_line(body.start)
            && outline.statements[one].is_simple()
        {
            let outer = format!("{}{}", outline.line_end(), code.indentation(body.start));
            let inner = outer.clone() + if outer.ends_with('\t') { "\t" } else { "    " };
            let text = format!(
                "try:{inner}{}{outer}except EOFError:{inner}break",
                outline.text(body.clone())
            );
            edits.push(vec![outline.replace(body, text)]);
        }
    }
    edits
}
