//! The few warnings of a C or C++ compiler that nearly always mean a bug.

use crate::judge::cause::{Cause, Kind};
use crate::judge::check::Verdict;
use crate::program::runner::{Compiled, Diagnostic, Sanitized};
use crate::program::source::code::Code;
use crate::program::source::declarations::is_type;
use crate::program::source::{Language, statements};

struct Lead {
    /// A piece of the warning, as GCC and as Clang word it.
    marks: &'static [&'static str],
    /// Whether a warning is the harmful kind, given its text and that of its line.
    is_serious: fn(&str, &str) -> bool,
    /// Completes "the compiler warns that".
    words: &'static str,
}

const NO_RETURN: &[&str] =
    &["reaches end of non-void", "no return statement", "does not return a value"];

const LEADS: &[Lead] = &[
    Lead {
        marks: NO_RETURN,
        is_serious: |_, _| true,
        words: "the function can end here with no return, and its value is then luck",
    },
    Lead {
        marks: &["assignment used as truth value", "assignment as a condition"],
        is_serious: |_, _| true,
        words: "the condition assigns with =, where == would compare",
    },
    Lead {
        marks: &["has no effect", "value computed is not used", "comparison result unused"],
        is_serious: |_, line| line.contains("=="),
        words: "the statement only compares with ==, where = would assign",
    },
    Lead {
        marks: &["around comparison in operand of", "has lower precedence than"],
        is_serious: |text, _| {
            ["'&'", "'|'", "'^'", "than ==", "than !="].iter().any(|sign| text.contains(sign))
        },
        words: "the comparison is made before the bit operation; put that in brackets, as in (a & b) == 0",
    },
    Lead {
        marks: &["[-Wformat"],
        // Printing a long as an int, or passing the address of a whole array, does no harm here.
        is_serious: |text, _| {
            let is_harmless = text.contains("(*)[")
                || (text.contains("long") && !text.contains('*') && !text.contains("double"));
            !is_harmless && !text.contains("-Wformat-")
                || text.contains("-Wformat-extra-args")
                || text.contains("insufficient")
        },
        words: "the format does not fit its arguments",
    },
    Lead {
        marks: &["empty body", "does not guard"],
        is_serious: |_, line| {
            line.replace(' ', "").contains(");")
                && line.trim_end().ends_with([';', '{'])
                && ends_at_its_condition(line)
        },
        words: "the semicolon ends the statement, so what follows runs regardless",
    },
];

fn ends_at_its_condition(line: &str) -> bool {
    let code = Code::new(line, Language::C);
    let is_head =
        |at: &usize| matches!(code.at(*at), "if" | "for" | "while") && code.at(at + 1) == "(";
    code.all().filter(is_head).any(|at| code.at(code.skip(at + 1)) == ";")
}

pub fn leads(compiled: &Compiled, verdict: Verdict) -> Vec<Cause> {
    let source = &compiled.source;
    let mut causes = Vec::new();
    for warning in &compiled.warnings {
        let line = source.line(warning.line).unwrap_or_default();
        let fits = |lead: &&Lead| {
            lead.marks.iter().any(|mark| warning.text.contains(mark))
                && (lead.is_serious)(&warning.text, line)
        };
        let Some(lead) = LEADS.iter().find(fits) else { continue };
        if lead.marks == NO_RETURN && !return_matters(compiled, warning, verdict) {
            continue;
        }
        let mut what = format!("may be the bug: the compiler warns that {}", lead.words);
        if lead.words.contains("format") {
            what += &format!(" ({})", warning.text.split(" [-W").next().unwrap_or_default());
        }
        causes.push(Cause::at(Kind::Code, source, Some(warning.line), &what));
    }
    causes
}

/// In C++ the sanitizer tells whether the end is ever reached. In C it does harm only if the value
/// is used, as that of `main` is for the exit status.
fn return_matters(compiled: &Compiled, warning: &Diagnostic, verdict: Verdict) -> bool {
    let code = compiled.source.code();
    let all = statements::all(&code);
    let has_begun = |name: &usize| code.tokens[*name].line <= warning.line;
    let Some(name) =
        all.iter().filter_map(|statement| statement.function_name(&code)).rfind(has_begun)
    else {
        return false;
    };
    if code.at(name) == "main" {
        return verdict == Verdict::RuntimeError && compiled.unit.function.is_none();
    } else if code.language == Language::Cpp {
        return !matches!(compiled.sanitized, Sanitized::Reporting(_));
    }
    let is_used = |call: usize| {
        let is_alone = all.iter().any(|statement| statement.tokens.start == call)
            && code.at(code.skip(call + 1)) == ";";
        call != name && !is_alone && !is_type(code.before(call))
    };
    compiled.unit.function.is_some_and(|function| function.name == code.at(name))
        || code.places(&format!("{} (", code.at(name))).any(is_used)
}
