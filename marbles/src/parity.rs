//! Odd or even.

use std::str::FromStr;

use serde::Serialize;

/// Whether a count of marbles is odd or even. Written `odd` or `even`, and read in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Parity {
    /// 0, 2, 4 and so on.
    Even,
    /// 1, 3, 5 and so on.
    #[default]
    Odd,
}

/// Text that names no [`Parity`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a parity; write odd or even")]
pub struct ParityError(String);

impl Parity {
    pub(crate) const BOTH: [Self; 2] = [Self::Even, Self::Odd];

    pub(crate) fn of(count: u64) -> Self {
        if count.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}

impl FromStr for Parity {
    type Err = ParityError;

    fn from_str(text: &str) -> Result<Self, ParityError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "even" => Ok(Self::Even),
            "odd" => Ok(Self::Odd),
            _ => Err(ParityError(text.to_owned())),
        }
    }
}
