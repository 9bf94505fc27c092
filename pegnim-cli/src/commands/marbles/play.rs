//! `pegnim marbles play`

use anyhow::{Result, ensure};
use marbles::Position;

use super::{Pile, RuleArgs};
use crate::play::{Marbles, Seats, Session, plain};

/// With nobody to wait for, a larger pile would fill the memory with moves to undo.
const MOST_WATCHED: u64 = 100_000;

/// Play against a perfect opponent or a friend, with hints
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles play
  pegnim marbles play 13 --seat second
  pegnim marbles play 27 --take 1-4 --wins even --seat both")]
pub(crate) struct Args {
    #[command(flatten)]
    pile: Pile,
    /// The side you play
    #[arg(long, value_enum, default_value_t = Seats::First, ignore_case = true)]
    seat: Seats,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        ensure!(
            self.seat != Seats::None || self.pile.total <= MOST_WATCHED,
            "the computer plays itself with at most {MOST_WATCHED} marbles; \
             `pegnim marbles solve` says who wins a larger game"
        );
        let (game, start) = (Marbles(self.rules.solve()?), Position::start(self.pile.total));
        plain::run(&mut Session::new(game, self.seat, start, &[])?)
    }
}
