//! Making a game from the settings that a text holds and those that were asked for.

use std::mem::discriminant;

use super::{
    VERSION,
    error::{Fault, ReadError, at},
    saved_game::SavedGame,
    setting::Setting,
};
use crate::{
    notation::{ToyError, excerpt, listed_names, listed_pegs},
    toy::{Board, Ending, Rules, Toy},
};

/// A game as options ask for it, in the user's own words. Whatever is left out is as in the
/// standard game, or as a text that is [`read`](Self::read) says.
///
/// ```
/// use pegnim_core::Setup;
///
/// let mut setup = Setup::default();
/// setup.colours = Some("pink, black, green".into());
/// let (game, _titles) = setup.read("pegs 3\nMum: 2 black on 3")?;
/// assert_eq!(game.board().stacks_text(), "3: black, black");
/// # Ok::<(), pegnim_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The toy that [`Toy::new`] makes with this many pegs.
    pub pegs: Option<u8>,
    /// Any toy's sizes, as a [`Toy`] parses from them.
    pub toy: Option<String>,
    /// As [`Toy::with_colours`] reads them.
    pub colours: Option<String>,
    /// As [`Toy::with_peg_order`] reads it.
    pub peg_order: Option<String>,
    /// The colours where no others are given, for a toy with that many.
    pub usual_colours: Option<String>,
    /// The order of the pegs where no other is given, for a toy with that many.
    pub usual_peg_order: Option<String>,
    /// The colour of each lost ball.
    pub without: Vec<String>,
    /// Who wins when no move is left.
    pub ending: Option<Ending>,
    /// Each as [`Toy::rule`] reads it.
    pub rules: Vec<String>,
    /// As [`Board::with_stacks`] reads it.
    pub board: Option<String>,
}

/// Settings, each with its line. Those that were asked for are on line 0.
type Settings = [(usize, Setting)];

/// What a setting is about. A text that speaks of one of these has said all about it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Sizes,
    Colours,
    PegOrder,
    Lost,
    Rules,
    Board,
}

impl Setting {
    fn topic(&self) -> Option<Topic> {
        match self {
            Self::Pegs(_) | Self::Toy(_) => Some(Topic::Sizes),
            Self::Colours(_) => Some(Topic::Colours),
            Self::PegOrder(_) => Some(Topic::PegOrder),
            Self::Without(_) | Self::Lost(_) => Some(Topic::Lost),
            Self::Ending(_) | Self::Rule(_) => Some(Topic::Rules),
            Self::Board(_) => Some(Topic::Board),
            Self::Version(_) | Self::Seat(_) | Self::Level(_) => None,
        }
    }

    /// Whether it changes the game, and is short enough to stand in a title.
    pub(super) fn is_rule_or_size(&self) -> bool {
        matches!(self.topic(), Some(Topic::Sizes | Topic::Lost | Topic::Rules))
    }

    /// Whether it is true of a game.
    pub(super) fn holds_in(&self, game: &SavedGame) -> bool {
        let (toy, start, rules) = (game.toy(), game.start(), game.rules());
        match self {
            Self::Pegs(pegs) => toy.as_pegs() == Some(*pegs),
            Self::Toy(sizes) => {
                sizes.parse().is_ok_and(|it: Toy| it.sizes_text() == toy.sizes_text())
            }
            Self::Colours(list) => toy.clone().with_colours(list).as_ref() == Ok(toy),
            Self::PegOrder(list) => toy.clone().with_peg_order(list).as_ref() == Ok(toy),
            Self::Without(name) | Self::Lost(name) => {
                start.lost().any(|lost| toy.colour(name) == Ok(lost))
            }
            Self::Ending(ending) => rules.ending() == *ending,
            Self::Rule(rule) => toy.rule(rule).is_ok_and(|rule| rules.clone().with(rule) == *rules),
            Self::Board(stacks) => start.with_stacks(stacks, rules).as_ref() == Ok(start),
            Self::Version(_) | Self::Seat(_) | Self::Level(_) => true,
        }
    }
}

