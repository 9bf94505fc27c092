#![doc = include_str!("../README.md")]

mod notation;
mod position;
mod record;
mod toy;

pub use self::{notation::*, position::*, record::*, toy::*};
