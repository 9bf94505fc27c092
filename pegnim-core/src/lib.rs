#![doc = include_str!("../README.md")]

mod board;
mod colour;
mod moves;
mod notation;
mod placement;
mod position;
mod rules;
mod saved_game;
mod shape;

pub use board::{Board, Illegal, SetupError};
pub use colour::Colour;
pub use moves::{Kind, Move};
pub use notation::{Fault, ParseError, ReadError, is_title, line_content, missing_comma};
pub use placement::{Peg, Placement};
pub use position::Position;
pub use rules::{ColourRule, Ending, Rules};
pub use saved_game::SavedGame;
pub use shape::{Shape, TooManyBalls};
