//! A second build of C or C++, which stops at the first fault and says where it is.

use super::compiler::Compiler;
use super::process::{Invocation, Workshop};
use super::unit::Unit;
use crate::program::source::{Language, Source};
use anyhow::Result;

const REPORTING: &[&str] = &[
    "-g",
    "-fsanitize=address,bounds,return,null,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
];

/// This needs no library, so MinGW can do it too. It gives no line.
pub const TRAPPING: &[&str] = &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];

/// A local variable with no value of its own then holds the same rubbish every time.
pub const RUBBISH: &str = "-ftrivial-auto-var-init=pattern";

/// A leak is no bad access, and looking for leaks is slow. An abort gets a trace of the calls.
pub const ASAN_OPTIONS: &str = "detect_leaks=0:handle_abort=1";

pub enum Sanitized {
    NotForThisLanguage,
    /// Completes "..., so array bounds were not checked".
    Lacking(&'static str),
    Reporting(Invocation),
    Trapping(Invocation),
}

/// What every build without optimisation needs.
pub fn unoptimised(language: Language) -> Vec<&'static str> {
    // Otherwise a plain `inline` in C defines no function, and the link fails.
    if language == Language::C { vec!["-w", "-fgnu89-inline"] } else { vec!["-w"] }
}

/// The flag with which the C++ library checks its own indexes.
pub fn library_checks(source: &Source) -> &'static str {
    // Only the full checks, which are slow to build, cover `vector<bool>`.
    let has_bits = source.code().has("vector < bool");
    if has_bits { "-D_GLIBCXX_DEBUG" } else { "-D_GLIBCXX_ASSERTIONS" }
}

pub fn build(
    workshop: &Workshop,
    compiler: &Compiler,
    unit: &Unit,
    source: &Source,
) -> Result<Sanitized> {
    if !source.language.is_c_family() {
        return Ok(Sanitized::NotForThisLanguage);
    }
    let mut common = unoptimised(source.language);
    common.extend([RUBBISH, library_checks(source)]);
    let build = |flags: &[&str]| {
        let flags = [&common, flags].concat();
        let run = match compiler.compile(workshop, &unit.to_compile, &flags, "sanitized") {
            Err(error) if error.is::<super::Interrupted>() => return Err(error),
            Err(_) => return Ok(Err(String::new())),
            Ok(run) => run,
        };
        let start = unit.start(workshop, compiler, "sanitized", 0);
        Ok(if run.ending.is_success() { Ok(start) } else { Err(run.messages) })
    };
    let names_source = |messages: &str| messages.contains(&unit.copy);
    Ok(match build(REPORTING)? {
        Ok(start) => Sanitized::Reporting(start.setting("ASAN_OPTIONS", ASAN_OPTIONS)),
        Err(messages) if names_source(&messages) => {
            Sanitized::Lacking("the program does not build with the sanitizers")
        }
        Err(_) => match build(TRAPPING)? {
            Ok(start) => Sanitized::Trapping(start),
            Err(_) => Sanitized::Lacking("the compiler's sanitizers are not installed"),
        },
    })
}
