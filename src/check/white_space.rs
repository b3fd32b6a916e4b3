//! The white space that most judges forgive.

const SPACES: [char; 3] = [' ', '\t', '\r'];

/// `text` with LF after every line, no spaces at line ends, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in body(text).lines() {
        tidied += line.trim_end_matches(SPACES);
        tidied.push('\n');
    }
    tidied
}

fn body(text: &str) -> &str {
    text.trim_end_matches([' ', '\t', '\r', '\n'])
}

/// The bytes that are not white space.
pub fn visible(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

/// In words, what [`tidy`] hides of the differences between `answer` and `output`.
pub fn blemishes(answer: &str, output: &str) -> Vec<String> {
    let mut twins = answer.lines().zip(output.lines());
    let respaced =
        twins.any(|(a, b)| a != b && a.trim_end_matches(SPACES) == b.trim_end_matches(SPACES));
    let final_breaks = |text: &str| text[body(text).len()..].matches('\n').count();
    let (wanted, got) = (final_breaks(answer), final_breaks(output));
    let unended = got == 0 && !body(output).is_empty() && !output.ends_with('\r');
    [
        (output.contains("\r\n"), "CRLF line ends"),
        (respaced, "spaces added or dropped at line ends"),
        (unended, "no final newline"),
        (got > wanted || got < wanted && got > 0, "blank lines added or dropped at the end"),
    ]
    .into_iter()
    .filter(|blemish| blemish.0)
    .map(|blemish| blemish.1.into())
    .collect()
}
