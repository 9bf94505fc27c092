//! What every kind of strategy says around its own lines, as text and as a page to print.

use std::fmt;

use pegnim_core::Placement;

use super::{
    page::{Escaped, Page},
    picture::Picture,
    situation::Outlook,
};

/// The width and the height that tiles may fill on one sheet of A4 or Letter paper, in millimetres.
const PAPER: (f32, f32) = (190.0, 172.0);
/// The most millimetres for one unit of a picture.
const LARGEST: f32 = 0.3;
/// Up to this many pictures have room for their mirrors.
const MOST_MIRRORED: usize = 21;

pub(super) struct Sheet {
    pub(super) title: String,
    /// How to use it, a step at a time.
    pub(super) steps: Vec<String>,
    /// Its size, and whether that is the least.
    pub(super) claim: Option<String>,
}

/// One position or rule on a page. Its texts are our own, and need no escaping.
#[derive(Clone)]
pub(super) struct Tile {
    pub(super) heading: String,
    pub(super) text: String,
    /// What a screen reader says for the picture.
    pub(super) name: String,
    pub(super) picture: Picture,
}

impl Sheet {
    pub(super) fn write_text(
        &self,
        f: &mut fmt::Formatter<'_>,
        outlook: &Outlook,
        lines: impl Iterator<Item = String>,
    ) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))?;
        for (at, line) in lines.enumerate() {
            writeln!(f, "{}{line}", if at == 0 { "\n" } else { "" })?;
        }
        if let Some(warning) = outlook.warning() {
            writeln!(f, "\n{warning}")?;
            outlook.unpunished.iter().try_for_each(|opening| writeln!(f, "  {}", opening.play))?;
        }
        self.claim.iter().try_for_each(|claim| writeln!(f, "\n{claim}"))
    }

    /// The page, whose picture of the toy shows the `opening`.
    pub(super) fn html(
        self,
        outlook: &Outlook,
        opening: Option<Placement>,
        tiles: impl Iterator<Item = Tile> + Clone,
    ) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (situation, rules) = (&outlook.situation, &outlook.ending.into());
            Page { title: &self.title, situation, rules, opening, steps: &self.steps }.write(f)?;
            if self.claim.is_some() {
                write_tiles(f, tiles.clone(), !outlook.unpunished.is_empty())?;
            }
            if let Some(warning) = outlook.warning() {
                writeln!(f, "<section class=\"unpunished\"><b>{warning}</b>")?;
                for opening in &outlook.unpunished {
                    writeln!(f, "<span>{}</span>", Escaped(&opening.play))?;
                }
                writeln!(f, "</section>")?;
            }
            Page::finish(f, self.claim.as_deref().unwrap_or_default())
        })
    }
}

/// Writes the tiles in the fewest columns that keep them on one sheet.
fn write_tiles(
    f: &mut fmt::Formatter<'_>,
    tiles: impl Iterator<Item = Tile> + Clone,
    has_warning: bool,
) -> fmt::Result {
    // Where there is no room for every mirror, one tile of twice the width shows the swap.
    let is_crowded = tiles.clone().count() > MOST_MIRRORED;
    let wide = tiles.clone().position(|tile| is_crowded && tile.picture.has_mirror);
    let tiles = tiles.enumerate().map(move |(at, mut tile)| {
        tile.picture.has_mirror &= !is_crowded || wide == Some(at);
        (tile, 1 + usize::from(wide == Some(at)))
    });
    let width = tiles.clone().map(|(tile, span)| tile.picture.width().div_ceil(span)).max();
    let width = width.unwrap_or(1);
    let room = PAPER.1 - if has_warning { 14.0 } else { 0.0 };
    let fits = |&columns: &usize| height(tiles.clone(), width, columns) <= room;
    let columns = (3..=9).find(fits).unwrap_or(7);

    let mut key = "Grey balls are those left, a stack for each colour, whichever it is. \
                   A ring on a peg is a free space."
        .to_owned();
    if tiles.clone().any(|(tile, _)| !tile.text.is_empty()) {
        key += " Where a rule allows many positions, one is drawn.";
    }
    if wide.is_some() {
        key += " <b>The wide picture shows the two sides swapping places. All the others swap too.</b>";
    } else if tiles.clone().any(|(tile, _)| tile.picture.has_mirror) {
        key += " <b>The two sides may swap places, so both ways are drawn.</b>";
    }
    writeln!(f, "<p class=\"key\">{key}</p>")?;
    let (font, most) = (font(columns), width as f32 * LARGEST);
    writeln!(f, r#"<main style="--columns: {columns}; --font: {font}pt; --most: {most:.0}mm">"#)?;
    for (Tile { heading, text, name, picture }, span) in tiles {
        let class = if span > 1 { " class=\"wide\"" } else { "" };
        writeln!(f, "<figure{class}><figcaption><b>{heading}</b> {text}</figcaption>")?;
        picture.write(f, width * span, &name)?;
        writeln!(f, "</figure>")?;
    }
    writeln!(f, "</main>")
}

/// The size of a tile's text, in points.
fn font(columns: usize) -> f32 {
    (11.5 - columns as f32 * 0.75).max(7.0)
}

/// About how many millimetres the tiles take down the page, by the measures in `sheet.css`.
fn height(tiles: impl Iterator<Item = (Tile, usize)>, width: usize, columns: usize) -> f32 {
    const MM_PER_POINT: f32 = 0.353;
    let (inside, em) = (PAPER.0 / columns as f32 - 3.5, font(columns) * MM_PER_POINT);
    let scale = (inside / width as f32).min(LARGEST);
    let (mut above, mut row, mut filled) = (0.0, 0.0_f32, 0);
    for (tile, span) in tiles {
        if filled + span > columns {
            (above, row, filled) = (above + row, 0.0, 0);
        }
        let length = (tile.heading.len() + tile.text.len()) as f32 * em * 0.52;
        let lines = (length / (inside * span as f32)).ceil();
        row = row.max(lines * em * 1.2 + tile.picture.height() as f32 * scale + 4.0);
        filled += span;
    }
    above + row
}
