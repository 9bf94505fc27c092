//! What stands before a move and its colon.

use super::setting::Setting;
use crate::{
    notation::{excerpt, is_hidden, unmarked, words},
    toy::{Player, STOCK},
};

/// The most characters in a name.
const LONGEST: usize = 40;

/// Why a saved game could not hold a player's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` cannot be a player's name, as it {reason}; use another", excerpt(name))]
pub struct NameError {
    pub(super) name: String,
    pub(super) reason: String,
}

/// What the words before a move say of who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// Nothing, as `Moves`.
    Silent,
    /// `First` or `Second player`.
    Side(Player),
    Name,
}

impl Label {
    pub(super) fn of(text: &str) -> Self {
        match words(text).iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["first"] | ["first", "player" | "move"] => Self::Side(Player::First),
            ["second"] | ["second", "player" | "move"] => Self::Side(Player::Second),
            [] | ["game" | "opening" | "reply"] | [.., "move" | "moves"] => Self::Silent,
            _ => Self::Name,
        }
    }
}

/// Checks that a name can be written before each move, and be read back as it is.
/// One that `is_saved` already is held only to what every release asked of it.
pub(super) fn check(name: &str, is_saved: bool) -> Result<(), NameError> {
    let all = words(name);
    let reason = if !name.starts_with(char::is_alphabetic) {
        "does not start with a letter".into()
    } else if name.chars().count() > LONGEST {
        format!("has over {LONGEST} characters")
    } else if let Some(mark) = name.chars().find(|&c| ":;#,|()[]{}".contains(c)) {
        format!("has `{mark}` in it")
    } else if is_saved {
        return Ok(());
    } else if name.contains(is_hidden) {
        "has a character that cannot be shown".into()
    } else if Label::of(name) != Label::Name
        || all.iter().any(|word| word == "on")
        || matches!(unmarked(&all)[..], ["move", ..] | ["first" | "second", "ball"])
        || Setting::read(&format!("{name}: 1 red on 1"), &STOCK).is_some()
    {
        "reads as a part of the game".into()
    } else {
        return Ok(());
    };
    Err(NameError { name: name.into(), reason })
}
