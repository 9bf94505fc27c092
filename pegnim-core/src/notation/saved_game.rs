//! A saved game: titles and settings, then moves.

use std::{fmt, str::FromStr};

use super::{
    ParseError, is_title, line_content,
    placement::resembles_move,
    setting::{self, Setting, VERSION},
};
use crate::{Illegal, Placement, SavedGame, SetupError};

/// Why some text is not a game: where, and then what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a line of a game. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Fault {
    #[error(
        "this game is in version {0} of the format, and only version {VERSION} can be read; \
         use a newer pegnim"
    )]
    Version(u32),
    #[error(
        "`{0}` is not a setting; write it like `version 1`, `pegs 4` or `without red`, \
         or start a remark with #"
    )]
    Setting(String),
    #[error("an earlier line has already set this; remove one of the two")]
    Repeated,
    #[error("a setting comes after a move; put it before the first one")]
    LateSetting,
    #[error(transparent)]
    Name(#[from] ParseError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {number}: {cause}")]
    Unreadable { number: usize, cause: ParseError },
    #[error("move {number}, {placement}, is illegal: {cause}")]
    Illegal { number: usize, placement: Placement, cause: Illegal },
}

/// Puts a fault on a line.
pub(super) fn at<F: Into<Fault>>(line: usize) -> impl Fn(F) -> ReadError {
    move |fault| ReadError { line, fault: fault.into() }
}

impl SavedGame {
    /// Reads a game, and gives with it the number of each line that was skipped as a title.
    pub fn read(text: &str) -> Result<(Self, Vec<usize>), ReadError> {
        Self::default().read_on(text)
    }

    /// The same, except that a text which sets nothing up goes on from this game.
    pub fn read_on(self, text: &str) -> Result<(Self, Vec<usize>), ReadError> {
        let (mut titles, mut settings, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        for (line, content) in lines(text) {
            // Among the settings, any other words are more likely a setting misspelt.
            let may_be_title = settings.is_empty() || content.to_lowercase().contains("move");
            if moves.is_empty() && may_be_title && is_title(content) && !items(content).any(is_data)
            {
                titles.push(line);
                continue;
            }
            for item in items(content) {
                if moves.is_empty()
                    && let Some(setting) = Setting::read(item).map_err(at(line))?
                {
                    settings.push((line, setting));
                } else {
                    moves.push((line, item));
                }
            }
        }
        let is_bare = settings.iter().all(|&(_, setting)| setting == Setting::Version);
        let mut game = if is_bare { self } else { setting::set_up(&settings)? };
        for (line, item) in moves {
            if let Ok(Some(_)) = Setting::read(item) {
                return Err(at(line)(Fault::LateSetting));
            }
            game.play_item(item).map_err(at(line))?;
        }
        Ok((game, titles))
    }

    /// Adds moves that are separated by `;` or new lines, up to the first that is wrong.
    pub fn play_all(&mut self, moves: &str) -> Result<(), ReadError> {
        lines(moves).try_for_each(|(line, content)| {
            items(content).try_for_each(|item| self.play_item(item)).map_err(at(line))
        })
    }

    fn play_item(&mut self, item: &str) -> Result<(), Fault> {
        let number = self.moves().len() + 1;
        let placement =
            self.toy().placement(item).map_err(|cause| Fault::Unreadable { number, cause })?;
        self.play(placement).map_err(|cause| Fault::Illegal { number, placement, cause })
    }
}

/// The content of each line that has any, with the line's number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter_map(|(number, line)| Some((number, line_content(line)?)))
}

/// The settings or moves on a line, each without the `1.` or `1)` of a numbered list.
fn items(content: &str) -> impl Iterator<Item = &str> {
    content.split(';').filter_map(line_content).map(|item| {
        let rest = item.trim_start_matches(|c: char| c.is_ascii_digit());
        let unnumbered = rest.strip_prefix(". ").or(rest.strip_prefix(") "));
        unnumbered.unwrap_or(item)
    })
}

/// Whether an item was meant as a setting or a move, however badly it is spelled.
fn is_data(item: &str) -> bool {
    Setting::read(item) != Ok(None) || item.parse::<Placement>().is_ok() || resembles_move(item)
}

impl FromStr for SavedGame {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(game, _)| game)
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# A game of Peg Nim")?;
        Setting::all(self).try_for_each(|setting| writeln!(f, "{setting}"))?;
        writeln!(f)?;
        self.moves().iter().try_for_each(|placement| writeln!(f, "{placement}"))
    }
}
