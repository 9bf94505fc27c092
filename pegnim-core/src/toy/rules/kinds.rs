//! The set of moves that some rules allow.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use super::{rule::Rule, sorted};
use crate::position::{MoveKind, Shape};

/// The kinds of move in a game, in order. Every generator of moves takes them from here. It
/// displays as what a player may put down.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kinds(Arc<[MoveKind]>);

impl Default for Kinds {
    /// The inventor's.
    fn default() -> Self {
        static USUAL: LazyLock<Kinds> = LazyLock::new(|| Kinds::new(Rule::usual()));
        USUAL.clone()
    }
}

impl Kinds {
    /// The stacks and what these rules add, less what they forbid.
    pub(super) fn new(rules: impl Iterator<Item = Rule>) -> Self {
        let rules = Vec::from_iter(rules);
        let stacks = (1..=Shape::MAX_TOTAL).map(MoveKind::stack);
        let added = rules.iter().filter_map(|rule| rule.moves()).flat_map(|(it, n)| (it.adds)(n));
        let kinds = stacks.chain(added);
        Self(sorted(kinds.filter(|&kind| !rules.iter().any(|rule| rule.forbids(kind)))).into())
    }

    /// Those in either.
    pub(super) fn union(&self, other: &Self) -> Self {
        Self(sorted(self.iter().chain(other.iter())).into())
    }

    /// The kinds: stacks from the smallest up, and then the wider ones.
    pub fn iter(&self) -> impl Iterator<Item = MoveKind> + Clone {
        self.0.iter().copied()
    }

    /// Whether this is one of them.
    pub fn contains(&self, kind: MoveKind) -> bool {
        self.0.binary_search(&kind).is_ok()
    }

    /// Those that can be played with these balls and spaces, each largest first.
    #[must_use]
    pub fn within(&self, balls: &[u8], frame: &[u8]) -> Self {
        let fits = |kind: &&MoveKind| kind.fits(balls) && kind.fits(frame);
        // Nearly all kinds are stacks too tall to play, so the first of those ends the stacks.
        let (stacks, wider) = self.0.split_at(self.0.partition_point(|it| it.counts().len() == 1));
        Self(stacks.iter().take_while(fits).chain(wider.iter().filter(fits)).copied().collect())
    }

    /// The most balls that one move places.
    pub fn reach(&self) -> u8 {
        self.iter().map(MoveKind::balls).max().unwrap_or(0)
    }

    /// The most balls in one run.
    pub fn tallest(&self) -> u8 {
        self.iter().map(|kind| kind.counts()[0]).max().unwrap_or(0)
    }

    /// The most runs in one move.
    pub fn widest(&self) -> usize {
        self.0.last().map_or(0, |kind| kind.counts().len())
    }

    /// What a player may put down: the words for the stacks, and for the spreads if there are any.
    pub fn in_words(&self) -> (String, Option<String>) {
        let stacks = match self.tallest() {
            1 => "one ball on a peg".into(),
            Shape::MAX_TOTAL => "any number of balls of one colour on one peg".into(),
            most => format!("up to {most} balls of one colour on one peg"),
        };
        let spreads = match self.widest() {
            ..2 => None,
            2 => Some("two balls of different colours on two pegs".into()),
            most => Some(format!("up to {most} different colours on as many pegs")),
        };
        (stacks, spreads)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.in_words() {
            (stacks, None) => f.write_str(&stacks),
            (stacks, Some(spreads)) => write!(f, "{stacks}, or {spreads}"),
        }
    }
}
