//! The command line, with a module for each subcommand.

mod book;
mod explain;
mod family;
mod list;
mod marbles;
mod moves;
mod page;
mod play;
mod plot;
mod query;
mod review;
mod shell;
mod solve;
mod stats;
mod strategy;
mod sum;
mod table;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::query::Query;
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
    Explain(explain::Args),
    Strategy(strategy::Args),
    Page(page::Args),
    Moves(moves::Args),
    Table(table::Args),
    List(list::Args),
    Family(family::Args),
    Sum(sum::Args),
    Stats(stats::Args),
    Plot(plot::Args),
    #[command(subcommand)]
    Book(book::Command),
    Marbles(marbles::Args),
    Completions(shell::Completions),
    Man(shell::Manual),
}

impl Cli {
    pub(crate) fn run(self) -> Result<()> {
        let Some(command) = self.command else {
            return output::print_text(&GUIDE);
        };
        match command {
            Command::Play(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Strategy(args) => args.run(),
            Command::Page(args) => args.run(),
            Command::Moves(args) => args.run(),
            Command::Table(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Family(args) => args.run(),
            Command::Sum(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Plot(args) => args.run(),
            Command::Book(command) => command.run(),
            Command::Marbles(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_guides_commands_parse() {
        let lines: Vec<_> = GUIDE.lines().filter(|line| line.starts_with("  pegnim")).collect();
        assert!(!lines.is_empty());
        for line in lines {
            let (command, _) = line.trim().split_once("  ").unwrap();
            let parsed = Cli::try_parse_from(shlex::split(command).unwrap());
            parsed.unwrap_or_else(|error| panic!("{command}: {error}"));
        }
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        let mut waiting = vec![Cli::command()];
        while let Some(command) = waiting.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> =
                help.lines().filter(|line| line.starts_with("  pegnim")).collect();
            assert!(!examples.is_empty(), "{} has no example", command.get_name());
            for example in examples {
                let words =
                    shlex::split(example).unwrap().into_iter().take_while(|word| word != ">");
                Cli::try_parse_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
            }
            waiting.extend(command.get_subcommands().cloned());
        }
    }
}
