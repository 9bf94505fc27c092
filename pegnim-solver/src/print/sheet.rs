//! What every strategy says around its own lines, as text and as a page to print.

use std::fmt;

use html_escape::encode_safe;
use pegnim_core::{Board, Ending, Rules, Toy};

use super::{advice::is_new_game, toy::write_toy};
use crate::strategy::{Opening, Outlook, Situation, clause::sum};

pub(super) struct Sheet<'a> {
    pub(super) situation: &'a Situation,
    pub(super) rules: &'a Rules,
    pub(super) title: String,
    /// How to use it, a step at a time. A long step has line breaks, for the terminal.
    pub(super) steps: Vec<String>,
    /// The toy to show, if there is an opening.
    pub(super) after_opening: Option<Board>,
    pub(super) unpunished: &'a [Opening],
    /// Its size, and whether that is the least. A strategy that names no position has none.
    pub(super) claim: Option<String>,
}

/// Its board's toy, or else the standard one.
pub(super) fn toy_of(situation: &Situation) -> Toy {
    situation.board.as_ref().map(|board| board.toy().clone()).unwrap_or_default()
}

impl<'a> Sheet<'a> {
    /// The sheet of a strategy that names no position, from which the others are made.
    pub(super) fn bare(outlook: &'a Outlook, title: String, begin: &str) -> Self {
        let Outlook { situation, rules, unpunished, .. } = outlook;
        let steps = [begin].into_iter().chain(outlook.without_targets()).map(Into::into).collect();
        let opening = outlook.opening.as_ref().and_then(|step| step.placement);
        let after_opening = opening.and_then(|it| situation.board.as_ref()?.play(it, rules).ok());
        Self { situation, rules, title, steps, after_opening, unpunished, claim: None }
    }

    pub(super) fn write_text(
        &self,
        f: &mut fmt::Formatter<'_>,
        body: Option<impl fmt::Display>,
    ) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        self.sentences().try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))?;
        body.iter().try_for_each(|body| write!(f, "\n{body}"))?;
        if let Some(warning) = self.warning() {
            writeln!(f, "\n{warning}")?;
            self.unpunished.iter().try_for_each(|opening| writeln!(f, "  {}", opening.play))?;
        }
        self.claim.iter().try_for_each(|claim| writeln!(f, "\n{claim}"))
    }

    /// A whole web page. It is ASCII, so that it reads the same in any encoding.
    pub(super) fn html(self, body: impl fmt::Display) -> impl fmt::Display {
        let page = fmt::from_fn(move |f| {
            self.write_head(f)?;
            write!(f, "{body}")?;
            if let Some(warning) = self.warning() {
                writeln!(f, "<section class=\"unpunished\"><b>{warning}</b>")?;
                for opening in self.unpunished {
                    writeln!(f, "<span>{}</span>", encode_safe(&opening.play))?;
                }
                writeln!(f, "</section>")?;
            }
            let claim = self.claim.as_deref().unwrap_or_default();
            writeln!(f, "<footer>{claim} Peg Nim is a game by Yehuda.</footer>\n</html>")
        });
        let write = |f: &mut fmt::Formatter, c: char| match c.is_ascii() {
            true => write!(f, "{c}"),
            false => write!(f, "&#{};", u32::from(c)),
        };
        fmt::from_fn(move |f| page.to_string().chars().try_for_each(|c| write(f, c)))
    }

    fn write_head(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, style) = (encode_safe(&self.title), include_str!("sheet.css"));
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>")?;
        writeln!(f, "<header>\n<div>\n<h2>How to play</h2>")?;
        writeln!(f, "<p>{}</p>\n<h2>How to win</h2>\n<ol>", encode_safe(&self.how_to_play()))?;
        self.steps.iter().try_for_each(|step| writeln!(f, "<li>{}</li>", encode_safe(step)))?;
        writeln!(f, "</ol>\n</div>")?;
        if let Some(board) = &self.situation.board {
            write_toy(f, board, self.after_opening.as_ref())?;
        }
        writeln!(f, "</header>")
    }

    /// What each rule means, in the names of the toy.
    fn sentences(&self) -> impl Iterator<Item = String> {
        let toy = toy_of(self.situation);
        self.rules.iter().map(move |rule| rule.sentence(&toy))
    }

    /// What to say above the list of unpunished moves, if there are any.
    fn warning(&self) -> Option<String> {
        let noun = if is_new_game(self.situation) { "opening" } else { "move" };
        let these = match self.unpunished.len() {
            0 => return None,
            1 => format!("This {noun}"),
            all => format!("These {all} {noun}s"),
        };
        Some(format!("{these} cannot be punished, so wait for a later slip:"))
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
        let whoever = if self.rules.counts_pegs() { "In a tie, whoever" } else { "Whoever" };
        let text = format!(
            "{begin} Take turns. On your turn, put {moves}. They must fit. \
             {whoever} makes the last move {result}."
        );
        self.sentences().fold(text, |text, sentence| text + " " + &sentence)
    }
}
