//! A strategy that answers each reply, on its sheet.

use std::fmt;

use html_escape::encode_safe;

use super::{
    advice::{Start, begin},
    sheet::{Sheet, toy_of},
};
use crate::{
    base::words::count,
    reports::grid::Grid,
    strategy::{Replies, Reply},
};

impl Replies {
    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        self.sheet().html(fmt::from_fn(|f| {
            writeln!(f, "<section class=\"replies\">")?;
            for [play, answer] in self.rows() {
                writeln!(f, "<p>{} → <b>{}</b></p>", encode_safe(&play), encode_safe(&answer))?;
            }
            writeln!(f, "</section>")
        }))
    }

    fn sheet(&self) -> Sheet<'_> {
        let Self { situation, rules, after_opening, .. } = self;
        let title = format!("How to win Peg Nim, where {}", toy_of(situation).show(rules));
        let (steps, after_opening) = (self.steps(), after_opening.clone());
        Sheet { situation, rules, title, steps, after_opening, unpunished: &[], claim: None }
    }

    fn steps(&self) -> Vec<String> {
        let slips = self.replies.iter().filter(|reply| reply.wins).count();
        let all = self.replies.len();
        let ways = if self.rules.gives_extra_turns() { "ways to play" } else { "moves" };
        let start = match (self.opening.as_deref(), self.wins) {
            (Some(play), true) => Start::Win(play),
            (defence @ Some(_), false) => Start::HoldOut(defence),
            (None, true) => Start::WaitAndWin,
            (None, false) if self.replies.is_empty() => Start::Wait("only if they slip".into()),
            (None, false) if slips == 0 => Start::WaitAndLose,
            (None, false) => Start::Wait(format!("after {slips} of their {all} {ways}")),
        };
        let first = begin(&self.situation, start);
        let again = "run the same `pegnim strategy` command with every move so far in --moves";
        if self.replies.is_empty() {
            let board = self.after_opening.as_ref().or(self.situation.board.as_ref());
            let more = match board.and_then(|board| board.winner(&self.rules)) {
                Some(_) => "That ends the game.".into(),
                None => format!("One sheet cannot list their turns. After the next,\n{again}."),
            };
            return vec![first, more];
        }
        let last = match &self.last_rule {
            Some(rule) if self.wins => {
                format!("{rule}\nThat is the whole strategy: it wins against every line of play.")
            }
            Some(rule) => {
                format!("If your answer was one that wins, one move is left to find.\n{rule}")
            }
            None if self.moves_left > 0 => format!(
                "After that you need at most {}, which one sheet cannot hold. To get them,\n{again}.",
                count(self.moves_left, "more move")
            ),
            None if self.wins => {
                "That is the whole strategy: you have no more moves to make.".into()
            }
            None => format!("In case they slip later on,\n{again}."),
        };
        vec![first, "Find their next move below, and play its answer.".into(), last]
    }

    fn rows(&self) -> impl Iterator<Item = [String; 2]> {
        self.replies.iter().map(|Reply { play, wins, answer }| {
            let answer = match (answer, wins) {
                (Some(answer), true) => answer.clone(),
                (Some(answer), false) => format!("none wins; try {answer}"),
                (None, true) => "you have won".into(),
                (None, false) => "they have won".into(),
            };
            [play.clone(), answer]
        })
    }
}

impl fmt::Display for Replies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = Grid::new(["Their move", "Your answer"], self.rows());
        self.sheet().write_text(f, self.replies.first().map(|_| grid))
    }
}
