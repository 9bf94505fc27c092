//! The `pegnim` command: arguments, output and play. The games' logic is in the libraries.

mod answer;
mod commands;
mod engine;
mod game;
mod input;
mod output;
mod play;

use std::{io, process::ExitCode};

use clap::Parser;

use crate::commands::Cli;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

/// An error is the input's fault unless the system caused it: it comes from an `io::Error`, or
/// memory ran out midway.
fn report(error: &anyhow::Error) -> ExitCode {
    let system = error.chain().find_map(|cause| cause.downcast_ref::<io::Error>());
    if system.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::error(format_args!("{error:#}{}", engine::remedy(error)));
    if system.is_some() { ExitCode::FAILURE } else { BAD_INPUT.into() }
}
