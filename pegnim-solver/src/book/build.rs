//! Building a book, and putting it in place with nothing lost.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Book,
    destination::{Destination, WriteError},
    format::MAGIC,
    header::Contents,
    partial::Partial,
};
use crate::{
    base::{book_error::BookFault, error::Error, progress::Progress, settings::Settings},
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
        Error::unless_plain(&contents.rules)?;
        let (region, cell) = (Region::of(&contents.start), contents.cell());
        let beside = Partial::buffers(&region, cell);
        let request = Request::new(region, Scope::EachLevel, &contents.rules, cell, beside);
        let plan = request.plan(settings)?;
        let mut sweep = Sweep::new(&plan, settings)?;
        let mut destination =
            Destination::claim(path).map_err(|error| fault(error, BookFault::Open).at(path))?;
        let must_keep = must_keep(path, contents).map_err(|fault| fault.at(path))?;

        let name = destination.path().with_added_extension("partial");
        let failed = |fault: BookFault| fault.at(&name);
        let mut partial = Partial::open(&name, contents).map_err(failed)?;
        destination.dress(&partial.file);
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
        let file = partial.finish().map_err(BookFault::Write).map_err(failed)?;

        let displaced = (must_keep && path.exists()).then(|| old_name(destination.path()));
        (destination.replace(file, Some(&name), displaced.as_deref()))
            .map_err(|error| fault(error, BookFault::Write).at(path))?;
        Ok(Self { displaced, ..Self::open(path)? })
    }

    /// For a book fresh from [`build`](Self::build), the new name of the one that it displaced, if
    /// that held more: `a.book` becomes `a.old.book`, or else `a.old-2.book`, and so on.
    pub fn displaced(&self) -> Option<&Path> {
        self.displaced.as_deref()
    }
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
        Err(BookFault::Open(_) | BookFault::Read(_)) => Err(BookFault::Unreadable),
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

/// `refused` says what the system's refusal means at this step.
fn fault(error: WriteError, refused: fn(io::Error) -> BookFault) -> BookFault {
    match error {
        WriteError::NotAFile(_) => BookFault::NotAFile,
        WriteError::NoFolder(_) => {
            refused(io::Error::new(io::ErrorKind::NotFound, "its folder is missing"))
        }
        WriteError::ReadOnly(_) => BookFault::ReadOnly,
        WriteError::Mounted(_) => BookFault::Mounted,
        WriteError::Busy(_) => BookFault::Busy,
        WriteError::Changed(_) => BookFault::Changed,
        WriteError::System(_, error) => refused(error),
    }
}
