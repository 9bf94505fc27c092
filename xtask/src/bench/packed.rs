//! Positions in two words, so that the peers spend no time on allocation.

use std::{cmp::Reverse, sync::LazyLock};

use pegnim_core::{MoveKind, Rules};

/// The inventor's kinds that fit in four bits, in the order that finds a win soonest: the largest
/// stacks first, and the pair last.
static KINDS: LazyLock<Vec<MoveKind>> = LazyLock::new(|| {
    let mut kinds: Vec<_> = Rules::default().kinds().within(&[15; 15], &[15; 15]).iter().collect();
    kinds.sort_by_key(|kind| (kind.counts().len(), Reverse(kind.balls())));
    kinds
});

/// For balls and for frame, four bits for each size from 1, counting the parts of that size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed(pub(super) u64, pub(super) u64);

/// One part of this size.
fn part(size: u32) -> u64 {
    1 << (4 * size) >> 4
}

/// The sizes that a side has parts of, up to `most`, largest first.
fn sizes(side: u64, most: u32) -> impl Iterator<Item = u32> + Clone {
    (1..=most).rev().filter(move |&size| side & (15 * part(size)) != 0)
}

fn largest(side: u64) -> u32 {
    (64 - side.leading_zeros()).div_ceil(4)
}

/// Visits what is left of a side when each count is taken from a part of its own. The first part is
/// at most `most`, and `done` holds what is left of the parts that earlier counts drew on.
fn cut(side: u64, done: u64, counts: &[u8], most: u32, keep: &mut impl FnMut(u64)) {
    let count = u32::from(counts[0]);
    for size in sizes(side, most).take_while(|&size| size >= count) {
        let (rest, done) = (side - part(size), done + part(size - count));
        match counts[1..] {
            [] => keep(rest + done),
            [next, ..] if next == counts[0] => cut(rest, done, &counts[1..], size, keep),
            _ => cut(rest, done, &counts[1..], largest(rest), keep),
        }
    }
}

impl Packed {
    pub(super) fn start(pegs: u8) -> Self {
        let side = (1..=pegs.into()).map(part).sum();
        Self(side, side)
    }

    /// Adds the position after each move.
    pub(super) fn moves(self, into: &mut Vec<Self>) {
        let (mut balls, mut frames) = ([0; 128], [0; 128]);
        let tallest = largest(self.0).min(largest(self.1));
        for kind in KINDS.iter().skip_while(|kind| u32::from(kind.counts()[0]) > tallest) {
            let list = |side, left: &mut [u64; 128]| {
                let mut found = 0;
                cut(side, 0, kind.counts(), largest(side), &mut |it| {
                    (left[found], found) = (it, found + 1)
                });
                found
            };
            let ways = (list(self.0, &mut balls), list(self.1, &mut frames));
            for &balls in &balls[..ways.0] {
                into.extend(frames[..ways.1].iter().map(|&frame| Self(balls, frame)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_game_has_155_first_moves() {
        let mut moves = Vec::new();
        Packed::start(5).moves(&mut moves);
        assert_eq!(moves.len(), 155);
    }
}
