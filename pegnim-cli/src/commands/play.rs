//! `pegnim play`

use std::{io, path::PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegnim_solver::Skill;

use crate::{
    engine::Engine,
    game::{RuleArgs, ToyArgs},
    output,
    play::{PegNim, Player, Seats, Session, file, plain, screen},
};

/// Play Peg Nim against the computer or a friend, with hints
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim play
  pegnim play --level easy --seat second
  pegnim play --seat both --pegs 4 --save game.txt
  pegnim play --resume game.txt --save game.txt
  pegnim play --seat none --seed 1 --plain")]
pub(crate) struct Args {
    /// The side you play [default: the side to move]
    #[arg(long, value_enum, ignore_case = true)]
    seat: Option<Seats>,
    /// How well the computer plays
    #[arg(long, default_value = "perfect", value_parser = skill(), ignore_case = true)]
    level: Skill,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play line by line, as with a pipe
    #[arg(long)]
    plain: bool,
    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that holds something else
    #[arg(long, requires = "save")]
    force: bool,
    /// Go on from a saved or typed game, with its toy and rules; add --save to keep it
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Go on after these moves: "3 green on 4; red on 1, blue on 5"
    #[arg(long, conflicts_with = "resume")]
    moves: Option<String>,
    #[command(flatten)]
    toy: ToyArgs,
    #[command(flatten)]
    variant: RuleArgs,
    #[command(flatten)]
    engine: Engine,
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(["beginner", "easy", "hard", "perfect"]).map(|name| {
        match name.to_lowercase().as_str() {
            "beginner" => Skill::Beginner,
            "easy" => Skill::Easy,
            "hard" => Skill::Hard,
            _ => Skill::Perfect,
        }
    })
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let mut session = self.session()?;
        let played = if !self.plain && screen::suits(&session) {
            screen::run(&mut session)
        } else {
            plain::run(&mut session)
        };
        if let Some(error) = session.save_error() {
            let game = session.game.saved_game(session.moves())?;
            output::print(|out| Ok(write!(out, "\n{game}")?))?;
            let advice = "the game is printed above; copy it to a file to keep it";
            return Err(io::Error::other(format!("{error:#}; {advice}")).into());
        }
        if let Some(path) = self.save.as_deref().filter(|_| played.is_ok()) {
            let name = path.display();
            output::note(format_args!(
                "saved; go on with `pegnim play --resume {name} --save {name}`, \
                 or look back with `pegnim review {name}`"
            ));
        }
        played
    }

    fn session(&self) -> Result<Session<PegNim>> {
        let asked = self.toy.game(self.variant.rules(), self.moves.as_deref())?;
        let game = match &self.resume {
            Some(path) => file::load(path, &asked)?,
            None => asked,
        };
        let claim = |path| file::claim(path, self.resume.as_deref(), self.force);
        let save_to = self.save.as_deref().map(claim).transpose()?;
        let solver = self.engine.solver(game.rules().clone())?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let seats = self.seat.unwrap_or_else(|| {
            // A finished game does not say which side was whose, so neither is called "you".
            let is_over = game.board().placements(game.rules()).is_empty();
            if is_over { Seats::Both } else { Player::after(game.moves().len()).into() }
        });
        let toy = PegNim::new(game.start().clone(), solver, self.level, seed)?;
        toy.saving_to(save_to).session(seats, game.moves())
    }
}
