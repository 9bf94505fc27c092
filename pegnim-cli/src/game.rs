//! The options that say which game is meant.

use anyhow::{Result, bail, ensure};
use pegnim_core::{
    Board, Colour, ColourRule, Ending, ParseError, Position, Rules, SavedGame, missing_comma,
};
use pegnim_solver::States;

use crate::output;

/// A toy, by its pegs and its lost balls.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub(crate) struct ToyArgs {
    /// Pegs and colours, from 1 to 21 [default: 5]
    #[arg(long, value_name = "N", value_parser = board, allow_negative_numbers = true)]
    pegs: Option<Board>,
    /// A ball of this colour is lost (repeatable)
    #[arg(long, value_name = "COLOUR")]
    without: Vec<Colour>,
}

impl ToyArgs {
    /// The game on this toy after some typed moves.
    pub(crate) fn game(&self, rules: Rules, moves: Option<&str>) -> Result<SavedGame> {
        let whole = self.pegs.clone().unwrap_or_default();
        let start = self.without.iter().try_fold(whole, |board, &lost| board.without(lost))?;
        let mut game = SavedGame::new(start, rules)?;
        game.play_all(moves.unwrap_or_default()).map_err(|error| error.fault)?;
        Ok(game)
    }
}

fn board(pegs: &str) -> Result<Board> {
    Ok(Board::new(pegs.trim().parse().unwrap_or(0))?)
}

/// A variant.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// The last to move wins
    #[arg(long)]
    normal: bool,
    /// No ball may rest directly on a lower-numbered colour
    #[arg(long)]
    hanoi: bool,
    /// Colour A may not rest directly on colour B (repeatable)
    #[arg(long, value_name = "A:B", value_parser = |pair: &str| rule("not-on", pair))]
    not_on: Vec<ColourRule>,
    /// Colours A and B may not sit level on neighbouring pegs (repeatable)
    #[arg(long, value_name = "A:B", value_parser = |pair: &str| rule("not-beside", pair))]
    not_beside: Vec<ColourRule>,
}

impl RuleArgs {
    pub(crate) fn rules(&self) -> Rules {
        let ending = if self.normal { Ending::Normal } else { Ending::Misere };
        let named = self.not_on.iter().chain(&self.not_beside).copied();
        Rules::new(ending, named.chain(self.hanoi.then_some(ColourRule::Hanoi)))
    }

    /// The ending, for a `subject` that knows only positions and so can have no colour rule.
    pub(crate) fn ending(&self, subject: &str) -> Result<Ending> {
        let rules = self.rules();
        ensure!(
            rules.is_plain(),
            "{subject} cannot say which colours are where, as colour rules need; \
             use `solve` or `explain`, with --moves for a game under way"
        );
        Ok(rules.ending())
    }
}

fn rule(name: &str, pair: &str) -> Result<ColourRule> {
    match format!("{name} {pair}").parse() {
        Err(ParseError::Rule(_)) => bail!("name two colours, like red:blue or 1:2"),
        other => Ok(other?),
    }
}

/// A typed position, or a toy with some moves played.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct GameArgs {
    /// Balls left in each colour, then free spaces on each peg: "(3,1) [2,2]" or 3,1 2,2;
    /// or a state's number from `pegnim table`, like 4.3 [default: the start of the game]
    #[arg(conflicts_with_all = ["pegs", "without", "moves"], allow_negative_numbers = true)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is help text, and [2,2] is a frame")]
    position: Vec<String>,
    #[command(flatten)]
    toy: ToyArgs,
    /// Moves played so far: "3 green on 4; red on 1, blue on 5"
    #[arg(long, help_heading = "Game")]
    moves: Option<String>,
    /// Allow a position whose balls and spaces differ in total
    #[arg(long, help_heading = "Game")]
    uneven: bool,
    #[command(flatten)]
    pub(crate) variant: RuleArgs,
}

/// What a command is asked about.
#[derive(Clone, Debug)]
pub(crate) enum Game {
    Bare(Position),
    Toy { board: Board, moves_made: usize },
}

impl Game {
    pub(crate) fn position(&self) -> Position {
        match self {
            Self::Bare(position) => position.clone(),
            Self::Toy { board, .. } => board.position(),
        }
    }

    /// Who is to move.
    pub(crate) fn player(&self) -> &'static str {
        match self {
            Self::Bare(_) => "the player to move",
            Self::Toy { moves_made, .. } if moves_made % 2 == 0 => "the first player",
            Self::Toy { .. } => "the second player",
        }
    }
}

impl GameArgs {
    pub(crate) fn game(&self) -> Result<Game> {
        if self.position.is_empty() {
            let game = self.toy.game(self.variant.rules(), self.moves.as_deref())?;
            return Ok(Game::Toy { board: game.board().clone(), moves_made: game.moves().len() });
        }
        self.variant.ending("a bare position")?;
        let text = self.position.join(" ");
        ensure!(
            board(&text).is_err(),
            "`{text}` is not a position; write one like 3,1 2,2, or name a game with --pegs {text}"
        );
        Ok(Game::Bare(match text.parse() {
            Ok(state) => States::new(&Board::default().position()).position(state)?,
            Err(_) => self.read_position(&text, "")?,
        }))
    }

    /// The game and its ending, for a command that works on positions.
    pub(crate) fn plain(&self, command: &str) -> Result<(Game, Ending)> {
        let ending = self.variant.ending(&format!("`{command}`"))?;
        Ok((self.game()?, ending))
    }

    /// Reads a typed position. A note about it begins with `place`.
    pub(crate) fn read_position(&self, text: &str, place: &str) -> Result<Position> {
        let position: Position = text.parse()?;
        let meant = missing_comma(text);
        ensure!(
            self.uneven || position.surplus() == 0,
            "{position} has {} but {}; check the numbers{}, or pass --uneven if you mean it",
            output::count(position.balls.total(), "ball", "balls"),
            output::count(position.frame.total(), "space", "spaces"),
            meant.map(|shape| format!(" ({shape} needs its commas)")).unwrap_or_default(),
        );
        if let Some(shape) = meant {
            let commas = if shape.parts().len() == 2 { "a comma" } else { "commas" };
            output::note(format_args!("{place}read as {position}; ({shape}) would need {commas}"));
        }
        Ok(position)
    }
}
