//! `pegnim page`

mod limits;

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
  pegnim page --colours pink,black,green,yellow,purple --output our-toy.html
  pegnim page --toy \"(4,4,4,4) [4,4,4,4]\" --extra-turn --output twists.html

The page opens with this game. It can have up to 8 pegs and 8 colours, and up to 16 balls under colour
rules or house rules.")]
pub(super) struct Args {
    /// The file to write [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace a file that holds something other than this page
    #[arg(long, requires = "output")]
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
        let file = self.output.filter(|name| name != Path::new("/dev/stdout"));
        let may_go = |old: &[u8]| self.force || is_page(old);
        let file = file.map(|path| guard::claim(&path, may_go, "name another file")).transpose()?;
        let text = if game == SavedGame::default() { String::new() } else { game.to_string() };
        // It has the user's words, and must have no `<` to end its element.
        let json = serde_json::Value::from(text).to_string().replace('<', "\\u003c");
        let page = PAGE.replacen(&format!("{OPENING}\"\""), &format!("{OPENING}{json}"), 1);
        match file {
            Some(mut file) => Ok(file.write(page.as_bytes())?),
            None => output::print_text(&page),
        }
    }
}

/// Whether a file is the page, of this release or an earlier one.
fn is_page(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    text.lines().take(2).eq(PAGE.lines().take(2)) && text.contains(OPENING)
}
