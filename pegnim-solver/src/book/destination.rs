//! The one way to write a file: whole or not at all, and never over another's work.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use super::system;
use crate::base::error::ErrorKind;

/// The most symbolic links that are followed in a row, as on Linux.
const MOST_LINKS: usize = 40;

/// Why a file was not written. Whatever had its name is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The name is that of a folder, a device or a pipe.
    #[error("{} is not a plain file; name a file", .0.display())]
    NotAFile(PathBuf),
    /// This folder is missing.
    #[error("there is no folder {}; make it first", .0.display())]
    NoFolder(PathBuf),
    /// The file is marked read-only, or is another user's.
    #[error("{} is read-only; name another file, or make it writable", .0.display())]
    ReadOnly(PathBuf),
    /// Another [`Destination`] has claimed the file.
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

impl WriteError {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Changed(_) | Self::System(..) => ErrorKind::Failure,
            _ => ErrorKind::Input,
        }
    }
}

/// A claim on a file's name, to be made before the work that gives its contents.
///
/// A write replaces the file in one step. It goes to the target of a symbolic link, keeps the
/// file's permissions, and is on the disk when it returns. On Unix, no other `Destination` can
/// claim the file while this one lives.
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
    path: PathBuf,
    /// The file that is there, locked, and how it was when it was claimed or last written.
    held: Option<(File, Metadata)>,
}

impl Destination {
    /// Checks that the file can be written, and leaves it as it is.
    pub fn claim(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let name = path.as_ref().to_path_buf();
        let mut claimed = Self { path: resolve(&name)?, name, held: None };
        let folder = claimed.folder();
        if !folder.is_dir() {
            return Err(WriteError::NoFolder(folder.into()));
        }
        if claimed.inspect()?.is_some() {
            claimed.held = Some(claimed.lock()?);
        }
        // Only making a file shows that the folder takes one.
        drop(claimed.draft()?);
        Ok(claimed)
    }

    /// Replaces the file's contents, unless something else has written it since it was claimed or
    /// last written.
    pub fn write(&mut self, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
        let mut draft = self.draft()?;
        draft.write_all(contents.as_ref()).map_err(|error| draft.destination.failed(error))?;
        draft.finish()
    }

