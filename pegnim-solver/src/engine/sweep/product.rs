//! Filling one level from the levels below it: the hot loops.

use std::sync::{Mutex, PoisonError};

use fearless_simd::{Level as Simd, dispatch};
use rayon::prelude::*;

use super::{
    level::{Layout, Level},
    line::Line,
    links::{Block, Link, Links},
};

/// The three factors of `B · L · Fᵀ` for one kind of move.
pub(super) struct Factors<'a> {
    /// The links from each strip of ball shapes.
    balls: Vec<&'a Links>,
    below: &'a Level,
    /// For each panel of the level below, the panels with links to it, and those links.
    frames: Vec<Vec<(usize, &'a Block)>>,
}

impl<'a> Factors<'a> {
    pub(super) fn new(
        balls: impl Iterator<Item = &'a Links>,
        below: &'a Level,
        frame_links: impl Iterator<Item = &'a Links>,
    ) -> Self {
        let mut frames = vec![Vec::new(); below.layout.panels()];
        for (panel, links) in frame_links.enumerate() {
            links.iter().for_each(|(&reached, block)| frames[reached].push((panel, block)));
        }
        Self { balls: balls.collect(), below, frames }
    }

    /// Joins one strip of the product into `offers`, which has a line for each frame shape.
    fn multiply<L: Line>(&self, simd: Simd, strip: usize, tile: &mut [L], offers: &mut [L]) {
        for (panel, frames) in self.frames.iter().enumerate().filter(|(_, to)| !to.is_empty()) {
            let mut is_empty = true;
            for (&reached, links) in self.balls[strip] {
                if let Some(source) = self.below.tile(reached, panel) {
                    gather(simd, tile, links, source);
                    is_empty = false;
                }
            }
            if !is_empty {
                L::transpose(simd, tile);
                for &(panel, links) in frames {
                    gather(simd, &mut offers[panel * L::LANES..], links, tile);
                }
                bytemuck::fill_zeroes(tile);
            }
        }
    }
}

/// Joins into each shape's line the line of the shape that it leaves.
fn gather<L: Line>(simd: Simd, shapes: &mut [L], block: &Block, left: &[L]) {
    dispatch!(simd, _ => {
        let (shapes, left) = (&mut shapes[..L::LANES], &left[..L::LANES]);
        follow(shapes, &block.fours, left);
        follow(shapes, &block.twos, left);
        follow(shapes, &block.ones, left);
    });
}

#[inline(always)]
fn follow<L: Line, const N: usize>(shapes: &mut [L], links: &[Link<N>], left: &[L]) {
    for link in links {
        let target = &mut shapes[link.shape.line::<L>()];
        let mut line = *target;
        for at in link.left {
            line.join(&left[at.line::<L>()]);
        }
        *target = line;
    }
}

/// A tile of the level being filled. Each of a triangle's gets offers from two strips.
struct Target<'a, L> {
    lines: &'a mut [L],
    received: u8,
    expected: u8,
}

fn deliver<L: Line>(simd: Simd, target: &Mutex<Target<'_, L>>, offers: &[L]) {
    let Target { lines, received, expected } =
        &mut *target.lock().unwrap_or_else(PoisonError::into_inner);
    *received += 1;
    let (is_first, is_last) = (*received == 1, received == expected);
    dispatch!(simd, _ => for (line, &(mut offer)) in lines.iter_mut().zip(offers) {
        // Reading a fresh page before writing it would cost a second fault.
        if !is_first {
            offer.join(line);
        }
        if is_last {
            offer.settle();
        }
        *line = offer;
    });
}

/// Fills a level of zeros, calling `on_strip` as each strip is done.
pub(super) fn fill<L: Line>(
    level: &mut Level,
    kinds: &[Factors<'_>],
    simd: Simd,
    on_strip: impl Fn(usize) + Sync,
) {
    let layout = level.layout;
    let expected = if layout.is_triangle { 2 } else { 1 };
    let targets: Vec<_> = (level.lines_mut::<L>().chunks_exact_mut(L::LANES))
        .map(|lines| Mutex::new(Target { lines, received: 0, expected }))
        .collect();
    let scratch = || vec![L::zeroed(); (1 + layout.panels()) * L::LANES];
    // The last strips of a triangle are the longest, so they go first.
    (0..layout.strips()).rev().par_bridge().for_each_init(scratch, |scratch, strip| {
        fill_strip(simd, layout, kinds, strip, scratch, &targets);
        on_strip(strip);
    });
}

/// `scratch` is all zeros, before and after.
fn fill_strip<L: Line>(
    simd: Simd,
    layout: Layout,
    kinds: &[Factors<'_>],
    strip: usize,
    scratch: &mut [L],
    targets: &[Mutex<Target<'_, L>>],
) {
    let (tile, offers) = scratch.split_at_mut(L::LANES);
    for kind in kinds {
        kind.multiply(simd, strip, tile, offers);
    }
    for (panel, offers) in offers.chunks_exact_mut(L::LANES).enumerate() {
        if layout.is_triangle && panel >= strip {
            deliver(simd, &targets[layout.strip(panel)][strip], offers);
        }
        if let Some(target) = targets[layout.strip(strip)].get(panel) {
            L::transpose(simd, offers);
            deliver(simd, target, offers);
        }
        bytemuck::fill_zeroes(offers);
    }
}
