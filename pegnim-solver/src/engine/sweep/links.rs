//! The sparse matrices "a move of this kind turns this shape into that one".

use pegnim_core::Kind;
use rustc_hash::FxHashMap;

use super::{line::Line, steps::Steps};

/// A line's place in its tile, kept as the offset of a 64-byte line to save a shift in each link.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot(u16);

impl Slot {
    fn of<L: Line>(shape: u32) -> Self {
        Self((shape as usize % L::LANES * 64) as u16)
    }

    /// The remainder changes nothing, but spares a bounds check.
    #[inline(always)]
    pub(super) fn line<L: Line>(self) -> usize {
        usize::from(self.0) / 64 % L::LANES
    }
}

/// A shape and `N` shapes that it can leave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link<const N: usize> {
    pub(super) shape: Slot,
    pub(super) left: [Slot; N],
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
    let shapes = (tile * L::LANES..steps[0].count()).take(L::LANES);
    let (mut sizes, mut left, mut left_by_pairs) = (Vec::new(), Vec::new(), Vec::new());
    for shape in shapes.map(|shape| shape as u32) {
        // From the largest size down, so that what is left comes in ascending order.
        sizes.clear();
        left.clear();
        for (size, after) in steps[0].of(shape) {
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
            add::<L>(&mut pairs[0], shape, &left_by_pairs);
        }
        for (taken, links) in (1..=sizes[0].min(steps.len())).zip(&mut *stacks) {
            if taken > 1 {
                left.truncate(left.len() - usize::from(sizes[left.len() - 1] < taken));
                for (left, size) in left.iter_mut().zip(&sizes) {
                    *left = steps[taken - 1].get(*left, size + 1 - taken);
                }
            }
            add::<L>(links, shape, &left);
        }
    }
    kinds
}

/// Adds the moves from one shape.
fn add<L: Line>(links: &mut Links, shape: u32, left: &[u32]) {
    let tile = |left: u32| left as usize / L::LANES;
    let (shape, line) = (Slot::of::<L>(shape), Slot::of::<L>);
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
