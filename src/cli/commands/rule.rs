//! The flags that `test`, `fix` and `trace` share: what an assignment lays down for homework.

use crate::judge::problem::Problem;
use crate::text::quote;
use crate::text::tokens::Number;
use crate::tutor::tester::Rule;
use anyhow::{Context, Result, ensure};

const SIZE: Number = Number("a size", 1..=1000);

#[derive(clap::Args)]
pub struct RuleFlags {
    /// For homework: the sizes that it must take, such as 4-10 or 4,8,12
    #[arg(long, value_name = "LIST", value_parser = sizes)]
    sizes: Option<Sizes>,
    /// For homework: what is typed, with {n} for the size and \n for Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// For homework: its arguments, with {n} for the size
    #[arg(long = "args", value_name = "TEXT", allow_hyphen_values = true)]
    arguments: Option<String>,
}

#[derive(Clone)]
struct Sizes(Vec<usize>);

fn sizes(list: &str) -> Result<Sizes, String> {
    let mut sizes = Vec::new();
    for part in list.split(',') {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let first = SIZE.parse(first.trim())?;
        sizes.extend(
            first..=Number("the end of a range", first..=*SIZE.1.end()).parse(last.trim())?,
        );
    }
    sizes.sort();
    sizes.dedup();
    Ok(Sizes(sizes))
}

impl RuleFlags {
    pub fn rule(&self, problem: &Problem) -> Result<Rule> {
        let split = |text: &String| {
            shlex::split(text).with_context(|| format!("--args has an open quote: {}", quote(text)))
        };
        let typed = |text: &String| {
            let text = text.replace("\\n", "\n").replace("\\t", "\t");
            if text.ends_with('\n') { text } else { text + "\n" }
        };
        let rule = Rule {
            sizes: self.sizes.clone().map(|sizes| sizes.0),
            typed: self.input.as_ref().map(typed),
            arguments: self.arguments.as_ref().map(split).transpose()?,
        };
        ensure!(
            problem.is_homework() || rule == Rule::default(),
            "{} has its own inputs: --sizes, --input and --args are for homework",
            problem.id
        );
        Ok(rule)
    }
}