impl Topic {
    fn is_looks(self) -> bool {
        matches!(self, Self::Colours | Self::PegOrder)
    }

    /// The line of a text that decides this. A version decides the toy's looks, and with any other
    /// setting all the rest, since a saved game leaves out only what is standard.
    fn line_in(self, written: &Settings) -> Option<usize> {
        let own = written.iter().find(|(_, setting)| setting.topic() == Some(self));
        let version = written.iter().find(|(_, setting)| matches!(setting, Setting::Version(_)));
        let is_decided = self.is_looks() || written.iter().any(|(_, it)| it.topic().is_some());
        own.or(version.filter(|_| is_decided)).map(|&(line, _)| line)
    }
}

impl Setup {
    /// The game that it asks for, with no moves.
    pub fn game(&self) -> Result<SavedGame, ReadError> {
        self.game_with(&[])
    }

    fn settings(&self) -> impl Iterator<Item = Setting> {
        (self.pegs.map(Setting::Pegs).into_iter())
            .chain(self.toy.clone().map(Setting::Toy))
            .chain(self.colours.clone().map(Setting::Colours))
            .chain(self.peg_order.clone().map(Setting::PegOrder))
            .chain(self.without.iter().cloned().map(Setting::Without))
            .chain(self.ending.map(Setting::Ending))
            .chain(self.rules.iter().cloned().map(Setting::Rule))
            .chain(self.board.clone().map(Setting::Board))
    }

    /// The written settings, and those asked for on topics that the text leaves open.
    fn merged(&self, written: &Settings) -> Vec<(usize, Setting)> {
        let is_open = |it: &Setting| it.topic().and_then(|it| it.line_in(written)).is_none();
        let asked = self.settings().filter(is_open).map(|setting| (0, setting));
        written.iter().cloned().chain(asked).collect()
    }

    /// The toy of a text with these settings.
    pub(super) fn toy_with(&self, written: &Settings) -> Result<Toy, ReadError> {
        check(written)?;
        let settings = self.merged(written);
        let mut sized: Option<(&Setting, Toy)> = None;
        for (line, setting) in &settings {
            let toy = match setting {
                Setting::Pegs(pegs) => Toy::new(*pegs).map_err(ToyError::Setup),
                Setting::Toy(sizes) => sizes.parse(),
                _ => continue,
            };
            match (&sized, toy.map_err(at(*line))?) {
                (Some((earlier, own)), toy) if *own != toy => {
                    return Err(clash(*line, earlier, setting));
                }
                (_, toy) => sized = Some((setting, toy)),
            }
        }
        let mut toy = sized.map(|it| it.1).unwrap_or_default();
        let is_open = |topic: Topic| topic.line_in(&settings).is_none();
        if let Some(list) = self.usual_colours.as_ref().filter(|_| is_open(Topic::Colours))
            && listed_names(list).len() == toy.counts().len()
        {
            toy = toy.with_colours(list).map_err(Fault::UsualColours).map_err(at(0))?;
        }
        if let Some(list) = self.usual_peg_order.as_ref().filter(|_| is_open(Topic::PegOrder))
            && listed_pegs(list).len() == toy.pegs().len()
        {
            toy = toy.with_peg_order(list).map_err(Fault::UsualPegOrder).map_err(at(0))?;
        }
        settings.iter().try_fold(toy, |toy, (line, setting)| match setting {
            Setting::Colours(list) => toy.with_colours(list).map_err(at(*line)),
            Setting::PegOrder(list) => toy.with_peg_order(list).map_err(at(*line)),
            _ => Ok(toy),
        })
    }

