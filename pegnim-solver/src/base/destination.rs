//! The one way to write a file: whole or not at all, and never over another's work.

#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, BufWriter, ErrorKind::PermissionDenied, Write},
    iter,
    path::{Path, PathBuf},
    time::SystemTime,
};

use tempfile::NamedTempFile;

/// The most symbolic links that are followed in a row, as on Linux.
const MOST_LINKS: usize = 40;

/// Why a file was not written. Whatever had its name is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The name is that of a folder, a device, a pipe, or an open stream like `/dev/stdout`.
    #[error("{} is not a plain file; name a file", .0.display())]
    NotAFile(PathBuf),
    /// This folder is missing.
    #[error("there is no folder {}; make it first", .0.display())]
    NoFolder(PathBuf),
    /// The file is marked read-only, or is another user's.
    #[error("{} is read-only; name another file, or make it writable", .0.display())]
    ReadOnly(PathBuf),
    /// Another [`Destination`] or another build has claimed the file.
    #[error("another pegnim is writing {}; end that one, or name another file", .0.display())]
    Busy(PathBuf),
    /// The file appeared or changed after it was claimed.
    #[error(
        "another program wrote {} meanwhile, so it is left alone; move it, or name another file",
        .0.display()
    )]
    Changed(PathBuf),
    /// The system refused.
    #[error("cannot write {}", .0.display())]
    System(PathBuf, #[source] io::Error),
}

/// A file's next contents, in a hidden file beside it, which is deleted if they are dropped.
pub type Draft = BufWriter<NamedTempFile>;

/// A claim on a file's name, to be made before the work that gives its contents.
///
/// A write replaces the file in one step. It goes to the target of a symbolic link, keeps the
/// file's permissions, and is on the disk when it returns. On Unix, no other `Destination` can
/// claim the file while this one lives, but anyone can read it.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("result.txt");
/// let mut destination = pegnim_solver::Destination::claim(&path)?;
/// destination.write(b"win in 10")?;
/// assert_eq!(std::fs::read(&path)?, b"win in 10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Destination {
    /// The name as it was given.
    name: PathBuf,
    /// Where its links lead.
    pub(crate) path: PathBuf,
    /// The file that is there, locked.
    held: Option<File>,
    /// How it was when it was claimed or last written.
    seen: Option<Metadata>,
}

impl Destination {
    /// Checks that the file can be written, and leaves it as it is.
    pub fn claim(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let name = path.as_ref().to_path_buf();
        let path = resolve(&name).ok_or_else(|| WriteError::NotAFile(name.clone()))?;
        let mut claimed = Self { seen: path.metadata().ok(), name, path, held: None };
        if !claimed.folder().is_dir() {
            return Err(WriteError::NoFolder(claimed.folder().into()));
        }
        if let Some(about) = &claimed.seen {
            let file = match File::options().read(true).write(true).open(&claimed.path) {
                // Root can open even a file that is marked read-only.
                Ok(file) if !about.permissions().readonly() => file,
                Err(why) if why.kind() != PermissionDenied => return Err(claimed.failed(why)),
                _ => return Err(WriteError::ReadOnly(claimed.name)),
            };
            if !hold(&file) {
                return Err(WriteError::Busy(claimed.name));
            }
            claimed.held = Some(file);
        }
        // Only making a file shows that the folder takes one.
        claimed.draft().map(|_| claimed)
    }

    /// Replaces the file's contents, unless something else has written it since it was claimed or
    /// last written.
    pub fn write(&mut self, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
        let draft = self.draft()?;
        draft.get_ref().as_file().write_all(contents.as_ref()).map_err(|why| self.failed(why))?;
        self.finish(draft)
    }

    /// Begins contents that come a piece at a time, for [`finish`](Self::finish).
    pub fn draft(&self) -> Result<Draft, WriteError> {
        // The library's own way to make the file would ignore the umask.
        let create = |name: &Path| File::create_new(name);
        let file = tempfile::Builder::new().prefix(".pegnim-").make_in(self.folder(), create);
        let file = file.map_err(|why| self.failed(why))?;
        self.dress(file.as_file());
        Ok(BufWriter::new(file))
    }

