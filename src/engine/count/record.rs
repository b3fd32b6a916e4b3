//! The line of text that a shard prints. Users store these: `docs/cluster.md` gives the format.

use super::shard::Shard;
use std::fmt;

/// Names the way that jobs are cut and dealt. Raise it whenever a shard's sum would change.
/// Merging only adds, so it takes a complete set of any version up to this one.
const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq)]
pub struct Record {
    pub version: u32,
    pub size: usize,
    pub shard: Shard,
    pub sum: u128,
}

impl Record {
    pub fn new(size: usize, shard: Shard, sum: u128) -> Self {
        Self { version: VERSION, size, shard, sum }
    }

    /// Reads a line, or says what is wrong with it. Any white space may separate the fields.
    pub fn parse(line: &str) -> Result<Self, &'static str> {
        let words: Vec<&str> = line.split_whitespace().take(7).collect();
        if words.first() != Some(&"queens-shard") {
            return Err("not a shard record");
        }
        let field = |place: usize, prefix: &str| words.get(place)?.strip_prefix(prefix);
        let fields = || {
            Some(Self {
                version: field(1, "v")?.parse().ok()?,
                size: field(2, "n=")?.parse().ok()?,
                shard: Shard::parse(field(3, "shard=")?)?,
                sum: field(4, "sum=")?.parse().ok()?,
            })
        };
        // Writing it again checks the checksum and the spelling at once.
        match fields().filter(|record| record.to_string() == words.join(" ")) {
            Some(record) if (1..=VERSION).contains(&record.version) => Ok(record),
            Some(_) => Err("a record of a version that this queens does not know"),
            None => Err("a damaged or cut-short record"),
        }
    }

    /// What all the records of one count have in common.
    pub fn set(&self) -> String {
        format!("N={}, K={}, version {}", self.size, self.shard.parts, self.version)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { version, size, shard, sum } = self;
        let body = format!("queens-shard v{version} n={size} shard={shard} sum={sum}");
        write!(f, "{body} crc={:08x}", crc32fast::hash(body.as_bytes()))
    }
}
