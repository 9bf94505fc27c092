//! Playing either game, on a full screen or line by line.

mod command;
pub(crate) mod file;
mod pile;
pub(crate) mod plain;
mod playable;
pub(crate) mod screen;
mod seats;
mod session;
mod toy;

pub(crate) use pile::Marbles;
pub(crate) use seats::{Player, Seats};
pub(crate) use session::Session;
pub(crate) use toy::{PegNim, prepare};
