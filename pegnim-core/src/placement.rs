//! Moves on the real toy, where colours and pegs have names.

use std::fmt;

use crate::{Colour, Kind, Named, Toy, toy::STOCK};

/// A peg, numbered by the balls it holds. Its [`Toy`] says where it stands in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub u8);

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A move on the toy, written `3 green on 4` or `red on 1, blue on 5`.
///
/// Any placement can be written down; [`Board::play`](crate::Board::play) says whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    kind: Kind,
    /// In ascending order, so that equal placements are `==`. A stack repeats its one spot.
    spots: [(Colour, Peg); 2],
}

impl Placement {
    /// `count` balls of one colour on one peg.
    pub fn stack(count: u8, colour: Colour, peg: Peg) -> Self {
        Self { kind: Kind::Stack(count), spots: [(colour, peg); 2] }
    }

    /// Two balls, each on a peg, in either order.
    pub fn pair(one: (Colour, Peg), other: (Colour, Peg)) -> Self {
        Self { kind: Kind::Pair, spots: [one.min(other), one.max(other)] }
    }

    /// The placement of exactly these balls, if they are a stack or a pair.
    pub fn of(balls: &[(Colour, Peg)]) -> Option<Self> {
        match *balls {
            [(colour, peg), ..] if balls.iter().all(|&ball| ball == (colour, peg)) => {
                Some(Self::stack(balls.len().try_into().ok()?, colour, peg))
            }
            [one, other] => Some(Self::pair(one, other)),
            _ => None,
        }
    }

    /// What the placement takes.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// Each ball and its peg, in the order they land.
    pub fn balls(self) -> impl Iterator<Item = (Colour, Peg)> {
        self.spots.into_iter().cycle().take(self.kind.balls().into())
    }

    pub(crate) fn spots(self) -> [(Colour, Peg); 2] {
        self.spots
    }
}

impl Named for Placement {
    fn named(&self, toy: &Toy) -> String {
        let [(a, x), (b, y)] = self.spots.map(|(colour, peg)| (toy.name(colour), peg));
        match self.kind {
            Kind::Stack(count) => format!("{count} {a} on {x}"),
            Kind::Pair => format!("{a} on {x}, {b} on {y}"),
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&STOCK.show(self))
    }
}
