//! Positions in two words, so that the peers spend no time on allocation.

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

/// What is left of a side after a stack of `count`, or after a pair if `count` is 0.
fn cut(side: u64, count: u32, left: &mut [u64; 128]) -> usize {
    let mut found = 0;
    let mut keep = |side| (left[found], found) = (side, found + 1);
    for size in sizes(side, largest(side)).take_while(|&size| size >= count) {
        let rest = side - part(size);
        if count > 0 {
            keep(rest + part(size - count));
        } else {
            sizes(rest, size)
                .for_each(|other| keep(rest + part(size - 1) - part(other) + part(other - 1)));
        }
    }
    found
}

impl Packed {
    pub(super) fn start(pegs: u8) -> Self {
        let side = (1..=pegs.into()).map(part).sum();
        Self(side, side)
    }

    /// Adds the position after each move, the largest stacks first.
    pub(super) fn moves(self, into: &mut Vec<Self>) {
        let (mut balls, mut frames) = ([0; 128], [0; 128]);
        for count in (0..=largest(self.0).min(largest(self.1))).rev() {
            let ways = (cut(self.0, count, &mut balls), cut(self.1, count, &mut frames));
            for &balls in &balls[..ways.0] {
                into.extend(frames[..ways.1].iter().map(|&frame| Self(balls, frame)));
            }
        }
    }
}

#[test]
fn the_standard_game_has_155_first_moves() {
    let mut moves = Vec::new();
    Packed::start(5).moves(&mut moves);
    assert_eq!(moves.len(), 155);
}
