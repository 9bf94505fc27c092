//! `pegnim marbles play`

use anyhow::{Result, ensure};
use marbles::{Outcome, Position, Skill, Solution};
use pegnim_core::Seat;

use super::Pile;
use crate::play::{Marbles, Session, options, plain};

/// With nobody to wait for, a larger pile would fill the memory with moves to undo.
const MOST_WATCHED: u64 = 100_000;

/// Play against the computer or a friend, with hints
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles play
  pegnim marbles play 13 --seat second --level gentle
  pegnim marbles play 27 --take 1-4 --wins even --seat both")]
pub(crate) struct Args {
    #[command(flatten)]
    pile: Pile,
    /// The side you play
    #[arg(long, default_value = "first", value_parser = options::seat(), ignore_case = true)]
    seat: Seat,
    /// How well the computer plays
    #[arg(long, default_value = "perfect", ignore_case = true)]
    #[arg(value_parser = options::level(Skill::ALL))]
    level: Skill,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Args {
    pub(crate) fn run(&self, solution: Solution) -> Result<()> {
        ensure!(
            self.seat != Seat::None || self.pile.total <= MOST_WATCHED,
            "the computer plays itself with at most {MOST_WATCHED} marbles; \
             `pegnim marbles solve` says who wins a larger game"
        );
        let start = Position::start(self.pile.total);
        let warning = self.warning(&solution, start);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let game = Marbles::new(solution, self.level, seed);
        plain::run(&mut Session::new(game, self.seat, start, &[])?, warning)
    }

    /// What to tell someone who sits down to a lost seat.
    fn warning(&self, solution: &Solution, start: Position) -> Option<String> {
        let other = match (self.seat, solution.outcome(start)) {
            (Seat::First, Outcome::Loss) => Seat::Second,
            (Seat::Second, Outcome::Win) => Seat::First,
            _ => return None,
        };
        let hope = match self.level {
            Skill::Perfect => format!("To have a chance, use --seat {other} or --level gentle."),
            _ => "Watch for a slip by the computer.".into(),
        };
        Some(format!("With perfect play, your seat loses.\n{hope}"))
    }
}
