//! What the toy and the rules refuse.

use super::{Board, Colour, Named, Peg, Rule, STOCK, Toy};
use crate::position::Shape;

/// Why a toy cannot be set up as asked. Colours are in the toy's own names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No pegs, or too many.
    #[error("the number of pegs must be from 1 to {}", Board::MAX_PEGS)]
    Pegs,
    /// Counts or heights that no toy may have.
    #[error(
        "a toy has 1 to {parts} colours and 1 to {parts} pegs, none of size 0, and at most {total} balls and {total} spaces",
        parts = Board::MAX_PEGS,
        total = Shape::MAX_TOTAL
    )]
    Sizes,
    /// A colour that only a larger toy has.
    #[error("this toy has no {0} balls; name one of its colours, or use a larger toy")]
    NoSuchColour(String),
    /// More lost balls than the colour has.
    #[error("there is no {0} ball left to lose; name {0} fewer times")]
    NothingToLose(String),
    /// Rules that need a board, with more than [`Board::MOST_PLACEMENTS`] to judge.
    #[error(
        "this toy has over a million ways to make a move, which is too many to list; \
         use fewer pegs, or a smaller max-spread"
    )]
    TooManyPlacements,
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
    On { rule: Rule, ball: Colour, below: Colour, peg: Peg },
    Beside { rule: Rule, ball: Colour, neighbour: Colour, peg: Peg },
    Against(Rule),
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
            Self::Against(rule) => {
                format!("under the rule {}, {}", toy.show(&rule), rule.clause(toy))
            }
        }
    }
}

impl Illegal {
    /// The rule of the variant that is broken, unless the move would be illegal in any.
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::On { rule, .. } | Self::Beside { rule, .. } | Self::Against(rule) => Some(rule),
            _ => None,
        }
    }
}
