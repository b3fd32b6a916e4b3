//! How a homework program is given N: on standard input, and as its first argument.

use crate::judge::check::homework::Legend;
use crate::program::run::{Invocation, Limits, Run, Workshop};
use crate::text::placements::LEAST_SIZE;
use anyhow::Result;

pub const NOT_UNDERSTOOD: &str = "the program asks for something besides N, and test has only N \
    to give, so its input was not understood; run it yourself, and give its output to \
    `queens check --problem homework`";

pub const NOT_A_SIZE: &str = "the program takes the number that it is given for something other than N, so its input was not understood; run it yourself, and give its output to `queens check --problem homework`";

#[derive(Clone, Default)]
pub struct Offer {
    /// The size of a program that takes none.
    pub fixed: Option<usize>,
    /// What is typed after N.
    pub tail: String,
    /// Whether any of its answers could be read.
    pub is_legible: bool,
    pub legend: Legend,
}

impl Offer {
    pub fn run(
        &self,
        workshop: &Workshop,
        start: &Invocation,
        size: usize,
        limits: Limits,
        doing: &str,
    ) -> Result<Run> {
        // Whatever else such a program takes the number for, a small one is safest.
        let size = if self.fixed.is_some() { LEAST_SIZE } else { size };
        workshop.run(
            &start.clone().with([size.to_string()]),
            &format!("{size}\n{}", self.tail),
            limits,
            doing,
        )
    }
}
