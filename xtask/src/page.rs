//! The web page: its sources and its engine, joined into one file.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::generated::Files;

const PAGE: &str = "pegnim-cli/pegnim.html";
const SOURCES: &str = "pegnim-cli/page";
const TARGET: &str = "wasm32-unknown-unknown";

/// What the oldest supported browser adds to the first WebAssembly. `wasm-opt` refuses anything more.
const SAFARI_15: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";

const STYLES: [&str; 6] = ["base", "controls", "pictures", "views", "short", "paper"];

/// What comes before the engine in the page.
const BEFORE_ENGINE: &str = r#"id="engine">"#;

/// The page with a fresh engine. For a `check` it keeps the engine that it has, since compiled bytes
/// differ between toolchains; the browser tests hold that one to the libraries.
pub(crate) fn file(root: &Path, check: bool) -> Result<Files> {
    let engine =
        if check { committed_engine(root)? } else { BASE64_STANDARD.encode(compile(root)?) };
    let sources = root.join(SOURCES);
    let styles = STYLES.map(|name| read(&sources.join(format!("style/{name}.css"))));
    let page = read(&sources.join("index.html"))?
        .replace("{{style}}", &styles.into_iter().collect::<Result<Vec<_>>>()?.join("\n"))
        .replace("{{gate}}", &read(&sources.join("src/gate.js"))?)
        .replace("{{worker}}", &module(&sources.join("src/engine/worker.js"), &mut Vec::new())?)
        .replace("{{script}}", &module(&sources.join("src/main.js"), &mut Vec::new())?)
        .replace("{{engine}}", &engine);
    Ok(Files::from([(PAGE.into(), page.into())]))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A script after all that it imports, but for those `joined` already, with no `import`, `export`,
/// indent or line of comment left. They share one scope, so no two may define one name.
fn module(path: &Path, joined: &mut Vec<PathBuf>) -> Result<String> {
    let path = path.canonicalize().with_context(|| format!("cannot find {}", path.display()))?;
    if joined.contains(&path) {
        return Ok(String::new());
    }
    joined.push(path.clone());
    let (mut imported, mut own, mut is_import) = (String::new(), String::new(), false);
    for line in read(&path)?.split_inclusive('\n') {
        is_import |= line.starts_with("import ");
        if is_comment(line.trim()) {
            continue;
        } else if !is_import {
            own += line.strip_prefix("export ").unwrap_or(line).trim_start_matches(' ');
        } else if let Some(name) = line.split('"').nth(1) {
            imported += &module(&path.with_file_name(name), joined)?;
            is_import = false;
        }
    }
    Ok(imported + &own)
}

/// A type in JSDoc may also stand before code on its line.
fn is_comment(line: &str) -> bool {
    let is_doc = line.starts_with("/**") || line.starts_with('*');
    line.starts_with("//")
        || is_doc && line.split_once("*/").is_none_or(|(_, rest)| rest.is_empty())
}

fn committed_engine(root: &Path) -> Result<String> {
    let page = read(&root.join(PAGE)).context("run `cargo xtask page`")?;
    let engine = page.split_once(BEFORE_ENGINE).and_then(|(_, rest)| rest.split('<').next());
    Ok(engine.context("the page has no engine; run `cargo xtask page`")?.into())
}

fn compile(root: &Path) -> Result<Vec<u8>> {
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(libraries.trim()).exists(),
        "the page's engine needs Rust's WebAssembly target; install it with `rustup target add {TARGET}`"
    );
    let wasm_opt = root.join(SOURCES).join("node_modules/.bin/wasm-opt");
    ensure!(
        wasm_opt.exists(),
        "the page's engine needs wasm-opt; install it with `npm --prefix {SOURCES} ci`"
    );
    let cargo = |args: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' ')).current_dir(root);
        cargo
    };
    // The engine's messages name their source files, but must not say where this machine keeps them.
    let metadata: serde_json::Value =
        serde_json::from_str(&output(&mut cargo("metadata --format-version 1"))?)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let manifests = packages
        .filter(|it| it["source"].is_string())
        .filter_map(|it| it["manifest_path"].as_str());
    let mut flags: Vec<_> = (manifests
        .filter_map(|manifest| Path::new(manifest).ancestors().nth(2)))
    .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
    .collect();
    flags.dedup();
    let mut build = cargo(&format!("build --package pegnim-page --profile page --target {TARGET}"));
    ensure!(
        build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).status()?.success(),
        "the engine did not compile"
    );
    let folder = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    let [built, shrunk] =
        ["pegnim_page", "shrunk"].map(|name| format!("{folder}/{TARGET}/page/{name}.wasm"));
    output(
        Command::new(wasm_opt)
            .args(SAFARI_15.split(' '))
            .args(["-Oz", &built, "--output", &shrunk]),
    )?;
    Ok(fs::read(shrunk)?)
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
