//! Moves between positions, where colours and pegs are known only by their sizes.

use std::fmt;

/// What a move takes, as `(3)` or `(1,1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// This many balls of one colour, onto one peg.
    Stack(u8),
    /// Two balls of different colours, onto two different pegs.
    Pair,
}

impl Kind {
    /// The stacks of 1 to `tallest` balls, then the pair.
    pub fn up_to(tallest: u8) -> impl Iterator<Item = Self> {
        (1..=tallest).map(Self::Stack).chain([Self::Pair])
    }

    /// The number of balls placed.
    pub fn balls(self) -> u8 {
        match self {
            Self::Stack(count) => count,
            Self::Pair => 2,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stack(count) => write!(f, "({count})"),
            Self::Pair => f.write_str("(1,1)"),
        }
    }
}

/// A move: its kind, the sizes of the colours it draws from and the free spaces of the pegs it
/// fills. It is written `(2) from (5) on [4]` or `(1,1) from (5,3) on [4,2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) kind: Kind,
    /// Larger first. A stack has 0 in second place, here and in `pegs`.
    pub(crate) colours: [u8; 2],
    pub(crate) pegs: [u8; 2],
}

impl Move {
    /// What the move takes.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The balls left in the one or two colours that it draws from, larger first.
    pub fn colours(&self) -> &[u8] {
        &self.colours[..self.width()]
    }

    /// The free spaces on the one or two pegs that it fills, larger first.
    pub fn pegs(&self) -> &[u8] {
        &self.pegs[..self.width()]
    }

    fn width(self) -> usize {
        if self.kind == Kind::Pair { 2 } else { 1 }
    }

    /// The move as an instruction: "2 balls from a colour with 5 left, on a peg with 4 free".
    pub fn in_words(self) -> String {
        let ([a, b], [x, y]) = (self.colours, self.pegs);
        match self.kind {
            Kind::Stack(count) => {
                let balls = if count == 1 { "ball" } else { "balls" };
                format!("{count} {balls} from a colour with {a} left, on a peg with {x} free")
            }
            Kind::Pair => format!(
                "1 ball each from colours with {a} and {b} left, on pegs with {x} and {y} free"
            ),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, colours: [a, b], pegs: [x, y] } = self;
        match kind {
            Kind::Stack(_) => write!(f, "{kind} from ({a}) on [{x}]"),
            Kind::Pair => write!(f, "{kind} from ({a},{b}) on [{x},{y}]"),
        }
    }
}
