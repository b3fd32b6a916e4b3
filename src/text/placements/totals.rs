//! What the numbers in a line of text stand for, going by the words around each.

use super::cells::ends_prompt;
use super::numbers::{self, Number};

/// Beginnings of words, in the languages in which homework is mostly written.
const TOTAL_WORDS: &str = "total solu solv count way answer result found placement arrangement \
    configuration possib sum ans lösung loesung решени итог всего вариант 解 种 種 共 总 總 方案 해 가지 총 通り";
const WORK_WORDS: &str = "time took elapsed sec ms millis micro nano step node call tries tried \
    iteration backtrack attempt check compar visit test move generation restart conflict explor \
    recurs tiempo tempo zeit сек мс врем шаг 秒 时 時 次 步 초 시간 횟수";
const SIZE_WORDS: &str = "queen reina dame rainha ферз 皇后 퀸";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    /// A word says that it counts solutions, or it is alone on its line.
    Total,
    /// N, as in `N = 8`, `8 x 8` and `8 queens`.
    Size,
    /// The number of what follows, or a part of a prompt.
    Label,
    /// A time, or a count of steps.
    Work,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub line: usize,
    pub value: u64,
    pub role: Role,
    /// Whether it could as well number a solution, as in `Solution 3`.
    pub may_be_heading: bool,
}

/// The figures among the first few numbers of a line.
pub fn figures(line: usize, text: &str) -> Vec<Figure> {
    let numbers = whole_numbers(text);
    let mut figures = Vec::new();
    for (at, &(number, value)) in numbers.iter().enumerate() {
        let from = at.checked_sub(1).map_or(0, |previous| numbers[previous].0.end);
        let to = numbers.get(at + 1).map_or(text.len(), |next| next.0.start);
        let (before, after) =
            (text[from..number.start].to_lowercase(), text[number.end..to].to_lowercase());
        let is_decimal = (at > 0 && before == ".") || (to < text.len() && after == ".");
        let role = if is_decimal { Role::Work } else { role(&before, &after, numbers.len() == 1) };
        let may_be_heading = !before.trim_end().ends_with(ends_prompt)
            && !starts_with_any(first_word(&after), "solu way answer");
        figures.push(Figure { line, value, role, may_be_heading });
    }
    figures
}

/// Each number with its value. `14,200` is one number.
fn whole_numbers(text: &str) -> Vec<(Number, u64)> {
    let mut whole: Vec<(Number, u64)> = Vec::new();
    for number in numbers::all_in(text).take(16) {
        let digits = &text[number.start..number.end];
        let Ok(value) = digits.trim_start_matches('-').parse() else { continue };
        match whole.last_mut() {
            Some((last, thousands))
                if digits.len() == 3 && &text[last.end..number.start] == "," =>
            {
                (last.end, *thousands) =
                    (number.end, thousands.saturating_mul(1000).saturating_add(value));
            }
            _ => whole.push((number, value)),
        }
    }
    whole
}

/// `before` and `after` are the text on each side, as far as the next number.
fn role(before: &str, after: &str, is_only_number: bool) -> Role {
    let (lead, next) = (last_clause(before), first_word(after));
    let lead_has = |list| words(lead).any(|word| starts_with_any(word, list));
    let is_in_brackets =
        before.rfind(['(', '[']) > before.rfind([')', ']']) || after.starts_with([')', ']']);
    // `92 solutions`, but not `1, solution` or `876 placements tried`.
    let is_in_next_clause = after.trim_start().starts_with([',', ':', ';']);
    let is_of_work = words(after).nth(1).is_some_and(|word| starts_with_any(word, WORK_WORDS));
    let is_counted = starts_with_any(next, TOTAL_WORDS) && !is_in_next_clause && !is_of_work;
    let ends_label = after.trim_start_matches([')', ']', ' ']).starts_with(ends_prompt);
    let is_alone = is_only_number && lead.is_empty() && next.is_empty();

    if starts_with_any(next, WORK_WORDS) || next == "s" {
        Role::Work
    } else if is_size(before, after) {
        Role::Size
    } else if is_counted && !is_in_brackets {
        Role::Total
    } else if lead_has(WORK_WORDS) {
        Role::Work
    } else if ends_label || (is_in_brackets && after.contains(ends_prompt)) {
        Role::Label
    } else if lead_has(TOTAL_WORDS) || is_alone {
        Role::Total
    } else {
        Role::Unknown
    }
}

fn is_size(before: &str, after: &str) -> bool {
    let is_times = |text: &str| matches!(text.trim(), "x" | "*" | "×" | "by");
    if is_times(before) || is_times(after) || starts_with_any(first_word(after), SIZE_WORDS) {
        return true;
    }
    let is_named = matches!(words(last_clause(before)).next_back(), Some("n" | "size"));
    // In `Enter n: 92`, what was typed is not shown.
    let is_answer_to_prompt =
        before.trim_end().ends_with([':', '?', ')']) && after.trim().is_empty();
    is_named && !is_answer_to_prompt && !starts_with_any(first_word(after), "solu way")
}

/// Only the words since the last prompt or clause are about a number.
fn last_clause(before: &str) -> &str {
    let text = before.trim_end_matches(|c: char| !c.is_alphabetic());
    text.rsplit(|c| ends_prompt(c) || matches!(c, ',' | ';' | '(')).next().unwrap_or_default()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The word right after a number, unless a new clause starts first.
fn first_word(after: &str) -> &str {
    words(after.split([',', ';', ':', '(', '.']).next().unwrap_or_default())
        .next()
        .unwrap_or_default()
}

/// In a script with no spaces, a word may stand anywhere in a run of letters.
fn starts_with_any(word: &str, list: &str) -> bool {
    let is_spaceless = |start: &str| start.starts_with(|c| c >= '\u{3000}');
    list.split_whitespace()
        .any(|start| word.starts_with(start) || is_spaceless(start) && word.contains(start))
}
