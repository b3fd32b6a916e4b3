//! `queens merge`: the total of a complete set of shard records.

use crate::count::record::Record;
use crate::input::{Text, quote};
use crate::output::{Destination, Status, ranges};
use crate::render::text;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The most faulty lines that one message names.
const MOST_FAULTS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Files of records, in any order [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (mut shards, mut faults) = (Shards::default(), Vec::new());
        for path in &self.files {
            let text = Text::read(Some(path))?;
            // Joining files with `cat` leaves their byte-order marks at the starts of lines.
            let lines = text.content.split_inclusive(['\n', '\r']).scan(1, |number, line| {
                let numbered = (*number, line.trim_start_matches('\u{feff}').trim());
                *number += usize::from(line.ends_with('\n'));
                Some(numbered)
            });
            for (number, line) in lines.filter(|line| !line.1.is_empty()) {
                let place = format!("{}, line {number}", text.source);
                if let Err(fault) = shards.add(line, &place) {
                    ensure!(faults.len() < MOST_FAULTS, "{}\nand more", faults.join("\n"));
                    faults.push(format!("{place}: {fault}"));
                }
            }
        }
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        let total = shards.total()?;
        self.destination.write(|out| Ok(text::line(out, total)?))
    }
}

/// The records of one count by shard number, each with the place where it was read.
#[derive(Default)]
struct Shards(BTreeMap<usize, (Record, String)>);

impl Shards {
    fn add(&mut self, line: &str, place: &str) -> Result<()> {
        let record = match Record::parse(line) {
            Ok(record) => record,
            Err(fault) => bail!("{fault}: {}", quote(line)),
        };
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

    fn total(&self) -> Result<u128> {
        let (first, _) = self.0.values().next().context("no shard records in the input")?;
        let missing: Vec<usize> =
            (1..=first.shard.parts).filter(|i| !self.0.contains_key(i)).collect();
        ensure!(missing.is_empty(), "missing shards of {}: {}", first.set(), ranges(&missing, 200));
        let total = self.0.values().try_fold(0, |total, (record, _)| record.sum.checked_add(total));
        total.context("the sums are too large to be those of any count")
    }
}
