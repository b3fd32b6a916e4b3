//! Java wants a file named after its public class, and is started by the name of a class.

pub struct Names {
    pub file: String,
    /// The class that has `main`, with its package.
    pub class: String,
}

pub fn names(source: &str) -> Names {
    let code = without_comments_and_strings(source).replace('{', " { ").replace('}', " } ");
    let in_word = |c: char| c.is_alphanumeric() || "_$.{}".contains(c);
    let words = Vec::from_iter(code.split(|c| !in_word(c)).filter(|word| !word.is_empty()));

    let (mut package, mut class) = (String::new(), "Main");
    let (mut public_class, mut main_class) = (None, None);
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = format!("{name}."),
            (0, "public", _) => is_public = true,
            (0, "class" | "enum" | "interface" | "record", name) => {
                class = name;
                public_class = public_class.or(is_public.then_some(name));
            }
            (1, "void", "main") => main_class = main_class.or(Some(class)),
            _ => {}
        }
    }
    let main_class = main_class.unwrap_or(class);
    Names { file: public_class.unwrap_or(main_class).into(), class: package + main_class }
}

fn without_comments_and_strings(mut source: &str) -> String {
    let mut code = String::new();
    while let Some(first) = source.chars().next() {
        let fences = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        match fences.iter().find(|(open, _)| source.starts_with(open)) {
            Some((open, close)) => {
                source = after(&source[open.len()..], close, first != '/');
                code.push(' ');
            }
            None => {
                source = &source[first.len_utf8()..];
                code.push(first);
            }
        }
    }
    code
}

/// What follows the first `close` in `text`. With `escapes`, a backslash hides the next character.
fn after<'a>(text: &'a str, close: &str, escapes: bool) -> &'a str {
    let mut rest = text.chars();
    loop {
        if let Some(after) = rest.as_str().strip_prefix(close) {
            return after;
        }
        match rest.next() {
            None => return "",
            Some('\\') if escapes => drop(rest.next()),
            Some(_) => {}
        }
    }
}

#[test]
fn the_names_come_from_the_code_and_not_from_comments_or_helpers() {
    let source = r#"package a.b; // public class Wrong {
        class Helper { String s = "} \" class X"; char c = '{'; }
        /* class Other { void main */ public final class Sultan {
            static class Inner {}
            public static void main(String[] args) {} }"#;
    let found = names(source);
    assert_eq!((&*found.file, &*found.class), ("Sultan", "a.b.Sultan"));
    let found = names("public class A {} class B { static public void main(String... a) {} }");
    assert_eq!((&*found.file, &*found.class), ("A", "B"));
}
