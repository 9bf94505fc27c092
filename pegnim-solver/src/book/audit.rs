//! Holding every value of a book to the rules, with none of the sweep's moves or kernels.
//!
//! Levels are checked from the end of the game up, so a value is compared with values that are
//! already proven, and the first that fails is itself the wrong one.
//!
//! In a book, the greater a cell's number, the better it is to move to that position. For one ball
//! shape and one kind of move, merging the rows of the shapes that it can leave gives an *offer*:
//! the best cell for each frame shape that might be left. A position's best move is then the best
//! of the cells that its own frame shape can reach in the offers.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use pegnim_core::Kind;
use rayon::prelude::*;

use super::{Book, format::BLOCK, strip::Strip};
use crate::{
    base::{
        book_error::Fault, bytes::Bytes, error::Error, progress::Progress, settings::Settings,
        verdict::Verdict,
    },
    engine::sweep::Cell,
};

/// Roughly what one position takes on one thread.
const NANOS_EACH: u64 = 30;

/// The memory of one thread for unpacking: a block before and after, and the decoder's own.
const UNPACKING: u128 = 8 * BLOCK as u128;

/// Checks every block and every value, and counts the positions.
pub(super) fn run(book: &Book, settings: &Settings) -> Result<u64, Error> {
    settings.allow(peak(book, settings.budget()?.threads))?;
    let (region, total, done) = (book.region(), book.positions(), AtomicU64::new(0));
    settings.workers(Duration::from_nanos(total.saturating_mul(NANOS_EACH)), || {
        let mut window = VecDeque::new();
        for level in 0..=region.top {
            let rows = region.balls.count(level) as usize;
            let firsts = (0..rows).into_par_iter().step_by(book.cell().lanes());
            let strips = firsts.map(|row| book.strip(level, row as u64));
            window.truncate(region.reach().into());
            window.push_front(strips.collect::<Result<_, _>>()?);

            let (audit, columns) = (Audit::new(book, level, &window), region.frame.count(level));
            let check = |row: usize| {
                let done = done.fetch_add(columns, Ordering::Relaxed);
                (settings.report)(Progress::Part { done, total });
                settings.proceed().and_then(|()| audit.check(row as u64)).err()
            };
            (0..rows).into_par_iter().find_map_first(check).map_or(Ok(()), Err)?;
        }
        Ok(done.load(Ordering::Relaxed))
    })
}

/// An upper bound on the memory that an audit takes at once.
fn peak(book: &Book, threads: usize) -> Bytes {
    let region = book.region();
    let at = |level: u8| {
        let window = || level.saturating_sub(region.reach())..=level;
        let strips = |level| region.layout(level, book.cell()).strips() as u128;
        let held: u128 = window().map(|level| strips(level) * book.strip_bytes(level)).sum();
        // A pair and a stack of two draw on the same level.
        let offers = 2 * window().map(|level| book.strip_bytes(level)).sum::<u128>()
            / book.cell().lanes() as u128;
        // A shape has at most a stack for each ball, and a pair for each two of its sizes.
        let total = u128::from(region.frame.spare() + level);
        let sizes = (region.frame.bounds().len() as u128).min((2 * total).isqrt());
        let per_column = 4 * (total + sizes * (sizes + 1) / 2) + 32;
        held + u128::from(region.frame.count(level)) * per_column
            + threads as u128 * (offers + UNPACKING)
    };
    Bytes((0..=region.top).map(at).max().unwrap_or(0))
}

/// The check of one level.
struct Audit<'a> {
    book: &'a Book,
    level: u8,
    /// The strips of this level, and then of each level further down.
    window: &'a VecDeque<Vec<Strip>>,
    /// Each kind of move, and the byte at which its offer starts among all the offers.
    kinds: Vec<(Kind, usize)>,
    /// The bytes of all the offers.
    width: usize,
    /// For each frame shape, the cells of the offers that its moves reach.
    reached: Vec<Box<[u32]>>,
}

