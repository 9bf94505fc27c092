//! `pegnim moves`

use anyhow::Result;
use pegnim_solver::Census;

use crate::{
    game::GameArgs,
    output::{Formatted, TableFormat},
};

/// Count the moves, by kind
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim moves
  pegnim moves --hanoi --moves \"2 blue on 3\"")]
pub(crate) struct Args {
    #[command(flatten)]
    output: Formatted<TableFormat>,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let (game, rules) = (self.game.game()?, self.game.rules()?);
        let census = match game.board() {
            Some(board) => Census::for_board(board, &rules),
            None => Census::new(&game.position, &rules),
        };
        let grid = census.grid();
        self.output.format.print(&census, &census, grid.records(), grid.markdown())
    }
}
