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
//! So the stacks need only the level below, however tall they are. That holds only if every stack is
//! allowed, so a game with a cap is left to the products.

use std::collections::VecDeque;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use pegnim_core::{Ending, Kinds};

use super::{
    cell::{Cell, Set},
    crew,
    level::Level,
    line::settle_score,
    plan::Plan,
    region::Region,
    shapes::Shapes,
    steps::{Cut, Steps},
};
use crate::{base::Error, engine::memory::Pages};

/// A side with at most this many shapes a level is narrow. Beyond it, each link of the other side
/// serves enough positions to repay its building.
const MOST_NARROW: u64 = 8;

/// Whether a game with these kinds of move should be filled in this way.
pub(crate) fn is_narrow(region: &Region, kinds: &Kinds) -> bool {
    let is_few = |side: &Shapes| (0..=region.top).all(|level| side.count(level) <= MOST_NARROW);
    !region.is_symmetric()
        && (is_few(&region.balls) || is_few(&region.frame))
        && can_fill(region, kinds)
}

/// Whether the kinds are every stack that there is room for, and every spread up to the widest.
pub(super) fn can_fill(region: &Region, kinds: &Kinds) -> bool {
    let stacks = (1..=region.balls.largest().min(region.frame.largest())).map(|count| vec![count]);
    let spreads = (2..=kinds.widest()).map(|runs| vec![1; runs]);
    kinds.iter().map(|kind| kind.counts().to_vec()).eq(stacks.chain(spreads))
}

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

/// What the next level follows from.
#[derive(Debug, Default)]
pub(super) struct Narrow {
    /// The last level, and the others that a spread reaches, newest first.
    levels: VecDeque<Finished>,
    /// The runs of the last level, and the spent ones of the level before.
    runs: [Option<Pages>; 2],
}

#[derive(Debug)]
struct Finished {
    /// A byte each, row by row.
    cells: Vec<u8>,
    columns: usize,
    /// For balls and frame. Level 0 has none.
    steps: Option<[Steps; 2]>,
}

impl Finished {
    fn index(&self, colour: Cut, peg: Cut) -> usize {
        colour.left as usize * self.columns + peg.left as usize
    }
}

impl Narrow {
    /// Levels must be filled in order, from 0.
    pub(super) fn fill(&mut self, plan: &Plan, number: u8, level: &mut Level) -> Result<(), Error> {
        let finished = match plan.cell {
            Cell::Grundy => self.solve::<Set>(plan, number)?,
            Cell::Outcome | Cell::Plies => self.solve::<u8>(plan, number)?,
        };
        // Padding has no moves, as in any other sweep, and so holds the cell of a finished game.
        let is_lost = number > 0 || plan.ending == Ending::Normal;
        level.bytes.fill(if is_lost && plan.cell != Cell::Grundy { u8::MAX } else { 0 });
        for (row, cells) in (0..).zip(finished.cells.chunks(finished.columns)) {
            for (column, &cell) in (0..).zip(cells) {
                let bit = level.layout.bit(row, column);
                let byte = &mut level.bytes[(bit / 8) as usize];
                *byte = match plan.cell {
                    Cell::Outcome => *byte & !(u8::from(cell < 128) << (bit % 8)),
                    Cell::Plies | Cell::Grundy => cell,
                };
            }
        }
        self.levels.push_front(finished);
        self.levels.truncate(plan.kinds.widest());
        Ok(())
    }

    /// Gives a level, and replaces the runs of the level below with its own.
    fn solve<T: Offer>(&mut self, plan: &Plan, number: u8) -> Result<Finished, Error> {
        const BATCH: usize = 1024;
        let region = &plan.region;
        let (positions, columns) =
            (region.positions_at(number) as usize, region.frame.count(number) as usize);
        if number == 0 {
            let cell = if plan.ending == Ending::Normal { T::default().settle() } else { 0 };
            return Ok(Finished { cells: vec![cell; positions], columns, steps: None });
        }
        let balls = Steps::new(&region.balls, number, plan.threads)?;
        let frame = Steps::new(&region.frame, number, plan.threads)?;
        let each = balls.width() * frame.width();
        let mut runs = Pages::reuse(self.runs[1].take(), positions * each * size_of::<T>())?;
        let old_runs = self.runs[0].as_deref().map_or(&[][..], cast_slice::<_, T>);
        let below = Below { levels: self.levels.make_contiguous(), runs: old_runs };

        let mut cells = vec![0; positions];
        let batches = cells
            .chunks_mut(BATCH)
            .zip(cast_slice_mut(&mut runs).chunks_mut(BATCH * each))
            .enumerate();
        crew::share(&mut vec![(); plan.threads], batches, |(), (batch, (cells, runs))| {
            for ((cell, runs), at) in
                cells.iter_mut().zip(runs.chunks_mut(each)).zip(batch * BATCH..)
            {
                let shapes = [at / columns, at % columns].map(|shape| shape as u32);
                *cell = below.offers([&balls, &frame], shapes, runs).settle();
            }
            Ok(())
        })?;
        self.runs = [Some(runs), self.runs[0].take()];
        Ok(Finished { cells, columns, steps: Some([balls, frame]) })
    }
}

/// The levels below the one being filled.
struct Below<'a, T> {
    levels: &'a [Finished],
    runs: &'a [T],
}

impl<T: Offer> Below<'_, T> {
    /// Fills in a position's runs, and gives the join of all that its moves offer.
    fn offers(&self, steps: [&Steps; 2], shapes: [u32; 2], runs: &mut [T]) -> T {
        let (last, mut offers) = (&self.levels[0], T::default());
        for (colour, runs) in steps[0].parts(shapes[0]).zip(runs.chunks_mut(steps[1].width())) {
            for (peg, run) in steps[1].parts(shapes[1]).zip(runs) {
                let index = last.index(colour, peg);
                *run = T::of(last.cells[index]);
                if let Some([balls, frame]) = &last.steps
                    && colour.has_more
                    && peg.has_more
                {
                    let at = (index * balls.width() + usize::from(colour.place)) * frame.width();
                    *run = run.join(self.runs[at + usize::from(peg.place)]);
                }
                offers = spreads(self.levels, colour, peg, offers.join(*run));
            }
        }
        offers
    }
}

/// Joins in the spreads that go on from a colour and a peg, whose cuts lead to the first of `levels`.
#[inline(always)]
fn spreads<T: Offer>(levels: &[Finished], colour: Cut, peg: Cut, mut offers: T) -> T {
    if let [Finished { steps: Some([balls, frame]), .. }, lower @ ..] = levels
        && let [next, further @ ..] = lower
    {
        for peg in frame.widen(peg) {
            for colour in balls.widen(colour) {
                offers = offers.join(T::of(next.cells[next.index(colour, peg)]));
                if !further.is_empty() {
                    offers = wider_spreads(lower, colour, peg, offers);
                }
            }
        }
    }
    offers
}

/// The same, apart, so that the pairs that most games stop at cost no call.
#[inline(never)]
fn wider_spreads<T: Offer>(levels: &[Finished], colour: Cut, peg: Cut, offers: T) -> T {
    spreads(levels, colour, peg, offers)
}
