//! The commands and the top-level help. Each command's flags stand beside its code.

mod commands;
mod files;
pub mod output;
mod progress;
mod sink;

use crate::cli::commands::{
    boards, cases, check, count, fix, list, merge, one, problems, solve, source, test, trace,
    verify,
};
use crate::cli::files::Destination;
use crate::cli::output::Status;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  queens                            the 92 boards, as the judge wants them
  queens --mode dfs | diff - a.txt  search for them, and compare with a file
  queens test hdu-2553 main.cpp     the verdict on your program, and the cause
  queens source -o answer.c         a program to submit
  ./a.out | queens check            why your own output is wrong
  queens solve uva-750 input.txt    the answer to another judge's problem
  queens trace 4                    watch the search place and lift its queens
  queens list 6 --format board      draw every solution for six queens
  queens list 8 --place 1,1         those with a queen in the top left corner
  queens one 1000000                one solution of a huge board
  queens one --board puzzle.txt     finish a board, or prove that it cannot be done
  ./a.out | queens verify           whether these are solutions
  queens count 18                   how many solutions there are

Exit status: 0 success, 1 a rejected answer or no solution, 2 trouble.";

/// The eight-queens and N-queens problems of online judges.
///
/// With no command, prints the 92 boards of OpenJudge (Bailian) 2698, byte for byte.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    boards: boards::Args,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Build and run your program on a problem's cases, and say why it fails
    #[command(
        after_help = "This is no sandbox: the program runs with your rights.\nPut -- before a file whose name starts with a dash."
    )]
    Test(test::Args),
    /// Search for one small change after which your program passes
    Fix(fix::Args),
    /// Print a self-contained program to submit to a judge
    Source(source::Args),
    /// Judge your program's output, and say what is wrong with it
    Check(check::Args),
    /// List the judges' problems that test, source, solve, check and cases know
    Problems(problems::Args),
    /// Print a judge's exact output for an input
    Solve(solve::Args),
    /// Write test cases for a problem into a folder
    Cases(cases::Args),
    /// List or draw the solutions for N queens, in the judge's order
    List(list::Args),
    /// Show the backtracking search at work, step by step
    Trace(trace::Args),
    /// Construct one solution, or finish a partly filled board
    One(one::Args),
    /// Check solutions that any program found
    Verify(verify::Args),
    /// Count the solutions for N queens
    Count(count::Args),
    /// Add up the records that `count --shard` printed
    Merge(merge::Args),
    /// Print a completion script for a shell
    Completions {
        shell: Shell,
        #[command(flatten)]
        destination: Destination,
    },
}

/// Parses the command line, and runs the command.
#[inline(never)]
pub fn run() -> Result<Status> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => output::printed(help.print()),
    }
}

impl Cli {
    fn run(self) -> Result<Status> {
        let Some(command) = self.command else {
            return self.boards.run();
        };
        match command {
            Command::Test(args) => args.run(),
            Command::Fix(args) => args.run(),
            Command::Source(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Problems(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Cases(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::One(args) => args.run(),
            Command::Verify(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::Merge(args) => args.run(),
            Command::Completions { shell, destination } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "queens", &mut script);
                destination.write_bytes(&script)
            }
        }
    }
}
