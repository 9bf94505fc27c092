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
//!
//! A game with one very narrow side would waste its tiles, and is filled by [`narrow`] instead.

mod cell;
mod crew;
mod home;
mod kept;
mod level;
mod line;
mod links;
mod narrow;
mod packed;
mod plan;
mod product;
mod region;
mod shapes;
mod steps;
mod store;
#[cfg(test)]
mod tests;
mod transpose;

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering},
};

use fearless_simd::dispatch;
use pegnim_core::{Ending, Kind};

pub(crate) use self::{
    cell::Cell,
    level::{Layout, Level},
    plan::{Keep, Plan, Storage},
    region::{Region, level_of},
    shapes::Shapes,
    store::Store,
};
use self::{
    line::{Bits, Line, Scores, Sets},
    links::{Links, Lister},
    narrow::Narrow,
    product::{Factors, Pass},
    steps::Steps,
};
use super::memory::Pages;
use crate::base::{error::Error, progress::Progress, settings::Settings};

/// A sweep under way.
#[derive(Debug)]
pub(crate) struct Sweep {
    plan: Plan,
    settings: Settings,
    /// The last level to be finished, which stays as it is until the next is begun.
    newest: Option<Level>,
    store: Store,
    /// For balls and frame, the steps of the newest levels, newest first.
    steps: [VecDeque<Steps>; 2],
    /// Where each worker fills its strips.
    buffers: Vec<Pages>,
    narrow: Narrow,
    tally: Tally,
}

impl Sweep {
    pub(crate) fn new(plan: &Plan, settings: &Settings) -> Result<Self, Error> {
        settings.proceed()?;
        Ok(Self {
            plan: plan.clone(),
            settings: settings.clone(),
            newest: None,
            store: Store::default(),
            steps: Default::default(),
            buffers: Vec::new(),
            narrow: Narrow::default(),
            tally: Tally {
                total: plan.bytes() as u64,
                done: AtomicU64::new(0),
                settings: settings.clone(),
            },
        })
    }

    /// Solves the next level, unless the top one is done.
    pub(crate) fn advance(&mut self) -> Result<Option<&Level>, Error> {
        if self.finished() > self.plan.region.top {
            return Ok(None);
        }
        self.with_workers(|sweep| {
            let mut level = sweep.next_level()?;
            let number = sweep.finished();
            match sweep.plan.cell {
                _ if sweep.plan.is_narrow => {
                    sweep.narrow.fill(&sweep.plan, number, &mut level)?;
                    sweep.tally.add(level.bytes.len() as u64)?;
                }
                Cell::Outcome => sweep.fill::<Bits>(&mut level)?,
                Cell::Plies => sweep.fill::<Scores>(&mut level)?,
                Cell::Grundy => sweep.fill::<Sets>(&mut level)?,
            }
            sweep.newest = Some(level);
            Ok(())
        })?;
        Ok(self.newest())
    }

    /// The level that was last finished.
    pub(crate) fn newest(&self) -> Option<&Level> {
        self.newest.as_ref()
    }

    /// Takes the next level as `load` fills it, or passes over one that no later level needs.
    pub(crate) fn restore(
        &mut self,
        load: Option<impl FnOnce(&mut [u8]) -> Result<(), Error>>,
    ) -> Result<(), Error> {
        if self.plan.is_narrow {
            // It needs more than the levels hold, and is as quick as loading them.
            return self.advance().map(drop);
        }
        *self.tally.done.get_mut() += self.plan.bytes_at(self.finished()) as u64;
        match load {
            Some(load) => {
                let level = self.with_workers(Self::next_level)?;
                load(&mut self.newest.insert(level).bytes)
            }
            None => {
                self.shelve();
                self.store.push(None);
                Ok(())
            }
        }
    }

    /// Solves the remaining levels, and gives those that the plan keeps.
    pub(crate) fn finish(mut self) -> Result<Store, Error> {
        while self.advance()?.is_some() {}
        self.shelve();
        Ok(std::mem::take(&mut self.store))
    }

    /// The number of finished levels, which is the number of the next.
    fn finished(&self) -> u8 {
        self.store.len() as u8 + u8::from(self.newest.is_some())
    }

    fn shelve(&mut self) {
        if self.newest.is_some() {
            self.store.push(self.newest.take());
        }
    }

    fn with_workers<T: Send>(
        &mut self,
        job: impl FnOnce(&mut Self) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        match self.plan.threads {
            1 => job(self),
            _ => self.settings.clone().workers(std::time::Duration::MAX, || job(self)),
        }
    }

