//! Numbering the shapes that one side of a game can take.

use std::sync::Arc;

use pegnim_core::Shape;

/// The shapes that fit within some bounds. Those of one total are numbered from 0 in
/// lexicographic order, by counting, so that none has to be stored.
#[derive(Clone, Debug)]
pub(crate) struct Shapes {
    /// The most that each part may be, largest first.
    bounds: Vec<u8>,
    /// The total at level 0: balls that find no space, or spaces that get no ball.
    spare: u8,
    /// `ways[part][total * (bound + 1) + most]` holds the answers of [`Self::ways`].
    ways: Arc<Vec<Vec<u64>>>,
}

impl Shapes {
    pub(crate) fn new(bounds: Vec<u8>, spare: u8, top: u8) -> Self {
        let mut shapes = Self { ways: vec![Vec::new(); bounds.len()].into(), bounds, spare };
        for (part, &bound) in shapes.bounds.iter().enumerate().rev() {
            let mut table =
                Vec::with_capacity((usize::from(spare + top) + 1) * (usize::from(bound) + 1));
            for total in 0..=spare + top {
                let mut sum = u64::from(total == 0);
                table.push(sum);
                for size in 1..=bound {
                    sum +=
                        total.checked_sub(size).map_or(0, |rest| shapes.ways(part + 1, rest, size));
                    table.push(sum);
                }
            }
            Arc::make_mut(&mut shapes.ways)[part] = table;
        }
        shapes
    }

    /// The ways to make `total` from this part and the later ones, when this one is at most `most`.
    pub(super) fn ways(&self, part: usize, total: u8, most: u8) -> u64 {
        let Some(&bound) = self.bounds.get(part) else { return u64::from(total == 0) };
        let row = usize::from(total) * (usize::from(bound) + 1);
        self.ways[part][row + usize::from(most.min(bound))]
    }

    pub(crate) fn bounds(&self) -> &[u8] {
        &self.bounds
    }

    pub(crate) fn spare(&self) -> u8 {
        self.spare
    }

    pub(crate) fn largest(&self) -> u8 {
        self.bounds.first().copied().unwrap_or(0)
    }

    /// The number of shapes at this level.
    pub(crate) fn count(&self, level: u8) -> u64 {
        self.ways(0, self.spare + level, u8::MAX)
    }

    pub(crate) fn contains(&self, parts: &[u8]) -> bool {
        parts.len() <= self.bounds.len() && parts.iter().zip(&self.bounds).all(|(a, b)| a <= b)
    }

    /// The number of a shape within the bounds. Zeros may trail its parts.
    pub(crate) fn rank(&self, parts: &[u8]) -> u64 {
        let mut total = 0;
        let before = |(part, &size): (usize, &u8)| {
            total += size;
            size.checked_sub(1).map_or(0, |smaller| self.ways(part, total, smaller))
        };
        parts.iter().enumerate().rev().map(before).sum()
    }

    /// The most different sizes that a shape of this level can have.
    pub(super) fn most_sizes(&self, level: u8) -> usize {
        // The sizes 1 to n take n(n + 1) / 2 balls.
        let by_total = ((8 * usize::from(self.spare + level) + 1).isqrt() - 1) / 2;
        by_total.min(self.bounds.len()).min(self.largest().into())
    }

    /// The memory that the numbering takes, which its clones share.
    pub(super) fn bytes(&self) -> u128 {
        self.ways.iter().map(|ways| size_of_val(ways.as_slice()) as u128).sum()
    }

    /// The entries in this level's table of steps.
    pub(super) fn steps(&self, level: u8) -> u128 {
        u128::from(self.count(level)) * self.most_sizes(level) as u128
    }

    /// The shape with this number.
    pub(crate) fn shape(&self, level: u8, rank: u64) -> Shape {
        Shape::new(self.parts(level, rank)).unwrap_or_default()
    }

    /// The parts of the shape with this number.
    pub(crate) fn parts(&self, level: u8, rank: u64) -> Vec<u8> {
        self.walk(level, rank).map(|part| part.size).collect()
    }

    /// The parts of the shape with this number, largest first.
    pub(super) fn walk(&self, level: u8, rank: u64) -> impl Iterator<Item = Part> {
        let (mut total, mut size, mut later) = (self.spare + level, u8::MAX, rank);
        self.ways.iter().zip(&self.bounds).map_while(move |(ways, &bound)| {
            let ways = &ways[usize::from(total) * (usize::from(bound) + 1)..];
            size = size.min(bound).min(total);
            while ways[usize::from(size.checked_sub(1)?)] > later {
                size -= 1;
            }
            later -= ways[usize::from(size) - 1];
            total -= size;
            Some(Part { size, total: total + size, later })
        })
    }
}

/// One part of a shape.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) size: u8,
    /// The sum of this part and the later ones.
    pub(super) total: u8,
    /// What the later parts add to the shape's number.
    pub(super) later: u64,
}
