//! Choosing a small card greedily.
//!
//! A *duty* is a position that the card's holder may face. Each needs a move to a target, and each
//! target brings the duties that are one move from it.

use std::cmp::Reverse;

use pegnim_core::Position;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Error, Solver, sweep::Region};

/// The size of the 8-peg game, whose card is already more than anyone could learn.
const MOST_POSITIONS: u128 = 1_200_000;

pub(super) fn targets(
    solver: &mut Solver,
    start: &Position,
    mirrored: bool,
) -> Result<Vec<Position>, Error> {
    if Region::of(start).positions() > MOST_POSITIONS {
        return Err(Error::CardTooLarge);
    }
    let mut chooser = Chooser { solver, mirrored, answers: FxHashMap::default() };
    let firsts = match chooser.solver.verdict(start)?.wins() {
        true => vec![start.clone()],
        false => chooser.duties(start),
    };
    let mut card = FxHashSet::default();
    let mut open: FxHashSet<Position> = FxHashSet::default();
    let mut fresh = firsts;
    loop {
        for duty in fresh.into_iter().filter(|duty| !duty.is_over()) {
            chooser.study(&duty)?;
            open.insert(duty);
        }
        open.retain(|duty| !chooser.answers[duty].iter().any(|answer| card.contains(answer)));
        let mut votes = FxHashMap::<&Position, usize>::default();
        for answer in open.iter().flat_map(|duty| &chooser.answers[duty]) {
            *votes.entry(answer).or_default() += 1;
        }
        // The most duties met, for the fewest brought.
        let worth = |&(target, votes): &(&'_ Position, usize)| {
            let brought: usize = (target.kinds())
                .map(|kind| target.balls.choices(kind) * target.frame.choices(kind))
                .sum();
            ((votes << 16) / (brought + 1), Reverse(target.clone()))
        };
        let Some((best, _)) = votes.into_iter().max_by_key(worth) else { break };
        fresh = chooser.duties(best);
        card.insert(best.clone());
    }
    Ok(card.into_iter().collect())
}

struct Chooser<'a> {
    solver: &'a mut Solver,
    mirrored: bool,
    /// The lost positions that each duty can move to.
    answers: FxHashMap<Position, Vec<Position>>,
}

impl Chooser<'_> {
    /// One name for a position and its mirror, where they count as one.
    fn name(&self, position: Position) -> Position {
        if self.mirrored && position.frame > position.balls { position.mirror() } else { position }
    }

    fn duties(&self, target: &Position) -> Vec<Position> {
        target.moves().into_iter().map(|(_, left)| self.name(left)).collect()
    }

    fn study(&mut self, duty: &Position) -> Result<(), Error> {
        if !self.answers.contains_key(duty) {
            let analysis = self.solver.analyse(duty)?;
            let answers = analysis.winning().iter().map(|choice| self.name(choice.leaves.clone()));
            let answers: FxHashSet<_> = answers.collect();
            self.answers.insert(duty.clone(), answers.into_iter().collect());
        }
        Ok(())
    }
}
