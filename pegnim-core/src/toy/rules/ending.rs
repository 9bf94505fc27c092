//! Who wins when no move is left.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The last to move loses, as in the original game.
    #[default]
    Misere,
    /// The last to move wins.
    Normal,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Misere => "the last to move loses",
            Self::Normal => "the last to move wins",
        })
    }
}
