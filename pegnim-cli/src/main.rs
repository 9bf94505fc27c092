//! The `pegnim` command: arguments, output and play. The games' logic is in the libraries.

mod answer;
mod chart;
mod commands;
mod engine;
mod failure;
mod game;
mod input;
mod meter;
mod output;
mod play;
mod terminal;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, error::ErrorKind};

use crate::{
    commands::Cli,
    failure::{Failure, Result, refusal},
};

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    run().map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(help) if !help.use_stderr() => Ok(help.print().and_then(|()| io::stdout().flush())?),
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        Err(error) => Err(misuse(&error)),
    }
}

/// Puts a complaint about the arguments on one line.
fn misuse(error: &clap::Error) -> Failure {
    let text = error.to_string();
    let is_cause = |part: &&str| {
        !["Usage:", "For more", "  tip: to pass"].iter().any(|aside| part.starts_with(aside))
    };
    let one_line = |part: &str| part.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> =
        text.trim_start_matches("error: ").split("\n\n").filter(is_cause).map(one_line).collect();
    parts.extend((error.kind() != ErrorKind::ValueValidation).then(|| "see --help".into()));
    refusal!("{}", parts.join("; "))
}

/// An error is the input's fault unless the system caused it: it comes from an `io::Error`, or
/// memory ran out midway.
fn report(error: &Failure) -> ExitCode {
    let system = error.chain().find_map(|cause| cause.downcast_ref::<io::Error>());
    if system.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::error(failure::message(error));
    let is_full = matches!(error.downcast_ref(), Some(pegnim_solver::Error::SearchFull { .. }));
    if system.is_some() || is_full { ExitCode::FAILURE } else { BAD_INPUT.into() }
}
