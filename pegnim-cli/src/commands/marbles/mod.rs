//! `pegnim marbles`

mod play;
mod rule;
mod solve;
mod table;
mod trace;

use anyhow::Result;
use marbles::{Parity, Rules, Solution, TakeSet};

/// The marble game: take 1 or 2 from a pile of 11, and an odd count wins
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles solve 13
  pegnim marbles rule --take 1-4")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
    /// The takes allowed, like 1-4 or 1,3,4
    #[arg(long, global = true, help_heading = "Rules")]
    #[arg(value_name = "TAKES", default_value = "1-2", allow_hyphen_values = true)]
    take: TakeSet,
    /// The count that wins: odd or even
    #[arg(long, global = true, help_heading = "Rules")]
    #[arg(value_name = "PARITY", default_value = "odd")]
    wins: Parity,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Rule(rule::Args),
    Table(table::Args),
    Trace(trace::Args),
    Play(play::Args),
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let solution = Solution::new(Rules { takes: self.take, wins: self.wins })?;
        match self.command {
            Command::Solve(args) => args.run(&solution),
            Command::Rule(args) => args.run(&solution),
            Command::Table(args) => args.run(&solution),
            Command::Trace(args) => args.run(&solution),
            Command::Play(args) => args.run(solution),
        }
    }
}

#[derive(Debug, clap::Args)]
struct Pile {
    /// Marbles in the pile
    #[arg(default_value_t = 11, value_parser = amount, allow_negative_numbers = true)]
    total: u64,
}

/// A number of marbles, which may have its thousands marked off.
fn amount(text: &str) -> Result<u64, String> {
    let groups: Vec<_> = text.trim().split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    (groups.concat().parse().ok().filter(|_| is_grouped))
        .ok_or_else(|| format!("use a whole number of marbles, from 0 to {}", u64::MAX))
}

/// Says why a table or a trace has nothing in it.
fn note_no_wins(total: u64) {
    crate::output::note(format_args!(
        "no take wins in the game of {total}, so there is nothing to list; \
         `pegnim marbles solve {total}` says how it ends"
    ));
}
