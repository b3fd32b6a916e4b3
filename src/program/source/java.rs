//! Java wants a file named after its public class, and is started by the name of a class.

use super::code::Code;

pub struct Names<'a> {
    pub file: &'a str,
    pub package: Option<String>,
    /// The class that has `main`, and the line on which it starts.
    pub class: &'a str,
    pub line: usize,
}

pub fn names<'a>(code: &Code<'a>) -> Names<'a> {
    let (mut package, mut class) = (None, ("Main", 1));
    let (mut public_class, mut main_class) = (None, None);
    let (mut depth, mut is_public) = (0, false);
    for at in code.all() {
        match (depth, code.at(at)) {
            (_, "{") => depth += 1,
            (_, "}") => depth -= 1,
            (0, "package") => {
                let parts = (at + 1..code.tokens.len()).map(|part| code.at(part));
                package = Some(parts.take_while(|&part| part != ";").collect());
            }
            (0, "public") => is_public = true,
            (0, "class" | "enum" | "interface" | "record")
                if code.is(at + 1, super::lexer::Class::Name) =>
            {
                class = (code.at(at + 1), code.tokens[at].line);
                public_class = public_class.or(is_public.then_some(class.0));
            }
            (1, "void") if code.at(at + 1) == "main" => main_class = main_class.or(Some(class)),
            _ => {}
        }
    }
    let (class, line) = main_class.unwrap_or(class);
    Names { file: public_class.unwrap_or(class), package, class, line }
}

/// The source with its `package` line made empty.
pub fn without_package(code: &Code) -> String {
    let mut text = code.text.to_owned();
    if let Some(at) = code.places("package").next()
        && let Some(end) = code.places(";").find(|&end| end > at)
    {
        text.replace_range(code.tokens[at].start..code.tokens[end].end(), "");
    }
    text
}

impl Names<'_> {
    /// What `java` is given to start the program.
    pub fn start(&self) -> String {
        self.package.iter().map(|package| format!("{package}.")).collect::<String>() + self.class
    }
}

#[test]
fn the_names_come_from_the_code_and_not_from_comments_or_helpers() {
    let source = r#"package a.b; // public class Wrong {
        class Helper { String s = "} \" class X"; char c = '{'; }
        /* class Other { void main */ public final class Sultan {
            static class Inner {}
            public static void main(String[] args) {} }"#;
    let found = |source| {
        let names = names(&Code::new(source, super::Language::Java));
        format!("{} {}", names.file, names.start())
    };
    assert_eq!(found(source), "Sultan a.b.Sultan");
    assert_eq!(
        found("public class A {} class B { static public void main(String... a) {} }"),
        "A B"
    );
}
