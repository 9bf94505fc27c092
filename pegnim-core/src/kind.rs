//! The inventor's kinds of move as an enum, which cannot grow, and all that gives or takes one.
#![expect(deprecated, reason = "programs that were written with these must keep working")]

use std::fmt;

use crate::{Move, MoveKind, Placement, Position, Rules, Shape};

/// What a move takes, as `(3)` or `(1,1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[deprecated = "it has only the inventor's moves; use `MoveKind`"]
pub enum Kind {
    /// This many balls of one colour, onto one peg.
    Stack(u8),
    /// Two balls of different colours, onto two different pegs. It also stands for any wider move.
    Pair,
}

impl Kind {
    /// The stacks of 1 to `tallest` balls, then the pair.
    pub fn up_to(tallest: u8) -> impl Iterator<Item = Self> {
        (1..=tallest).map(Self::Stack).chain([Self::Pair])
    }

    /// The number of balls placed.
    pub fn balls(self) -> u8 {
        MoveKind::from(self).balls()
    }
}

impl From<Kind> for MoveKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Stack(count) => Self::stack(count),
            Kind::Pair => Self::PAIR,
        }
    }
}

impl From<MoveKind> for Kind {
    /// A move of more than two colours gives [`Kind::Pair`] too.
    fn from(kind: MoveKind) -> Self {
        if let &[count] = kind.counts() { Self::Stack(count) } else { Self::Pair }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MoveKind::from(*self).fmt(f)
    }
}

impl Move {
    /// What the move takes.
    #[deprecated = "it gives `Pair` for a wider spread too; use `move_kind`"]
    pub fn kind(self) -> Kind {
        self.move_kind().into()
    }
}

impl Placement {
    /// What the placement takes.
    #[deprecated = "it gives `Pair` for a wider spread too; use `move_kind`"]
    pub fn kind(self) -> Kind {
        self.move_kind().into()
    }
}

impl Position {
    /// The inventor's kinds of move that can be made: stacks from the smallest up, then the pair.
    #[deprecated = "use `Rules::kinds`, and `Kinds::within`"]
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let kinds = self.kinds_under(&Rules::default());
        kinds.iter().map(Kind::from).collect::<Vec<_>>().into_iter()
    }
}

impl Shape {
    /// The number of ways that a move of this kind can draw on the shape. Equal parts count once.
    #[deprecated = "use `after`"]
    pub fn choices(&self, kind: Kind) -> usize {
        self.after(kind.into()).len()
    }
}
