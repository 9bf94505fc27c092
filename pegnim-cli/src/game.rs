//! The options that say which game is meant.

use std::{env, fmt::Display, path::Path};

use pegnim_core::{
    Board, ColourRule, Ending, ParseError, Player, Position, Rules, SavedGame, Shape, Toy,
    ToyError, missing_comma,
};
use pegnim_solver::{State, States};

use crate::{
    failure::{Context, Result, bail, ensure, refusal},
    output,
};

/// A toy, by its pegs, its colours and its lost balls.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub(crate) struct ToyArgs {
    /// Pegs and colours, from 1 to 21 [default: 5]
    #[arg(long, value_name = "N", value_parser = pegs, allow_negative_numbers = true)]
    pegs: Option<u8>,
    /// Your toy's colours, from the one with 1 ball up: pink,black,green,yellow,purple
    /// [env: PEGNIM_COLOURS]
    #[arg(long, value_name = "NAMES", alias = "colors")]
    colours: Option<String>,
    /// Your toy's pegs from left to right, by the balls they hold: 3,1,5,2,4
    /// [env: PEGNIM_PEG_ORDER]
    #[arg(long, value_name = "PEGS")]
    peg_order: Option<String>,
    /// A ball of this colour is lost (repeatable)
    #[arg(long, value_name = "COLOUR")]
    without: Vec<String>,
}

impl ToyArgs {
    /// The toy with no ball on its frame.
    pub(crate) fn start(&self) -> Result<Board> {
        let mut toy = Toy::new(self.pegs.unwrap_or(5))?;
        toy = match (&self.colours, env::var("PEGNIM_COLOURS")) {
            (Some(list), _) => toy.with_colours(list)?,
            (None, Ok(list)) => match toy.clone().with_colours(&list) {
                Err(ToyError::ColourCount { .. }) => toy,
                other => other.context("PEGNIM_COLOURS")?,
            },
            _ => toy,
        };
        toy = match (&self.peg_order, env::var("PEGNIM_PEG_ORDER")) {
            (Some(list), _) => toy.with_peg_order(list)?,
            (None, Ok(list)) => toy.clone().with_peg_order(&list).unwrap_or(toy),
            _ => toy,
        };
        self.without.iter().try_fold(Board::from(toy.clone()), |board, lost| {
            board.without(toy.colour(lost)?).map_err(|why| refusal!("{}", toy.show(&why)))
        })
    }

    /// The game on this toy after some typed moves.
    pub(crate) fn game(&self, rules: Rules, moves: Option<&str>) -> Result<SavedGame> {
        let mut game = SavedGame::new(self.start()?, rules)?;
        game.play_all(moves.unwrap_or_default()).map_err(|error| error.fault)?;
        Ok(game)
    }
}

fn pegs(text: &str) -> Result<u8> {
    Ok(Toy::new(text.trim().parse().unwrap_or(0))?.size())
}

/// A variant. Without `COLOUR_RULES`, the help leaves those out.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs<const COLOUR_RULES: bool = true> {
    /// The last to move wins
    #[arg(long)]
    normal: bool,
    /// No ball may rest directly on a lower-numbered colour
    #[arg(long, hide = !COLOUR_RULES)]
    hanoi: bool,
    /// Colour A may not rest directly on colour B (repeatable)
    #[arg(long, value_name = "A:B", hide = !COLOUR_RULES)]
    not_on: Vec<String>,
    /// Colours A and B may not sit level on neighbouring pegs (repeatable)
    #[arg(long, value_name = "A:B", hide = !COLOUR_RULES)]
    not_beside: Vec<String>,
}

/// The variant, for a command that refuses colour rules.
#[allow(dead_code)]
pub(crate) type PlainRuleArgs = RuleArgs<false>;

impl<const COLOUR_RULES: bool> RuleArgs<COLOUR_RULES> {
    #[allow(dead_code)]
    pub(crate) fn rules(&self) -> Rules {
        self.rules_on(&Toy::default()).unwrap_or_default()
    }

