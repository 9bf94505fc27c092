//! The card as a web page. All its text is ours, and none needs escaping.

use std::fmt;

use super::{Card, picture::Frame};

const STYLE: &str = "\
@page { margin: 12mm }
body { font: 11pt/1.35 sans-serif; color: #111; background: #fff; max-width: 186mm; margin: auto; padding: 2mm }
h1 { font-size: 14pt }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(33mm, 1fr)) }
svg { width: 100%; break-inside: avoid }
footer { font-size: 9pt; margin-top: 2mm }";

pub(super) fn write(f: &mut fmt::Formatter<'_>, card: &Card) -> fmt::Result {
    let title = card.title();
    writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(f, "<title>{title}</title>\n<style>\n{STYLE}\n</style>\n<h1>{title}</h1>\n<ol>")?;
    card.steps().iter().try_for_each(|step| writeln!(f, "<li>{step}</li>"))?;
    writeln!(f, "</ol>\n<main>")?;
    let frame @ Frame { width, height } = Frame::around(&card.targets);
    for target in &card.targets {
        writeln!(f, r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{target}">"#)?;
        frame.draw(f, target)?;
        writeln!(f, "</svg>")?;
    }
    let key = "A stack is the balls left of one colour, whichever it is; a ring is a free space.";
    writeln!(
        f,
        "</main>\n<footer>{key} {} Peg Nim is a game by Yehuda.</footer>\n</html>",
        card.claim()
    )
}
