//! `pegnim play`

use std::{io, path::PathBuf};

use anyhow::{Context, Result};
use pegnim_core::{SavedGame, Seat};
use pegnim_solver::Skill;

use crate::{
    advice,
    engine::Engine,
    failure,
    game::SetupArgs,
    output,
    play::{PegNim, Session, file::SaveFile, options, plain, screen},
};

/// Play Peg Nim against the computer or a friend, with hints
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim play
  pegnim play --level gentle --seat second
  pegnim play --practice
  pegnim play --seat both --pegs 4 --save game.txt
  pegnim play --resume game.txt --save game.txt
  pegnim play --seat none --seed 1 --plain")]
pub(crate) struct Args {
    /// The side you play [default: as saved, or the side to move]
    #[arg(long, value_parser = options::seat(), ignore_case = true)]
    seat: Option<Seat>,
    /// How well the computer plays [default: as saved, or perfect]
    #[arg(long, value_parser = options::level(Skill::ALL), ignore_case = true)]
    level: Option<Skill>,
    /// Practise the rules of thumb: the computer makes no mistake, and brings up every rule
    #[arg(long, conflicts_with = "level")]
    practice: bool,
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
    /// Go on from a saved or typed game, as it was; add --save to keep it
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Go on after these moves: "3 green on 4; red on 1, blue on 5"
    #[arg(long, conflicts_with = "resume")]
    moves: Option<String>,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten)]
    engine: Engine,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let mut session = self.session()?;
        let played = if !self.plain && screen::suits(&session) {
            screen::run(&mut session)
        } else {
            plain::run(&mut session, None)
        };
        if let Some(error) = session.save_error.as_ref().map(failure::message) {
            let game = session.game.record.with_moves(session.moves())?;
            let lines = Vec::from_iter(game.to_string().lines().map(output::printable));
            output::print_text(&format_args!("\n{}\n", lines.join("\n")))?;
            let advice = "the game is printed above; copy it to a file to keep it";
            return Err(io::Error::other(format!("{error}; {advice}")).into());
        }
        if let Some(path) = self.save.as_deref().filter(|_| played.is_ok()) {
            let name = advice::quoted(path);
            let is_untouched = session.game.save_to.as_ref().is_some_and(|file| file.is_untouched);
            let done = if is_untouched { "left as it was" } else { "saved" };
            output::note(format_args!(
                "{done}; go on with `pegnim play --resume {name} --save {name}`, \
                 or look back with `pegnim review {name}`"
            ));
        }
        played
    }

    fn session(&self) -> Result<Session<PegNim>> {
        // The claim comes first, so that no other game can write the file once it has been read.
        let claim = |path| SaveFile::claim(path, self.resume.as_deref(), self.force);
        let save_to = self.save.as_deref().map(claim).transpose()?;
        let game = match &self.resume {
            Some(path) => self.setup.load(path)?,
            None => self.setup.game(self.moves.as_deref())?,
        };
        let seat = self.seat.or(game.seat()).unwrap_or_else(|| seat_to_move(&game));
        let chosen = self.level.or(self.practice.then_some(Skill::Practice));
        let skill = chosen.map_or_else(|| saved_skill(&game), Ok)?;
        let solver = self.engine.solver(game.rules().clone())?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut game = PegNim::new(game, solver, skill, seed);
        game.save_to = save_to;
        game.session(seat)
    }
}

/// A finished game does not say which side was whose, so neither is called "you".
fn seat_to_move(game: &SavedGame) -> Seat {
    let is_over = game.board().winner(game.rules()).is_some();
    if is_over { Seat::Both } else { game.turn().into() }
}

fn saved_skill(game: &SavedGame) -> Result<Skill> {
    let Some(level) = game.level() else { return Ok(Skill::Perfect) };
    let names: Vec<_> = Skill::ALL.iter().map(Skill::to_string).collect();
    level.parse().ok().with_context(|| {
        format!("the saved level `{level}` is unknown; give --level one of {}", names.join(", "))
    })
}
