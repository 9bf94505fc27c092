//! Filling one level from the levels below it: the hot loops.

use std::sync::Mutex;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use fearless_simd::{Level as Simd, dispatch};

use super::{
    crew,
    kept::{Kept, Tile},
    level::{Layout, Level},
    line::Line,
    links::{Link, Links},
};
use crate::{base::Error, engine::memory::Pages};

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
                gather_columns(pass.simd, offers, frames, tile);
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

/// Multiplies by `B`: joins into each shape's line the lines of the shapes that it leaves.
///
/// This waits on memory. But the next panel's tile lies just after this one, and will meet the same
/// links, so each join asks ahead for its line there.
#[inline(never)]
fn gather_rows<L: Line>(pass: Pass, shapes: &mut [L], links: &[Link], source: Tile<'_>) {
    dispatch!(pass.simd, simd => match source {
        Tile::Plain(bytes) => {
            let lines: &[L] = cast_slice(&bytes[..64 * L::LANES]);
            follow(shapes, links, #[inline(always)] |at| {
                prefetch(simd, bytes, 64 * (L::LANES + at));
                Some(lines[at].offer(pass.base))
            });
        }
        Tile::Packed(tile) => follow(shapes, links, #[inline(always)] |at| {
            prefetch(simd, tile.bytes, tile.length + tile.offset(at));
            Some(cast(tile.line(simd, at)))
        }),
        Tile::Sparse(tile) => follow(shapes, links, #[inline(always)] |at| {
            if tile.is_empty(at) { None } else { Some(cast(tile.line(simd, at))) }
        }),
    });
}

/// Multiplies by `F`, in the same way, once the tile has been turned.
#[inline(never)]
fn gather_columns<L: Line>(simd: Simd, offers: &mut [L], groups: &[(usize, &[Link])], tile: &[L]) {
    dispatch!(simd, _ => {
        let tile = &tile[..L::LANES];
        for &(panel, links) in groups {
            follow(&mut offers[panel * L::LANES..], links, #[inline(always)] |at| Some(tile[at]));
        }
    });
}

#[inline(always)]
fn follow<L: Line>(shapes: &mut [L], links: &[Link], line: impl Fn(usize) -> Option<L>) {
    let shapes = &mut shapes[..L::LANES];
    for link in links {
        let (shape, left) = link.lines(L::LANES);
        if let Some(line) = line(left) {
            shapes[shape].join(&line);
        }
    }
}

/// Hints that a byte will soon be read. It may lie past the end, since a hint never faults.
#[inline(always)]
fn prefetch(simd: impl fearless_simd::Simd, bytes: &[u8], at: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, byte: *const u8) {
                _mm_prefetch::<_MM_HINT_T1>(byte.cast());
            }
        );
        hint(sse2, bytes.as_ptr().wrapping_add(at));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, bytes, at);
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

/// Fills a level, whatever it holds, calling `on_strip` as each strip is done. The workers'
/// `buffers` are all zeros, before and after.
pub(super) fn fill<L: Line>(
    level: &mut Level,
    kinds: &[Factors<'_>],
    pass: Pass,
    buffers: &mut Vec<Pages>,
    on_strip: impl Fn(usize) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let layout = level.layout;
    let expected = if layout.is_triangle { 2 } else { 1 };
    let targets: Vec<_> = (level.lines_mut::<L>().chunks_exact_mut(L::LANES))
        .map(|lines| Mutex::new(Target { lines, received: 0, expected }))
        .collect();
    let buffer = |_| Pages::reuse(buffers.pop(), layout.strip_buffer() as usize);
    *buffers = (0..pass.threads).map(buffer).collect::<Result<_, _>>()?;
    let workers = pass.threads.min(layout.strips());
    // The last strips of a triangle are the longest, so they go first.
    crew::share(&mut buffers[..workers], (0..layout.strips()).rev(), |buffer, strip| {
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
