//! The sparse matrices "a move of this kind turns this shape into that one".

use pegnim_core::Kind;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{line::Line, shapes::Shapes};

/// For each shape of one level and each size, the shape that is left when a part of that size
/// loses one ball. Every move is a chain of such steps.
#[derive(Debug)]
pub(super) struct Steps {
    sizes: usize,
    table: Vec<u32>,
}

impl Steps {
    const NO_SUCH_PART: u32 = u32::MAX;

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

    /// The step for each size from the largest down, where the shape has such a part.
    fn of(&self, shape: u32) -> impl Iterator<Item = (usize, u32)> {
        let steps = &self.table[shape as usize * self.sizes..][..self.sizes];
        (1..self.sizes + 1)
            .zip(steps.iter().copied())
            .rev()
            .filter(|&(_, left)| left != Self::NO_SUCH_PART)
    }

    fn get(&self, shape: u32, size: usize) -> u32 {
        self.table[shape as usize * self.sizes + size - 1]
    }
}

/// A shape and `N` shapes that it can leave, each named by its line in a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link<const N: usize> {
    pub(super) shape: u16,
    pub(super) left: [u16; N],
}

/// The moves of one kind from one tile's shapes to another's. They are bundled, so that a line is
/// written once for up to four, in loops whose branches can be predicted.
#[derive(Debug, Default)]
pub(super) struct Block {
    pub(super) ones: Vec<Link<1>>,
    pub(super) twos: Vec<Link<2>>,
    pub(super) fours: Vec<Link<4>>,
}

/// The moves of one kind from one tile's shapes, by the tile that they reach.
pub(super) type Links = FxHashMap<usize, Block>;

/// The links of each kind, in the order of [`Kind::up_to`], from the shapes of tile `tile`.
/// `steps` are those of the shapes' own level and then of the levels below it.
pub(super) fn of_each_kind<L: Line>(steps: &[&Steps], tallest: u8, tile: usize) -> Vec<Links> {
    let mut kinds: Vec<Links> = Kind::up_to(tallest).map(|_| Links::default()).collect();
    let (stacks, pairs) = kinds.split_at_mut(tallest.into());
    let shapes = tile * L::LANES..steps[0].table.len() / steps[0].sizes;
    let (mut sizes, mut left, mut left_by_pairs) = (Vec::new(), Vec::new(), Vec::new());
    for (line, shape) in (0..L::LANES as u16).zip(shapes) {
        // From the largest size down, so that what is left comes in ascending order.
        sizes.clear();
        left.clear();
        for (size, after) in steps[0].of(shape as u32) {
            sizes.push(size);
            left.push(after);
        }
        if let Some(second) = steps.get(1) {
            // The smaller part goes first, so it cannot be taken for the other.
            left_by_pairs.clear();
            for (at, &size) in sizes.iter().enumerate() {
                let equal = second.get(left[at], size);
                left_by_pairs.extend((equal != Steps::NO_SUCH_PART).then_some(equal));
                left_by_pairs.extend(left[at + 1..].iter().map(|&after| second.get(after, size)));
            }
            add::<L>(&mut pairs[0], line, &left_by_pairs);
        }
        for (taken, links) in (1..=sizes[0].min(steps.len())).zip(&mut *stacks) {
            if taken > 1 {
                left.truncate(left.len() - usize::from(sizes[left.len() - 1] < taken));
                for (left, size) in left.iter_mut().zip(&sizes) {
                    *left = steps[taken - 1].get(*left, size + 1 - taken);
                }
            }
            add::<L>(links, line, &left);
        }
    }
    kinds
}

fn add<L: Line>(links: &mut Links, shape: u16, left: &[u32]) {
    let tile = |left: u32| left as usize / L::LANES;
    let line = |left: u32| (left as usize % L::LANES) as u16;
    for run in left.chunk_by(|&a, &b| tile(a) == tile(b)) {
        let block = links.entry(tile(run[0])).or_default();
        for bundle in run.chunks(4) {
            match *bundle {
                [a] => block.ones.push(Link { shape, left: [a].map(line) }),
                [a, b] => block.twos.push(Link { shape, left: [a, b].map(line) }),
                // Joining a line twice changes nothing.
                [a, b, c @ d] | [a, b, c, d] => {
                    block.fours.push(Link { shape, left: [a, b, c, d].map(line) })
                }
                _ => {}
            }
        }
    }
}
