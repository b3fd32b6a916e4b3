//! `queens source`: every variant compiles without a warning and prints the golden file.

mod common;
use common::*;
use std::process::Command;

/// Compiles each variant of `language` from a file called `name`, and runs it.
fn compiles_and_answers(language: &str, name: &str, compiler: &str) {
    let dir = tempfile::tempdir().unwrap();
    let (tool, flags) = compiler.split_once(' ').unwrap();
    for mode in ["table", "dfs"] {
        for (flag, end) in [("", " \n"), ("--no-trailing-space", "\n")] {
            let args = format!("source --lang {language} --mode {mode} {flag}");
            let source = queens(&args).ok();
            assert!(source.is_ascii() && source.len() < 32_000, "{args}");
            assert!(source.matches("#include").count() <= 1, "{args}");
            assert_eq!(source.contains("15863724"), mode == "table", "{args}");
            std::fs::write(dir.path().join(name), source).unwrap();

            let mut compile = Command::new(tool);
            compile.args(flags.split(' ')).args([name, "-o", "program"]);
            let compiled = compile.current_dir(&dir).output();
            Run::from(compiled.unwrap_or_else(|error| panic!("needs {tool}: {error}"))).ok();
            let run = Run::from(Command::new(dir.path().join("program")).output().unwrap());
            assert_same(&run.ok(), &answer().replace(" \n", end), &args);
        }
    }
}

#[test]
fn the_c_file_is_c89() {
    compiles_and_answers("c", "a.c", "cc -std=c89 -pedantic -Wall -Wextra -Werror");
}

#[test]
fn the_c_file_is_cpp98() {
    let compiler = "c++ -std=c++98 -pedantic -Wall -Wextra -Werror";
    compiles_and_answers("c", "a.cpp", compiler);
}

#[test]
fn the_rust_file_suits_every_edition() {
    for edition in [2015, 2018, 2021, 2024] {
        let compiler = format!("rustc -D warnings --edition {edition}");
        compiles_and_answers("rust", "a.rs", &compiler);
    }
}

#[test]
fn the_default_is_the_table_in_c() {
    let explicit = queens("source --lang c --mode table").ok();
    assert_eq!(queens("source").ok(), explicit);
}
