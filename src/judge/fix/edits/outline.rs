//! What the edits know of a source, and how they write changes in its own style.

use super::Change;
use crate::judge::source::Language;
use crate::judge::source::code::Code;
use crate::judge::source::declarations::is_type;
use crate::judge::source::lexer::Class;
use crate::judge::source::statements::{self, Statement, is_control};
use std::ops::Range;

/// Each edit is one change or several.
pub type Edits = Vec<Vec<Change>>;

const KEYWORDS: &str = "return break continue def class struct new in not and or is void const static auto \
    public private final true false True False None null NULL global nonlocal pass sizeof string String vector std cin \
    cout endl using namespace import from as let mut fn pub impl self this yield lambda end sep System Math EOF typedef";

/// The operators that bind alike, the loosest first.
const BINDING: &[&str] = &[
    ", ; : ? { } = += -= *= |= &= ^= return if elif else while for lambda",
    "|| or",
    "&& and",
    "not",
    "| ^ &",
    "== != < > <= >= in is",
    "<< >> .. ..=",
    "+ -",
    "* / % //",
];

pub struct Outline<'a> {
    pub code: Code<'a>,
    pub statements: Vec<Statement>,
    /// A right output.
    pub answer: &'a str,
    /// The names of the functions that the source defines.
    pub functions: Vec<&'a str>,
    /// Whether it puts spaces around its operators.
    is_spaced: bool,
}

fn binding(word: &str) -> usize {
    BINDING
        .iter()
        .position(|level| level.split(' ').any(|sign| sign == word))
        .unwrap_or(BINDING.len())
}

impl<'a> Outline<'a> {
    pub fn new(
        source: &'a str,
        language: Language,
        answer: &'a str,
        most_tokens: usize,
    ) -> Option<Self> {
        let code =
            Some(Code::new(source, language)).filter(|code| code.tokens.len() <= most_tokens)?;
        let statements = statements::all(&code);
        let functions = statements
            .iter()
            .filter_map(|one| one.function_name(&code))
            .map(|at| code.at(at))
            .collect();
        let signs = Vec::from_iter(
            code.tokens.iter().filter(|token| matches!(token.text, "+" | "==" | "=")),
        );
        let is_spaced =
            2 * signs.iter().filter(|sign| source[sign.end()..].starts_with(' ')).count()
                >= signs.len();
        Some(Self { code, statements, answer, functions, is_spaced })
    }

    pub fn is(&self, language: Language) -> bool {
        self.code.language == language
    }

