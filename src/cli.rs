//! The commands and the top-level help. Each command's flags stand beside its code.

use crate::commands::{boards, source};
use crate::output::{Destination, Status};
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  queens                            the 92 boards, as the judge wants them
  queens --mode dfs | diff - a.txt  search for them, and compare with a file
  queens source -o main.c           a program to submit

Exit status: 0 success, 1 a rejected answer or no solution, 2 trouble.";

/// The eight-queens and N-queens problems of online judges.
///
/// With no command, prints the 92 boards of OpenJudge (Bailian) 2698, byte for byte.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    boards: boards::Args,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print a self-contained program to submit to OpenJudge 2698
    Source(source::Args),
    /// Print a completion script for a shell
    Completions {
        shell: Shell,
        #[command(flatten)]
        destination: Destination,
    },
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        let Some(command) = self.command else {
            return self.boards.run();
        };
        match command {
            Command::Source(args) => args.run(),
            Command::Completions { shell, destination } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "queens", &mut script);
                destination.write_bytes(&script)
            }
        }
    }
}
