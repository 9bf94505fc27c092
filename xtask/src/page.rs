//! The web page: its sources and its engine, joined into one file.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::generated::Files;

const PAGE: &str = "pegnim-cli/pegnim.html";
const SOURCES: &str = "pegnim-cli/page";
const TARGET: &str = "wasm32-unknown-unknown";

/// What the oldest supported browser adds to the first WebAssembly. `wasm-opt` refuses anything more.
const SAFARI_15: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";

/// The oldest browsers that `gate.js` lets by. esbuild rewrites or refuses any newer syntax.
const BROWSERS: &str = "--target=safari15.4,chrome96,firefox92";

/// The scripts keep their names, so that a browser's errors can be read.
const BUNDLE: &str = "--bundle --format=esm --minify-whitespace";

const STYLES: [&str; 6] = ["base", "controls", "pictures", "views", "short", "paper"];

/// What comes before the engine in the page.
const BEFORE_ENGINE: &str = r#"id="engine">"#;

/// The page with a fresh engine. For a `check` it keeps the engine that it has, since compiled bytes
/// differ between toolchains; the browser tests hold that one to the libraries.
pub(crate) fn file(root: &Path, check: bool) -> Result<Files> {
    let engine =
        if check { committed_engine(root)? } else { BASE64_STANDARD.encode(compile(root)?) };
    let sources = root.join(SOURCES);
    let bundle = |file: &str| tool(root, "esbuild", &format!("{BUNDLE} {BROWSERS}"), &[file]);
    let styles = STYLES.map(|name| bundle(&format!("style/{name}.css")));
    let in_ascii = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", c as u32) };
    let licences = read(&sources.join("licences/notices.html"))?;
    let licences: String = licences.chars().map(in_ascii).collect();
    let page = read(&sources.join("index.html"))?
        .replace("{{style}}", &styles.into_iter().collect::<Result<Vec<_>>>()?.join("\n"))
        .replace("{{gate}}", &read(&sources.join("src/gate.js"))?)
        .replace("{{worker}}", &bundle("src/engine/worker.js")?)
        .replace("{{script}}", &bundle("src/main.js")?)
        .replace("{{licences}}", &licences)
        .replace("{{engine}}", &engine);
    ensure!(page.is_ascii(), "the page must be ASCII, so that it reads the same in any encoding");
    Ok(Files::from([(PAGE.into(), page.into())]))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs one of the page's npm tools among its sources.
fn tool(root: &Path, name: &str, options: &str, files: &[&str]) -> Result<String> {
    let sources = root.join(SOURCES);
    let program = sources.join("node_modules/.bin").join(name);
    ensure!(program.exists(), "the page needs {name}; install it with `npm --prefix {SOURCES} ci`");
    output(Command::new(program).args(options.split(' ')).args(files).current_dir(sources))
}

fn committed_engine(root: &Path) -> Result<String> {
    let page = read(&root.join(PAGE)).context("run `cargo xtask page`")?;
    let engine = page.split_once(BEFORE_ENGINE).and_then(|(_, rest)| rest.split('<').next());
    Ok(engine.context("the page has no engine; run `cargo xtask page`")?.into())
}

fn compile(root: &Path) -> Result<Vec<u8>> {
    let cargo = |args: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' ')).current_dir(root);
        cargo
    };
    // The engine's messages name their source files, but must not say where this machine keeps them.
    let metadata: serde_json::Value =
        serde_json::from_str(&output(&mut cargo("metadata --format-version 1"))?)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let remap = |package: &serde_json::Value| {
        let manifest = package["source"].as_str().and(package["manifest_path"].as_str())?;
        Some(format!("--remap-path-prefix={}=", Path::new(manifest).ancestors().nth(2)?.display()))
    };
    let mut flags: Vec<_> = packages.filter_map(remap).collect();
    flags.dedup();
    let mut build = cargo(&format!("build --package pegnim-page --profile page --target {TARGET}"));
    ensure!(
        build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).status()?.success(),
        "the engine did not compile; it needs `rustup target add {TARGET}`"
    );
    let folder = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    let [built, shrunk] =
        ["pegnim_page", "shrunk"].map(|name| format!("{folder}/{TARGET}/page/{name}.wasm"));
    tool(root, "wasm-opt", SAFARI_15, &["-Oz", &built, "--output", &shrunk])?;
    Ok(fs::read(shrunk)?)
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
