//! Who wins when no move is left.

use serde::{Deserialize, Serialize};

/// Who wins when no move is left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The last to move loses, as in the original game.
    #[default]
    #[strum(to_string = "the last to move loses")]
    Misere,
    /// The last to move wins.
    #[strum(to_string = "the last to move wins")]
    Normal,
}
