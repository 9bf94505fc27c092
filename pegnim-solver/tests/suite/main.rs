//! The solver through its public interface. It is one program, as each costs a long compile.
#![cfg(test)]

mod answers;
mod arbitrary;
mod book;
mod card;
mod coach;
mod colours;
mod common;
mod document;
mod family;
mod house_rules;
mod limits;
mod list;
mod move_rules;
mod naive;
mod sums;
mod theory;