    fn rules_on(&self, toy: &Toy) -> Result<Rules> {
        let rule = |name: &str, pair: &String| match toy.rule(&format!("{name} {pair}")) {
            Err(ParseError::Rule(_)) => bail!("name two colours, like red:blue or 1:2"),
            other => Ok(other?),
        };
        let named = (self.not_on.iter().map(|pair| rule("not-on", pair)))
            .chain(self.not_beside.iter().map(|pair| rule("not-beside", pair)))
            .chain(self.hanoi.then_some(Ok(ColourRule::Hanoi)));
        let ending = if self.normal { Ending::Normal } else { Ending::Misere };
        Ok(Rules::new(ending, named.collect::<Result<Vec<_>>>()?))
    }

    /// The ending, for a `subject` that knows only positions and so can have no colour rule.
    pub(crate) fn ending(&self, subject: &str) -> Result<Ending> {
        ensure!(
            !self.hanoi && self.not_on.is_empty() && self.not_beside.is_empty(),
            "{subject} cannot say which colours are where, as colour rules need; \
             use `solve` or `explain`, with --moves or --board for a game under way"
        );
        Ok(if self.normal { Ending::Normal } else { Ending::Misere })
    }
}

/// A toy as it stands, and its rules.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct SetupArgs<const COLOUR_RULES: bool = true> {
    #[command(flatten)]
    toy: ToyArgs,
    /// The toy as it stands, each peg from the bottom up: "1: red; 4: green green blue; 5: 4 yellow"
    #[arg(long, help_heading = "Game")]
    board: Option<String>,
    #[command(flatten)]
    pub(crate) variant: RuleArgs<COLOUR_RULES>,
}

#[allow(dead_code)]
impl<const COLOUR_RULES: bool> SetupArgs<COLOUR_RULES> {
    /// The game after some typed moves.
    pub(crate) fn game(&self, moves: Option<&str>) -> Result<SavedGame> {
        let start = self.toy.start()?;
        let rules = self.variant.rules_on(start.toy())?;
        start.suits(&rules)?;
        let start = start.with_stacks(self.board.as_deref().unwrap_or_default(), &rules)?;
        let mut game = SavedGame::from_board(start, rules)?;
        game.play_all(moves.unwrap_or_default()).map_err(|error| error.fault)?;
        Ok(game)
    }

    /// Reads a saved or typed game from a file, or from stdin for `-`.
    pub(crate) fn load(&self, path: &Path) -> Result<SavedGame> {
        let mut lines = crate::input::Lines::open(path, 1 << 20)?;
        let text = lines.by_ref().map(|line| Ok(line?.1 + "\n")).collect::<Result<String>>()?;
        let read = self.game(None)?.read_on(&text);
        Ok(read.map_err(|error| refusal!("{}, {error}", lines.name))?.0)
    }
}

/// A typed position, or a toy with some moves played.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct GameArgs<const COLOUR_RULES: bool = true> {
    /// Balls left in each colour, then free spaces on each peg: "(3,1) [2,2]" or 3,1 2,2;
    /// or a state's number from `pegnim table`, like 4.3 [default: the start of the game]
    #[arg(conflicts_with_all = ["board", "moves"], allow_negative_numbers = true)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is help text, and [2,2] is a frame")]
    position: Vec<String>,
    #[command(flatten)]
    setup: SetupArgs<COLOUR_RULES>,
    /// Moves played so far: "3 green on 4; red on 1, blue on 5"
    #[arg(long, help_heading = "Game")]
    moves: Option<String>,
    /// Allow a position whose balls and spaces differ in total
    #[arg(long, help_heading = "Game")]
    uneven: bool,
}

/// The game, for a command that refuses colour rules.
#[allow(dead_code)]
pub(crate) type PlainGameArgs = GameArgs<false>;

impl<const COLOUR_RULES: bool> std::ops::Deref for GameArgs<COLOUR_RULES> {
    type Target = SetupArgs<COLOUR_RULES>;

    fn deref(&self) -> &Self::Target {
        &self.setup
    }
}

/// What a command is asked about.
#[derive(Clone, Debug)]
pub(crate) enum Game {
    Bare(Position),
    Toy { board: Board, moves_made: usize },
}

