//! The programs that users submit. The other files here are their templates, not modules.

use crate::eight::table::SOLUTIONS;
use crate::render::text::RowEnd;

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Language {
    /// Valid as C89 and as C++98
    C,
    /// Valid in every edition, with no crates
    Rust,
}

/// A program that searches for the boards.
pub fn dfs(language: Language, end: RowEnd) -> String {
    let template = match language {
        Language::C => include_str!("dfs.c"),
        Language::Rust => include_str!("dfs.rs"),
    };
    with_row_end(template, end)
}

/// A program that holds the boards.
pub fn table(language: Language, end: RowEnd) -> String {
    let template = match language {
        Language::C => include_str!("table.c"),
        Language::Rust => include_str!("table.rs"),
    };
    let literals: Vec<String> = SOLUTIONS
        .iter()
        .map(|rows| rows.iter().map(|row| (row + 1).to_string()).collect())
        .map(|digits: String| format!("\"{digits}\","))
        .collect();
    let lines: Vec<String> = literals.chunks(6).map(|line| line.join(" ")).collect();
    with_row_end(template, end).replace("/* positions */", &lines.join("\n    "))
}

fn with_row_end(template: &str, end: RowEnd) -> String {
    match end {
        RowEnd::Space => template.into(),
        RowEnd::Bare => template.replace(r#"" \n""#, r#""\n""#),
    }
}