    /// Begins contents that come a piece at a time.
    pub fn draft(&mut self) -> Result<Draft<'_>, WriteError> {
        let file = tempfile::tempfile_in(self.folder()).map_err(|error| self.failed(error))?;
        Ok(Draft { destination: self, file: BufWriter::new(file) })
    }

    /// The file's own name, with no link at its end.
    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Gives a file the owner and the permissions of the one that it is to replace.
    pub(super) fn dress(&self, file: &File) {
        if let Ok(old) = self.path.metadata() {
            system::copy_access(&old, file);
        }
    }

    /// Puts a whole file in place, from the name that it has in the same folder, if it has one.
    /// The file that it replaces goes on under the name `keep_as`.
    pub(super) fn replace(
        &mut self,
        file: File,
        from: Option<&Path>,
        keep_as: Option<&Path>,
    ) -> Result<(), WriteError> {
        self.dress(&file);
        file.sync_all().map_err(|error| self.failed(error))?;
        let exists = self.inspect_again()?;
        let put = || {
            if let Some(other_name) = keep_as.filter(|_| exists) {
                fs::hard_link(&self.path, other_name)
                    .or_else(|_| system::rename_new(&self.path, other_name))?;
            }
            // The lock is taken first, so that the name is never without one.
            system::lock(&file);
            let rename = |from: &Path| match exists {
                true => fs::rename(from, &self.path),
                false => system::rename_new(from, &self.path),
            };
            let file = match from {
                // By now the name may be another file's.
                Some(from) if system::is_named(&file, from) => rename(from).map(|()| file)?,
                _ if !exists && system::link(&file, &self.path).is_ok() => file,
                _ => {
                    let (file, mut from) = self.name_briefly(file)?;
                    rename(&from)?;
                    from.disable_cleanup(true);
                    file
                }
            };
            system::sync_folder(self.folder());
            file.metadata().map(|about| (file, about))
        };
        self.held = Some(put().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => WriteError::Changed(self.name.clone()),
            _ => self.failed(error),
        })?);
        Ok(())
    }

    /// Only a file with a name can replace another. One that cannot be given a name is copied.
    fn name_briefly(&self, mut file: File) -> io::Result<(File, tempfile::TempPath)> {
        let names = tempfile::Builder::new();
        if let Ok(named) = names.make_in(self.folder(), |name| system::link(&file, name)) {
            return Ok((file, named.into_temp_path()));
        }
        let (mut copy, name) =
            names.make_in(self.folder(), |name| File::create_new(name))?.into_parts();
        self.dress(&copy);
        system::lock(&copy);
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        copy.sync_all()?;
        Ok((copy, name))
    }

    /// The file that is there, if any, provided that it may be replaced.
    fn inspect(&self) -> Result<Option<Metadata>, WriteError> {
        match self.path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.failed(error)),
            Ok(about) if !about.is_file() => Err(WriteError::NotAFile(self.name.clone())),
            Ok(about) if system::is_protected(&about, self.folder()) => {
                Err(WriteError::ReadOnly(self.name.clone()))
            }
            Ok(about) => Ok(Some(about)),
        }
    }

    /// Whether a file is there. It must be the one that is held, unchanged.
    fn inspect_again(&self) -> Result<bool, WriteError> {
        let stamp =
            |about: &Metadata| (system::identity(about), about.len(), about.modified().ok());
        let (now, then) = (self.inspect()?, self.held.as_ref().map(|(_, about)| stamp(about)));
        let is_other = now.as_ref().is_some_and(|about| Some(stamp(about)) != then);
        if is_other || resolve(&self.name)? != self.path {
            return Err(WriteError::Changed(self.name.clone()));
        }
        Ok(now.is_some())
    }

    fn lock(&self) -> Result<(File, Metadata), WriteError> {
        let file = File::options().write(true).open(&self.path);
        let file = file.map_err(|error| match error.kind() {
            io::ErrorKind::PermissionDenied => WriteError::ReadOnly(self.name.clone()),
            _ => self.failed(error),
        })?;
        // A lock is free on a file that its holder has just replaced.
        if !system::lock(&file) || !system::is_named(&file, &self.path) {
            return Err(WriteError::Busy(self.name.clone()));
        }
        let about = file.metadata().map_err(|error| self.failed(error))?;
        Ok((file, about))
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(".".as_ref())
    }

    fn failed(&self, error: io::Error) -> WriteError {
        WriteError::System(self.name.clone(), error)
    }
}

/// Follows a name's symbolic links, even to a file that does not exist yet.
fn resolve(name: &Path) -> Result<PathBuf, WriteError> {
    // The links of /dev/stdout and its like are the system's alone to follow.
    let is_other = name.metadata().is_ok_and(|about| !about.is_file());
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    // `Path` overlooks the ends of `new/` and `new/.`, which only a folder can have.
    let ends_in_name = |path: &PathBuf| {
        let text = path.as_os_str().as_encoded_bytes();
        path.file_name().is_some_and(|last| text.ends_with(last.as_encoded_bytes()))
    };
    let end = std::iter::successors(Some(name.into()), follow).take(MOST_LINKS + 1).last();
    end.filter(|end| !is_other && !end.is_symlink() && ends_in_name(end))
        .ok_or_else(|| WriteError::NotAFile(name.into()))
}

/// A file's next contents, buffered. They have no name until they are finished, so a program that
/// drops them or is killed leaves nothing behind.
#[derive(Debug)]
#[must_use = "nothing is written until it is finished"]
pub struct Draft<'a> {
    destination: &'a mut Destination,
    file: BufWriter<File>,
}

impl Draft<'_> {
    /// Puts the contents in place, as [`Destination::write`] does.
    pub fn finish(self) -> Result<(), WriteError> {
        let file = self.file.into_inner().map_err(|error| self.destination.failed(error.into()))?;
        self.destination.replace(file, None, None)
    }
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