    /// Makes room for the next level, which starts with any bytes at all.
    fn next_level(&mut self) -> Result<Level, Error> {
        self.shelve();
        let spent = self.store.make_room(&self.plan, &self.settings)?;
        let layout = self.plan.region.layout(self.finished(), self.plan.cell);
        Ok(Level { layout, bytes: Pages::reuse(spent, layout.bytes() as usize)? })
    }

    fn fill<L: Line>(&mut self, level: &mut Level) -> Result<(), Error> {
        let (number, Plan { region, ending, threads, .. }) = (self.finished(), &self.plan);
        if number == 0 {
            // Zero is a win, and settles to a loss.
            level.bytes.fill(0);
            let losses = level.lines_mut().iter_mut().filter(|_| *ending == Ending::Normal);
            losses.for_each(L::settle);
            return Ok(());
        }
        let kinds: Vec<_> = Kind::up_to(region.tallest())
            .filter(|&kind| kind.balls() <= number && (kind != Kind::Pair || region.has_pairs()))
            .collect();
        let links = |shapes, steps| links::<L>(&self.plan, &kinds, shapes, number, steps);
        let [ball_steps, frame_steps] = &mut self.steps;
        let balls = links(&region.balls, ball_steps)?;
        let frame =
            (!region.is_symmetric()).then(|| links(&region.frame, frame_steps)).transpose()?;
        let factors = |(at, kind): (usize, &Kind)| {
            let sides = [&balls, frame.as_ref().unwrap_or(&balls)];
            let [balls, frame] = sides.map(|side| side.iter().map(move |kinds| &kinds[at]));
            Some(Factors::new(balls, self.store.get(number - kind.balls())?, frame))
        };
        let factors: Vec<_> = kinds.iter().enumerate().filter_map(factors).collect();

        let layout = level.layout;
        let mut multiply = |level: &mut Level, base| {
            let pass = Pass { simd: self.settings.simd, threads: *threads, base };
            product::fill::<L>(level, &factors, pass, &mut self.buffers, |strip| {
                let tiles = if base == 0 { layout.strip(strip).len() } else { 0 };
                self.tally.add((tiles * layout.cell.tile_bytes()) as u64)
            })
        };
        if layout.cell != Cell::Grundy {
            return multiply(level, 0);
        }
        // Each pass finds which of eight more values the moves reach.
        let mut sets = Level { layout, bytes: Pages::zeros(level.bytes.len())? };
        level.bytes.fill(0);
        for base in (0..=number).step_by(8) {
            multiply(&mut sets, base)?;
            if !dispatch!(self.settings.simd, _ => Sets::raise(&mut level.bytes, &sets.bytes, base))
            {
                break;
            }
        }
        Ok(())
    }
}

/// How much of a sweep is done, in bytes of levels.
#[derive(Debug)]
struct Tally {
    total: u64,
    done: AtomicU64,
    settings: Settings,
}

impl Tally {
    /// Reports some more bytes as filled, and fails if the sweep is cancelled.
    fn add(&self, bytes: u64) -> Result<(), Error> {
        let done = self.done.fetch_add(bytes, Ordering::Relaxed) + bytes;
        (self.settings.report)(Progress::Part { done, total: self.total });
        self.settings.proceed()
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        (self.settings.report)(Progress::Done);
    }
}

/// One side's links at a level, by tile and then by kind. Moves its `steps` up to that level.
fn links<L: Line>(
    plan: &Plan,
    kinds: &[Kind],
    shapes: &Shapes,
    level: u8,
    steps: &mut VecDeque<Steps>,
) -> Result<Vec<Vec<Links>>, Error> {
    let (depth, count) = (level.min(plan.region.reach()), shapes.count(level) as u32);
    let tiles = (count as usize).div_ceil(L::LANES);
    let threads = plan.threads.min(tiles);
    steps.truncate(usize::from(depth) - 1);
    let (newest, sizes) = Steps::new(shapes, level, threads)?;
    steps.push_front(newest);
    // Only a sweep that resumes has lower steps missing.
    for down in steps.len() as u8..depth {
        steps.push_back(Steps::new(shapes, level - down, threads)?.0);
    }
    let steps: Vec<_> = steps.iter().collect();
    let mut links: Vec<_> = (0..tiles).map(|_| Vec::new()).collect();
    let mut listers: Vec<_> = (0..threads).map(|_| Lister::default()).collect();
    let jobs = links.iter_mut().zip((0..count).step_by(L::LANES));
    crew::share(&mut listers, jobs, |lister, (links, first)| {
        *links = lister.list::<L>(kinds, first..count.min(first + L::LANES as u32), &steps, &sizes);
        Ok(())
    })?;
    Ok(links)
}
