//! The records of one count, gathered until they are complete.

use super::record::Record;
use crate::text::wording::ranges;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

/// The records by shard number, each with the place where it was read.
#[derive(Default)]
pub struct ShardSet(BTreeMap<usize, (Record, String)>);

impl ShardSet {
    /// Refuses a record of another count, or one that disagrees with an earlier copy.
    pub fn add(&mut self, record: Record, place: &str) -> Result<()> {
        let shard = record.shard;
        if let Some((other, there)) = self.0.values().next() {
            let (ours, theirs) = (record.set(), other.set());
            ensure!(ours == theirs, "shard {shard} is of {ours}, but {there} is of {theirs}");
        }
        let (first, there) = self.0.entry(shard.number).or_insert_with(|| (record, place.into()));
        let (ours, theirs) = (record.sum, first.sum);
        ensure!(
            ours == theirs,
            "shard {shard} has the sum {ours}, which disagrees with {theirs} at {there}"
        );
        Ok(())
    }

    pub fn total(&self) -> Result<u128> {
        let (first, _) = self.0.values().next().context("no shard records in the input")?;
        let missing: Vec<usize> =
            (1..=first.shard.parts).filter(|i| !self.0.contains_key(i)).collect();
        // Whole and without spaces, the list can be pasted into `sbatch --array=`.
        ensure!(
            missing.is_empty(),
            "missing shards of {}: {}",
            first.set(),
            ranges(&missing).join(",")
        );
        let total = self.0.values().try_fold(0, |total, (record, _)| record.sum.checked_add(total));
        total.context("the sums are too large to be those of any count")
    }
}
