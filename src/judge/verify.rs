//! Whether claimed solutions are real, of one size, and all different. Takes linear time.

use crate::board::Row;
use crate::board::solution::squares;
use crate::judge::cause::{Cause, Kind};
use crate::text::solutions::Claim;
use std::collections::HashMap;

#[derive(Default)]
pub struct Verifier {
    /// The size of the first solution.
    pub size: usize,
    /// The line of each solution so far.
    seen: HashMap<Box<[Row]>, usize>,
}

impl Verifier {
    pub fn count(&self) -> usize {
        self.seen.len()
    }

    /// Takes in the next claim, or says what is wrong with it.
    pub fn admit(&mut self, claim: Claim) -> Result<(), Cause> {
        let claimed = claim.rows.map_err(|fault| Cause::new(Kind::Shape, fault))?;
        let size = claimed.len();
        if self.seen.is_empty() {
            self.size = size;
        } else if size != self.size {
            let sentence = format!(
                "wrong size: it has {size} queens, and the first solution has {}",
                self.size
            );
            return Err(Cause::new(Kind::Shape, sentence));
        }
        if let Some(column) = claimed.iter().position(|row| !(0..size as i64).contains(row)) {
            let sentence =
                format!("the row of column {} is off the {size}x{size} board", column + 1);
            return Err(Cause::new(Kind::Invalid, sentence));
        }
        let rows: Box<[Row]> = claimed.into_iter().map(|row| row as Row).collect();
        if let Some(attack) = Cause::attack(size, squares(&rows)) {
            return Err(attack);
        }
        match self.seen.insert(rows, claim.line) {
            Some(earlier) => Err(Cause::new(
                Kind::Duplicate,
                format!("it repeats the solution at line {earlier}"),
            )),
            None => Ok(()),
        }
    }
}
