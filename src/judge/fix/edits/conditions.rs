//! Edits of the tests for an attack, and of other conditions.

use super::outline::{Edits, Outline};
use super::values::size_names;
use crate::judge::source::Language;
use std::ops::Range;

/// The `-` of tokens that are one difference.
fn minus_in(outline: &Outline, tokens: Range<usize>) -> Option<usize> {
    outline
        .code
        .outermost(tokens.clone())
        .find(|&at| outline.code.at(at) == "-" && at > tokens.start)
}

pub fn diagonals(outline: &Outline) -> Edits {
    let (code, abs, mut edits) = (&outline.code, outline.word("abs"), Vec::new());
    for at in code.all().filter(|&at| matches!(code.at(at), "==" | "!=")) {
        let (left, right) = outline.operands(at);
        let (sign, join) =
            (code.at(at), outline.word(if code.at(at) == "==" { "||" } else { "&&" }));
        let and_also = |test: String| {
            vec![outline.append(right.end, outline.in_style(&format!(" {join} {test}")))]
        };
        for side in [&left, &right] {
            // A difference that can be negative.
            if minus_in(outline, side.clone()).is_some() {
                edits.push(vec![
                    outline.replace(side.clone(), format!("{abs}({})", outline.text(side.clone()))),
                ]);
            }
            // A test for the diagonals alone: `abs(a - b)` also means that a and b must differ.
            let inside = side
                .clone()
                .find(|&at| code.reads(at, "abs ("))
                .map(|at| at + 2..code.partner(at + 1));
            if let Some(minus) = minus_in(outline, inside.clone().unwrap_or(side.clone())) {
                let (one, other) = outline.operands(minus);
                edits.push(and_also(format!(
                    "{} {sign} {}",
                    outline.text(one),
                    outline.text(other)
                )));
            }
        }
        if edits.len() > 1
            && [&left, &right].iter().all(|side| minus_in(outline, (*side).clone()).is_some())
        {
            edits.push(
                [&left, &right]
                    .map(|side| {
                        outline
                            .replace(side.clone(), format!("{abs}({})", outline.text(side.clone())))
                    })
                    .into(),
            );
        }
        // A test for one direction alone: `a + b == c + d` has a twin with differences.
        let whole = outline.text(left.start..right.end);
        for (old, new) in
            [('+', "-"), ('-', "+")].into_iter().filter(|&(old, _)| whole.matches(old).count() == 2)
        {
            edits.push(and_also(whole.replace(old, new)));
        }
        // A test for the column alone: `q[i] == c`, where another name is this queen's row.
        if code.at(left.start + 1) == "[" && left.len() == 4 && right.len() <= 4 {
            let (index, function) = (
                code.at(left.start + 2),
                outline.statement_of(at).and_then(|one| outline.function_of(one)),
            );
            let rows = function
                .into_iter()
                .flat_map(|function| outline.statements[function].head())
                .filter(|&row| outline.is_variable(row));
            let difference =
                format!("{abs}({} - {})", outline.text(left.clone()), outline.text(right.clone()));
            edits.extend(
                rows.map(|row| and_also(format!("{difference} {sign} {} - {index}", code.at(row)))),
            );
        }
    }
    // A difference as a subscript needs a shift, and not `abs`.
    for open in code.all().filter(|&at| code.at(at) == "[") {
        let mut inside = open + 1..code.partner(open).max(open + 1);
        let whole = inside.clone();
        if let Some(abs) = inside.clone().find(|&at| code.reads(at, "abs (")) {
            inside = abs + 2..code.partner(abs + 1);
        }
        let is_plain = inside.len() == 3 && outline.is_variable(inside.start + 2);
        if minus_in(outline, inside.clone()).is_some() && is_plain {
            let shifted =
                |size| format!("{}{}{size}", outline.text(inside.clone()), outline.in_style(" + "));
            edits.extend(
                size_names(outline)
                    .into_iter()
                    .map(|size| vec![outline.replace(whole.clone(), shifted(size))]),
            );
        }
    }
    // The two directions of a set of diagonals must not be merged either.
    for at in code
        .places("abs (")
        .filter(|&at| code.at(at + 1) == "(" && !matches!(code.at(code.skip(at + 1)), "==" | "!="))
    {
        edits.push(vec![
            outline.replace(at..code.skip(at + 1), outline.text(at + 1..code.skip(at + 1))),
        ]);
    }
    edits
}

