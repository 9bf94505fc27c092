//! The sparse matrices `B` and `F`: "a move of this kind turns this shape into that one".
//!
//! Each entry is a *link*. Links are grouped by the two tiles that they join, so that following a
//! group touches just those two, and a link needs only its two lines' places within them.
//!
//! ```text
//!  tile 7 of this level    stacks of 2      tile 5, two levels down
//!   line 0  (5,3,1) ----------------------> (5,1,1)   line 40     one group
//!   line 1  (5,3,2) ----------------------> (5,2,1)   line 41
//!              \                            tile 2
//!               `-------------------------> (3,3,2)   line 9      another
//! ```

use std::ops::Range;

use pegnim_core::Kind;

use super::{
    line::Line,
    steps::{Cut, Sizes, Steps},
};

/// A line of one tile, and a line of a lower tile that its shape can leave. Each is kept as the
/// line's offset in bytes, which saves a shift in the hot loop.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub(super) struct Link {
    shape: u16,
    left: u16,
}

impl Link {
    /// The remainders change nothing, but spare the bounds checks.
    #[inline(always)]
    pub(super) fn lines(self, lanes: usize) -> (usize, usize) {
        (usize::from(self.shape) / 64 % lanes, usize::from(self.left) / 64 % lanes)
    }
}

/// The moves of one kind from one tile's shapes.
#[derive(Debug, Default)]
pub(super) struct Links {
    links: Vec<Link>,
    /// Each tile that they reach, and where its group lies.
    groups: Vec<(u32, Range<u32>)>,
}

impl Links {
    /// Each tile that is reached, and the links to it.
    pub(super) fn groups(&self) -> impl Iterator<Item = (usize, &[Link])> {
        let links = |at: &Range<u32>| &self.links[at.start as usize..at.end as usize];
        self.groups.iter().map(move |(tile, at)| (*tile as usize, links(at)))
    }
}

/// One worker's buffers for listing moves.
#[derive(Default)]
pub(super) struct Lister {
    /// Each part of each line's shape, less one ball.
    parts: Vec<(u16, Cut)>,
    /// Those that are large enough for the stack in hand, less that stack.
    stacks: Vec<(u16, Cut)>,
    /// The moves of one kind: a line, and the shape that it leaves.
    moves: Vec<(u16, u32)>,
    /// For each lower tile, a count of moves. All are zero between uses.
    counts: Vec<u32>,
}

impl Lister {
    /// The links of each kind from a run of shapes that fills one tile. The kinds are the stacks
    /// from 1 up, and perhaps the pair. `steps` are those of the shapes' own level, which has
    /// these `sizes`, and then of the levels below it.
    pub(super) fn list<L: Line>(
        &mut self,
        kinds: &[Kind],
        shapes: Range<u32>,
        steps: &[&Steps],
        sizes: &Sizes,
    ) -> Vec<Links> {
        self.parts.clear();
        for (shape, line) in shapes.zip(0..) {
            self.parts.extend(steps[0].parts(sizes, shape).map(|part| (line, part)));
        }
        let of_kind = |&kind: &Kind| {
            self.moves.clear();
            if kind == Kind::Pair {
                for &(line, part) in &self.parts {
                    self.moves.extend(steps[1].pairs(part).map(|left| (line, left)));
                }
            } else {
                match usize::from(kind.balls()) {
                    1 => self.stacks.clone_from(&self.parts),
                    balls => self.deepen_stacks(steps[balls - 1]),
                }
                self.moves.extend(self.stacks.iter().map(|(line, stack)| (*line, stack.left)));
            }
            self.group::<L>()
        };
        kinds.iter().map(of_kind).collect()
    }

    /// Drops the parts that are used up, without a branch to mispredict, and takes one more ball
    /// from the rest.
    fn deepen_stacks(&mut self, steps: &Steps) {
        let (stacks, mut kept) = (self.stacks.as_mut_slice(), 0);
        for at in 0..stacks.len() {
            let stack = stacks[at];
            stacks[kept] = stack;
            kept += usize::from(stack.1.size > 0);
        }
        self.stacks.truncate(kept);
        self.stacks.iter_mut().for_each(|(_, stack)| *stack = steps.deepen(*stack));
    }

    /// Sorts the moves by the tile that they reach, by counting.
    fn group<L: Line>(&mut self) -> Links {
        let tile = |left: u32| left as usize / L::LANES;
        let tiles = self.moves.iter().map(|&(_, left)| tile(left) + 1).max().unwrap_or(0);
        self.counts.resize(tiles.max(self.counts.len()), 0);
        let (counts, mut groups) = (self.counts.as_mut_slice(), Vec::new());
        for &(_, left) in &self.moves {
            if counts[tile(left)] == 0 {
                groups.push((tile(left) as u32, 0..0));
            }
            counts[tile(left)] += 1;
        }
        // Each count becomes the place for its group's next link.
        let mut end = 0;
        for (tile, at) in &mut groups {
            *at = end..end + counts[*tile as usize];
            (counts[*tile as usize], end) = (at.start, at.end);
        }
        let mut links = vec![Link::default(); self.moves.len()];
        for &(line, left) in &self.moves {
            let at = &mut counts[tile(left)];
            links[*at as usize] =
                Link { shape: line * 64, left: (left as usize % L::LANES * 64) as u16 };
            *at += 1;
        }
        groups.iter().for_each(|(tile, _)| counts[*tile as usize] = 0);
        groups.shrink_to_fit();
        Links { links, groups }
    }
}
