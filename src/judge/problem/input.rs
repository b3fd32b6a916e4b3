//! A whole input: its cases, and the frame around them.

use super::{Answer, Case, Mistake, Problem};
use crate::text::Text;
use crate::text::tokens::Tokens;
use anyhow::Result;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

/// How the cases stand in an input. A number is the most cases that it may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// There is no input, and one answer.
    None,
    One,
    /// A count, then that many cases.
    Counted(usize),
    UntilZero(usize),
    UntilEnd(usize),
}

impl Framing {
    /// Whether an input can hold several cases.
    pub fn has_cases(self) -> bool {
        !matches!(self, Self::None | Self::One)
    }
}

#[derive(Clone)]
pub struct Input {
    pub problem: &'static Problem,
    /// Each case, with the line on which it began.
    pub cases: Vec<(usize, Rc<dyn Case>)>,
}

/// A right output.
pub struct Printout {
    pub text: String,
    /// Where the answer to each case starts in the text.
    pub starts: Vec<usize>,
}

impl Input {
    pub fn read(problem: &'static Problem, text: &Text) -> Result<Self> {
        let mut tokens = Tokens::new(text);
        let case = |tokens: &mut Tokens| Ok((tokens.next_line(), (problem.read)(tokens)?));
        let cases = match problem.framing {
            Framing::None | Framing::One => vec![case(&mut tokens)?],
            Framing::Counted(most) => tokens.counted(most, case)?,
            Framing::UntilZero(most) => tokens.until(Some("0"), most, case)?,
            Framing::UntilEnd(most) => tokens.until(None, most, case)?,
        };
        tokens.end()?;
        Ok(Self { problem, cases })
    }

    /// The text of an input that holds `cases` alone.
    pub fn write(problem: &Problem, cases: &[(usize, Rc<dyn Case>)]) -> String {
        Self::framed(problem, cases.len(), cases.iter().map(|(_, case)| case.write()).collect())
    }

    /// The input whose `body` is the text of so many `cases`.
    pub fn framed(problem: &Problem, cases: usize, body: String) -> String {
        match problem.framing {
            Framing::Counted(_) => format!("{cases}\n{body}"),
            Framing::UntilZero(_) => body + "0\n",
            Framing::None | Framing::One | Framing::UntilEnd(_) => body,
        }
    }

    /// The right answer to each case. A case that repeats is solved once.
    pub fn solve(&self) -> Result<Vec<Rc<Answer>>> {
        let mut known = HashMap::new();
        let mut answers = Vec::new();
        for (_, case) in &self.cases {
            let answer = match known.entry(case.write()) {
                Entry::Occupied(earlier) => earlier.into_mut(),
                Entry::Vacant(new) => new.insert(Rc::new(case.solve(Mistake::Faultless)?)),
            };
            answers.push(Rc::clone(answer));
        }
        Ok(answers)
    }

    pub fn print(&self, answers: &[Rc<Answer>]) -> Result<Printout> {
        let (mut bytes, mut starts) = (Vec::new(), Vec::new());
        for (case, answer) in (1..).zip(answers) {
            starts.push(bytes.len());
            (self.problem.print)(&mut bytes, case, answer)?;
        }
        Ok(Printout { text: String::from_utf8(bytes)?, starts })
    }

    /// The output that the judge expects.
    pub fn output(&self) -> Result<String> {
        Ok(self.print(&self.solve()?)?.text)
    }
}
