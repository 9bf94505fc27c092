//! Strategies that a person can carry: a few positions to aim for, or a few rules of thumb.
//!
//! Both are sets of lost positions, the *targets*, such that every move from a target can be
//! answered with a move to another. `stored` has the standard game's smallest, and `choose` finds
//! small ones for any other. `sheet`, `page` and `picture` print them.

mod choose;
mod clause;
mod graph;
mod page;
mod picture;
mod replies;
mod rule;
mod rules;
mod sheet;
mod situation;
mod stored;
mod targets;

pub use self::{
    replies::{Replies, Reply},
    rule::RuleOfThumb,
    rules::RulesOfThumb,
    situation::{Opening, Situation},
    targets::Card,
};
