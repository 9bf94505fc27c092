//! Laying out a strategy's pictures: in a grid on a web page, or in one SVG.

use std::fmt;

use super::picture::{FONT, PAD, Picture};
use crate::strategy::Opening;

/// Unpunished openings of this many letters fill about three lines, and leave the tiles their room.
const MOST_LETTERS: usize = 400;

/// One position or rule on a page. Its texts are our own, and need no escaping.
pub(super) struct Tile {
    pub(super) heading: String,
    pub(super) text: String,
    /// What a screen reader says for the picture.
    pub(super) name: String,
    pub(super) picture: Picture,
}

/// The tiles in a grid. `sheet.css` shrinks their pictures until they fit on one sheet of
/// paper, unless that would make them too small to read.
pub(super) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    mut tiles: Vec<Tile>,
    unpunished: &[Opening],
) -> fmt::Result {
    if tiles.is_empty() {
        return Ok(());
    }
    let letters: usize = unpunished.iter().map(|opening| opening.play.len()).sum();
    let has_sentences = tiles.iter().any(|tile| !tile.text.is_empty());
    let rows = if has_sentences { 5 } else { 7 };
    // Only three columns have room for mirrors. In more, one tile of twice the width shows the swap.
    let is_crowded = tiles.len() > 3 * rows;
    let wide = tiles.iter().position(|tile| is_crowded && tile.picture.has_mirror);
    for (at, tile) in tiles.iter_mut().enumerate() {
        tile.picture.has_mirror &= !is_crowded || wide == Some(at);
    }
    let (is_one_sheet, columns) = match (tiles.len() + usize::from(wide.is_some())).div_ceil(rows) {
        columns @ ..=8 => (letters <= MOST_LETTERS, columns.max(3)),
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
        let (width, height) = (picture.width(), picture.height());
        writeln!(f, r#"<figure{class} style="--width: {width}">"#)?;
        writeln!(f, "<figcaption><b>{heading}</b> {text}</figcaption>")?;
        writeln!(f, r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{name}">"#)?;
        picture.draw(f, 0, 0)?;
        writeln!(f, "</svg></figure>")?;
    }
    writeln!(f, "</main>")
}

/// One picture of all the tiles, in rows.
pub(super) fn write_svg(f: &mut fmt::Formatter<'_>, tiles: &[Tile]) -> fmt::Result {
    const PER_ROW: usize = 3;
    const MARGIN: usize = 14;
    const LINE: usize = 18;
    let inside = tiles.iter().map(|tile| tile.picture.width()).max().unwrap_or(0).max(200);
    let words =
        |tile: &Tile| textwrap::fill(&format!("{} {}", tile.heading, tile.text), inside / 7);
    let height_of = |row: &[Tile]| {
        let each =
            row.iter().map(|tile| words(tile).lines().count() * LINE + tile.picture.height());
        each.max().unwrap_or(0) + 2 * MARGIN + PAD
    };
    let (width, height) =
        ((inside + 2 * MARGIN) * PER_ROW, tiles.chunks(PER_ROW).map(height_of).sum::<usize>());
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    let mut top = 0;
    for row in tiles.chunks(PER_ROW) {
        let (width, height) = (width / PER_ROW, height_of(row));
        for (tile, left) in row.iter().zip((0..).step_by(width)) {
            let size = format!(r#"width="{}" height="{}""#, width - 6, height - 6);
            let corner = format!(r#"x="{}" y="{}""#, left + 3, top + 3);
            writeln!(f, r##"<rect {corner} {size} rx="8" fill="#fff" stroke="#bbb"/>"##)?;
            for (line, y) in words(tile).lines().zip((top + MARGIN + 10..).step_by(LINE)) {
                let x = left + MARGIN;
                writeln!(f, r#"<text x="{x}" y="{y}" {FONT} font-size="14">{line}</text>"#)?;
            }
            let picture = &tile.picture;
            let (x, bottom) = (left + (width - picture.width()) / 2, top + height - MARGIN);
            picture.draw(f, x, bottom - picture.height())?;
        }
        top += height;
    }
    writeln!(f, "</svg>")
}
