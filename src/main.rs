//! Parses the command line, runs the command, and turns its outcome into an exit status.

mod board;
mod cause;
mod check;
mod cli;
mod commands;
mod costs;
mod count;
mod eight;
mod estimate;
mod finish;
mod input;
#[cfg(test)]
mod levels;
mod listing;
mod output;
mod problem;
mod problems;
mod progress;
mod puzzle;
mod render;
mod search;
mod solution;
mod submission;
mod table;
mod tester;
mod verify;

use clap::Parser;
use cli::Cli;
use commands::boards;
use output::Status;
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    // The main job has no arguments, and building the parser would be much of its time.
    let outcome =
        if env::args_os().len() <= 1 { boards::Args::default().run() } else { parse_and_run() };
    let status = outcome.unwrap_or_else(|error| {
        output::note(format_args!("{error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn parse_and_run() -> anyhow::Result<Status> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => output::written(help.print(), "standard output"),
    }
}
