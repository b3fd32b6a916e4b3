//! What a judge forgives, how it builds a program, and how much time and memory it allows.

use crate::program::source::Language;
use std::fmt;
use std::time::Duration;

/// Something about a judge, and how sure it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Fact<T> {
    /// From the judge's own pages, or from what its users report.
    Stated(T),
    Assumed(T),
}

pub struct Judge {
    pub name: &'static str,
    pub strictness: Fact<Strictness>,
    /// The flag that selects each language's standard.
    pub c: Fact<&'static str>,
    pub cpp: Fact<&'static str>,
    /// The years of the other standards of C++ that a user can pick.
    pub cpp_on_offer: &'static [&'static str],
    pub defines_online_judge: bool,
    pub java_class: Fact<JavaClass>,
    pub refuses_java_package: bool,
    pub java: Fact<Extra>,
    pub python: Fact<Extra>,
    pub has_pypy: bool,
    /// The languages that its list is known not to have.
    pub lacks: &'static [Language],
    pub refuses_optimize_pragma: bool,
}

/// What counts beside the visible text. A byte-order mark, UTF-16 and the CRLF of a saved file
/// never do: they come from the user's system, not from the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Strict,
    LineEnds,
    Lines,
    Tokens,
}

/// What the class with `main` must be called.
#[derive(Clone, Copy, PartialEq)]
pub enum JavaClass {
    Main,
    AsItsFile,
    Any,
}

/// What a slow language gets: each limit times a factor, plus a little.
#[derive(Clone, Copy, PartialEq)]
pub struct Extra {
    pub time: (u32, Duration),
    pub megabytes: (u64, u64),
}

impl Extra {
    pub const NONE: Self = Self { time: (1, Duration::ZERO), megabytes: (1, 0) };
}

/// What one problem allows a program in C.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: Fact<u64>,
    /// `None` if it is not known.
    pub megabytes: Option<u64>,
}

impl<T: Copy> Fact<T> {
    pub fn value(self) -> T {
        let (Self::Stated(value) | Self::Assumed(value)) = self;
        value
    }

    pub fn is_stated(self) -> bool {
        matches!(self, Self::Stated(_))
    }

    /// What follows it in a list.
    pub fn mark(self) -> &'static str {
        if self.is_stated() { "" } else { " (assumed)" }
    }
}

impl Judge {
    /// What is assumed of a judge about which nothing is known.
    pub const UNKNOWN: Self = Self {
        name: "",
        strictness: Fact::Assumed(Strictness::Lines),
        c: Fact::Assumed("-std=gnu11"),
        cpp: Fact::Assumed("-std=gnu++14"),
        cpp_on_offer: &[],
        defines_online_judge: true,
        java_class: Fact::Assumed(JavaClass::Main),
        refuses_java_package: false,
        java: Fact::Assumed(Extra::NONE),
        python: Fact::Assumed(Extra::NONE),
        has_pypy: false,
        lacks: &[],
        refuses_optimize_pragma: false,
    };

    /// Homework has no judge, and so no dialect to keep to.
    pub fn is_real(&self) -> bool {
        !self.name.is_empty()
    }

    /// `language` is C or C++.
    pub fn standard(&self, language: Language) -> Fact<&'static str> {
        if language == Language::C { self.c } else { self.cpp }
    }

    /// An executable has no language, and gets nothing.
    pub fn extra(&self, language: Option<Language>) -> Extra {
        match language {
            Some(Language::Java) => self.java.value(),
            Some(Language::Python) => self.python.value(),
            _ => Extra::NONE,
        }
    }
}

impl Allowance {
    pub const fn new(seconds: Fact<u64>, megabytes: Option<u64>) -> Self {
        Self { seconds, megabytes }
    }

    pub fn time(self, extra: Extra) -> Duration {
        Duration::from_secs(self.seconds.value()) * extra.time.0 + extra.time.1
    }

    pub fn memory(self, extra: Extra) -> Option<u64> {
        Some(self.megabytes? * extra.megabytes.0 + extra.megabytes.1)
    }
}

impl fmt::Display for Strictness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Strict => "strict: every space, blank line and the final newline count",
            Self::LineEnds => "line ends: spaces there count; the end of the output is forgiven",
            Self::Lines => "lines: spaces at line ends and the end of the output are forgiven",
            Self::Tokens => "tokens: any white space, any letter case",
        })
    }
}
