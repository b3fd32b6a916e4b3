//! The judges' problems: what each one declares, and the registry.

mod generate;

use crate::input::tokens::Tokens;
use crate::input::{Text, quote};
use anyhow::Result;
use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;
use std::path::Path;

macro_rules! registry {
    ($($module:ident,)*) => {
        $(mod $module;)*
        pub const ALL: &[Problem] = &[$($module::PROBLEM),*];
    };
}

registry! {
    openjudge_2698,
    openjudge_2754,
    hdu_2553,
    boj_9663,
    luogu_p1219,
    luogu_p1562,
    cses_1624,
    uva_11195,
    acwing_843,
    poj_3239,
    uva_750,
    uva_167,
    uva_11085,
    aizu_alds1_13_a,
    kattis_8queens,
}

/// The problem of the commands on which none is named.
pub const DEFAULT: &Problem = &openjudge_2698::PROBLEM;

pub struct Problem {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub grading: Grading,
    /// Reads and checks the input. The work waits in the [`Answer`].
    read: fn(&mut Tokens) -> Result<Answer>,
    /// The sample input; empty if the problem takes none.
    pub sample: &'static str,
    /// More inputs, by name: the edges and the largest. They are the same bytes every time.
    pub cases: fn() -> Vec<(&'static str, String)>,
}

/// Which outputs the judge accepts, and so what `check` can say about one.
#[derive(Clone, Copy, PartialEq)]
pub enum Grading {
    /// The one answer.
    Fixed,
    /// The one answer, which has a line for each case of the input.
    LinePerCase,
    /// The one answer, which is the 92 numbered matrices.
    NumberedBoards,
    /// The answer's boards, in any order.
    AnyOrder,
    /// For each case, a line with any solution of the right size.
    AnySolution,
}

/// The work that an accepted input asks for.
pub struct Answer(Box<Work>);

type Work = dyn FnOnce(&mut Vec<u8>) -> Result<()>;

impl Answer {
    fn later(work: impl FnOnce(&mut Vec<u8>) -> Result<()> + 'static) -> Result<Self> {
        Ok(Self(Box::new(work)))
    }

    pub fn compute(self) -> Result<String> {
        let mut out = Vec::new();
        self.0(&mut out)?;
        Ok(String::from_utf8(out)?)
    }
}

impl Problem {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.id].into_iter().chain(self.aliases.iter().copied())
    }

    /// The problem with this id, alias or number, in any letter case and with or without hyphens.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let wanted = name.to_lowercase().replace(['-', '_', ' '], "");
        let mut nearest = (0.0, "");
        for problem in ALL {
            for name in problem.names() {
                for spelling in spellings(name) {
                    if spelling == wanted {
                        return Ok(problem);
                    }
                    let likeness = strsim::normalized_damerau_levenshtein(&spelling, &wanted);
                    if likeness > nearest.0 {
                        nearest = (likeness, name);
                    }
                }
            }
        }
        match nearest {
            (0.5.., name) => Err(format!("no such problem; did you mean {}?", quote(name))),
            _ => Err("no such problem; `queens problems` lists them".into()),
        }
    }

    pub fn takes_input(&self) -> bool {
        !self.sample.is_empty()
    }

    /// The text of an input. A problem that takes none does not wait for standard input.
    pub fn input(&self, path: Option<&Path>) -> Result<Text> {
        match path.is_some() || self.takes_input() {
            true => Text::read(path),
            false => Ok(Text::default()),
        }
    }

    /// Reads the whole input.
    pub fn read(&self, input: &mut Tokens) -> Result<Answer> {
        let answer = (self.read)(input)?;
        input.end()?;
        Ok(answer)
    }
}

/// `luogu-p1219` may be typed as `luogup1219`, `p1219` or `1219`.
fn spellings(name: &str) -> [String; 3] {
    let without_judge = name.split_once('-').map_or(name, |(_, rest)| rest);
    [name, without_judge, without_judge.trim_start_matches('p')].map(|part| part.replace('-', ""))
}

/// The answers so far, so that a query which repeats is worked out once.
struct Memo<K, V>(HashMap<K, V>);

impl<K: Hash + Eq, V> Memo<K, V> {
    fn new() -> Self {
        Self(HashMap::new())
    }

    fn get(&mut self, query: K, work: impl FnOnce(&K) -> Result<V>) -> Result<&V> {
        Ok(match self.0.entry(query) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let value = work(new.key())?;
                new.insert(value)
            }
        })
    }
}