    /// Puts a draft in place, as [`write`](Self::write) does.
    pub fn finish(&mut self, draft: Draft) -> Result<(), WriteError> {
        let (file, name) = draft.into_inner().map_err(|why| self.failed(why.into()))?.into_parts();
        hold(&file);
        self.replace(file, &name, None)
    }

    /// Gives a file the owner and permissions of the one that it is to replace, as far as it may.
    pub(crate) fn dress(&self, file: &File) {
        let Ok(old) = self.path.metadata() else { return };
        // Only root may give a file away, but anyone may give it to a group of their own.
        #[cfg(unix)]
        for owner in [None, Some(old.uid())] {
            let _ = fchown(file, owner, Some(old.gid()));
        }
        let _ = file.set_permissions(old.permissions());
    }

    /// Puts a whole file in place, from its name in the same folder, and keeps its lock. The file
    /// that it replaces goes on under the name `keep_as`.
    pub(crate) fn replace(
        &mut self,
        file: File,
        from: &Path,
        keep_as: Option<&Path>,
    ) -> Result<(), WriteError> {
        sync(&file).map_err(|why| self.failed(why))?;
        let seen = self.seen.as_ref().map(stamp);
        if self.path.symlink_metadata().is_ok_and(|now| Some(stamp(&now)) != seen) {
            return Err(WriteError::Changed(self.name.clone()));
        }
        // Windows and SMB shares may not replace a file that is open.
        self.held = None;
        let kept = keep_as.map_or(Ok(()), |other_name| fs::rename(&self.path, other_name));
        kept.and_then(|()| fs::rename(from, &self.path)).map_err(|why| self.failed(why))?;
        // This makes the new name last through a power cut, where a folder can be opened.
        let _ = File::open(self.folder()).and_then(|folder| sync(&folder));
        (self.seen, self.held) = (file.metadata().ok(), Some(file));
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(".".as_ref())
    }

    fn failed(&self, why: io::Error) -> WriteError {
        WriteError::System(self.name.clone(), why)
    }
}

/// Follows a name's symbolic links to a plain file, or to a name that is free for one.
fn resolve(name: &Path) -> Option<PathBuf> {
    // Behind /dev/stdout and its like may be a log that a shell is adding to.
    let is_stream = |link: &Path| link.starts_with("/dev/fd") || link.starts_with("/proc");
    let follow = |link: &PathBuf| {
        Some(link.parent()?.join(link.read_link().ok().filter(|_| !is_stream(link))?))
    };
    let end = iter::successors(Some(name.into()), follow).take(MOST_LINKS + 1).last()?;
    // `Path` overlooks the ends of `new/` and `new/.`, which only a folder can have.
    let is_name = end.as_os_str().as_encoded_bytes().ends_with(end.file_name()?.as_encoded_bytes());
    (is_name && end.symlink_metadata().ok().is_none_or(|about| about.is_file())).then_some(end)
}

fn stamp(about: &Metadata) -> (u64, Option<SystemTime>) {
    (about.len(), about.modified().ok())
}

/// Claims a file, unless another has. The claim is kept as a shared lock, which bars no reader even
/// on an SMB share, where locks are mandatory. Windows gets none, as it would bar the user's editor.
fn hold(file: &File) -> bool {
    let is_free = !(cfg!(unix) && is_taken(file.try_lock()));
    let _ = file.unlock();
    is_free && !(cfg!(unix) && is_taken(file.try_lock_shared()))
}

/// Whether another has the lock. Where the file system has no locks, work goes on without one.
pub(crate) fn is_taken(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// Waits until a file is on the disk. A Mac asks for a full sync, which an SMB share refuses.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(why) if why.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) => {
            Ok(rustix::fs::fsync(file)?)
        }
        synced => synced,
    }
}
