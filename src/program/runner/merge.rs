//! Puts variants of one source side by side. Variant K gets the name `vK`: as a namespace in C++,
//! a module in Rust, a package in Java, a folder in Python, and in C as the end of each global name.

use super::unit::Unit;
use crate::program::source::code::Code;
use crate::program::source::lexer::Class;
use crate::program::source::{Language, declarations, java};
use std::collections::HashSet;

/// The variable that tells an executable which of its variants to run.
pub const VARIANT: &str = "QUEENS_VARIANT";

/// What a driver has above this line is the same for all variants, and is built once.
const END_OF_SHARED: &str = "// The rest depends on the user's file.\n";

const C_WORDS: &str = "void static const extern struct union enum typedef inline volatile register \
    sizeof FILE _Bool __attribute__";

#[derive(Default)]
pub struct Merged {
    pub files: Vec<(String, Vec<u8>)>,
    pub to_compile: Vec<String>,
    /// The class or the file that starts each variant, unless they share one executable.
    pub entries: Vec<String>,
}

pub fn merge(units: &[(usize, Unit)]) -> Merged {
    let mut merged = Merged::default();
    let language = units[0].1.language;
    if let Language::C | Language::Cpp | Language::Rust = language {
        let root = format!("all.{}", language.extension());
        let text =
            if language == Language::Rust { rust(units, &mut merged) } else { c_family(units) };
        merged.files.push((root.clone(), text.into()));
        merged.to_compile.push(root);
        return merged;
    }
    for (number, unit) in units {
        for (name, content) in &unit.files {
            let mut content = content.clone();
            if language == Language::Java {
                let text = String::from_utf8_lossy(&content);
                content = format!(
                    "package v{number}; {}",
                    java::without_package(&Code::new(&text, language))
                )
                .into();
                merged.to_compile.push(format!("v{number}/{name}"));
            }
            merged.files.push((format!("v{number}/{name}"), content));
        }
        merged.entries.push(match language {
            Language::Java => {
                format!("v{number}.{}", unit.entry.rsplit('.').next().unwrap_or_default())
            }
            _ => format!("v{number}/{}", unit.entry),
        });
    }
    merged
}

/// The variants in which a compiler's messages place an error.
pub fn refused(messages: &str) -> HashSet<usize> {
    let is_error = |line: &&str| {
        line.contains("error") || line.contains("required from here") || line.contains("--> v")
    };
    let number = |line: &str| {
        let name = line.trim_start().trim_start_matches("--> ").strip_prefix('v')?;
        name.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    messages.lines().filter(is_error).filter_map(number).collect()
}

/// A unit as one text: the source, inside its driver if it has one.
fn whole_text(unit: &Unit) -> String {
    let source = String::from_utf8_lossy(&unit.files[0].1);
    let Some((_, driver)) = unit.files.get(1) else { return source.into() };
    let source = with_names(&Code::new(&source, unit.language), |name| {
        (name == "main").then(|| "users_main".into())
    });
    let mut text = String::new();
    for line in String::from_utf8_lossy(driver).lines() {
        if line.contains(&format!("\"{}\"", unit.copy)) {
            text += &source;
        } else if !(line.starts_with('#') && line.contains(" main")) {
            text += line;
        }
        text.push('\n');
    }
    text
}

/// The text, with the names that `rename` changes.
fn with_names(code: &Code, rename: impl Fn(&str) -> Option<String>) -> String {
    let mut text = code.text.to_owned();
    for token in code.tokens.iter().rev().filter(|token| token.class == Class::Name) {
        if let Some(name) = rename(token.text) {
            text.replace_range(token.start..token.end(), &name);
        }
    }
    text
}

fn rust(units: &[(usize, Unit)], merged: &mut Merged) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for (number, unit) in units {
        let start = "\npub fn start() -> std::process::ExitCode { std::process::Termination::report(main()) }";
        merged.files.push((format!("v{number}.rs"), (whole_text(unit) + start).into()));
        modules += &format!("mod v{number};\n");
        arms += &format!("\"{number}\" => v{number}::start(),\n");
    }
    format!(
        "{modules}fn main() -> std::process::ExitCode {{ match &*std::env::var(\"{VARIANT}\").unwrap() {{ {arms} _ => panic!() }} }}"
    )
}

