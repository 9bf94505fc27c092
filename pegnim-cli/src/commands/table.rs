//! `pegnim table`

use std::fmt;

use anyhow::Result;
use pegnim_core::Rules;
use pegnim_solver::Table;

use crate::{
    engine::Engine,
    game::{RuleArgs, ToyArgs},
    output::{Formatted, TableFormat},
};

/// List every state with a number of balls left, and why it wins or loses
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim table 4
  pegnim table 5 --format csv")]
pub(crate) struct Args {
    /// Balls left, from 1 to 15 in the standard game
    #[arg(value_parser = balls, allow_negative_numbers = true)]
    balls: u8,
    #[command(flatten)]
    output: Formatted<TableFormat>,
    #[command(flatten)]
    toy: ToyArgs,
    #[command(flatten)]
    variant: RuleArgs,
    #[command(flatten)]
    engine: Engine,
}

/// A number too large for any game is left for the game to refuse, since it knows its range.
pub(super) fn balls(text: &str) -> Result<u8, &'static str> {
    let balls = text.trim().parse::<u64>().map_err(|_| "use a whole number of balls, like 4")?;
    Ok(balls.try_into().unwrap_or(u8::MAX))
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let rules = Rules::from(self.variant.ending("`table`")?);
        let start = self.toy.game(rules.clone(), None)?.start().position();
        let table = Table::new(&mut self.engine.solver(rules)?, &start, self.balls)?;
        let (grid, patterns) = (table.grid(), table.patterns());
        let text = fmt::from_fn(|f| {
            write!(f, "{grid}")?;
            // As comments, so that the table can be fed back to `solve --file`.
            patterns.iter().try_for_each(|pattern| writeln!(f, "# {pattern}"))
        });
        self.output.format.print(text, &table, &grid)
    }
}
