//! Drawing the toy in HTML.

use std::fmt;

use html_escape::encode_safe;
use pegnim_core::{Board, Colour};

/// Draws the toy in its own colours: as it is `before` the opening, or `after` it with the new balls
/// marked.
pub(super) fn write_toy(
    f: &mut fmt::Formatter<'_>,
    before: &Board,
    after: Option<&Board>,
) -> fmt::Result {
    let (board, caption) = match after {
        Some(after) => (after, "The toy after that move"),
        None if before.is_begun() => (before, "The toy as it stands"),
        None => (before, "The toy at the start"),
    };
    let toy = board.toy();
    let ball = |f: &mut fmt::Formatter<'_>, colour: Colour, class: &str| {
        let (paint, letter) = (toy.paint(colour), toy.letter(colour).to_string());
        let style = format!("background: {paint}; color: {}", paint.ink());
        write!(f, r#"<i class="{class}" style="{style}">{}</i>"#, encode_safe(&letter))
    };
    let size = toy.heights().len().max(toy.counts().len()).max(toy.tallest().into()).max(5);
    writeln!(f, "<figure class=\"toy\" style=\"--pegs: {size}\">\n<div class=\"pegs\">")?;
    for &peg in toy.pegs() {
        write!(f, "<div><b>{peg}</b>")?;
        for (at, &colour) in board.stack(peg).iter().enumerate() {
            ball(f, colour, if at < before.stack(peg).len() { "ball" } else { "ball new" })?;
        }
        writeln!(f, "{}</div>", "<i></i>".repeat(board.free(peg).into()))?;
    }
    writeln!(f, "</div>\n<div class=\"stock\">")?;
    for colour in board.colours() {
        write!(f, "<span>{}</span><div>", encode_safe(toy.name(colour)))?;
        (0..board.left(colour)).try_for_each(|_| ball(f, colour, "ball"))?;
        writeln!(f, "</div>")?;
    }
    writeln!(f, "</div>\n<figcaption>{caption}</figcaption>\n</figure>")
}
