//! Counting moves by kind.

use std::fmt;

use pegnim_core::{Board, MoveKind, Position, Rules, Shape};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Serialize, Serializer};

use super::grid::Grid;

/// How many moves there are, and of which kinds. It displays as a table and a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The counts for each kind that can be played: stacks from the smallest up, then spreads.
    pub kinds: Vec<KindCount>,
    /// The ways to choose the balls of a move.
    pub selections: usize,
    /// The moves.
    pub total: usize,
    /// The different positions that the moves leave.
    pub positions: usize,
    /// On a toy, the ways to lay the moves.
    pub placements: Option<usize>,
}

/// The moves of one kind in a [`Census`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KindCount {
    /// What they take.
    #[serde(serialize_with = "as_text")]
    pub kind: MoveKind,
    /// The ways to choose the balls.
    pub selections: usize,
    /// The ways to choose the pegs.
    pub places: usize,
    /// The moves.
    pub moves: usize,
}

fn as_text<S: Serializer>(kind: &MoveKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

impl Census {
    /// Counts the moves that the move rules allow. Colours or pegs of equal size count once.
    pub fn new(position: &Position, rules: &Rules) -> Self {
        let Position { balls, frame } = position;
        let kinds = rules.kinds().within(balls.parts(), frame.parts());
        let count = |kind| {
            let [selections, places] = [balls, frame].map(|side| side.after(kind).len());
            KindCount { kind, selections, places, moves: selections * places }
        };
        // Two shapes make a position that a move leaves if some one kind leaves them both.
        let [balls, frames] = [balls, frame].map(|side| shapes_left(side, kinds.iter()));
        let with = |(kinds, count): (&Vec<_>, &usize)| {
            let matching =
                frames.iter().filter(|(others, _)| kinds.iter().any(|kind| others.contains(kind)));
            count * matching.map(|(_, count)| count).sum::<usize>()
        };
        Self::add_up(kinds.iter().map(count).collect(), balls.iter().map(with).sum())
    }

    /// Counts a toy's moves. Under colour rules each placement is a move of its own.
    pub fn for_board(board: &Board, rules: &Rules) -> Self {
        if rules.position_decides() {
            let placements = board.count_placements(rules).try_into().ok();
            return Self { placements, ..Self::new(&board.position(), rules) };
        }
        let mut kinds = FxHashMap::<_, (FxHashSet<_>, FxHashSet<_>, usize)>::default();
        let mut left = FxHashSet::default();
        board.for_each_placement(rules, |placement, after| {
            let (selections, places, moves) = kinds.entry(placement.move_kind()).or_default();
            let (colours, mut pegs): (Vec<_>, Vec<_>) = placement.balls().unzip();
            pegs.sort_unstable();
            selections.insert(colours);
            places.insert(pegs);
            *moves += 1;
            left.insert(after.position());
        });
        let kinds = rules.kinds().iter().filter_map(|kind| {
            let (selections, places, moves) = kinds.get(&kind)?;
            Some(KindCount {
                kind,
                selections: selections.len(),
                places: places.len(),
                moves: *moves,
            })
        });
        let census = Self::add_up(kinds.collect(), left.len());
        Self { placements: Some(census.total), ..census }
    }

    fn add_up(kinds: Vec<KindCount>, positions: usize) -> Self {
        Self {
            selections: kinds.iter().map(|count| count.selections).sum(),
            total: kinds.iter().map(|count| count.moves).sum(),
            positions,
            placements: None,
            kinds,
        }
    }

    /// A row for each kind of move.
    pub fn grid(&self) -> Grid {
        let row = |KindCount { kind, selections, places, moves }: &KindCount| {
            [kind.to_string(), selections.to_string(), places.to_string(), moves.to_string()]
        };
        Grid::new(["Kind", "Selections", "Places", "Moves"], self.kinds.iter().map(row))
    }
}

/// For each set of kinds, how many shapes can be left of one side by those kinds and no others.
fn shapes_left(
    side: &Shape,
    kinds: impl Iterator<Item = MoveKind>,
) -> FxHashMap<Vec<MoveKind>, usize> {
    let (mut kinds_of, mut counts) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
    for kind in kinds {
        for left in side.after(kind) {
            kinds_of.entry(left).or_default().push(kind);
        }
    }
    kinds_of.into_values().for_each(|kinds| *counts.entry(kinds).or_default() += 1);
    counts
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kinds, selections, total, positions, placements } = self;
        if kinds.is_empty() {
            return writeln!(f, "No move is left.");
        }
        let terms: Vec<_> = kinds.iter().map(|count| count.moves.to_string()).collect();
        let sum = if terms.len() > 1 { terms.join(" + ") + " = " } else { String::new() };
        writeln!(f, "{}\nSelections of balls: {selections}\nMoves: {sum}{total}", self.grid())?;
        writeln!(f, "Positions they leave: {positions}")?;
        placements.iter().try_for_each(|count| writeln!(f, "Ways to lay them on the toy: {count}"))
    }
}
