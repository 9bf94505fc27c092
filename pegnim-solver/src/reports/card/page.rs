//! The head and the foot of a sheet: how to play, the toy, and how to begin.

use std::fmt::{self, Write};

use pegnim_core::{Board, Colour, Ending, Placement, Rules};

use super::{clause::sum, situation::Situation};

/// Text that stays text in HTML.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(c)),
            _ => f.write_char(c),
        })
    }
}

pub(super) struct Page<'a> {
    pub(super) title: &'a str,
    pub(super) situation: &'a Situation,
    pub(super) rules: &'a Rules,
    /// The move to show on the toy.
    pub(super) opening: Option<Placement>,
    pub(super) steps: &'a [String],
}

impl Page<'_> {
    /// Writes all that comes before the strategy itself, for the terminal.
    pub(super) fn write_text(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        self.situation.sentences(self.rules).try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))
    }

    /// The same, as the start of a web page.
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, style) = (Escaped(self.title), include_str!("sheet.css"));
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>")?;
        writeln!(
            f,
            "<header>\n<div>\n<h2>How to play</h2>\n<p>{}</p>",
            Escaped(&self.how_to_play())
        )?;
        writeln!(f, "<h2>How to win</h2>\n<ol>")?;
        self.steps.iter().try_for_each(|step| writeln!(f, "<li>{}</li>", Escaped(step)))?;
        writeln!(f, "</ol>\n</div>")?;
        if let Some(board) = &self.situation.board {
            let after = self.opening.and_then(|opening| board.play(opening, self.rules).ok());
            let caption = match (&after, board.is_begun()) {
                (Some(_), _) => "The toy after that move",
                (None, true) => "The toy as it stands",
                (None, false) => "The toy at the start",
            };
            write_toy(f, after.as_ref().unwrap_or(board), board, caption)?;
        }
        writeln!(f, "</header>")
    }

    pub(super) fn finish(f: &mut fmt::Formatter<'_>, claim: &str) -> fmt::Result {
        writeln!(f, "<footer>{claim} Peg Nim is a game by Yehuda.</footer>\n</html>")
    }

    fn how_to_play(&self) -> String {
        let Situation { start, board, .. } = self.situation;
        let begin = match board {
            Some(board) if board.is_begun() => "Go on from the toy as it stands.".into(),
            Some(_) => "Start with all the balls off the pegs.".into(),
            None => {
                format!("Start with balls {} and spaces {}.", sum(&start.balls), sum(&start.frame))
            }
        };
        let result = if self.rules.ending() == Ending::Misere { "loses" } else { "wins" };
        let moves = self.rules.kinds();
        let text = format!(
            "{begin} Take turns. On your turn, put {moves}. They must fit. \
             Whoever makes the last move {result}."
        );
        self.situation.sentences(self.rules).fold(text, |text, sentence| text + " " + &sentence)
    }
}

/// Draws the toy in its own colours, and marks the balls that were not on it `before`.
fn write_toy(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    before: &Board,
    caption: &str,
) -> fmt::Result {
    let toy = board.toy();
    let ball = |f: &mut fmt::Formatter<'_>, colour: Colour, class: &str| {
        let (paint, letter) = (toy.paint(colour), toy.letter(colour).to_string());
        let style = format!("background: {paint}; color: {}", paint.ink());
        write!(f, r#"<i class="{class}" style="{style}">{}</i>"#, Escaped(&letter))
    };
    let size = toy.size().max(5);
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
        write!(f, "<span>{}</span><div>", Escaped(toy.name(colour)))?;
        (0..board.left(colour)).try_for_each(|_| ball(f, colour, "ball"))?;
        writeln!(f, "</div>")?;
    }
    writeln!(f, "</div>\n<figcaption>{caption}</figcaption>\n</figure>")
}
