//! Choosing a small card greedily.
//!
//! A *duty* is a position that the card's holder may face. Each needs a move to a target, and each
//! target brings the duties that are one move from it.

use std::{cmp::Reverse, collections::BinaryHeap};

use pegnim_core::Position;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Error, Progress, Solver, engine::sweep::Region};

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
    let name = |position: Position| match mirrored && position.frame > position.balls {
        true => position.mirror(),
        false => position,
    };
    let brought_by = |target: &Position| -> Vec<_> {
        target.moves().into_iter().map(|(_, left)| name(left)).collect()
    };
    let mut duties =
        if solver.verdict(start)?.wins() { vec![start.clone()] } else { brought_by(start) };
    let (mut ballot, mut seen) = (Ballot::default(), FxHashSet::default());
    loop {
        for duty in duties.into_iter().filter(|duty| !duty.is_over() && seen.insert(duty.clone())) {
            let analysis = solver.analyse(&duty)?;
            ballot.add(analysis.winning().iter().map(|win| name(win.leaves.clone())).collect());
        }
        (solver.settings.report)(Progress::States(seen.len() as u64));
        match ballot.elect() {
            Some(target) => duties = brought_by(&target),
            None => break,
        }
    }
    (solver.settings.report)(Progress::Done);
    Ok(ballot.card.into_iter().collect())
}

/// Each open duty votes for all the targets that would meet it.
#[derive(Default)]
struct Ballot {
    card: FxHashSet<Position>,
    is_open: Vec<bool>,
    voters: FxHashMap<Position, Vec<usize>>,
    /// Candidates by worth. A worth may have fallen since it was entered here, but not risen.
    ranking: BinaryHeap<(usize, Reverse<Position>)>,
}

impl Ballot {
    /// Adds a duty, given its answers.
    fn add(&mut self, answers: FxHashSet<Position>) {
        if answers.is_disjoint(&self.card) {
            let duty = self.is_open.len();
            self.is_open.push(true);
            for answer in answers {
                self.voters.entry(answer.clone()).or_default().push(duty);
                self.ranking.push((self.worth(&answer), Reverse(answer)));
            }
        }
    }

    /// The duties that a candidate meets, against those that it brings.
    fn worth(&self, candidate: &Position) -> usize {
        let Position { balls, frame } = candidate;
        let moves: usize =
            candidate.kinds().map(|kind| balls.choices(kind) * frame.choices(kind)).sum();
        (self.voters[candidate].iter().filter(|&&duty| self.is_open[duty]).count() << 16)
            / (moves + 1)
    }

    /// Puts the worthiest candidate on the card, unless every duty is met.
    fn elect(&mut self) -> Option<Position> {
        loop {
            let (entered, Reverse(candidate)) = self.ranking.pop()?;
            match self.worth(&candidate) {
                0 => {}
                worth if worth < entered => self.ranking.push((worth, Reverse(candidate))),
                _ => {
                    self.voters[&candidate].iter().for_each(|&duty| self.is_open[duty] = false);
                    self.card.insert(candidate.clone());
                    return Some(candidate);
                }
            }
        }
    }
}
