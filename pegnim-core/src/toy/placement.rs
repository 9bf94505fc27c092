//! Moves on the real toy, where colours and pegs have names.

use std::{array, cmp::Reverse, iter};

use derive_more::Display;

use super::{Colour, Named, Player, Rules, STOCK, Spots, Toy, is_ever_allowed};
use crate::position::MoveKind;

/// A peg's number, from 1. Its [`Toy`] says how tall it is, and where it stands in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Peg(pub u8);

/// A move on the toy, written `3 green on 4` or `red on 1, blue on 5`.
///
/// Any placement can be written down; [`Board::play`](crate::Board::play) says whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", STOCK.show(self))]
pub struct Placement {
    kind: MoveKind,
    /// One for each run, and then the first again. Runs of one count are in ascending order, so
    /// that equal placements are `==`.
    spots: [(Colour, Peg); MoveKind::MOST_RUNS],
}

impl Placement {
    /// For a spot for each run, already in order.
    pub(crate) fn new(kind: MoveKind, spots: &[(Colour, Peg)]) -> Self {
        Self { kind, spots: array::from_fn(|run| *spots.get(run).unwrap_or(&spots[0])) }
    }

    /// `count` balls of one colour on one peg.
    pub fn stack(count: u8, colour: Colour, peg: Peg) -> Self {
        Self::new(MoveKind::stack(count), &[(colour, peg)])
    }

    /// Two balls, each on a peg, in either order.
    pub fn pair(one: (Colour, Peg), other: (Colour, Peg)) -> Self {
        Self::new(MoveKind::PAIR, &[one.min(other), one.max(other)])
    }

    /// The placement of exactly these balls, if they are a stack or a spread.
    pub fn of(balls: &[(Colour, Peg)]) -> Option<Self> {
        let mut balls = balls.to_vec();
        balls.sort_unstable();
        let run = |run: &[(Colour, Peg)]| Some((run.len().try_into().ok()?, run[0]));
        Self::of_runs(balls.chunk_by(PartialEq::eq).map(run).collect::<Option<_>>()?)
    }

    /// The placement of these runs, if it is a stack or some rule allows its kind.
    pub(crate) fn of_runs(mut runs: Vec<(u8, (Colour, Peg))>) -> Option<Self> {
        runs.sort_unstable_by_key(|&(count, spot)| (Reverse(count), spot));
        let (counts, spots): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
        MoveKind::new(&counts).filter(|&kind| is_ever_allowed(kind)).map(|it| Self::new(it, &spots))
    }

    /// What the placement takes.
    pub fn move_kind(self) -> MoveKind {
        self.kind
    }

    /// Each ball and its peg, in the order they land.
    pub fn balls(self) -> impl Iterator<Item = (Colour, Peg)> {
        self.runs().flat_map(|(count, colour, peg)| iter::repeat_n((colour, peg), count.into()))
    }

    /// The count, the colour and the peg of each run.
    pub(crate) fn runs(self) -> impl Iterator<Item = (u8, Colour, Peg)> + Clone {
        let run = move |at: usize| (self.kind.counts()[at], self.spots[at].0, self.spots[at].1);
        (0..self.kind.counts().len()).map(run)
    }
}

impl Toy {
    /// A stack that this player may make, and a pair if there is one, to show how moves are written.
    pub fn examples(&self, rules: &Rules, player: Player) -> (Placement, Option<Placement>) {
        let (kinds, barred) = (rules.kinds_of(player), rules.barred(player, Spots::NONE));
        // The player's colour with this place among theirs, and this peg, or the nearest that there are.
        let spot = |place: usize, peg: u8| {
            let own = self.colours().filter(|it| barred.colours >> it.number() & 1 == 0);
            let colour = own.take(place).last().unwrap_or(Colour::FIRST);
            (colour, Peg(peg.min(self.pegs().len() as u8)))
        };
        let ((colour, peg), one, other) = (spot(3, 4), spot(1, 1), spot(2, 5));
        let count = self.counts()[colour.index()].min(self.height(peg)).min(kinds.tallest());
        let has_pair = kinds.contains(MoveKind::PAIR) && one.0 != other.0 && one.1 != other.1;
        (Placement::stack(count, colour, peg), has_pair.then(|| Placement::pair(one, other)))
    }
}

impl Named for Placement {
    fn named(&self, toy: &Toy) -> String {
        let run = |(count, colour, peg)| match (count, self.kind.counts().len()) {
            (1, 2..) => format!("{} on {peg}", toy.name(colour)),
            _ => format!("{count} {} on {peg}", toy.name(colour)),
        };
        self.runs().map(run).collect::<Vec<_>>().join(", ")
    }
}
