//! `pegnim review`

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use pegnim_core::{Placement, Position};
use pegnim_solver::{Choice, Grid, Review, Verdict};
use serde::Serialize;

use crate::{
    engine::Engine,
    game::{RuleArgs, ToyArgs},
    output::{self, Format, Formatted, count},
    play::{self, Player, file},
};

/// Go through a saved or typed game, and find the moves that threw the win away
///
/// A typed file can name its game in lines like `pegs 4` and `hanoi`, or leave that to the options.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim review game.txt
  pegnim review game.txt --format json")]
pub(crate) struct Args {
    /// A file from `play --save`, or moves like `3 green on 4`, one a line; - is stdin
    file: PathBuf,
    #[command(flatten)]
    output: Formatted,
    #[command(flatten)]
    toy: ToyArgs,
    #[command(flatten)]
    variant: RuleArgs,
    #[command(flatten)]
    engine: Engine,
}

/// The JSON of `review`.
#[derive(Serialize)]
struct Report {
    start: Standing,
    moves: Vec<Turn>,
    end: Standing,
    finished: bool,
}

/// A position, and its value for the player to move.
#[derive(Serialize)]
struct Standing {
    player: Player,
    #[serde(flatten)]
    position: Position,
    #[serde(flatten)]
    verdict: Verdict,
    winner: Player,
}

#[derive(Serialize)]
struct Turn {
    number: usize,
    player: Player,
    #[serde(flatten)]
    made: Valued,
    /// Who wins after the move, if both play perfectly.
    winner: Player,
    mistake: bool,
    better: Option<Valued>,
}

/// A move, what it leaves, and its value for the player who makes it.
#[derive(Serialize)]
struct Valued {
    notation: String,
    #[serde(flatten)]
    leaves: Position,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let game = file::load(&self.file, &self.toy.game(self.variant.rules(), None)?)?;
        let mut solver = self.engine.solver(game.rules().clone())?;
        play::prepare(&mut solver, game.start())?;
        let report = Report::new(game.start().position(), Review::new(&mut solver, &game)?);
        output::print(|out| match self.output.format {
            Format::Json => output::json(out, &report),
            Format::Text => {
                writeln!(out, "Peg Nim from {}: {}.", report.start.position, game.rules())?;
                report.write(out)
            }
        })
    }
}

impl Report {
    fn new(start: Position, review: Review) -> Self {
        let winner = |player: Player, verdict: Verdict| {
            if verdict.wins() { player } else { player.other() }
        };
        let standing = |player, position, verdict| Standing {
            player,
            position,
            verdict,
            winner: winner(player, verdict),
        };
        let valued = |Choice { play, leaves, verdict, .. }: Choice<Placement>| Valued {
            notation: play.to_string(),
            leaves,
            verdict,
        };
        let last = Player::after(review.moves.len());
        let moves = review.moves.into_iter().enumerate().map(|(before, each)| Turn {
            number: before + 1,
            player: Player::after(before),
            winner: winner(Player::after(before), each.made.verdict),
            made: valued(each.made),
            mistake: each.better.is_some(),
            better: each.better.map(valued),
        });
        Self {
            start: standing(Player::First, start, review.start),
            moves: moves.collect(),
            finished: review.end.choices.is_empty(),
            end: standing(last, review.end.position, review.end.verdict),
        }
    }

    fn write(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "At the start, the {}.", self.start.prospect())?;
        if self.moves.is_empty() {
            return Ok(writeln!(out, "No move has been made.")?);
        }
        let row = |turn: &Turn| {
            let plies = turn.made.verdict.plies.map(|plies| plies.0 - 1).filter(|&left| left > 0);
            let soon = plies.map(|left| format!(" in {left}")).unwrap_or_default();
            [
                turn.number.to_string(),
                turn.player.word().into(),
                turn.made.notation.clone(),
                format!("{}{soon}", turn.winner.word()),
                if turn.mistake { "mistake" } else { "" }.into(),
            ]
        };
        let headings = ["No.", "Player", "Move", "Then winning", "Note"];
        writeln!(out, "\n{}", Grid::new(headings, self.moves.iter().map(row)))?;
        for Turn { number, better, .. } in &self.moves {
            if let Some(Valued { notation, verdict, .. }) = better {
                writeln!(out, "Move {number} threw the win away. Better: {notation} ({verdict}).")?;
            }
        }
        if !self.moves.iter().any(|turn| turn.mistake) {
            writeln!(out, "No move threw a win away.")?;
        }
        Ok(if self.finished {
            writeln!(out, "The {} player won.", self.end.winner.word())
        } else {
            writeln!(out, "The game is not over: the {}.", self.end.prospect())
        }?)
    }
}

impl Standing {
    fn prospect(&self) -> String {
        let soon =
            self.verdict.plies.map(|plies| format!(" in {}", count(plies.0, "ply", "plies")));
        format!("{} player can win{}", self.winner.word(), soon.unwrap_or_default())
    }
}
