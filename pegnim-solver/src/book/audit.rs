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
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use bytesize::ByteSize;
use pegnim_core::{Kinds, MoveKind, Shape};
use rayon::prelude::*;

use super::{Book, format::BLOCK};
use crate::{
    base::{BookFault, Budget, Error, Estimate, Progress, Settings, Verdict, need},
    engine::{
        memory::Pages,
        sweep::{Cell, Home, most_moves},
    },
};

/// Roughly what one position takes on one thread.
const NANOS_EACH: u64 = 30;

/// The memory of one thread for unpacking: a block before and after, and the decoder's own.
const UNPACKING: u128 = 8 * BLOCK as u128;

/// A level on disk keeps one byte of checksums in memory for this many of its own.
const BYTES_PER_CHECKSUM_BYTE: u128 = 2 << 10;

/// Checks every block and every value, and counts the positions.
pub(super) fn run(book: &Book, settings: &Settings) -> Result<u64, Error> {
    let (kinds, budget) = (book.region().kinds(&book.contents.rules), settings.budget()?);
    let needs_disk = needs_disk(estimate(book, &kinds, budget.threads), &budget)?;
    let folder = settings.scratch_folder().filter(|_| needs_disk);
    let (region, total, done) = (book.region(), book.positions(), AtomicU64::new(0));
    settings.workers(Duration::from_nanos(total.saturating_mul(NANOS_EACH)), || {
        let mut window = VecDeque::new();
        let retire = |rows: Rows| rows.home.check_all(budget.threads);
        let audited = (0..=region.top).try_for_each(|level| {
            window.drain(window.len().min(kinds.reach().into())..).try_for_each(retire)?;
            window.push_front(Rows::read(book, level, folder)?);

            let (audit, columns) =
                (Audit::new(book, &kinds, level, &window), region.frame.count(level));
            let check = |row: usize| {
                let done = done.fetch_add(columns, Ordering::Relaxed);
                (settings.report)(Progress::Part { done, total });
                settings.proceed().and_then(|()| audit.check(row as u64)).err()
            };
            let rows = region.balls.count(level) as usize;
            (0..rows).into_par_iter().find_map_first(check).map_or(Ok(()), Err)
        });
        // A damaged scratch file must neither pass a book nor be blamed on it.
        window.into_iter().try_for_each(retire)?;
        audited.map(|()| done.load(Ordering::Relaxed))
    })
}

/// Whether the levels must go to the scratch folder. It is an error if they fit nowhere.
fn needs_disk(estimate: Estimate, budget: &Budget) -> Result<bool, Error> {
    let Estimate { memory, scratch_memory, scratch_disk, .. } = estimate;
    let is_within = |needed: ByteSize, limit| u128::from(needed.0) <= limit;
    // Mapped files take addresses, though no memory.
    let can_map = is_within(memory, budget.addresses) && is_within(scratch_memory, budget.memory);
    match budget.disk.filter(|_| can_map).map(|free| ByteSize(free as u64)) {
        _ if is_within(memory, budget.memory) => Ok(false),
        None => Err(budget.refusal(estimate)),
        Some(free) if scratch_disk > free => {
            Err(Error::DiskTooSmall { needed: scratch_disk, free })
        }
        Some(_) => Ok(true),
    }
}

/// Upper bounds on what an audit takes at once.
fn estimate(book: &Book, kinds: &Kinds, threads: usize) -> Estimate {
    let region = book.region();
    let strip = |level| book.layout(level).strip_bytes();
    let held = |level: u8| -> u128 {
        let window = level.saturating_sub(kinds.reach())..=level;
        window.map(|level| Pages::cost(Rows::bytes(book, level))).sum()
    };
    let beside = |level: u8| {
        let kinds = kinds.iter().filter(|kind| kind.balls() <= level);
        let offers = kinds.clone().map(|kind| strip(level - kind.balls())).sum::<u128>()
            / book.cell().lanes() as u128;
        let per_column = 4 * most_moves(kinds, &region.frame, level) + 32;
        u128::from(region.frame.count(level)) * per_column
            + threads as u128 * (offers + strip(level) + UNPACKING)
            + held(level) / BYTES_PER_CHECKSUM_BYTE
    };
    let most = |at: &dyn Fn(u8) -> u128| need((0..=region.top).map(at).max().unwrap_or(0));
    let memory = most(&|level| held(level) + beside(level));
    Estimate {
        memory,
        least_memory: memory,
        scratch_memory: most(&beside),
        scratch_disk: most(&held),
    }
}

