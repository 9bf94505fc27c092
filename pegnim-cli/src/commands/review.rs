//! `pegnim review`

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use pegnim_core::{Placement, Player, Position, SavedGame};
use pegnim_solver::{Choice, Grid, Review, Verdict};
use serde::Serialize;

use crate::{
    engine::Engine,
    game::SetupArgs,
    output::{self, Formatted, count},
    play,
};

/// Go through a saved or typed game, and find the moves that threw the win away
///
/// A typed file can name its game in lines like `pegs 4` and `hanoi`, or leave that to the options.
/// It may have a title, move numbers, names and remarks, or be saved from a spreadsheet.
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
    setup: SetupArgs,
    #[command(flatten)]
    engine: Engine,
}

/// The JSON of `review`.
#[derive(Serialize)]
struct Report {
    start: Prospect,
    moves: Vec<Turn>,
    end: Prospect,
    finished: bool,
}

/// A position, and its value for the player to move.
#[derive(Serialize)]
struct Prospect {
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
    /// The player's, if the sheet gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    made: Judged,
    /// Who wins after the move, if both play perfectly.
    winner: Player,
    mistake: bool,
    better: Option<Judged>,
    /// The number in `strategy --rules` of a rule that a winning move would have fitted.
    rule: Option<usize>,
    #[serde(skip)]
    lesson: Option<String>,
}

/// A move, what it leaves, and its value for the player who makes it.
#[derive(Serialize)]
struct Judged {
    notation: String,
    #[serde(flatten)]
    leaves: Position,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let game = self.setup.load(&self.file)?;
        let mut solver = self.engine.solver(game.rules().clone())?;
        play::prepare(&mut solver, game.start())?;
        let report = Report::new(&game, Review::new(&mut solver, &game)?);
        self.output.format.print(&report, |out| report.write(out, &game))
    }
}

impl Report {
    fn new(game: &SavedGame, review: Review) -> Self {
        let winners = review.winners;
        let prospect = |moves: usize, position, verdict| Prospect {
            player: game.turn_after(moves),
            position,
            verdict,
            winner: winners[moves],
        };
        let judged = |Choice { play, leaves, verdict, .. }: Choice<Placement>| Judged {
            notation: game.toy().show(&play),
            leaves,
            verdict,
        };
        let moves = review.moves.into_iter().enumerate().map(|(before, each)| Turn {
            number: before + 1,
            player: game.turn_after(before),
            name: game.name(game.turn_after(before)).map(Into::into),
            winner: winners[before + 1],
            lesson: each.lesson(game.toy()),
            rule: each.missed.filter(|fit| !fit.is_for_second).map(|fit| fit.number),
            made: judged(each.made),
            mistake: each.better.is_some(),
            better: each.better.map(judged),
        });
        Self {
            start: prospect(0, game.start().position(), review.start),
            moves: moves.collect(),
            finished: review.end.choices.is_empty(),
            end: prospect(game.moves().len(), review.end.position, review.end.verdict),
        }
    }

    fn write(&self, out: &mut dyn Write, game: &SavedGame) -> Result<()> {
        let name = |player| game.name(player).map(output::printable);
        let word = |player: Player| name(player).unwrap_or_else(|| player.to_string());
        let subject = |the: &str, player| name(player).unwrap_or(format!("{the} {player} player"));
        let prospect = |Prospect { verdict, winner, .. }: &Prospect| {
            let soon = verdict.plies.map(|plies| format!(" in {}", count(plies.0, "ply", "plies")));
            format!("{} can win{}", subject("the", *winner), soon.unwrap_or_default())
        };
        writeln!(out, "Peg Nim from {}: {}.", self.start.position, game.toy().show(game.rules()))?;
        for rule in game.rules().iter() {
            writeln!(out, "{}", rule.sentence(game.toy()))?;
        }
        if game.start().is_begun() {
            let first = subject("the", Player::First);
            writeln!(out, "\n{}\n\nOn this board, {first} is to move.", game.start())?;
        }
        writeln!(out, "At the start, {}.", prospect(&self.start))?;
        if self.moves.is_empty() {
            return Ok(writeln!(out, "No move has been made.")?);
        }
        let row = |turn: &Turn| {
            let plies = turn.made.verdict.plies.map(|plies| plies.0 - 1).filter(|&left| left > 0);
            let soon = plies.map(|left| format!(" in {left}")).unwrap_or_default();
            [
                turn.number.to_string(),
                word(turn.player),
                turn.made.notation.clone(),
                format!("{}{soon}", word(turn.winner)),
                if turn.mistake { "mistake" } else { "" }.into(),
            ]
        };
        let headings = ["No.", "Player", "Move", "Then winning", "Note"];
        writeln!(out, "\n{}", Grid::new(headings, self.moves.iter().map(row)))?;
        for Turn { number, better, lesson, .. } in &self.moves {
            if let Some(Judged { notation, verdict, .. }) = better {
                writeln!(out, "Move {number} threw the win away. Better: {notation} ({verdict}).")?;
                lesson.iter().try_for_each(|lesson| writeln!(out, "{lesson}"))?;
            }
        }
        if !self.moves.iter().any(|turn| turn.mistake) {
            writeln!(out, "No move threw a win away.")?;
        }
        let [first, second] = Player::BOTH.map(|player| subject("The", player));
        if let Some(standing) = game.board().standing(game.rules(), [&first, &second]) {
            writeln!(out, "{standing}")?;
        }
        Ok(if self.finished {
            writeln!(out, "{} won.", subject("The", self.end.winner))
        } else {
            writeln!(out, "The game is not over: {}.", prospect(&self.end))
        }?)
    }
}
