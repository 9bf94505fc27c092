//! Building a book, and putting it in place with nothing lost.

use std::{
    fs::File,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Book, format::MAGIC, header::Contents, partial::Partial};
use crate::{
    base::{
        BookFault, Error, Progress, Settings,
        destination::{Destination, WriteError, is_taken},
    },
    engine::{
        planner::{Request, Scope},
        sweep::{Region, Sweep},
    },
};

/// A check reads every scratch file, so a build makes one only after this many levels.
const CHECK_EVERY: u8 = 8;

impl Book {
    /// Solves a game and writes its book to `path`, with the care of a [`Destination`].
    ///
    /// The work goes to `path` with `.partial` added, which takes the place of `path` once it is
    /// whole. A build that finds its own partial file goes on from the last finished level, or from
    /// up to 7 below it if levels were in the scratch folder. A file at `path` is replaced only if
    /// it is empty or a book, sound or not. A book that holds something that the new one does not
    /// is kept: see [`displaced`](Self::displaced).
    pub fn build(
        contents: &Contents,
        path: impl AsRef<Path>,
        settings: &Settings,
    ) -> Result<Self, Error> {
        Self::build_at(contents, path.as_ref(), settings)
    }

    /// Not generic, so that it is compiled here and not in each caller.
    fn build_at(contents: &Contents, path: &Path, settings: &Settings) -> Result<Self, Error> {
        Error::unless_position_decides(&contents.rules)?;
        let (region, cell) = (Region::of(&contents.start), contents.cell());
        let beside = Partial::buffers(&region, cell);
        let request = Request::new(region, Scope::EachLevel, &contents.rules, cell, beside);
        let plan = request.plan(settings)?;
        let mut sweep = Sweep::new(&plan, settings)?;
        let mut destination = match Destination::claim(path) {
            Err(WriteError::System(_, why)) => return Err(BookFault::Open(why).at(path).into()),
            claimed => claimed?,
        };
        let must_keep = must_keep(path, contents).map_err(|fault| fault.at(path))?;

        let name = destination.path.with_added_extension("partial");
        let failed = |fault: BookFault| Error::from(fault.at(&name));
        let file = lock(&name)?;
        destination.dress(&file);
        let mut partial = Partial::resume(file, contents).map_err(failed)?;
        let (done, top) = (partial.levels, plan.region.top);
        if done > 0 {
            (settings.report)(Progress::Resumed { done, total: top + 1 });
        }
        for level in (0..done).filter(|_| done <= top) {
            let load = |bytes: &mut [u8]| {
                settings.workers(time_to_pack(bytes), || partial.load(level, bytes).map_err(failed))
            };
            sweep.restore((level >= plan.floor(done)).then_some(load))?;
        }
        while partial.levels <= top
            && let Some(level) = sweep.advance()?
        {
            let append = || partial.append(&level.bytes).map_err(BookFault::Write).map_err(failed);
            settings.workers(time_to_pack(&level.bytes), append)?;
            // A later build trusts what is committed, so that must rest on sound levels alone.
            if !sweep.has_scratch() || partial.levels % CHECK_EVERY == 0 || partial.levels > top {
                sweep.check()?;
                partial.commit().map_err(BookFault::Write).map_err(failed)?;
            }
        }
        let file = partial.finish(&name).map_err(BookFault::Write).map_err(failed)?;

        let displaced = (must_keep && path.exists()).then(|| old_name(&destination.path));
        destination.replace(file, &name, displaced.as_deref())?;
        // It has the build's lock, which may bar readers.
        drop(destination);
        Ok(Self { displaced, ..Self::open(path)? })
    }

    /// For a book fresh from [`build`](Self::build), the new name of the one that it displaced, if
    /// that held more: `a.book` becomes `a.old.book`, or else `a.old-2.book`, and so on.
    pub fn displaced(&self) -> Option<&Path> {
        self.displaced.as_deref()
    }
}

/// Opens or makes a partial file, and locks it against other builds.
fn lock(path: &Path) -> Result<File, Error> {
    // A pipe would never answer, and a link would take the book's place in its target's stead.
    if path.symlink_metadata().is_ok_and(|about| !about.is_file()) {
        return Err(BookFault::OtherBuild.at(path).into());
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(|why| BookFault::Open(why).at(path))?;
    // The lock is also free on a file that its holder has just renamed, and that is now a book.
    let is_ours = !is_taken(file.try_lock())
        && path
            .metadata()
            .is_ok_and(|named| file.metadata().is_ok_and(|it| it.len() == named.len()));
    if is_ours { Ok(file) } else { Err(WriteError::Busy(path.into()).into()) }
}

/// Whether the file at `path` may hold something that a new book will not. It is an error if the
/// file is not known to be a book.
fn must_keep(path: &Path, new: &Contents) -> Result<bool, BookFault> {
    let Ok(about) = path.metadata() else { return Ok(false) };
    match Book::from_file(path) {
        Ok(old) => Ok(!new.covers(&old.contents)),
        Err(BookFault::Newer { .. } | BookFault::UnknownRule(_) | BookFault::Unfinished) => {
            Ok(true)
        }
        Err(unread @ (BookFault::Open(_) | BookFault::Read(_))) => Err(unread),
        Err(BookFault::Foreign) => Err(BookFault::InTheWay),
        Err(BookFault::Truncated) if about.len() < MAGIC.len() as u64 => Err(BookFault::InTheWay),
        Err(_) => Ok(false),
    }
}

/// Roughly, on one thread.
fn time_to_pack(level: &[u8]) -> Duration {
    Duration::from_nanos(2 * level.len() as u64)
}

fn old_name(path: &Path) -> PathBuf {
    let named = |mark: &str| {
        path.with_extension(mark).with_added_extension(path.extension().unwrap_or_default())
    };
    let (mut name, mut number) = (named("old"), 1);
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = named(&format!("old-{number}"));
    }
    name
}
