//! What a card and rules of thumb both say around their own lines, as text and as a page to print.

use std::fmt;

use pegnim_core::Position;

use super::{
    page::{Escaped, Page},
    picture::Tile,
    situation::Outlook,
};

/// Unpunished openings of this many letters fill about three lines, and leave the tiles their room.
const MOST_LETTERS: usize = 400;

pub(super) struct Sheet<'a> {
    pub(super) outlook: &'a Outlook,
    pub(super) title: String,
    /// How to use it, a step at a time. A long step has line breaks, for the terminal.
    pub(super) steps: Vec<String>,
    /// Its size, and whether that is the least. A strategy that names no position has none.
    pub(super) claim: Option<String>,
}

impl<'a> Sheet<'a> {
    /// The sheet of a strategy that names no position.
    pub(super) fn empty(outlook: &'a Outlook, title: String, begin: String) -> Self {
        let steps = [begin].into_iter().chain(outlook.without_targets().map(String::from));
        Self { outlook, title, steps: steps.collect(), claim: None }
    }

    pub(super) fn write_text(
        &self,
        f: &mut fmt::Formatter<'_>,
        lines: impl Iterator<Item = String>,
    ) -> fmt::Result {
        let Outlook { situation, rules, unpunished, .. } = self.outlook;
        Page { title: &self.title, situation, rules, opening: None, steps: &self.steps }
            .write_text(f)?;
        for (at, line) in lines.enumerate() {
            writeln!(f, "{}{line}", if at == 0 { "\n" } else { "" })?;
        }
        if let Some(warning) = self.outlook.warning() {
            writeln!(f, "\n{warning}")?;
            unpunished.iter().try_for_each(|opening| writeln!(f, "  {}", opening.play))?;
        }
        self.claim.iter().try_for_each(|claim| writeln!(f, "\n{claim}"))
    }

    /// The page, whose picture of the toy shows the first move to a target.
    pub(super) fn html(
        self,
        is_target: impl Fn(&Position) -> bool,
        tiles: Vec<Tile>,
    ) -> impl fmt::Display {
        let Outlook { situation, rules, unpunished, .. } = self.outlook;
        let opening = self.outlook.opening(is_target).and_then(|step| step.placement);
        fmt::from_fn(move |f| {
            Page { title: &self.title, situation, rules, opening, steps: &self.steps }.write(f)?;
            if !tiles.is_empty() {
                let letters: usize = unpunished.iter().map(|opening| opening.play.len()).sum();
                write_tiles(f, tiles.clone(), letters <= MOST_LETTERS)?;
            }
            if let Some(warning) = self.outlook.warning() {
                writeln!(f, "<section class=\"unpunished\"><b>{warning}</b>")?;
                for opening in unpunished {
                    writeln!(f, "<span>{}</span>", Escaped(&opening.play))?;
                }
                writeln!(f, "</section>")?;
            }
            Page::finish(f, self.claim.as_deref().unwrap_or_default())
        })
    }
}

/// Writes the tiles in a grid. `sheet.css` shrinks their pictures until they fit on one sheet of
/// paper, unless that would make them too small to read.
fn write_tiles(f: &mut fmt::Formatter<'_>, mut tiles: Vec<Tile>, has_room: bool) -> fmt::Result {
    let has_sentences = tiles.iter().any(|tile| !tile.text.is_empty());
    let rows = if has_sentences { 5 } else { 7 };
    // Only three columns have room for mirrors. In more, one tile of twice the width shows the swap.
    let is_crowded = tiles.len() > 3 * rows;
    let wide = tiles.iter().position(|tile| is_crowded && tile.picture.has_mirror);
    for (at, tile) in tiles.iter_mut().enumerate() {
        tile.picture.has_mirror &= !is_crowded || wide == Some(at);
    }
    let (is_one_sheet, columns) = match (tiles.len() + usize::from(wide.is_some())).div_ceil(rows) {
        columns @ ..=8 => (has_room, columns.max(3)),
        _ => (false, 6),
    };
    let class = if is_one_sheet { "one-sheet" } else { "sheets" };

    let mut key = "Grey balls are those left, a stack for each colour, whichever it is. \
                   A ring on a peg is a free space."
        .to_owned();
    if has_sentences {
        key += " Where a rule allows many positions, one is drawn.";
    }
    if wide.is_some() {
        key += " <b>The wide picture shows the two sides swapping places. All the others swap too.</b>";
    } else if tiles.iter().any(|tile| tile.picture.has_mirror) {
        key += " <b>The two sides may swap places, so both ways are drawn.</b>";
    }
    writeln!(f, "<p class=\"key\">{key}</p>")?;
    writeln!(f, r#"<main class="{class}" style="--columns: {columns}">"#)?;
    for (at, Tile { heading, text, name, picture }) in tiles.iter().enumerate() {
        let class = if wide == Some(at) { " class=\"wide\"" } else { "" };
        writeln!(f, r#"<figure{class} style="--width: {}">"#, picture.width())?;
        writeln!(f, "<figcaption><b>{heading}</b> {text}</figcaption>")?;
        picture.write(f, name)?;
        writeln!(f, "</figure>")?;
    }
    writeln!(f, "</main>")
}
