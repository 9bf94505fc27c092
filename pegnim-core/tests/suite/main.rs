//! The rules and the notation through their public interface.
#![cfg(test)]

mod family;
mod forms;
mod house_rules;
mod move_rules;
mod notation;
mod rules;
mod saved_game;
mod score_sheets;
mod toy;
