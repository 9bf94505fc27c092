//! The `pegnim` command, run as its users run it.
#![cfg(test)]

mod play;
mod run;
mod solve;