#[allow(dead_code)]
impl Game {
    pub(crate) fn position(&self) -> Position {
        match self {
            Self::Bare(position) => position.clone(),
            Self::Toy { board, .. } => board.position(),
        }
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        match self {
            Self::Bare(_) => None,
            Self::Toy { board, .. } => Some(board),
        }
    }

    /// Who is to move, if that is known.
    pub(crate) fn to_move(&self) -> Option<Player> {
        match self {
            Self::Bare(_) => None,
            Self::Toy { moves_made, .. } => Some(Player::after(*moves_made)),
        }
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

#[allow(dead_code)]
impl<const COLOUR_RULES: bool> GameArgs<COLOUR_RULES> {
    pub(crate) fn game(&self) -> Result<Game> {
        if self.position.is_empty() {
            let game = self.saved_game()?;
            return Ok(Game::Toy { board: game.board().clone(), moves_made: game.moves().len() });
        }
        self.ending("a bare position")?;
        self.setup.toy.start()?;
        let text = self.position.join(" ");
        ensure!(
            pegs(&text).is_err(),
            "`{text}` is not a position; write one like 3,1 2,2, or name a game with --pegs {text}"
        );
        ensure!(
            text.parse::<State>().is_ok() || !self.names_toy(),
            "a position cannot be used with --pegs or --without, since it is a game of its own; \
             leave one of them out"
        );
        Ok(Game::Bare(self.read_position(&text, "")?))
    }

    /// The game on the toy, with its moves.
    pub(crate) fn saved_game(&self) -> Result<SavedGame> {
        ensure!(
            self.position.is_empty(),
            "a bare position does not say which colours are where; use --board or --moves"
        );
        self.setup.game(self.moves.as_deref())
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        Ok(self.setup.game(None)?.rules().clone())
    }

    /// The ending, for a `subject` that knows only positions and so can have no colour rule.
    pub(crate) fn ending(&self, subject: &str) -> Result<Ending> {
        self.setup.variant.ending(subject)
    }

    /// The game and its ending, for a command that works on positions.
    pub(crate) fn plain(&self, command: &str) -> Result<(Game, Ending)> {
        let ending = self.ending(&format!("`{command}`"))?;
        Ok((self.game()?, ending))
    }

    /// Whether any game was named, where the standard one would be meant otherwise.
    pub(crate) fn is_named(&self) -> bool {
        let is_under_way = self.moves.is_some() || self.setup.board.is_some();
        !self.position.is_empty() || self.names_toy() || is_under_way
    }

    fn names_toy(&self) -> bool {
        self.setup.toy.pegs.is_some() || !self.setup.toy.without.is_empty()
    }

    /// The states of the game named, which for a bare position is the standard game.
    pub(crate) fn states(&self) -> Result<States> {
        Ok(States::new(&self.setup.toy.start()?.position()))
    }

    /// Reads a typed position, or a state's number. A note about it begins with `place`.
    pub(crate) fn read_position(&self, text: &str, place: &str) -> Result<Position> {
        if let Ok(state) = text.parse() {
            return Ok(self.states()?.position(state)?);
        }
        self.accept(text.parse()?, text, place)
    }

    /// Checks a position that was read from `typed` for slips. A note about it begins with `place`.
    pub(crate) fn accept(
        &self,
        position: Position,
        typed: &str,
        place: impl Display,
    ) -> Result<Position> {
        let is_run = |side: &Shape| matches!(side.parts(), [11..=u8::MAX]);
        let meant = (is_run(&position.balls) || is_run(&position.frame))
            .then(|| missing_comma(typed))
            .flatten();
        ensure!(
            self.uneven || position.surplus() == 0,
            "{position} has {} but {}; check the numbers{}, or pass --uneven if you mean it",
            output::count(position.balls.total(), "ball", "balls"),
            output::count(position.frame.total(), "space", "spaces"),
            meant.map(|shape| format!(" ({shape} needs its commas)")).unwrap_or_default(),
        );
        if let Some(shape) = meant {
            let commas = if shape.parts().len() == 2 { "a comma" } else { "commas" };
            let side =
                if is_run(&position.balls) { format!("({shape})") } else { format!("[{shape}]") };
            output::note(format_args!("{place}read as {position}; {side} would need {commas}"));
        }
        Ok(position)
    }
}
