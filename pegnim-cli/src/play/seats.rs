//! Who plays, and what to call them.

use serde::Serialize;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Player {
    First,
    Second,
}

impl Player {
    /// Who is to move after this many moves.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

/// The sides that people play. The computer plays the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Seats {
    /// You move first
    #[value(alias = "1")]
    First,
    /// The computer moves first
    #[value(alias = "2")]
    Second,
    /// Two people play
    Both,
    /// The computer plays itself
    None,
}

impl Seats {
    pub(super) fn is_person(self, player: Player) -> bool {
        self == Self::Both || self == player.into()
    }

    /// The player, as the subject of a sentence.
    pub(super) fn name(self, player: Player) -> &'static str {
        match (self, player) {
            (Self::Both | Self::None, Player::First) => "The first player",
            (Self::Both | Self::None, Player::Second) => "The second player",
            _ if self.is_person(player) => "You",
            _ => "The computer",
        }
    }

    /// Who plays whom, where the computer has this skill.
    pub(super) fn describe(self, skill: &str) -> String {
        match self {
            Self::First => format!("You against the computer ({skill})"),
            Self::Second => format!("The computer ({skill}) against you"),
            Self::Both => "Two people".into(),
            Self::None => format!("The computer ({skill}) against itself"),
        }
    }
}

impl From<Player> for Seats {
    fn from(player: Player) -> Self {
        match player {
            Player::First => Self::First,
            Player::Second => Self::Second,
        }
    }
}
