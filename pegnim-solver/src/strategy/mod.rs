//! Strategies that a person can carry: a few positions to aim for, or a few rules of thumb.
//!
//! Both are sets of lost positions, the *targets*, such that every move from a target can be
//! answered with a move to another. `stored` has the standard game's smallest, and `choose` finds
//! small ones for any other. Under colour rules there are no targets, and `replies` stands in.

mod card;
mod choose;
pub(crate) mod clause;
mod graph;
mod replies;
mod rule;
mod rules;
mod situation;
mod stored;

pub(crate) use self::situation::Outlook;
pub use self::{
    card::Card,
    replies::{Replies, Reply},
    rule::RuleOfThumb,
    rules::RulesOfThumb,
    situation::{Opening, Situation},
};
