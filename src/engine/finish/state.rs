//! What the two halves of the search, listed and packed, both work on.

use super::Meter;
use super::spots::{Spot, Spots};
use fearless_simd::Level;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    First,
    All,
}

pub struct Search<'a> {
    pub spots: &'a Spots,
    pub goal: Goal,
    pub level: Level,
    pub meter: Meter<'a>,
    /// The queens placed so far. After [`Halt::Found`], they are the solution.
    pub path: Vec<Spot>,
    pub found: u128,
    /// A number for each line, for any step to use. It is all zeros between steps.
    pub scratch: Vec<u16>,
    /// Whether every open line is required, which the packed search takes for granted.
    pub whole: bool,
}

impl<'a> Search<'a> {
    pub fn new(spots: &'a Spots, goal: Goal, level: Level, meter: Meter<'a>) -> Self {
        let (scratch, whole) = (vec![0; spots.line_numbers()], !spots.required.contains(&false));
        Self { spots, goal, level, meter, path: Vec::new(), found: 0, scratch, whole }
    }
}
