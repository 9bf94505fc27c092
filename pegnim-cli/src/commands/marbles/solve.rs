//! `pegnim marbles solve`

use anyhow::Result;
use marbles::{Outcome, Position};
use serde::Serialize;

use super::{RuleArgs, amount};
use crate::output::{Formatted, count};

/// Say who wins, and with which takes
#[derive(Debug, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  pegnim marbles solve 13
  pegnim marbles solve 6 2 3
  pegnim marbles solve 27 --take 1-4 --wins even"
)]
pub(crate) struct Args {
    /// Marbles in the pile
    #[arg(default_value_t = 11, value_parser = amount)]
    left: u64,
    /// Marbles held by the player to move
    #[arg(requires = "theirs", value_parser = amount)]
    mine: Option<u64>,
    /// Marbles held by the other player
    #[arg(value_parser = amount)]
    theirs: Option<u64>,
    #[command(flatten)]
    output: Formatted,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    position: Position,
    outcome: Outcome,
    takes: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let position = Position::new(self.left, self.mine.unwrap_or(0), self.theirs.unwrap_or(0))?;
        let solution = self.rules.solve()?;
        let takes = solution.best_takes(position).collect();
        let (outcome, reason) = (solution.outcome(position), solution.why_lost(position));
        let answer = Answer { position, outcome, takes, reason };
        self.output.format.print(&answer, |out| {
            let (pile, rules) = (count(self.left, "marble", "marbles"), solution.rules());
            let player = if let (Some(mine), Some(theirs)) = (self.mine, self.theirs) {
                writeln!(out, "{pile} left, holding {mine} against {theirs}; {rules}.")?;
                "The player to move"
            } else {
                writeln!(out, "{pile}; {rules}.")?;
                "The first player"
            };
            let takes: Vec<_> = answer.takes.iter().map(u64::to_string).collect();
            let result = match answer.outcome {
                Outcome::Win => "wins",
                Outcome::Draw => "draws",
                Outcome::Loss => "loses",
            };
            let how = match rules.result(position) {
                Some(_) => ": no take is possible".into(),
                None if takes.is_empty() => ", whatever they take".into(),
                None => format!(" by taking {}", takes.join(" or ")),
            };
            writeln!(out, "{player} {result}{how}.")?;
            Ok(answer.reason.iter().try_for_each(|reason| writeln!(out, "Why: {reason}."))?)
        })
    }
}
