//! Parses the command line, runs the command, and turns its outcome into an exit status.

mod board;
mod cli;
mod eight;
mod engine;
mod judge;
mod render;
mod text;

use clap::Parser;
use cli::Cli;
use cli::output::{self, Status};
use eight::table;
use render::text::RowEnd;
use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    // The main job has no arguments. Building the parser, or a buffer, would be much of its time.
    let outcome = match env::args_os().len() {
        ..=1 => {
            output::written(io::stdout().write_all(table::output(RowEnd::Space)), "standard output")
        }
        _ => parse_and_run(),
    };
    let status = outcome.unwrap_or_else(|error| {
        output::note(format_args!("{error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

#[inline(never)]
fn parse_and_run() -> anyhow::Result<Status> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => output::written(help.print(), "standard output"),
    }
}
