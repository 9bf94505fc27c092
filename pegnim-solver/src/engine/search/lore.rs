//! Learning which placements are worth trying, from those that were tried on other boards.

use super::SCATTER;

/// A hash of a board's position and its number of openings, so boards that share one are likely to
/// have one value. It is a sum, which a placement changes by about what its runs do.
pub(super) type Sketch = i32;

/// With fewer, toys of 6 pegs would confuse many positions, and take up to twice as long.
pub(super) const SKETCHES: usize = 1 << 18;

/// What a colour with so many balls `left`, and a peg with so many `free` spaces, add to a sketch.
#[inline(always)]
pub(super) fn mark(left: u8, free: u8) -> Sketch {
    let noise = |turn: u32| (SCATTER.rotate_left(turn) % (1 << 24)) as Sketch;
    noise(left.into()) + noise(32 + u32::from(free))
}

/// For each sketch, a count that grows when a placement that leaves it fails, and shrinks by a
/// quarter when one succeeds. It changes only the order of a search, and so no answer.
#[derive(Clone, Debug)]
pub(super) struct Lore(Box<[u8; SKETCHES]>);

impl Default for Lore {
    fn default() -> Self {
        Self(vec![128; SKETCHES].try_into().expect("it has that length"))
    }
}

impl Lore {
    /// How far to put a placement off: as if it left so many more openings.
    #[inline(always)]
    pub(super) fn doubt(&self, sketch: Sketch) -> i32 {
        i32::from(self.0[sketch as usize % SKETCHES] / 16)
    }

    pub(super) fn note(&mut self, sketch: Sketch, has_failed: bool) {
        let count = &mut self.0[sketch as usize % SKETCHES];
        *count = if has_failed { count.saturating_add(1) } else { *count - *count / 4 };
    }
}
