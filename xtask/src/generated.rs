//! Bringing generated files up to date, or saying which are not.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

/// Each generated file's bytes, by its path from the workspace's root.
pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Writes the files that differ and deletes strays from the `tables` folders; or, with `check`,
/// fails and names them, with the `task` that mends them.
pub(crate) fn sync(root: &Path, files: &Files, task: &str, check: bool) -> Result<()> {
    let mut paths: BTreeSet<_> = files.keys().cloned().collect();
    let folders = files.keys().filter_map(|path| path.parent());
    for folder in folders.filter(|folder| folder.ends_with("tables")) {
        for entry in fs::read_dir(root.join(folder)).into_iter().flatten() {
            paths.insert(folder.join(entry?.file_name()));
        }
    }
    paths.retain(|path| {
        files.get(path).is_none_or(|bytes| fs::read(root.join(path)).ok().as_ref() != Some(bytes))
    });
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    ensure!(!check || paths.is_empty(), "stale: {}; run `cargo xtask {task}`", names.join(", "));
    for (path, name) in paths.iter().zip(names) {
        let target = root.join(path);
        let done = match files.get(path) {
            None => fs::remove_file(target).map(|()| "deleted"),
            Some(bytes) => (target.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::write(&target, bytes))
                .map(|()| "wrote"),
        };
        println!("{} {name}", done.with_context(|| format!("cannot update {name}"))?);
    }
    println!("All {} generated files are up to date.", files.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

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
