//! One side of a position.

use std::{iter, mem};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{MoveKind, listed, moves::Sizes};

/// The balls left in each colour, or the free spaces on each peg.
///
/// Order and zeros do not matter, so this is an integer partition. Shapes compare
/// lexicographically: `(3,1)` is greater than `(2,2)`. One displays without brackets.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[display("{}", listed(_0))]
#[serde(try_from = "Vec<u8>")]
pub struct Shape(Vec<u8>);

/// A shape's parts add up to more than [`Shape::MAX_TOTAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a side may have at most {} balls or spaces; use a smaller game", Shape::MAX_TOTAL)]
#[non_exhaustive]
pub struct TooManyBalls;

impl Shape {
    /// The most balls, or spaces, in a shape. It keeps every value of a game within a byte.
    pub const MAX_TOTAL: u8 = 250;

    /// The shape with these parts, in any order, zeros allowed.
    pub fn new(parts: impl IntoIterator<Item = u8>) -> Result<Self, TooManyBalls> {
        let mut room = Self::MAX_TOTAL;
        let mut kept = Vec::new();
        for part in parts.into_iter().filter(|&part| part > 0) {
            room = room.checked_sub(part).ok_or(TooManyBalls)?;
            kept.push(part);
        }
        Ok(Self::tidy(kept))
    }

    /// For parts already known to be within the limit.
    pub(crate) fn tidy(mut parts: Vec<u8>) -> Self {
        parts.retain(|&part| part > 0);
        parts.sort_unstable_by(|a, b| b.cmp(a));
        Self(parts)
    }

    /// The parts, largest first, none of them zero.
    pub fn parts(&self) -> &[u8] {
        &self.0
    }

    /// The sum of the parts.
    pub fn total(&self) -> u8 {
        self.0.iter().sum()
    }

    /// The largest part, or 0 for the empty shape.
    pub fn largest(&self) -> u8 {
        self.0.first().copied().unwrap_or(0)
    }

    /// What is left after each way that a move of this kind can draw on the shape. Equal parts count
    /// once.
    pub fn after(&self, kind: MoveKind) -> Vec<Self> {
        self.cuts(kind).into_iter().map(|(_, left)| left).collect()
    }

    /// The same, each with the sizes of the parts drawn on.
    pub(crate) fn cuts(&self, kind: MoveKind) -> Vec<(Sizes, Self)> {
        let mut cuts = Vec::new();
        self.for_each_cut(kind, |sizes, left| cuts.push((sizes, left.clone())));
        cuts
    }

    /// Visits what [`after`](Self::after) lists, each with the sizes of the parts drawn on and then zeros.
    pub fn for_each_cut(&self, kind: MoveKind, mut visit: impl FnMut(Sizes, &Self)) {
        let mut left = Self::default();
        kind.for_each_pick(&self.0, |picks| {
            let runs = || iter::zip(picks, kind.counts());
            if runs().all(|(&at, count)| (1..=self.0[at]).contains(count)) {
                let (mut sizes, mut parts) = (Sizes::default(), mem::take(&mut left.0));
                parts.clone_from(&self.0);
                for (size, (&at, count)) in sizes.iter_mut().zip(runs()) {
                    (*size, parts[at]) = (parts[at], parts[at] - count);
                }
                left = Self::tidy(parts);
                visit(sizes, &left);
            }
        });
    }
}

impl TryFrom<Vec<u8>> for Shape {
    type Error = TooManyBalls;

    fn try_from(parts: Vec<u8>) -> Result<Self, TooManyBalls> {
        Self::new(parts)
    }
}
