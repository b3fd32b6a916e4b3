//! A problem's limits and rule, in words.

use super::judge::Extra;
use super::{Checker, Problem};
use crate::program::source::Language;

impl Problem {
    /// A line for the time and the rule, one for the memory and the standards, and one for the
    /// slow languages.
    pub fn terms(&self) -> [String; 3] {
        let (judge, seconds) = (self.judge, self.allowance.seconds);
        let rule = match self.checker {
            Checker::Comparison => {
                format!("{}{}", judge.strictness.value(), judge.strictness.mark())
            }
            Checker::Homework(_) => "any format: only the solutions and their number count".into(),
        };
        let memory = match self.allowance.megabytes {
            Some(megabytes) => format!("{megabytes} MB"),
            None => "2 GB (assumed)".into(),
        };
        let [c, cpp] = [judge.c, judge.cpp].map(|flag| format!("{}{}", flag.value(), flag.mark()));
        [
            format!("{} s{}; {rule}", seconds.value(), seconds.mark()),
            format!("memory {memory}; C {c}; C++ {cpp}"),
            format!("{}; {}", self.terms_of(Language::Java), self.terms_of(Language::Python)),
        ]
    }

    fn terms_of(&self, language: Language) -> String {
        let name = language.name();
        let fact = if language == Language::Java { self.judge.java } else { self.judge.python };
        let extra = fact.value();
        if self.judge.lacks.contains(&language) {
            return format!("{name} not on offer");
        } else if extra == Extra::NONE {
            return format!("{name} no extra time{}", fact.mark());
        }
        let memory = self.allowance.memory(extra).map(|megabytes| format!(" and {megabytes} MB"));
        let seconds = self.allowance.time(extra).as_secs_f64();
        format!("{name} {seconds} s{}{}", memory.unwrap_or_default(), fact.mark())
    }
}
