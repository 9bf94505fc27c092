//! The placements of a board: listing them, counting them, and matching them with moves.

use std::iter;

use super::Board;
use crate::{
    position::{Move, MoveKind, Position},
    toy::{Colour, Peg, Placement, Rules},
};

impl Board {
    /// The most placements that are ever listed for one board. Only a wide spread on a large toy
    /// has more.
    pub const MOST_PLACEMENTS: u64 = 1_000_000;

    /// Every legal placement, sorted, with the board it leaves. None means that the game is over.
    pub fn placements(&self, rules: &Rules) -> Vec<(Placement, Self)> {
        let mut placements = Vec::new();
        self.for_each_placement(rules, |placement, after| placements.push((placement, after)));
        placements
    }

    /// Visits what [`placements`](Self::placements) gives, without keeping it.
    pub fn for_each_placement(&self, rules: &Rules, mut visit: impl FnMut(Placement, Self)) {
        let Position { balls, frame } = self.position();
        for kind in rules.kinds_of(self.mover()).within(balls.parts(), frame.parts()).iter() {
            self.lay(kind, &mut Vec::new(), &mut |placement| {
                self.make(placement, rules).into_iter().for_each(|after| visit(placement, after));
            });
        }
    }

    /// The number of placements, if all but the kinds of move are set aside. It lists none.
    pub fn count_placements(&self, rules: &Rules) -> u64 {
        let Position { balls, frame } = self.position();
        let (balls, frame) = (balls.parts(), frame.parts());
        let of_kind = |kind: MoveKind| {
            // Each run has a choice of the parts that can hold it, less those of the larger runs.
            let picks = |parts: &[u8]| -> u64 {
                let can_hold = |count| parts.iter().filter(|&part| part >= count).count() as u64;
                iter::zip(kind.counts(), 0..)
                    .map(|(count, taken)| can_hold(count) - taken)
                    .product()
            };
            let swaps = kind.counts().chunk_by(u8::eq).flat_map(|equal| 1..=equal.len() as u64);
            picks(balls) * picks(frame) / swaps.product::<u64>()
        };
        rules.kinds().within(balls, frame).iter().map(of_kind).sum()
    }

    /// Visits, in order, each way to find balls and room for the runs that have no `spots` yet.
    fn lay(
        &self,
        kind: MoveKind,
        spots: &mut Vec<(Colour, Peg)>,
        visit: &mut impl FnMut(Placement),
    ) {
        let Some(&count) = kind.counts().get(spots.len()) else {
            return visit(Placement::new(kind, spots));
        };
        let least = kind.repeats(spots.len()).then(|| spots[spots.len() - 1].0);
        for colour in self.colours().filter(|&it| self.left(it) >= count && Some(it) > least) {
            for peg in self.pegs().filter(|&peg| self.free(peg) >= count) {
                if spots.iter().all(|spot| spot.0 != colour && spot.1 != peg) {
                    spots.push((colour, peg));
                    self.lay(kind, spots, visit);
                    spots.pop();
                }
            }
        }
    }

    /// The move that a placement makes in this board's [`position`](Self::position).
    pub fn move_of(&self, placement: Placement) -> Move {
        let sizes = placement.runs().map(|(_, colour, peg)| (self.left(colour), self.free(peg)));
        let (colours, pegs): (Vec<_>, Vec<_>) = sizes.unzip();
        Move::new(placement.move_kind(), &colours, &pegs)
    }

    /// The first placement that makes a move, if the board has the colours and the pegs for it.
    pub fn placement_of(&self, play: Move) -> Option<Placement> {
        let kind = play.move_kind();
        let colours = first_of(kind, play.colours(), self.colours(), |it| self.left(it))?;
        let pegs = first_of(kind, play.pegs(), self.pegs(), |it| self.free(it))?;
        Some(Placement::new(kind, &iter::zip(colours, pegs).collect::<Vec<_>>()))
    }
}

/// The first colours or pegs that have these sizes, in order among the runs of one count.
fn first_of<T: Copy + Ord>(
    kind: MoveKind,
    sizes: &[u8],
    all: impl Iterator<Item = T>,
    size: impl Fn(T) -> u8,
) -> Option<Vec<T>> {
    let (mut unused, mut runs) = (all.collect::<Vec<_>>(), Vec::new());
    for (&count, &wanted) in iter::zip(kind.counts(), sizes) {
        let at = unused.iter().position(|&each| size(each) == wanted)?;
        runs.push((u8::MAX - count, unused.remove(at)));
    }
    runs.sort_unstable();
    Some(runs.into_iter().map(|(_, each)| each).collect())
}
