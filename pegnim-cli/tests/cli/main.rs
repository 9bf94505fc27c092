//! The `pegnim` command, run as its users run it.
#![cfg(test)]

mod run;
mod solve;
