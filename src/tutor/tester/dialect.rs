//! What builds and runs here but not at the judge, and what belongs to another compiler.

use crate::judge::cause::{Cause, Kind};
use crate::judge::check::Verdict;
use crate::judge::problem::{JavaClass, Judge};
use crate::program::runner::Compiled;
use crate::program::source::Language::{self, C, Cpp, Python};
use crate::program::source::code::Code;
use crate::program::source::lexer::Class;
use crate::program::source::{Source, java};
use std::ffi::OsStr;
use std::path::Path;

/// When a habit is worth naming.
enum Matters {
    /// Wherever there is a judge, and anywhere if the program does not build or run.
    AtAnyJudge,
    /// Only if the program does not build or run.
    OnFailure,
    Where(fn(&Judge) -> bool),
}

struct Habit {
    languages: &'static [Language],
    /// Whether it stands at a token.
    is_at: fn(&Code, usize) -> bool,
    matters: Matters,
    /// Completes "line N of FILE ...".
    words: &'static str,
}

const HABITS: &[Habit] = &[
    Habit {
        languages: &[C, Cpp],
        is_at: |code, at| {
            code.reads(at, "system (") && code.at(at + 2).to_lowercase().starts_with("\"pause")
        },
        matters: Matters::Where(Judge::is_real),
        words: "waits for a key on Windows, and a judge may print its message or forbid the call; remove it",
    },
    Habit {
        languages: &[C, Cpp],
        is_at: |code, at| is_directive(code, at, &["pragma", "GCC", "optimize"]),
        matters: Matters::Where(|judge| judge.refuses_optimize_pragma),
        words: "is a pragma that this judge refuses; remove it",
    },
    Habit {
        languages: &[C, Cpp],
        is_at: |code, at| {
            ["conio.h", "windows.h"].iter().any(|&name| is_directive(code, at, &["include", name]))
        },
        matters: Matters::AtAnyJudge,
        words: "includes a header that only Windows has, and most judges lack; remove it, with calls such as getch and clrscr",
    },
    Habit {
        languages: &[C, Cpp],
        is_at: |code, at| {
            ["stdafx.h", "pch.h"].iter().any(|&name| is_directive(code, at, &["include", name]))
        },
        matters: Matters::OnFailure,
        words: "includes a header of your Visual Studio project, but only this one file is built; remove it",
    },
    Habit {
        languages: &[Python],
        is_at: |code, at| {
            let name = code.at(at);
            matches!(name, "raw_input" | "xrange") && !code.has(&format!("{name} ="))
        },
        matters: Matters::OnFailure,
        words: "is Python 2; in Python 3, write input for raw_input, range for xrange, and list(map(...)) for a list",
    },
    Habit {
        languages: &[Python],
        is_at: |code, at| {
            let is_on_its_line =
                code.tokens.get(at + 1).is_some_and(|next| next.line == code.tokens[at].line);
            code.at(at) == "print" && is_on_its_line && !code.is(at + 1, Class::Sign)
        },
        matters: Matters::OnFailure,
        words: "is Python 2; in Python 3, print is a function: write print(...)",
    },
];

fn is_directive(code: &Code, at: usize, words: &[&str]) -> bool {
    code.is(at, Class::Directive) && words.iter().all(|word| code.at(at).contains(word))
}

pub fn find(
    judge: &Judge,
    source: &Source,
    compiled: Option<&Compiled>,
    verdict: Verdict,
) -> Vec<Cause> {
    let code = source.code();
    let has_failed = matches!(verdict, Verdict::CompileError | Verdict::RuntimeError);
    let mut causes = Vec::new();
    for habit in HABITS.iter().filter(|habit| habit.languages.contains(&source.language)) {
        let matters = match habit.matters {
            Matters::AtAnyJudge => judge.is_real() || verdict == Verdict::CompileError,
            Matters::OnFailure => has_failed,
            Matters::Where(holds) => holds(judge),
        };
        let place = code.all().find(|&at| (habit.is_at)(&code, at) && !code.is_conditional(at));
        if let Some(at) = place.filter(|_| matters) {
            causes.push(Cause::at(Kind::Dialect, source, Some(code.tokens[at].line), habit.words));
        }
    }
    if !judge.is_real() {
        return causes;
    }
    if judge.lacks.contains(&source.language) {
        let sentence = format!("{} lists no {}", judge.name, source.language.name());
        causes.push(Cause::new(Kind::Dialect, sentence).advising("submit C, C++ or Java"));
    }
    causes.extend(compiled.and_then(|compiled| other_standard(judge, compiled)));
    if source.language == Language::Java {
        causes.extend(java_names(judge, source, &code));
    }
    causes
}

fn other_standard(judge: &Judge, compiled: &Compiled) -> Option<Cause> {
    let Compiled { source, compiler, refusal, .. } = compiled;
    let (own, taken) = (judge.standard(source.language), compiler.standard);
    if own.value() == taken {
        return None;
    }
    let (name, flag) = (judge.name, own.value());
    let whose = match own.is_stated() {
        true => format!("which {name} uses"),
        false => format!("which we assume for {name}"),
    };
    let error = refusal.as_ref().map(|error| format!(" ({})", error.text)).unwrap_or_default();
    let what = format!("is refused under {flag}, {whose}{error}, so it was judged under {taken}");
    let year = &taken[taken.len() - 2..];
    let advice = match source.language {
        Cpp if judge.cpp_on_offer.contains(&year) => {
            format!("pick C++{year} at the judge, or change it")
        }
        C => "change it, or pick C++ at the judge if it builds as that".into(),
        _ => "change it, unless the judge lets you pick that standard".into(),
    };
    let line = refusal.as_ref().map(|error| error.line);
    Some(Cause::at(Kind::Dialect, source, line, &what).advising(advice))
}

fn java_names(judge: &Judge, source: &Source, code: &Code) -> Vec<Cause> {
    let (names, name) = (java::names(code), judge.name);
    let due = match judge.java_class.value() {
        JavaClass::Any => return Vec::new(),
        JavaClass::Main => "Main",
        JavaClass::AsItsFile => {
            Path::new(&source.name).file_stem().and_then(OsStr::to_str).unwrap_or_default()
        }
    };
    let mut causes = Vec::new();
    if let Some(at) = code.places("package").next() {
        let rule = match judge.refuses_java_package {
            true => format!("which {name} does not allow"),
            false => "where the judge will probably not find it".into(),
        };
        let what = format!("puts the class in a package, {rule}; remove the line");
        causes.push(Cause::at(Kind::Dialect, source, Some(code.tokens[at].line), &what));
    }
    if names.class != due && code.has("void main") {
        let who = if judge.java_class.is_stated() {
            format!("{name} starts")
        } else {
            "most judges start".into()
        };
        let what = match judge.java_class.value() {
            JavaClass::AsItsFile => format!(
                "names the class {}, but {who} the class with the file's name; name both alike",
                names.class
            ),
            _ => {
                format!("names the class {}, but {who} a class named {due}; rename it", names.class)
            }
        };
        causes.push(Cause::at(Kind::Dialect, source, Some(names.line), &what));
    }
    causes
}
