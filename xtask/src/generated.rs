//! Bringing generated files up to date, or saying which are not.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use pegnim_solver::{Book, Settings};

/// Each generated file's bytes, by its path from the workspace's root.
pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Writes the files that differ and deletes strays from the `tables` folders; or, with `check`,
/// fails and names them, with the `task` that mends them.
pub(crate) fn sync(root: &Path, files: &Files, task: &str, check: bool) -> Result<()> {
    let mut paths: BTreeSet<_> = files.keys().cloned().collect();
    for folder in
        files.keys().filter_map(|path| path.parent()).filter(|folder| folder.ends_with("tables"))
    {
        for entry in fs::read_dir(root.join(folder)).into_iter().flatten() {
            paths.insert(folder.join(entry?.file_name()));
        }
    }
    paths.retain(|path| !files.get(path).is_some_and(|bytes| is_current(&root.join(path), bytes)));
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    ensure!(!check || paths.is_empty(), "stale: {}; run `cargo xtask {task}`", names.join(", "));
    for (path, name) in paths.iter().zip(names) {
        let (target, draft) = (root.join(path), root.join(path).with_added_extension("new"));
        let done = match files.get(path) {
            None => fs::remove_file(target).map(|()| "deleted"),
            Some(bytes) => (target.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::write(&draft, bytes))
                .and_then(|()| fs::rename(&draft, &target))
                .map(|()| "wrote"),
        };
        println!("{} {name}", done.with_context(|| format!("cannot update {name}"))?);
    }
    println!("All {} generated files are up to date.", files.len());
    Ok(())
}

fn is_current(path: &Path, bytes: &[u8]) -> bool {
    let is_book = path.extension().is_some_and(|extension| extension == "book");
    fs::read(path).is_ok_and(|found| found == bytes)
        || is_book && holds_the_same(path, bytes).unwrap_or(false)
}

/// Versions of zstd pack the same values into different bytes. Two books with the same contents
/// hold the same values if all of them are right.
fn holds_the_same(path: &Path, bytes: &[u8]) -> Result<bool> {
    let fresh = tempfile::NamedTempFile::new()?;
    fs::write(&fresh, bytes)?;
    let (found, fresh) = (Book::open(path)?, Book::open(&fresh)?);
    found.verify_all(&Settings::default())?;
    Ok((found.version(), found.contents()) == (fresh.version(), fresh.contents()))
}

#[cfg(test)]
mod tests {
    use pegnim_core::Ending;
    use pegnim_solver::Contents;

    use super::*;

    #[test]
    fn books_are_compared_by_what_they_hold() {
        let folder = tempfile::tempdir().unwrap();
        let build = |name: &str, ending: Ending| {
            let (path, start) = (folder.path().join(name), "3,2 4,1".parse().unwrap());
            Book::build(&Contents::new(start, ending.into()), &path, &Settings::default()).unwrap();
            (fs::read(&path).unwrap(), path)
        };
        let ((mut bytes, path), (other, _)) =
            (build("a.book", Ending::Misere), build("b.book", Ending::Normal));
        assert!(holds_the_same(&path, &bytes).unwrap());
        assert!(!is_current(&path, &other));

        let sound = bytes.clone();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(&path, bytes).unwrap();
        assert!(!is_current(&path, &sound));
    }

    #[test]
    fn a_check_names_each_missing_changed_or_stray_file_and_a_run_mends_them() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let files =
            Files::from(["a", "b", "c"].map(|name| (Path::new("tables").join(name), name.into())));
        sync(root, &files, "tables", false).unwrap();
        sync(root, &files, "tables", true).unwrap();

        fs::remove_file(root.join("tables/a")).unwrap();
        fs::write(root.join("tables/b"), "changed").unwrap();
        fs::write(root.join("tables/d"), "stray").unwrap();
        let error = sync(root, &files, "tables", true).unwrap_err().to_string();
        assert_eq!(error, "stale: tables/a, tables/b, tables/d; run `cargo xtask tables`");
        assert_eq!(fs::read(root.join("tables/b")).unwrap(), b"changed");

        sync(root, &files, "tables", false).unwrap();
        sync(root, &files, "tables", true).unwrap();
    }
}
