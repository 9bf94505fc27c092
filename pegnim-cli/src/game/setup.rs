//! The options that set a game up: the toy, the balls on it, and the rules.

use std::{env, path::Path};

use anyhow::{Result, anyhow, ensure};
use pegnim_core::{Board, Fault, Paint, ParseError, ReadError, Rules, SavedGame, Setup, ToyError};

use super::rules::{RuleArgs, needs_board};
use crate::{
    input::{Lines, MAX_GAME},
    output, range,
};

const COLOURS: &str = "PEGNIM_COLOURS";
const PEG_ORDER: &str = "PEGNIM_PEG_ORDER";

/// The most titles that are noted one by one.
const MOST_NOTES: usize = 5;

/// A toy, by its pegs, its colours and its lost balls.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub(crate) struct ToyArgs {
    /// Pegs and colours, from 1 to 21 [default: 5]
    #[arg(long, value_name = "N", value_parser = range::pegs, allow_negative_numbers = true)]
    pub(crate) pegs: Option<u8>,
    /// Any toy: the balls in each colour, then each peg's height, like "(4,4,4,4) [4,4,4,4]"
    #[arg(long, value_name = "SIZES")]
    #[allow(
        rustdoc::broken_intra_doc_links,
        reason = "this is help text, and the brackets are a frame"
    )]
    toy: Option<String>,
    /// Your toy's colours, from the first: pink,black,green,yellow,purple
    /// [env: PEGNIM_COLOURS]
    #[arg(long, value_name = "NAMES", alias = "colors")]
    colours: Option<String>,
    /// Your toy's pegs from left to right, by their numbers: 3,1,5,2,4
    /// [env: PEGNIM_PEG_ORDER]
    #[arg(long, value_name = "PEGS")]
    peg_order: Option<String>,
    /// A ball of this colour is lost (repeatable)
    #[arg(long, value_name = "COLOUR")]
    without: Vec<String>,
}

impl ToyArgs {
    /// Adds the toy to the rest of a game.
    fn add_to(&self, mut setup: Setup) -> Setup {
        (setup.pegs, setup.toy, setup.without) =
            (self.pegs, self.toy.clone(), self.without.clone());
        (setup.colours, setup.usual_colours) = (self.colours.clone(), env::var(COLOURS).ok());
        (setup.peg_order, setup.usual_peg_order) =
            (self.peg_order.clone(), env::var(PEG_ORDER).ok());
        setup
    }

    /// The toy with no ball on its frame.
    pub(crate) fn start(&self) -> Result<Board> {
        Ok(self.add_to(Setup::default()).game().map_err(blame)?.start().clone())
    }

    /// Whether it says which game is played, and not only how the toy looks.
    pub(super) fn names_game(&self) -> bool {
        self.pegs.is_some() || self.toy.is_some() || !self.without.is_empty()
    }
}

/// The message for a fault in the options or the environment.
fn blame(error: ReadError) -> anyhow::Error {
    match &error.fault {
        Fault::UsualColours(cause) => anyhow!("{COLOURS}: {cause}"),
        Fault::UsualPegOrder(cause) => anyhow!("{PEG_ORDER}: {cause}"),
        Fault::Notation(ParseError::Rule(rule)) => {
            anyhow!("--{rule}: name two colours, like red:blue or 1:2")
        }
        Fault::Notation(ParseError::RuleCount { text, most }) => {
            anyhow!("--{text}: use a whole number from 1 to {most}")
        }
        _ => anyhow!("{}{}", error.fault, advice(&error)),
    }
}

/// What to add where a real colour was named that the toy lacks.
fn advice(error: &ReadError) -> &'static str {
    match &error.fault {
        Fault::Notation(ParseError::Colour(name, _))
        | Fault::Toy(ToyError::Name(ParseError::Colour(name, _)))
        | Fault::Unreadable { cause: ParseError::Colour(name, _), .. }
            if Paint::named(name).is_some() =>
        {
            "; for a toy of your own, give --colours"
        }
        _ => "",
    }
}

/// What to do instead of a command that knows only positions.
pub(crate) const USE_SOLVE: &str =
    "use `solve` or `explain`, with --moves or --board for a game under way";

impl RuleArgs {
    /// The rules, for a `subject` that knows only positions and so can have only move rules.
    pub(crate) fn plain(&self, subject: &str, instead: &str) -> Result<Rules> {
        ensure!(
            self.0.rules.iter().all(|rule| !needs_board(rule)),
            "{subject} cannot say which colours are where or whose turn it is, as colour rules and house rules need; \
             {instead}"
        );
        Ok(self.0.game().map_err(blame)?.rules().clone())
    }
}

/// A toy as it stands, and its rules.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct SetupArgs {
    #[command(flatten)]
    pub(crate) toy: ToyArgs,
    /// The toy as it stands, each peg from the bottom up: "1: red; 4: green green blue; 5: 4 yellow"
    #[arg(long, help_heading = "Game")]
    pub(super) board: Option<String>,
    #[command(flatten)]
    pub(super) variant: RuleArgs,
}

impl SetupArgs {
    fn setup(&self) -> Setup {
        let mut setup = self.toy.add_to(self.variant.0.clone());
        setup.board = self.board.clone();
        setup
    }

    /// The game after some typed moves.
    pub(crate) fn game(&self, moves: Option<&str>) -> Result<SavedGame> {
        let mut game = self.setup().game().map_err(blame)?;
        let moves = moves.unwrap_or_default();
        let titles = game.play_sheet(moves).map_err(blame)?;
        note_titles("--moves", &titles);
        Ok(game)
    }

    /// Reads a saved or typed game from a file, or from stdin for `-`.
    pub(crate) fn load(&self, path: &Path) -> Result<SavedGame> {
        let mut lines = Lines::open(path, MAX_GAME)?;
        let text = lines.by_ref().map(|line| Ok(line? + "\n")).collect::<Result<String>>()?;
        let (name, setup) = (lines.name, self.setup());
        let (game, titles) = setup.read(&text).map_err(|error| match error.line {
            0 => blame(error),
            _ => anyhow!("{name}, {error}{}", advice(&error)),
        })?;
        note_titles(&name, &titles);
        let toy = game.toy();
        let colours = setup.colours.map(|list| toy.clone().with_colours(&list));
        let order = setup.peg_order.map(|list| toy.clone().with_peg_order(&list));
        if [colours, order].iter().flatten().any(|asked| asked.as_ref() != Ok(toy)) {
            output::note(format_args!(
                "{name} says `version 1`, so it is on the stock toy; remove that line to read it on yours"
            ));
        }
        Ok(game)
    }
}

/// Of many titles, only the first few are named one by one.
fn note_titles(name: &str, lines: &[usize]) {
    for line in lines.iter().take(MOST_NOTES) {
        output::note(format_args!("{name}, line {line}: skipped as a title"));
    }
    if let [.., last] = lines[lines.len().min(MOST_NOTES)..] {
        output::note(format_args!("{name}: skipped more titles, up to line {last}"));
    }
}
