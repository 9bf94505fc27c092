//! Checking a card by the rules alone.

use pegnim_core::{Ending, Position, Rules};
use rustc_hash::FxHashSet;

use super::Book;
use crate::base::{BookFault, Error};

impl Book {
    /// The targets of its card, if it has one. They are in the game, and they win it.
    pub(crate) fn card(&self) -> Result<Option<&[Position]>, Error> {
        let (contents, targets) = (&self.contents, &self.contents.card);
        if targets.is_empty() {
            return Ok(None);
        }
        let stray = targets.iter().find(|target| !self.region().contains(target)).cloned();
        match stray.or_else(|| gap(&contents.start, &contents.rules, targets)) {
            Some(position) => Err(self.error(BookFault::Card { position })),
            None => Ok(Some(targets)),
        }
    }
}

/// A position at which a card fails its holder. If there is none, every target is a loss, and the
/// card wins the game for one of the players. Where the start's two sides are alike, a target also
/// stands for its mirror.
pub(crate) fn gap(start: &Position, rules: &Rules, targets: &[Position]) -> Option<Position> {
    let ending = rules.ending();
    let mirrors = targets.iter().filter(|_| start.balls == start.frame).map(Position::mirror);
    let card: FxHashSet<_> = targets.iter().cloned().chain(mirrors).collect();
    let next = |position: &Position| position.moves_under(rules).into_iter().map(|(_, left)| left);
    let can_face = |position: &Position| match position.is_over() {
        true => ending == Ending::Misere,
        false => next(position).any(|left| card.contains(&left)),
    };
    // The second player's card need not name the start, but must answer every move from it.
    let mut handed_over = targets.iter().chain((!can_face(start)).then_some(start));
    let mut seen = FxHashSet::default();
    handed_over.find_map(|target| match target.is_over() {
        true => (ending == Ending::Misere).then(|| target.clone()),
        false => next(target).find(|left| seen.insert(left.clone()) && !can_face(left)),
    })
}
