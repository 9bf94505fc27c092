//! The positions that one sweep covers.

use pegnim_core::{Kinds, Position, Rules, Shape};

use super::{cell::Cell, level::Layout, shapes::Shapes};

/// Every position with one surplus whose sides fit within some bounds, up to a top level.
///
/// A position's level is the number of balls that can still be placed. The region of a position
/// holds every position that it can lead to.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub(crate) balls: Shapes,
    pub(crate) frame: Shapes,
    pub(crate) top: u8,
}

/// The number of balls that can still be placed.
pub(crate) fn level_of(position: &Position) -> u8 {
    position.balls.total().min(position.frame.total())
}

impl Region {
    pub(crate) fn of(start: &Position) -> Self {
        let top = level_of(start);
        let side = |shape: &Shape| Shapes::new(shape.parts().to_vec(), shape.total() - top, top);
        Self { balls: side(&start.balls), frame: side(&start.frame), top }
    }

    /// The least region that holds two with the same surplus.
    pub(crate) fn union(&self, other: &Self) -> Self {
        let top = self.top.max(other.top);
        let side = |a: &Shapes, b: &Shapes| {
            let bound = |part| a.bounds().get(part).max(b.bounds().get(part)).copied();
            Shapes::new((0..).map_while(bound).collect(), a.spare(), top)
        };
        Self { balls: side(&self.balls, &other.balls), frame: side(&self.frame, &other.frame), top }
    }

    /// The same shapes, as far as a lower level.
    pub(crate) fn up_to(self, top: u8) -> Self {
        Self { top, ..self }
    }

    /// The least symmetric region that holds this one, if its sides have equal totals.
    pub(crate) fn symmetric(&self) -> Option<Self> {
        let mirror =
            || Self { balls: self.frame.clone(), frame: self.balls.clone(), top: self.top };
        (self.surplus() == 0).then(|| self.union(&mirror()))
    }

    pub(crate) fn contains(&self, position: &Position) -> bool {
        position.surplus() == self.surplus()
            && level_of(position) <= self.top
            && self.balls.contains(position.balls.parts())
            && self.frame.contains(position.frame.parts())
    }

    /// Whether every position of another region is in this one.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        other.surplus() == self.surplus()
            && other.top <= self.top
            && self.balls.contains(other.balls.bounds())
            && self.frame.contains(other.frame.bounds())
    }

    pub(crate) fn surplus(&self) -> i16 {
        i16::from(self.balls.spare()) - i16::from(self.frame.spare())
    }

    /// Whether each position's mirror is here too.
    pub(crate) fn is_symmetric(&self) -> bool {
        self.surplus() == 0 && self.balls.bounds() == self.frame.bounds()
    }

    /// The kinds of move that the rules allow and some position has room for. Their reach is the
    /// most levels that one move goes down.
    pub(crate) fn kinds(&self, rules: &Rules) -> Kinds {
        rules.kinds().within(self.balls.bounds(), self.frame.bounds())
    }

    pub(crate) fn positions_at(&self, level: u8) -> u128 {
        u128::from(self.balls.count(level)) * u128::from(self.frame.count(level))
    }

    pub(crate) fn positions(&self) -> u128 {
        (0..=self.top).map(|level| self.positions_at(level)).sum()
    }

    pub(crate) fn layout(&self, level: u8, cell: Cell) -> Layout {
        let (rows, columns) = (self.balls.count(level), self.frame.count(level));
        Layout { rows, columns, is_triangle: self.is_symmetric(), cell }
    }

    /// A position's number within its level: its cell's, counting row by row.
    pub(crate) fn number(&self, position: &Position) -> u128 {
        let (row, column) = self.ranks(position);
        u128::from(row) * u128::from(self.frame.count(level_of(position))) + u128::from(column)
    }

    pub(crate) fn position(&self, level: u8, number: impl Into<u128>) -> Position {
        let (number, columns) = (number.into(), u128::from(self.frame.count(level)));
        Position {
            balls: self.balls.shape(level, (number / columns) as u64),
            frame: self.frame.shape(level, (number % columns) as u64),
        }
    }

    /// The row and the column of a position in the region.
    pub(crate) fn ranks(&self, position: &Position) -> (u64, u64) {
        (self.balls.rank(position.balls.parts()), self.frame.rank(position.frame.parts()))
    }

    /// The level of a position in the region, and the first bit of its cell there.
    pub(crate) fn locate(&self, position: &Position, cell: Cell) -> (u8, u64) {
        let (level, (row, column)) = (level_of(position), self.ranks(position));
        (level, self.layout(level, cell).bit(row, column))
    }
}
