//! The `pegnim` command, run as its users run it.
#![cfg(test)]

mod book;
mod colours;
mod files;
mod house_rules;
mod list;
mod marbles;
mod move_rules;
mod page;
mod play;
mod readmes;
mod reports;
mod resources;
mod review;
mod run;
mod solve;
mod strategy;
mod system;
mod theorists;
mod toy;
mod typed;
mod usage;
mod writing;
