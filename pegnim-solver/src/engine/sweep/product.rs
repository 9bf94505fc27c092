//! Filling one level from the levels below it: the hot loops.

use std::sync::Mutex;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use fearless_simd::{Level as Simd, dispatch};

use super::{
    crew,
    level::{Layout, Level},
    line::Line,
    links::{Link, Links},
    packed,
    store::{Kept, Tile},
};
use crate::{base::error::Error, engine::memory::Pages};

/// The three factors of `B · L · Fᵀ` for one kind of move.
pub(super) struct Factors<'a> {
    /// The links from each strip of ball shapes.
    balls: Vec<&'a Links>,
    below: &'a Kept,
    /// For each panel of the level below, the panels with links to it, and those links.
    frames: Vec<Vec<(usize, &'a [Link])>>,
}

impl<'a> Factors<'a> {
    pub(super) fn new(
        balls: impl Iterator<Item = &'a Links>,
        below: &'a Kept,
        frame_links: impl Iterator<Item = &'a Links>,
    ) -> Self {
        let mut frames = vec![Vec::new(); below.layout.panels()];
        for (panel, links) in frame_links.enumerate() {
            links.groups().for_each(|(reached, links)| frames[reached].push((panel, links)));
        }
        Self { balls: balls.collect(), below, frames }
    }

    /// Joins one strip of the product into `offers`, which has a line for each frame shape.
    fn multiply<L: Line>(&self, pass: Pass, strip: usize, tile: &mut [L], offers: &mut [L]) {
        for (panel, frames) in self.frames.iter().enumerate().filter(|(_, to)| !to.is_empty()) {
            let mut is_empty = true;
            for (reached, links) in self.balls[strip].groups() {
                if let Some(source) = self.below.tile(reached, panel) {
                    gather_rows(pass, tile, links, source);
                    is_empty = false;
                }
            }
            if !is_empty {
                L::transpose(pass.simd, tile);
                for &(panel, links) in frames {
                    gather_columns(pass.simd, &mut offers[panel * L::LANES..], links, tile);
                }
                bytemuck::fill_zeroes(tile);
            }
        }
    }
}

/// How one pass over a level runs.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub(super) simd: Simd,
    pub(super) threads: usize,
    /// For [`Line::offer`].
    pub(super) base: u8,
}

#[inline(never)]
fn gather_rows<L: Line>(pass: Pass, shapes: &mut [L], links: &[Link], source: Tile<'_>) {
    dispatch!(pass.simd, simd => match source {
        Tile::Plain(bytes) => {
            let lines: &[L] = cast_slice(&bytes[..64 * L::LANES]);
            follow(shapes, links, #[inline(always)] |at| { if PB > 0 { prefetch(simd, (&raw const lines[at]).wrapping_add(PB * L::LANES).cast()); } lines[at].offer(pass.base) });
        }
        Tile::Packed(bytes) => follow(shapes, links, #[inline(always)] |at| cast(packed::line(simd, bytes, at))),
    });
}
const PB: usize = 1;
#[inline(always)]
fn prefetch<S: fearless_simd::Simd>(simd: S, at: *const i8) {
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(_token: Sse2, at: *const i8) {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(at);
        }
    );
    if let Some(token) = simd.level().as_sse2() {
        hint(token, at)
    }
}

#[inline(never)]
fn gather_columns<L: Line>(simd: Simd, shapes: &mut [L], links: &[Link], tile: &[L]) {
    dispatch!(simd, _ => {
        let tile = &tile[..L::LANES];
        follow(shapes, links, #[inline(always)] |at| tile[at]);
    });
}

/// Joins into each shape's line the line of the shape that it leaves.
#[inline(always)]
fn follow<L: Line>(shapes: &mut [L], links: &[Link], line: impl Fn(usize) -> L) {
    let shapes = &mut shapes[..L::LANES];
    for link in links {
        let (shape, left) = link.lines(L::LANES);
        shapes[shape].join(&line(left));
    }
}

/// A tile of the level being filled. Each of a triangle's gets offers from two strips.
struct Target<'a, L> {
    lines: &'a mut [L],
    received: u8,
    expected: u8,
}

fn deliver<L: Line>(simd: Simd, target: &Mutex<Target<'_, L>>, offers: &[L]) {
    let Target { lines, received, expected } = &mut *crew::lock(target);
    *received += 1;
    let (is_first, is_last) = (*received == 1, received == expected);
    dispatch!(simd, _ => for (line, &(mut offer)) in lines.iter_mut().zip(offers) {
        if !is_first {
            offer.join(line);
        }
        if is_last {
            offer.settle();
        }
        *line = offer;
    });
}

/// Fills a level, whatever it holds, calling `on_strip` as each strip is done.
pub(super) fn fill<L: Line>(
    level: &mut Level,
    kinds: &[Factors<'_>],
    pass: Pass,
    on_strip: impl Fn(usize) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let layout = level.layout;
    let expected = if layout.is_triangle { 2 } else { 1 };
    let targets: Vec<_> = (level.lines_mut::<L>().chunks_exact_mut(L::LANES))
        .map(|lines| Mutex::new(Target { lines, received: 0, expected }))
        .collect();
    let buffer = |_| Pages::zeros(layout.strip_buffer() as usize);
    let mut buffers =
        (0..pass.threads.min(layout.strips())).map(buffer).collect::<Result<Vec<_>, _>>()?;
    // The last strips of a triangle are the longest, so they go first.
    crew::share(&mut buffers, (0..layout.strips()).rev(), |buffer, strip| {
        fill_strip(pass, layout, kinds, strip, cast_slice_mut(buffer), &targets);
        on_strip(strip)
    })
}

/// `buffer` is all zeros, before and after.
fn fill_strip<L: Line>(
    pass: Pass,
    layout: Layout,
    kinds: &[Factors<'_>],
    strip: usize,
    buffer: &mut [L],
    targets: &[Mutex<Target<'_, L>>],
) {
    let (tile, offers) = buffer.split_at_mut(L::LANES);
    for kind in kinds {
        kind.multiply(pass, strip, tile, offers);
    }
    for (panel, offers) in offers.chunks_exact_mut(L::LANES).enumerate() {
        if layout.is_triangle && panel >= strip {
            deliver(pass.simd, &targets[layout.strip(panel)][strip], offers);
        }
        if let Some(target) = targets[layout.strip(strip)].get(panel) {
            L::transpose(pass.simd, offers);
            deliver(pass.simd, target, offers);
        }
        bytemuck::fill_zeroes(offers);
    }
}
