//! `queens trace`: the recursive search, step by step.

use crate::board::search::{self, Directions, Step};
use crate::board::{Board, MAX_SIZE, Row};
use crate::cli::files::Destination;
use crate::cli::output::{Status, note};
use crate::render::trace::{self, Totals};
use crate::render::tree::{MOST_NODES, Tree};
use crate::text::tokens::Number;
use anyhow::{Result, bail};
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum Format {
    /// An indented line for each step
    #[default]
    Text,
    /// The search tree, with up to 200 placements
    Svg,
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The side of the board, 1 to 32
    #[arg(value_name = "N", value_parser = |n: &str| Number("N", 1..=MAX_SIZE).parse(n))]
    size: usize,
    /// How the search is shown
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = |k: &str| Number("K", 1..=usize::MAX).parse(k))]
    limit: Option<usize>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let extension = self.destination.file().and_then(Path::extension);
        let is_picture = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        if is_picture && matches!(self.format, Format::Text) {
            note("this writes text; for a picture, add --format svg");
        }
        match self.format {
            Format::Text => self.destination.write(|out| {
                let totals =
                    self.search(|step, rows, totals| Ok(trace::line(out, step, rows, totals)?))?;
                Ok(writeln!(out, "total: {totals}")?)
            }),
            Format::Svg => {
                let mut tree = Tree::new(self.size);
                let totals = self.search(|step, rows, totals| {
                    tree.add(step, rows);
                    if totals.placements > MOST_NODES as u64 { self.refuse(totals) } else { Ok(()) }
                })?;
                self.destination.write(|out| Ok(tree.draw(out, &totals)?))
            }
        }
    }

    /// Shows each step to `watch`, until it fails or the limit is reached.
    fn search(&self, mut watch: impl FnMut(Step, &[Row], &Totals) -> Result<()>) -> Result<Totals> {
        let mut totals = Totals::default();
        let stopped = search::walk(&Board::empty(self.size), Directions::ALL, |step, rows| {
            totals.add(step);
            let watched = watch(step, rows, &totals);
            let has_enough = self.limit.is_some_and(|limit| totals.solutions == limit as u64);
            if watched.is_err() || has_enough { Break(watched) } else { Continue(()) }
        });
        stopped.break_value().transpose()?;
        Ok(totals)
    }

    /// `totals` are those of the first placement that does not fit.
    fn refuse(&self, totals: &Totals) -> Result<()> {
        let fitting = match totals.solutions {
            0 => "all of N=6 fits, and so does N=8 with --limit 1".into(),
            solutions => {
                format!("N={} fits with --limit {solutions}, and all of N=6 does", self.size)
            }
        };
        bail!("a picture holds at most {MOST_NODES} placements: {fitting}")
    }
}
