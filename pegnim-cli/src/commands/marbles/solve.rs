//! `pegnim marbles solve`

use anyhow::Result;
use marbles::{Outcome, Position, Solution};
use serde::Serialize;

use super::amount;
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
    pub(crate) fn run(&self, solution: &Solution) -> Result<()> {
        let position = Position::new(self.left, self.mine.unwrap_or(0), self.theirs.unwrap_or(0))?;
        let (outcome, reason) = (solution.outcome(position), solution.why_lost(position));
        let takes: Vec<_> = solution.best_takes(position).collect();
        let (pile, rules) = (count(self.left, "marble", "marbles"), solution.rules());
        let subject = match self.mine.zip(self.theirs) {
            Some((mine, theirs)) => {
                format!(
                    "{pile} left, holding {mine} against {theirs}; {rules}.\nThe player to move"
                )
            }
            None => format!("{pile}; {rules}.\nThe first player"),
        };
        let result = match outcome {
            Outcome::Win => "wins",
            Outcome::Draw => "draws",
            Outcome::Loss => "loses",
        };
        let words: Vec<_> = takes.iter().map(u64::to_string).collect();
        let how = match rules.result(position) {
            Some(_) => ": no take is possible".into(),
            None if takes.is_empty() => ", whatever they take".into(),
            None => format!(" by taking {}", words.join(" or ")),
        };
        let why = reason.as_ref().map(|reason| format!("Why: {reason}.\n")).unwrap_or_default();
        let text = format!("{subject} {result}{how}.\n{why}");
        self.output.format.print(&Answer { position, outcome, takes, reason }, text)
    }
}