pub fn brackets(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    let around = |tokens: Range<usize>| {
        vec![outline.replace(tokens.clone(), format!("({})", outline.text(tokens)))]
    };
    for at in code.all().filter(|&at| !outline.is_decoration(at)) {
        let (left, right) = outline.operands(at);
        let first = |signs: &[&str], side: &Range<usize>| {
            code.outermost(side.clone()).find(|&inner| signs.contains(&code.at(inner)))
        };
        match code.at(at) {
            // `a & b == 0`, `1 << n - 1` and `a | b << 1`.
            "&" | "|" | "^" | "<<" | ">>"
                if !left.is_empty() && !right.is_empty() && code.before(left.start) != "<<" =>
            {
                edits.extend(
                    first(&["==", "!=", ">", "-", "+", "<<", ">>"], &right)
                        .map(|tighter| around(left.start..tighter)),
                );
            }
            // `a || b && c`.
            "||" | "or" => {
                edits.extend(
                    first(&["&&", "and"], &right).map(|tighter| around(left.start..tighter)),
                );
                edits.extend(
                    first(&["&&", "and"], &left).map(|tighter| around(tighter + 1..right.end)),
                );
            }
            // `abs(a - b == c)`.
            "==" | "!="
                if code.before(left.start) == "(" && code.before(left.start - 1) == "abs" =>
            {
                edits.push(vec![
                    outline.append(at, ")"),
                    outline.replace(right.end..right.end + 1, ""),
                ]);
            }
            // `~a | b`, and `!a || b`.
            "~" | "!" => {
                let end = code
                    .outermost(at + 1..code.tokens.len())
                    .find(|&end| matches!(code.at(end), ")" | ";" | "&" | "&&" | "{"));
                edits.extend(
                    end.filter(|&end| outline.end_of_operand(at + 1) < Some(end))
                        .map(|end| around(at + 1..end)),
                );
            }
            _ => {}
        }
    }
    edits
}

/// `=` in a condition, `==` as a statement, and `=` where a sum was meant.
pub fn assignments(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    for (number, statement) in outline.statements.iter().enumerate() {
        let is_condition = matches!(outline.first_word(number), "if" | "while");
        let starts_with_target = |at| outline.end_of_operand(statement.tokens.start) == Some(at);
        for at in statement.head() {
            let sign = match code.at(at) {
                "=" if is_condition => "==",
                "==" if statement.is_simple()
                    && (starts_with_target(at)
                        || (statement.tokens.start..at).any(|other| code.at(other) == "=")) =>
                {
                    "="
                }
                "=" if starts_with_target(at) && code.at(at + 1) == "+" => {
                    edits.push(vec![outline.replace(at..at + 2, "+=")]);
                    continue;
                }
                "=" if starts_with_target(at)
                    && (outline.calls(statement.head(), &outline.functions)
                        || code.at(at + 1) == "1" && at == statement.tokens.start + 1) =>
                {
                    "+="
                }
                "=" if starts_with_target(at)
                    && statement.head().any(|other| code.at(other) == "<<") =>
                {
                    "|="
                }
                _ => continue,
            };
            edits.push(vec![outline.replace(at..at + 1, sign)]);
        }
    }
    // A better value must not be lost to a later one.
    for number in (0..outline.statements.len()).filter(|&one| outline.is_action(one)) {
        let body = outline.body(number);
        if body.len() == 3
            && code.at(body.start + 1) == "="
            && outline.is_variable(body.start + 2)
            && !outline.is(Language::Rust)
        {
            let (best, value) = (code.at(body.start), code.at(body.start + 2));
            let guarded = |sign| {
                outline.guarded(
                    &outline.in_style(&format!("{value} {sign} {best}")),
                    outline.text(body.clone()),
                )
            };
            edits.extend([">", "<"].map(|sign| vec![outline.replace(body.clone(), guarded(sign))]));
        }
    }
    edits
}

pub fn fewer_terms(outline: &Outline) -> Edits {
    let (code, mut edits) = (&outline.code, Vec::new());
    for at in code.all().filter(|&at| matches!(code.at(at), "&&" | "||" | "and" | "or")) {
        let (left, right) = outline.operands(at);
        edits.push(vec![outline.remove(at..right.end)]);
        edits.push(vec![outline.replace(left.start..right.end, outline.text(right))]);
    }
    edits
}
