//! `queens source`: a program that a judge can compile.

use super::boards::{self, Mode};
use crate::output::Status;
use crate::submission::{self, Language};
use anyhow::Result;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The language of the program
    #[arg(long, value_enum, default_value = "c")]
    lang: Language,
    #[command(flatten)]
    boards: boards::Args,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let end = self.boards.row_end();
        let program = match self.boards.mode {
            Mode::Table => submission::table(self.lang, end),
            Mode::Dfs => submission::dfs(self.lang, end),
        };
        self.boards.destination.write_bytes(program.as_bytes())
    }
}
