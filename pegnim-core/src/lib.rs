#![doc = include_str!("../README.md")]

mod board;
mod colour;
mod moves;
mod notation;
mod placement;
mod position;
mod rules;
mod shape;

pub use board::{Board, Illegal, SetupError};
pub use colour::Colour;
pub use moves::{Kind, Move};
pub use notation::{ParseError, missing_comma};
pub use placement::{Peg, Placement};
pub use position::Position;
pub use rules::{ColourRule, Ending, Rules};
pub use shape::{Shape, TooManyBalls};
