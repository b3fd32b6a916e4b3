//! The compiler's errors and warnings, and the few of those that nearly always mean a bug.

use crate::program::build::Unit;
use crate::program::source::code::Code;
use crate::program::source::{Place, Source};
use crate::text::printable;

/// A warning or an error about a line of the user's files.
pub struct Diagnostic {
    pub place: Place,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Topic {
    NoReturn,
    AssignsInCondition,
    ComparesAsStatement,
    Precedence,
    Format,
    StraySemicolon,
    Unset,
}

/// Pieces of a warning, as GCC and as Clang word it.
const TOPICS: &[(Topic, &[&str])] = &[
    (Topic::NoReturn, &["reaches end of non-void", "no return statement", "not return a value"]),
    (Topic::AssignsInCondition, &["assignment used as truth value", "assignment as a condition"]),
    (
        Topic::ComparesAsStatement,
        &["no effect [-Wunused", "value computed is not", "comparison result"],
    ),
    (Topic::Precedence, &["around comparison in operand of", "has lower precedence than"]),
    (Topic::Format, &["[-Wformat"]),
    (Topic::StraySemicolon, &["empty body", "does not guard"]),
    (Topic::Unset, &["uninitialized"]),
];

impl Diagnostic {
    /// Those of one `severity`.
    pub fn all(messages: &str, unit: &Unit, severity: &str) -> Vec<Self> {
        let mark = format!("{severity}: ");
        let read = |line: &str| {
            let (place, text) = line.split_once(&mark)?;
            let text = printable(text).replace(['‘', '’'], "'");
            Some(Self { place: *unit.places_in(place, ":").first()?, text })
        };
        messages.lines().filter_map(read).collect()
    }

    pub fn topic(&self) -> Option<Topic> {
        let fits = |marks: &[&str]| marks.iter().any(|mark| self.text.contains(mark));
        TOPICS.iter().find(|(_, marks)| fits(marks)).map(|&(topic, _)| topic)
    }

    /// The variable that it quotes.
    pub fn name(&self) -> Option<&str> {
        self.text.split(['\'', '[']).nth(1)
    }

    /// Completes "the compiler warns that", if the warning is of a harmful kind.
    pub fn lead(&self, source: &Source) -> Option<String> {
        let (text, line) = (&self.text, Code::new(source.line(self.place)?, source.language));
        let words = match self.topic()? {
            Topic::NoReturn => {
                "the function can end here with no return, and its value is then luck"
            }
            Topic::AssignsInCondition => "the condition assigns with =, where == would compare",
            Topic::ComparesAsStatement if line.has("==") => {
                "the statement only compares with ==, where = would assign"
            }
            Topic::Precedence if is_of_bits(text) => {
                "the comparison is made before the bit operation; put that in brackets, as in (a & b) == 0"
            }
            Topic::StraySemicolon if ends_at_its_condition(&line) => {
                "the semicolon ends the statement, so what follows runs regardless"
            }
            Topic::Format if is_harmful_format(text) => {
                let detail = text.split(" [-W").next()?;
                return Some(format!("the format does not fit its arguments ({detail})"));
            }
            _ => return None,
        };
        Some(words.into())
    }
}

fn is_of_bits(text: &str) -> bool {
    ["'&'", "'|'", "'^'", "than ==", "than !="].iter().any(|sign| text.contains(sign))
}

fn is_harmful_format(text: &str) -> bool {
    let has_wrong_count = text.contains("-Wformat-extra-args") || text.contains("insufficient");
    let is_of_a_type = !text.contains("-Wformat-");
    // Printing a long as an int, or passing the address of a whole array, does no harm here.
    let is_long = text.contains("long") && !text.contains('*') && !text.contains("double");
    has_wrong_count || (is_of_a_type && !is_long && !text.contains("(*)["))
}

fn ends_at_its_condition(line: &Code) -> bool {
    let is_head =
        |at: &usize| matches!(line.at(*at), "if" | "for" | "while") && line.at(at + 1) == "(";
    line.all().filter(is_head).any(|at| line.at(line.skip(at + 1)) == ";")
}
