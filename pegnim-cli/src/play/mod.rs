//! Playing either game, on a full screen or line by line.

mod command;
pub(crate) mod file;
pub(crate) mod options;
mod pegs;
mod pile;
pub(crate) mod plain;
mod playable;
pub(crate) mod screen;
mod session;

pub(crate) use pegs::{PegNim, prepare};
pub(crate) use pile::Marbles;
pub(crate) use session::Session;
