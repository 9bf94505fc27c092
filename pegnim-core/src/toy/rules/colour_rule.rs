//! The rules that say which colours may touch.

use derive_more::Display;

use crate::toy::{Colour, Rule};

/// A limit on which colours may touch, written `hanoi`, `on-own-colour`, `not-on red:blue` or
/// `not-beside red:blue`. The two colours may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", Rule::from(*self))]
#[non_exhaustive]
pub enum ColourRule {
    /// No ball may rest directly on a lower-numbered colour.
    Hanoi,
    /// The first colour may not rest directly on the second.
    NotOn(Colour, Colour),
    /// The two colours may not sit at the same height on neighbouring pegs.
    NotBeside(Colour, Colour),
    /// A ball goes only on its own colour, or on an empty peg.
    OwnColour,
}

impl ColourRule {
    /// Whether it keeps `ball` from resting directly on `below`.
    pub fn forbids_on(self, ball: Colour, below: Colour) -> bool {
        match self {
            Self::Hanoi => below < ball,
            Self::NotOn(a, b) => (a, b) == (ball, below),
            Self::NotBeside(..) => false,
            Self::OwnColour => below != ball,
        }
    }

    /// Whether it keeps `ball` from sitting level with `neighbour` on the next peg.
    pub fn forbids_beside(self, ball: Colour, neighbour: Colour) -> bool {
        self == Self::NotBeside(ball, neighbour) || self == Self::NotBeside(neighbour, ball)
    }

    /// The one way to write it, where there are two.
    pub(super) fn in_order(self) -> Self {
        match self {
            Self::NotBeside(a, b) => Self::NotBeside(a.min(b), a.max(b)),
            other => other,
        }
    }

    /// The colours it names.
    pub(crate) fn colours(self) -> Vec<Colour> {
        match self {
            Self::Hanoi | Self::OwnColour => Vec::new(),
            Self::NotOn(a, b) | Self::NotBeside(a, b) => vec![a, b],
        }
    }
}
