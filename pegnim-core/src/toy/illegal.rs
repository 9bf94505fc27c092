//! What the toy and the rules refuse.

use super::{Board, Colour, ColourRule, MoveRule, Named, Peg, Rule, STOCK, Toy};
use crate::position::MoveKind;

/// Why a toy cannot be set up as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", STOCK.show(self))]
#[non_exhaustive]
pub enum SetupError {
    /// No pegs, or too many.
    Pegs,
    /// A colour that only a larger toy has.
    NoSuchColour(Colour),
    /// More lost balls than the colour has.
    NothingToLose(Colour),
    /// A board with balls on it was given as the start of a game.
    Begun,
    /// Colour rules, with more than [`Board::MOST_PLACEMENTS`] to judge.
    TooManyPlacements,
}

impl Named for SetupError {
    fn named(&self, toy: &Toy) -> String {
        match *self {
            Self::Pegs => format!("the number of pegs must be from 1 to {}", Board::MAX_PEGS),
            Self::NoSuchColour(colour) => format!(
                "this toy has no {} balls; name one of its colours, or use {} pegs",
                toy.name(colour),
                colour.number()
            ),
            Self::NothingToLose(colour) => {
                format!("there is no {0} ball left to lose; name {0} fewer times", toy.name(colour))
            }
            Self::Begun => "a game starts with no ball on the frame; give the moves instead".into(),
            Self::TooManyPlacements => {
                "this toy has over a million ways to make a move, which is too many to list; \
                 use fewer pegs, or a smaller max-spread"
                    .into()
            }
        }
    }
}

/// The rule that a placement breaks. [`Toy::show`] words it in a toy's own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", STOCK.show(self))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Illegal {
    NoBalls,
    SameColour,
    SamePeg,
    NoSuchColour(Colour),
    NoSuchPeg { peg: Peg, pegs: u8 },
    TooFewBalls { colour: Colour, left: u8 },
    NoRoom { peg: Peg, free: u8 },
    On { rule: ColourRule, ball: Colour, below: Colour, peg: Peg },
    Beside { rule: ColourRule, ball: Colour, neighbour: Colour, peg: Peg },
    Kind { rule: MoveRule, kind: MoveKind },
}

impl Named for Illegal {
    fn named(&self, toy: &Toy) -> String {
        match *self {
            Self::NoBalls => "a move must place at least one ball".into(),
            Self::SameColour => "balls that go on two pegs must have different colours".into(),
            Self::SamePeg => "balls of two colours must go on two different pegs".into(),
            Self::NoSuchColour(colour) => format!("this toy has no {} balls", toy.name(colour)),
            Self::NoSuchPeg { peg, pegs } => {
                format!("there is no peg {peg}: the pegs are 1 to {pegs}")
            }
            Self::TooFewBalls { colour, left } => match (left, toy.name(colour)) {
                (0, colour) => format!("no {colour} ball is left"),
                (1, colour) => format!("only 1 {colour} ball is left"),
                (_, colour) => format!("only {left} {colour} balls are left"),
            },
            Self::NoRoom { peg, free: 0 } => format!("peg {peg} is full"),
            Self::NoRoom { peg, free } => format!("peg {peg} has room for only {free}"),
            Self::On { rule, ball, below, peg } => {
                let (rule, ball, below) = (toy.show(&rule), toy.name(ball), toy.name(below));
                format!("the rule {rule} keeps {ball} off the {below} ball on peg {peg}")
            }
            Self::Beside { rule, ball, neighbour, peg } => {
                let (rule, ball, next) = (toy.show(&rule), toy.name(ball), toy.name(neighbour));
                format!(
                    "the rule {rule} keeps {ball} from sitting beside the {next} ball on peg {peg}"
                )
            }
            Self::Kind { rule, .. } => {
                format!("under the rule {rule}, {}", Rule::Move(rule).clause(toy))
            }
        }
    }
}
