//! The lines of a saved game that come before its moves: `pegs 4`, `without red`, `normal`.

use std::fmt;

use super::{Fault, ReadError, excerpt, plain, saved_game::at};
use crate::{Board, Colour, ColourRule, Ending, Rules, SavedGame, SetupError};

/// The version of the format that is written, and the newest that is read.
pub(super) const VERSION: u32 = 1;

/// One fact about how a game was set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Version,
    Pegs(u8),
    Without(Colour),
    Ending(Ending),
    Rule(ColourRule),
}

impl Setting {
    /// The setting in `text`, or `None` if it was not meant as one.
    pub(super) fn read(text: &str) -> Result<Option<Self>, Fault> {
        let gaps = [' ', '\t', ':', '=', ',', '"', '|'];
        let line = plain(text).replace("--", " ").replace("not-", "not ");
        let words: Vec<_> = line.split(gaps).filter(|word| !word.is_empty()).collect();
        let malformed = || Fault::Setting(excerpt(text));
        Ok(Some(match words[..] {
            ["version", number] => match number.parse() {
                Ok(VERSION) => Self::Version,
                Ok(newer) if newer > VERSION => return Err(Fault::Version(newer)),
                _ => return Err(malformed()),
            },
            ["pegs" | "peg", number] | [number, "pegs" | "peg"]
                if number.contains(char::is_numeric) =>
            {
                Self::Pegs(number.parse().map_err(|_| SetupError::Pegs)?)
            }
            ["without", colour] => Self::Without(colour.parse()?),
            ["normal"] => Self::Ending(Ending::Normal),
            ["misere" | "misère"] => Self::Ending(Ending::Misere),
            ["hanoi"] | ["not", "on" | "beside", ..] => Self::Rule(words.join(" ").parse()?),
            ["version" | "pegs" | "without", ..] => return Err(malformed()),
            _ => return Ok(None),
        }))
    }

    /// The settings that describe a game.
    pub(super) fn all(game: &SavedGame) -> impl Iterator<Item = Self> {
        let (start, rules) = (game.start(), game.rules());
        let lost = |colour: Colour| (start.left(colour)..colour.number()).map(move |_| colour);
        [Self::Version, Self::Pegs(start.size())]
            .into_iter()
            .chain(start.colours().flat_map(lost).map(Self::Without))
            .chain((rules.ending() == Ending::Normal).then_some(Self::Ending(Ending::Normal)))
            .chain(rules.colour_rules().iter().copied().map(Self::Rule))
    }
}

impl Rules {
    /// The rules that a line of a file sets, such as `Rules: normal`, if it sets any.
    pub fn named_in(line: &str) -> Option<Self> {
        match Setting::read(line).ok()?? {
            Setting::Ending(ending) => Some(ending.into()),
            Setting::Rule(rule) => Some(Self::new(Ending::default(), [rule])),
            _ => None,
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version => write!(f, "version {VERSION}"),
            Self::Pegs(pegs) => write!(f, "pegs {pegs}"),
            Self::Without(colour) => write!(f, "without {colour}"),
            Self::Ending(Ending::Normal) => f.write_str("normal"),
            Self::Ending(Ending::Misere) => f.write_str("misere"),
            Self::Rule(rule) => rule.fmt(f),
        }
    }
}

/// The game that these numbered lines set up, in whatever order they come.
pub(super) fn set_up(settings: &[(usize, Setting)]) -> Result<SavedGame, ReadError> {
    let (mut toy, mut ending, mut colour_rules) = (None, None, Vec::new());
    for &(line, setting) in settings {
        let is_repeated = match setting {
            Setting::Pegs(pegs) => toy.replace(Board::new(pegs).map_err(at(line))?).is_some(),
            Setting::Ending(wanted) => ending.replace(wanted).is_some(),
            _ => false,
        };
        if is_repeated {
            return Err(at(line)(Fault::Repeated));
        }
    }
    let mut toy = toy.unwrap_or_default();
    for &(line, setting) in settings {
        match setting {
            Setting::Without(colour) => toy = toy.without(colour).map_err(at(line))?,
            Setting::Rule(rule) => {
                toy.suits(&Rules::new(Ending::default(), [rule])).map_err(at(line))?;
                colour_rules.push(rule);
            }
            _ => {}
        }
    }
    SavedGame::new(toy, Rules::new(ending.unwrap_or_default(), colour_rules)).map_err(at(1))
}