impl<'a> Audit<'a> {
    fn new(book: &'a Book, level: u8, window: &'a VecDeque<Vec<Strip>>) -> Self {
        let (region, mut kinds, mut width) = (book.region(), Vec::new(), 0);
        for kind in Kind::up_to(region.tallest()).filter(|kind| kind.balls() <= level) {
            kinds.push((kind, width));
            width += window[kind.balls().into()][0].row(0).len();
        }
        let reached_by = |column| {
            let (frame, mut cells) = (region.frame.parts(level, column), Vec::new());
            for &(kind, start) in &kinds {
                let first = (8 * start / book.cell().bits()) as u64;
                each_cut(&frame, kind, |left| cells.push((first + region.frame.rank(left)) as u32));
            }
            cells.into()
        };
        let reached = (0..region.frame.count(level)).into_par_iter().map(reached_by).collect();
        Self { book, level, window, kinds, width, reached }
    }

    /// Checks the positions of one ball shape.
    fn check(&self, row: u64) -> Result<(), Error> {
        let (region, cell, ending) =
            (self.book.region(), self.book.cell(), self.book.contents.ending);
        let (strip, offers) = (self.strip(0, row), self.offers(row));
        // The cells that are left out of a triangle are copies of cells in later strips.
        let columns = if region.is_symmetric() { strip.rows.end } else { u64::MAX };
        for (column, reached) in (0..columns).zip(&self.reached) {
            let mut cells = reached.iter().map(|&at| at as usize);
            let best = match cell {
                Cell::Plies => cells.fold(0, |best, at| offers[at].max(best)),
                _ => cells.any(|at| offers[at / 8] >> (at % 8) & 1 == 1).into(),
            };
            let computed = match self.level {
                0 => Verdict::at_end(ending),
                _ => cell.verdict(ending, &[best], 0).for_mover(),
            };
            let stored = strip.verdict(row, column);
            if stored != if cell == Cell::Plies { computed } else { computed.outcome.into() } {
                let number = u128::from(row) * self.reached.len() as u128 + u128::from(column);
                let position = region.position(self.level, number);
                return Err(self.book.error(Fault::Wrong { position, stored, computed }));
            }
        }
        Ok(())
    }

    /// A ball shape's offers, end to end. A kind that it cannot play offers zeros, the worst cells.
    fn offers(&self, row: u64) -> Vec<u8> {
        let shapes = &self.book.region().balls;
        let (balls, mut offers) = (shapes.parts(self.level, row), vec![0; self.width]);
        for &(kind, start) in &self.kinds {
            each_cut(&balls, kind, |left| {
                let below = shapes.rank(left);
                let pairs =
                    offers[start..].iter_mut().zip(self.strip(kind.balls(), below).row(below));
                match self.book.cell() {
                    Cell::Plies => pairs.for_each(|(best, &cell)| *best = cell.max(*best)),
                    _ => pairs.for_each(|(best, cells)| *best |= cells),
                }
            });
        }
        offers
    }

    /// The strip that has this row, so many levels down.
    fn strip(&self, down: u8, row: u64) -> &Strip {
        &self.window[down.into()][row as usize / self.book.cell().lanes()]
    }
}

/// Visits what a move of this kind can leave of a shape, largest part first and with zeros kept.
fn each_cut(parts: &[u8], kind: Kind, mut visit: impl FnMut(&[u8])) {
    let mut left = parts.to_vec();
    let mut take = |takes: &[(usize, u8)]| {
        left.copy_from_slice(parts);
        takes.iter().for_each(|&(part, count)| left[part] -= count);
        left.sort_unstable_by(|a, b| b.cmp(a));
        visit(&left);
    };
    // Equal parts leave the same shapes, so only the first of each size is drawn on.
    let sizes_from =
        |first| (first..parts.len()).filter(move |&at| at == first || parts[at] < parts[at - 1]);
    for a in sizes_from(0) {
        match kind {
            Kind::Stack(count) if count <= parts[a] => take(&[(a, count)]),
            Kind::Stack(_) => {}
            Kind::Pair => sizes_from(a + 1).for_each(|b| take(&[(a, 1), (b, 1)])),
        }
    }
}
