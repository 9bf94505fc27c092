//! `pegnim strategy`

use anyhow::{Result, ensure};
use pegnim_solver::Card;

use crate::{
    engine::Engine,
    game::{Game, GameArgs},
    output::{self, Formatted},
};

/// Print a card of positions to aim for, which wins every time
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim strategy
  pegnim strategy --format html > card.html
  pegnim strategy --without red")]
pub(crate) struct Args {
    #[command(flatten)]
    output: Formatted<CardFormat>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    engine: Engine,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum CardFormat {
    #[default]
    Text,
    Json,
    Html,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let (game, ending) = self.game.plain("strategy")?;
        ensure!(!game.position().is_over(), "that game is over, so there is no strategy to give");
        let mut solver = self.engine.solver(ending.into())?;
        let card = match &game {
            Game::Bare(position) => Card::new(&mut solver, position)?,
            Game::Toy { board, .. } => Card::for_board(&mut solver, board)?,
        };
        output::print(|out| match self.output.format {
            CardFormat::Text => Ok(write!(out, "{card}")?),
            CardFormat::Json => output::json(out, &card),
            CardFormat::Html => Ok(write!(out, "{}", card.html())?),
        })
    }
}
