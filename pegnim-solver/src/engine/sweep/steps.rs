//! Taking one ball from a shape, by the shape's number. Every move is a chain of such steps.

use super::{crew, shapes::Shapes};
use crate::base::error::Error;

/// The shape that is left when a part of some size loses one ball, shifted up by a bit that says
/// whether another part has the same size.
#[derive(Clone, Copy, Debug)]
struct Step(u32);

/// A part that has lost some balls, and the shape that this leaves.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) left: u32,
    /// What is left of the part.
    pub(super) size: u8,
    /// How many of the sizes in `left` are greater.
    pub(super) place: u8,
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

    /// Takes one more ball from a part, which must have one. The shape must be of this level.
    pub(super) fn deepen(&self, Cut { left, size, place }: Cut) -> Cut {
        let Step(step) = self.steps[left as usize * self.width + usize::from(place)];
        Cut { left: step >> 1, size: size - 1, place: place + (step & 1) as u8 }
    }

    /// Takes one ball from each different size of a shape.
    pub(super) fn parts(&self, sizes: &Sizes, shape: u32) -> impl Iterator<Item = Cut> + Clone {
        let sizes = sizes[shape as usize * self.width..][..self.width].iter();
        let whole = move |(&size, place)| Cut { left: shape, size, place };
        sizes.take_while(|&&size| size > 0).zip(0..).map(move |part| self.deepen(whole(part)))
    }

    /// The shapes left by the pairs whose smaller part is the one that has just lost a ball: each
    /// size above it now belongs to some other part. The cut's shape must be of this level.
    pub(super) fn pairs(&self, first: Cut) -> impl Iterator<Item = u32> {
        let seconds = &self.steps[first.left as usize * self.width..][..first.place.into()];
        seconds.iter().map(|step| step.0 >> 1)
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
