//! Edits of what a program prints, with the words and widths of a right output.

use super::outline::{Edits, Outline};
use crate::judge::source::Language;
use crate::judge::source::lexer::Class;
use std::collections::BTreeSet;

/// The wording of an answer shows in its first few lines.
const LINES: usize = 5;

fn literals_of<'a>(outline: &Outline<'a>) -> impl Iterator<Item = (usize, &'a str, &'a str)> {
    let literals =
        outline.code.tokens.iter().enumerate().filter(|(_, token)| token.class == Class::Literal);
    literals.filter_map(|(at, token)| {
        Some((at, token.text.get(..1)?, token.text.get(1..token.text.len().max(2) - 1)?))
    })
}

/// The widths to which the answer pads its first numbers.
fn widths(answer: &str) -> BTreeSet<usize> {
    let padded = answer.lines().take(LINES).filter(|line| line.starts_with(' '));
    let end = |line: &str| {
        line.len() - line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).len()
    };
    padded.map(end).filter(|&width| width > 1).collect()
}

pub fn literals(outline: &Outline) -> Edits {
    let lines = outline.answer.lines().take(LINES);
    let pieces = lines.clone().flat_map(|line| line.split(|c: char| c.is_ascii_digit()));
    let wording: BTreeSet<&str> = pieces.chain(lines).filter(|piece| !piece.is_empty()).collect();
    let mut edits = Vec::new();
    for (at, quote, inside) in literals_of(outline) {
        let bare = inside.trim_end_matches("\\n");
        let mut texts = vec![
            format!("{inside}\\n"),
            inside.replacen("\\n", "", 1),
            format!("{bare} {}", &inside[bare.len()..]),
            inside.replacen(' ', "", 1),
            inside.replace(" \\n", "\\n"),
            inside.trim_end().into(),
            format!(" {inside}"),
        ];
        // Each stretch of plain text may be a misspelt piece of the answer.
        for own in
            inside.split("\\n").flat_map(|line| line.split(['%', '{', '}'])).enumerate().flat_map(
                |(number, part)| {
                    [
                        part,
                        if number > 0 {
                            part.trim_start_matches(|c: char| c.is_ascii_digit())
                                .get(1..)
                                .unwrap_or_default()
                        } else {
                            part
                        },
                    ]
                },
            )
        {
            let is_alike = |piece: &&&str| {
                strsim::normalized_levenshtein(&own.to_lowercase(), &piece.to_lowercase()) > 0.3
                    || own.trim() == piece.trim()
            };
            for piece in wording.iter().filter(is_alike).filter(|_| !own.is_empty()) {
                texts.extend(
                    [piece, piece.strip_suffix(' ').unwrap_or(piece)]
                        .map(|piece| inside.replacen(own, piece, 1)),
                );
            }
        }
        for width in
            widths(outline.answer).into_iter().map(|width| width.to_string()).chain([String::new()])
        {
            if let Some((before, format)) = inside.split_once('%') {
                texts.push(format!(
                    "{before}%{width}{}",
                    format.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')
                ));
            }
            texts.push(inside.replacen("{}", &format!("{{:{width}}}"), 1));
        }
        edits.extend(
            texts
                .into_iter()
                .map(|text| vec![outline.replace(at..at + 1, format!("{quote}{text}{quote}"))]),
        );
    }
    edits
}

/// One symbol or word for another that the source or the answer has.
pub fn symbols(outline: &Outline) -> Edits {
    let is_short = |text: &&str| {
        (1..=7).contains(&text.len()) && !text.contains(['%', '\\', '{', ' ']) && text.is_ascii()
    };
    let own = literals_of(outline).map(|(_, _, inside)| inside).filter(is_short);
    let all: BTreeSet<&str> = own.chain([".", "*", "Q"]).collect();
    let mut edits = Vec::new();
    for (at, quote, inside) in literals_of(outline).filter(|literal| is_short(&literal.2)) {
        let alike = all.iter().filter(|other| (other.len() == 1) == (inside.len() == 1));
        edits.extend(
            alike.map(|other| vec![outline.replace(at..at + 1, format!("{quote}{other}{quote}"))]),
        );
    }
    for at in
        literals_of(outline).map(|(at, ..)| at).filter(|&at| outline.code.at(at).contains("%d"))
    {
        edits.push(vec![outline.replace(at..at + 1, outline.code.at(at).replace("%d", "%lld"))]);
    }
    edits
}

