//! The `pegnim` command: arguments, output and play. The games' logic is in the libraries.

mod advice;
mod answer;
mod chart;
mod commands;
mod engine;
mod failure;
mod game;
mod guard;
mod input;
mod meter;
mod output;
mod play;
mod range;
mod terminal;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use clap::{Parser, error::ErrorKind};

use crate::commands::Cli;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    let status = failure::status(&error);
    if status > 0 {
        output::error(failure::message(&error));
    }
    status.into()
}

fn run() -> Result<()> {
    engine::start()?;
    // Once this is caught, a write past `ulimit -f` fails like any other, with a message.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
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
fn misuse(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let is_cause = |part: &&str| {
        !["Usage:", "For more", "  tip: to pass"].iter().any(|aside| part.starts_with(aside))
    };
    let one_line = |part: &str| part.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> =
        text.trim_start_matches("error: ").split("\n\n").filter(is_cause).map(one_line).collect();
    parts.extend((error.kind() != ErrorKind::ValueValidation).then(|| "see --help".into()));
    anyhow!("{}", parts.join("; "))
}