/// A level, unpacked: every row whole and in one piece.
struct Rows {
    home: Home,
    /// The bytes in a row.
    width: usize,
}

impl Rows {
    fn bytes(book: &Book, level: u8) -> u128 {
        let layout = book.layout(level);
        layout.strips() as u128 * layout.strip_bytes()
    }

    fn read(book: &Book, level: u8, folder: Option<&Path>) -> Result<Self, Error> {
        let (rows, lanes) = (book.region().balls.count(level) as usize, book.cell().lanes());
        let width = book.layout(level).strip_bytes() as usize / lanes;
        let home = Home::new(folder, Self::bytes(book, level) as usize, |put| {
            let firsts = (0..rows).into_par_iter().step_by(lanes);
            firsts.try_for_each(|row| put(row * width, &book.strip(level, row as u64)?.bytes))
        })?;
        Ok(Self { home, width })
    }

    fn row(&self, row: u64) -> &[u8] {
        &self.home[row as usize * self.width..][..self.width]
    }
}

/// The check of one level.
struct Audit<'a> {
    book: &'a Book,
    level: u8,
    /// This level, and then each level further down.
    window: &'a VecDeque<Rows>,
    /// Each kind of move, and the byte at which its offer starts among all the offers.
    kinds: Vec<(MoveKind, usize)>,
    /// The bytes of all the offers.
    width: usize,
    /// For each frame shape, the cells of the offers that its moves reach.
    reached: Vec<Box<[u32]>>,
}

impl<'a> Audit<'a> {
    fn new(book: &'a Book, all: &Kinds, level: u8, window: &'a VecDeque<Rows>) -> Self {
        let (region, mut kinds, mut width) = (book.region(), Vec::new(), 0);
        for kind in all.iter().filter(|kind| kind.balls() <= level) {
            kinds.push((kind, width));
            width += window[kind.balls().into()].width;
        }
        let reached_by = |column| {
            let (frame, mut cells) = (region.frame.shape(level, column), Vec::new());
            for &(kind, start) in &kinds {
                let first = (8 * start / book.cell().bits()) as u64;
                let cell = |left: &Shape| (first + region.frame.rank(left.parts())) as u32;
                frame.for_each_cut(kind, |_, left| cells.push(cell(left)));
            }
            cells.into()
        };
        let reached = (0..region.frame.count(level)).into_par_iter().map(reached_by).collect();
        Self { book, level, window, kinds, width, reached }
    }

    /// Checks the positions of one ball shape.
    fn check(&self, row: u64) -> Result<(), Error> {
        let (region, cell, ending) =
            (self.book.region(), self.book.cell(), self.book.contents.rules.ending());
        let (own, offers) = (self.window[0].row(row), self.offers(row));
        // The cells that are left out of a triangle are copies of cells in later strips.
        let columns = if region.is_symmetric() {
            (row + 1).next_multiple_of(cell.lanes() as u64)
        } else {
            u64::MAX
        };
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
            let stored = cell.verdict(ending, own, column as usize * cell.bits());
            if stored != if cell == Cell::Plies { computed } else { computed.outcome.into() } {
                let number = u128::from(row) * self.reached.len() as u128 + u128::from(column);
                let position = region.position(self.level, number);
                return Err(self.book.error(BookFault::Wrong { position, stored, computed }));
            }
        }
        Ok(())
    }

    /// A ball shape's offers, end to end. A kind that it cannot play offers zeros, the worst cells.
    fn offers(&self, row: u64) -> Vec<u8> {
        let shapes = &self.book.region().balls;
        let (balls, mut offers) = (shapes.shape(self.level, row), vec![0; self.width]);
        for &(kind, start) in &self.kinds {
            balls.for_each_cut(kind, |_, left| {
                let below = self.window[kind.balls().into()].row(shapes.rank(left.parts()));
                let pairs = offers[start..].iter_mut().zip(below);
                match self.book.cell() {
                    Cell::Plies => pairs.for_each(|(best, &cell)| *best = cell.max(*best)),
                    _ => pairs.for_each(|(best, cells)| *best |= cells),
                }
            });
        }
        offers
    }
}
