#![doc = include_str!("../README.md")]

mod notation;
mod position;
mod record;
mod toy;

pub use notation::{Family, FamilyError, Member, ParseError, ToyError, is_hidden};
pub use position::{Move, MoveKind, Position, Shape, TooManyBalls};
pub use record::{
    Fault, NameError, PositionReader, PositionRow, ReadError, SavedGame, Setup, line_content,
};
pub use toy::{
    Board, Colour, ColourRule, Decider, Ending, HouseRule, Illegal, Kinds, MoveRule, Named, Paint,
    Peg, Placement, Player, Rule, RuleForm, Rules, Seat, SetupError, Spots, Toy, Turn,
};
