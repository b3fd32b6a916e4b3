//! One of K parts of a count.

use crate::input::quote;
use crate::input::tokens::Number;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub struct Shard {
    /// From 1.
    pub number: usize,
    pub parts: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, parts: 1 };

    /// Jobs are dealt like cards, so each shard gets its share of the large and of the small.
    /// Each round starts one shard later, which breaks up any pattern that repeats with the round.
    /// Stored records depend on this rule.
    pub fn holds(self, job: usize) -> bool {
        (job + job / self.parts) % self.parts == self.number - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let halves = text.split_once('/');
        let (number, parts) =
            halves.ok_or_else(|| format!("expected I/K, such as 3/16, found {}", quote(text)))?;
        let parts = Number("K", 1..=100_000).parse(parts)?;
        Ok(Self { number: Number("I", 1..=parts).parse(number)?, parts })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.parts)
    }
}
