//! Taking one ball from a shape, by the shape's number. Every move is a chain of such steps.

use super::{crew, shapes::Shapes};
use crate::base::Error;

/// What comes of taking one ball from a part.
///
/// ```text
/// | the number of the shape that is left | the part has more | another part has its size |
///   30 bits                                1                   1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step(u32);

impl Step {
    /// Fills the entries of a shape that has fewer sizes than there is room for.
    const NONE: Self = Self(u32::MAX);

    fn new(left: u64, size: u8, is_repeat: bool) -> Self {
        Self((left as u32) << 2 | u32::from(size > 1) << 1 | u32::from(is_repeat))
    }
}

/// A move that is under way on one shape. It draws on parts from the smallest up.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// The shape that is left so far.
    pub(super) left: u32,
    /// How many of the sizes in `left` are greater than what is left of the part in hand.
    pub(super) place: u8,
    /// How many are no less than that part was. No part of those sizes has been drawn on.
    above: u8,
    /// Whether the part in hand has another ball.
    pub(super) has_more: bool,
}

impl Cut {
    /// The first ball from the part at this place.
    fn new((&Step(step), place): (&Step, u8)) -> Self {
        let place = place + (step & 1) as u8;
        Self { left: step >> 2, place, above: place, has_more: step & 2 != 0 }
    }
}

/// For each shape of one level, a step for each of its different sizes, largest first.
#[derive(Debug)]
pub(super) struct Steps {
    /// The entries for each shape: the most different sizes that one can have.
    width: usize,
    steps: Vec<Step>,
}

impl Steps {
    pub(super) fn new(shapes: &Shapes, level: u8, threads: usize) -> Result<Self, Error> {
        const BATCH: usize = 256;
        let width = shapes.most_sizes(level);
        let mut steps = vec![Step::NONE; shapes.count(level) as usize * width];
        let batches = steps.chunks_mut(BATCH * width).enumerate();
        crew::share(&mut vec![(); threads], batches, |(), (batch, steps)| {
            let rows = steps.chunks_mut(width).zip((batch * BATCH) as u64..);
            rows.for_each(|(steps, rank)| fill(shapes, level, rank, steps));
            Ok(())
        })?;
        Ok(Self { width, steps })
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Takes one ball from each different size of a shape of this level.
    pub(super) fn parts(&self, shape: u32) -> impl Iterator<Item = Cut> {
        let steps = self.steps[shape as usize * self.width..][..self.width].iter();
        steps.take_while(|&&step| step != Step::NONE).zip(0..).map(Cut::new)
    }

    /// Takes one more ball from the part in hand, which must have one. The cut must have left a
    /// shape of this level, here and in [`widen`](Self::widen).
    pub(super) fn deepen(&self, Cut { left, place, above, .. }: Cut) -> Cut {
        let step = &self.steps[left as usize * self.width + usize::from(place)];
        Cut { above, ..Cut::new((step, place)) }
    }

    /// Takes one ball from each different size of part that can come next.
    pub(super) fn widen(&self, Cut { left, above, .. }: Cut) -> impl Iterator<Item = Cut> {
        self.steps[left as usize * self.width..][..above.into()].iter().zip(0..).map(Cut::new)
    }
}

/// A shape's number is a sum with a term for each part. Shortening a part leaves the later terms as
/// they are, and gives the earlier ones a total of one less, so one pass numbers every step.
fn fill(shapes: &Shapes, level: u8, rank: u64, steps: &mut [Step]) {
    let (mut earlier, mut used, mut last_size) = (0, 0, 0);
    for (at, part) in shapes.walk(level, rank).enumerate() {
        // Of equal parts the last is shortened, which keeps them in order.
        let is_repeat = part.size == last_size;
        (used, last_size) = (used + usize::from(!is_repeat), part.size);
        if part.size == 1 {
            // Ones add nothing to a number.
            steps[used - 1] = Step::new(earlier, 1, part.total > 1);
            return;
        }
        let left = earlier + shapes.ways(at, part.total - 1, part.size - 2) + part.later;
        steps[used - 1] = Step::new(left, part.size, is_repeat);
        earlier += shapes.ways(at, part.total - 1, part.size - 1);
    }
}
