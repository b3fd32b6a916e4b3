//! Edits that are given as a pattern of tokens and its replacement. The table explains the `$`s.

use super::Edits;
use crate::program::source::lexer::Class;
use crate::program::source::outline::{Outline, among};
use std::ops::Range;

/// The tokens that each `$` word stands for.
type Captures<'a> = Vec<(&'a str, Range<usize>)>;

pub fn apply(outline: &Outline, at: usize, rules: &[(&str, &str)], edits: &mut Edits) {
    for &(pattern, replacement) in rules {
        let (words, mut captures) = (Vec::from_iter(pattern.split(' ')), Vec::new());
        let Some(end) = matched(outline, &words, at, &mut captures) else { continue };
        let mut text = outline.in_style(replacement);
        for (name, tokens) in &captures {
            text = text.replace(name, outline.text(tokens));
        }
        if text.is_empty() {
            edits.add(outline.remove(&(at..end)));
        } else {
            edits.add(outline.replace(&(at..end), text));
        }
    }
}

/// Where the tokens from `at` end, if they read as `pattern`.
fn matched<'a>(
    outline: &Outline,
    pattern: &[&'a str],
    at: usize,
    captures: &mut Captures<'a>,
) -> Option<usize> {
    let Some((&word, rest)) = pattern.split_first() else { return Some(at) };
    if !word.starts_with('$') {
        let is_there = outline.code.at(at) == word;
        return if is_there { matched(outline, rest, at + 1, captures) } else { None };
    }
    // A `$` word that comes twice stands for the same text.
    let earlier = captures.iter().find(|(name, _)| *name == word).map(|(_, to)| outline.text(to));
    for end in possible_ends(outline, word, at) {
        if earlier.is_some_and(|earlier| earlier != outline.text(&(at..end))) {
            continue;
        }
        captures.push((word, at..end));
        if let Some(end) = matched(outline, rest, end, captures) {
            return Some(end);
        }
        captures.pop();
    }
    None
}

fn possible_ends(outline: &Outline, word: &str, at: usize) -> Vec<usize> {
    let (code, mut ends) = (&outline.code, Vec::new());
    match word {
        "$n" if code.is(at, Class::Name) => ends.push(at + 1),
        "$l" if code.is(at, Class::Literal) => ends.push(at + 1),
        "$v" => ends.extend(outline.end_of_operand(at)),
        "$x" | "$y" => {
            for next in code.outermost(at..code.tokens.len()) {
                if among(code.at(next), ") ] } ; :") || (next > at && code.starts_line(next)) {
                    break;
                }
                ends.push(code.skip(next));
            }
        }
        _ => {}
    }
    ends
}