/// A statement that prints `value` in a line of some `width`, or an empty line.
fn print(outline: &Outline, value: Option<&str>, width: &str) -> String {
    match (outline.code.language, value) {
        (Language::Python, None) => "print()".into(),
        (Language::Python, Some(value)) if width.is_empty() => format!("print({value})"),
        (Language::Python, Some(value)) => format!("print(\"%{width}d\" % {value})"),
        (Language::Java, None) => "System.out.println()".into(),
        (Language::Java, Some(value)) => format!("System.out.printf(\"%{width}d\\n\", {value})"),
        (Language::Rust, None) => "println!()".into(),
        (Language::Rust, Some(value)) => format!("println!(\"{{:{width}}}\", {value})"),
        (_, None) if outline.code.has("cout") => "cout << endl".into(),
        (_, None) => "printf(\"\\n\")".into(),
        (_, Some(value)) => format!("printf(\"%{width}d\\n\", {value})"),
    }
}

/// Pads a number, prints an empty line or only between cases, prints a result, or flushes.
pub fn statements(outline: &Outline) -> Edits {
    let (code, blank, mut edits) = (&outline.code, print(outline, None, ""), Vec::new());
    for one in (0..outline.statements.len()).filter(|&one| outline.is_action(one)) {
        let (statement, body) = (&outline.statements[one], outline.body(one));
        let prints = statement.is_simple()
            && body.clone().any(|at| {
                code.at(at).starts_with("print") || matches!(code.at(at), "cout" | "puts")
            });
        let values = Vec::from_iter(
            body.clone()
                .filter(|&at| outline.is_variable(at) || outline.functions.contains(&code.at(at))),
        );
        let between = outline
            .ancestors(one)
            .filter(|&outer| outline.is_loop(outer))
            .last()
            .map_or(Vec::new(), |outer| between_cases(outline, outer));
        if prints && let Some(&value) = values.first() {
            let value = outline.text(value..outline.end_of_operand(value).unwrap_or(value + 1));
            edits.extend(widths(outline.answer).iter().map(|width| {
                vec![outline.replace(body.clone(), print(outline, Some(value), &width.to_string()))]
            }));
        } else if prints {
            edits.extend(between.iter().map(|condition| {
                vec![
                    outline.replace(
                        body.clone(),
                        outline.guarded(condition, outline.text(body.clone())),
                    ),
                ]
            }));
        }
        let is_last = outline.children(statement.parent).last() == Some(&one);
        if prints
            || outline.is_loop(one) && outline.text(statement.tokens.clone()).contains(['p', '<'])
        {
            edits.push(outline.after(one, std::slice::from_ref(&blank)));
        }
        if is_last
            && statement.parent.is_some_and(|parent| {
                outline.is_loop(parent)
                    && !outline.ancestors(parent).any(|outer| outline.is_loop(outer))
            })
        {
            edits.extend(
                between
                    .iter()
                    .map(|condition| outline.after(one, &[outline.guarded(condition, &blank)])),
            );
            edits.extend(between.iter().map(|condition| {
                outline.before(
                    statement.parent.unwrap_or_default() + 1,
                    &outline.guarded(condition, &blank),
                )
            }));
        }
        let is_in_main =
            outline.function_of(one).is_none_or(|function| outline.name_of(function) == "main");
        if is_in_main && statement.is_simple() && outline.calls(body, &outline.functions) {
            let counters: BTreeSet<&str> = code
                .all()
                .filter(|&at| matches!(code.at(at + 1), "++" | "+=") && outline.is_variable(at))
                .map(|at| code.at(at))
                .collect();
            edits.extend(
                counters
                    .into_iter()
                    .map(|name| outline.after(one, &[print(outline, Some(name), "")])),
            );
        }
        if is_in_main && is_last && statement.parent == outline.function_of(one) {
            let writers = code
                .all()
                .filter(|&at| code.at(at).ends_with("Writer") && outline.is_variable(at + 1));
            edits.extend(
                writers.map(|at| outline.after(one, &[format!("{}.flush()", code.at(at + 1))])),
            );
        }
    }
    edits
}

/// Conditions that may hold in every turn of a loop but the first, or but the last.
fn between_cases(outline: &Outline, of_loop: usize) -> Vec<String> {
    let head = outline.statements[of_loop].head().filter(|&at| outline.is_variable(at));
    let mut names = Vec::from_iter(head.map(|at| outline.code.at(at)));
    names.dedup();
    let Some(turn) = names.first() else { return Vec::new() };
    let mut conditions = vec![format!("{turn} > 0"), format!("{turn} > 1")];
    conditions.extend(
        names
            .get(1)
            .into_iter()
            .flat_map(|count| [format!("{turn} < {count}"), format!("{turn} < {count} - 1")]),
    );
    conditions.iter().map(|condition| outline.in_style(condition)).collect()
}
