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
#[allow(dead_code)]
mod terminal;

use std::{io, process::ExitCode};

use clap::{Parser, error::ErrorKind};

use crate::commands::Cli;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = Cli::try_parse().map_err(misuse).and_then(Cli::run);
    outcome.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

/// Puts a complaint about the arguments on one line. A request for help is met, and ends the run.
fn misuse(error: clap::Error) -> anyhow::Error {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let is_cause = |part: &&str| {
        !["Usage:", "For more", "  tip: to pass"].iter().any(|aside| part.starts_with(aside))
    };
    let one_line = |part: &str| part.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> =
        text.trim_start_matches("error: ").split("\n\n").filter(is_cause).map(one_line).collect();
    parts.extend((error.kind() != ErrorKind::ValueValidation).then(|| "see --help".into()));
    anyhow::Error::msg(parts.join("; "))
}

/// An error is the input's fault unless the system caused it: it comes from an `io::Error`, or
/// memory ran out midway.
fn report(error: &anyhow::Error) -> ExitCode {
    let system = error.chain().find_map(|cause| cause.downcast_ref::<io::Error>());
    if system.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::error(failure::message(error));
    let is_full = matches!(error.downcast_ref(), Some(pegnim_solver::Error::SearchFull { .. }));
    if system.is_some() || is_full { ExitCode::FAILURE } else { BAD_INPUT.into() }
}