    pub fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.code.text[self.bytes(tokens)]
    }

    /// The tokens with no spaces, to compare.
    pub fn key(&self, tokens: Range<usize>) -> String {
        tokens.map(|at| self.code.at(at)).collect()
    }

    fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        let (all, end) = (&self.code.tokens, tokens.end.min(self.code.tokens.len()));
        let start = all.get(tokens.start).map_or(self.code.text.len(), |first| first.start);
        start..if tokens.start < end { all[end - 1].end() } else { start }
    }

    /// `text`, without the spaces around its operators if the source has none.
    pub fn in_style(&self, text: &str) -> String {
        let signs = [
            "+", "-", "*", "=", "==", "!=", "<", "<=", ">", "&&", "||", "+=", "-=", "^=", ">>",
            "<<",
        ];
        let tighten = |text: String, sign| text.replace(&format!(" {sign} "), sign);
        if self.is_spaced { text.into() } else { signs.into_iter().fold(text.into(), tighten) }
    }

    /// The language's own spelling of a word of C.
    pub fn word(&self, word: &'static str) -> &'static str {
        match (self.code.language, word) {
            (Language::Python, "&&") => "and",
            (Language::Python, "||") => "or",
            (Language::Python, "true") => "True",
            (Language::Python, "false") => "False",
            (Language::C, "true") => "1",
            (Language::C, "false") => "0",
            (Language::Java, "abs") => "Math.abs",
            (Language::Rust, "abs") => "i32::abs",
            _ => word,
        }
    }

    /// `if (condition) action`, on one line.
    pub fn guarded(&self, condition: &str, action: &str) -> String {
        match self.code.language {
            Language::Python => format!("if {condition}: {action}"),
            Language::Rust => format!("if {condition} {{ {action}; }}"),
            _ => format!("if ({condition}) {action}"),
        }
    }

    pub fn is_variable(&self, at: usize) -> bool {
        let word = self.code.at(at);
        let is_keyword = is_type(word)
            || is_control(word)
            || KEYWORDS.split_whitespace().any(|known| known == word);
        let is_member = matches!(self.code.before(at), "." | "::")
            && !matches!(self.code.before(at - 1), "self" | "this");
        self.code.is(at, Class::Name)
            && !is_keyword
            && !is_member
            && !matches!(self.code.at(at + 1), "(" | "::" | "!")
            && !self.is_import(at)
    }

    fn is_import(&self, at: usize) -> bool {
        self.statement_of(at).is_some_and(|one| {
            matches!(
                self.code.at(self.statements[one].tokens.start),
                "import" | "from" | "use" | "using" | "package"
            )
        })
    }

    /// Whether a sign only looks like an operator: in a type, or between the parts of a stream.
    pub fn is_decoration(&self, at: usize) -> bool {
        let code = &self.code;
        let Some(statement) = self.statement_of(at).map(|one| &self.statements[one]) else {
            return false;
        };
        let is_of_type = |word: &str| {
            is_type(word)
                || word.starts_with(char::is_uppercase)
                    && word.len() > 2
                    && word.contains(char::is_lowercase)
                || matches!(word, "string" | "vector" | "i32" | "usize" | ">" | "<" | "std")
        };
        match code.at(at) {
            "<" => is_of_type(code.at(at + 1)) && code.at(at + 2) != "." && code.at(at + 2) != "(",
            ">" | ">>" if is_of_type(code.before(at)) => !code.is(at + 1, Class::Name),
            ">>" => statement.head().any(|other| code.at(other) == "cin"),
            "<<" => {
                code.at(at + 1) != "endl"
                    && code.at(at + 2) != ";"
                    && statement.head().any(|other| code.at(other) == "cout")
            }
            _ => self.is_import(at),
        }
    }

    /// The end of a number, a literal, or a name with its members, calls and subscripts.
    pub fn end_of_operand(&self, at: usize) -> Option<usize> {
        let code = &self.code;
        let is_name = code.is(at, Class::Name)
            && binding(code.at(at)) == BINDING.len()
            && !matches!(code.before(at), "." | "::");
        if !is_name
            && !code.is(at, Class::Number)
            && !code.is(at, Class::Literal)
            && code.at(at) != "("
        {
            return None;
        }
        let mut end = code.skip(at);
        loop {
            match code.at(end) {
                "(" | "[" if !code.starts_line(end) => end = code.skip(end),
                "." | "::" => end += 2,
                _ => return Some(end.min(code.tokens.len())),
            }
        }
    }

    /// The operands of the operator at `at`: as far as a looser operator on each side.
    pub fn operands(&self, at: usize) -> (Range<usize>, Range<usize>) {
        let (code, own) = (&self.code, binding(self.code.at(at)));
        let head = self.statement_of(at).map_or(code.all(), |one| self.statements[one].head());
        let (mut start, mut end) = (at, at + 1);
        while start > head.start
            && binding(code.before(start)) > own
            && !matches!(code.before(start), "(" | "[")
        {
            start = code.partner(start - 1).min(start - 1);
        }
        while end < head.end && binding(code.at(end)) > own && !matches!(code.at(end), ")" | "]") {
            end = code.skip(end);
        }
        (start..at, at + 1..end)
    }

    /// The innermost statement whose head holds a token.
    pub fn statement_of(&self, at: usize) -> Option<usize> {
        let last = self
            .statements
            .partition_point(|statement| statement.tokens.start <= at)
            .checked_sub(1)?;
        self.statements[last].head().contains(&at).then_some(last)
    }

    pub fn first_word(&self, statement: usize) -> &'a str {
        self.code.at(self.statements[statement].tokens.start)
    }

    pub fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.statements[statement].parent, |&parent| {
            self.statements[parent].parent
        })
    }

    pub fn children(&self, parent: Option<usize>) -> Vec<usize> {
        (0..self.statements.len()).filter(|&one| self.statements[one].parent == parent).collect()
    }

    pub fn is_loop(&self, statement: usize) -> bool {
        matches!(self.first_word(statement), "for" | "while" | "do" | "loop")
            && !self.statements[statement].is_simple()
    }

    pub fn function_of(&self, statement: usize) -> Option<usize> {
        self.ancestors(statement)
            .find(|&outer| self.statements[outer].function_name(&self.code).is_some())
    }

    pub fn name_of(&self, function: usize) -> &'a str {
        self.statements[function].function_name(&self.code).map_or("", |name| self.code.at(name))
    }

    /// Whether it is run, and does not just declare something outside the functions.
    pub fn is_action(&self, statement: usize) -> bool {
        let is_definition = self.statements[statement].function_name(&self.code).is_some()
            || self.first_word(statement) == "class";
        !is_definition
            && !self.is_import(self.statements[statement].tokens.start)
            && (self.is(Language::Python) || self.function_of(statement).is_some())
    }

    pub fn calls(&self, tokens: Range<usize>, names: &[&str]) -> bool {
        tokens
            .into_iter()
            .any(|at| self.code.at(at + 1) == "(" && names.contains(&self.code.at(at)))
    }

    /// Whether the statement's head calls the function that it stands in.
    pub fn recurs(&self, statement: usize) -> bool {
        self.function_of(statement).is_some_and(|function| {
            self.calls(self.statements[statement].head(), &[self.name_of(function)])
        })
    }

    /// A simple statement without its semicolon.
    pub fn body(&self, statement: usize) -> Range<usize> {
        let Range { start, end } = self.statements[statement].tokens;
        start..end - usize::from(self.code.before(end) == ";")
    }

    /// What like changes have in common: their place in a subscript, and in a statement.
    pub fn surroundings(&self, bytes: &Range<usize>) -> Vec<String> {
        let code = &self.code;
        let at = code
            .tokens
            .partition_point(|token| token.end() <= bytes.start)
            .min(code.tokens.len().saturating_sub(1));
        let Some(statement) = self.statement_of(at) else { return Vec::new() };
        let head = self.statements[statement].head();
        let mut keys = vec![format!("{} {}", self.key(head.clone()), at - head.start)];
        let holds = |&open: &usize| {
            code.at(open) == "["
                && code.partner(open) >= at
                && bytes.start >= code.tokens[open].end()
        };
        if let Some(open) = (head.start.max(1)..=at).rfind(holds) {
            keys.push(format!("[{} {}", self.key(open - 1..code.partner(open)), at - open));
        }
        keys
    }

    pub fn replace(&self, tokens: Range<usize>, text: impl Into<String>) -> Change {
        Change { bytes: self.bytes(tokens), text: text.into() }
    }

    /// Puts `text` right after the token before `at`.
    pub fn append(&self, at: usize, text: impl Into<String>) -> Change {
        let end = self.code.tokens[at - 1].end();
        Change { bytes: end..end, text: text.into() }
    }

    /// Takes tokens out with the spaces before them, or with their lines if they fill those.
    pub fn remove(&self, tokens: Range<usize>) -> Change {
        let (text, bytes) = (self.code.text, self.bytes(tokens));
        let start = text[..bytes.start].trim_end_matches([' ', '\t']).len();
        let end = text.len() - text[bytes.end..].trim_start_matches([' ', '\t', '\r']).len();
        let bytes =
            match (start == 0 || text[..start].ends_with('\n'), text[end..].starts_with('\n')) {
                (true, true) => start..end + 1,
                (true, false) => bytes.start..end,
                (false, _) => start..bytes.end,
            };
        Change { bytes, text: String::new() }
    }

    /// Takes a statement out, and leaves something in its place where the language needs that.
    pub fn delete(&self, statement: usize) -> Change {
        let Statement { tokens, is_bare, parent, .. } = self.statements[statement].clone();
        match self.code.language {
            Language::Python
                if is_bare
                    || self.children(parent).len() == 1
                    || self.code.at(tokens.end) == ";" =>
            {
                self.replace(tokens, "pass")
            }
            Language::Python if self.code.before(tokens.start) == ";" => {
                self.remove(tokens.start - 1..tokens.end)
            }
            _ if is_bare => self.replace(tokens, "{}"),
            _ => self.remove(tokens),
        }
    }

    pub fn line_end(&self) -> &'static str {
        if self.code.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// What goes between a statement and a new one beside it.
    fn joint(&self, statement: usize) -> String {
        let Statement { tokens, is_bare, .. } = &self.statements[statement];
        let ends_line = tokens.end >= self.code.tokens.len() || self.code.starts_line(tokens.end);
        let is_python = self.is(Language::Python);
        match self.code.starts_line(tokens.start) && ends_line || is_python && !is_bare && ends_line
        {
            true => format!("{}{}", self.line_end(), self.code.indentation(tokens.start)),
            false if is_python => "; ".into(),
            false => if self.is_spaced { " " } else { "" }.into(),
        }
    }

    fn ended(&self, text: &str) -> String {
        if self.is(Language::Python) || text.ends_with(['}', ';']) {
            text.into()
        } else {
            format!("{text};")
        }
    }

    /// Adds statements after one.
    pub fn after(&self, statement: usize, texts: &[String]) -> Vec<Change> {
        let (joint, end) = (self.joint(statement), self.statements[statement].tokens.end);
        let mut change = self.append(
            end,
            String::from_iter(texts.iter().map(|text| joint.clone() + &self.ended(text))),
        );
        if joint.contains('\n') {
            // A comment stays on its own line.
            let rest = &self.code.text[change.bytes.end..];
            let end = change.bytes.end + rest.find(['\r', '\n']).unwrap_or(rest.len());
            change.bytes = end..end;
        }
        self.in_braces(statement, change)
    }

    /// Adds a statement before one.
    pub fn before(&self, statement: usize, text: &str) -> Vec<Change> {
        let start = self.statements[statement].tokens.start;
        let joint = match self.is(Language::Python) && self.code.starts_line(start) {
            true => format!("{}{}", self.line_end(), self.code.indentation(start)),
            false => self.joint(statement),
        };
        self.in_braces(statement, self.replace(start..start, self.ended(text) + &joint))
    }

    /// A body with no braces needs them to hold a second statement.
    pub fn in_braces(&self, statement: usize, change: Change) -> Vec<Change> {
        let Statement { tokens, is_bare, parent, .. } = self.statements[statement].clone();
        let Some(parent) = parent.filter(|_| is_bare && !self.is(Language::Python)) else {
            return vec![change];
        };
        let closer = match self.code.starts_line(tokens.start) {
            true => format!(
                "{}{}}}",
                self.line_end(),
                self.code.indentation(self.statements[parent].tokens.start)
            ),
            false => " }".into(),
        };
        let end = self.bytes(tokens.clone()).end.max(change.bytes.end);
        vec![self.append(tokens.start, " {"), change, Change { bytes: end..end, text: closer }]
    }
}
