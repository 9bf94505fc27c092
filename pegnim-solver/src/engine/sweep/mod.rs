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
mod chain;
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
mod scratch;
mod shapes;
mod steps;
mod store;
mod tally;
#[cfg(test)]
mod tests;
mod transpose;
mod wide;

use std::time::Duration;

pub(crate) use self::{
    cell::Cell,
    crew::{lock, unlock},
    home::Home,
    level::{Layout, Level},
    narrow::is_narrow,
    plan::{Keep, Plan, Storage, most_moves},
    region::{Region, level_of},
    shapes::Shapes,
    store::Store,
};
use self::{
    narrow::Narrow,
    tally::Tally,
    wide::{Task, Wide},
};
use super::memory::Pages;
use crate::base::{Error, Settings, platform::HAS_FILES};

/// A sweep under way.
#[derive(Debug)]
pub(crate) struct Sweep {
    plan: Plan,
    settings: Settings,
    /// The last level to be finished, which stays as it is until the next is begun.
    newest: Option<Level>,
    store: Store,
    method: Method,
    tally: Tally,
}

/// How levels are filled, with what that keeps from one to the next.
#[derive(Debug)]
enum Method {
    Wide(Wide),
    Narrow(Narrow),
}

impl Sweep {
    pub(crate) fn new(plan: &Plan, settings: &Settings) -> Result<Self, Error> {
        settings.proceed()?;
        Ok(Self {
            plan: plan.clone(),
            settings: settings.clone(),
            newest: None,
            store: Store::default(),
            method: if plan.is_narrow {
                Method::Narrow(Narrow::default())
            } else {
                Method::Wide(Wide::default())
            },
            tally: Tally::new(plan.bytes() as u64, settings),
        })
    }

    /// Solves the next level, unless the top one is done. The top one is given only if all that it
    /// rests on was sound, so only a result that goes out sooner needs a [`check`](Self::check).
    pub(crate) fn advance(&mut self) -> Result<Option<&Level>, Error> {
        if self.finished() > self.plan.region.top {
            return Ok(None);
        }
        self.with_workers(|sweep| {
            let mut level = sweep.next_level()?;
            let number = sweep.finished();
            let Self { plan, store, tally, settings, .. } = sweep;
            match &mut sweep.method {
                Method::Wide(wide) => {
                    let task = Task { plan, number, store, tally, simd: settings.simd };
                    wide.fill(&task, &mut level)?;
                }
                Method::Narrow(narrow) => {
                    narrow.fill(plan, number, &mut level)?;
                    tally.add(level.bytes.len() as u64)?;
                }
            }
            sweep.newest = Some(level);
            Ok(())
        })?;
        if self.finished() > self.plan.region.top {
            self.check()?;
        }
        Ok(self.newest())
    }

    /// Checks the levels on disk. Each level was checked as it was dropped, so this vouches for all
    /// that has been solved so far.
    pub(crate) fn check(&mut self) -> Result<(), Error> {
        if !self.has_scratch() {
            return Ok(());
        }
        self.with_workers(|Self { store, plan, .. }| store.check(store.len(), plan.threads))
    }

    /// Whether any level is on disk.
    pub(crate) fn has_scratch(&self) -> bool {
        HAS_FILES && !self.store.is_all_in_memory()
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
        self.tally.skip(self.plan.bytes_at(self.finished()) as u64);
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
        Ok(self.store)
    }

    /// The number of finished levels, which is the number of the next.
    pub(crate) fn finished(&self) -> u8 {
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
            _ => self.settings.clone().workers(Duration::MAX, || job(self)),
        }
    }

    /// Makes room for the next level, which starts with any bytes at all.
    fn next_level(&mut self) -> Result<Level, Error> {
        self.shelve();
        let spent = self.store.make_room(&self.plan, &self.settings)?;
        let layout = self.plan.region.layout(self.finished(), self.plan.cell);
        Ok(Level { layout, bytes: Pages::reuse(spent, layout.bytes() as usize)? })
    }
}
