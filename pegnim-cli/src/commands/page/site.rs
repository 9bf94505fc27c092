//! The page as a site that a phone can install, and that then opens with no network.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

use super::is_page;
use crate::guard;

/// What the site adds to the page's head. The script sees it, and registers the service worker.
const LINKS: &str = r#"<link rel="manifest" href="pegnim.webmanifest">
<link rel="apple-touch-icon" href="pegnim-192.png">
<title>"#;

const SERVICE_WORKER: &str = include_str!("../../../page/src/service-worker.js");

/// Each file but the page has this near its start, by which a later run knows it for its own.
const MARK: &str = "pegnim page --site";

/// Writes every file, or none if one would replace something else.
pub(super) fn write(folder: &Path, page: &str, force: bool) -> Result<()> {
    let index = page.replacen("<title>", LINKS, 1);
    let kept: [(&str, &[u8]); 4] = [
        ("pegnim.webmanifest", include_bytes!("../../../page/site/pegnim.webmanifest")),
        ("pegnim-192.png", include_bytes!("../../../page/site/pegnim-192.png")),
        ("pegnim-512.png", include_bytes!("../../../page/site/pegnim-512.png")),
        ("index.html", index.as_bytes()),
    ];
    let mut version = DefaultHasher::new();
    kept.hash(&mut version);
    let worker = SERVICE_WORKER
        .replace("{{version}}", &format!("{:x}", version.finish()))
        .replace("{{files}}", &kept.map(|(name, _)| name).join(" "));

    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let is_marked = |old: &[u8]| String::from_utf8_lossy(&old[..old.len().min(100)]).contains(MARK);
    let claim = |(name, bytes)| {
        let may_go = |old: &[u8]| force || is_page(old) || is_marked(old);
        Ok((guard::claim(&folder.join(name), may_go, "name another folder")?, bytes))
    };
    // The worker comes last, since a change to it is what makes a device fetch the others.
    let files = kept.into_iter().chain([("pegnim-worker.js", worker.as_bytes())]);
    for (mut file, bytes) in files.map(claim).collect::<Result<Vec<_>>>()? {
        file.write(bytes)?;
    }
    Ok(())
}
