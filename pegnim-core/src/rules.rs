//! The rules that vary from game to game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Colour, Named, Toy, toy::STOCK};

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

/// A limit on which colours may touch, written `hanoi`, `not-on red:blue` or
/// `not-beside red:blue`. The two colours may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ColourRule {
    /// No ball may rest directly on a lower-numbered colour.
    Hanoi,
    /// The first colour may not rest directly on the second.
    NotOn(Colour, Colour),
    /// The two colours may not sit at the same height on neighbouring pegs.
    NotBeside(Colour, Colour),
}

impl ColourRule {
    /// Whether it keeps `ball` from resting directly on `below`.
    pub fn forbids_on(self, ball: Colour, below: Colour) -> bool {
        match self {
            Self::Hanoi => below < ball,
            Self::NotOn(a, b) => (a, b) == (ball, below),
            Self::NotBeside(..) => false,
        }
    }

    /// Whether it keeps `ball` from sitting level with `neighbour` on the next peg.
    pub fn forbids_beside(self, ball: Colour, neighbour: Colour) -> bool {
        self == Self::NotBeside(ball, neighbour) || self == Self::NotBeside(neighbour, ball)
    }

    /// The colours it names.
    pub(crate) fn colours(self) -> Vec<Colour> {
        match self {
            Self::Hanoi => Vec::new(),
            Self::NotOn(a, b) | Self::NotBeside(a, b) => vec![a, b],
        }
    }
}

impl Named for ColourRule {
    fn named(&self, toy: &Toy) -> String {
        match *self {
            Self::Hanoi => "hanoi".into(),
            Self::NotOn(a, b) => format!("not-on {}:{}", toy.name(a), toy.name(b)),
            Self::NotBeside(a, b) => format!("not-beside {}:{}", toy.name(a), toy.name(b)),
        }
    }
}

impl fmt::Display for ColourRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STOCK.show(self))
    }
}

/// The rules of one variant. The default is the original game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    ending: Ending,
    colour_rules: Vec<ColourRule>,
}

impl Rules {
    /// The variant with this ending and these colour rules, whose order and repeats do not matter.
    pub fn new(ending: Ending, colour_rules: impl IntoIterator<Item = ColourRule>) -> Self {
        let in_order = |rule| match rule {
            ColourRule::NotBeside(a, b) => ColourRule::NotBeside(a.min(b), a.max(b)),
            other => other,
        };
        let mut colour_rules: Vec<_> = colour_rules.into_iter().map(in_order).collect();
        colour_rules.sort_unstable();
        colour_rules.dedup();
        Self { ending, colour_rules }
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The colour rules, sorted.
    pub fn colour_rules(&self) -> &[ColourRule] {
        &self.colour_rules
    }

    /// Whether there is no colour rule, so that a [`Position`](crate::Position) says everything.
    pub fn is_plain(&self) -> bool {
        self.colour_rules.is_empty()
    }
}

impl From<Ending> for Rules {
    fn from(ending: Ending) -> Self {
        Self::new(ending, [])
    }
}

impl Named for Rules {
    fn named(&self, toy: &Toy) -> String {
        let colour_rules = self.colour_rules.iter().map(|rule| toy.show(rule));
        colour_rules.fold(self.ending.to_string(), |text, rule| text + ", " + &rule)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STOCK.show(self))
    }
}
