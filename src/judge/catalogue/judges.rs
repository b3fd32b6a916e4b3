//! What is known of each judge. `docs/problems.md` says what it rests on.

use crate::judge::problem::Fact::{Assumed, Stated};
use crate::judge::problem::{Extra, JavaClass, Judge, Strictness::*};
use crate::program::source::Language::{Python, Rust};
use std::time::Duration;

pub const OPENJUDGE: Judge = Judge {
    name: "OpenJudge",
    strictness: Stated(Lines),
    c: Stated("-std=gnu11"),
    cpp: Stated("-std=gnu++14"),
    ..Judge::UNKNOWN
};

pub const LUOGU: Judge = Judge {
    name: "Luogu",
    strictness: Stated(Lines),
    c: Stated("-std=c99"),
    cpp: Stated("-std=c++14"),
    cpp_on_offer: &["98", "11", "17", "20", "23"],
    java_class: Stated(JavaClass::Main),
    java: Stated(Extra::NONE),
    python: Stated(Extra::NONE),
    refuses_optimize_pragma: true,
    ..Judge::UNKNOWN
};

pub const UVA: Judge = Judge {
    name: "UVa",
    strictness: Stated(Strict),
    c: Stated("-ansi"),
    cpp: Stated("-std=c++11"),
    java_class: Stated(JavaClass::Main),
    refuses_java_package: true,
    lacks: &[Rust],
    ..Judge::UNKNOWN
};

pub const BAEKJOON: Judge = Judge {
    name: "Baekjoon",
    c: Stated("-std=c99"),
    cpp: Stated("-std=gnu++17"),
    cpp_on_offer: &["11"],
    java_class: Stated(JavaClass::Main),
    java: Stated(Extra { time: (2, Duration::from_secs(1)), megabytes: (2, 16) }),
    python: Stated(Extra { time: (3, Duration::from_secs(2)), megabytes: (2, 32) }),
    has_pypy: true,
    ..Judge::UNKNOWN
};

pub const KATTIS: Judge = Judge {
    name: "Kattis",
    strictness: Stated(Tokens),
    c: Stated("-std=gnu17"),
    cpp: Stated("-std=gnu++23"),
    defines_online_judge: false,
    java_class: Stated(JavaClass::Any),
    has_pypy: true,
    ..Judge::UNKNOWN
};

pub const CSES: Judge = Judge {
    name: "CSES",
    cpp: Stated("-std=c++17"),
    cpp_on_offer: &["20"],
    java_class: Stated(JavaClass::AsItsFile),
    refuses_java_package: true,
    ..Judge::UNKNOWN
};

pub const POJ: Judge = Judge {
    name: "POJ",
    strictness: Stated(Lines),
    c: Stated("-std=gnu89"),
    cpp: Stated("-std=gnu++98"),
    java_class: Stated(JavaClass::Main),
    java: Stated(Extra { time: (3, Duration::from_millis(150)), ..Extra::NONE }),
    lacks: &[Python, Rust],
    ..Judge::UNKNOWN
};

pub const HDU: Judge = Judge {
    name: "HDU",
    java: Stated(Extra { time: (2, Duration::ZERO), ..Extra::NONE }),
    lacks: &[Python, Rust],
    ..Judge::UNKNOWN
};

pub const AIZU: Judge = Judge {
    name: "Aizu",
    strictness: Assumed(LineEnds),
    java_class: Stated(JavaClass::Main),
    ..Judge::UNKNOWN
};

pub const ACWING: Judge = Judge { name: "AcWing", strictness: Assumed(LineEnds), ..Judge::UNKNOWN };

pub const LEETCODE: Judge = Judge {
    name: "LeetCode",
    strictness: Stated(Tokens),
    cpp: Stated("-std=gnu++23"),
    java_class: Stated(JavaClass::Any),
    ..Judge::UNKNOWN
};
