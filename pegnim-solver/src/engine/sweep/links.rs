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

use super::{line::Line, steps::Steps};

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

/// A stack being taken from one part of one shape, ball by ball.
#[derive(Clone, Copy)]
struct Chain {
    /// The shape's line in its tile.
    line: u16,
    /// The shape that is left so far.
    left: u32,
    /// What is left of the part, and where that size comes among the sizes of `left`.
    size: u8,
    place: u8,
}

/// One worker's buffers for listing moves.
#[derive(Default)]
pub(super) struct Lister {
    chains: Vec<Chain>,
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
        sizes: &[u8],
    ) -> Vec<Links> {
        let width = steps[0].width();
        let parts = shapes.zip(0..).flat_map(|(shape, line)| {
            let sizes =
                sizes[shape as usize * width..][..width].iter().take_while(|&&size| size > 0);
            sizes.zip(0..).map(move |(&size, place)| Chain { line, left: shape, size, place })
        });
        self.chains.clear();
        parts.clone().for_each(|part| self.chains.push(part));
        let of_kind = |&kind: &Kind| {
            self.moves.clear();
            match kind {
                Kind::Stack(balls) => self.lengthen_stacks(steps[usize::from(balls) - 1]),
                Kind::Pair => parts.clone().for_each(|part| self.add_pairs(part, steps)),
            }
            self.group::<L>()
        };
        kinds.iter().map(of_kind).collect()
    }

    /// Takes one more ball in each chain, and drops the chains whose part is used up.
    fn lengthen_stacks(&mut self, steps: &Steps) {
        let (chains, mut kept) = (self.chains.as_mut_slice(), 0);
        self.moves.extend((0..chains.len()).map(|at| {
            let Chain { line, left, size, place } = chains[at];
            let step = steps.get(left, place);
            chains[kept] =
                Chain { line, left: step.left(), size: size - 1, place: step.place(place) };
            kept += usize::from(size > 1);
            (line, step.left())
        }));
        self.chains.truncate(kept);
    }

    /// Adds the pairs in which this part is the smaller. Once it has lost a ball, each size above
    /// it belongs to some other part.
    fn add_pairs(&mut self, part: Chain, steps: &[&Steps]) {
        let first = steps[0].get(part.left, part.place);
        let seconds = &steps[1].of(first.left())[..first.place(part.place).into()];
        self.moves.extend(seconds.iter().map(|second| (part.line, second.left())));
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
