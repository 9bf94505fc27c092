//! The command line, with a module for each subcommand.

mod marbles;
mod play;
mod review;
mod solve;
mod stats;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::output;

const GUIDE: &str = include_str!("guide.txt");

/// Solve, learn and play Peg Nim and the marble game
#[derive(Debug, Parser)]
#[command(name = "pegnim", version, max_term_width = 100)]
#[command(after_help = "Example:\n  pegnim solve\n\nRun `pegnim` alone for a short guide.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Args),
    Review(review::Args),
    Solve(solve::Args),
    Stats(stats::Args),
    #[command(subcommand)]
    Marbles(marbles::Command),
}

impl Cli {
    pub(crate) fn run(self) -> Result<()> {
        match self.command {
            None => output::print(|out| Ok(write!(out, "{GUIDE}")?)),
            Some(Command::Play(args)) => args.run(),
            Some(Command::Review(args)) => args.run(),
            Some(Command::Solve(args)) => args.run(),
            Some(Command::Stats(args)) => args.run(),
            Some(Command::Marbles(command)) => command.run(),
        }
    }
}
