//! Taking one ball from a shape, by the shape's number.

use rayon::prelude::*;

use super::shapes::Shapes;

/// For each shape of one level and each size, the shape that is left when a part of that size
/// loses one ball. Every move is a chain of such steps.
#[derive(Debug)]
pub(super) struct Steps {
    sizes: usize,
    table: Vec<u32>,
}

impl Steps {
    pub(super) const NO_SUCH_PART: u32 = u32::MAX;

    pub(super) fn new(shapes: &Shapes, level: u8) -> Self {
        let sizes = usize::from(shapes.largest());
        let mut table = vec![Self::NO_SUCH_PART; shapes.count(level) as usize * sizes];
        table.par_chunks_mut(sizes).with_min_len(256).enumerate().for_each(|(rank, steps)| {
            let mut parts = shapes.parts(level, rank as u64);
            for at in 0..parts.len() {
                let size = parts[at];
                // Shortening the last of equal parts keeps them in order.
                if parts.get(at + 1) != Some(&size) {
                    parts[at] -= 1;
                    steps[usize::from(size) - 1] = shapes.rank(&parts) as u32;
                    parts[at] += 1;
                }
            }
        });
        Self { sizes, table }
    }

    /// The number of shapes.
    pub(super) fn count(&self) -> usize {
        self.table.len() / self.sizes
    }

    /// The step for each size from the largest down, where the shape has such a part.
    pub(super) fn of(&self, shape: u32) -> impl Iterator<Item = (usize, u32)> {
        let steps = &self.table[shape as usize * self.sizes..][..self.sizes];
        (1..self.sizes + 1)
            .zip(steps.iter().copied())
            .rev()
            .filter(|&(_, left)| left != Self::NO_SUCH_PART)
    }

    pub(super) fn get(&self, shape: u32, size: usize) -> u32 {
        self.table[shape as usize * self.sizes + size - 1]
    }
}
