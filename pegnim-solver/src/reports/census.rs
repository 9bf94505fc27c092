//! Counting moves by kind.

use std::{collections::BTreeSet, fmt};

use pegnim_core::{Board, Kind, Placement, Position, Rules};
use serde::{Serialize, Serializer};

use super::grid::Grid;

/// How many moves there are, and of which kinds. It displays as a table and a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Census {
    kinds: Vec<KindCount>,
    selections: usize,
    total: usize,
    positions: usize,
    placements: Option<usize>,
}

/// The moves of one kind in a [`Census`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KindCount {
    /// What they take.
    #[serde(serialize_with = "as_text")]
    pub kind: Kind,
    /// The ways to choose the balls.
    pub selections: usize,
    /// The ways to choose the pegs.
    pub places: usize,
    /// The moves.
    pub moves: usize,
}

fn as_text<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

impl Census {
    /// Counts a position's moves. Colours or pegs of equal size count once.
    pub fn new(position: &Position) -> Self {
        let count = |kind: Kind| {
            let (selections, places) = (position.balls.choices(kind), position.frame.choices(kind));
            KindCount { kind, selections, places, moves: selections * places }
        };
        Self::add_up(
            position.kinds().map(count),
            position.moves().into_iter().map(|(_, left)| left),
        )
    }

    /// Counts a toy's moves. Under colour rules each placement is a move of its own.
    pub fn for_board(board: &Board, rules: &Rules) -> Self {
        let placements = board.placements(rules);
        let count = |alike: &[(Placement, Board)]| {
            let balls = || alike.iter().map(|(placement, _)| placement.balls().unzip());
            let (colours, pegs): (BTreeSet<BTreeSet<_>>, BTreeSet<BTreeSet<_>>) = balls().unzip();
            let kind = alike[0].0.kind();
            KindCount { kind, selections: colours.len(), places: pegs.len(), moves: alike.len() }
        };
        let census = if rules.is_plain() {
            Self::new(&board.position())
        } else {
            let kinds = placements.chunk_by(|a, b| a.0.kind() == b.0.kind()).map(count);
            Self::add_up(kinds, placements.iter().map(|(_, after)| after.position()))
        };
        Self { placements: Some(placements.len()), ..census }
    }

    fn add_up(
        kinds: impl Iterator<Item = KindCount>,
        left: impl Iterator<Item = Position>,
    ) -> Self {
        let kinds: Vec<_> = kinds.collect();
        Self {
            selections: kinds.iter().map(|count| count.selections).sum(),
            total: kinds.iter().map(|count| count.moves).sum(),
            positions: left.collect::<BTreeSet<_>>().len(),
            placements: None,
            kinds,
        }
    }

    /// The counts for each kind that can be played: stacks from the smallest up, then the pair.
    pub fn kinds(&self) -> &[KindCount] {
        &self.kinds
    }

    /// The ways to choose the balls of a move.
    pub fn selections(&self) -> usize {
        self.selections
    }

    /// The moves.
    pub fn total(&self) -> usize {
        self.total
    }

    /// The different positions that the moves leave.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// On a toy, the ways to lay the moves.
    pub fn placements(&self) -> Option<usize> {
        self.placements
    }

    /// A row for each kind of move.
    pub fn grid(&self) -> Grid {
        let row = |KindCount { kind, selections, places, moves }: &KindCount| {
            [kind.to_string(), selections.to_string(), places.to_string(), moves.to_string()]
        };
        Grid::new(["Kind", "Selections", "Places", "Moves"], self.kinds.iter().map(row))
    }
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
