//! `pegnim page`

mod limits;
mod site;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use pegnim_core::SavedGame;

use crate::{game::SetupArgs, guard, output};

/// What `cargo xtask page` made.
const PAGE: &str = include_str!("../../../pegnim.html");

/// The place in it for the game that it opens with, as the text of a saved game in a JSON string.
const OPENING: &str = r#"id="opening">"#;

/// Write both games as one web page, which needs no network
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim page > pegnim.html
  pegnim page --site public
  pegnim page --colours pink,black,green,yellow,purple --output our-toy.html
  pegnim page --toy \"(4,4,4,4) [4,4,4,4]\" --extra-turn --output twists.html

The page opens with this game. It can have up to 8 pegs and 8 colours, and up to 16 balls under colour
rules or house rules.")]
pub(super) struct Args {
    /// The file to write [default: stdout]
    #[arg(short, long, value_name = "FILE", group = "place")]
    output: Option<PathBuf>,
    /// Write it to this folder as a site that phones can install, and that then needs no network
    #[arg(long, value_name = "DIR", group = "place")]
    site: Option<PathBuf>,
    /// Replace a file that holds something other than this page
    #[arg(long, requires = "place")]
    force: bool,
    #[command(flatten)]
    setup: SetupArgs,
    /// Moves played so far: "3 green on 4; red on 1, blue on 5"
    #[arg(long, help_heading = "Game")]
    moves: Option<String>,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let game = self.setup.game(self.moves.as_deref())?;
        if let Some(limit) = limits::exceeded(&game) {
            bail!("{limit}; use a smaller toy, or `pegnim play` with the same options");
        }
        let text = if game == SavedGame::default() { String::new() } else { game.to_string() };
        // It has the user's words, and must stay ASCII, with no `<` to end its element.
        let escaped = |unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && byte != b'<' => char::from(byte).into(),
            _ => format!("\\u{unit:04x}"),
        };
        let json = serde_json::Value::from(text).to_string();
        let json: String = json.encode_utf16().map(escaped).collect();
        let page = PAGE.replacen(&format!("{OPENING}\"\""), &format!("{OPENING}{json}"), 1);
        let may_go = |old: &[u8]| self.force || is_page(old);
        match (self.site, self.output.filter(|name| name != Path::new("/dev/stdout"))) {
            (Some(folder), _) => site::write(&folder, &page, self.force),
            (_, Some(file)) => Ok(guard::claim(&file, may_go, "name another file")?.write(page)?),
            _ => output::print_text(&page),
        }
    }
}

/// Whether a file is the page, of this release or an earlier one.
fn is_page(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    text.lines().take(2).eq(PAGE.lines().take(2)) && text.contains(OPENING)
}
