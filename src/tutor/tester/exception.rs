//! An exception in Python or Java, or a panic in Rust: its innermost line in the user's file.

use crate::judge::cause::{Cause, Kind};
use crate::program::runner::Compiled;
use crate::program::source::Language;
use crate::text::printable;

/// A piece of a message, and what it means. The first that fits is taken.
const MEANINGS: &[(&str, &str)] = &[
    (
        "StringIndexOutOfBounds",
        "a string is shorter than the program thinks; after nextInt, nextLine gives the empty rest of that line",
    ),
    ("IndexError", "an index is outside its list; each direction has 2N-1 diagonals"),
    (
        "IndexOutOfBounds",
        "an index is outside its array; each direction has 2N-1 diagonals, and row - column can be negative",
    ),
    (
        "index out of bounds",
        "an index is outside its array; an unsigned row - column wraps round when it goes below zero",
    ),
    (
        "UnboundLocalError",
        "a function that assigns to a name makes it local, unless it says global or nonlocal first",
    ),
    (
        "RecursionError",
        "the calls go too deep: each must come nearer to the case that returns, and backtracking is returning",
    ),
    ("StackOverflowError", "the calls go too deep: each must come nearer to the case that returns"),
    ("EOFError", "it reads after the end of the input"),
    (
        "NoSuchElementException",
        "it reads after the end of the input, or a second Scanner finds that the first has taken it all",
    ),
    (
        "not enough values to unpack",
        "the line has fewer items than that; it may be an empty line of the input",
    ),
    (
        "invalid literal for int",
        "the text is no number; it may be an empty line, or a line with several numbers",
    ),
    ("NoneType", "a value is None; a function that ends with no return gives that"),
    ("NullPointerException", "a value is null: it was never created, or the input has ended"),
    ("KeyError", "the set or dictionary has no such key"),
    ("by zero", "it divides by zero"),
];

pub fn find(compiled: &Compiled, messages: &str) -> Option<Cause> {
    let file = &compiled.unit.copy;
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let (line, message) = match compiled.source.language {
        Language::Python => {
            let (_, trace) = messages.rsplit_once("Traceback (most recent call last)")?;
            let (_, innermost) = trace.rsplit_once(&format!("{file}\", line "))?;
            (number(innermost)?, innermost.lines().skip(1).find(|line| !line.starts_with(' '))?)
        }
        Language::Java => {
            let (_, trace) = messages.split_once("Exception in thread")?;
            let (_, innermost) = trace.split_once(&format!("({file}:"))?;
            (number(innermost)?, trace.lines().next()?.split_once("\" ")?.1)
        }
        Language::Rust => {
            let (_, place) = messages.split_once(&format!("panicked at {file}:"))?;
            (number(place)?, place.lines().nth(1)?)
        }
        Language::C | Language::Cpp => return None,
    };
    let short = message.trim_start_matches("java.lang.").trim_start_matches("java.util.");
    let what = format!("fails with {}", printable(&String::from_iter(short.chars().take(100))));
    let meaning = MEANINGS.iter().find(|(mark, _)| message.contains(mark));
    Some(Cause {
        advice: meaning.map(|(_, words)| (*words).into()),
        ..Cause::at(Kind::Code, &compiled.source, Some(line), &what)
    })
}