    /// The game of a text with these settings, in whatever order they come.
    pub(super) fn game_with(&self, written: &Settings) -> Result<SavedGame, ReadError> {
        let is_version_1 = written.iter().any(|(_, setting)| *setting == Setting::Version(1));
        let game = set_up(self.toy_with(written)?, &self.merged(written))?;
        for setting in self.settings() {
            // Version 1 had only the stock toy, and opens on it whatever toy is at hand.
            let topic = setting.topic().filter(|topic| !(is_version_1 && topic.is_looks()));
            if let Some(line) = topic.and_then(|topic| topic.line_in(written))
                && !self.holds(&setting, &game)
            {
                return Err(at(line)(Fault::Contradicts(excerpt(&setting.to_string()))));
            }
        }
        Ok(game)
    }

    /// Whether one of its settings is true of a game, which has lost as many balls as it asks for.
    fn holds(&self, setting: &Setting, game: &SavedGame) -> bool {
        let Setting::Without(name) = setting else { return setting.holds_in(game) };
        let colour = game.toy().colour(name);
        let asked = self.without.iter().filter(|name| game.toy().colour(name) == colour);
        asked.count() <= game.start().lost().filter(|&lost| Ok(lost) == colour).count()
    }
}

/// Checks that the version is known, and that no setting undoes an earlier one.
fn check(written: &Settings) -> Result<(), ReadError> {
    let mut singles: Vec<&Setting> = Vec::new();
    for (line, setting) in written {
        if let Setting::Version(newer) = *setting
            && newer > VERSION
        {
            return Err(at(*line)(Fault::Version(newer)));
        }
        let is_repeatable =
            matches!(setting, Setting::Without(_) | Setting::Lost(_) | Setting::Rule(_));
        match singles.iter().find(|earlier| discriminant(**earlier) == discriminant(setting)) {
            Some(&earlier) if earlier != setting => return Err(clash(*line, earlier, setting)),
            None if !is_repeatable => singles.push(setting),
            _ => {}
        }
    }
    Ok(())
}

fn clash(line: usize, earlier: impl ToString, later: impl ToString) -> ReadError {
    at(line)(Fault::Clash(excerpt(&earlier.to_string()), excerpt(&later.to_string())))
}

fn set_up(toy: Toy, settings: &Settings) -> Result<SavedGame, ReadError> {
    let is_normal = settings.iter().any(|it| it.1 == Setting::Ending(Ending::Normal));
    let mut rules = Rules::from(if is_normal { Ending::Normal } else { Ending::Misere });
    let (mut start, mut named) = (Board::from(toy.clone()), Vec::new());
    let (mut stacks, mut said) = ((0, ""), Vec::new());
    for (line, setting) in settings {
        let unsuited =
            |setting, why| at(*line)(Fault::Unsuited { setting, toy: toy.sizes_text(), why });
        match setting {
            Setting::Without(name) | Setting::Lost(name) => {
                let colour = toy.colour(name).map_err(at(*line))?;
                // `Lost: red` may restate `without red`, so each way to say it keeps its own count.
                let saying = (discriminant(setting), colour);
                said.push(saying);
                let times = said.iter().filter(|&&it| it == saying).count();
                if times > start.lost().filter(|&it| it == colour).count() {
                    start = start
                        .without(colour)
                        .map_err(|why| unsuited(excerpt(&setting.to_string()), why))?;
                }
            }
            Setting::Rule(rule) => {
                let rule = toy.rule(rule).map_err(at(*line))?;
                if named.contains(&rule) {
                    continue;
                } else if let Some(earlier) = named.iter().find(|&&it| rule.rivals(it)) {
                    return Err(clash(*line, toy.show(earlier), toy.show(&rule)));
                }
                named.push(rule);
                rules = rules.with(rule);
                start.suits(&rules).map_err(|why| unsuited(toy.show(&rule), why))?;
            }
            Setting::Board(text) => stacks = (*line, text),
            _ => {}
        }
    }
    let (line, stacks) = stacks;
    let game = start.with_stacks(stacks, &rules).and_then(|start| SavedGame::new(start, rules));
    game.map_err(at(line))
}
