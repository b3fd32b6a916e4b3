//! What each judge forgives, and how long it waits.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Judge {
    pub rule: Strictness,
    pub rule_is: Known,
    pub seconds: u64,
    pub seconds_are: Known,
}

/// What counts beside the visible text. CRLF, a byte-order mark and UTF-16 never do: they come
/// from the user's system, not from the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Strict,
    LineEnds,
    Lines,
    Tokens,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    /// From the judge's own pages, or from what its users report.
    Stated,
    Assumed,
}

impl Judge {
    pub const fn new(rule: Strictness, rule_is: Known, seconds: u64, seconds_are: Known) -> Self {
        Self { rule, rule_is, seconds, seconds_are }
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |known| if known == Known::Assumed { " (assumed)" } else { "" };
        let rule = match self.rule {
            Strictness::Strict => "strict: every space, blank line and the final newline count",
            Strictness::LineEnds => {
                "line ends: spaces there count; the end of the output is forgiven"
            }
            Strictness::Lines => {
                "lines: spaces at line ends and the end of the output are forgiven"
            }
            Strictness::Tokens => "tokens: any white space, any letter case",
        };
        write!(f, "{} s{}; {rule}{}", self.seconds, mark(self.seconds_are), mark(self.rule_is))
    }
}
