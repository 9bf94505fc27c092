//! Solving a game level by level, as products of matrices.
//!
//! A level is a matrix `L` with a row for each ball shape and a column for each frame shape. A move
//! of one kind changes the two shapes independently, so with `B` and `F` the sparse matrices of
//! those changes, what the kind offers to every position at once is `B · L[below] · Fᵀ`.
//!
//! ```text
//!  L[below]                                              L
//!  +---+                                                 +---+
//!  |   |                                     offers      |   |
//!  +---+---+          tile         tile      +---+       +---+---+
//!  |   |===|  --B-->  +---+  turn  +---+     |===|  turn |   |   |
//!  +---+---+---+      |===|  --->  |===| -F> +---+  ---> +---+---+---+
//!  |   |===|   |      +---+        +---+     |===|       |===|===|===| < strip
//!  +---+---+---+                             +---+       +---+---+---+
//!        ^ panel
//! ```
//!
//! Levels are stored as square tiles that fit in cache. Multiplying by `B` joins whole lines of
//! tiles; after a transpose, so does multiplying by `F`. Strips are independent, and go to threads.
//!
//! When both sides start alike, `L` is symmetric and only its lower triangle `T` is stored. As
//! `L = T ∪ Tᵀ`, the product is `Y ∪ Yᵀ` with `Y = B · T · Bᵀ`: each strip of `Y` is offered to its
//! own row of tiles and, unturned, to its column.

mod cell;
mod level;
mod line;
mod links;
mod plan;
mod product;
mod region;
mod shapes;
mod steps;
#[cfg(test)]
mod tests;
mod transpose;

use std::collections::VecDeque;

use pegnim_core::{Ending, Kind};
use rayon::prelude::*;

pub(crate) use self::{
    cell::Cell,
    level::Level,
    plan::{Keep, Plan},
    region::{Region, level_of},
};
use self::{
    line::{Bits, Line, Scores, Sets},
    links::Links,
    product::Factors,
    shapes::Shapes,
    steps::Steps,
};
use crate::{Error, Progress, Settings};

/// A sweep under way.
pub(crate) struct Sweep<'a> {
    plan: &'a Plan,
    settings: &'a Settings,
    /// By level, with `None` for those that are no longer needed.
    levels: Vec<Option<Level>>,
    /// For balls and frame, the steps of the newest levels, newest first.
    steps: [VecDeque<Steps>; 2],
}

impl<'a> Sweep<'a> {
    /// Refuses a plan that does not fit in memory.
    pub(crate) fn new(plan: &'a Plan, settings: &'a Settings) -> Result<Self, Error> {
        settings.allow(plan.peak())?;
        Ok(Self { plan, settings, levels: Vec::new(), steps: Default::default() })
    }

    /// Solves the next level, unless the top one is done.
    pub(crate) fn advance(&mut self) -> Result<Option<&Level>, Error> {
        let Some((number, mut level)) = self.next_level()? else { return Ok(None) };
        self.settings.proceed()?;
        self.settings.workers(std::time::Duration::from_nanos(self.plan.bytes() as u64), || {
            match self.plan.cell {
                Cell::Outcome => self.fill::<Bits>(number, &mut level),
                Cell::Plies => self.fill::<Scores>(number, &mut level),
                Cell::Grundy => self.fill::<Sets<4>>(number, &mut level),
            }
            Ok(())
        })?;
        Ok(self.levels.push_mut(Some(level)).as_ref())
    }

    /// Takes the next level as `load` fills it, or passes over one that no later level needs.
    pub(crate) fn restore(
        &mut self,
        load: Option<impl FnOnce(&mut [u8]) -> Result<(), Error>>,
    ) -> Result<(), Error> {
        let mut level = None;
        if let Some(load) = load
            && let Some((_, empty)) = self.next_level()?
        {
            load(&mut level.insert(empty).bytes)?;
        }
        self.levels.push(level);
        Ok(())
    }

    /// Solves the remaining levels, and gives those that the plan keeps.
    pub(crate) fn finish(mut self) -> Result<Vec<Option<Level>>, Error> {
        while self.advance()?.is_some() {}
        Ok(std::mem::take(&mut self.levels))
    }

    /// Drops what the next level does not need, and makes room for it.
    fn next_level(&mut self) -> Result<Option<(u8, Level)>, Error> {
        let (region, number) = (&self.plan.region, self.levels.len() as u8);
        if number > region.top {
            return Ok(None);
        }
        self.levels[..self.plan.floor(number).into()].fill_with(|| None);
        Ok(Some((number, Level::new(region.layout(number, self.plan.cell))?)))
    }

    fn fill<L: Line>(&mut self, number: u8, level: &mut Level) {
        let Plan { region, ending, .. } = self.plan;
        if number == 0 {
            // Zero is a win, and settles to a loss.
            let losses = level.lines_mut().iter_mut().filter(|_| *ending == Ending::Normal);
            return losses.for_each(L::settle);
        }
        let [ball_steps, frame_steps] = &mut self.steps;
        let balls = links::<L>(region, &region.balls, number, ball_steps);
        let frame = (!region.is_symmetric())
            .then(|| links::<L>(region, &region.frame, number, frame_steps));
        let frame = frame.as_ref().unwrap_or(&balls);
        let factors = |(at, kind): (usize, Kind)| {
            let below = self.levels[usize::from(number.checked_sub(kind.balls())?)].as_ref()?;
            let [balls, frame] = [&balls, frame].map(|side| side.iter().map(|kinds| &kinds[at]));
            Some(Factors::new(balls, below, frame))
        };
        let kinds: Vec<_> = Kind::up_to(region.tallest()).enumerate().filter_map(factors).collect();

        let total = self.plan.bytes() as u64;
        let after: u128 = (number..=region.top).map(|later| self.plan.bytes_at(later)).sum();
        let layout = level.layout;
        product::fill::<L>(level, &kinds, self.settings.simd, |strip| {
            let to_do = layout.strip(strip).start * layout.cell.tile_bytes();
            let done = total - after as u64 + layout.bytes() as u64 - to_do as u64;
            (self.settings.report)(Progress::Part { done, total });
        });
    }
}

impl Drop for Sweep<'_> {
    fn drop(&mut self) {
        (self.settings.report)(Progress::Done);
    }
}

/// One side's links at a level, by tile and then by kind. Moves its `steps` up to that level.
fn links<L: Line>(
    region: &Region,
    shapes: &Shapes,
    level: u8,
    steps: &mut VecDeque<Steps>,
) -> Vec<Vec<Links>> {
    let depth = level.min(region.reach());
    steps.truncate(usize::from(depth) - 1);
    steps.push_front(Steps::new(shapes, level));
    // Only a sweep that resumes has lower steps missing.
    steps.extend((steps.len() as u8..depth).map(|down| Steps::new(shapes, level - down)));
    let steps: Vec<_> = steps.iter().collect();
    let tiles = (shapes.count(level) as usize).div_ceil(L::LANES);
    let of_tile = |tile| links::of_each_kind::<L>(&steps, region.tallest(), tile);
    (0..tiles).into_par_iter().map(of_tile).collect()
}
