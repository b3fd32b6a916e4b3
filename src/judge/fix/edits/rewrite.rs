//! Edits that are given as a pattern of tokens and its replacement. The table explains the `$`s.

use super::outline::{Edits, Outline};
use crate::judge::source::lexer::Class;
use std::ops::Range;

type Captures<'a> = Vec<(&'a str, Range<usize>)>;

pub fn all(outline: &Outline, rules: &[(&str, &str)]) -> Edits {
    let mut edits = Vec::new();
    for at in outline.code.all().filter(|&at| !outline.is_decoration(at)) {
        for &(pattern, replacement) in rules {
            let mut captures = Vec::new();
            let Some(end) =
                matched(outline, &Vec::from_iter(pattern.split(' ')), at, &mut captures)
            else {
                continue;
            };
            let mut text = outline.in_style(replacement);
            for (name, tokens) in captures {
                text = text.replace(name, outline.text(tokens));
            }
            edits.push(vec![if text.is_empty() {
                outline.remove(at..end)
            } else {
                outline.replace(at..end, text)
            }]);
        }
    }
    edits
}

/// Where the tokens from `at` end, if they read as `pattern`.
fn matched<'a>(
    outline: &Outline,
    pattern: &[&'a str],
    at: usize,
    captures: &mut Captures<'a>,
) -> Option<usize> {
    let code = &outline.code;
    let Some((&word, rest)) = pattern.split_first() else { return Some(at) };
    let ends = match word {
        "$n" => Vec::from_iter(code.is(at, Class::Name).then_some(at + 1)),
        "$l" => Vec::from_iter(code.is(at, Class::Literal).then_some(at + 1)),
        "$v" | "$w" => Vec::from_iter(outline.end_of_operand(at)),
        "$x" | "$y" => {
            let is_inside = |&next: &usize| {
                !matches!(code.at(next), ")" | "]" | "}" | ";" | ":")
                    && (next == at || !code.starts_line(next))
            };
            code.outermost(at..code.tokens.len())
                .take_while(is_inside)
                .map(|next| code.skip(next))
                .collect()
        }
        _ => {
            return if code.at(at) == word {
                matched(outline, rest, at + 1, captures)
            } else {
                None
            };
        }
    };
    let earlier = captures
        .iter()
        .find(|capture| capture.0 == word)
        .map(|capture| outline.text(capture.1.clone()));
    for end in ends
        .into_iter()
        .filter(|&end| earlier.is_none_or(|earlier| earlier == outline.text(at..end)))
    {
        let before = captures.len();
        captures.push((word, at..end));
        if let Some(end) = matched(outline, rest, end, captures) {
            return Some(end);
        }
        captures.truncate(before);
    }
    None
}
