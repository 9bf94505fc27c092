//! The options that say which game is meant.

mod rules;
mod setup;

use anyhow::{Context, Result, anyhow, ensure};
use pegnim_core::{Board, Player, Position, Rules, SavedGame};
use pegnim_solver::States;
pub(crate) use rules::{RuleArgs, hide_board_rules};
pub(crate) use setup::{SetupArgs, ToyArgs, USE_SOLVE};

use crate::{output, range};

/// A typed position, or a toy with some moves played.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct GameArgs {
    /// Balls left in each colour, then free spaces on each peg: "(3,1) [2,2]", 3,1 2,2 or 3,1 2^2;
    /// or a state's number from `pegnim table`, like 4.3 [default: the start of the game]
    #[arg(conflicts_with_all = ["board", "moves"], allow_negative_numbers = true)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is help text, and [2,2] is a frame")]
    position: Vec<String>,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    /// Moves played so far: "3 green on 4; red on 1, blue on 5"
    #[arg(long, help_heading = "Game")]
    moves: Option<String>,
    /// Allow a position whose balls and spaces differ in total
    #[arg(long, help_heading = "Game")]
    uneven: bool,
}

/// What a command is asked about.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) position: Position,
    /// None for a bare position.
    on_toy: Option<Box<SavedGame>>,
}

impl Game {
    pub(crate) fn bare(position: Position) -> Self {
        Self { position, on_toy: None }
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        self.on_toy.as_deref().map(SavedGame::board)
    }

    /// The game on the toy, if its position does not decide it.
    pub(crate) fn decided_by_board(&self) -> Option<&SavedGame> {
        self.on_toy.as_deref().filter(|game| !game.rules().position_decides())
    }

    /// Who is to move, if that is known.
    pub(crate) fn to_move(&self) -> Option<Player> {
        self.on_toy.as_ref()?.to_move()
    }

    /// Who is to move, in words.
    pub(crate) fn player(&self) -> &'static str {
        match self.to_move() {
            None => "the player to move",
            Some(Player::First) => "the first player",
            Some(Player::Second) => "the second player",
        }
    }
}

impl GameArgs {
    pub(crate) fn game(&self) -> Result<Game> {
        if self.position.is_empty() {
            let game = self.setup.game(self.moves.as_deref())?;
            return Ok(Game { position: game.board().position(), on_toy: Some(game.into()) });
        }
        self.plain_rules("a bare position", "give --moves or --board in its place")?;
        self.setup.toy.start()?;
        let text = self.position.join(" ");
        ensure!(
            range::pegs(&text).is_err(),
            "`{text}` is not a position; write one like 3,1 2,2, or name a game with --pegs {text}"
        );
        if let Ok(state) = text.parse() {
            return Ok(Game::bare(self.states()?.position(state)?));
        }
        let position = text.parse()?;
        ensure!(
            !self.setup.toy.names_game(),
            "a position cannot be used with --pegs, --toy or --without, since it is a game of its own; \
             leave one of them out"
        );
        Ok(Game::bare(self.accept(position)?))
    }

    /// The words of the position, each read as a position or a state of its own.
    pub(crate) fn parts(&self) -> Result<Vec<Position>> {
        let states = self.states()?;
        let read = |text: &String| match text.parse() {
            Ok(state) => Ok(states.position(state)?),
            Err(_) => {
                self.accept(text.parse().map_err(|why| anyhow!("{why}; each part goes in quotes"))?)
            }
        };
        let parts = self.position.iter().zip(1..);
        parts.map(|(text, at)| read(text).context(format!("part {at}"))).collect()
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        Ok(self.setup.game(None)?.rules().clone())
    }

    /// The rules, for a `subject` that knows only positions and so can have only move rules.
    pub(crate) fn plain_rules(&self, subject: &str, instead: &str) -> Result<Rules> {
        self.setup.variant.plain(subject, instead)
    }

    /// The game and its rules, for a command that works on positions.
    pub(crate) fn plain(&self, command: &str) -> Result<(Game, Rules)> {
        let rules = self.plain_rules(&format!("`{command}`"), USE_SOLVE)?;
        Ok((self.game()?, rules))
    }

    /// Whether any game was named, where the standard one would be meant otherwise.
    pub(crate) fn is_named(&self) -> bool {
        let is_under_way = self.moves.is_some() || self.setup.board.is_some();
        !self.position.is_empty() || self.setup.toy.names_game() || is_under_way
    }

    /// The states of the game named, which for a bare position is the standard game.
    pub(crate) fn states(&self) -> Result<States> {
        Ok(States::new(&self.setup.toy.start()?.position()))
    }

    /// Takes a position whose totals differ for a slip, unless the options allow for that.
    pub(crate) fn accept(&self, position: Position) -> Result<Position> {
        let is_even = self.uneven || position.surplus() == 0;
        if !is_even && position.surplus() != self.setup.toy.start()?.position().surplus() {
            ensure_even(&position)?;
        }
        Ok(position)
    }
}

/// Refuses a position whose totals differ.
pub(crate) fn ensure_even(position: &Position) -> Result<()> {
    ensure!(
        position.surplus() == 0,
        "{position} has {} but {}; check the numbers and their commas, or pass --uneven if you mean it",
        output::count(position.balls.total(), "ball", "balls"),
        output::count(position.frame.total(), "space", "spaces"),
    );
    Ok(())
}
