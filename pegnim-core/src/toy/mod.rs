//! The real toy, whose colours and pegs have names, and the rules that it is played by.

mod board;
mod colour;
mod illegal;
mod looks;
mod paint;
mod placement;
mod player;
mod rules;

pub use self::{
    board::Board,
    colour::Colour,
    illegal::{Illegal, SetupError},
    looks::{Named, Toy},
    paint::Paint,
    placement::{Peg, Placement},
    player::{Player, Seat},
    rules::*,
};
pub(crate) use looks::STOCK;
