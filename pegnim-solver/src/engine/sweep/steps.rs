//! Taking one ball from a shape, by the shape's number. Every move is a chain of such steps.

use super::{crew, shapes::Shapes};
use crate::base::error::Error;

/// One part of some size losing one ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step(u32);

impl Step {
    /// The shape that is left, one level down.
    pub(super) fn left(self) -> u32 {
        self.0 >> 1
    }

    /// Where the shortened part's size comes among the sizes of the shape that is left, given where
    /// its old size came. It moves down one if another part keeps the old size.
    pub(super) fn place(self, before: u8) -> u8 {
        before + (self.0 & 1) as u8
    }
}

/// For each shape of one level, a step for each of its different sizes, largest first.
#[derive(Debug)]
pub(super) struct Steps {
    /// The entries for each shape: the most different sizes that one can have.
    width: usize,
    steps: Vec<Step>,
}

/// The sizes that go with a level's [`Steps`], with zeros for the entries that are not used.
pub(super) type Sizes = Vec<u8>;

impl Steps {
    pub(super) fn new(shapes: &Shapes, level: u8, threads: usize) -> Result<(Self, Sizes), Error> {
        const BATCH: usize = 256;
        let width = shapes.most_sizes(level);
        let mut steps = vec![Step(0); shapes.count(level) as usize * width];
        let mut sizes = vec![0; steps.len()];
        let batches = steps.chunks_mut(BATCH * width).zip(sizes.chunks_mut(BATCH * width));
        crew::share(&mut vec![(); threads], batches.enumerate(), |(), (batch, (steps, sizes))| {
            let rows = steps.chunks_mut(width).zip(sizes.chunks_mut(width));
            for ((steps, sizes), rank) in rows.zip((batch * BATCH) as u64..) {
                fill(shapes, level, rank, steps, sizes);
            }
            Ok(())
        })?;
        Ok((Self { width, steps }, sizes))
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn of(&self, shape: u32) -> &[Step] {
        &self.steps[shape as usize * self.width..][..self.width]
    }

    pub(super) fn get(&self, shape: u32, place: u8) -> Step {
        self.steps[shape as usize * self.width + usize::from(place)]
    }
}

/// A shape's number is a sum with a term for each part. Shortening a part leaves the later terms as
/// they are, and gives the earlier ones a total of one less, so one pass numbers every step.
fn fill(shapes: &Shapes, level: u8, rank: u64, steps: &mut [Step], sizes: &mut [u8]) {
    let (mut earlier, mut used) = (0, 0);
    for (at, part) in shapes.walk(level, rank).enumerate() {
        // Of equal parts the last is shortened, which keeps them in order.
        let is_repeat = used > 0 && sizes[used - 1] == part.size;
        used += usize::from(!is_repeat);
        sizes[used - 1] = part.size;
        if part.size == 1 {
            // Ones add nothing to a number.
            steps[used - 1] = Step((earlier as u32) << 1 | u32::from(part.total > 1));
            return;
        }
        let left = earlier + shapes.ways(at, part.total - 1, part.size - 2) + part.later;
        steps[used - 1] = Step((left as u32) << 1 | u32::from(is_repeat));
        earlier += shapes.ways(at, part.total - 1, part.size - 1);
    }
}
