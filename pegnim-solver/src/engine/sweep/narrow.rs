//! Filling levels position by position, for games in which one side has only a few shapes.
//!
//! There a tile is nearly all padding, and a link would be built to be used once. Instead, a stack
//! is seen as one ball and then a shorter stack, from the same colour onto the same peg. For each
//! position, colour and peg, a *run* holds the join of what all their stacks offer:
//!
//! ```text
//!  run(position, colour, peg) = cell(left) ⊔ run(left, the same colour, the same peg)
//! ```
//!
//! So a level follows from the two below it, however tall the stacks are.

use std::mem;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use pegnim_core::Ending;

use super::{
    cell::Cell,
    crew,
    level::Level,
    line::settle_score,
    plan::Plan,
    steps::{Sizes, Steps},
};
use crate::{base::error::Error, engine::memory::Pages};

/// What some moves offer, with the default for none.
trait Offer: Pod + Default + Send + Sync {
    fn of(cell: u8) -> Self;
    fn join(self, other: Self) -> Self;
    fn settle(self) -> u8;
}

/// A score, as in a line of plies. Its top bit is the outcome.
impl Offer for u8 {
    fn of(cell: u8) -> Self {
        cell
    }

    fn join(self, other: Self) -> Self {
        self.max(other)
    }

    fn settle(self) -> u8 {
        settle_score(self)
    }
}

/// A set of Grundy values.
type Set = [u128; 2];

impl Offer for Set {
    fn of(cell: u8) -> Self {
        let bit = 1 << (cell % 128);
        if cell < 128 { [bit, 0] } else { [0, bit] }
    }

    fn join(self, other: Self) -> Self {
        [self[0] | other[0], self[1] | other[1]]
    }

    fn settle(self) -> u8 {
        let [low, high] = self.map(|half| half.trailing_ones() as u8);
        if low < 128 { low } else { low + high }
    }
}

/// The bytes in one run.
pub(super) fn run_size(cell: Cell) -> usize {
    if cell == Cell::Grundy { size_of::<Set>() } else { size_of::<u8>() }
}

/// What the next level follows from.
#[derive(Debug, Default)]
pub(super) struct Narrow {
    /// The cells of the last two levels, newest first, a byte each and row by row.
    cells: [Vec<u8>; 2],
    /// The last level's steps, for balls and frame.
    steps: Option<[Steps; 2]>,
    /// The runs of the last level, and the spent ones of the level before.
    runs: [Option<Pages>; 2],
}

impl Narrow {
    /// Levels must be filled in order, from 0.
    pub(super) fn fill(&mut self, plan: &Plan, number: u8, level: &mut Level) -> Result<(), Error> {
        let cells = match plan.cell {
            Cell::Grundy => self.solve::<Set>(plan, number)?,
            Cell::Outcome | Cell::Plies => self.solve::<u8>(plan, number)?,
        };
        // Padding has no moves, as in any other sweep, and so holds the cell of a finished game.
        let is_lost = number > 0 || plan.ending == Ending::Normal;
        level.bytes.fill(if is_lost && plan.cell != Cell::Grundy { u8::MAX } else { 0 });
        for (row, cells) in (0..).zip(cells.chunks(level.layout.columns as usize)) {
            for (column, &cell) in (0..).zip(cells) {
                let bit = level.layout.bit(row, column);
                let byte = &mut level.bytes[(bit / 8) as usize];
                *byte = match plan.cell {
                    Cell::Outcome => *byte & !(u8::from(cell < 128) << (bit % 8)),
                    Cell::Plies | Cell::Grundy => cell,
                };
            }
        }
        self.cells = [cells, mem::take(&mut self.cells[0])];
        Ok(())
    }

    /// Gives a level's cells, and replaces the runs of the level below with its own.
    fn solve<T: Offer>(&mut self, plan: &Plan, number: u8) -> Result<Vec<u8>, Error> {
        const BATCH: usize = 1024;
        let region = &plan.region;
        let positions = region.positions_at(number) as usize;
        if number == 0 {
            let is_lost = plan.ending == Ending::Normal;
            return Ok(vec![if is_lost { T::default().settle() } else { 0 }; positions]);
        }
        let (balls, ball_sizes) = Steps::new(&region.balls, number, plan.threads)?;
        let (frame, frame_sizes) = Steps::new(&region.frame, number, plan.threads)?;
        let columns =
            [0, 1, 2].map(|down| region.frame.count(number.saturating_sub(down)) as usize);
        let each = balls.width() * frame.width();
        let sides = [(&balls, &ball_sizes), (&frame, &frame_sizes)];
        let mut runs = Pages::reuse(self.runs[1].take(), positions * each * size_of::<T>())?;
        let old_runs = self.runs[0].as_deref().map_or(&[][..], cast_slice::<_, T>);
        let below = Below { narrow: self, runs: old_runs, columns: [columns[1], columns[2]] };

        let mut cells = vec![0; positions];
        let batches = cells
            .chunks_mut(BATCH)
            .zip(cast_slice_mut(&mut runs).chunks_mut(BATCH * each))
            .enumerate();
        crew::share(&mut vec![(); plan.threads], batches, |(), (batch, (cells, runs))| {
            for ((cell, runs), at) in
                cells.iter_mut().zip(runs.chunks_mut(each)).zip(batch * BATCH..)
            {
                let shapes = [at / columns[0], at % columns[0]].map(|shape| shape as u32);
                *cell = below.offers(sides, shapes, runs).settle();
            }
            Ok(())
        })?;
        (self.runs, self.steps) = ([Some(runs), self.runs[0].take()], Some([balls, frame]));
        Ok(cells)
    }
}

/// The two levels below the one being filled.
struct Below<'a, T> {
    narrow: &'a Narrow,
    runs: &'a [T],
    /// The number of frame shapes in each.
    columns: [usize; 2],
}

impl<T: Offer> Below<'_, T> {
    /// Fills in a position's runs, and gives the join of all that its moves offer.
    fn offers(&self, sides: [(&Steps, &Sizes); 2], shapes: [u32; 2], runs: &mut [T]) -> T {
        let parts = |side: usize| sides[side].0.parts(sides[side].1, shapes[side]);
        let index = |down: usize, row: u32, column: u32| {
            row as usize * self.columns[down] + column as usize
        };
        let cell = |down, row, column| T::of(self.narrow.cells[down][index(down, row, column)]);
        let mut offers = T::default();
        for (colour, runs) in parts(0).zip(runs.chunks_mut(sides[1].0.width())) {
            for (peg, run) in parts(1).zip(runs) {
                *run = cell(0, colour.left, peg.left);
                if let Some([balls, frame]) = &self.narrow.steps {
                    if colour.size > 0 && peg.size > 0 {
                        let first = index(0, colour.left, peg.left) * balls.width();
                        let at = (first + usize::from(colour.place)) * frame.width();
                        *run = run.join(self.runs[at + usize::from(peg.place)]);
                    }
                    for column in frame.pairs(peg) {
                        let pairs = balls.pairs(colour).map(|row| cell(1, row, column));
                        offers = pairs.fold(offers, T::join);
                    }
                }
                offers = offers.join(*run);
            }
        }
        offers
    }
}