fn c_family(units: &[(usize, Unit)]) -> String {
    let (mut headers, mut bodies, mut cases) =
        (String::from("#include <stdlib.h>\n"), String::new(), String::new());
    for (at, (number, unit)) in units.iter().enumerate() {
        let mut text = whole_text(unit);
        let mut includes = String::new();
        if let Some((shared, own)) = text.split_once(END_OF_SHARED) {
            (includes, text) = (shared.into(), own.into());
        }
        includes += &take_includes(&mut text, unit.language);
        if at == 0 {
            headers += &includes;
        }
        let text = with_return_in_main(&Code::new(&text, unit.language));
        let code = Code::new(&text, unit.language);
        let (body, main) = set_apart(&code, *number);
        bodies += &format!("#line 1 \"v{number}\"\n{body}\n");
        for at in code
            .all()
            .filter(|&at| code.is(at, Class::Directive) && code.at(at).ends_with("define"))
        {
            bodies += &format!("#undef {}\n", code.at(at + 1));
        }
        cases += &format!("case {number}: return ((int (*)(int, char **)){main})(argc, argv);\n");
    }
    format!(
        "{headers}{bodies}#line 1 \"all\"\nint main(int argc, char **argv) {{ switch (atoi(getenv(\"{VARIANT}\"))) {{\n{cases}}} return 0; }}\n"
    )
}

/// The source with names that are variant `number`'s own, and the name of its `main`.
fn set_apart(code: &Code, number: usize) -> (String, String) {
    if code.language == Language::Cpp {
        return (format!("namespace v{number} {{\n{}\n}}", code.text), format!("v{number}::main"));
    }
    let globals = global_names(code);
    let rename = |name: &str| globals.contains(name).then(|| format!("{name}_v{number}"));
    (with_names(code, rename), format!("main_v{number}"))
}

/// Takes the lines that include a header out of `text`, for no namespace may hold them.
fn take_includes(text: &mut String, language: Language) -> String {
    let code = Code::new(text, language);
    let is_include = |&at: &usize| {
        code.is(at, Class::Directive) && code.at(at).contains("include") && !code.is_conditional(at)
    };
    let places = Vec::from_iter(
        code.all().filter(is_include).map(|at| code.tokens[at].start..code.tokens[at].end()),
    );
    let includes = places.iter().map(|place| format!("{}\n", &text[place.clone()])).collect();
    places.into_iter().rev().for_each(|place| text.replace_range(place, ""));
    includes
}

/// Only the real `main` may end with no `return`.
fn with_return_in_main(code: &Code) -> String {
    let mut text = code.text.to_owned();
    if let Some(name) =
        code.places("main (").filter(|&name| code.at(code.skip(name + 1)) == "{").last()
    {
        let end = code.tokens[code.partner(code.skip(name + 1))].start;
        text.insert_str(end, if code.before(name) == "void" { ";" } else { ";return 0;" });
    }
    text
}

/// The names that a C source declares outside its functions.
fn global_names<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let (mut names, mut macro_line) = (HashSet::new(), 0);
    for at in code.outermost(code.all()) {
        let (word, line) = (code.at(at), code.tokens[at].line);
        let is_own = !declarations::is_type(word)
            && !word.ends_with("_t")
            && !C_WORDS.split(' ').any(|known| known == word);
        if code.is(at, Class::Directive) {
            macro_line = line;
        } else if word == "{" && (at.saturating_sub(2)..at).any(|before| code.at(before) == "enum")
        {
            names.extend(
                (at..code.partner(at))
                    .filter(|&inner| code.is(inner, Class::Name))
                    .map(|inner| code.at(inner)),
            );
        } else if code.is(at, Class::Name) && is_own && line != macro_line && code.before(at) != "="
        {
            names.insert(word);
        }
    }
    names
}
