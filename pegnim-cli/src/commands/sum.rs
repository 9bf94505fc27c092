//! `pegnim sum`

use anyhow::Result;
use pegnim_core::Position;
use pegnim_solver::{Grid, Outcome, Sum};
use serde::Serialize;

use super::Query;
use crate::{
    engine::Resources,
    game::{GameArgs, hide_board_rules},
    output::{Format, wins_or_loses},
};

/// Say who wins positions played side by side, where a move is made in any one of them
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim sum \"(3,2) [2,2,1]\" \"(3,2) [2,2,1]\"
  pegnim sum 15.1 4.3 --normal --format json")]
#[command(mut_arg("position", |parts| parts.required(true).help(
    "The parts: each a position in quotes, like \"(3,1) [2,2]\", or a state's number, like 4.3"
)))]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("board", |arg| arg.hide(true)))]
#[command(mut_args = hide_board_rules)]
pub(super) struct Args {
    #[command(flatten)]
    query: Query<Format, GameArgs, Resources>,
}

#[derive(Serialize)]
struct Answer<'a> {
    parts: &'a [Position],
    outcome: Outcome,
    moves: Vec<Win<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u8>,
}

/// A winning move, and what it leaves of its part.
#[derive(Serialize)]
struct Win<'a> {
    part: usize,
    notation: String,
    #[serde(flatten)]
    leaves: &'a Position,
}

impl Args {
    pub(super) fn run(&self) -> Result<()> {
        let Query { output, game, solving } = &self.query;
        let rules = game.plain_rules("a part of a sum", "leave those rules out")?;
        let parts = game.parts()?;
        let Sum { outcome, grundy, winning, .. } = Sum::new(&parts, &rules, &solving.settings())?;
        let moves = winning.iter().map(|(at, play, leaves)| {
            let notation = play.to_string();
            Win { part: at + 1, notation, leaves }
        });
        let sum = Vec::from_iter(parts.iter().map(Position::to_string)).join(" + ");
        let mut text = format!("{sum}: the player to move {}.\n", wins_or_loses(outcome));
        if let Some(value) = grundy {
            text += &format!("Its Grundy value is {value}.\n");
        }
        if !winning.is_empty() {
            let rows = winning
                .iter()
                .map(|(at, play, left)| [(at + 1).to_string(), play.in_words(), left.to_string()]);
            text += &format!("\n{}", Grid::new(["Part", "Winning move", "Leaves"], rows));
        }
        output
            .format
            .print(&Answer { parts: &parts, outcome, moves: moves.collect(), grundy }, text)
    }
}
