//! The `pegnim` command, run as its users run it.
#![cfg(test)]

mod book;
mod files;
mod marbles;
mod play;
mod readmes;
mod reports;
mod run;
mod solve;
