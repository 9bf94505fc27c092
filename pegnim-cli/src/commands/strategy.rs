//! `pegnim strategy`

use std::fmt::Display;

use anyhow::{Result, ensure};
use pegnim_core::Player;
use pegnim_solver::{Card, Replies, RulesOfThumb, Situation};
use serde::Serialize;

use super::Query;
use crate::{game::Game, output};

/// Print a way to win: a card of positions to aim for, or a few rules of thumb
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Under colour rules or house rules it prints your move and an answer to each reply, with or without --rules.
If you win in three moves, a last rule in words makes that the whole strategy.

Examples:
  pegnim strategy --rules
  pegnim strategy --rules --seat second --format html > sheet.html
  pegnim strategy --without red
  pegnim strategy --rules --max-spread 1
  pegnim strategy --hanoi
  pegnim strategy --board \"1: red; 4: green green blue\"")]
pub(crate) struct Args {
    /// Give rules of thumb in sentences, for games of up to 6 pegs
    #[arg(long)]
    rules: bool,
    /// Whether you went first or second [default: whoever wins, or is to move]
    #[arg(long, value_enum, ignore_case = true)]
    seat: Option<Seat>,
    #[command(flatten)]
    query: Query<SheetFormat>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Seat {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum SheetFormat {
    #[default]
    Text,
    Json,
    Html,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let (game, rules) = (self.query.game.game()?, self.query.game.rules()?);
        let is_blocked = game.board().is_some_and(|board| board.winner(&rules).is_some());
        ensure!(
            !game.position.is_over() && !is_blocked,
            "that game is over, so there is no strategy to give"
        );
        let (situation, solver) = (self.situation(&game), &mut self.query.solving.solver(rules)?);
        if !solver.rules().position_decides() {
            let replies = Replies::new(solver, situation)?;
            self.print(&replies, replies.html())
        } else if self.rules {
            let rules = RulesOfThumb::new(solver, situation)?;
            self.print(&rules, rules.html())
        } else {
            let card = Card::new(solver, situation)?;
            self.print(&card, card.html())
        }
    }

    fn situation(&self, game: &Game) -> Situation {
        let (situation, to_move) = match game.board() {
            Some(board) => (Situation::from(board), game.to_move()),
            None => (Situation::from(&game.position), Some(Player::First)),
        };
        match (self.seat, to_move) {
            (Some(Seat::First), Some(Player::Second))
            | (Some(Seat::Second), Some(Player::First)) => return situation.second(),
            (Some(_), None) => output::note(
                "a board does not say who went first, so this is for the player to move",
            ),
            _ => {}
        }
        situation
    }

    fn print(&self, strategy: &(impl Display + Serialize), html: impl Display) -> Result<()> {
        output::print(|out| match self.query.output.format {
            SheetFormat::Text => Ok(write!(out, "{strategy}")?),
            SheetFormat::Json => output::json(out, strategy),
            SheetFormat::Html => Ok(write!(out, "{html}")?),
        })
    }
}
